"""Sets text and drawings in columns that run on from page to page. Lengths are in 96ths of an inch."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QTextLayout, QTextOption

from drowned_city.ui.kit.fonts import searchable, serif

_Item = TypeVar("_Item")


@dataclass(frozen=True)
class Strip:
    """A slice of a column that is never split. It draws from (0, 0). One that `leads` stays with the next."""

    height: float
    draw: Callable[[QPainter], object] | None = None
    leads: bool = False

    def scaled(self, scale: float) -> "Strip":
        def draw(painter: QPainter) -> None:
            painter.scale(scale, scale)
            draw_column(painter, [self], 0, 0)

        return Strip(self.height * scale, draw if self.draw else None, self.leads)


Column = list[Strip]


def height_of(column: Sequence[Strip]) -> float:
    return sum(strip.height for strip in column)


def face(size: int, *, bold: bool = False, italic: bool = False, struck: bool = False) -> QFont:
    font = serif(size, bold=bold, italic=italic)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setStrikeOut(struck)
    return searchable(font)


def lines(
    text: str,
    font: QFont,
    colour: str,
    width: float,
    *,
    centred: bool = False,
    leads: bool = False,
    leading: float = 1.3,
) -> Column:
    """Plain text, wrapped: a strip for each line, and none for no text."""
    if not text:
        return []
    layout = QTextLayout(text.replace("\n", "\u2028"), font)
    option = QTextOption(Qt.AlignmentFlag.AlignHCenter if centred else Qt.AlignmentFlag.AlignLeft)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setUseDesignMetrics(True)
    layout.setTextOption(option)
    layout.setCacheEnabled(True)
    step = font.pixelSize() * leading
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
    layout.endLayout()

    def draw(number: int, painter: QPainter) -> None:
        line = layout.lineAt(number)
        painter.setPen(QColor(colour))
        line.draw(painter, QPointF(0, step * 0.76 - line.ascent()))

    return [Strip(step, partial(draw, number), leads) for number in range(layout.lineCount())]


def small_heading(text: str, colour: str, width: float, size: int = 10, *, centred: bool = False) -> Column:
    font = face(size, bold=True)
    font.setCapitalization(QFont.Capitalization.AllUppercase)
    font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, 0.5)
    return lines(text, font, colour, width, centred=centred, leads=True)


def rule(width: float, thickness: float, colour: str, below: float = 0, *, leads: bool = False) -> Strip:
    return Strip(thickness + below, lambda painter: painter.fillRect(QRectF(0, 0, width, thickness), colour), leads)


def boxed(column: Column, side: float, top: float) -> Column:
    """With a margin at the left, and one above and below."""
    moved = (Strip(one.height, partial(draw_column, column=[one], x=side, y=0), one.leads) for one in column)
    return [Strip(top), *moved, Strip(top)]


def grid(
    items: Sequence[_Item],
    cell: Callable[[_Item, float], Sequence[Strip]],
    width: float,
    across: int,
    gap: float,
    behind: Callable[[QPainter, QRectF, _Item], None] | None = None,
) -> Column:
    """A strip for each row of cells. `cell` sets an item at a width, and `behind` draws its frame."""
    across = max(1, across)
    each = (width + gap) / across - gap

    def row(these: Sequence[_Item]) -> Strip:
        cells = [cell(item, each) for item in these]
        height = max(map(height_of, cells))

        def draw(painter: QPainter) -> None:
            for place, (item, column) in enumerate(zip(these, cells, strict=True)):
                if behind:
                    behind(painter, QRectF(place * (each + gap), 0, each, height), item)
                draw_column(painter, column, place * (each + gap), 0)

        return Strip(height + gap, draw)

    return [row(items[first : first + across]) for first in range(0, len(items), across)]


def draw_column(painter: QPainter, column: Sequence[Strip], x: float, y: float) -> None:
    for strip in column:
        if strip.draw:
            painter.save()
            painter.translate(x, y)
            strip.draw(painter)
            painter.restore()
        y += strip.height


class PageFlow:
    """`pages` holds, for each page, every strip and where it goes. All of it is to be drawn at `scale`."""

    def __init__(self, height: float, scale: float = 1) -> None:
        self.height, self.scale = height, scale
        self.pages: list[list[tuple[Strip, float, float]]] = [[]]
        self._y = 0.0

    @property
    def room(self) -> float:
        return self.height - self._y

    def turn_page(self) -> None:
        if self._y:
            self.pages.append([])
            self._y = 0

    def skip(self, gap: float) -> None:
        """Except at the top of a page."""
        self._y += gap if self._y else 0

    def run(self, x: float, column: Column) -> int:
        """One column, which starts where the last ended. Returns the number of the page that it begins on."""
        number, placed = len(self.pages), len(self.pages[-1])
        _, self._y = self._run(column, x, number - 1, self._y)
        return number + (len(self.pages[number - 1]) == placed)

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
