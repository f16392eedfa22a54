"""A field for a name or a search, which acts on Enter."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLayout, QLineEdit, QWidget

from drowned_city.campaigns.actions import MAX_NAME
from drowned_city.ui.kit.buttons import ENTER_KEYS
from drowned_city.ui.kit.tab_order import tab_stops

_LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class EntryField(QLineEdit):
    """A field whose Enter is its own, and does not also close the dialog. The arrow keys go to `results`."""

    entered = Signal()

    def __init__(self, name: str, placeholder: str = "", results: QWidget | None = None) -> None:
        super().__init__(placeholderText=placeholder or name, maxLength=MAX_NAME)
        self._results = results
        self.setAccessibleName(name)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            if not event.isAutoRepeat():
                self.entered.emit()
        elif self._results and event.key() in _LIST_KEYS:
            QApplication.sendEvent(self._results, event)
        else:
            super().keyPressEvent(event)


@contextmanager
def keep_typing(within: QLayout) -> Iterator[None]:
    """A phone's step can replace the field that someone is typing in. The new one takes the text and the focus."""
    old = QApplication.focusWidget()
    typed = {old.accessibleName(): old.text()} if isinstance(old, EntryField) and old in tab_stops(within) else {}
    yield
    for field in tab_stops(within) if typed else ():
        if isinstance(field, EntryField) and (text := typed.get(field.accessibleName())):
            field.setFocus()
            if field is not old:
                field.insert(text)
