"""What the narrator knows of each language, from resources/narration."""

from functools import cache

import yaml
from pydantic import BaseModel

from drowned_city.folders import resource


class HubFile(BaseModel):
    path: str
    size: int
    sha256: str


class Language(BaseModel):
    """`voice` lists the files of the voice that we offer. A full stop after one of `abbreviations` ends no sentence."""

    voice: list[HubFile] = []
    abbreviations: list[str] = []
    pronunciations: dict[str, str] = {}


def family(code: str) -> str:
    """The "en" of "en_US" or "en-gb"."""
    return code.replace("-", "_").partition("_")[0].lower()


@cache
def language_data(code: str) -> Language:
    file = resource("narration", f"{family(code)}.yaml")
    return Language.model_validate(yaml.safe_load(file.read_bytes()) if file.is_file() else {})
