"""Undo in the window, of a step that a phone took."""

import pytest
from PySide6.QtGui import QPainter

from drowned_city.session.commands.bag import SealTokens
from drowned_city.session.commands.skill_checks import SetUpTest
from tests.support.in_play import in_play
from tests.support.player import click, in_dialog, settle, shows
from tests.support.scripts import DAISY


@pytest.fixture
def seat(sit, library):
    seat = sit(in_play(library, "one_last_job"))
    seat.window.session.core.send(SetUpTest(difficulty=5, by=DAISY))
    return seat


@pytest.mark.parametrize("way", ["key", "button"])
@pytest.mark.parametrize(("answer", "stands"), [("Cancel", True), ("Undo", False)])
def test_it_asks_first(seat, way, answer, stands):
    def respond(dialog):
        assert shows(dialog, "Undo: Difficulty: 5 (on Daisy Walker’s phone)")
        click(dialog, answer)

    with in_dialog(respond):
        seat.press("z") if way == "key" else click(seat.window.top_bar.undo)
    assert shows(seat.window.top_bar, "Undo: Difficulty: 5") == stands


def test_a_step_that_comes_in_while_it_asks_is_not_the_one_undone(seat):
    def respond(dialog):
        seat.window.session.core.send(SetUpTest(difficulty=6, by=DAISY))
        click(dialog, "Undo")

    with in_dialog(respond):
        seat.press("z")
    assert shows(seat.window, "Undo: Difficulty: 6") and shows(seat.window, "Something else was done")


@pytest.mark.parametrize("card", ["Crystalline Elder Sign", "A card with a very long name, longer than any button"])
def test_the_button_keeps_whose_phone_it_was(seat, card, monkeypatch):
    seat.window.session.core.send(SealTokens(tokens=["+1"], card=card, by=DAISY))
    settle()
    painted = []
    monkeypatch.setattr(QPainter, "drawText", lambda *given: painted.append(given[-1]))
    seat.window.top_bar.undo.grab()
    assert painted[-1].startswith("Undo: Seal +1") and painted[-1].endswith("Daisy Walker’s phone)")
