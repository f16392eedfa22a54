"""Uses the window as a player does: by what is visible, with the mouse and the keyboard."""

from contextlib import contextmanager

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QWidget


def settle():
    for _ in range(3):
        QApplication.processEvents()


def visible(parent, kind=QWidget):
    settle()
    return [widget for widget in parent.findChildren(kind) if widget.isVisible()]


def texts(parent):
    labels = [label.text() for label in visible(parent, QLabel)]
    return labels + [getattr(button, "caption", button.text()) for button in visible(parent, QAbstractButton)]


def shows(parent, text):
    return any(text in shown for shown in texts(parent))


def named(parent, name, kind=QWidget):
    """The one visible control with this accessible name, or failing that, whose name contains it."""
    widgets = visible(parent, kind)
    found = [one for one in widgets if one.accessibleName() == name] or [
        one for one in widgets if name in one.accessibleName()
    ]
    assert len(found) == 1, f"{len(found)} match {name!r} among {[one.accessibleName() for one in widgets]}"
    return found[0]


def click(parent, name=None):
    """Clicks the button with this name, or the widget itself."""
    target = parent if name is None else named(parent, name, QAbstractButton)
    assert target.isEnabled(), f"{target.accessibleName()!r} is disabled"
    QTest.mouseClick(target, Qt.MouseButton.LeftButton)
    settle()


def right_click(target):
    """Qt makes this event only of a real click."""
    at = target.rect().center()
    QApplication.sendEvent(target, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, at, target.mapToGlobal(at)))
    settle()


def type_into(field, text):
    field.setFocus()
    field.selectAll()
    QTest.keyClicks(field, str(text))


@contextmanager
def in_dialog(act):
    """Runs `act(dialog)` on the next modal dialog that the block opens. `act` must close it."""
    outcome = []
    already_open = QApplication.activeModalWidget()
    timer = QTimer(interval=5)

    def look():
        dialog = QApplication.activeModalWidget()
        if dialog is None or dialog is already_open:
            return
        timer.stop()
        try:
            act(dialog)
            assert not dialog.isVisible(), f"the dialog stayed open: {texts(dialog)}"
            outcome.append(None)
        except BaseException as error:
            outcome.append(error)
            dialog.reject()

    timer.timeout.connect(look)
    timer.start()
    try:
        yield
    finally:
        timer.stop()
    assert outcome, "no dialog opened"
    if outcome[0]:
        raise outcome[0]
