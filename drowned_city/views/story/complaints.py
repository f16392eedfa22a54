"""What a form still needs before it can be confirmed."""

from collections.abc import Mapping, Sequence
from typing import Any

from drowned_city.engine.fields import Misfit
from drowned_city.engine.questions import Question, shortfall
from drowned_city.text import capitalised, listed, tr


def complaint_about(questions: Sequence[Question], values: Mapping[str, Any]) -> str:
    """Empty if nothing stands in the way."""
    for question in questions:
        value = values.get(question.key, question.default)
        if question.taken_twice(value):
            return tr("No two may be alike: {name}.").format(name=question.name)
        try:
            question.accept(value)
        except Misfit as misfit:
            return _what_is_needed(question, value, misfit)
    # Corrected on its own, a question has no excuse beside it, and the group knows best.
    return shortfall(questions, values) if len(questions) > 1 else ""


def no_room(question: Question, picked: Sequence[str], option: str) -> str:
    """Why that cannot be ticked as well, if the list is full."""
    if option in picked or len(picked) < question.max:
        return ""
    if question.kind == "characters":
        return tr("Taken by {name}").format(name=listed(one.label for one in question.choices if one.id in picked))
    return _how_many(question)


def _how_many(question: Question) -> str:
    most = question.max if question.purses else min(question.max, len(question.choices))
    between = tr("Pick {min} to {max}: {name}.") if question.min else tr("Pick at most {max}: {name}.")
    words = tr("Pick {min}: {name}.") if question.min == most else between
    return words.format(min=question.min, max=most, name=question.name)


def _what_is_needed(question: Question, value: Any, misfit: Misfit) -> str:
    if question.purses and (question.subjects or len(value or ()) >= question.min):
        return capitalised(f"{misfit}.")
    if question.kind in ("choices", "characters"):
        return _how_many(question)
    if question.kind == "flag" and question.subjects:
        return tr("Pick at least {min}: {name}.").format(min=question.min, name=question.name)
    return tr("Still to answer: {name}.").format(name=question.name)
