"""Voices for the narrator's tests: the real one where there is one, and a hub on loopback."""

import hashlib
import json
import os

import pytest

from drowned_city.narration.languages import HubFile
from drowned_city.narration.voices import extra_is_installed, voice_for

VOICES_VARIABLE = "DROWNED_CITY_TEST_VOICES"


def real_voice(monkeypatch):
    """en_US-john-medium, sounding on a null device."""
    if not extra_is_installed():
        pytest.skip("the voice extra is not installed: python3 packaging/launch.py --voice --prepare")
    if not os.environ.get(VOICES_VARIABLE):
        pytest.skip(f"{VOICES_VARIABLE} does not name a folder that holds en_US-john-medium")
    monkeypatch.setenv("DROWNED_CITY_AUDIO", "null")
    voice = voice_for("en", os.environ[VOICES_VARIABLE])
    assert voice, f"there is no English voice in {os.environ[VOICES_VARIABLE]}"
    return voice


def voice_files(code):
    """The two files of a voice that cannot speak."""
    return {f"{code}-mute.onnx.json": json.dumps({"language": {"code": code}}), f"{code}-mute.onnx": "weights" * 50_000}


def write_voice(folder, code):
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in voice_files(code).items():
        (folder / name).write_text(content)
    return folder


def stock_hub(site, monkeypatch):
    """Has `site` serve an English voice in the hub's place, and returns the list of its files."""
    monkeypatch.setattr("drowned_city.narration.download.HUB", site.url)
    files = voice_files("en_US")
    site.replies.update({f"/en/{name}": content for name, content in files.items()})
    return [
        HubFile(path=f"en/{name}", size=len(content), sha256=hashlib.sha256(content.encode()).hexdigest())
        for name, content in files.items()
    ]
