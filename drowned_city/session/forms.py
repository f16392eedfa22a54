"""The open form, which every screen shares: what the players have entered, over what the table suggests.

A form is made of parts, each with one owner: a question, one character's line of it, or one tick in a list.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from drowned_city.engine.fields import Misfit
from drowned_city.engine.journal import Answer
from drowned_city.engine.questions import Question
from drowned_city.session.live import ANSWERS, Session
from drowned_city.table.form_answers import suggested_answers

Parts = dict[str, Any]


class Disagreement(NamedTuple):
    """The table's own `parts`, where the players entered something else, and the answer that they would make."""

    parts: Parts
    words: str


class OpenForm(NamedTuple):
    """By key. A question that nobody has touched, and of which the table knows nothing, has no value."""

    values: dict[str, Any]
    disagreements: dict[str, Disagreement]


def _is_a_list(question: Question) -> bool:
    return question.kind in ("choices", "characters") and not (question.subjects or question.purses)


def parts_of_answer(question: Question, value: Any) -> Parts:
    """None is a line left blank."""
    if question.subjects:
        return {one.id: value.get(one.id) if isinstance(value, dict) else None for one in question.subjects}
    if _is_a_list(question):
        return {one.id: isinstance(value, list) and one.id in value for one in question.choices}
    return {"": value}


def _answer_of(question: Question, parts: Mapping[str, Any]) -> Any:
    if question.subjects:
        return {one.id: parts[one.id] for one in question.subjects if parts.get(one.id) is not None}
    return [one.id for one in question.choices if parts.get(one.id)] if _is_a_list(question) else parts.get("")


def untouched(question: Question) -> Any:
    """What a form starts with. An optional list starts with what the decks suggest."""
    if question.optional and question.subjects and question.kind == "choices":
        ticked = {
            who.id: [one.id for one in question.choices if one.ticked and who.id in one.suits]
            for who in question.subjects
        }
        return {who: names for who, names in ticked.items() if names} or question.default
    if question.purses and question.default is None:
        return [one.id for one in question.open_choices if one.ticked and question.purses[None].wares[one.id].most]
    return question.default


def enter(session: Session, key: str, parts: Mapping[str, Any]) -> None:
    for part, value in parts.items():
        session.drafts.put(f"{ANSWERS}{key}/{part}", [value])  # In a list, for None is a value too.


def _entered(session: Session, question: Question, earlier: Mapping[str, Any]) -> Parts:
    given = earlier.get(question.key)
    drafts = session.drafts.under(f"{ANSWERS}{question.key}/").items()
    parts = {} if given is None else parts_of_answer(question, given)
    if question.key in session.campaign.state.misfits:  # What has been ruled out does not start ticked.
        parts = {part: one for part, one in parts.items() if not question.unoffered(part if one is True else one)}
    return parts | {part: draft[0] for part, draft in drafts if isinstance(draft, list) and draft}


def _earlier_answers(session: Session, questions: Sequence[Question]) -> dict[str, Any]:
    """An answer that was undone, or no longer fits, is still what the players last said."""
    campaign = session.campaign
    keys = {one.key for one in questions if not one.during_play}
    entries = (entry for action in campaign.journal.actions for entry in action.entries)
    recorded = {one.key: campaign.state.answered[one.key].answer for one in questions if one.during_play}
    return {one.key: one.value for one in entries if type(one) is Answer and one.key in keys} | recorded


def suggestions(session: Session) -> dict[str, Any]:
    """What the table knows of the open questions, by key. Whatever it has no evidence of is left out."""
    return suggested_answers(session.table.game)


def open_form(session: Session, questions: Sequence[Question] | None = None) -> OpenForm:
    """By default, of the open questions."""
    questions = session.campaign.state.open if questions is None else questions
    suggested, earlier, form = suggestions(session), _earlier_answers(session, questions), OpenForm({}, {})
    for question in questions:
        key, entered = question.key, _entered(session, question, earlier)
        if not entered and key not in suggested:
            continue
        offered = parts_of_answer(question, suggested.get(key, untouched(question)))
        form.values[key] = _answer_of(question, offered | entered)
        # A line that the table leaves blank or unticked is one that it knows nothing of.
        known = {
            part: one for part, one in offered.items() if one is not None and one is not False and key in suggested
        }
        if differing := {part: one for part, one in known.items() if entered.get(part, one) != one}:
            with suppress(Misfit):
                words = question.words(_answer_of(question, differing))
                form.disagreements[key] = Disagreement(differing, words)
    return form
