"""Leafs back through the chapters already read."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from drowned_city.text import tr
from drowned_city.ui.kit.buttons import icon_button
from drowned_city.ui.kit.fields import DropDown
from drowned_city.ui.kit.layouts import row


class ChapterBar(QWidget):
    def __init__(self, choose: Callable[[int], None]) -> None:
        super().__init__()
        self._titles: list[str] = []
        self._list = DropDown(tr("Chapters read"))
        self._list.narrow_to(20)
        self._list.activated.connect(choose)
        self._back = icon_button("back", tr("Previous chapter"), lambda: choose(self._list.currentIndex() - 1))
        self._on = icon_button("next", tr("Next chapter"), lambda: choose(self._list.currentIndex() + 1))
        self.setLayout(row(self._back, self._list, self._on, spacing=2))

    def show_chapters(self, titles: list[str], current: int) -> None:
        if titles != self._titles:
            self._titles = titles
            self._list.clear()
            self._list.addItems(self._titles)
        self._list.setCurrentIndex(current)
        self._back.setEnabled(current > 0)
        self._on.setEnabled(current < len(titles) - 1)
