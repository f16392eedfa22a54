"""Turns a folder of YAML files into a Guide."""

import hashlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from drowned_city.errors import UserError
from drowned_city.folders import resource
from drowned_city.guide.schema import FORMAT, Guide
from drowned_city.guide.source import Fault, GuideError, Location, SourceFile, read_folder
from drowned_city.guide.steps import LEADING_KEYS

_STEP_CLASSES = {model.__name__ for model in LEADING_KEYS.values()}


@dataclass(frozen=True)
class Sources:
    files: tuple[SourceFile, ...]

    def file_of(self, location: Location) -> tuple[SourceFile, int]:
        """The file and line that say most of this location. The guide's own files win over what it inherits."""
        places = [(file.find(location), not file.inherited, file.name == "guide.yaml", file) for file in self.files]
        (_, line), _, _, file = max(places, key=lambda place: (place[0][0], place[1], place[2]))
        return file, line

    def inherits(self, location: Location) -> bool:
        return self.file_of(location)[0].inherited

    def fault(self, location: Location, cause: str) -> Fault:
        file, line = self.file_of(location)
        path = ".".join(f"step {part + 1}" if isinstance(part, int) else part for part in location[len(file.mount) :])
        return Fault(file.name, line, f"{cause} (at {path})" if path else cause)


def _merge(into: dict[str, Any], part: dict[str, Any], file: SourceFile | None, at: tuple[str, ...] = ()) -> None:
    """Mappings merge. A value given twice is a fault of `file`; with no file, the later one wins."""
    for key, value in part.items():
        mergeable = isinstance(value, dict) and isinstance(into.get(key), dict)
        if mergeable and not (file and at and at[0] != "characters" and at[0] != "table"):
            into[key] = dict(into[key])
            _merge(into[key], value, file, (*at, key))
        elif file and key in into:
            raise GuideError([Fault(file.name, file.find((*at, key))[1], f"“{key}” is already given in another file")])
        else:
            into[key] = value


def _content(files: list[SourceFile]) -> dict[str, Any]:
    content: dict[str, Any] = {}
    for file in files:
        _merge(content, file.parse(), file)
    return content


def _cause(error: Any) -> str:
    if error["type"] == "extra_forbidden":
        return f"unknown key “{error['loc'][-1]}”"
    if error["type"] == "missing":
        return f"“{error['loc'][-1]}” is missing"
    if error["type"] == "string_pattern_mismatch":
        return f"“{error['input']}” is not an id: use letters, digits and underscores"
    return str(error["msg"][0].lower() + error["msg"][1:])


def read_guide(folder: Path) -> tuple[Guide, Sources]:
    """Holds the files to the schema. `checker.check_guide` also follows every reference and path."""
    files = read_folder(folder)
    if not any(Path(file.name).stem == "guide" and not file.mount for file in files):
        raise UserError(
            f"{folder} is not a guide: it has no guide.yaml." if folder.is_dir() else f"No folder {folder}."
        )
    own = _content(files)
    if own.get("format", str(FORMAT)) != str(FORMAT):
        cause = f"this release reads guide format {FORMAT}, not {own['format']}"
        raise GuideError([Sources(tuple(files)).fault(["format"], cause)])
    bases = ["common", *(["arkham"] if own.get("extends") == "arkham" else [])]
    inherited = [file for base in bases for file in read_folder(resource("bases", base), inherited=True)]
    content = _content(inherited)
    _merge(content, own, None)
    sources = Sources((*inherited, *files))
    digest = hashlib.sha256("\0".join(file.text for file in sources.files).encode())
    try:
        return Guide.model_validate({**content, "fingerprint": digest.hexdigest()[:16]}), sources
    except ValidationError as invalid:
        raise GuideError(
            [
                sources.fault([part for part in error["loc"] if part not in _STEP_CLASSES], _cause(error))
                for error in invalid.errors()[:20]
            ]
        ) from None
