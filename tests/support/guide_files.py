"""Guides as a player would write them, to be spoiled in one way or another."""

from pathlib import Path

import pytest

from drowned_city.catalogue.guides import checked_guide
from drowned_city.guide.files.source import GuideError

SAMPLE = Path(__file__).parents[1] / "samples" / "guide-format-1"
SAMPLE_SCRIPT = {
    "guide": "the_crossing",
    "characters": ["Player 1", "Player 2"],
    "weather": "wet",
    "chapters": {
        "bank": {"leader": "Player 2", "finds": ["oar"], "way": "ford"},
        "ford": {"dropped": 2, "resolution": "across", "slipped": {"Player 2": False}},
    },
}


def files_of(folder):
    return {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in sorted(folder.rglob("*.yaml"))}


def write_guide(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def sample_with(folder, name, old, new):
    files = files_of(SAMPLE)
    assert files[name].count(old) == 1, old
    return write_guide(folder, files | {name: files[name].replace(old, new)})


def faults_of(folder):
    with pytest.raises(GuideError) as refused:
        checked_guide(folder)
    return refused.value.faults
