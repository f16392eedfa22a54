"""Large things to pick or tick, with text that wraps."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from drowned_city.ui.kit.buttons import Pressable
from drowned_city.ui.kit.icons import paint_icon
from drowned_city.ui.kit.painting import draw_box, draw_focus, draw_line_of_text, inset, text_width
from drowned_city.ui.kit.text import TextBlock
from drowned_city.ui.kit.theme import colours, font, px


def let_wrap(widget: QWidget, across: QSizePolicy.Policy = QSizePolicy.Policy.Preferred) -> None:
    """Tell layouts that the widget's height depends on its width."""
    policy = QSizePolicy(across, QSizePolicy.Policy.Preferred)
    policy.setHeightForWidth(True)
    widget.setSizePolicy(policy)


def _draw_tick_box(painter: QPainter, rect: QRectF, radius: float, owner: Pressable) -> None:
    c = colours()
    if owner.isChecked():
        draw_box(painter, rect, radius, c.accent if owner.isEnabled() else c.disabled)
        paint_icon(painter, inset(rect, 1), "tick", c.on_accent, 2.8)
    else:
        draw_box(painter, rect, radius, c.field, c.outline if owner.isEnabled() else c.border, px(1.4))


class ChoiceCard(Pressable):
    """A large choice. `locked` is the reason why it cannot be taken."""

    def __init__(
        self,
        title: str,
        detail: str = "",
        *,
        badge: str = "",
        checkable: bool = False,
        locked: str = "",
        on_click: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(title)
        self._badge, self._locked = badge, locked
        parts = ((title, "subheading"), (detail, "body"), (locked, "small"))
        self._blocks = {role: TextBlock(text, role) for text, role in parts if text}
        self.setCheckable(checkable)
        self.setEnabled(not locked)
        self.setAccessibleDescription("\n".join(filter(None, (detail, badge, locked))))
        self.on_click(on_click)
        let_wrap(self)

    def _text_width(self, width: int) -> int:
        return width - px(18) - px(50)

    def heightForWidth(self, width: int) -> int:
        text = sum(block.size(self._text_width(width)).height() + px(4) for block in self._blocks.values())
        return text + px(26) + (px(28) if self._badge else 0)

    def sizeHint(self) -> QSize:
        return QSize(px(320), self.heightForWidth(px(320)))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(160), px(50))

    def paint(self, painter: QPainter) -> None:
        c, enabled, on = colours(), self.isEnabled(), self.isChecked() or self._taken
        fill = c.selected if on else c.raised if self.lit else c.surface if enabled else None
        edge = c.accent if on or self.lit else c.outline if enabled else c.border
        inks = {"subheading": c.story_text if enabled else c.muted, "body": c.muted, "small": c.warning}
        width, top = self._text_width(self.width()), px(15)
        mark = QRectF(self.width() - px(38), px(16), px(21), px(21))
        self.draw_face(painter, px(10), fill, edge)
        for role, block in self._blocks.items():
            block.draw(painter, px(18), top, width, inks[role])
            top += block.size(width).height() + px(4)
        if self._badge:
            pill = QRectF(px(18), top + px(3), min(width, text_width(self._badge, font("small")) + px(20)), px(22))
            draw_box(painter, pill, px(11), c.tint("accent"), c.accent)
            draw_line_of_text(painter, pill.adjusted(px(9), 0, -px(9), 0), self._badge, font("small"), c.accent)
        if self._locked:
            paint_icon(painter, mark, "lock", c.muted)
        elif self.isCheckable():
            _draw_tick_box(painter, mark, px(11), self)
        else:
            paint_icon(painter, mark, "tick" if on else "next", c.accent if enabled else c.disabled, 2)


class CheckRow(Pressable):
    """A check box whose text wraps. With `dims`, a ticked line fades, as on a checklist."""

    def __init__(self, text: str, checked: bool = False, *, dims: bool = False, role: str = "body") -> None:
        self._role, self._dims = role, dims
        super().__init__(text)
        self.setCheckable(True)
        self.setChecked(checked)
        let_wrap(self)

    def setText(self, text: str) -> None:
        self._block = TextBlock(text, self._role)
        super().setText(text)

    def heightForWidth(self, width: int) -> int:
        return self._block.size(width - px(42)).height() + 2 * px(6)

    def sizeHint(self) -> QSize:
        width = min(self._block.size().width() + px(42), px(640))
        return QSize(width, self.heightForWidth(width))

    def minimumSizeHint(self) -> QSize:
        return QSize(min(self.sizeHint().width(), px(120)), px(30))

    def paint(self, painter: QPainter) -> None:
        c = colours()
        ink = c.disabled if not self.isEnabled() else c.muted if self._dims and self.isChecked() else c.text
        top = max(0, (self.height() - self.heightForWidth(self.width())) // 2) + px(6)
        if self.lit:
            draw_box(painter, self.rect(), px(7), c.raised)
        if self.shows_focus:
            draw_focus(painter, self.rect(), px(7))
        _draw_tick_box(painter, QRectF(px(6), top, px(20), px(20)), px(5), self)
        self._block.draw(painter, px(36), top, self.width() - px(42), ink)
