"""A sea chart of the sunken city, with the route taken across it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import cos, hypot, sin, tau
from random import Random
from typing import Literal

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPixmap,
    QPolygonF,
    QRadialGradient,
    QResizeEvent,
)
from PySide6.QtWidgets import QWidget

from drowned_city.look.palette import Palette, mix
from drowned_city.text import tr
from drowned_city.ui.art.scenery import draw_building, ripple
from drowned_city.ui.kit.buttons import Pressable
from drowned_city.ui.kit.choices import let_wrap
from drowned_city.ui.kit.fonts import searchable, serif
from drowned_city.ui.kit.icons import outline
from drowned_city.ui.kit.painting import CENTRE, draw_box, draw_focus, faded, painting, pen
from drowned_city.ui.kit.text import set_tooltip
from drowned_city.ui.kit.theme import colours, px

_WIDTH, _HEIGHT = 720, 400  # the chart's own units; it is scaled to fit
_LEAST_SCALE = 0.66


@dataclass(frozen=True)
class Place:
    id: str
    label: str
    x: float
    y: float
    state: Literal["unvisited", "current", "visited", "crossed"] = "unvisited"


def _spot(place: Place, size: QSizeF) -> QPointF:
    """On a chart of this size, with room under the lowest place for its name."""
    return QPointF((0.08 + 0.82 * place.x) * size.width(), 0.06 * size.height() + place.y * (0.9 * size.height() - 34))


def _scale(rect: QRect | QRectF, least: float) -> float:
    """Of the places and their names, which stay readable however small the chart."""
    return max(least, min(rect.width() / _WIDTH, rect.height() / _HEIGHT))


def _coast(out: float) -> QPolygonF:
    """The shore, or a depth line some way out from it."""
    points = []
    for step in range(200):
        turn = step * tau / 200
        bays = 0.07 * sin(4 * turn - 1.6) + 0.05 * sin(7 * turn + 1) + 0.035 * sin(3 * turn)
        crags = (0.022 * sin(17 * turn) + 0.012 * sin(31 * turn + 2) + 0.007 * sin(59 * turn)) / (1 + abs(out) / 14)
        reach = 1 + bays + crags
        points.append(QPointF(360 + cos(turn) * (305 * reach + out), 200 + sin(turn) * (158 * reach + out)))
    return QPolygonF(points)


def _paint_chart(painter: QPainter, c: Palette, land: str, spots: Sequence[QPointF]) -> None:
    sea, ink = ("#0a2229", "#6fb5ad") if c.dark else ("#c5dad0", "#4f6a5e")
    whole = QRectF(0, 0, _WIDTH, _HEIGHT)
    water = QRadialGradient(whole.center(), 430)
    water.setColorAt(0.5, QColor(mix(sea, c.flood[1], 0.3)))
    water.setColorAt(1, QColor(sea))
    painter.fillRect(whole, water)
    painter.setPen(pen(faded(ink, 0.1), 0.7))
    for line in range(40, _WIDTH, 80):
        painter.drawLine(line, 0, line, _HEIGHT)
        painter.drawLine(0, line, _WIDTH, line)
    for out, strength in ((34, 0.12), (19, 0.2), (8, 0.32)):
        painter.setPen(pen(faded(ink, strength), 0.8))
        painter.setBrush(faded(ink, 0.04))
        painter.drawPolygon(_coast(out))
    shore = _coast(0)
    painter.setPen(pen(faded(ink, 0.8), 1.3))
    painter.setBrush(QColor(land))
    painter.drawPolygon(shore)
    painter.setBrush(faded(ink, 0.04))
    painter.setPen(pen(faded(ink, 0.14), 0.8))
    for out in (-30, -72):
        painter.drawPolygon(_coast(out))

    chance, taken, offing = Random(11), list[QPointF](), _coast(24)  # seeded: one city, always
    for kind in range(260):
        at, height = QPointF(chance.uniform(20, 690), chance.uniform(20, 385)), chance.uniform(26, 50)
        crowded = any(abs(at.x() - spot.x()) < 70 and -28 < at.y() - spot.y() < 84 for spot in spots)
        if crowded or any((at - other).manhattanLength() < 40 for other in taken):
            continue
        if all(shore.containsPoint(at + QPointF(*by), Qt.FillRule.OddEvenFill) for by in ((-14, 5), (14, 5), (0, -30))):
            draw_building(painter, at, height, kind, sin(kind) * 0.14, QColor(mix(land, ink, 0.3)))
            painter.strokePath(ripple(at.x() - 15, at.y() + 2, 30, 3, 2), pen(faded(ink, 0.3), 0.8))
        elif not offing.containsPoint(at, Qt.FillRule.OddEvenFill) and (at.x() < 630 or at.y() < 315):
            painter.strokePath(ripple(at.x() - 10, at.y(), 20, 2, 3), pen(faded(ink, 0.4), 0.9))
        taken.append(at)

    rose = outline("M0 -22 L4 -4 22 0 4 4 0 22 -4 4 -22 0 -4 -4 Z O0 0 13").translated(680, 360)
    painter.strokePath(rose, pen(faded(c.accent, 0.7), 0.9))
    painter.fillPath(outline("M0 -22 L4 -4 0 0 -4 -4 Z").translated(680, 360), QColor(c.accent))
    draw_box(painter, whole, 0, None, mix(sea, ink, 0.5), 1.5)
    draw_box(painter, whole.adjusted(5, 5, -5, -5), 0, None, mix(sea, ink, 0.3), 0.7)


def _paint_leg(painter: QPainter, c: Palette, start: QPointF, end: QPointF) -> None:
    span = end - start
    if hypot(span.x(), span.y()) < 1:
        return
    bow = QPointF(span.y(), -span.x()) * (0.2 if span.x() >= 0 else -0.2)  # upwards, clear of the names
    leg = QPainterPath(start)
    leg.quadTo((start + end) / 2 + bow, end)
    dashes = pen(c.accent, 2.4)
    dashes.setDashPattern([2.2, 2.6])
    painter.strokePath(leg, dashes)
    painter.save()
    painter.translate(leg.pointAtPercent(0.55))
    painter.rotate(-leg.angleAtPercent(0.55))
    painter.fillPath(outline("M8 0 L-6 -6.5 -3 0 -6 6.5 Z"), QColor(c.accent))
    painter.restore()


def _room_for_name(at: QPointF, named: Sequence[QPointF]) -> float:
    """A name wraps rather than run into the one beside it."""
    gaps = (abs(other.x() - at.x()) - 10 for other in named if other != at and abs(other.y() - at.y()) < 22)
    return max(100, min((176, *gaps)))


def _paint_place(
    painter: QPainter, c: Palette, land: str, place: Place, at: QPointF, stop: int | None, room: float
) -> None:
    reached = place.state in ("current", "visited")
    if place.state == "current":
        painter.setPen(pen(c.accent, 1.2))
        painter.setBrush(faded(c.accent, 0.2))
        painter.drawEllipse(at, 21, 21)
    painter.setPen(pen(c.accent if reached else c.muted, 1.8))
    painter.setBrush(QColor(c.accent if reached else c.surface))
    painter.drawEllipse(at, 13, 13)
    if place.state == "crossed":
        painter.strokePath(outline("M-13 -13 L13 13 M13 -13 L-13 13").translated(at), pen(c.danger, 3))
    elif stop is not None:
        painter.setFont(serif(18, bold=True))
        painter.setPen(QColor(c.on_accent if reached else c.text))
        painter.drawText(QRectF(at.x() - 13, at.y() - 13, 26, 27), CENTRE, str(stop))
    elif place.state == "unvisited":
        painter.setFont(serif(18, bold=True))
        painter.setPen(QColor(c.muted))
        painter.drawText(QRectF(at.x() - 13, at.y() - 13, 26, 27), CENTRE, "?")
    if place.state == "unvisited":
        return
    face = searchable(serif(17, bold=True))
    flags = int(Qt.AlignmentFlag.AlignHCenter) | Qt.TextFlag.TextWordWrap | Qt.TextFlag.TextDontClip
    area = QRectF(at.x() - room / 2, at.y() + 15, room, 72)
    painter.setFont(face)
    plate = QFontMetricsF(face).boundingRect(area, flags, place.label).adjusted(-5, 0, 5, -1)
    draw_box(painter, plate, 5, faded(land, 0.85))
    painter.setPen(QColor(c.muted if place.state == "crossed" else c.story_text))
    painter.drawText(area, flags, place.label)


def paint_route_map(
    painter: QPainter,
    rect: QRect | QRectF,
    palette: Palette,
    places: Sequence[Place],
    route: Sequence[str],
    least_scale: float = 0,
) -> None:
    """Fills the rectangle, at best 9 wide to 5 high. `route` holds ids of places, in the order visited."""
    scale, land = _scale(rect, least_scale), "#16312f" if palette.dark else "#f3e9cf"
    size = QRectF(rect).size() / scale
    spots = {place.id: _spot(place, size) for place in places}
    stops = [stop for stop in route if stop in spots]
    wide, high = size.width() / _WIDTH, size.height() / _HEIGHT
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setClipRect(QRectF(rect), Qt.ClipOperation.IntersectClip)
    painter.translate(QRectF(rect).topLeft())
    painter.scale(scale, scale)
    painter.save()
    painter.scale(wide, high)
    _paint_chart(painter, palette, land, [QPointF(at.x() / wide, at.y() / high) for at in spots.values()])
    painter.restore()
    for start, end in pairwise(stops):
        _paint_leg(painter, palette, spots[start], spots[end])
    named = [spots[place.id] for place in places if place.state != "unvisited"]
    for place in places:
        at, stop = spots[place.id], stops.index(place.id) + 1 if place.id in stops else None
        _paint_place(painter, palette, land, place, at, stop, _room_for_name(at, named))
    painter.restore()


class _PlaceButton(Pressable):
    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            if self.shows_focus:
                draw_focus(painter, self.rect(), self.width())
            elif self.lit:
                draw_box(painter, self.rect(), self.width(), faded(colours().accent, 0.18), colours().accent)


class RouteMap(QWidget):
    place_clicked = Signal(str)

    def __init__(self, places: Sequence[Place] = (), route: Sequence[str] = ()) -> None:
        super().__init__()
        self.buttons: dict[str, Pressable] = {}
        self._picture = QPixmap()
        self._pictured: object = None
        self.setAccessibleName(tr("Map"))
        let_wrap(self)
        self.set_places(places, route)

    def set_places(self, places: Sequence[Place], route: Sequence[str] = ()) -> None:
        self._places, self._route = tuple(places), tuple(route)
        states = {
            "unvisited": tr("not visited"),
            "current": tr("you are here"),
            "visited": tr("visited"),
            "crossed": tr("crossed out"),
        }
        for gone in self.buttons.keys() - {place.id for place in places}:
            self.buttons.pop(gone).deleteLater()
        for place in places:
            if place.id not in self.buttons:
                self.buttons[place.id] = button = _PlaceButton()
                button.setParent(self)
                button.clicked.connect(self._clicked)
                button.show()
            self.buttons[place.id].setText(f"{place.label}: {states[place.state]}")
            set_tooltip(self.buttons[place.id], self.buttons[place.id].caption)
        self._move_buttons()
        self.update()

    def _clicked(self) -> None:
        self.place_clicked.emit(next(key for key, button in self.buttons.items() if button is self.sender()))

    def _move_buttons(self) -> None:
        scale = _scale(self.rect(), _LEAST_SCALE * px(100) / 100)
        for place in self._places:
            at, reach = _spot(place, QSizeF(self.size()) / scale) * scale, 22 * scale
            self.buttons[place.id].setGeometry(QRectF(at.x() - reach, at.y() - reach, 2 * reach, 2 * reach).toRect())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._move_buttons()

    def heightForWidth(self, width: int) -> int:
        return max(px(132), min(width // 3, px(260)))

    def sizeHint(self) -> QSize:
        return QSize(px(340), px(132))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(220), px(132))

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        wanted = (self.size(), ratio, colours().name, self._places, self._route)
        if wanted != self._pictured:  # the chart is too detailed to draw again at every hover and scroll
            self._pictured, self._picture = wanted, QPixmap(self.size() * ratio)
            self._picture.setDevicePixelRatio(ratio)
            self._picture.fill(Qt.GlobalColor.transparent)
            with QPainter(self._picture) as painter:
                paint_route_map(
                    painter, self.rect(), colours(), self._places, self._route, _LEAST_SCALE * px(100) / 100
                )
        with painting(self) as painter:
            painter.drawPixmap(0, 0, self._picture)
