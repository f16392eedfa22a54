"""What a program reads is the same in every language, and changing the language changes nothing that is saved."""

import json

import pytest

from drowned_city.__main__ import main
from tests.support.pseudo import in_pseudo_language
from tests.support.scripts import EAST, save, up_to

FOR_PROGRAMS = [
    ("play", "script.json", "--json"),
    ("list", "--json"),
    ("show", "1", "--json"),
    ("odds", "--campaign", "1", "--skill", "4", "--difficulty", "3", "--json"),
]


@pytest.fixture
def campaign(library, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "script.json").write_text(json.dumps(EAST))
    return save(library, up_to(EAST, "the_western_wall"), "1")


@pytest.mark.parametrize("words", FOR_PROGRAMS, ids=lambda words: words[0])
def test_json_output_is_the_same_byte_for_byte(campaign, capsys, words):
    assert main(words) == 0
    in_english = capsys.readouterr().out
    with in_pseudo_language():
        assert main(words) == 0
    assert json.loads(in_english) and capsys.readouterr().out == in_english


def test_an_export_is_the_same_and_opening_changes_nothing(campaign, library, tmp_path):
    before = library.store.record(campaign.id)
    assert main(["export", "1", "english.json"]) == 0
    with in_pseudo_language():
        opened = library.campaign(campaign.id)
        assert "ñ" in opened.guide.title and opened.guide_changes == []
        assert main(["export", "1", "other.json"]) == 0
    assert library.store.record(campaign.id) == before
    assert (tmp_path / "other.json").read_bytes() == (tmp_path / "english.json").read_bytes()
