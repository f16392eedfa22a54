"""Leafs back through the chapters already read."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from drowned_city.text import tr
from drowned_city.ui.forms.combo import choice_combo
from drowned_city.ui.kit.buttons import icon_button
from drowned_city.ui.kit.layouts import row


class ChapterBar(QWidget):
    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._titles: list[str] = []
        self._list = choice_combo(tr("Chapters read"))
        self._list.setMinimumContentsLength(20)
        self._list.setMaxVisibleItems(20)
        self._list.activated.connect(self.chosen)
        self._back = icon_button("back", tr("Previous chapter"), self._go_back)
        self._on = icon_button("next", tr("Next chapter"), self._go_on)
        self.setLayout(row(self._back, self._list, self._on, spacing=2))

    def _go_back(self) -> None:
        self.chosen.emit(self._list.currentIndex() - 1)

    def _go_on(self) -> None:
        self.chosen.emit(self._list.currentIndex() + 1)

    def show_chapters(self, titles: Sequence[str], current: int) -> None:
        if list(titles) != self._titles:
            self._titles = list(titles)
            self._list.clear()
            self._list.addItems(self._titles)
        self._list.setCurrentIndex(current)
        self._back.setEnabled(current > 0)
        self._on.setEnabled(current < len(titles) - 1)
