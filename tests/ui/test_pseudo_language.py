"""In a language a third longer, at 1280×720, no text stays English and none is cut off."""

import pytest
from PySide6.QtCore import QDate, QLocale
from PySide6.QtWidgets import QLabel, QTabBar, QWidget

from drowned_city.session.commands.from_json import read_command
from drowned_city.text import tr
from drowned_city.ui.kit.layouts import column
from drowned_city.ui.pages.page import PAGES
from drowned_city.ui.pages.tiles import LineButton
from tests.support.clipping import look_at
from tests.support.player import in_dialog, visible
from tests.support.pseudo import english_in, in_pseudo_language, names_in
from tests.support.scripts import EAST, save, save_before, up_to

# Qt has its own translations of these.
QT_WORDS = ("Scroll Left", "Scroll Right")
DATE_WORDS = [QLocale(one).toString(QDate.currentDate(), form) for one in ("en", "eo") for form in ("MMM", "MMMM")]
# These shorten a long name by design.
MAY_SHORTEN = {"_BoxTile", "_StepButton"}


@pytest.fixture(autouse=True)
def pseudo_language():
    with in_pseudo_language():
        yield


def faults(window, names=()):
    shown, cut = look_at(window)
    names = (*names, *QT_WORDS, *DATE_WORDS)
    english = {f"English: {words} in {one[:40]}" for one in shown if (words := english_in(one, names))}
    cut = {(kind, one) for kind, one in cut if kind not in MAY_SHORTEN}
    return english | {f"cut: {kind} {one}" for kind, one in cut}


def faults_of_pages(window, pages):
    found, names = set(), names_in(window.session.state)
    for page in pages:
        window.show_page(page)
        found |= faults(window, names)
        for bar in visible(window, QTabBar):
            for tab in range(1, bar.count()):
                bar.setCurrentIndex(tab)
                found |= faults(window, names)
    return sorted(found)


def test_the_check_finds_planted_english_and_planted_clips(open_window, qtbot):
    window, label, line = QWidget(), QLabel(tr("Details")), LineButton(tr("Campaign log"), print, role="body")
    for narrow in (label, line):
        narrow.setFixedWidth(30)
    window.setLayout(column(QLabel("Planted"), QLabel(tr("Undo")), label, line))
    qtbot.addWidget(window)
    window.show()
    assert faults(window) == {
        "English: ['Planted'] in Planted",
        "cut: QLabel Détàîlsññ",
        "cut: LineButton Càmpàîgnñññ lõgñ",
    }


def test_between_two_games(library, open_window):
    window = open_window(save_before(library, EAST, "the_apiary", "1"))
    assert faults_of_pages(window, [*(page for page in PAGES if page != "table"), "library"]) == []


def test_during_a_game(library, open_window):
    window = open_window(save(library, up_to(EAST, "the_western_wall"), "1"), "table")
    window.session.core.send(read_command({"kind": "draw"}, by=None))
    assert faults_of_pages(window, ("guide", "table")) == []


def test_at_the_end(library, open_window):
    assert faults_of_pages(open_window(save(library, EAST, "1")), ("overview", "guide", "log")) == []


def test_reading_mode_and_the_dialogs(library, open_window):
    window, found = open_window(save(library, up_to(EAST, "the_apiary"), "1")), set()
    names = names_in(window.session.state)

    def look(dialog):
        found.update(faults(dialog, names))
        dialog.reject()

    for command in ("rename", "delete", "backups"):
        with in_dialog(look):
            window.menu[command].trigger()
    window.menu["reading"].trigger()
    assert sorted(found | faults(window, names)) == []
