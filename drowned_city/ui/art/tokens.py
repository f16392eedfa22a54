"""Paints the chaos tokens of look/tokens.py."""

from collections.abc import Mapping
from functools import cache, lru_cache, partial

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPixmap, QRadialGradient, QTransform
from PySide6.QtWidgets import QSizePolicy, QWidget

from drowned_city.arkham.tokens import TOKENS, token_name
from drowned_city.look.tokens import beads, coin, symbol
from drowned_city.text import tr
from drowned_city.ui.kit.buttons import Pressable
from drowned_city.ui.kit.fonts import serif
from drowned_city.ui.kit.icons import outline, paint_icon
from drowned_city.ui.kit.layouts import FlowLayout
from drowned_city.ui.kit.painting import Painted, draw_line_of_text, inset, pen
from drowned_city.ui.kit.text import set_tooltip
from drowned_city.ui.kit.theme import colours, font, px


@cache
def _symbol(token: str) -> QPainterPath:
    path = QPainterPath()
    if shape := symbol(token):
        path.addPath(outline(shape.outline))
        path.setFillRule(Qt.FillRule.WindingFill if shape.solid else Qt.FillRule.OddEvenFill)
        return path
    path.addText(0, 0, serif(66, bold=True), token_name(token))
    box = path.boundingRect()
    scale = min(1, 62 / max(box.width(), 1))
    return QTransform().translate(50, 50).scale(scale, scale).map(path.translated(-box.center()))


def paint_token(painter: QPainter, rect: QRect | QRectF, token: str) -> None:
    """Draw a token as large as fits, in the middle of the rectangle."""
    tints = coin(token)
    size = min(rect.width(), rect.height())
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(QRectF(rect).center())
    painter.scale(size / 100, size / 100)
    painter.translate(-50, -50)
    sheen = QRadialGradient(36, 26, 82)
    sheen.setColorAt(0, QColor(tints.lit))
    sheen.setColorAt(1, QColor(tints.shaded))
    painter.setBrush(sheen)
    painter.setPen(pen(tints.rim, 2.5))
    painter.drawEllipse(QPointF(50, 50), 48.5, 48.5)
    if size >= 40:
        painter.strokePath(outline("O50 50 41"), pen(tints.ring, 0.9))
    else:  # a small coin gives all its room to the symbol
        painter.translate(-7.5, -7.5)
        painter.scale(1.15, 1.15)
    if size >= 90:
        painter.fillPath(outline(beads()), QColor(tints.beads))
        painter.fillPath(_symbol(token).translated(0.5, 0.9), QColor(0, 0, 0, 60))
    painter.fillPath(_symbol(token), QColor(tints.ink))
    painter.restore()


@lru_cache(maxsize=128)
def _coin(token: str, side: int) -> QPixmap:
    picture = QPixmap(side, side)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        paint_token(painter, picture.rect(), token)
    return picture


def draw_coin(painter: QPainter, area: QRectF, token: str) -> None:
    """From a picture kept at its size in pixels, since one is slow to paint. A narrow area turns it."""
    place, ratio = painter.transform().mapRect(area), painter.device().devicePixelRatioF()
    picture = _coin(token, max(round(place.height() * ratio), 1))
    side, turned = picture.width() / ratio, area.width() / max(area.height(), 1)
    painter.save()
    painter.resetTransform()
    painter.drawPixmap(QRectF(round(place.x()), round(place.y()), side * turned, side), picture, picture.rect())
    painter.restore()


def draw_empty_place(painter: QPainter, area: QRectF, weight: float) -> None:
    """Where a token will be drawn."""
    painter.setPen(pen(colours().outline, weight, Qt.PenStyle.DashLine))
    painter.drawEllipse(area)
    paint_icon(painter, inset(area, area.width() * 0.3), "table", colours().outline, 0.9)


class TokenView(Painted, QWidget):
    def __init__(self, token: str, size: int = 64) -> None:
        super().__init__()
        self.token, self._size = token, size
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setAccessibleName(token_name(token))

    def sizeHint(self) -> QSize:
        return QSize(px(self._size), px(self._size))

    def paint(self, painter: QPainter) -> None:
        paint_token(painter, self.rect(), self.token)


class _TokenButton(Pressable):
    def __init__(self, token: str, size: int) -> None:
        super().__init__()
        self.token, self._size, self._count = token, size, 0
        set_tooltip(self, token_name(token))

    def set_count(self, count: int) -> None:
        self._count = count
        self.setText(f"{token_name(self.token)} ×{count}")
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(self._size + 10), px(self._size + 29))

    def paint(self, painter: QPainter) -> None:
        c, size = colours(), px(self._size)
        self.draw_face(painter, px(9), c.selected if self.lit else None)
        caption = QRectF(0, size + px(7), self.width(), px(19))
        role, ink = ("strong", c.text) if self._count > 1 else ("body", c.muted)
        draw_line_of_text(painter, caption, f"×{self._count}", font(role), ink)
        painter.setOpacity(1 if self._count else 0.35)
        paint_token(painter, QRectF(0, px(5), self.width(), size), self.token)


class BagView(QWidget):
    """Tokens with their counts. One with a count of 0 is faded, and one with none is not shown."""

    token_clicked = Signal(str)

    def __init__(self, counts: Mapping[str, int] | None = None, size: int = 44) -> None:
        super().__init__()
        self._size, self._flow = size, FlowLayout(spacing=2)
        self.buttons: dict[str, _TokenButton] = {}
        self.setLayout(self._flow)
        self.setAccessibleName(tr("Chaos bag"))
        self.set_counts(counts or {})

    def set_counts(self, counts: Mapping[str, int]) -> None:
        for token in (*TOKENS, *counts):  # A home-made guide may have tokens of its own.
            if token not in self.buttons:
                self.buttons[token] = button = _TokenButton(token, self._size)
                button.on_click(partial(self.token_clicked.emit, token))
                self._flow.add(button)
        for token, button in self.buttons.items():
            button.set_count(counts.get(token, 0))
            button.setVisible(token in counts)
