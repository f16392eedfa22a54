"""Line icons, drawn on a grid of 24."""

import re
from functools import cache

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from drowned_city.ui.kit.painting import pen

_ICONS = {
    "library": "M4 4 L8 4 8 20 4 20 Z M8 7 L12 7 12 20 8 20 M13.5 7 L17 6 21 19 17.5 20 Z",
    "overview": "O12 12 9 M16 8 L13.5 13.5 8 16 10.5 10.5 Z",
    "guide": "M12 6.5 Q8 3.5 3 5 L3 18.5 Q8 17 12 20 Q16 17 21 18.5 L21 5 Q16 3.5 12 6.5 L12 20",
    "log": "M5 3 L15 3 19 7 19 21 5 21 Z M8.5 9 L12 9 M8.5 13 L15.5 13 M8.5 17 L15.5 17",
    "table": "M9.5 8 L7.5 3.5 Q12 5 16.5 3.5 L14.5 8 Z M9.5 8 C2 13 2 21 9 21 L15 21 C22 21 22 13 14.5 8 O12 15 2.2",
    "dice": "M7 4 L17 4 Q20 4 20 7 L20 17 Q20 20 17 20 L7 20 Q4 20 4 17 L4 7 Q4 4 7 4 Z "
    "O8.5 8.5 0.5 O15.5 8.5 0.5 O12 12 0.5 O8.5 15.5 0.5 O15.5 15.5 0.5",
    "history": "M6 3 L18 3 M6 21 L18 21 M7.5 3 C7.5 13 16.5 11 16.5 21 M16.5 3 C16.5 13 7.5 11 7.5 21",
    "achievements": "O12 9 6 O12 9 2 M8.5 14 L7 21.5 12 19 17 21.5 15.5 14",
    "rules": "M12 3.5 L12 20.5 M8 20.5 L16 20.5 M5.5 7 L18.5 7 M5.5 7 L2.5 14 Q5.5 17.5 8.5 14 Z "
    "M18.5 7 L15.5 14 Q18.5 17.5 21.5 14 Z",
    "speaker": "M4 9.5 L7.5 9.5 12 5.5 12 18.5 7.5 14.5 4 14.5 Z M15.5 9 Q18 12 15.5 15 M18 6 Q23 12 18 18",
    "skip": "M6 6 L15 12 6 18 Z M18 6 L18 18",
    "stop": "M6.5 6.5 L17.5 6.5 17.5 17.5 6.5 17.5 Z",
    "expand": "M4 9 L4 4 9 4 M15 4 L20 4 20 9 M20 15 L20 20 15 20 M9 20 L4 20 4 15",
    "card_in": "M5.5 3 L18.5 3 18.5 21 5.5 21 Z M9 12 L15 12 M12 9 L12 15",
    "card_out": "M5.5 3 L18.5 3 18.5 21 5.5 21 Z M9 12 L15 12",
    "tick": "M6 12.5 L10.3 16.8 18 7.8",
    "plus": "M6 12 L18 12 M12 6 L12 18",
    "minus": "M6 12 L18 12",
    "close": "M6.5 6.5 L17.5 17.5 M17.5 6.5 L6.5 17.5",
    "more": "O5.5 12 0.8 O12 12 0.8 O18.5 12 0.8",
    "edit": "M4 20 L5 15.5 16 4.5 19.5 8 8.5 19 Z M13.5 7 L17 10.5",
    "undo": "M8 5 L4 9 8 13 M4 9 L14 9 C22 9 22 19 14 19 L9 19",
    "redo": "M16 5 L20 9 16 13 M20 9 L10 9 C2 9 2 19 10 19 L15 19",
    "back": "M14.5 6 L8.5 12 14.5 18",
    "next": "M9.5 6 L15.5 12 9.5 18",
    "lock": "M6 11 L18 11 18 20 6 20 Z M8.5 11 L8.5 8 C8.5 3 15.5 3 15.5 8 L15.5 11",
    "info": "O12 12 9 M12 11 L12 16.5 O12 7.8 0.3",
    "good": "O12 12 9 M8 12.3 L11 15.3 16.2 9",
    "warning": "M12 3.5 L21.5 20 2.5 20 Z M12 10 L12 14 O12 17 0.3",
    "danger": "M8.3 3 L15.7 3 21 8.3 21 15.7 15.7 21 8.3 21 3 15.7 3 8.3 Z M12 7.5 L12 13 O12 16.3 0.3",
    "waves": "M3 7 Q6 4 9 7 Q12 10 15 7 Q18 4 21 7 M3 12 Q6 9 9 12 Q12 15 15 12 Q18 9 21 12 "
    "M3 17 Q6 14 9 17 Q12 20 15 17 Q18 14 21 17",
}


@cache
def outline(steps: str) -> QPainterPath:
    """A path from SVG's absolute M, L, Q, C and Z, with "O x y radius" for a circle. It is shared: do not change it."""
    path = QPainterPath()
    for command, figures in re.findall(r"([A-Z])([^A-Z]*)", steps):
        values = [float(figure) for figure in figures.split()]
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
    painter.strokePath(outline(_ICONS[name]), pen(colour, weight))
    painter.restore()
