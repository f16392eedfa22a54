"""A list that may be very long, of which only a few lines are built at a time."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from drowned_city.text import tr
from drowned_city.ui.kit.buttons import icon_button
from drowned_city.ui.kit.layouts import STRETCH, column, row
from drowned_city.ui.kit.tab_order import set_tab_order, tab_stops
from drowned_city.ui.kit.text import label

AT_A_TIME = 12


class Pager(QWidget):
    """`build(first, last)` makes the lines of that slice. It opens on the latest, unless it is given a `first`."""

    turned = Signal(int)

    def __init__(
        self, count: int, build: Callable[[int, int], Sequence[QWidget]], first: int | None = None, spacing: int = 8
    ) -> None:
        super().__init__()
        self._count, self._build = count, build
        self.first, self._list, self._place = 0, column(spacing=spacing), label("", "muted")
        self._back = icon_button("back", tr("Earlier edits"), lambda: self._turn(-AT_A_TIME))
        self._on = icon_button("next", tr("Later edits"), lambda: self._turn(AT_A_TIME))
        turning = row(self._back, self._on, self._place, STRETCH, spacing=2) if count > AT_A_TIME else None
        self.setLayout(column(turning, self._list))
        self.show_from(count if first is None else first)

    def _turn(self, by: int) -> None:
        self.show_from(self.first + by)
        set_tab_order([self._back, self._on, *tab_stops(self._list)])
        self.turned.emit(self.first)

    def show_from(self, first: int) -> Sequence[QWidget]:
        self.first = max(min(first, self._count - AT_A_TIME), 0)
        last = min(self.first + AT_A_TIME, self._count)
        lines = self._build(self.first, last)
        self._list.refill(*lines)
        text = tr("Edits {first} to {last} of {count}")
        self._place.setText(text.format(first=self.first + 1, last=last, count=self._count))
        self._back.setEnabled(self.first > 0)
        self._on.setEnabled(last < self._count)
        return lines
