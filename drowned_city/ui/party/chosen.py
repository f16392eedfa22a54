"""A way to pick one character, which gives way to what is said or asked of them."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from drowned_city.arkham.investigators import shown_name
from drowned_city.engine.journal import Character
from drowned_city.text import tr
from drowned_city.ui.kit.buttons import button
from drowned_city.ui.kit.layouts import Grow, column, holder, row
from drowned_city.ui.kit.text import label
from drowned_city.ui.kit.widgets import hidden


class ChosenCharacter(QWidget):
    """It shows `chooser` until someone is taken, and then their name over `details`, with the focus on the first."""

    changed = Signal()

    def __init__(self, chooser: QWidget, *details: QWidget) -> None:
        super().__init__()
        self.character: Character | None = None
        self._chooser, self._first_detail = chooser, details[0]
        self._name = label(role="subheading")
        again = button(tr("Choose someone else"), "link", lambda: self.take(None))
        self._sheet = hidden(holder(column(row(Grow(self._name), again), *details)))
        self.setLayout(column(chooser, self._sheet))

    def take(self, character: Character | None) -> None:
        self.character = character
        self._name.setText(shown_name(character) if character else "")
        self._chooser.setVisible(character is None)
        self._sheet.setVisible(character is not None)
        (self._first_detail if character else self._chooser).setFocus()
        self.changed.emit()
