"""Turns what the table knows into answers to the guide's questions."""

from collections.abc import Callable
from typing import Any

from drowned_city.engine.log import Member
from drowned_city.engine.questions import Question
from drowned_city.engine.scope import Scope
from drowned_city.table.game import TableGame


def answer_from(game: TableGame, question: Question, expression: str, scope: Scope) -> Any:
    """One answer, of the kind that the question takes, or None if the expression gives none."""
    open_to_us = [choice.id for choice in question.choices if not choice.locked]
    if question.kind in ("character", "characters"):
        party = (one for one in game.party if one.id in open_to_us)
        named = [one.id for one in party if game.holds(game.scope(one).having(_roll_in(scope)), expression)]
        return named if question.kind == "characters" else next(iter(named), None)
    if question.kind == "number":
        return min(max(game.number(scope, expression), question.min), question.max)
    value = game.value(scope, expression)
    several = list(value) if isinstance(value, list | tuple) else [value] if value else []
    ways: dict[str, Callable[[], Any]] = {
        "flag": lambda: bool(value),
        "text": lambda: None if value is None else str(value),
        "choice": lambda: str(value) if str(value) in open_to_us else None,
        "choices": lambda: [one for one in open_to_us if one in several],
    }
    return ways[question.kind]() if question.kind in ways else list(map(str, several)) or None


def _roll_in(scope: Scope) -> dict[str, Any]:
    return {"arg": scope.local.get("arg", {})}


def _is_kept(game: TableGame, expression: str, members: list[Member]) -> bool:
    """Whether the group has touched any counter that it reads."""
    counters, numbers = game.counters_in(expression), game.history.state.numbers
    touched = (game.counter_key(name, member) in numbers for name in counters for member in members)
    return any(touched) if counters else game.history.used


def filled_answers(game: TableGame) -> dict[str, Any]:
    """What the table's `fills` offer for the open questions, by key. An untouched counter offers nothing."""
    offers: dict[str, Any] = {}
    for question in game.state.open:
        expression = game.table.fills.get(question.id)
        if expression is None or not _is_kept(game, expression, game.party):
            continue
        if question.subjects:
            asked = [one for one in game.party if any(one.id == subject.id for subject in question.subjects)]
            own = {one.id: answer_from(game, question, expression, game.scope(one)) for one in asked}
            offers[question.key] = (question.default or {}) | {who: one for who, one in own.items() if one is not None}
        elif (answer := answer_from(game, question, expression, game.scope(game.active))) is not None:
            offers[question.key] = answer
    return offers
