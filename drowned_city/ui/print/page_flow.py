"""Sets text and drawings in columns that run on from page to page. Lengths are in 96ths of an inch."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QTextLayout, QTextOption

from drowned_city.ui.kit.fonts import serif


@dataclass(frozen=True)
class Strip:
    """A slice of a column that is never split. It draws from (0, 0). One that `leads` stays with the next."""

    height: float
    draw: Callable[[QPainter], object] | None = None
    leads: bool = False


Column = list[Strip]


def height_of(column: Sequence[Strip]) -> float:
    return sum(strip.height for strip in column)


def face(size: int, *, bold: bool = False, italic: bool = False, struck: bool = False) -> QFont:
    font = serif(size, bold=bold, italic=italic)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setStrikeOut(struck)
    font.setFeature(QFont.Tag("liga"), 0)  # so that the words can be searched for and copied
    return font


def lines(text: str, font: QFont, colour: str, width: float, *, centred: bool = False, leads: bool = False) -> Column:
    """Plain text, wrapped: a strip for each line."""
    layout = QTextLayout(text.replace("\n", "\u2028"), font)
    option = QTextOption(Qt.AlignmentFlag.AlignHCenter if centred else Qt.AlignmentFlag.AlignLeft)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setUseDesignMetrics(True)
    layout.setTextOption(option)
    layout.setCacheEnabled(True)
    step = font.pixelSize() * 1.3
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
    layout.endLayout()

    def draw(number: int, painter: QPainter) -> None:
        line = layout.lineAt(number)
        painter.setPen(QColor(colour))
        line.draw(painter, QPointF(0, step * 0.76 - line.ascent()))

    return [Strip(step, partial(draw, number), leads) for number in range(layout.lineCount())]


def draw_column(painter: QPainter, column: Sequence[Strip], x: float, y: float) -> None:
    for strip in column:
        if strip.draw:
            painter.save()
            painter.translate(x, y)
            strip.draw(painter)
            painter.restore()
        y += strip.height


class PageFlow:
    """`pages` holds, for each page, every strip and where it goes."""

    def __init__(self, height: float) -> None:
        self.height = height
        self.pages: list[list[tuple[Strip, float, float]]] = [[]]
        self._y = 0.0

    @property
    def room(self) -> float:
        return self.height - self._y

    def turn_page(self) -> None:
        if self._y:
            self.pages.append([])
            self._y = 0

    def add(self, *columns: tuple[float, Column]) -> None:
        """Columns side by side, each with its left edge. They start a new page if that keeps them whole."""
        if self.room < max(height_of(column) for _, column in columns) <= self.height:
            self.turn_page()
        start = (len(self.pages) - 1, self._y)
        _, self._y = max(self._run(column, x, *start) for x, column in columns)

    def _run(self, column: Column, x: float, page: int, y: float) -> tuple[int, float]:
        for index, strip in enumerate(column):
            last = next((at for at in range(index, len(column)) if not column[at].leads), index)
            if y and strip.draw and y + min(height_of(column[index : last + 1]), self.height / 2) > self.height:
                page, y = page + 1, 0
                if page == len(self.pages):
                    self.pages.append([])
            self.pages[page].append((strip, x, y))
            y += strip.height
        return page, y
