"""The guide's charted numbers, chapter by chapter."""

from itertools import pairwise

from PySide6.QtWidgets import QButtonGroup, QWidget

from drowned_city.text import numeral, signed
from drowned_city.ui.kit.buttons import Chip
from drowned_city.ui.kit.layouts import FlowLayout, column, grid
from drowned_city.ui.kit.panels import Card
from drowned_city.ui.kit.text import label
from drowned_city.ui.session import WindowSession
from drowned_city.views.timeline import chart, charted


class TotalsCard(Card):
    """A row for each chapter, and a column for each character. Out of sight until there are two rows."""

    def __init__(self, session: WindowSession) -> None:
        super().__init__()
        self._session = session
        self._fields = list(charted(session.state).items())
        self._table, self._chips = column(), QButtonGroup(self)
        for place, (_, text) in enumerate(self._fields):
            self._chips.addButton(Chip(text, checked=place == 0), place)
        self.add(FlowLayout(*self._chips.buttons()), self._table)
        self._chips.idToggled.connect(self.refresh)
        self.hide()

    def refresh(self) -> None:
        if not self._fields:
            return
        state, (name, text) = self._session.state, self._fields[self._chips.checkedId()]
        labels, lines = chart(state, name)
        table = grid(3, *[2] * len(lines), across=10, down=3)
        for row, title in enumerate(labels, 1):
            table.addWidget(label(title, "muted"), row, 0)
        for place, (who, totals) in enumerate(lines.items(), 1):
            owner = state.log.members[who].name if who else text
            table.addWidget(label(owner, "strong"), 0, place)
            for row, (before, total) in enumerate(pairwise([None, *totals]), 1):
                if total is not None:
                    table.addWidget(_cell(before, total, f"{owner}, {labels[row - 1]}"), row, place)
        self._table.refill(table)
        self.setVisible(len(labels) > 1)


def _cell(before: int | None, total: int, about: str) -> QWidget:
    """A total that the chapter changed stands out, with the change."""
    change, number = 0 if before is None else total - before, numeral(total)
    cell = label(f"{number}  ({signed(change)})" if change else number, "body" if change else "muted")
    cell.setAccessibleDescription(about)
    return cell
