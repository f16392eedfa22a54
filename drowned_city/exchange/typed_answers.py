"""Reads an answer as a person types it: any letter case, a name for a code, a word for a list of one."""

import re
from collections.abc import Sequence
from typing import Any

from drowned_city.arkham.spelling import name_key
from drowned_city.arkham.tokens import parse_number
from drowned_city.campaigns.roster import identify
from drowned_city.engine.fields import MAX_ITEMS, Misfit, whole_number
from drowned_city.engine.questions import Choice, Question
from drowned_city.engine.transcript import Playthrough
from drowned_city.errors import UserError
from drowned_city.text import tr, tr_later

_FLAGS = {"true": True, "yes": True, "false": False, "no": False}
_FOR_EACH = {
    "choice": tr_later("give one of {allowed} for each {character} concerned, in braces: {example}"),
    "number": tr_later("give a number for each {character} concerned, in braces: {example}"),
    "flag": tr_later("give true or false for each {character} concerned, in braces: {example}"),
    "text": tr_later("give text for each {character} concerned, in braces: {example}"),
    "": tr_later("give their answer for each {character} concerned, in braces: {example}"),
}


def plain_key(key: str) -> str:
    return re.sub(r"[\s-]+", "_", re.sub("['’,]", "", key).strip().casefold())


def read_number(typed: Any) -> Any:
    """A whole number, even in quotes or as a spreadsheet writes it. Anything else comes back as it is."""
    number = parse_number(str(typed).strip().removesuffix(".0")) if isinstance(typed, str | float) else None
    return typed if number is None else number


def _choice(choices: Sequence[Choice], typed: Any) -> Any:
    if isinstance(typed, list | dict):
        return typed
    text = str(typed).strip()
    if (number := parse_number(text)) is not None:
        same = [one for one in choices if parse_number(one.id) == number]
    else:
        key, as_typed = name_key(str(_FLAGS.get(text.casefold(), text))), name_key(text)
        same = [one for one in choices if name_key(one.id) in (key, as_typed)]
        same = same or [one for one in choices if name_key(one.label) == key]
    return same[0].id if len(same) == 1 else text


def _several(typed: Any) -> Any:
    if isinstance(typed, str):
        return [part for part in typed.split(",") if part.strip()]
    return [typed] if isinstance(typed, int) else typed


def _one(question: Question, typed: Any, who: str | None, state: Playthrough) -> Any:
    if typed is None:
        return None
    characters = [member.character for member in state.log.members.values()]
    if question.purses and isinstance(typed, dict):
        copies = {name: whole_number(read_number(count)) for name, count in typed.items()}
        if min(copies.values(), default=0) < 0:
            raise Misfit(tr("a number of copies cannot be less than 0"))
        typed = [name for name, count in copies.items() for _ in range(min(count, MAX_ITEMS + 1))]
    match question.kind:
        case "choice":
            return _choice(question.choices, typed)
        case "character":
            return identify(characters, typed)
        case "number":
            return read_number(typed)
        case "text" if type(typed) in (int, float):
            return str(typed)
        case "flag" if isinstance(typed, str):
            return _FLAGS.get(typed.strip().casefold(), typed)
        case "choices" | "characters" | "draw" if isinstance(several := _several(typed), list):
            if len(several) > MAX_ITEMS:
                raise Misfit(tr("a list may have at most {limit} items").format(limit=MAX_ITEMS))
            read: list[Any] = []
            for one in several:
                choices = question.next_draws(who, read[: question.count]) or question.choices
                read.append(identify(characters, one) if question.kind == "characters" else _choice(choices, one))
            return read
    return typed


def read_answer(question: Question, typed: Any, state: Playthrough) -> Any:
    """What cannot be read is passed on as it is, for the question to refuse with what it allows."""
    try:
        return _for_each(question, typed, state) if question.subjects else _one(question, typed, None, state)
    except Misfit as misfit:
        raise UserError(f"{question.key}: {misfit}.") from None


def _for_each(question: Question, typed: Any, state: Playthrough) -> dict[str, Any]:
    if typed != [] and not isinstance(typed, dict):
        allowed = ", ".join(one.id for one in question.choices if not one.locked)
        advice = tr(_FOR_EACH.get(question.kind, _FOR_EACH[""]))
        example = f'{{"{question.subjects[0].id}": …}}'
        raise Misfit(advice.format(allowed=allowed, character=state.guide.characters.one, example=example))
    answer = {}
    for name, value in dict(typed).items():
        who = identify((member.character for member in state.log.members.values()), name)
        if who in answer:
            raise Misfit(tr("{name} is named twice").format(name=name))
        answer[who] = _one(question, value, who, state)
    return {who: value for who, value in answer.items() if value is not None}
