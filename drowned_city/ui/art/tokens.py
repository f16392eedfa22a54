"""Chaos tokens: our own coins, each told by its shape as well as its colour."""

from collections.abc import Mapping
from functools import cache
from math import cos, pi, sin

from PySide6.QtCore import QEasingCurve, QPointF, QRect, QRectF, QSize, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPolygonF, QRadialGradient, QTransform
from PySide6.QtWidgets import QSizePolicy, QWidget

from drowned_city.arkham.tokens import token_name
from drowned_city.text import tr
from drowned_city.ui.kit.buttons import Pressable
from drowned_city.ui.kit.fonts import serif
from drowned_city.ui.kit.icons import outline, paint_icon
from drowned_city.ui.kit.layouts import FlowLayout, clear_layout
from drowned_city.ui.kit.painting import draw_line_of_text, inset, painting, pen
from drowned_city.ui.kit.palette import mix
from drowned_city.ui.kit.text import set_tooltip
from drowned_city.ui.kit.theme import colours, font, motion_allowed, px

# Face and ink. Tokens are objects on the table, so they look the same in both themes and in print.
_NUMBER_COIN = ("#e6d9b8", "#1d2b2c")
_COINS = {
    "skull": ("#5a2f2a", "#f6ead0"),
    "cultist": ("#28503a", "#e3f0d2"),
    "tablet": ("#2b4668", "#e2ebf4"),
    "elder_thing": ("#4a3564", "#eee2f7"),
    "auto_fail": ("#962420", "#ffe9d9"),
    "elder_sign": ("#14747a", "#f4fff4"),
    "bless": ("#e2b448", "#3b2604"),
    "curse": ("#2a1733", "#dba6f0"),
    "frost": ("#bfe0ee", "#143c5c"),
}

# Symbols lie on a grid of 100. A shape inside another is a hole.
_SHAPES = {
    "skull": "M50 21 C33 21 25 32 25 45 C25 51 28 54 27 59 Q28 65 36 65 L37 75 Q38 78 43 78 L43.5 70 46 70 46 79 "
    "54 79 54 70 56.5 70 57 78 Q62 78 63 75 L64 65 Q72 65 73 59 C72 54 75 51 75 45 C75 32 67 21 50 21 Z "
    "M32 46 Q33 41 39 43 L46 47 Q46 56 38 56 Q32 55 32 46 Z M68 46 Q67 41 61 43 L54 47 Q54 56 62 56 Q68 55 68 46 Z "
    "M50 55 L54 64 50 63 46 64 Z",
    "cultist": "M50 16 C40 25 31 38 31 55 L35 60 Q27 64 24 71 Q35 82 48.5 82 L48.5 70 C42 64 38 57 38 50 Q42 39 50 34 "
    "Q58 39 62 50 C62 57 58 64 51.5 70 L51.5 82 Q65 82 76 71 Q73 64 65 60 L69 55 C69 38 60 25 50 16 Z "
    "M42 49 L48 51.5 Q43 55 42 49 Z M58 49 L52 51.5 Q57 55 58 49 Z",
    "tablet": "M31 73 L30 38 Q30 20 49 19 L53 19.5 51 26 57 31 61 29 60 22 Q70 27 70 39 L69 50 66.5 53 "
    "69.5 56 69 70 62 72 57 79 48 76 41 79 Z M35 35 L41 35 38 45 Z M43 35 L49 35 46 45 Z M52 36 L65 39.5 52 43 Z "
    "M35 49 L48 52.5 35 56 Z M50 48 L56 48 53 58 Z M58 48 L64 48 61 58 Z "
    "M36 61 L42 61 39 71 Z M45 61.5 L62 65 45 68.5 Z",
    "elder_thing": "M46 36 L54 36 Q65 51 55 67 Q59 73 68 73 Q60 80 53 71 L50 83 47 71 Q40 80 32 73 Q41 73 45 67 "
    "Q35 51 46 36 Z M47.5 41 Q42 51 47.5 62 Q46 51 47.5 41 Z M52.5 41 Q58 51 52.5 62 Q54 51 52.5 41 Z "
    "M50 15 L52.7 22.5 60.5 22.7 54.3 27.5 56.5 34.5 50 30.6 43.5 34.5 45.7 27.5 39.5 22.7 47.3 22.5 Z "
    "M38 50 Q35 38 23 32 Q25 41 17 47 Q24 52 21 62 Q30 55 38 56 Z M62 50 Q65 38 77 32 Q75 41 83 47 Q76 52 79 62 "
    "Q70 55 62 56 Z",
    "curse": "M33 23 C10 42 23 78 50 78 C77 78 90 42 67 23 C78 42 68 64 50 64 C32 64 22 42 33 23 Z "
    "M50 22 C53 33 59 39 59 47 C59 59 41 59 41 47 C41 39 47 33 50 22 Z",
}


def _star(points: int, outer: float, inner: float, y: float = 50) -> QPainterPath:
    corners = [(step * pi / points, inner if step % 2 else outer) for step in range(2 * points + 1)]
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(50 + sin(turn) * reach, y - cos(turn) * reach) for turn, reach in corners]))
    return path


def _tentacle(spine: str, girth: float) -> QPainterPath:
    curve, left, right = outline(spine), [], []
    for step in range(49):
        along = step / 48
        turn = curve.angleAtPercent(along) * pi / 180
        side = QPointF(sin(turn), cos(turn)) * (girth * (1 - along) + 0.5)
        left.append(curve.pointAtPercent(along) - side)
        right.append(curve.pointAtPercent(along) + side)
    path = QPainterPath()
    path.addPolygon(QPolygonF(left + right[::-1]))
    return path


def _turned(arm: QPainterPath, times: int) -> QPainterPath:
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for step in range(times):
        path.addPath(QTransform().translate(50, 50).rotate(step * 360 / times).translate(-50, -50).map(arm))
    return path


@cache
def _symbol(token: str) -> QPainterPath:
    if token in _SHAPES:
        return outline(_SHAPES[token])
    path = QPainterPath()
    if token == "auto_fail":
        path.setFillRule(Qt.FillRule.WindingFill)
        path.addPath(_tentacle("M50 90 C55 66 40 52 43 34 C46 17 64 19 62 30 C61 36 54 35 54 30", 7))
        path.addPath(_tentacle("M37 88 C42 68 35 62 31 52 C26 38 15 46 22 52", 5.5))
        path.addPath(_tentacle("M63 88 C61 72 61 58 66 49 C73 38 85 48 77 55 C74 57 71 54 73 52", 5.5))
        return path.intersected(outline("O50 50 36"))
    if token == "elder_sign":
        path.addPath(_star(5, 36, 17.5, 51))
        path.addPath(outline("M36 51 Q50 37 64 51 Q50 65 36 51 Z O50 51 4.3"))
    elif token == "bless":
        path.addPath(_star(8, 35, 19))
        path.addPath(outline("O50 50 15 O50 50 11"))
    elif token == "frost":
        arm = "M48 50 L48 41 39 32 41.6 29.4 48 35.6 48 29 43 24 45.4 21.6 48 24 48 18 50 15 52 18 52 24 54.6 21.6 "
        path = _turned(outline(arm + "57 24 52 29 52 35.6 58.4 29.4 61 32 52 41 52 50 Z"), 6)
    else:
        path.addText(0, 0, serif(66, bold=True), token_name(token))
        box = path.boundingRect()
        scale = min(1, 62 / max(box.width(), 1))
        return QTransform().translate(50, 50).scale(scale, scale).map(path.translated(-box.center()))
    return path


def paint_token(painter: QPainter, rect: QRect | QRectF, token: str) -> None:
    """Draw a token as large as fits, in the middle of the rectangle."""
    face, ink = _COINS.get(token, _NUMBER_COIN)
    size = min(rect.width(), rect.height())
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(QRectF(rect).center())
    painter.scale(size / 100, size / 100)
    painter.translate(-50, -50)
    sheen = QRadialGradient(36, 26, 82)
    sheen.setColorAt(0, QColor(mix(face, "#ffffff", 0.16)))
    sheen.setColorAt(1, QColor(mix(face, "#000000", 0.24)))
    painter.setBrush(sheen)
    painter.setPen(pen(mix(face, ink, 0.5), 2.5))
    painter.drawEllipse(QPointF(50, 50), 48.5, 48.5)
    if size >= 40:
        painter.strokePath(outline("O50 50 41"), pen(mix(face, ink, 0.3), 0.9))
    else:  # a small coin gives all its room to the symbol
        painter.translate(-7.5, -7.5)
        painter.scale(1.15, 1.15)
    if size >= 90:
        painter.fillPath(_turned(outline("O50 5.8 0.75"), 48), QColor(mix(face, ink, 0.45)))
        painter.fillPath(_symbol(token).translated(0.5, 0.9), QColor(0, 0, 0, 60))
    painter.fillPath(_symbol(token), QColor(ink))
    painter.restore()


class TokenView(QWidget):
    """One token, or the empty place where one will be drawn."""

    def __init__(self, token: str | None = None, size: int = 64) -> None:
        super().__init__()
        self._size = size
        self._turn: QVariantAnimation | None = None
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.set_token(token)

    def set_token(self, token: str | None) -> None:
        self.token = token
        self.setAccessibleName(token_name(token) if token else tr("No token drawn"))
        self.update()

    def reveal(self, token: str) -> None:
        """Show a token with a quick turn of the coin, so that the same token twice still reads as a new draw."""
        self.set_token(token)
        if not motion_allowed():
            return
        if self._turn is None:
            self._turn = QVariantAnimation(self)
            self._turn.setStartValue(0.2)
            self._turn.setEndValue(1.0)
            self._turn.setDuration(240)
            self._turn.setEasingCurve(QEasingCurve.Type.OutCubic)
            self._turn.valueChanged.connect(self._turned)
        self._turn.stop()
        self._turn.start()

    def _turned(self) -> None:
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(self._size), px(self._size))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            if self.token is None:
                painter.setPen(pen(colours().outline, px(1.5), Qt.PenStyle.DashLine))
                painter.drawEllipse(inset(self.rect(), px(2)))
                paint_icon(painter, inset(self.rect(), self.width() * 0.3), "table", colours().outline, 0.9)
                return
            if self._turn is not None:
                painter.translate(self.width() / 2, 0)
                painter.scale(self._turn.currentValue(), 1)
                painter.translate(-self.width() / 2, 0)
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

    def paintEvent(self, event: QPaintEvent) -> None:
        c, size = colours(), px(self._size)
        with painting(self) as painter:
            self.draw_face(painter, px(9), c.selected if self.lit else None)
            caption = QRectF(0, size + px(7), self.width(), px(19))
            role, ink = ("strong", c.text) if self._count > 1 else ("body", c.muted)
            draw_line_of_text(painter, caption, f"×{self._count}", font(role), ink)
            painter.setOpacity(1 if self._count else 0.35)
            paint_token(painter, QRectF(0, px(5), self.width(), size), self.token)


class BagView(QWidget):
    """Tokens with their counts, in the order given. One with a count of 0 is faded."""

    token_clicked = Signal(str)

    def __init__(self, counts: Mapping[str, int] | None = None, size: int = 44) -> None:
        super().__init__()
        self._size = size
        self._flow = FlowLayout(spacing=2)
        self.buttons: dict[str, _TokenButton] = {}
        self.setLayout(self._flow)
        self.setAccessibleName(tr("Chaos bag"))
        self.set_counts(counts or {})

    def set_counts(self, counts: Mapping[str, int]) -> None:
        if list(counts) != list(self.buttons):
            self._rebuild(list(counts))
        for token, count in counts.items():
            self.buttons[token].set_count(count)

    def _rebuild(self, tokens: list[str]) -> None:
        focused = next((token for token, button in self.buttons.items() if button.hasFocus()), None)
        previous = next(reversed(self.buttons.values()), None)
        fresh = {token: _TokenButton(token, self._size) for token in tokens}
        for button in fresh.values():
            button.setParent(self)
            button.show()
            button.clicked.connect(self._clicked)
            if previous is not None:  # new widgets would otherwise join the end of the window's tab order
                QWidget.setTabOrder(previous, button)
            previous = button
        if focused is not None and fresh:
            fresh.get(focused, fresh[tokens[0]]).setFocus()
        clear_layout(self._flow)
        self.buttons = fresh
        self._flow.add(*fresh.values())

    def _clicked(self) -> None:
        button = self.sender()
        if isinstance(button, _TokenButton):
            self.token_clicked.emit(button.token)
