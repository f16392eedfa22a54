"""Buttons, chips and one-of-few switches."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Literal

from PySide6.QtCore import QPoint, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QAbstractButton, QButtonGroup, QGroupBox, QPushButton, QSizePolicy
from shiboken6 import isValid

from drowned_city.look.palette import mix
from drowned_city.ui.kit.icons import paint_icon
from drowned_city.ui.kit.layouts import row
from drowned_city.ui.kit.painting import (
    CENTRE,
    LEFT,
    Painted,
    draw_box,
    draw_focus,
    draw_line_of_text,
    inset,
    text_width,
)
from drowned_city.ui.kit.text import no_mnemonic, set_tooltip
from drowned_city.ui.kit.theme import colours, font, px

Kind = Literal["primary", "normal", "quiet", "danger", "link", "small"]
ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class Pressable(Painted, QPushButton):
    """A painted button: its caption is plain text, and Enter presses it as Space does."""

    _last_pressed = 0

    def __init__(self, text: str = "") -> None:
        super().__init__()
        self._focused_by_mouse = self._taken = False
        self.setText(text)
        self.setAutoDefault(False)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)

    def setText(self, text: str) -> None:
        self.caption = text
        super().setText(no_mnemonic(text))
        self.setAccessibleName(text)

    def on_click(self, action: Callable[[], object] | None) -> None:
        """Call the action with no arguments; `clicked` itself would overwrite a lambda's default."""
        if action is not None:
            self.clicked.connect(lambda: action())

    @contextmanager
    def taken(self) -> Iterator[None]:
        """Shows at once that it was pressed, while the work that follows is done."""
        self._taken = True
        self.repaint()
        try:
            yield
        finally:
            if isValid(self):
                self._taken = False
                self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        Pressable._last_pressed = id(self)
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second click was not meant for whatever the first has brought under the pointer."""
        if Pressable._last_pressed == id(self):
            super().mouseDoubleClickEvent(event)

    def hitButton(self, position: QPoint) -> bool:
        return self.rect().contains(position)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() not in (Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason):
            self._focused_by_mouse = event.reason() == Qt.FocusReason.MouseFocusReason
        super().focusInEvent(event)

    def minimumSizeHint(self) -> QSize:
        hint = self.sizeHint()
        return QSize(min(hint.width(), px(150)), hint.height())

    @property
    def lit(self) -> bool:
        return self.isEnabled() and (self.underMouse() or self.isDown())

    @property
    def shows_focus(self) -> bool:
        return self.hasFocus() and not self._focused_by_mouse

    def draw_face(self, painter: QPainter, radius: float, fill: str | None, edge: str | None = None) -> None:
        """The button's body, drawn back from the focus ring when there is one."""
        if self.shows_focus:
            draw_box(painter, inset(self.rect(), px(3)), radius - px(2), fill)
            draw_focus(painter, self.rect(), radius)
        else:
            draw_box(painter, self.rect(), radius, fill, edge)


class Button(Pressable):
    _cut = Qt.TextElideMode.ElideRight

    def __init__(self, text: str, kind: Kind = "normal", icon: str = "") -> None:
        super().__init__(text)
        self._kind, self._icon = kind, icon

    def set_kind(self, kind: Kind) -> None:
        if kind != self._kind:
            self._kind = kind
            self.updateGeometry()
            self.update()

    def _role(self) -> str:
        return "strong" if self._kind == "primary" else "body"

    def _content_width(self) -> int:
        return text_width(self.caption, font(self._role())) + (px(25) if self._icon else 0)

    def _padding(self) -> int:
        return px({"primary": 22, "quiet": 10, "link": 4}.get(self._kind, 16))

    def sizeHint(self) -> QSize:
        if not self.caption:
            return QSize(px(26), px(30)) if self._kind == "small" else QSize(px(34), px(34))
        return QSize(self._content_width() + 2 * self._padding(), px(26 if self._kind == "link" else 36))

    def _colours(self) -> tuple[str | None, str | None, str]:
        """Fill, edge and ink."""
        c, lit = colours(), self.lit or self.isChecked()
        if not self.isEnabled() or self._taken:
            bare = self._kind in ("quiet", "link", "small")
            return (None, None, c.disabled) if bare else (c.surface, c.border, c.disabled)
        looks: dict[Kind, tuple[str | None, str | None, str]] = {
            "primary": (mix(c.accent, c.text, 0.25) if lit else c.accent, None, c.on_accent),
            "normal": (c.selected if lit else c.raised, c.outline, c.text),
            "quiet": (c.selected if lit else None, None, c.text if lit else c.muted),
            "small": (c.selected if lit else None, None, c.text),
            "danger": (c.tint("danger") if lit else None, c.danger, c.danger),
            "link": (None, None, c.text if lit else c.accent),
        }
        return looks[self._kind]

    def paint(self, painter: QPainter) -> None:
        fill, edge, ink = self._colours()
        width = min(self._content_width(), self.width() - 2 * self._padding())
        content = QRectF((self.width() - width) / 2, int(self.isDown()), width, self.height())
        self.draw_face(painter, px(7), fill, edge)
        if not self.caption and self._icon:
            paint_icon(painter, inset(self.rect(), px(5 if self._kind == "small" else 8)), self._icon, ink, 2)
            return
        if self._icon:
            paint_icon(painter, QRectF(content.x(), content.y(), px(18), self.height()), self._icon, ink, 1.9)
            content.setLeft(content.left() + px(25))
        draw_line_of_text(painter, content, self.caption, font(self._role()), ink, LEFT, cut=self._cut)
        if self._kind == "link":
            underline = QRectF(content.x(), self.height() // 2 + px(9), content.width() - 1, 1)
            draw_box(painter, underline, 0, mix(ink, colours().surface, 0.5))


def button(
    text: str, kind: Kind = "normal", on_click: Callable[[], object] | None = None, *, icon: str = "", name: str = ""
) -> Button:
    result = Button(text, kind, icon)
    result.on_click(on_click)
    result.setAccessibleName(name or text)
    return result


def icon_button(icon: str, name: str, on_click: Callable[[], object] | None = None, kind: Kind = "quiet") -> Button:
    """A square button with no caption; the name is its tooltip and what a screen reader says."""
    result = button("", kind, on_click, icon=icon, name=name)
    set_tooltip(result, name)
    return result


class _Toggle(Pressable):
    def __init__(self, text: str, checked: bool = False) -> None:
        super().__init__(text)
        self.setCheckable(True)
        self.setChecked(checked)

    def _fill_and_ink(self) -> tuple[str | None, str]:
        c = colours()
        if self.isChecked():
            return c.accent if self.isEnabled() else c.disabled, c.on_accent
        return c.selected if self.lit else None, c.text if self.isEnabled() else c.disabled


class Chip(_Toggle):
    """A pill that is on or off."""

    def sizeHint(self) -> QSize:
        return QSize(text_width(self.caption, font("body")) + px(44), px(32))

    def paint(self, painter: QPainter) -> None:
        c, on = colours(), self.isChecked()
        fill, ink = self._fill_and_ink()
        self.draw_face(painter, px(16), fill, None if on else c.outline if self.isEnabled() else c.border)
        if on:
            paint_icon(painter, QRectF(px(10), 0, px(17), self.height()), "tick", ink, 2.6)
        area = self.rect().adjusted(px(30 if on else 12), 0, -px(12), 0)
        draw_line_of_text(painter, area, self.caption, font("body"), ink)


class _Segment(_Toggle):
    def sizeHint(self) -> QSize:
        return QSize(text_width(self.caption, font("body")) + px(28), px(30))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(px(64), px(30)))

    def paint(self, painter: QPainter) -> None:
        fill, ink = self._fill_and_ink()
        self.draw_face(painter, px(6), fill)
        draw_line_of_text(painter, inset(self.rect(), px(5)), self.caption, font("body"), ink, CENTRE)


class Segmented(Painted, QGroupBox):
    """One of a few options, side by side. `changed` carries the value that the player picked.

    It is a group box so that a screen reader says its name.
    """

    changed = Signal(object)

    def __init__(
        self, options: Mapping[str, str] | Sequence[tuple[object, str]], value: object = None, name: str = ""
    ) -> None:
        super().__init__()
        self.buttons: dict[object, Pressable] = {key: _Segment(text) for key, text in dict(options).items()}
        self._group = QButtonGroup(self)
        for segment in self.buttons.values():
            self._group.addButton(segment)
        self._group.buttonToggled.connect(self._toggled)  # the arrow keys toggle without a click
        self.setLayout(row(*self.buttons.values(), spacing=2, margins=3))
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.setAccessibleName(name)
        self.set_value(value)

    def value(self) -> object:
        return self._value

    def set_value(self, value: object) -> None:
        """Show a value without emitting `changed`. One that is not an option selects nothing."""
        self._value = value if value in self.buttons else None
        self._group.setExclusive(False)
        for key, segment in self.buttons.items():
            segment.setChecked(key == value)
        self._group.setExclusive(True)

    def _toggled(self, picked: QAbstractButton, checked: bool) -> None:
        value = next(key for key, segment in self.buttons.items() if segment is picked)
        if checked and value != self._value:
            self._value = value
            self.changed.emit(value)

    def paint(self, painter: QPainter) -> None:
        draw_box(painter, self.rect(), px(8), colours().field, colours().outline)
