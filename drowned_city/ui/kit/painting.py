"""Strokes shared by every painted widget."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import cast

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QFontMetricsF, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from drowned_city.ui.kit.theme import colours, px

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


@contextmanager
def painting(widget: QWidget) -> Iterator[QPainter]:
    painter = QPainter(widget)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    try:
        yield painter
    finally:
        painter.end()


class Painted:
    """For a widget that draws itself. It comes before Qt's class among the bases."""

    def paint(self, painter: QPainter) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(cast(QWidget, self)) as painter:
            self.paint(painter)


def faded(colour: str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def pen(colour: str | QColor, width: float = 1, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    return QPen(QColor(colour), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def inset(rect: QRect | QRectF, by: float) -> QRectF:
    return QRectF(rect).adjusted(by, by, -by, -by)


def draw_box(
    painter: QPainter,
    rect: QRect | QRectF,
    radius: float,
    fill: str | QColor | None,
    edge: str | None = None,
    width: float = 1,
) -> None:
    """A rounded box whose edge lies inside the rectangle."""
    painter.setPen(pen(edge, width) if edge else Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
    box = inset(rect, width / 2 if edge else 0)
    radius = min(radius, box.height() / 2, box.width() / 2)
    painter.drawRoundedRect(box, radius, radius)


def draw_focus(painter: QPainter, rect: QRect | QRectF, radius: float) -> None:
    draw_box(painter, rect, radius, None, colours().focus, px(2))


def draw_line_of_text(
    painter: QPainter,
    rect: QRect | QRectF,
    text: str,
    font: QFont,
    colour: str,
    align: Qt.AlignmentFlag = CENTRE,
    *,
    cut: Qt.TextElideMode = Qt.TextElideMode.ElideRight,
) -> None:
    """One line. If it does not fit it is set a little smaller, or failing that, cut short with an ellipsis."""
    font = _fitted(text, font, rect.width())
    painter.setFont(font)
    painter.setPen(QColor(colour))
    shown = QFontMetrics(font).elidedText(text, cut, int(rect.width()) + 1)
    painter.drawText(QRectF(rect), int(align) | Qt.TextFlag.TextSingleLine | Qt.TextFlag.TextDontClip, shown)


def draw_lines_of_text(
    painter: QPainter, rect: QRectF, text: str, font: QFont, colour: str, align: Qt.AlignmentFlag = CENTRE
) -> None:
    """Wrapped, and set smaller until it fits."""
    flags, font, least = int(align) | Qt.TextFlag.TextWordWrap, QFont(font), max(font.pixelSize() * 0.6, 9)
    while font.pixelSize() > least:
        needed = QFontMetricsF(font).boundingRect(rect, flags, text)
        if needed.height() <= rect.height() and needed.width() <= rect.width():
            break
        font.setPixelSize(font.pixelSize() - 1)
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(rect, flags, text)


def fits_on_a_line(text: str, font: QFont, width: float) -> bool:
    """Whether draw_line_of_text shows all of it."""
    return text_width(text, _fitted(text, font, width)) <= width + 2


def _fitted(text: str, font: QFont, width: float) -> QFont:
    if text_width(text, font) <= width + 2:
        return font
    smaller = QFont(font)
    for size in range(font.pixelSize() - 1, max(px(9), round(font.pixelSize() * 0.8)) - 1, -1):
        smaller.setPixelSize(size)
        if text_width(text, smaller) <= width + 1:
            return smaller
    return font


def text_width(text: str, font: QFont) -> int:
    return QFontMetrics(font).horizontalAdvance(text) + 1
