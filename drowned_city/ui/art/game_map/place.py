"""One place on the map: a card with its name, its level and its marks."""

from collections.abc import Iterator
from itertools import product
from typing import Literal

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QFont,
    QFontMetricsF,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
)

from drowned_city.look.palette import mix
from drowned_city.text import listed, tr
from drowned_city.ui.art.scenery import ripple
from drowned_city.ui.kit.buttons import Pressable
from drowned_city.ui.kit.fonts import sans, serif
from drowned_city.ui.kit.icons import paint_icon
from drowned_city.ui.kit.painting import CENTRE, draw_box, draw_focus, draw_line_of_text, inset, pen
from drowned_city.ui.kit.text import set_tooltip
from drowned_city.ui.kit.theme import colours
from drowned_city.views.table.maps import MapView, PlaceMarkView, PlaceView

Use = Literal["table", "tv", "setup"]
ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class PlaceButton(Pressable):
    """Pressing it asks to move there. Its corners hold the other tools. Sizes are in `unit`s, which the canvas sets."""

    used = Signal(str, str)  # the place's id, and the tool

    def __init__(self, use: Use) -> None:
        super().__init__()
        self.unit, self._use, self._interactive, self._pointed = 1.0, use, use == "table", "move"
        self._shown: object = None
        self.setMouseTracking(self._interactive)
        self.clicked.connect(lambda: self.used.emit(self.place.id, "move"))

    def show_place(self, view: MapView, place: PlaceView) -> None:
        names = [one.name for one in view.figures if one.place == place.id]
        stands = view.testers_place if self._interactive else None
        near = stands is not None and place.id in stands.leads_to
        leads = [view.place(one).label for one in place.leads_to]
        if (shown := (place, names, stands is place, near, leads)) == self._shown:
            return
        self._shown, self.place, self._here, self._near = shown, place, stands is place or place.start, near
        self._water, self._haunted = view.water, any(one.roams and one.place == place.id for one in view.figures)
        self._marks = {f"mark/{one.id}": one for one in place.marks}
        parts = (
            place.label,
            place.subtitle,
            tr("Unrevealed") if place.side == "down" else "",
            place.level_name,
            tr("Start") if place.start else "",
            *(one.label for one in place.marks if one.on),
            listed(names),
        )
        self.setText(", ".join(filter(None, parts)))
        self.setAccessibleDescription(tr("Connects with {places}").format(places=listed(leads)) if leads else "")
        self._point_at("move")
        self.update()

    @property
    def _small_face(self) -> QFont:
        return sans(11 * self.unit, bold=True)

    def zones(self) -> dict[str, QRectF]:
        """Several marks have the first claim on the room for words, since the level is drawn as well."""
        place, u, zones = self.place, self.unit, dict[str, QRectF]()
        width_of, has_level = QFontMetricsF(self._small_face).horizontalAdvance, place.highest or place.level
        marks = {tool: width_of(one.label) + 15 * u for tool, one in self._marks.items() if one.on or self._interactive}
        left, room = 2 * u, self.width() - (26 * u if has_level else 0)
        named = len(self._marks) > 1 and left + sum(marks.values()) < room
        for tool, width in marks.items():
            zones[tool] = QRectF(left, 2 * u, width if named else 21 * u, 21 * u)
            left = zones[tool].right()
        if has_level:
            words = width_of(place.level_name) + 5 * u
            words = words if place.level and max(left, 29 * u) + words < room else 0
            zones["level"] = QRectF(room - words, 2 * u, 24 * u + words, 19 * u)
        if self._interactive:
            zones["menu"] = QRectF(self.width() - 24 * u, self.height() - 20 * u, 22 * u, 18 * u)
        return zones

    def _tool_at(self, point: QPointF) -> str:
        return next((tool for tool, zone in self.zones().items() if inset(zone, -2).contains(point)), "move")

    def _point_at(self, tool: str) -> None:
        self._pointed = tool
        tips = {
            "move": self.caption,
            "level": tr("{level}. Click to step it.").format(level=self.place.level_name),
            "menu": tr("More for this place"),
        }
        set_tooltip(self, tips.get(tool) or self._marks[tool].label)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if (tool := self._tool_at(event.position())) != self._pointed:
            self._point_at(tool)
            self.update()
        super().mouseMoveEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (tool := self._tool_at(event.position())) != "move":
            self.used.emit(self.place.id, tool)
        else:
            super().mousePressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.used.emit(self.place.id, "menu")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS:
            event.ignore()
        else:
            super().keyPressEvent(event)

    def paint(self, painter: QPainter) -> None:
        c, place, u = colours(), self.place, self.unit
        lit = self._interactive and self.lit
        if place.side == "empty":
            painter.setPen(pen(c.accent if lit else mix(c.outline, c.window, 0.4), u, Qt.PenStyle.DashLine))
            painter.drawRoundedRect(inset(self.rect(), u), 8 * u, 8 * u)
        else:
            draw_box(painter, self.rect(), 8 * u, c.field if place.side == "down" else c.water[0])
            if place.level and self._water:
                self._paint_water(painter)
            edge = c.accent if self._here or lit else mix(c.outline, c.accent, 0.6) if self._near else c.outline
            draw_box(painter, self.rect(), 8 * u, None, edge, (2.5 if self._here else 1) * u)
        if self._haunted:
            draw_box(painter, self.rect(), 8 * u, None, c.text, 3 * u)
        self._paint_words(painter)
        self._paint_tools(painter, lit)
        if self.shows_focus:
            draw_focus(painter, inset(self.rect(), 3 * u), 6 * u)

    def _paint_water(self, painter: QPainter) -> None:
        c, level, u = colours(), min(self.place.level, 2), self.unit
        surface = ripple(0, self.height() * 0.68 if level == 1 else 7 * u, self.width(), 4, 4 * u)
        water, card = QPainterPath(surface), QPainterPath()
        water.lineTo(self.width(), self.height())
        water.lineTo(0, self.height())
        card.addRoundedRect(inset(self.rect(), 0.5), 8 * u, 8 * u)
        painter.fillPath(water.intersected(card), QColor(c.water[level]))
        painter.strokePath(surface, pen(mix(c.water[level], c.info, 0.5), u))

    def _rooms_for_words(self) -> Iterator[QRectF]:
        u, corners = self.unit, {tool: zone for tool, zone in self.zones().items() if tool != "menu"}
        if self._interactive and self.height() < 58 * u and len(self._marks) < 2:  # little room under its corners
            left = max((zone.right() for tool, zone in corners.items() if tool != "level"), default=4 * u)
            right = corners["level"].left() if "level" in corners else self.width() - 4 * u
            yield QRectF(left, u, right - left, self.height() - 9 * u)
        top = 20 if corners else 2  # Its type fills the card, so it must keep clear of the corners in use.
        foot = 17 if self.place.start else 3 if self._use == "setup" else 11
        if self._interactive:
            top, foot = (20, 9) if corners and self.height() < 80 * u else (6, 11)
        yield QRectF(self.rect()).adjusted(5 * u, max(top, 12 * self._haunted) * u, -5 * u, -foot * u)

    def _paint_words(self, painter: QPainter) -> None:
        c, place, u, rooms = colours(), self.place, self.unit, list(self._rooms_for_words())
        area = rooms[0]
        if place.start:
            below = QRectF(area.left(), area.bottom() - 2 * u, area.width(), 16 * u)
            draw_line_of_text(painter, below, tr("Start"), self._small_face, c.text)
        if place.side == "down":
            draw_line_of_text(painter, area, "?", serif(round(28 * u), bold=True), c.text if place.level else c.muted)
            return
        # Several cards share a name, so the subtitle is what tells them apart.
        words, flags = place.subtitle or place.name, int(CENTRE) | Qt.TextFlag.TextWordWrap
        nameless = place.dealt and not place.card
        for size, room in product(range(22 if self._use == "tv" else 16, 9, -1), rooms):
            face = serif(round(size * u), bold=not nameless, italic=nameless)
            if room.contains(taken := QFontMetricsF(face).boundingRect(room, flags, words)):
                area = room
                break
        else:
            flags |= Qt.TextFlag.TextWrapAnywhere
        heading = place.name if place.subtitle else place.note
        if heading and area.height() - taken.height() >= 14 * u:
            area.adjust(0, 13 * u, 0, 0)
            above = QRectF(area.left(), area.center().y() - taken.height() / 2 - 13 * u, area.width(), 13 * u)
            draw_line_of_text(painter, above, heading, sans(round(10 * u)), c.text)
        painter.setFont(face)
        painter.setPen(QColor(c.muted if place.side == "empty" else c.text))
        painter.drawText(area, flags, words)

    def _paint_tools(self, painter: QPainter, lit: bool) -> None:
        c, place, u = colours(), self.place, self.unit
        for tool, zone in self.zones().items():
            pointed = lit and tool == self._pointed
            ink = c.accent if pointed else c.muted
            if tool in self._marks:
                self._paint_mark(painter, zone, self._marks[tool], ink if lit else c.outline)
            elif tool == "level" and place.level:
                draw_box(painter, zone, 9 * u, c.field, c.accent if pointed else None)
                self._paint_level(painter, zone, place.level, c.info)
                if (words := zone.adjusted(21 * u, 0, -3 * u, 0)).width() > 5 * u:
                    draw_line_of_text(painter, words, place.level_name, self._small_face, c.text)
            elif not self._interactive:
                continue
            elif tool == "level":
                self._paint_level(painter, zone, 1, ink if lit else c.outline)
            elif lit or self.hasFocus() or place.changes:
                paint_icon(painter, QRectF(zone.left() + 2 * u, zone.top(), 18 * u, 18 * u), "more", ink)

    def _paint_mark(self, painter: QPainter, zone: QRectF, mark: PlaceMarkView, edge: str) -> None:
        """One of several is told from the others by its name, or its initial."""
        c, u = colours(), self.unit
        draw_box(painter, inset(zone, 2 * u), 9 * u, c.accent if mark.on else None, None if mark.on else edge, u)
        if len(self._marks) > 1:
            words = mark.label if zone.width() > zone.height() else mark.label[:1]
            draw_line_of_text(painter, zone, words, self._small_face, c.on_accent if mark.on else c.muted)
        elif mark.on:
            paint_icon(painter, inset(zone, 3 * u), "tick", c.on_accent, 3)

    def _paint_level(self, painter: QPainter, zone: QRectF, count: int, ink: str) -> None:
        u, count = self.unit, min(count, 3)
        for line in range(count):
            y = zone.center().y() + (line - (count - 1) / 2) * 5 * u
            painter.strokePath(ripple(zone.left() + 5 * u, y, 14 * u, 2, 2.5 * u * self._water), pen(ink, 1.4 * u))
