"""The painted things that stand for parts of the log, and can be pressed."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from drowned_city.look.palette import Tone
from drowned_city.text import numeral, tr
from drowned_city.ui.kit.buttons import Button, Pressable
from drowned_city.ui.kit.choices import let_wrap
from drowned_city.ui.kit.icons import paint_icon
from drowned_city.ui.kit.painting import LEFT, RIGHT, draw_line_of_text, fits_on_a_line, inset, text_width
from drowned_city.ui.kit.text import TextBlock, set_tooltip
from drowned_city.ui.kit.theme import colours, font, px

Action = Callable[[], object]
_Key = Qt.Key
_STEPS: dict[int, int] = {_Key.Key_Plus: 1, _Key.Key_Equal: 1, _Key.Key_Up: 1, _Key.Key_Minus: -1, _Key.Key_Down: -1}
_ATTENTION = (QEvent.Type.Enter, QEvent.Type.Leave, QEvent.Type.FocusIn, QEvent.Type.FocusOut)


class SmallIconButton(Button):
    """No taller than a line of text."""

    def __init__(self, icon: str, name: str, on_click: Action) -> None:
        super().__init__("", "quiet", icon)
        self.setAccessibleName(name)
        set_tooltip(self, name)
        self.on_click(on_click)

    def sizeHint(self) -> QSize:
        return QSize(px(26), px(24))

    def paint(self, painter: QPainter) -> None:
        fill, edge, ink = self._colours()
        self.draw_face(painter, px(6), fill, edge)
        paint_icon(painter, inset(self.rect(), px(4)), self._icon, ink, 2)


class NumberTile(Pressable):
    """A large number. With `step`, plus and minus appear under the pointer or the focus, and their keys work."""

    def __init__(self, caption: str, name: str, on_click: Action, step: Callable[[int], None] | None) -> None:
        super().__init__()
        self._name, self._label, self._step = name, TextBlock(caption, "small"), step
        self._number, self._limit = "", ""
        self._tone: Tone = "neutral"
        self._steppers = []
        if step:
            self._steppers = [
                SmallIconButton("plus", tr("Increase {name}").format(name=name), partial(step, 1)),
                SmallIconButton("minus", tr("Decrease {name}").format(name=name), partial(step, -1)),
            ]
        for stepper in self._steppers:
            stepper.setParent(self)
            stepper.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            stepper.hide()
        self.setObjectName(name)
        self.on_click(on_click)
        let_wrap(self)

    def set_number(self, number: object, limit: int | None, tone: Tone) -> None:
        self._number, self._tone = numeral(number), tone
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
        if self._step and event.key() in _STEPS:
            self._step(_STEPS[event.key()])
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for place, stepper in enumerate(self._steppers):
            stepper.setGeometry(self.width() - px(25), px(2) + place * px(23), px(23), px(23))

    def heightForWidth(self, width: int) -> int:
        return px(27) + self._label.size(width - px(12)).height()

    def sizeHint(self) -> QSize:
        return QSize(px(110), self.heightForWidth(px(110)))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(64), px(49))

    def paint(self, painter: QPainter) -> None:
        c, plain = colours(), self._tone == "neutral"
        self.draw_face(painter, px(7), c.raised if plain else c.tint(self._tone), c.outline if self.lit else None)
        line = QRectF(px(8), px(1), self.width() - px(12), px(27))
        ink = c.text if plain else c.tone(self._tone)
        draw_line_of_text(painter, line, self._number, font("heading"), ink, LEFT)
        line.adjust(text_width(self._number, font("heading")) + px(4), px(4), 0, 0)
        draw_line_of_text(painter, line, self._limit, font("small"), c.muted, LEFT)
        self._label.draw(painter, px(8), px(25), self.width() - px(12), c.muted)


class EntryButton(Pressable):
    """A written line of the log. A `detail` goes at its end if there is room, and otherwise under it."""

    def __init__(
        self,
        text: str,
        on_click: Action,
        detail: str = "",
        *,
        crossed: bool = False,
        detail_tone: Tone = "neutral",
        role: str = "body",
    ) -> None:
        super().__init__(tr("{entry}, crossed out").format(entry=text) if crossed else text)
        self._crossed, self._detail_tone = crossed, detail_tone
        self._text = TextBlock(text, role, struck=crossed)
        self._detail = TextBlock(detail, "small") if detail else None
        self.setObjectName(text)
        self.setAccessibleDescription(detail)
        self.on_click(on_click)
        let_wrap(self)

    def _under(self, width: int) -> TextBlock | None:
        fits = self._detail and self._text.size().width() + self._detail.size().width() + px(28) <= width
        return None if fits else self._detail

    def heightForWidth(self, width: int) -> int:
        return sum(block.size(width - px(18)).height() for block in (self._text, self._under(width)) if block) + px(3)

    def sizeHint(self) -> QSize:
        width = min(self._text.size().width() + px(22), px(480))
        return QSize(width, self._text.size().height() + px(3))

    def paint(self, painter: QPainter) -> None:
        c, width, reach = colours(), self.width() - px(18), px(2.4)
        self.draw_face(painter, px(5), c.raised if self.lit else None)
        self._text.draw(painter, px(16), px(1), width, c.muted if self._crossed else c.text)
        if self._under(self.width()) and self._detail:
            self._detail.draw(painter, px(16), self._text.size(width).height(), width, c.tone(self._detail_tone))
        elif self._detail:
            room = self._detail.size().width()
            self._detail.draw(painter, self.width() - room - px(3), px(3), room, c.tone(self._detail_tone))
        painter.translate(px(6), px(1) + self._text.size().height() / 2)
        painter.rotate(45)
        painter.fillRect(QRectF(-reach, -reach, 2 * reach, 2 * reach), c.disabled if self._crossed else c.accent)


class LineButton(Pressable):
    """One line that opens something: muted words on the left, and what stands there on the right."""

    def __init__(
        self, lead: str, on_click: Action, value: str = "", *, role: str = "small", link: bool = False
    ) -> None:
        super().__init__(f"{lead}: {value}" if lead and value else lead or value)
        self._lead, self._value, self._role, self._link = lead, value, role, link
        self.on_click(on_click)
        self.setSizePolicy(QSizePolicy.Policy.Fixed if link else QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        set_tooltip(self, self.caption)
        self._block = TextBlock(lead or value, "small") if value else None
        if self._block:
            let_wrap(self)

    def _room(self, width: int) -> int:
        """For the words on the left."""
        beside = text_width(self._value, font("small")) + px(6) if self._lead else 0
        return width - px(6) - beside

    def _wrapped(self, width: int) -> TextBlock | None:
        """The words on the left wrap where even small type is too wide, unless a long value leaves them no room."""
        room = self._room(width)
        if not self._block or room < width // 3 or fits_on_a_line(self._lead or self._value, font("small"), room):
            return None
        return self._block

    def heightForWidth(self, width: int) -> int:
        wrapped = self._wrapped(width)
        return max(self.sizeHint().height(), wrapped.size(self._room(width)).height() if wrapped else 0)

    def shrink_to(self, words: str) -> None:
        self._lead, self._role, self.caption = words, "small", words
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(text_width(self.caption, font(self._role)) + px(8), px(18 if self._role == "small" else 24))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint() if self._link else self.sizeHint().boundedTo(QSize(px(40), px(24)))

    def paint(self, painter: QPainter) -> None:
        c, area, face = colours(), self.rect().adjusted(px(3), 0, -px(3), 0), font(self._role)
        if text_width(self._lead + self._value, face) > area.width() and not self._link:
            face = font("small")
        self.draw_face(painter, px(5), c.raised if self.lit else None)
        if wrapped := self._wrapped(self.width()):
            room = self._room(self.width())
            top = (self.height() - wrapped.size(room).height()) // 2
            wrapped.draw(painter, area.x(), top, room, c.muted if self._lead else c.text)
            if self._lead:
                draw_line_of_text(painter, area, self._value, face, c.text, RIGHT)
            return
        draw_line_of_text(painter, area, self._value, face, c.text, RIGHT if self._lead else LEFT)
        area.setRight(area.right() - (text_width(self._value, face) + px(6) if self._value else 0))
        draw_line_of_text(painter, area, self._lead, face, c.accent if self._link else c.muted, LEFT)
