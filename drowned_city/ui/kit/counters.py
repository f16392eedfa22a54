"""Small numbers that the player changes."""

from functools import partial

from PySide6.QtCore import QRectF, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QWheelEvent
from PySide6.QtWidgets import QSizePolicy, QSpinBox, QWidget

from drowned_city.text import towards_goal, tr
from drowned_city.ui.kit.buttons import Kind, icon_button
from drowned_city.ui.kit.layouts import row
from drowned_city.ui.kit.painting import LEFT, Painted, draw_box, draw_focus, draw_line_of_text, inset, text_width
from drowned_city.ui.kit.theme import colours, font, px
from drowned_city.ui.kit.widgets import named


class _NumberField(QSpinBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling a page must not change the numbers that pass under the pointer

    def sizeHint(self) -> QSize:
        if self.property("quiet"):
            return QSize(text_width("00" + self.suffix(), font("strong")) + px(14), px(30))
        digits = max(2, len(str(self.minimum())), len(str(self.maximum())))
        return QSize(text_width("0" * digits, font("body")) + px(30), px(34))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


class Stepper(Painted, QWidget):
    """Minus, a number and plus. `changed` comes at every click or keystroke, so nothing typed waits to be saved.

    A `quiet` one is small and has no frames, for where many stand together.
    """

    changed = Signal(int)

    def __init__(
        self, value: int = 0, minimum: int = 0, maximum: int = 99, name: str = "", *, quiet: bool = False
    ) -> None:
        super().__init__()
        self.field, self._quiet = named(_NumberField(), name), quiet
        self.field.setProperty("quiet", quiet)
        self.field.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.field.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        kind: Kind = "small" if quiet else "normal"
        self.minus = icon_button("minus", tr("Decrease {name}").format(name=name), partial(self._step, -1), kind)
        self.plus = icon_button("plus", tr("Increase {name}").format(name=name), partial(self._step, 1), kind)
        for side in (self.minus, self.plus):
            side.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the arrow keys step, so one tab stop is enough
        self.setLayout(row(self.minus, self.field, self.plus, spacing=0 if quiet else 4))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setFocusProxy(self.field)
        self.setAccessibleName(name)
        self.field.setRange(minimum, maximum)
        self.set_value(value)
        self.field.valueChanged.connect(self._edited)

    def value(self) -> int:
        return self.field.value()

    def set_value(self, value: int) -> None:
        """Show a value without emitting `changed`."""
        if value != self.value():
            with QSignalBlocker(self.field):
                self.field.setValue(value)
        self._show_limits()

    def set_maximum(self, maximum: int) -> None:
        self.field.setMaximum(maximum)
        self._show_limits()

    def paint(self, painter: QPainter) -> None:
        if self._quiet:
            draw_box(painter, self.rect(), px(7), colours().field, colours().border)

    def _step(self, by: int) -> None:
        self.field.setValue(self.value() + by)

    def _edited(self, value: int) -> None:
        self._show_limits()
        self.changed.emit(value)

    def _show_limits(self) -> None:
        self.minus.setEnabled(self.value() > self.field.minimum())
        self.plus.setEnabled(self.value() < self.field.maximum())


class Pips(Painted, QWidget):
    """Progress against a goal. A click fills up to that pip, or empties the last full one; arrow keys step."""

    changed = Signal(int)

    def __init__(
        self,
        value: int,
        goal: int,
        name: str = "",
        *,
        editable: bool = False,
        compact: bool = False,
        counted: bool = True,
    ) -> None:
        super().__init__()
        self._goal, self._editable, self._counted = goal, editable, counted and not compact
        self._pitch = 14 if compact else 22
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        if editable:
            self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.set_value(value)

    def value(self) -> int:
        return self._value

    def set_value(self, value: int) -> None:
        """Show a value, which may be past the goal, without emitting `changed`."""
        self._value = value
        self._caption = towards_goal(value, self._goal)
        self.setAccessibleDescription(self._caption)
        self.updateGeometry()
        self.update()

    def pip_rect(self, index: int) -> QRectF:
        return QRectF(
            px(2) + index * px(self._pitch), (self.height() - px(self._pitch)) / 2, px(self._pitch), px(self._pitch)
        )

    def sizeHint(self) -> QSize:
        if not self._counted:
            return QSize(self._goal * px(self._pitch) + px(4), px(24))
        return QSize(self._goal * px(self._pitch) + text_width(self._caption, font("small")) + px(14), px(28))

    def _choose(self, value: int) -> None:
        if value >= 0 and value != self._value:
            self.set_value(value)
            self.changed.emit(value)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = int((event.position().x() - px(2)) // px(self._pitch))
        if self._editable and event.button() == Qt.MouseButton.LeftButton and 0 <= index < self._goal:
            self._choose(index if self._value == index + 1 else index + 1)
        else:
            event.ignore()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._editable and event.key() in (Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Plus):
            self._choose(self._value + 1)
        elif self._editable and event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Down, Qt.Key.Key_Minus):
            self._choose(self._value - 1)
        else:
            super().keyPressEvent(event)

    def paint(self, painter: QPainter) -> None:
        c = colours()
        full = c.good if self._value >= self._goal else c.accent
        for index in range(self._goal):
            fill, edge = (full, None) if index < self._value else (c.field, c.outline)
            draw_box(painter, inset(self.pip_rect(index), px(self._pitch / 7.3)), px(11), fill, edge, px(1.4))
        caption = self.rect().adjusted(self._goal * px(self._pitch) + px(8), 0, 0, 0)
        draw_line_of_text(painter, caption, self._caption * self._counted, font("small"), c.muted, LEFT)
        if self.hasFocus():
            draw_focus(painter, self.rect(), px(8))
