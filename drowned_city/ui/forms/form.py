"""Several questions, answered together."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from drowned_city.engine.questions import Question
from drowned_city.session.forms import untouched
from drowned_city.text import tr
from drowned_city.ui.forms.editors import Editor
from drowned_city.ui.forms.extras import ExtrasTable, has_suggestions
from drowned_city.ui.forms.question_editors import editor_for_question
from drowned_city.ui.kit.buttons import button
from drowned_city.ui.kit.layouts import Box, Grow, clear_layout, column, holder, row
from drowned_city.ui.kit.panels import NamedGroup
from drowned_city.ui.kit.refill import Refillable
from drowned_city.ui.kit.tab_order import set_tab_order, tab_stops
from drowned_city.ui.kit.text import label
from drowned_city.ui.kit.theme import px
from drowned_city.ui.kit.widgets import hidden
from drowned_city.views.story.complaints import complaint_about


class QuestionForm(QWidget):
    """`initial` gives values to start from, by key, in place of the defaults.

    What is tucked away appears when asked for, or at once if it has a value or is the only question.
    `remarks` holds a place beside each question's heading, by key.
    """

    changed = Signal()

    def __init__(self, questions: Sequence[Question], initial: Mapping[str, Any] | None = None) -> None:
        super().__init__()
        self.questions, self._initial = questions, initial or {}
        self._body = column(spacing=20)
        self.setLayout(self._body)
        self._build(self._initial, untucked=len(questions) == 1)

    def _build(self, values: Mapping[str, Any], *, untucked: bool) -> None:
        clear_layout(self._body)
        self._untucked = untucked = untucked or self._wants_tucked(values)
        self._editors: dict[str, Editor] = {}
        self._places: dict[str, Box] = {}
        self.remarks: dict[str, Refillable] = {}
        self._extras: ExtrasTable | None = None
        in_table = [one for one in self.questions if one.tucked and one.subjects and one.kind in ("number", "text")]
        for question in self.questions:
            wanted = len(self.questions) == 1 or has_suggestions(question, values.get(question.key))
            if question in in_table[:1] and untucked:
                self._add_table(in_table, values)
            elif wanted and question not in in_table and (untucked or not question.tucked):
                self._add(question, values)
        if not untucked and any(one.tucked or any(choice.tucked for choice in one.choices) for one in self.questions):
            self._body.add(holder(column(button(tr("Did a card do something more?"), "link", self.untuck))))
        self._take_stock()

    def _wants_tucked(self, values: Mapping[str, Any]) -> bool:
        return any(_uses_tucked(question, values.get(question.key)) for question in self.questions)

    def _editor(self, question: Question, values: Mapping[str, Any]) -> Editor:
        shown = replace(question, choices=tuple(one for one in question.choices if self._untucked or not one.tucked))
        editor = self._editors[question.key] = editor_for_question(shown, values.get(question.key, untouched(question)))
        editor.changed.connect(self._edited)
        return editor

    def _add(self, question: Question, values: Mapping[str, Any]) -> None:
        place = self._places[question.key] = column(self._editor(question, values))
        remark = self.remarks[question.key] = hidden(Refillable())
        detail = label(question.detail, "small") if question.detail else None
        if question.kind == "flag" and not question.subjects:
            self._body.add(column(row(Grow(place), remark), detail, spacing=2))
        else:
            title = label(question.prompt, "subheading")
            title.setMinimumHeight(px(26))  # as tall as a remark, so that nothing moves when one comes
            whole = column(column(row(Grow(title), remark), detail, spacing=2), place, spacing=8)
            # A lone field has the question for its name. Ticks and cards have only their own.
            lone = question.kind in ("number", "text") and not question.subjects
            self._body.add(whole if lone else NamedGroup(question.prompt, whole))

    def _add_table(self, questions: Sequence[Question], values: Mapping[str, Any]) -> None:
        self._extras = ExtrasTable(questions, values)
        self._extras.changed.connect(self._edited)
        detail = label(tr("On top of the rest of this form. Use a minus for what was lost or healed."), "small")
        heading = column(label(tr("What cards did"), "subheading"), detail, spacing=2)
        self._body.add(column(heading, self._extras, spacing=8))

    def offer(self, values: Mapping[str, Any]) -> None:
        """Shows these in place of what was given before. A control whose value stays is not touched."""
        given, self._initial = self._initial, values
        changed = (one for one in self.questions if values.get(one.key) != given.get(one.key))
        stale = [one for one in changed if values.get(one.key, untouched(one)) != self._held[one.key]]
        if not stale:
            return
        focused = next((place for place, one in enumerate(tab_stops(self._body)) if one.hasFocus()), None)
        line = _line_in(self.focusWidget())
        selected = line.selectionLength() if line else 0
        caret = (line.selectionStart() if selected else line.cursorPosition()) if line else 0
        if all(one.key in self._editors for one in stale) and (self._untucked or not self._wants_tucked(values)):
            for question in stale:
                old = self._editors[question.key]
                self._places[question.key].refill(editor := self._editor(question, values))
                editor.succeed(old)
                editor.show()
            self._take_stock()
        else:
            kept = {key: one for key, one in self._held.items() if one is not None and all(key != q.key for q in stale)}
            self._build({**values, **kept}, untucked=self._untucked)
        stops = self.order_tabs()
        if focused is not None and stops and not (again := stops[min(focused, len(stops) - 1)]).hasFocus():
            again.setFocus(Qt.FocusReason.MouseFocusReason)
            if line := _line_in(again):  # or the next digit would go before the others
                line.setSelection(min(caret, len(line.text())), selected)
        self.changed.emit()

    def order_tabs(self) -> list[QWidget]:
        """After controls have come or gone. Returns them all."""
        stops = list(tab_stops(self._body))
        set_tab_order(one for one in (self.previousInFocusChain(), *stops) if one)
        return stops

    def draft(self) -> dict[str, Any]:
        return self._held

    def restore(self, draft: Any) -> None:
        given, self._initial = self._initial, self._held
        self.offer(draft if isinstance(draft, dict) else self._held)
        self._initial = given

    def untuck(self) -> None:
        self._build(self._values(), untucked=True)
        self.order_tabs()
        (self._extras or self).setFocus()
        self.changed.emit()

    def _edited(self) -> None:
        before = self._held
        self._take_stock()
        after = self._held
        changes = [one for one in self.questions if before[one.key] != after[one.key]]
        for question in changes:
            self.edited(question, before[question.key], after[question.key])
        if changes:
            self.changed.emit()

    def edited(self, question: Question, before: object, after: object) -> None:
        """The player has changed this one's value."""

    def _take_stock(self) -> None:
        """Greys out each excuse that is not needed, and notes every value: None for a question that is not shown."""
        by_id = {one.id: self._editors.get(one.key) for one in self.questions}
        for question in self.questions:
            if (excuse := by_id.get(question.unless or "")) and (editor := by_id[question.id]):
                excuse.setEnabled(len(editor.value()) < question.expects)
        shown = {key: editor.value() for key, editor in self._editors.items()}
        self._held: dict[str, Any] = (
            dict.fromkeys(one.key for one in self.questions) | shown | (self._extras.value() if self._extras else {})
        )

    def _values(self) -> dict[str, Any]:
        values = {key: editor.value() for key, editor in self._editors.items() if editor.isEnabledTo(self)}
        return values | (self._extras.value() if self._extras else {})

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
            for one in self.questions
            if (value := values.get(one.key, one.default)) != one.default
            or not one.optional
            or one.key in self._initial
        }

    def complaint(self) -> str:
        """What stands in the way of confirming, if anything."""
        return complaint_about(self.questions, self._values())


def _line_in(control: QWidget | None) -> QLineEdit | None:
    return control if control is None or isinstance(control, QLineEdit) else control.findChild(QLineEdit)


def _uses_tucked(question: Question, value: Any) -> bool:
    if question.tucked:
        return value not in (None, question.default)
    given = list(value.values()) if isinstance(value, dict) else [value]
    return any(choice.tucked and choice.id in given for choice in question.choices)
