"""The tokens drawn for the test in view, and those of the tests before it."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QGraphicsOpacityEffect, QSizePolicy, QWidget

from drowned_city.text import tr
from drowned_city.ui.art.tokens import TokenView, paint_token
from drowned_city.ui.kit.buttons import Pressable
from drowned_city.ui.kit.fonts import sans
from drowned_city.ui.kit.icons import paint_icon
from drowned_city.ui.kit.painting import draw_line_of_text, painting
from drowned_city.ui.kit.text import set_tooltip
from drowned_city.ui.kit.theme import colours, px
from drowned_city.views.table.tests import DrawnView, TakenView

_HEIGHT, _COMPACT, _CAPTION, _EDGE = 138, 116, 22, 3


class _Slot(Pressable):
    def __init__(self, parent: QWidget) -> None:
        super().__init__()
        self.setParent(parent)
        self.face = TokenView()
        self.face.setParent(self)
        self.face.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._fade = QGraphicsOpacityEffect(self.face)
        self._fade.setOpacity(0.35)
        self.face.setGraphicsEffect(self._fade)
        self._note, self._faded = "", False

    def show_token(self, drawn: DrawnView, *, new: bool) -> None:
        note = drawn.note
        self._note, self._faded = note, drawn.role in ("ignored", "cancelled")
        self._fade.setEnabled(self._faded)
        self.setText(", ".join(filter(None, (tr("Drawn: {token}").format(token=drawn.name), note))))
        (self.face.reveal if new else self.face.set_token)(drawn.token)
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        side = self.width() - 2 * px(_EDGE)
        self.face.setGeometry(px(_EDGE), px(_EDGE), side, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        c, small = colours(), self._faded or self.width() < px(80)
        with painting(self) as painter:
            self.draw_face(painter, px(10), c.selected if self.lit else None)
            area = QRect(0, self.width() - px(2), self.width(), px(_CAPTION))
            face = sans(px(12 if small else 16), bold=not self._faded)
            draw_line_of_text(painter, area, self._note, face, c.muted if self._faded else c.text)


class HandView(QWidget):
    """The tokens are as large as their number allows. `picked` carries a token's place; Tab reaches them `after`."""

    picked = Signal(int)

    def __init__(self, after: QWidget) -> None:
        super().__init__()
        self._after = after
        self.slots: list[_Slot] = []
        self._count, self._height = 0, _HEIGHT
        self._empty = TokenView()
        self._empty.setParent(self)
        self.setAccessibleName(tr("Tokens drawn"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(_HEIGHT), px(self._height))

    def set_compact(self, compact: bool) -> None:
        if (height := _COMPACT if compact else _HEIGHT) != self._height:
            self._height = height
            self.updateGeometry()

    def show_hand(self, hand: Sequence[DrawnView], *, new_test: bool) -> None:
        while len(self.slots) < len(hand):
            slot = _Slot(self)
            slot.clicked.connect(self._clicked)
            QWidget.setTabOrder(self.slots[-1] if self.slots else self._after, slot)
            self.slots.append(slot)
        known, self._count = 0 if new_test else self._count, len(hand)
        self._arrange()
        for place, slot in enumerate(self.slots):
            if place < len(hand):
                slot.show_token(hand[place], new=place >= known)
            elif slot.hasFocus():
                (self.slots[0] if hand else self._after).setFocus()
            slot.setVisible(place < len(hand))
        self._empty.setVisible(not hand)

    def _clicked(self) -> None:
        self.picked.emit(next(place for place, slot in enumerate(self.slots) if slot is self.sender()))

    def _arrange(self) -> None:
        count, height, caption = max(self._count, 1), px(self._height), px(_CAPTION)
        side, rows = max((min(self.width() // ceil(count / n), height // n - caption), n) for n in range(1, 5))
        columns, top = ceil(count / rows), (height - rows * (side + caption)) // 2
        for place, slot in enumerate(self.slots[: self._count]):
            slot.setGeometry(place % columns * side, top + place // columns * (side + caption), side, side + caption)
        self._empty.setGeometry(px(_EDGE), top + px(_EDGE), side - 2 * px(_EDGE), side - 2 * px(_EDGE))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()


class Trail(QWidget):
    """It moves along with each test, so the same token twice still shows as a new draw."""

    LENGTH, _STEP = 5, 30

    def __init__(self) -> None:
        super().__init__()
        self._tests: Sequence[TakenView] = ()
        self.setAccessibleName(tr("Earlier tests"))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(self.LENGTH * self._STEP), px(40))

    def show_tests(self, tests: Sequence[TakenView]) -> None:
        self._tests = tests[: self.LENGTH]
        lines = "\n".join(test.line for test in self._tests)
        self.setAccessibleDescription(lines)
        set_tooltip(self, lines)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        c, step = colours(), px(self._STEP)
        marks = {"passed": ("tick", c.good), "failed": ("close", c.danger)}
        with painting(self) as painter:
            for age, test in enumerate(self._tests):
                left = self.width() - (len(self._tests) - age) * step + px(4)
                kept = [one for one in test.tokens if one.role == "counts"] or test.tokens
                painter.setOpacity(0.9 - 0.1 * age)
                if kept:
                    paint_token(painter, QRectF(left, 0, px(26), px(26)), kept[-1].token)
                if test.outcome in marks:
                    paint_icon(painter, QRectF(left + px(6), px(26), px(14), px(14)), *marks[test.outcome], 3)
