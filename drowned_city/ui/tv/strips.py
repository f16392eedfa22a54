"""The words and numbers of the game's picture: its heading, the verdict, the symbols, the gauges and the next test."""

from functools import lru_cache
from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from drowned_city.arkham.tokens import token_name
from drowned_city.text import labelled, tr
from drowned_city.ui.art.tokens import draw_coin
from drowned_city.ui.kit.painting import LEFT, RIGHT, draw_box, pen
from drowned_city.ui.kit.theme import colours
from drowned_city.ui.tv.part import TvPart, draw_line, draw_lines, unit_of
from drowned_city.views.table.rounds import CourseView
from drowned_city.views.tv import Gauge

_MOST_PIPS, _GAUGE_WIDTH = 16, 260
_TOP = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop
Coins = tuple[str, dict[str, str]]


@lru_cache(maxsize=24)
def _headline(text: str, ink: str, size: int, width: int, height: int, unit: float, ratio: float) -> QPixmap:
    """Type this large is slow to paint, and the same few verdicts come all evening."""
    picture = QPixmap(QSize(width, height) * ratio)
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.scale(unit, unit)
        draw_line(painter, QRectF(0, 0, width / unit, height / unit), text, size, ink, display=True)
    return picture


class Caption(TvPart[tuple[str, str]]):
    """Its view is a text, and the name of its colour."""

    def __init__(self, size: int, *, display: bool = False, wraps: bool = False) -> None:
        super().__init__()
        self._size, self._display, self._wraps = size, display, wraps

    def words(self, view: tuple[str, str]) -> tuple[str, ...]:
        return view[:1]

    def draw(self, painter: QPainter, area: QRectF, view: tuple[str, str]) -> None:
        text, ink = view[0], getattr(colours(), view[1])
        if self._wraps:
            draw_lines(painter, area, text, self._size, ink, _TOP)
        elif self._display:
            ratio = self.devicePixelRatioF()
            picture = _headline(text, ink, self._size, self.width(), self.height(), unit_of(self), ratio)
            painter.resetTransform()
            painter.drawPixmap(0, 0, picture)
        else:
            draw_line(painter, area, text, self._size, ink)


def _stages(course: CourseView | None) -> str:
    return " · ".join(dict.fromkeys(one.title for one in course.stages)) if course else ""


class TitleStrip(TvPart[tuple[str, CourseView | None]]):
    def words(self, view: tuple[str, CourseView | None]) -> tuple[str, ...]:
        title, course = view
        return title, _stages(course), course.words if course else ""

    def draw(self, painter: QPainter, area: QRectF, view: tuple[str, CourseView | None]) -> None:
        c, (title, course) = colours(), view
        if course is None:
            draw_line(painter, area, title, 72, c.story_text, LEFT, display=True)
            return
        half, ink = area.width() / 2, c.danger if course.due else c.accent
        draw_line(painter, QRectF(0, 0, half - 20, 80), title, 64, c.story_text, LEFT, display=True)
        draw_line(painter, QRectF(0, 78, half + 100, 44), _stages(course), 34, c.muted, LEFT)
        draw_line(painter, QRectF(half, 0, half, 80), course.words, 64, ink, RIGHT, display=True)
        for pip in range(course.threshold if course.agenda and course.threshold <= _MOST_PIPS else 0):
            painter.setPen(pen(ink, 3))
            painter.setBrush(QColor(ink if pip < course.total else c.window))
            painter.drawEllipse(QPointF(area.width() - 18 - (course.threshold - 1 - pip) * 44, 100), 15, 15)


class CoinStrip(TvPart[Coins]):
    def words(self, view: Coins) -> tuple[str, ...]:
        return view[0], *(labelled(token_name(token), words) for token, words in view[1].items())

    def draw(self, painter: QPainter, area: QRectF, view: Coins) -> None:
        c, (summary, coins) = colours(), view
        draw_box(painter, area, 20, c.surface, c.border, 2)
        draw_line(painter, QRectF(24, 6, area.width() - 48, 42), summary, 30, c.muted)
        step = min((area.width() - 40) / max(len(coins), 1), 160)
        side, left = min(step - 10, 84), (area.width() - step * len(coins)) / 2
        for place, (token, words) in enumerate(coins.items()):
            x = left + place * step
            draw_coin(painter, QRectF(x + (step - side) / 2, 94 - side / 2, side, side), token)
            draw_line(painter, QRectF(x + 3, 138, step - 6, 56), words, 50, c.text, display=True)


class GaugeStrip(TvPart[tuple[Gauge, ...]]):
    def words(self, view: tuple[Gauge, ...]) -> tuple[str, ...]:
        return tuple(labelled(one.name, one.value) for one in view)

    def draw(self, painter: QPainter, area: QRectF, view: tuple[Gauge, ...]) -> None:
        c, rows = colours(), 1 + (len(view) * _GAUGE_WIDTH > area.width())
        across, tall = ceil(len(view) / rows), (area.height() - 20) / rows
        draw_box(painter, area, 20, c.surface, c.border, 2)
        for place, one in enumerate(view):
            line, at = divmod(place, across)
            step = (area.width() - 16) / min(across, len(view) - line * across)
            name = QRectF(at * step + 16, 8 + (line + 0.62) * tall, step - 16, tall * 0.34)
            value = QRectF(name.left() + 12, 8 + line * tall, step - 40, tall * 0.62)
            if at:  # or “0/4 · 1/2” and “1/3 · 0/3” would read as one figure
                painter.setPen(pen(c.border, 2))
                painter.drawLine(QPointF(name.left() - 8, value.top() + 12), QPointF(name.left() - 8, name.bottom()))
            draw_line(painter, value, one.value, round(tall * 0.52), c.good if one.met else c.accent, display=True)
            draw_line(painter, name, one.name, 34 if rows == 1 else 26, c.text)


class NextUp(TvPart[tuple[str, str]]):
    def words(self, view: tuple[str, str]) -> tuple[str, ...]:
        return view

    def draw(self, painter: QPainter, area: QRectF, view: tuple[str, str]) -> None:
        c, (words, chance), wide = colours(), view, area.width() - 210
        painter.setPen(pen(c.border, 2))
        painter.drawLine(QPointF(0, 1), QPointF(area.width(), 1))
        draw_line(painter, QRectF(0, 12, wide, 34), tr("Next"), 28, c.muted, LEFT)
        draw_line(painter, QRectF(0, 52, area.width(), 38), words, 34, c.text, LEFT)
        draw_line(painter, QRectF(wide, 7, 210, 50), chance, 48, c.accent, RIGHT, display=True)
