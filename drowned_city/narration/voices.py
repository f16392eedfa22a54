"""The Piper voices on this computer. A voice is NAME.onnx, with NAME.onnx.json beside it."""

import json
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from drowned_city.errors import UserError
from drowned_city.folders import data_folder
from drowned_city.narration.languages import family
from drowned_city.text import listed, tr

_LARGEST_DESCRIPTION = 2**20


class Voice(NamedTuple):
    model: Path
    language: str

    @property
    def name(self) -> str:
        return self.model.stem


def extra_is_installed() -> bool:
    return all(find_spec(module) for module in ("piper", "miniaudio"))


def downloads_folder() -> Path:
    return data_folder() / "voices"


def _read_voice(model: Path) -> Voice | None:
    try:
        with model.with_name(f"{model.name}.json").open("rb") as file:
            description = json.loads(file.read(_LARGEST_DESCRIPTION))
        # Piper would fetch further models from the network for the other kinds.
        if description.get("phoneme_type", "espeak") not in ("espeak", "text"):
            return None
        return Voice(model, family(description.get("language", {}).get("code") or description["espeak"]["voice"]))
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None


def voices_in(folder: Path) -> list[Voice]:
    return [voice for model in sorted(folder.glob("*.onnx")) if model.is_file() and (voice := _read_voice(model))]


def voice_for(language: str, chosen_folder: str = "") -> Voice | None:
    """One that speaks the language: from the player's own folder, or else downloaded."""
    folders = [Path(chosen_folder), downloads_folder()] if chosen_folder else [downloads_folder()]
    return next((one for folder in folders for one in voices_in(folder) if one.language == family(language)), None)


def require_voice(folder: Path, language: str) -> None:
    """Says what is wrong with a folder that the player chose."""
    voices = voices_in(folder)
    if not voices:
        text = tr(
            "“{folder}” holds no Piper voice that can be used. A voice is two files: NAME.onnx and NAME.onnx.json."
        )
        raise UserError(text.format(folder=folder))
    if all(voice.language != family(language) for voice in voices):
        text = tr("No voice in “{folder}” speaks the language of the story. It holds {voices}.")
        raise UserError(text.format(folder=folder, voices=listed(voice.name for voice in voices)))
