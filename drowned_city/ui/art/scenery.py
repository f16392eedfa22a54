"""The sunken city's skyline, shared by the map and the banner."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from drowned_city.ui.kit.icons import outline

# Each stands on (0, 0) and is 100 high. A shape inside another is an opening.
_BUILDINGS = (
    "M-11 0 L-9 -44 -12 -47 -7 -50 -5 -76 0 -100 5 -76 7 -50 12 -47 9 -44 11 0 Z M-2 -56 L-2 -66 0 -70 2 -66 2 -56 Z "
    "M-3 -20 L-3 -32 0 -37 3 -32 3 -20 Z",
    "M-12 0 L-7 -84 2 -100 8 -80 11 0 Z M0 -72 L2.5 -65 0 -58 -2.5 -65 Z",
    "M-26 0 L-23 -46 -27 -52 -8 -56 -4 -50 3 -57 25 -61 22 -52 26 0 13 0 12 -28 Q0 -52 -12 -28 L-13 0 Z",
    "M-28 0 L-26 -20 -20 -20 -18 -38 -13 -38 -12 -54 Q-11 -68 -2 -72 L0 -88 2 -72 Q11 -68 12 -54 L13 -38 18 -38 20 -20 "
    "26 -20 28 0 Z M-4 -38 L-4 -50 0 -57 4 -50 4 -38 Z",
    "M-10 0 L-8 -72 -4 -66 -1 -80 3 -62 8 -58 10 0 Z M-2 -34 L-2 -46 2 -46 2 -34 Z",
)


def draw_building(painter: QPainter, foot: QPointF, height: float, kind: int, lean: float, colour: QColor) -> None:
    painter.save()
    painter.translate(foot)
    painter.shear(lean, 0)
    painter.scale(height / 100, height / 100)
    painter.fillPath(outline(_BUILDINGS[kind % len(_BUILDINGS)]), colour)
    painter.restore()


def ripple(left: float, y: float, width: float, crests: int, swell: float) -> QPainterPath:
    """A wavy line running to the right."""
    path, step = QPainterPath(QPointF(left, y)), width / crests / 2
    for half in range(2 * crests):
        path.quadTo(left + step * (half + 0.5), y + (swell if half % 2 else -swell), left + step * (half + 1), y)
    return path
