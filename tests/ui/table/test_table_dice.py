"""The other four games' dice and counters, played in the window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QSpinBox

from drowned_city.ui.art.dice import DieView
from drowned_city.ui.forms.form import QuestionForm
from drowned_city.ui.kit.choices import CheckRow
from drowned_city.ui.library.cards import CampaignCard
from tests.support.guided import starting
from tests.support.player import click, shows, visible
from tests.support.sheet import log_in
from tests.support.table import other_game


@pytest.fixture
def heard(monkeypatch):
    heard = []
    monkeypatch.setattr("drowned_city.ui.pages.table.result.announce", lambda _, words: heard.append(words))
    return heard


def choose(seat, *cards):
    for card in cards:
        click(starting(seat.window.page, card))


def test_runescapes_roll_is_announced_and_its_peril_reaches_the_form(sit, library, heard):
    seat = sit(other_game(library, "runescape_kingdoms", "vampyre_slayer", ["Knight"]))
    seat.press("g")
    choose(seat, "Confirm")
    seat.window.show_page("table")
    seat.press(" ", giving=[7, 3])
    assert heard == ["Melee: rolled 7 and 3. Success. Knight: +1 Melee XP"]
    dice = [QAccessible.queryAccessibleInterface(die) for die in visible(seat.window, DieView)]
    assert [die.text(QAccessible.Text.Name) for die in dice] == ["d10: 7, success", "d10: 3"]
    assert {die.role() for die in dice} == {QAccessible.Role.StaticText}
    seat.enter("Peril", 3)
    seat.press("g")
    choose(seat, "Face the boss", "Roll on the Table")
    seat.press(" ", giving=[8])
    assert (seat.number("Boss hitpoints").value(), len(heard)) == (9, 2)
    seat.press("g")
    choose(seat, "We won")
    assert visible(visible(seat.window.page, QuestionForm)[-1], QSpinBox)[0].value() == 3
    choose(seat, "Confirm")
    assert log_in(seat.window)["total_peril"] == 3


def test_the_dragon_wakes_in_the_guide_too_and_undo_sends_it_back_to_sleep(sit, library):
    seat = sit(other_game(library, "sleeping_dragons", None))
    seat.press("g")
    choose(seat, "Confirm")
    seat.window.show_page("table")
    seat.press(" ", giving=[1])
    assert (seat.result, log_in(seat.window)["dragon"]) == ("The dragon wakes (1)", "awake")
    seat.press("z")
    assert (seat.result, log_in(seat.window)["dragon"]) == ("Ready", "asleep")


def test_legends_opens_on_the_scouts_roll_and_takes_its_result(sit, library):
    campaign = other_game(library, "legends_untold", "turn_1", ["The Forgehand", "The Performer"])
    campaign.answer({"turn_1.scout": "The Performer", "turn_1.exit": "ambient", "turn_1.pace": "rush"})
    seat = sit(campaign)
    seat.press(" ", giving=[1, 2, 3])
    assert seat.result == "Careless (4)"
    assert shows(seat.window.page, "The Performer: Scouting Test")
    seat.press("g")
    assert shows(seat.window.page, "Who goes first?")


def test_conans_turn_ends_with_recovery(sit, library):
    seat = sit(other_game(library, "conan_shadow_kingdom", None))
    seat.enter("Overlord’s Reserve", 4)
    assert seat.number("Overlord’s Fatigue").value() == 5
    click(seat.window, "End of turn")
    assert [seat.number(name).value() for name in ("Turn", "Overlord’s Reserve", "Overlord’s Fatigue")] == [2, 7, 2]


def test_a_library_card_names_the_game_and_the_title_once(open_window, library):
    campaign = other_game(library, "conan_shadow_kingdom", None)
    library.rename(campaign.id, "The Shadow Kingdom")
    [card] = visible(open_window(), CampaignCard)
    assert card.accessibleDescription().startswith("Conan. ")


def test_a_form_already_open_takes_what_is_counted_afterwards(sit, library):
    campaign = other_game(library, "legends_untold", "turn_1", ["The Forgehand", "The Performer"])
    campaign.answer({"turn_1.scout": "The Performer", "turn_1.exit": "ambient", "turn_1.pace": "rush"})
    campaign.answer({"turn_1.readiness": "bold"})
    campaign.answer({"turn_1.first_across": "forgehand", "turn_1.first_way": "leap"})
    campaign.answer({"turn_1.second_way": "climb"})
    seat = sit(campaign)
    seat.press("g")
    assert seat.number("How much Time did the crossing take?").value() == 1
    click(next(one for one in visible(seat.window.page, CheckRow) if one.caption.startswith("Momentum")))
    choose(seat, "Roll on the Table")
    seat.press(" ", " ", " ", giving=[1, 1, 1, 2, 2, 2, 6, 6, 6])
    seat.press("g")
    assert seat.number("How much Time did the crossing take?").value() == 3
    choose(seat, "Confirm")
    assert log_in(seat.window)["characters"]["The Forgehand"]["momentum"] == "exhausted"


def test_tab_reaches_every_counter_of_a_game_with_no_dice(sit, library):
    seat, reached = sit(other_game(library, "conan_shadow_kingdom", None)), []
    seat.number("Turn").setFocus()
    for _ in range(4):
        seat.press(Qt.Key.Key_Tab)
        reached.append(QApplication.focusWidget().accessibleName())
    assert reached == ["Overlord’s Reserve", "Overlord’s Fatigue", "Serpent-men on the board", "End of turn"]


def test_d_steps_round_the_kinds_of_roll(sit, library, heard):
    seat = sit(other_game(library, "runescape_kingdoms", "vampyre_slayer", ["Knight"]))
    seat.press("d", " ", giving=[1, 2])
    seat.press("D", "D", " ", giving=[1, 2])
    assert [line.partition(":")[0] for line in heard] == ["Ranged", "Cooking"]
