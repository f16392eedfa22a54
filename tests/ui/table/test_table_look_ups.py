import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from tests.support.in_play import in_play
from tests.support.look_ups import GUIDE, add_fair, at_the_fair
from tests.support.player import click, named, shows, texts
from tests.support.scripts import DAISY, ROLAND, save


def test_an_entry_is_read_and_answered_without_leaving_the_table(sit, library, tmp_path):
    add_fair(tmp_path)
    seat = sit(save(library, at_the_fair()))
    page = seat.window.page
    seat.press("/")
    QTest.keyClicks(QApplication.focusWidget(), "ring")
    seat.press(Qt.Key.Key_Return)
    assert shows(page, "The barker hands you a ring.") and not shows(page, "Zora")
    seat.draw("-1")
    assert seat.hand
    click(page, "On the peg")
    assert seat.window.page is page and seat.window.session.state.log.values["prizes"] == 1
    click(page, "Vision I")
    assert shows(page, "you dreamed") and not shows(page, "The barker")


def in_the_vale(library):
    day = "dawn_of_the_second_day"
    start = {"guide": "the_feast_of_hemlock_vale", "difficulty": "standard", "investigators": [ROLAND, DAISY]}
    return save(library, start | {"start_at": day, "chapters": {day: {"fatigue": ["+1", "-3"]}}})


@pytest.mark.parametrize("tabs", [["Codex"], ["Bag", "Codex"]])
def test_what_is_typed_after_a_click_on_the_codex_tab_goes_to_its_field(sit, library, tabs):
    seat = sit(in_the_vale(library))
    for tab in tabs:
        seat.tab(tab)
    seat.press(*"the")
    assert not seat.window.session.core.table.history.used
    assert named(seat.window, "Codex", QLineEdit).text() == "the"
    seat.tab("Bag")
    seat.draw("0")
    assert seat.hand


def test_a_victory_card_is_typed_for_at_once_and_escape_gives_the_keys_back(sit, library):
    seat = sit(in_play(library, "one_last_job"))
    seat.tab("Victory && notes")
    seat.press(*"sadie s")
    assert shows(seat.window, "Sadie Sheldon") and not seat.hand
    seat.press(Qt.Key.Key_Escape, "e")
    assert shows(seat.window.top_bar, "Undo: End of round")


def test_space_still_draws_when_nothing_is_typed(sit, library):
    seat = sit(in_the_vale(library))
    seat.tab("Codex")
    seat.draw("0")
    seat.press("e")
    assert seat.hand and shows(seat.window.top_bar, "Undo: End of round")


def test_the_keys_pass_through_a_tab_with_a_field(sit, library):
    seat = sit(in_the_vale(library))
    seat.press("t", "T", "e")
    assert shows(seat.window.top_bar, "Undo: End of round")


def test_a_receipt_does_not_repeat_the_entry_that_it_stands_under(sit, library):
    seat = sit(in_the_vale(library))
    seat.press("/", "1", Qt.Key.Key_Return)
    shown = texts(seat.window.page)
    assert {"Codex: 1 · Mother Rachel", "+1 Relationship (Mother Rachel)"} <= set(shown)
    assert "Roland Banks and Daisy Walker: +1 XP" in shown


def test_nor_a_question_within_the_entry(sit, library, tmp_path):
    add_fair(tmp_path, GUIDE.replace("then: [add: {prizes: 1}]", "then: [story: It drops., add: {prizes: 1}]"))
    seat = sit(save(library, at_the_fair(codex=["12"])))
    click(seat.window.page, "On the peg")
    assert "+1 Prizes" in texts(seat.window.page)
