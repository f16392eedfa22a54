"""Paints the outlines and line icons of look/."""

from functools import cache

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from drowned_city.look.icons import ICONS
from drowned_city.look.outlines import steps_of
from drowned_city.ui.kit.painting import pen


@cache
def outline(steps: str) -> QPainterPath:
    """The path is shared: do not change it."""
    path = QPainterPath()
    for command, values in steps_of(steps):
        if command == "M":
            path.moveTo(*values)
        elif command == "L":
            for x, y in zip(values[::2], values[1::2], strict=True):
                path.lineTo(x, y)
        elif command == "Q":
            path.quadTo(*values)
        elif command == "C":
            path.cubicTo(*values)
        elif command == "O":
            x, y, radius = values
            path.addEllipse(x - radius, y - radius, 2 * radius, 2 * radius)
        else:
            path.closeSubpath()
    return path


def paint_icon(painter: QPainter, rect: QRect | QRectF, name: str, colour: str, weight: float = 1.6) -> None:
    """Draw an icon as large as fits, in the middle of the rectangle."""
    scale = min(rect.width(), rect.height()) / 24
    painter.save()
    painter.translate(QRectF(rect).center())
    painter.scale(scale, scale)
    painter.translate(-12, -12)
    painter.strokePath(outline(ICONS[name]), pen(colour, weight))
    painter.restore()
