"""Uses the window's menus, shortcuts and file dialogs as a player does."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from tests.support.player import settle


def press(window, keys):
    """Dialogs leave no window active where there is no window manager, so it is activated first."""
    window.activateWindow()
    settle()
    QTest.keySequence(QApplication.focusWidget() or window, QKeySequence(keys))
    settle()


def menu_entry(window, *path):
    """The entry at the end of these menus, each given by the start of its words."""
    owner = window.menuBar()
    for words in path:
        [entry] = [one for one in owner.actions() if one.text().replace("&", "").startswith(words)]
        owner = next((menu for menu in owner.children() if getattr(menu, "menuAction", list)() == entry), None)
    return entry


def choose(window, *path):
    entry = menu_entry(window, *path)
    assert entry.isEnabled() and entry.isVisible(), f"{path} cannot be chosen"
    entry.trigger()
    settle()


def typing_path(path):
    """For `in_dialog`: answers a file dialog."""

    def act(dialog):
        field = dialog.findChild(QLineEdit, "fileNameEdit")
        field.setText(str(path))
        QTest.keyClick(field, Qt.Key.Key_Return)

    return act
