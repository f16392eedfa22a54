import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from drowned_city.session.commands.answers import AnswerQuestions
from drowned_city.ui.kit.choices import ChoiceCard
from tests.support.look_ups import add_fair, at_the_fair
from tests.support.player import click, in_dialog, named, settle, shows
from tests.support.scripts import DAISY, save


@pytest.fixture(autouse=True)
def fair(library, tmp_path):
    add_fair(tmp_path)


def look_up(parent, typed):
    field = named(parent, "Codex", QLineEdit)
    field.selectAll()
    QTest.keyClicks(field, typed)
    QTest.keyClick(field, Qt.Key.Key_Return)
    settle()


def test_the_guide_lists_no_entry_and_reads_the_one_typed(library, open_window):
    window = open_window(save(library, at_the_fair()))
    page = window.page
    assert shows(page, "Vision I") and not any(shows(page, name) for name in ("Zora", "Ring Toss", "Strongman"))
    look_up(page, "7")
    assert shows(page, "No such entry applies just now.")
    look_up(page, "12")
    assert shows(page, "The barker hands you a ring.") and not shows(page, "Resolution 1")
    click(page, "On the peg")
    look_up(page, "zor")
    assert shows(page, "She eyes your prize.") and not shows(page, "She shuts her eyes.")
    look_up(page, "1")
    assert named(page, "1 · Madame Zora", ChoiceCard).accessibleDescription() == "Already read in this game"


def test_a_reading_can_be_taken_back_and_a_forgotten_one_added_after_the_game(library, open_window):
    window = open_window(save(library, at_the_fair(codex=["1"])))

    def never_happened(dialog):
        click(dialog, "This never happened")
        click(dialog, "Make the change")

    def add(dialog):
        assert not shows(dialog, "Strongman")
        look_up(dialog, "1")
        click(dialog, "Make the change")

    with in_dialog(never_happened):
        click(window.page, "Change codex")
    assert not window.session.state.log.has_note("warned")
    click(window.page, "Resolution 1")
    click(window.page, "Confirm")
    with in_dialog(add):
        click(window.page, "Change codex")
    assert window.session.state.log.has_note("warned") and window.session.state.finished


@pytest.mark.parametrize("page", ["guide", "table"])
def test_what_is_typed_outlasts_an_entry_read_on_a_phone(library, open_window, qtbot, page):
    window = open_window(save(library, at_the_fair()), page)
    with qtbot.waitActive(window):
        window.activateWindow()
    named(window.page, "Codex", QLineEdit).setFocus()
    QTest.keyClicks(QApplication.focusWidget(), "zo")
    window.session.core.send(AnswerQuestions(answers={"midway.codex#1": "theta"}, by=DAISY))
    assert shows(window.page, "Gain 1 resource.")
    QTest.keyClicks(QApplication.focusWidget(), "r")
    assert named(window.page, "Codex", QLineEdit).text() == "zor"
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    assert shows(window.page, "She shuts her eyes.") and named(window.page, "Codex", QLineEdit).text() == ""
