"""The command line, the reports and the phones say nothing that a translator cannot reach."""

from contextlib import closing
from pathlib import Path

import pytest

from drowned_city.__main__ import main
from tests.support.phones import Client, Served
from tests.support.pseudo import CODE, english_in, in_pseudo_language, names_in
from tests.support.scripts import EAST, ROLAND, save, up_to

FOR_PEOPLE = {"text", "title", "label", "less", "more", "placeholder"}


@pytest.fixture
def campaign(library, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with in_pseudo_language():
        yield save(library, up_to(EAST, "the_western_wall"), "1")


def test_the_commands_and_the_story(campaign, capsys):
    for words in ("list", "show 1", "odds --campaign 1 --skill 4 --difficulty 3", "undo 1", "redo 1", "export 1 1.md"):
        assert main(words.split()) == 0
    said = capsys.readouterr().out + Path("1.md").read_text("utf-8")
    assert "ñ" in said and english_in(said, names_in(campaign.state)) == []


def texts_of(part, key=""):
    if isinstance(part, dict):
        return [text for name, inner in part.items() for text in texts_of(inner, name)]
    if isinstance(part, list):
        return [text for inner in part for text in texts_of(inner, key)]
    return [part] if isinstance(part, str) and key in FOR_PEOPLE else []


def test_a_phone(campaign):
    with closing(Served(campaign.id)) as served, closing(Client(served.sharing.url, CODE)) as phone:
        phone.sit(ROLAND).tap("draw")
    said = " ".join(texts_of(phone.parts))
    assert "ñ" in said and english_in(said, names_in(campaign.state)) == []
