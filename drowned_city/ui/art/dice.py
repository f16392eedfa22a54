"""A rolled die."""

from typing import Literal

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QSize, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QLabel, QSizePolicy

from drowned_city.look.palette import mix
from drowned_city.text import tr
from drowned_city.ui.kit.fonts import serif
from drowned_city.ui.kit.icons import outline, paint_icon
from drowned_city.ui.kit.painting import Painted, draw_box, draw_line_of_text, pen
from drowned_city.ui.kit.theme import colours, motion_allowed, px

State = Literal["kept", "dropped", "success"]

_IVORY, _INK = "#efe4c6", "#1d2b2c"
_CUBE = "M24 7 L76 7 Q93 7 93 24 L93 76 Q93 93 76 93 L24 93 Q7 93 7 76 L7 24 Q7 7 24 7 Z"
_BODIES = {3: "M44 11 Q50 1 56 11 L95 82 Q100 93 88 93 L12 93 Q0 93 5 82 Z", 10: "M50 3 L95 40 95 62 50 97 5 62 5 40 Z"}
_D10_FACETS = "M50 3 L79 62 50 79 21 62 Z M79 62 L95 62 M21 62 L5 62 M50 79 L50 97"
# Places on a three-by-three grid, counted along its rows.
_PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}


class DieView(Painted, QLabel):
    """A dropped die is hollow and struck through; a success carries a tick.

    It is a label so that a screen reader takes it for text, and does not pass it over as a bare widget.
    """

    def __init__(self, sides: int, value: int, state: State = "kept", size: int = 56) -> None:
        super().__init__()
        self._sides, self._value, self._state, self._size = sides, value, state, size
        self._airborne = 0.0
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        words = {
            "kept": tr("d{sides}: {value}"),
            "dropped": tr("d{sides}: {value}, dropped"),
            "success": tr("d{sides}: {value}, success"),
        }
        self.setText(words[state].format(sides=sides, value=value))
        self.setAccessibleName(self.text())

    def tumble(self) -> None:
        """Spins to a stop, so that the same number twice still reads as a new roll."""
        if motion_allowed():
            throw = QVariantAnimation(self, startValue=1.0, endValue=0.0, duration=320)
            throw.setEasingCurve(QEasingCurve.Type.OutCubic)
            throw.valueChanged.connect(self._tumbled)
            self._tumbled(1.0)
            throw.start(QVariantAnimation.DeletionPolicy.DeleteWhenStopped)

    def _tumbled(self, airborne: float) -> None:
        self._airborne = airborne
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(self._size), px(self._size))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paint(self, painter: QPainter) -> None:
        c = colours()
        face, ink, edge = {
            "kept": (_IVORY, _INK, mix(_IVORY, _INK, 0.45)),
            "dropped": (c.surface, c.muted, c.outline),
            "success": (mix(_IVORY, "#6fcf8a", 0.45), _INK, c.good),
        }[self._state]
        size = max(1 - 2 * self._airborne, 0.72)  # small enough for the corners to stay in the widget
        painter.translate(self.width() / 2, self.width() / 2)
        painter.rotate(-200 * self._airborne)
        painter.scale(size * self.width() / 100, size * self.width() / 100)
        painter.translate(-50, -50)
        painter.setPen(pen(edge, 3))
        painter.setBrush(QColor(face))
        painter.drawPath(outline(_BODIES.get(self._sides, _CUBE)))
        if self._sides == 10:
            painter.strokePath(outline(_D10_FACETS), pen(mix(face, ink, 0.3), 1.6))
        if self._sides == 6 and self._value in _PIPS:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(ink))
            for pip in _PIPS[self._value]:
                painter.drawEllipse(QPointF(28 + pip % 3 * 22, 28 + pip // 3 * 22), 7.5, 7.5)
        else:
            area = QRectF(0, 26, 100, 80) if self._sides == 3 else QRectF(0, 4, 100, 96)
            digits = serif(40 if self._sides == 10 else 48, bold=True)
            draw_line_of_text(painter, area, str(self._value), digits, ink)
        if self._state == "dropped":
            painter.strokePath(outline("M10 90 L90 10"), pen(c.danger, 3.5))
        elif self._state == "success":
            draw_box(painter, QRectF(74, 0, 26, 26), 16, c.good)
            paint_icon(painter, QRectF(74, 0, 26, 26), "tick", c.surface, 3)
