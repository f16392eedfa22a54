"""Several questions, answered together."""

from collections.abc import Mapping, Sequence
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLayout, QWidget

from drowned_city.engine.fields import Misfit
from drowned_city.engine.questions import Question
from drowned_city.text import tr
from drowned_city.ui.forms.draw import DrawEditor
from drowned_city.ui.forms.editors import (
    CardChoiceEditor,
    CompactChoiceEditor,
    Editor,
    FlagEditor,
    NumberEditor,
    SeveralEditor,
    TextEditor,
)
from drowned_city.ui.forms.turns import TurnsEditor
from drowned_city.ui.kit.layouts import CardGrid, column, holder, row
from drowned_city.ui.kit.panels import Divider
from drowned_city.ui.kit.text import label


def _editor(question: Question, initial: Any, name: str, who: str | None = None) -> Editor:
    match question.kind:
        case "number":
            return NumberEditor(question, initial, name)
        case "flag":
            return FlagEditor(name, initial)
        case "text":
            return TextEditor(initial, name)
        case "draw":
            return DrawEditor(question, who, initial, name)
        case "choices" | "characters":
            return SeveralEditor(question, initial)
    if who:
        return CompactChoiceEditor(question.offered, initial, name, question.blank)
    return CardChoiceEditor(question.offered, initial)


class _EachEditor(Editor):
    """A line for each character."""

    def __init__(self, question: Question, initial: Any) -> None:
        super().__init__()
        self._blank = bool(question.blank)
        given = initial if isinstance(initial, dict) else {}
        self._editors: dict[str, Editor] = {}
        lines: list[QLayout] = []
        for subject in question.subjects:
            name = subject.label if question.kind == "flag" else f"{subject.label}: {question.name}"
            editor = self._editors[subject.id] = _editor(question, given.get(subject.id), name, subject.id)
            editor.changed.connect(self.changed)
            if question.kind == "flag":
                lines.append(row(editor))
            elif question.kind == "number":
                lines.append(row(editor).add(label(subject.label), stretch=1))
            else:
                lines.append(row().add(label(subject.label), stretch=2).add(editor, stretch=7))
        if question.kind in ("flag", "number"):
            self.setLayout(CardGrid(*map(holder, lines), max_columns=2, spacing=6))
            return
        # An answer with several controls may wrap, and must not be taken for the next character's.
        ruled = question.kind in ("choices", "characters") or question.count > 1
        layout = column(lines[0], spacing=6)
        for line in lines[1:]:
            layout.add(Divider() if ruled else None, line)
        self.setLayout(layout)

    def value(self) -> dict[str, Any]:
        values = {who: editor.value() for who, editor in self._editors.items()}
        return {who: value for who, value in values.items() if value is not None and not (self._blank and value == [])}


def editor_for(question: Question, initial: Any) -> Editor:
    if not question.subjects:
        return _editor(question, initial, question.prompt)
    if question.unique and question.kind == "choice" and not question.blank:
        return TurnsEditor(question, initial)
    return _EachEditor(question, initial)


class QuestionForm(QWidget):
    """`initial` gives values to start from, by key, in place of the defaults."""

    changed = Signal()

    def __init__(self, questions: Sequence[Question], initial: Mapping[str, Any] | None = None) -> None:
        super().__init__()
        self._editors: list[tuple[Question, Editor]] = []
        layout = column(spacing=20)
        for question in questions:
            editor = editor_for(question, (initial or {}).get(question.key, question.default))
            editor.changed.connect(self.changed)
            self._editors.append((question, editor))
            detail = label(question.detail, "small") if question.detail else None
            if question.kind == "flag" and not question.subjects:
                layout.add(column(editor, detail, spacing=2))
            else:
                layout.add(column(column(label(question.prompt, "subheading"), detail, spacing=2), editor, spacing=8))
        self.setLayout(layout)

    def first_control(self) -> QWidget | None:
        tab = Qt.FocusPolicy.TabFocus
        return next((one for one in self.findChildren(QWidget) if one.focusPolicy() & tab and one.isEnabled()), None)

    def answers(self) -> dict[str, Any] | None:
        """None while something is missing."""
        return None if self.complaint() else {question.key: editor.value() for question, editor in self._editors}

    def complaint(self) -> str:
        """What stands in the way of confirming, if anything."""
        for question, editor in self._editors:
            value = editor.value()
            try:
                question.accept(value)
            except Misfit:
                taken = list(value.values()) if question.unique and isinstance(value, dict) else []
                if any(taken.count(one) > 1 for one in taken):
                    return tr("No two may be alike: {name}.").format(name=question.name)
                if question.kind in ("choices", "characters") and not question.subjects:
                    most = min(question.max, len(question.choices))
                    return tr("Pick {min} to {max}: {name}.").format(min=question.min, max=most, name=question.name)
                if question.kind == "flag" and question.subjects:
                    return tr("Pick at least {min}: {name}.").format(min=question.min, name=question.name)
                return tr("Still to answer: {name}.").format(name=question.name)
        return ""
