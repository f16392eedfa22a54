"""A chart of a campaign’s places, with the route taken across it."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from math import hypot

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QPixmap, QResizeEvent, QTransform
from PySide6.QtWidgets import QWidget

from drowned_city.campaigns.sheet.log_sheet import Chart, ChartSpot
from drowned_city.look.palette import Palette, mix
from drowned_city.text import tr
from drowned_city.ui.art.scenes import scene_named
from drowned_city.ui.kit.buttons import Pressable
from drowned_city.ui.kit.choices import let_wrap
from drowned_city.ui.kit.fonts import searchable, serif
from drowned_city.ui.kit.icons import outline
from drowned_city.ui.kit.painting import CENTRE, Painted, draw_box, draw_focus, faded, pen
from drowned_city.ui.kit.text import set_tooltip
from drowned_city.ui.kit.theme import colours, px

_WIDTH, _HEIGHT = 720, 400  # the chart's own units; it is scaled to fit
_LEAST_SCALE = 0.66


def _spot(place: ChartSpot, size: QSizeF) -> QPointF:
    """On a chart of this size, with room under the lowest place for its name."""
    return QPointF((0.08 + 0.82 * place.x) * size.width(), 0.06 * size.height() + place.y * (0.9 * size.height() - 34))


def _scale(rect: QRect | QRectF, least: float) -> float:
    """Of the places and their names, which stay readable however small the chart."""
    return max(least, min(rect.width() / _WIDTH, rect.height() / _HEIGHT))


def _paint_ground(painter: QPainter, c: Palette, land: str, spots: Sequence[QPointF], scene: str) -> None:
    whole, ink = QRectF(0, 0, _WIDTH, _HEIGHT), "#6fb5ad" if c.dark else "#4f6a5e"
    painter.fillRect(whole, land)
    if paint_chart := getattr(scene_named(scene), "paint_chart", None):
        paint_chart(painter, whole, c, land, spots)
    rose = outline("M0 -22 L4 -4 22 0 4 4 0 22 -4 4 -22 0 -4 -4 Z O0 0 13").translated(680, 360)
    painter.strokePath(rose, pen(faded(c.accent, 0.7), 0.9))
    painter.fillPath(outline("M0 -22 L4 -4 0 0 -4 -4 Z").translated(680, 360), QColor(c.accent))
    draw_box(painter, whole, 0, None, mix(land, ink, 0.5), 1.5)
    draw_box(painter, whole.adjusted(5, 5, -5, -5), 0, None, mix(land, ink, 0.3), 0.7)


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
    at = leg.pointAtPercent(0.55)
    along = QTransform().translate(at.x(), at.y()).rotate(-leg.angleAtPercent(0.55))
    painter.fillPath(along.map(outline("M8 0 L-6 -6.5 -3 0 -6 6.5 Z")), QColor(c.accent))


def _room_for_name(at: QPointF, named: Sequence[QPointF], width: float) -> float:
    """A name wraps rather than run into the one beside it, or off the map."""
    gaps = (abs(other.x() - at.x()) - 10 for other in named if other != at and abs(other.y() - at.y()) < 22)
    return max(100, min(176, 2 * min(at.x(), width - at.x()) - 10, *gaps))


def _paint_place(
    painter: QPainter, c: Palette, land: str, place: ChartSpot, at: QPointF, stop: int | None, room: float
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
    elif stop or place.state == "unvisited":
        painter.setFont(serif(18, bold=True))
        painter.setPen(QColor(c.on_accent if reached else c.text if stop else c.muted))
        painter.drawText(QRectF(at.x() - 13, at.y() - 13, 26, 27), CENTRE, str(stop or "?"))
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
    painter: QPainter, rect: QRect | QRectF, palette: Palette, chart: Chart, least_scale: float = 0
) -> None:
    """Fills the rectangle, at best 9 wide to 5 high."""
    places = chart.spots
    scale, land = _scale(rect, least_scale), "#16312f" if palette.dark else "#f3e9cf"
    size = QRectF(rect).size() / scale
    spots = {place.id: _spot(place, size) for place in places}
    stops = [stop for stop in chart.route if stop in spots]
    wide, high = size.width() / _WIDTH, size.height() / _HEIGHT
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setClipRect(QRectF(rect), Qt.ClipOperation.IntersectClip)
    painter.translate(QRectF(rect).topLeft())
    painter.scale(scale, scale)
    painter.save()
    painter.scale(wide, high)
    _paint_ground(painter, palette, land, [QPointF(at.x() / wide, at.y() / high) for at in spots.values()], chart.scene)
    painter.restore()
    for start, end in pairwise(stops):
        _paint_leg(painter, palette, spots[start], spots[end])
    named = [spots[place.id] for place in places if place.state != "unvisited"]
    for place in places:
        at, stop = spots[place.id], stops.index(place.id) + 1 if place.id in stops else None
        _paint_place(painter, palette, land, place, at, stop, _room_for_name(at, named, size.width()))
    painter.restore()


class _PlaceButton(Pressable):
    def paint(self, painter: QPainter) -> None:
        if self.shows_focus:
            draw_focus(painter, self.rect(), self.width())
        elif self.lit:
            draw_box(painter, self.rect(), self.width(), faded(colours().accent, 0.18), colours().accent)


class RouteMap(Painted, QWidget):
    place_clicked = Signal(str)

    def __init__(self, chart: Chart) -> None:
        super().__init__()
        self.buttons: dict[str, Pressable] = {}
        self._picture = QPixmap()
        self._pictured: object = None
        self.setAccessibleName(tr("Map"))
        let_wrap(self)
        self._chart = chart
        states = {
            "unvisited": tr("not visited"),
            "current": tr("you are here"),
            "visited": tr("visited"),
            "crossed": tr("crossed out"),
        }
        for place in chart.spots:
            self.buttons[place.id] = button = _PlaceButton(f"{place.label}: {states[place.state]}")
            button.setParent(self)
            button.on_click(partial(self.place_clicked.emit, place.id))
            set_tooltip(button, button.caption)

    def resizeEvent(self, event: QResizeEvent) -> None:
        scale = _scale(self.rect(), _LEAST_SCALE * px(100) / 100)
        for place in self._chart.spots:
            at, reach = _spot(place, QSizeF(self.size()) / scale) * scale, 22 * scale
            self.buttons[place.id].setGeometry(QRectF(at.x() - reach, at.y() - reach, 2 * reach, 2 * reach).toRect())

    def heightForWidth(self, width: int) -> int:
        return max(px(132), min(width // 3, px(260)))

    def sizeHint(self) -> QSize:
        return QSize(px(340), px(132))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(220), px(132))

    def paint(self, painter: QPainter) -> None:
        ratio = self.devicePixelRatioF()
        wanted = (self.size(), ratio, colours().name)
        if wanted != self._pictured:  # the chart is too detailed to draw again at every hover and scroll
            self._pictured, self._picture = wanted, QPixmap(self.size() * ratio)
            self._picture.setDevicePixelRatio(ratio)
            self._picture.fill(Qt.GlobalColor.transparent)
            with QPainter(self._picture) as onto_picture:
                paint_route_map(onto_picture, self.rect(), colours(), self._chart, _LEAST_SCALE * px(100) / 100)
        painter.drawPixmap(0, 0, self._picture)
