"""The control that suits a question, with a line for each character where it asks about each."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QButtonGroup, QLayout

from drowned_city.engine.questions import Choice, Question
from drowned_city.text import dotted
from drowned_city.ui.forms.draw import DrawEditor
from drowned_city.ui.forms.editors import Editor, PlainEditor, choice_editor, simple_editor, ticked
from drowned_city.ui.forms.extras import suggestions_editor
from drowned_city.ui.forms.journey import JourneyEditor
from drowned_city.ui.forms.purchases import PurchasesEditor
from drowned_city.ui.forms.turns import TurnsEditor
from drowned_city.ui.kit.choices import CheckRow, ChoiceCard
from drowned_city.ui.kit.layouts import CardGrid, Grow, column, holder, row
from drowned_city.ui.kit.panels import Divider
from drowned_city.ui.kit.text import label
from drowned_city.views.world import world_view


def editor_for_question(question: Question, initial: Any) -> Editor:
    if question.journey:
        return JourneyEditor(world_view(question.journey), initial)
    if question.purses:
        return PurchasesEditor(question, initial)
    if not question.subjects:
        return _one_answer(question, initial, question.prompt)
    given = initial if isinstance(initial, dict) else {}
    if question.optional and question.kind == "choices":
        return suggestions_editor(question, given)
    if question.unique and question.kind == "choice" and not question.blank:
        return TurnsEditor(question, given)
    return _line_each(question, given)


def _one_answer(
    question: Question, initial: Any, name: str, who: str | None = None, others: Callable[[], list[str]] = list
) -> Editor:
    match question.kind:
        case "number" | "flag" | "text":
            return simple_editor(question, initial, name)
        case "draw":
            return DrawEditor(question, who, initial, name, others)
        case "choices" | "characters":
            return _ticks(question, initial if isinstance(initial, list) else [])
    if who:
        return choice_editor("", name, initial, question.offered, question.blank)
    return _large_cards(question.offered, initial)


def _large_cards(choices: Sequence[Choice], initial: Any) -> Editor:
    cards = {one.id: ChoiceCard(one.label, one.detail, checkable=True, locked=one.locked) for one in choices}
    for choice_id, card in cards.items():
        card.setChecked(choice_id == initial and card.isEnabled())
    layout = CardGrid(*cards.values(), min_width=240, max_columns=2, spacing=10)
    group = QButtonGroup(layout)
    for card in cards.values():
        group.addButton(card)
    return PlainEditor(layout, lambda: next(iter(ticked(cards)), None), group.idToggled)


def _ticks(question: Question, picked: list[str]) -> Editor:
    """Any number of the choices."""
    shown = [one for one in question.choices if one.offered or one.id in picked]
    boxes = {one.id: CheckRow(dotted(one.label, one.locked or one.detail), one.id in picked) for one in shown}
    for choice in shown:
        boxes[choice.id].setEnabled(not choice.locked)
    unlocked = {one.id: boxes[one.id] for one in shown if not one.locked}
    longest = max((len(box.caption) for box in boxes.values()), default=0)
    layout = CardGrid(*boxes.values(), min_width=200 if longest < 25 else 300, spacing=2)
    return PlainEditor(layout, partial(ticked, unlocked), *(box.toggled for box in unlocked.values()))


def _line_each(question: Question, given: Mapping[str, Any]) -> Editor:
    editors: dict[str, Editor] = {}

    def drawn_by_others(who: str) -> list[str]:
        return [one for other, editor in editors.items() if other != who for one in editor.value()]

    def read() -> dict[str, Any]:
        values = {who: editor.value() for who, editor in editors.items()}
        return {who: one for who, one in values.items() if one is not None and not (question.blank and one == [])}

    for subject in question.subjects:
        name = subject.label if question.kind == "flag" else f"{subject.label}: {question.name}"
        others = partial(drawn_by_others, subject.id)
        editors[subject.id] = _one_answer(question, given.get(subject.id), name, subject.id, others)
    return PlainEditor(_lay_out(question, editors), read, *(editor.changed for editor in editors.values()))


def _lay_out(question: Question, editors: Mapping[str, Editor]) -> QLayout:
    lines = [(one.label, editors[one.id]) for one in question.subjects]
    if question.kind == "flag":
        return CardGrid(*editors.values(), max_columns=2, spacing=6)
    if question.kind == "number":
        return CardGrid(*(holder(row(editor, Grow(label(name)))) for name, editor in lines), max_columns=2, spacing=6)
    # An answer with several controls may wrap, and must not be taken for the next character's.
    ruled = question.kind in ("choices", "characters") or question.count > 1
    layout = column(spacing=6)
    for name, editor in lines:
        layout.add(Divider() if ruled and layout.count() else None, row(Grow(label(name), 2), Grow(editor, 7)))
    return layout
