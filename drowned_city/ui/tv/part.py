"""A piece of the TV's picture, and the strokes that the pieces share."""

from functools import lru_cache
from typing import Generic, TypeVar

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QLabel, QWidget

from drowned_city.ui.art.tokens import paint_token
from drowned_city.ui.kit.fonts import sans, serif
from drowned_city.ui.kit.painting import CENTRE, draw_line_of_text, painting

View = TypeVar("View")
_LEAST_SHARE = 0.6


def unit_of(widget: QWidget) -> float:
    window = widget.window()
    return min(window.width() / 1920, window.height() / 1080)


class Part(QLabel, Generic[View]):
    """It is painted again only when its view changes. It is a label so that a screen reader finds its words."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.view: View | None = None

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

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.view is not None:
            unit = unit_of(self)
            with painting(self) as painter:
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
    """It shrinks to fit before it is cut short. `display` is the serif."""
    width = QFontMetricsF(_face(size, display)).horizontalAdvance(text)
    if width > area.width():
        size = int(size * max((area.width() - 4) / width, _LEAST_SHARE))
    draw_line_of_text(painter, area, text, _face(size, display), ink, align)


def draw_lines(
    painter: QPainter, area: QRectF, text: str, size: int, ink: str, align: Qt.AlignmentFlag = CENTRE
) -> None:
    """Wrapped, and shrunk to fit."""
    flags, least = int(align) | Qt.TextFlag.TextWordWrap, size * _LEAST_SHARE
    while size > least and QFontMetricsF(_face(size, False)).boundingRect(area, flags, text).height() > area.height():
        size -= 2
    painter.setFont(_face(size, False))
    painter.setPen(QColor(ink))
    painter.drawText(area, flags, text)


@lru_cache(maxsize=48)
def _coin(token: str, side: int) -> QPixmap:
    picture = QPixmap(side, side)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        paint_token(painter, picture.rect(), token)
    return picture


def draw_coin(painter: QPainter, area: QRectF, token: str) -> None:
    """From a picture kept at its size in pixels, since a large one is slow to paint. A narrow area turns it."""
    place, ratio = painter.transform().mapRect(area), painter.device().devicePixelRatioF()
    picture = _coin(token, max(round(place.height() * ratio), 1))
    side, turned = picture.width() / ratio, area.width() / area.height()
    painter.save()
    painter.resetTransform()
    painter.drawPixmap(QRectF(round(place.x()), round(place.y()), side * turned, side), picture, picture.rect())
    painter.restore()
