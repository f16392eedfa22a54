"""The controls that questions and the log's fields share. Each holds a value, and saves nothing itself."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from PySide6.QtCore import QSignalBlocker, Signal, SignalInstance
from PySide6.QtWidgets import QLayout, QLineEdit, QWidget

from drowned_city.engine.questions import Choice, Question
from drowned_city.text import tr
from drowned_city.ui.kit.buttons import Pressable, Segmented
from drowned_city.ui.kit.choices import CheckRow
from drowned_city.ui.kit.counters import Stepper
from drowned_city.ui.kit.fields import DropDown, line_edit
from drowned_city.ui.kit.layouts import STRETCH, Grow, column, row
from drowned_city.ui.kit.text import label
from drowned_city.ui.kit.theme import px
from drowned_city.ui.kit.widgets import named

_SEGMENTS = 4
_SEGMENT_LETTERS = 62


def reason_field() -> QLineEdit:
    return line_edit(tr("Reason"), tr("Reason (optional)"))


class Editor(QWidget):
    """`value` is None while nothing has been picked. `name` is for a screen reader, and a `caption` is shown."""

    changed = Signal()

    def value(self) -> Any:
        raise NotImplementedError

    def succeed(self, old: "Editor") -> None:
        """It takes the place of that one, since a phone has changed the value."""


class PlainEditor(Editor):
    """Controls that hold the value themselves. `read` gives it, and each of `changes` says that it has changed."""

    def __init__(
        self, layout: QLayout, read: Callable[[], Any], *changes: SignalInstance, focus: QWidget | None = None
    ) -> None:
        super().__init__()
        self._read = read
        self.setLayout(layout)
        if focus:
            self.setFocusProxy(focus)
        for change in changes:
            change.connect(self.changed)

    def value(self) -> Any:
        return self._read()


class NumberEditor(PlainEditor):
    def __init__(self, caption: str, name: str, value: int, minimum: int, maximum: int) -> None:
        stepper = Stepper(value, minimum, maximum, name)
        if caption:
            stepper.field.setMinimumWidth(px(66))  # so that a column of them lines up, whatever their limits
        layout = row(Grow(label(caption)), stepper) if caption else row(stepper, STRETCH)
        super().__init__(layout, stepper.value, stepper.changed, focus=stepper)
        self.set_value = stepper.set_value


def flag_editor(caption: str, name: str, value: bool) -> Editor:
    tick = named(CheckRow(caption, value), name)
    return PlainEditor(column(tick), tick.isChecked, tick.toggled, focus=tick)


def text_editor(caption: str, name: str, value: str) -> Editor:
    """Text that is left alone keeps its spaces, and so is no change."""
    field = line_edit(name, text=value)
    layout = column(label(caption) if caption else None, field, spacing=4)
    return PlainEditor(
        layout, lambda: value if field.text() == value else field.text().strip(), field.textChanged, focus=field
    )


class ChoiceList(DropDown):
    """Its first line stands for no choice, and holds an empty string."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.narrow_to(14)

    def offer(self, choices: Iterable[Choice], current: object, blank: str = "") -> None:
        """Emits nothing."""
        with QSignalBlocker(self):
            self.clear()
            self.addItem(blank or tr("Choose…"), "")
            for choice in choices:
                self.addItem(f"{choice.label}  ({choice.detail})" if choice.detail else choice.label, choice.id)
            self.setCurrentIndex(max(0, self.findData(current)))


def choice_editor(caption: str, name: str, value: Any, choices: Sequence[Choice], blank: str = "") -> Editor:
    """One of a few, on one line: side by side where they fit and have no caption, otherwise in a list."""
    choices = [choice for choice in choices if not choice.locked]
    words = ({"": blank} if blank else {}) | {choice.id: choice.label for choice in choices}
    start = value if any(choice.id == value for choice in choices) else ""
    if not caption and len(words) <= _SEGMENTS and sum(map(len, words.values())) <= _SEGMENT_LETTERS:
        segments = Segmented(words, start, name)
        return PlainEditor(row(segments, STRETCH), lambda: segments.value() or None, segments.changed)
    combo = ChoiceList(name)
    combo.offer(choices, start, blank)
    layout = row(label(caption) if caption else None, combo)
    return PlainEditor(layout, lambda: combo.currentData() or None, combo.currentIndexChanged, focus=combo)


def simple_editor(question: Question, value: Any, name: str) -> Editor:
    """For a number, a flag or some text. It puts up with a value that no longer fits."""
    if question.kind == "number":
        return NumberEditor("", name, value if isinstance(value, int) else 0, question.min, question.max)
    if question.kind == "flag":
        return flag_editor(name, name, value is True)
    return text_editor("", name, value if isinstance(value, str) else "")


def ticked(boxes: Mapping[str, Pressable]) -> list[str]:
    return [key for key, box in boxes.items() if box.isChecked()]
