"""What scenes are drawn with. See docs/contributors/packages.md."""

from collections.abc import Sequence
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPolygonF, QRadialGradient, QTransform

from drowned_city.look.palette import mix
from drowned_city.ui.kit.icons import outline
from drowned_city.ui.kit.painting import faded, pen

_FOCUS = 0.8  # Words cover the left of a scene, so its subject stands this far across.
LAMPLIGHT = "#e8b04a"
PINE = "M -20 0 L -8 -34 -15 -32 -5 -66 -10 -64 0 -100 10 -64 5 -66 15 -32 8 -34 20 0 Z"


class Backdrop:
    """A picture of any shape, from a slim banner to a TV.

    `x` and sizes are in units of about its height, with `x` counted from the focus; it is `tall` units high.
    `y` runs from 0 at the top to 1. A `depth` runs from 0, lost in the sky, to 1, the nearest and darkest.
    `chance` is seeded: a scene never changes.
    """

    def __init__(self, painter: QPainter, width: float, height: float, dark: bool) -> None:
        self.painter, self.width, self.height, self.dark = painter, width, height, dark
        self.unit, self.chance = min(height, width * 0.4), Random(7)
        self.tall = height / self.unit
        self._whole = QRectF(0, 0, width, height)
        self._sky = self._light = self._land = "#000000"

    def at(self, x: float, y: float) -> QPointF:
        return QPointF(self.width * _FOCUS + x * self.unit, self.height * y)

    def ink(self, depth: float) -> QColor:
        return QColor(mix(self._sky, self._land, depth))

    def sky(self, dark: tuple[str, str, str], light: tuple[str, str, str]) -> None:
        """Comes first. For each theme, the colours of the sky, its light and the land."""
        self._sky, self._light, self._land = dark if self.dark else light
        self.painter.fillRect(self._whole, self._sky)

    def glow(self, x: float, y: float, radius: float, strength: float = 0.7, colour: str = "") -> None:
        light = QRadialGradient(self.at(x, y), radius * self.unit)
        light.setColorAt(0, faded(colour or self._light, strength))
        light.setColorAt(1, faded(colour or self._light, 0))
        self.painter.fillRect(self._whole, light)

    def disc(self, x: float, y: float, radius: float, colour: str = "") -> None:
        """A sun or a moon."""
        path = QPainterPath()
        path.addEllipse(self.at(x, y), radius * self.unit, radius * self.unit)
        self.painter.fillPath(path, QColor(colour or mix(self._light, "#ffffff", 0.4)))

    def rays(self) -> None:
        """Shafts of light from above."""
        shafts = QLinearGradient(0, 0, 0, self.height)
        shafts.setColorAt(0, faded("#ffffff", 0.09 if self.dark else 0.45))
        shafts.setColorAt(1, faded("#ffffff", 0))
        for left, right in ((-0.75, -0.63), (-0.4, -0.2), (0, 0.08), (0.25, 0.43), (0.7, 0.8)):
            path, corners = QPainterPath(), ((left, 0), (right, 0), (right * 2.4, 1), (left * 2.4, 1))
            path.addPolygon(QPolygonF([self.at(x, y) for x, y in corners]))
            self.painter.fillPath(path, shafts)

    def mist(self, top: float, bottom: float = 1, strength: float = 0.4) -> None:
        """It thickens downwards."""
        haze = QLinearGradient(0, self.height * top, 0, self.height * bottom)
        haze.setColorAt(0, faded(self._light, 0))
        haze.setColorAt(1, faded(self._light, strength))
        self.painter.fillRect(self._whole, haze)

    def ridge(self, y: float, depth: float, span: float = 1, rise: float = 0.13, *, jagged: bool = False) -> None:
        """Hills, dunes or, if `jagged`, peaks, right across. With no `rise` it is level ground."""
        x, last, side = self.width, self.height * y - rise * self.unit * 0.8, 1
        path = QPainterPath(QPointF(x, last))
        while x > 0:
            step = self.unit * span * self.chance.uniform(0.7, 1.3)
            to = self.height * y + side * self.chance.uniform(0.25, 1) * rise * self.unit
            if jagged:
                path.lineTo(x - step, to)
            else:
                path.cubicTo(x - step / 2, last, x - step / 2, to, x - step, to)
            x, last, side = x - step, to, -side
        path.lineTo(x, self.height)
        path.lineTo(self.width, self.height)
        self.painter.fillPath(path, self.ink(depth))

    def water(self, y: float, depth: float) -> None:
        """From there down, with the light on it under the focus."""
        self.ridge(y, depth, rise=0)
        for _ in range(16):
            at = self.at(self.chance.gauss(-0.1, 0.45), self.chance.uniform(y + 0.03, 1))
            glint = ripple(at.x(), at.y(), self.unit * self.chance.uniform(0.1, 0.3), 2, self.unit * 0.008)
            self.painter.strokePath(glint, pen(faded(self._light, 0.5)))

    def shape(self, steps: str, x: float, y: float, height: float, depth: float = 1, colour: str = "") -> None:
        """An outline (see look/outlines.py) that stands on (0, 0) and reaches up to -100. One inside it is a hole."""
        draw_shape(self.painter, steps, self.at(x, y), height * self.unit, 0, QColor(colour or self.ink(depth)))

    def window(self, x: float, y: float, height: float, width: float = 0.6, colour: str = LAMPLIGHT) -> None:
        """Its `width` is a share of its height."""
        half = round(50 * width)
        self.shape(f"M {-half} 0 L {-half} -100 {half} -100 {half} 0 Z", x, y, height, colour=colour)

    def skyline(
        self, shapes: Sequence[str], y: float, height: float, depth: float, gap: float, lean: float = 0
    ) -> None:
        """A row of roofs, trees or stones, tallest at the focus. Each may lean a little either way."""
        x, kind = self.width - self.unit * gap * 0.45, round(depth * 10)
        while x > self.width * 0.3:
            tall = max(0.3, 1 - abs(x / self.width - _FOCUS) * 1.7) * height * self.chance.uniform(0.7, 1.05)
            foot, tilt = QPointF(x, self.height * y), self.chance.uniform(-lean, lean)
            draw_shape(self.painter, shapes[kind % len(shapes)], foot, tall * self.unit, tilt, self.ink(depth))
            x, kind = x - self.unit * gap * self.chance.uniform(0.7, 1.2), kind + 1

    def specks(self, count: int, size: float, bottom: float = 0.6, colour: str = "", *, hollow: bool = False) -> None:
        """Stars, snow or embers; or, if `hollow`, bubbles."""
        ink = faded(colour or "#ffffff", 0.3 if hollow and self.dark else 0.8)
        self.painter.setPen(pen(ink) if hollow else Qt.PenStyle.NoPen)
        self.painter.setBrush(Qt.BrushStyle.NoBrush if hollow else ink)
        for _ in range(count):
            at = QPointF(self.width * self.chance.uniform(0.5, 1), self.height * self.chance.uniform(0.03, bottom))
            radius = self.chance.uniform(0.35, 1) * size * self.unit
            self.painter.drawEllipse(at, radius, radius)


def draw_shape(painter: QPainter, steps: str, foot: QPointF, height: float, lean: float, colour: QColor) -> None:
    placed = QTransform().translate(foot.x(), foot.y()).shear(lean, 0).scale(height / 100, height / 100)
    painter.fillPath(placed.map(outline(steps)), colour)


def ripple(left: float, y: float, width: float, crests: int, swell: float) -> QPainterPath:
    """A wavy line running to the right."""
    path, step = QPainterPath(QPointF(left, y)), width / crests / 2
    for half in range(2 * crests):
        path.quadTo(left + step * (half + 0.5), y + (swell if half % 2 else -swell), left + step * (half + 1), y)
    return path
