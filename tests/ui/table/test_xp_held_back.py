"""The Innsmouth Conspiracy lets XP be spent only when it says so."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit

from tests.support.player import click, in_dialog, named, shows, type_into, visible
from tests.support.scripts import ROLAND, held_back_in_innsmouth
from tests.support.sheet import pick, press


def test_nothing_in_the_window_takes_xp_until_the_story_allows_it(sit, library):
    seat = sit(held_back_in_innsmouth(library))
    window = seat.window

    def spend_fields():
        return [one for one in visible(window.page, QLineEdit) if one.accessibleName().startswith("XP spent by")]

    def refused(dialog):
        assert shows(dialog, "may not be spent yet") and not named(dialog, "Pay and set out").isEnabled()
        pick(dialog, "Side story", "One of our own")
        type_into(named(dialog, "Name of the side story"), "A free one")
        assert named(dialog, "Pay and set out").isEnabled()
        click(dialog, "Cancel")

    def saved(dialog):
        assert shows(dialog, "3 saved for later") and not shows(dialog, "to spend")
        click(dialog, "Close")

    click(window.rail.buttons["guide"])
    assert shows(window.page, "3 saved for later") and not spend_fields()
    with in_dialog(refused):
        click(window.page, "Play a side story")
    with in_dialog(saved):
        click(window.page, "Upgrades for Roland Banks")
    seat.come_back()
    click(window.page, "Continue: Puzzle Pieces")
    type_into(spend_fields()[0], "2")
    press(spend_fields()[0], Qt.Key.Key_Return)
    assert window.session.state.log.sheet(ROLAND)["xp_spent"] == 2
