"""A piece of the TV's picture, and the strokes that the pieces share."""

from functools import lru_cache
from typing import Generic, TypeVar

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter
from PySide6.QtWidgets import QLabel, QWidget

from drowned_city.ui.kit.fonts import sans, serif
from drowned_city.ui.kit.painting import CENTRE, Painted, draw_line_of_text, draw_lines_of_text

View = TypeVar("View")
_LEAST_SHARE, _TWO_LINES = 0.6, 46


def unit_of(widget: QWidget) -> float:
    window = widget.window()
    return min(window.width() / 1920, window.height() / 1080)


class TvPart(Painted, QLabel, Generic[View]):
    """It is painted again only when its view changes. It is a label so that a screen reader finds its words."""

    view: View | None = None

    def show_view(self, view: View | None) -> None:
        if view != self.view:
            self.view = view
            self.setAccessibleName("\n".join(filter(None, self.words(view))) if view else "")
            self.update()
        if self.isHidden() != (view is None):
            self.setVisible(view is not None)

    def words(self, view: View) -> tuple[str, ...]:
        raise NotImplementedError

    def draw(self, painter: QPainter, area: QRectF, view: View) -> None:
        """In the units of a 1920×1080 screen."""
        raise NotImplementedError

    def paint(self, painter: QPainter) -> None:
        if self.view is not None:
            unit = unit_of(self)
            painter.scale(unit, unit)
            self.draw(painter, QRectF(0, 0, self.width() / unit, self.height() / unit), self.view)


@lru_cache(maxsize=128)
def _face(size: int, display: bool) -> QFont:
    face = serif(size, bold=True) if display else sans(size)
    face.setHintingPreference(QFont.HintingPreference.PreferNoHinting)  # so that it measures the same at any scale
    return face


def draw_line(
    painter: QPainter,
    area: QRectF,
    text: str,
    size: int,
    ink: str,
    align: Qt.AlignmentFlag = CENTRE,
    *,
    display: bool = False,
) -> None:
    """It shrinks to fit, and wraps where there is room, before it is cut short. `display` is the serif."""
    width = QFontMetricsF(_face(size, display)).horizontalAdvance(text)
    if width * _LEAST_SHARE > area.width() and area.height() >= _TWO_LINES and " " in text:
        draw_lines_of_text(painter, area, text, _face(int(size * _LEAST_SHARE), display), ink, align)
        return
    if width > area.width():
        size = int(size * max((area.width() - 4) / width, _LEAST_SHARE))
    draw_line_of_text(painter, area, text, _face(size, display), ink, align)


def draw_lines(
    painter: QPainter, area: QRectF, text: str, size: int, ink: str, align: Qt.AlignmentFlag = CENTRE
) -> None:
    """Wrapped, and shrunk to fit."""
    draw_lines_of_text(painter, area, text, _face(size, False), ink, align)
