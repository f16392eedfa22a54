"""The parts of a form that most groups never need: what their decks suggest, and a table of extras."""

from collections.abc import Mapping, Sequence
from typing import Any

from drowned_city.engine.questions import Choice, Question
from drowned_city.text import tr
from drowned_city.ui.forms.editors import Editor, PlainEditor, simple_editor, ticked
from drowned_city.ui.kit.choices import CheckRow
from drowned_city.ui.kit.layouts import Grow, column, grid, row
from drowned_city.ui.kit.text import label
from drowned_city.ui.kit.widgets import named


def _suggested(question: Question, who: str, given: Any) -> list[Choice]:
    picked = given.get(who, ()) if isinstance(given, dict) else ()
    return [choice for choice in question.choices if who in choice.suits or choice.id in picked]


def has_suggestions(question: Question, given: Any) -> bool:
    """False only for an optional list of which nothing suits anyone."""
    listing = question.optional and question.kind == "choices" and question.subjects
    return not listing or any(_suggested(question, one.id, given) for one in question.subjects)


def suggestions_editor(question: Question, given: Mapping[str, Any]) -> Editor:
    """For each character, only the choices that suit them."""

    def tick(subject: Choice, choice: Choice) -> CheckRow:
        name = tr("{name}: {answer}").format(name=subject.label, answer=choice.label)
        return named(CheckRow(choice.label, choice.id in given.get(subject.id, ())), name)

    boxes = {who: {one.id: tick(who, one) for one in _suggested(question, who.id, given)} for who in question.subjects}
    lines = (
        row(Grow(label(who.label), 2), Grow(column(*theirs.values(), spacing=0), 7))
        for who, theirs in boxes.items()
        if theirs
    )
    return PlainEditor(
        column(*lines, spacing=6),
        lambda: {who.id: picked for who, theirs in boxes.items() if (picked := ticked(theirs))},
        *(box.toggled for theirs in boxes.values() for box in theirs.values()),
    )


class ExtrasTable(Editor):
    """A row for each character, and a column for each question that takes a number or some text.

    Its value holds the answers to them all, by key.
    """

    def __init__(self, questions: Sequence[Question], initial: Mapping[str, Any]) -> None:
        super().__init__()
        self._cells: dict[str, dict[str, Editor]] = {question.key: {} for question in questions}
        table = grid(2, *(3 if one.kind == "text" else 0 for one in questions), across=6, down=6)
        self.setLayout(table)
        for place, question in enumerate(questions, 1):
            table.addWidget(label(question.prompt, "small"), 0, place)
        subjects = {one.id: one.label for question in questions for one in question.subjects}
        for line, (who, name) in enumerate(subjects.items(), 1):
            table.addWidget(label(name), line, 0)
            for place, question in enumerate(questions, 1):
                if any(one.id == who for one in question.subjects):
                    table.addWidget(self._cell(question, who, name, initial.get(question.key)), line, place)

    def _cell(self, question: Question, who: str, name: str, given: Any) -> Editor:
        start = given.get(who) if isinstance(given, dict) else None
        cell = self._cells[question.key][who] = simple_editor(question, start, f"{name}: {question.name}")
        cell.changed.connect(self.changed)
        self.setFocusProxy(self.focusProxy() or cell)
        return cell

    def value(self) -> dict[str, dict[str, Any]]:
        return {
            key: {who: value for who, cell in cells.items() if (value := cell.value())}
            for key, cells in self._cells.items()
        }
