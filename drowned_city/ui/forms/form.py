"""Several questions, answered together."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from drowned_city.engine.fields import Misfit
from drowned_city.engine.questions import Question, shortfall
from drowned_city.text import tr
from drowned_city.ui.forms.editors import Editor
from drowned_city.ui.forms.extras import ExtrasTable, has_suggestions
from drowned_city.ui.forms.question_editors import editor_for
from drowned_city.ui.kit.buttons import button
from drowned_city.ui.kit.layouts import clear_layout, column, holder
from drowned_city.ui.kit.tab_order import set_tab_order, tab_stops
from drowned_city.ui.kit.text import label


class QuestionForm(QWidget):
    """`initial` gives values to start from, by key, in place of the defaults.

    What is tucked away appears when asked for, or at once if it has a value or is the only question.
    """

    changed = Signal()

    def __init__(self, questions: Sequence[Question], initial: Mapping[str, Any] | None = None) -> None:
        super().__init__()
        self._questions, self._initial = questions, initial or {}
        self._editors: dict[str, Editor] = {}
        self._extras: ExtrasTable | None = None
        self._body = column(spacing=20)
        self.setLayout(self._body)
        wanted = any(_uses_tucked(question, self._initial.get(question.key)) for question in questions)
        self._build(self._initial, untucked=wanted or len(questions) == 1)

    def _build(self, values: Mapping[str, Any], *, untucked: bool) -> None:
        self._editors, self._extras, self._untucked = {}, None, untucked
        in_table = [one for one in self._questions if one.tucked and one.subjects and one.kind in ("number", "text")]
        for question in self._questions:
            value = values.get(question.key)
            if question in in_table:
                if untucked and question is in_table[0]:
                    self._add_table(in_table, values)
            elif (untucked or not question.tucked) and (len(self._questions) == 1 or has_suggestions(question, value)):
                choices = tuple(one for one in question.choices if untucked or not one.tucked)
                self._add(replace(question, choices=choices), values)
        if not untucked and any(one.tucked or any(choice.tucked for choice in one.choices) for one in self._questions):
            self._body.add(holder(column(button(tr("Did a card do something more?"), "link", self._untuck))))
        self._follow_excuses()

    def _add(self, question: Question, values: Mapping[str, Any]) -> None:
        start = values.get(question.key, None if question.optional else question.default)
        editor = self._editors[question.key] = editor_for(question, start)
        editor.changed.connect(self._edited)
        detail = label(question.detail, "small") if question.detail else None
        if question.kind == "flag" and not question.subjects:
            self._body.add(column(editor, detail, spacing=2))
        else:
            heading = column(label(question.prompt, "subheading"), detail, spacing=2)
            self._body.add(column(heading, editor, spacing=8))

    def _add_table(self, questions: Sequence[Question], values: Mapping[str, Any]) -> None:
        self._extras = ExtrasTable(questions, values)
        self._extras.changed.connect(self._edited)
        detail = label(tr("On top of the rest of this form. Use a minus for what was lost or healed."), "small")
        heading = column(label(tr("What cards did"), "subheading"), detail, spacing=2)
        self._body.add(column(heading, self._extras, spacing=8))

    def offer(self, initial: Mapping[str, Any]) -> None:
        """Takes in the starting values that have changed, and keeps whatever else has been entered."""
        if initial == self._initial:
            return
        new = {key for key in (*initial, *self._initial) if initial.get(key) != self._initial.get(key)}
        values = {key: value for key, value in self._values().items() if key not in new}
        values |= {key: value for key, value in initial.items() if key in new}
        self._initial, before = initial, self.previousInFocusChain()
        had_focus = self.isAncestorOf(self.window().focusWidget() or self.window())
        clear_layout(self._body)
        wanted = any(_uses_tucked(question, values.get(question.key)) for question in self._questions)
        self._build(values, untucked=self._untucked or wanted)
        set_tab_order([one for one in (before, *tab_stops(self._body)) if one])
        if had_focus and (first := self.first_control()):
            first.setFocus()
        self.changed.emit()

    def _untuck(self) -> None:
        values, before = self._values(), self.previousInFocusChain()
        clear_layout(self._body)
        self._build(values, untucked=True)
        set_tab_order([one for one in (before, *tab_stops(self._body)) if one])
        (self._extras or self).setFocus()
        self.changed.emit()

    def _edited(self) -> None:
        self._follow_excuses()
        self.changed.emit()

    def _follow_excuses(self) -> None:
        """An excuse is greyed out once it is not needed."""
        by_id = {one.id: self._editors.get(one.key) for one in self._questions}
        for question in self._questions:
            if (excuse := by_id.get(question.unless or "")) and (editor := by_id[question.id]):
                excuse.setEnabled(len(editor.value()) < question.expects)

    def _values(self) -> dict[str, Any]:
        values = {key: editor.value() for key, editor in self._editors.items() if editor.isEnabledTo(self)}
        return values | (self._extras.values() if self._extras else {})

    def first_control(self) -> QWidget | None:
        tab = Qt.FocusPolicy.TabFocus
        return next((one for one in self.findChildren(QWidget) if one.focusPolicy() & tab and one.isEnabled()), None)

    def answers(self) -> dict[str, Any] | None:
        """None while something is missing. An optional question that was left alone is left out."""
        if self.complaint():
            return None
        values = self._values()
        return {
            one.key: value
            for one in self._questions
            if (value := values.get(one.key, one.default)) != one.default
            or not one.optional
            or one.key in self._initial
        }

    def complaint(self) -> str:
        """What stands in the way of confirming, if anything."""
        values = self._values()
        for question in self._questions:
            value = values.get(question.key, question.default)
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
        # Corrected on its own, a question has no excuse beside it, and the group knows best.
        return shortfall(self._questions, values) if len(self._questions) > 1 else ""


def _uses_tucked(question: Question, value: Any) -> bool:
    if question.tucked:
        return value not in (None, question.default)
    given = list(value.values()) if isinstance(value, dict) else [value]
    return any(choice.tucked and choice.id in given for choice in question.choices)
