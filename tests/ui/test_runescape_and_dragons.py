"""Shadow of Elvarg and Let Sleeping Dragons Lie, played in the window."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QLineEdit, QSpinBox

from drowned_city.campaigns.actions import founding
from drowned_city.campaigns.roster import character_named
from drowned_city.catalogue.guides import load_guide
from drowned_city.ui.forms.form import QuestionForm
from drowned_city.ui.kit.counters import Pips
from tests.support.guided import pick_from_list, starting
from tests.support.player import click, named, shows, type_into, visible
from tests.support.sheet import log_in, open_details, press


def begin(open_window, library, guide_id, *names):
    guide = load_guide(guide_id)
    window = open_window(library.create("Test", guide, [founding(guide, [character_named(guide, n) for n in names])]))
    click(window.page, "Begin")
    return window


def choose(window, *cards):
    for card in cards:
        click(starting(window.page, card))


def controls(window, kind):
    return visible(visible(window.page, QuestionForm)[-1], kind)


def test_a_lost_boss_fight_is_read_and_tried_again(open_window, library):
    window = begin(open_window, library, "runescape_kingdoms", "Knight")
    choose(window, "Vampyre Slayer", "Continue: Vampyre Slayer", "Confirm", "Face the boss", "We lost")
    assert shows(window.page, "The Count is too strong tonight")
    assert len({combo.y() for combo in controls(window, QComboBox)}) == 1, "the three lists share a line"
    for combo in controls(window, QComboBox):
        pick_from_list(combo, "magic")
    choose(window, "Confirm", "We won")
    type_into(*controls(window, QSpinBox), 3)
    choose(window, "Confirm", "Confirm")
    log = log_in(window)
    assert (log["total_peril"], log["characters"]["Knight"]["magic"], log["waiting_on"]) == (5, 2, "demon_slayer.begin")


def test_a_third_xp_marked_on_the_sheet_raises_the_level(open_window, library, qtbot):
    window = begin(open_window, library, "runescape_kingdoms", "Knight")
    window.show_page("log")
    open_details(window)
    press(named(window.page, "Cooking XP", Pips), Qt.Key.Key_Right, 3)
    qtbot.waitUntil(lambda: log_in(window)["characters"]["Knight"]["cooking"] == 2)
    assert named(window.page, "Cooking XP", Pips).value() == 0
    assert shows(window.page, "Cooking, Knight: 2")


def test_treasure_is_looted_halved_and_counted(open_window, library):
    window = begin(open_window, library, "sleeping_dragons", "Player 1", "Player 2")
    choose(window, "Confirm")
    for treasure in ("Axe", "Bow", "Cup"):
        choose(window, "A turn ends by the nest")
        type_into(controls(window, QLineEdit)[0], treasure)
        choose(window, "Confirm")
    choose(window, "One character kills another", "Player 1", "Player 2", "Round up", "Draw at random", "Confirm")
    choose(window, "The fallen get up", "Roll", "Confirm", "The game is over", "Confirm")
    assert shows(window.page, "Player 2 wins, with 2 treasures.")
    assert log_in(window)["characters"]["Player 1"]["wounds"] in (1, 2, 3)
