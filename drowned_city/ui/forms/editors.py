"""A control for each kind of answer. Each puts up with an initial value that no longer fits."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QLineEdit, QWidget

from drowned_city.engine.fields import MAX_TEXT
from drowned_city.engine.questions import Choice, Question
from drowned_city.ui.forms.combo import choice_combo, fill_combo
from drowned_city.ui.kit.buttons import Pressable, Segmented
from drowned_city.ui.kit.choices import CheckRow, ChoiceCard
from drowned_city.ui.kit.counters import Stepper
from drowned_city.ui.kit.layouts import STRETCH, CardGrid, column, row

_SEGMENTS = 4
_SEGMENT_LETTERS = 62


class Editor(QWidget):
    """`value` is None while nothing has been picked."""

    changed = Signal()

    def value(self) -> Any:
        raise NotImplementedError

    def _changed(self, *_: object) -> None:
        self.changed.emit()


class NumberEditor(Editor):
    def __init__(self, question: Question, initial: Any, name: str) -> None:
        super().__init__()
        start = initial if isinstance(initial, int) else 0
        self._stepper = Stepper(start, question.min, question.max, name)
        self._stepper.changed.connect(self._changed)
        self.setLayout(row(self._stepper, STRETCH))
        self.setFocusProxy(self._stepper.field)

    def value(self) -> int:
        return self._stepper.value()


class FlagEditor(Editor):
    def __init__(self, text: str, initial: Any) -> None:
        super().__init__()
        self._box = CheckRow(text, initial is True)
        self._box.toggled.connect(self._changed)
        self.setLayout(column(self._box))

    def value(self) -> bool:
        return self._box.isChecked()


class TextEditor(Editor):
    def __init__(self, initial: Any, name: str) -> None:
        super().__init__()
        self._field = QLineEdit(initial if isinstance(initial, str) else "")
        self._field.setMaxLength(MAX_TEXT)
        self._field.setAccessibleName(name)
        self._field.textChanged.connect(self._changed)
        self.setLayout(column(self._field))

    def value(self) -> str:
        return self._field.text().strip()


class CompactChoiceEditor(Editor):
    """One of a few, on one line: side by side where they fit, otherwise in a list that drops down."""

    def __init__(self, choices: Sequence[Choice], initial: Any, name: str, blank: str = "") -> None:
        super().__init__()
        self._open = [choice for choice in choices if not choice.locked]
        pairs: list[tuple[object, str]] = [("", blank)] if blank else []
        pairs += [(choice.id, choice.label) for choice in self._open]
        start = initial if any(choice.id == initial for choice in self._open) else ""
        self._segments = None
        if len(pairs) <= _SEGMENTS and sum(len(text) for _, text in pairs) <= _SEGMENT_LETTERS:
            self._segments = Segmented(pairs, start, name)
            self._segments.changed.connect(self._changed)
            self.setLayout(row(self._segments, STRETCH))
        else:
            self._combo = choice_combo(name)
            fill_combo(self._combo, self._open, start, blank)
            self._combo.currentIndexChanged.connect(self._changed)
            self.setLayout(row(self._combo))

    def value(self) -> Any:
        return (self._segments.value() if self._segments else self._combo.currentData()) or None


class CardChoiceEditor(Editor):
    """One of several, as large cards."""

    def __init__(self, choices: Sequence[Choice], initial: Any) -> None:
        super().__init__()
        self._cards = {one.id: ChoiceCard(one.label, one.detail, checkable=True, locked=one.locked) for one in choices}
        group = QButtonGroup(self)
        for choice_id, card in self._cards.items():
            group.addButton(card)
            card.setChecked(choice_id == initial and card.isEnabled())
        group.buttonToggled.connect(self._toggled)
        self.setLayout(CardGrid(*self._cards.values(), min_width=240, max_columns=2, spacing=10))

    def _toggled(self, _card: Pressable, checked: bool) -> None:
        if checked:
            self.changed.emit()

    def value(self) -> str | None:
        return next((choice_id for choice_id, card in self._cards.items() if card.isChecked()), None)


class SeveralEditor(Editor):
    """Any number of the choices."""

    def __init__(self, question: Question, initial: Any) -> None:
        super().__init__()
        picked = initial if isinstance(initial, list) else []
        shown = [choice for choice in question.choices if choice.offered or choice.id in picked]
        self._boxes = {choice.id: CheckRow(_with_detail(choice), choice.id in picked) for choice in shown}
        for choice, box in zip(shown, self._boxes.values(), strict=True):
            box.setEnabled(not choice.locked)
            box.toggled.connect(self._changed)
        longest = max((len(box.caption) for box in self._boxes.values()), default=0)
        self.setLayout(CardGrid(*self._boxes.values(), min_width=200 if longest < 25 else 300, spacing=2))

    def value(self) -> list[str]:
        return [choice_id for choice_id, box in self._boxes.items() if box.isChecked() and box.isEnabled()]


def _with_detail(choice: Choice) -> str:
    note = choice.locked or choice.detail
    return f"{choice.label} · {note}" if note else choice.label
