"""A page header: drowned spires with the light coming down through the water, or open hills for any other game."""

from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPolygonF,
    QRadialGradient,
    QResizeEvent,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from drowned_city.look.palette import Palette, mix
from drowned_city.ui.art.scenery import draw_building
from drowned_city.ui.kit.layouts import STRETCH, column
from drowned_city.ui.kit.painting import draw_box, faded, painting, pen
from drowned_city.ui.kit.text import label
from drowned_city.ui.kit.theme import colours, px


def _paint_depths(painter: QPainter, width: float, height: float, c: Palette) -> None:
    water, glow, stone = ("#0f3034", "#3f9c90", "#061214") if c.dark else ("#cfe0d2", "#fffbe6", "#3f7771")
    whole = QRectF(0, 0, width, height)
    painter.fillRect(whole, water)
    light = QRadialGradient(width * 0.8, -height * 0.2, max(width * 0.36, height * 1.4))
    light.setColorAt(0, faded(glow, 0.9))
    light.setColorAt(1, faded(glow, 0))
    painter.fillRect(whole, light)

    rays = QLinearGradient(0, 0, 0, height)
    rays.setColorAt(0, faded("#ffffff", 0.09 if c.dark else 0.45))
    rays.setColorAt(1, faded("#ffffff", 0))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(rays)
    for offset, breadth in ((-0.75, 0.12), (-0.4, 0.2), (0, 0.08), (0.25, 0.18), (0.7, 0.1)):
        corners = ((offset, 0), (offset + breadth, 0), ((offset + breadth) * 2.4, 1), (offset * 2.4, 1))
        painter.drawPolygon(QPolygonF([QPointF(width * 0.8 + x * height, y * height) for x, y in corners]))

    chance = Random(7)  # seeded, so the city is the same at every visit
    for depth, tallest, gap in ((0.2, 0.72, 0.2), (0.5, 0.9, 0.42), (0.92, 0.74, 0.56)):
        x, kind = width - height * gap * 0.45, round(depth * 10)
        while x > width * 0.3:
            rise = max(0.3, 1 - abs(x / width - 0.82) * 1.7) * tallest * chance.uniform(0.7, 1.05)
            lean = chance.uniform(-0.12, 0.12)
            draw_building(painter, QPointF(x, height), height * rise, kind, lean, QColor(mix(water, stone, depth)))
            x, kind = x - height * gap * chance.uniform(0.7, 1.2), kind + 1
    seabed = QPainterPath(QPointF(0, height))
    seabed.cubicTo(width * 0.6, height, width * 0.7, height * 0.84, width, height * 0.93)
    seabed.lineTo(width, height)
    painter.fillPath(seabed, QColor(mix(water, stone, 0.92)))

    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(pen(faded("#ffffff", 0.25 if c.dark else 0.8)))
    for _ in range(14):
        radius = chance.uniform(0.006, 0.018) * height
        painter.drawEllipse(QPointF(width * chance.uniform(0.6, 1), height * chance.uniform(0.05, 0.6)), radius, radius)


def _paint_hills(painter: QPainter, width: float, height: float, c: Palette) -> None:
    sky, glow, land = ("#1c2f3a", "#d9a95c", "#081417") if c.dark else ("#e3e2c8", "#fff6d2", "#557a63")
    whole, sun = QRectF(0, 0, width, height), QPointF(width * 0.83, height * 0.46)
    painter.fillRect(whole, sky)
    light = QRadialGradient(sun, max(width * 0.25, height))
    light.setColorAt(0, faded(glow, 0.65))
    light.setColorAt(1, faded(glow, 0))
    painter.fillRect(whole, light)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(mix(glow, "#ffffff", 0.4)))
    painter.drawEllipse(sun, height * 0.15, height * 0.15)

    chance = Random(3)
    for depth, level, span in ((0.3, 0.5, 0.55), (0.6, 0.68, 0.9), (0.92, 0.86, 1.4)):
        x, y, side = width, height * (level - 0.1), 1
        ridge = QPainterPath(QPointF(x, y))
        while x > 0:
            step, to = height * span * chance.uniform(0.7, 1.3), height * (level + side * chance.uniform(0.03, 0.13))
            ridge.cubicTo(x - step / 2, y, x - step / 2, to, x - step, to)
            x, y, side = x - step, to, -side
        ridge.lineTo(x, height)
        ridge.lineTo(width, height)
        painter.fillPath(ridge, QColor(mix(sky, land, depth)))


def paint_scene(painter: QPainter, width: float, height: float, c: Palette, *, drowned: bool) -> None:
    (_paint_depths if drowned else _paint_hills)(painter, width, height, c)


class HeaderBanner(QWidget):
    def __init__(
        self, title: str = "", subtitle: str = "", overline: str = "", *, drowned: bool = True, slim: bool = False
    ) -> None:
        super().__init__()
        self._drowned = drowned
        self.overline, self.title, self.subtitle = label(role="overline"), label(role="title"), label(role="muted")
        spacing, margins = (0, (18, 8, 18, 8)) if slim else (3, (28, 34, 28, 34))
        self.setLayout(
            column(STRETCH, self.overline, self.title, self.subtitle, STRETCH, spacing=spacing, margins=margins)
        )
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Minimum)
        self.set_text(title, subtitle, overline)

    def set_text(self, title: str, subtitle: str = "", overline: str = "") -> None:
        for line, text in ((self.title, title), (self.subtitle, subtitle), (self.overline, overline)):
            line.setText(text)
            line.setVisible(bool(text) or line is self.title)

    def set_roomy(self, roomy: bool) -> None:
        """A slim banner grows where its page has height to spare."""
        self.title.set_role("title" if roomy else "heading")
        self.setMinimumHeight(px(150) if roomy else 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setContentsMargins(0, 0, self.width() // 3, 0)  # the words stay clear of the picture

    def paintEvent(self, event: QPaintEvent) -> None:
        c = colours()
        with painting(self) as painter:
            paint_scene(painter, self.width(), self.height(), c, drowned=self._drowned)
            veil = QLinearGradient(0, 0, self.width(), 0)  # keeps the words readable
            veil.setColorAt(0.3, faded(c.surface, 1))
            veil.setColorAt(0.76, faded(c.surface, 0))
            painter.fillRect(self.rect(), veil)
            # Clipping is not antialiased, so the corners are rounded by painting over them.
            corners = QPainterPath()
            corners.addRect(self.rect())
            corners.addRoundedRect(self.rect(), px(12), px(12))
            painter.fillPath(corners, QColor(c.window))
            draw_box(painter, self.rect(), px(12), None, c.border)
