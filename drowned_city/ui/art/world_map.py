"""Draws a guide's world, and its calendar as a row of boxes. Shapes tell places apart, and colour only helps."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QPolygonF

from drowned_city.look.palette import Palette, mix
from drowned_city.ui.kit.fonts import sans
from drowned_city.ui.kit.icons import outline
from drowned_city.ui.kit.painting import draw_box, draw_line_of_text, faded, pen, text_width
from drowned_city.views.world import SiteView, WorldView

_WIDTH = 860  # Sizes here are for a map of this width.
_MARK = 8.5
# Where a name is tried, in turn: beside its mark, under and over it, then at the corners.
_SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 0.7), (1, -0.7), (-1, 0.7), (-1, -0.7))


def fitted(view: WorldView, area: QRectF) -> QRectF:
    scale = min(area.width() / view.size[0], area.height() / view.size[1])
    sheet = QRectF(0, 0, view.size[0] * scale, view.size[1] * scale)
    sheet.moveCenter(area.center())
    return sheet


def spots(view: WorldView, sheet: QRectF) -> dict[str, QPointF]:
    return {one.id: sheet.topLeft() + QPointF(*one.at) * sheet.width() / view.size[0] for one in view.sites}


def _land(view: WorldView, scale: float) -> QPainterPath:
    """Corners are rounded off. A coast inside another is a lake."""
    path = QPainterPath()
    for coast in view.land:
        points = [QPointF(int(x), int(y)) * scale for x, y in (pair.split(",") for pair in coast.split())]
        path.moveTo((points[-1] + points[0]) / 2)
        for point, following in pairwise([*points, points[0]]):
            path.quadTo(point, (point + following) / 2)
    return path


def _lines(view: WorldView, start: QPointF, end: QPointF) -> Iterator[QLineF]:
    """On a world that wraps, the short way round may leave by one edge and come back by the other."""
    if view.wraps and abs(across := end.x() - start.x()) > _WIDTH / 2:
        round_it = QPointF(_WIDTH if across > 0 else -_WIDTH, 0)
        yield from (QLineF(start, end - round_it), QLineF(start + round_it, end))
    else:
        yield QLineF(start, end)


def paint_world(painter: QPainter, area: QRectF, c: Palette, view: WorldView, picked: str | None = None) -> None:
    """`picked` is a place, or a journey's answer."""
    placed = fitted(view, area)
    sheet = QRectF(0, 0, _WIDTH, _WIDTH * view.size[1] / view.size[0])
    at, sea = spots(view, sheet), mix(c.field, c.water[2], 0.16)
    painter.save()
    painter.translate(placed.topLeft())
    painter.scale(placed.width() / _WIDTH, placed.width() / _WIDTH)
    frame, land = QPainterPath(), _land(view, _WIDTH / view.size[0])
    frame.addRoundedRect(sheet, 8, 8)
    painter.setClipPath(frame, Qt.ClipOperation.IntersectClip)
    painter.fillRect(sheet, sea)
    painter.strokePath(land, pen(mix(sea, c.accent, 0.07), 7))
    painter.fillPath(land, QColor(mix(c.surface, c.accent, 0.17)))
    painter.strokePath(land, pen(mix(c.surface, c.accent, 0.45), 0.8))
    painter.setPen(pen(faded(c.muted, 0.5), 0.9, Qt.PenStyle.DashLine))
    painter.drawLines([line for one, other in view.links for line in _lines(view, at[one], at[other])])
    if journey := view.journey(picked):
        painter.setPen(pen(c.danger, 3))
        painter.drawLines([line for a, b in pairwise(journey.route) for line in _lines(view, at[a], at[b])])
    chosen = view.site(picked)
    for site in view.sites:
        _mark(painter, c, site, at[site.id], site is chosen)
    _names(painter, c, view, at, sheet)
    painter.setClipping(False)
    draw_box(painter, sheet, 8, None, c.border)
    painter.restore()


def _mark(painter: QPainter, c: Palette, site: SiteView, at: QPointF, chosen: bool) -> None:
    """An open place bears its time, one already visited a tick, and a closed one a bar. A waypoint is a diamond."""
    painter.save()
    painter.translate(at)
    if chosen or site.status == "here":
        painter.setPen(pen(c.danger if chosen else c.accent, 2))
        painter.setBrush(QColor(c.surface))
        painter.drawEllipse(QPointF(), _MARK + 3.5, _MARK + 3.5)
    size = _MARK if site.status == "open" else 6
    fill = {"open": c.good if site.waypoint else c.text, "here": c.accent}.get(site.status)
    painter.setPen(pen(c.surface if fill else c.muted, 1.1))
    painter.setBrush(QColor(fill or c.surface))
    if site.waypoint:
        painter.drawPolygon(QPolygonF([QPointF(x, y) * size * 1.3 for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1))]))
    else:
        painter.drawEllipse(QPointF(), size, size)
    if site.status == "open":
        draw_line_of_text(painter, QRectF(-9, -9, 18, 18), str(site.journeys[0].time), sans(11, bold=True), c.surface)
    elif site.status != "here":
        stroke, ink = ("M-3 0 L-1 2.5 3 -2.5", c.accent) if site.status == "stopped" else ("M-3 0 L3 0", c.muted)
        painter.strokePath(outline(stroke), pen(ink, 1.5))
    painter.restore()


def _names(painter: QPainter, c: Palette, view: WorldView, at: dict[str, QPointF], sheet: QRectF) -> None:
    """Each goes where it covers least. They are placed in a fixed order, so none moves as the group does."""
    font = sans(11, bold=True)
    taken = [QRectF(spot.x() - 10, spot.y() - 10, 20, 20) for spot in at.values()]

    def covered(box: QRectF) -> float:
        overlaps = (box.intersected(other) for other in taken)
        return sum(one.width() * one.height() for one in overlaps) + 1000 * (not sheet.contains(box))

    for site in sorted(view.sites, key=lambda one: one.at):
        wide, spot = QFontMetricsF(font).horizontalAdvance(site.label), at[site.id]
        box = QRectF(spot.x() - wide / 2, spot.y() - 6, wide, 12)
        taken.append(box := min((box.translated(x * (wide / 2 + 13), y * 19) for x, y in _SIDES), key=covered))
        letters = QPainterPath()
        letters.addText(box.left(), box.bottom() - 2, font, site.label)
        painter.strokePath(letters, pen(faded(c.surface, 0.85), 3))
        painter.fillPath(letters, QColor(c.muted if site.status in ("stopped", "closed") else c.text))


def paint_calendar(painter: QPainter, area: QRectF, c: Palette, view: WorldView, picked: str | None = None) -> None:
    """Time gone is filled in, and what the picked journey would take is outlined. Dates stand over their boxes."""
    journey = view.journey(picked)
    arrival = view.now + (journey.time if journey else 0)
    half, step = area.height() / 2, area.width() / view.end
    each = -(-view.end // 60)  # A long calendar has several units to a box.

    def box(time: int) -> QRectF:
        return QRectF(area.x() + (max(time, each) - each) * step, area.y() + half, step * each - 2, half)

    for time in range(each, view.end + 1, each):
        gone, coming = time <= view.now, view.now < time <= arrival
        fill = c.accent if gone else c.tint("danger") if coming else c.field
        draw_box(painter, box(time), 3, fill, c.danger if coming else c.border, 2 if coming else 1)
        ink = c.on_accent if gone else c.text if coming else c.muted
        draw_line_of_text(painter, box(time), str(time), sans(round(half * 0.58), bold=gone or coming), ink)
    for time, together in groupby(view.dates, lambda date: date.at):
        dates = list(together)
        ink = c.muted if all(one.past for one in dates) else c.danger if time <= arrival else c.text
        words, font = " ".join(one.label for one in dates), sans(round(half * 0.8), bold=True)
        above, reach = box(time).adjusted(-step, -half, step, -half), text_width(words, font) / 2
        middle = min(max(above.center().x(), area.left() + reach), area.right() - reach)
        draw_line_of_text(painter, above.translated(middle - above.center().x(), 0), words, font, ink)
