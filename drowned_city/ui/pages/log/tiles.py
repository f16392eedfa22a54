"""The painted things on the sheet that can be pressed."""

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent, QResizeEvent

from drowned_city.text import tr
from drowned_city.ui.kit.buttons import Pressable, icon_button
from drowned_city.ui.kit.choices import let_wrap
from drowned_city.ui.kit.painting import LEFT, draw_line_of_text, painting, text_width
from drowned_city.ui.kit.palette import Tone, mix
from drowned_city.ui.kit.text import TextBlock
from drowned_city.ui.kit.theme import colours, font, px

_STEPS = {Qt.Key.Key_Plus: 1, Qt.Key.Key_Equal: 1, Qt.Key.Key_Up: 1, Qt.Key.Key_Minus: -1, Qt.Key.Key_Down: -1}
_ATTENTION = (QEvent.Type.Enter, QEvent.Type.Leave, QEvent.Type.FocusIn, QEvent.Type.FocusOut)


class NumberTile(Pressable):
    """A large number. If it `steps`, plus and minus appear under the pointer or the focus, and their keys work."""

    stepped = Signal(int)

    def __init__(self, caption: str, name: str, *, steps: bool) -> None:
        super().__init__()
        self._name, self._label = name, TextBlock(caption, "small")
        self._number, self._limit = "", ""
        self._tone: Tone = "neutral"
        self._steppers = []
        if steps:
            self._steppers = [
                icon_button("plus", tr("Increase {name}").format(name=name), lambda: self.stepped.emit(1)),
                icon_button("minus", tr("Decrease {name}").format(name=name), lambda: self.stepped.emit(-1)),
            ]
        for stepper in self._steppers:
            stepper.setParent(self)
            stepper.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            stepper.hide()
        self.setObjectName(name)
        let_wrap(self)

    def set_number(self, number: object, limit: int | None, tone: Tone) -> None:
        self._number, self._tone = str(number).replace("-", "−"), tone
        self._limit = "" if limit is None else tr("of {limit}").format(limit=limit)
        self.setText(f"{self._name}: {self._number} {self._limit}".strip())
        self.update()

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() in _ATTENTION:
            for stepper in self._steppers:
                stepper.setVisible(self.underMouse() or self.shows_focus)
        return handled

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = next((step for key, step in _STEPS.items() if key == event.key()), 0)
        if step and self._steppers:
            self.stepped.emit(step)
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for place, stepper in enumerate(self._steppers):
            stepper.setGeometry(self.width() - px(33), px(3) + place * px(29), px(30), px(29))

    def heightForWidth(self, width: int) -> int:
        return px(47) + self._label.size(width - px(42)).height()

    def sizeHint(self) -> QSize:
        return QSize(px(140), self.heightForWidth(px(140)))

    def paintEvent(self, event: QPaintEvent) -> None:
        c, plain = colours(), self._tone == "neutral"
        with painting(self) as painter:
            self.draw_face(painter, px(8), c.raised if plain else c.tint(self._tone), c.outline if self.lit else None)
            line = QRectF(px(12), px(5), self.width() - px(24), px(36))
            draw_line_of_text(
                painter, line, self._number, font("number"), c.text if plain else c.tone(self._tone), LEFT
            )
            line.adjust(text_width(self._number, font("number")) + px(5), px(7), 0, 0)
            draw_line_of_text(painter, line, self._limit, font("small"), c.muted, LEFT)
            self._label.draw(painter, px(12), px(39), self.width() - px(42), c.muted)


class SecretTile(Pressable):
    """One place in a record of secrets: the word once it is held, and under it what gives it."""

    def __init__(self, word: str, source: str, name: str) -> None:
        super().__init__(name)
        self._word = word
        self._source = TextBlock(source, "small", Qt.AlignmentFlag.AlignHCenter) if source else None
        let_wrap(self)

    def heightForWidth(self, width: int) -> int:
        return px(36) + (self._source.size(width - px(12)).height() if self._source else 0)

    def sizeHint(self) -> QSize:
        return QSize(px(130), self.heightForWidth(px(130)))

    def paintEvent(self, event: QPaintEvent) -> None:
        c, width = colours(), self.width() - px(12)
        edge = c.accent if self.lit else mix(c.surface, c.accent, 0.45) if self._word else c.border
        line = QRectF(px(6), px(5), width, px(26) if self._source else self.height() - px(10))
        with painting(self) as painter:
            self.draw_face(painter, px(8), c.tint("accent") if self._word else None, edge)
            ink = c.accent if self._word else c.disabled
            draw_line_of_text(painter, line, self._word or "?", font("subheading"), ink)
            if self._source:
                self._source.draw(painter, px(6), px(30), width, c.muted)


class Entry(Pressable):
    """A written line of the log, with a smaller one under it. One that is `crossed` out is struck through."""

    def __init__(self, text: str, detail: str = "", *, crossed: bool = False) -> None:
        super().__init__(tr("{entry}, crossed out").format(entry=text) if crossed else text)
        self._crossed = crossed
        self._text, self._detail = TextBlock(text, struck=crossed), TextBlock(detail, "small") if detail else None
        self.setObjectName(text)
        self.setAccessibleDescription(detail)
        let_wrap(self)

    def heightForWidth(self, width: int) -> int:
        return sum(block.size(width - px(30)).height() for block in (self._text, self._detail) if block) + px(8)

    def sizeHint(self) -> QSize:
        width = min(self._text.size().width() + px(30), px(480))
        return QSize(width, self.heightForWidth(width))

    def paintEvent(self, event: QPaintEvent) -> None:
        c, width, reach = colours(), self.width() - px(30), px(2.6)
        with painting(self) as painter:
            self.draw_face(painter, px(7), c.raised if self.lit else None)
            self._text.draw(painter, px(22), px(4), width, c.muted if self._crossed else c.text)
            if self._detail:
                self._detail.draw(painter, px(22), px(4) + self._text.size(width).height(), width, c.muted)
            painter.translate(px(10), px(14))
            painter.rotate(45)
            painter.fillRect(QRectF(-reach, -reach, 2 * reach, 2 * reach), c.disabled if self._crossed else c.accent)
