"""The library and its dialogs, as a player uses them."""

from contextlib import ExitStack, contextmanager
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit, QPlainTextEdit

from tests.support.player import click, in_dialog, named, settle, shows, type_into

ODD_NAMES = ["<img src=x>", "'; DROP TABLE", "R&D {0}", "Kōhaku 🐙"]


def press(key):
    QTest.keyClick(QApplication.focusWidget(), key)
    settle()


def fill(parent, name, text):
    """QTest can type only ASCII, so the text goes in as from an input method."""
    field = named(parent, name, QLineEdit)
    field.setFocus()
    field.selectAll()
    field.insert(text)
    return field


def add_investigator(dialog, typed):
    field = named(dialog, "Search investigators", QLineEdit)
    type_into(field, typed)
    QTest.keyClick(field, Qt.Key.Key_Return)
    settle()


def choose(dialog, name, text):
    box = named(dialog, name, QComboBox)
    assert box.findText(text) >= 0
    while box.currentText() != text:
        QTest.keyClick(box, Qt.Key.Key_Down if box.currentIndex() < box.findText(text) else Qt.Key.Key_Up)


def paste(dialog, text):
    QApplication.clipboard().setText(text)
    QTest.keyClick(named(dialog, "Deck or link", QPlainTextEdit), Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    settle()


@contextmanager
def refused(*words):
    """The block brings up a message with these words."""

    def read(message):
        assert all(shows(message, word) for word in words)
        click(message, "OK")

    with in_dialog(read):
        yield


def started(view, act, button="New campaign"):
    """The campaign that `act` sets up in the dialog behind this button."""
    with in_dialog(act):
        click(view, button)
    campaign_id, page = view.chosen[-1]
    assert page == "guide"
    return view.library.campaign(campaign_id)


def one_after_another(begin, *acts):
    """Runs `begin`, and each act on the next of the dialogs that follow each other."""
    with ExitStack() as waiting:

        def in_turn(dialog, place=0):
            acts[place](dialog)
            if place + 1 < len(acts):
                waiting.enter_context(in_dialog(partial(in_turn, place=place + 1)))

        waiting.enter_context(in_dialog(in_turn))
        begin()
