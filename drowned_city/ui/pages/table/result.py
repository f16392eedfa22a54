"""A test's or a roll's result, in the pieces that the table and the TV share."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtGui import QPainter, QRegion
from PySide6.QtWidgets import QWidget

from drowned_city.text import spaced, tr
from drowned_city.ui.kit.layouts import STRETCH, Grow, Item, column, row
from drowned_city.ui.kit.painting import Painted, draw_box
from drowned_city.ui.kit.theme import Zoomable, colours, px
from drowned_city.ui.kit.widgets import timer
from drowned_city.ui.pages.table.link import TableLink
from drowned_city.ui.pages.table.panel import Follower
from drowned_city.ui.pages.table.parts import Readout, announce
from drowned_city.ui.pages.table.tray import Tray
from drowned_city.views.table.results import ResultView, no_result

_TALLEST = 330
Result = TypeVar("Result", bound=ResultView)


class ResultFrame(Painted, QWidget):
    """The card round a result. Its edge lights up for a moment at a new one, which needs no motion."""

    def __init__(self, lit_ms: int = 1200, scaled: Callable[[float], int] = px) -> None:
        super().__init__()
        self.ink, self._scaled, self._lit = "", scaled, timer(self, lit_ms, self._update_edge)

    def light(self) -> None:
        self._lit.start()
        self._update_edge()

    def _update_edge(self) -> None:
        rim = self._scaled(8)
        self.update(QRegion(self.rect()) - QRegion(self.rect().adjusted(rim, rim, -rim, -rim)))

    def paint(self, painter: QPainter) -> None:
        c, scaled = colours(), self._scaled
        edge, width = (getattr(c, self.ink), scaled(4)) if self._lit.isActive() else (c.border, max(scaled(1), 1))
        draw_box(painter, self.rect(), scaled(10), c.surface, edge, width)


class ResultCard(Follower[Result | None], Zoomable):
    """The tokens or dice beside the words for them, over the `controls` that put them right."""

    def __init__(self, link: TableLink, offers: Item = None) -> None:
        super().__init__(link)
        self._frame, self.tray, self.controls = ResultFrame(), Tray(), QWidget()
        self._about, self._verdict = Readout(14), Readout(30, tr("Result"), display=True)
        self.remarks = Readout(13, lines=2)
        words = column(STRETCH, self._about, self._verdict, self.remarks, STRETCH, spacing=0)
        top = row(Grow(self.tray), Grow(words, 2), spacing=10)
        self._frame.setLayout(column(Grow(top), offers, self.controls, spacing=2, margins=(10, 8, 10, 8)))
        self.body.add(Grow(self._frame))
        self.rezoom()

    def show_words(self, *notes: str) -> None:
        """The `notes` go before its own remarks."""
        result = self.view or no_result()
        self._about.show_text(result.about)
        self._verdict.show_text(result.verdict, result.ink)
        self.remarks.show_text(spaced(*notes, *result.remarks))
        self._frame.ink = result.ink

    def light(self, said: str) -> None:
        self._frame.light()
        announce(self, said)

    def rezoom(self) -> None:
        self.setMaximumHeight(px(_TALLEST))
