"""The table's single-key shortcuts, and the list that shows them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QWidget

from drowned_city.text import tr
from drowned_city.ui.kit.dialogs import Dialog
from drowned_city.ui.kit.layouts import row
from drowned_city.ui.kit.text import label

_PART_OF_A_NUMBER = "0123456789-+"


@dataclass(frozen=True)
class Keys:
    """A line of the list: the keys as shown, what they are for, and what each one does."""

    shown: str
    purpose: str
    actions: Mapping[str, Callable[[], object]]


class Shortcuts(QObject):
    """They work whenever `view` is showing. A number field keeps its digits and signs, and a text field everything."""

    def __init__(self, view: QWidget, keys: Sequence[Keys]) -> None:
        super().__init__(view)
        self._view, self._keys = view, keys
        for line in keys:
            for key, action in line.actions.items():
                shortcut = QShortcut(QKeySequence(key), view)
                shortcut.setAutoRepeat(False)
                shortcut.activated.connect(action)
        app = QApplication.instance()
        if isinstance(app, QApplication):
            app.focusChanged.connect(self._focus_moved)

    def _focus_moved(self, _old: QWidget | None, new: QWidget | None) -> None:
        if isinstance(new, QAbstractSpinBox) and self._view.isAncestorOf(new):
            new.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
            return False
        # The field would claim every printable key, and undo; left unclaimed, they reach the shortcuts.
        plain = not event.modifiers() & Qt.KeyboardModifier.ControlModifier
        printable = plain and event.text().isprintable() and event.text() not in _PART_OF_A_NUMBER
        return printable or event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo)

    def show_list(self) -> None:
        dialog = Dialog(self._view, tr("Keys at the table"), width=620)
        dialog.body.setSpacing(dialog.body.spacing() // 3)
        for line in self._keys:
            dialog.add(row().add(label(line.shown, "strong"), stretch=1).add(label(line.purpose), stretch=3))
        dialog.add(label(tr("Tab moves on, and Enter presses a button."), "muted"))
        dialog.add_button(tr("Close"), "primary", dialog.accept).setFocus()
        dialog.run()
