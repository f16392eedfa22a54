"""Turns what the table knows into answers to the guide's questions. What nobody kept answers nothing."""

from typing import Any

from drowned_city.engine.questions import Question
from drowned_city.guide.steps import RESOLUTION
from drowned_city.table.counters.marks import count_of, victory_points
from drowned_city.table.counters.tallies import progress
from drowned_city.table.game import TableGame
from drowned_city.table.map.spots import GameMap, offered_layouts
from drowned_city.table.rounds.course import resolution_reached
from drowned_city.table.scope import TableScope


def _options(question: Question) -> list[str]:
    return [choice.id for choice in question.choices if not choice.locked]


def answer_from(game: TableGame, question: Question, expression: str, scope: TableScope) -> Any:
    """One answer, of the kind that the question takes, or None if the expression gives none."""
    options = _options(question)
    if question.kind in ("character", "characters"):
        roll = {"arg": scope.local.get("arg", {})}
        named = [one.id for one in game.party if one.id in options and game.scope(one).having(roll).holds(expression)]
        return named if question.kind == "characters" else next(iter(named), None)
    if question.kind == "number":
        return min(max(scope.number(expression), question.min), question.max)
    value = scope.value(expression)
    several = list(value) if isinstance(value, list | tuple) else [value] if value else []
    match question.kind:
        case "flag":
            return bool(value)
        case "text":
            return None if value is None else str(value)
        case "choice":
            return str(value) if str(value) in options else None
        case "choices":
            return [one for one in options if one in several]
    return list(map(str, several)) or None


def _by_expression(game: TableGame, question: Question) -> Any:
    if (expression := game.table.fills.get(question.id)) is None:
        return None
    if not (any(map(game.is_kept, read)) if (read := game.names_read(expression)) else game.history.used):
        return None
    if not question.subjects:
        return answer_from(game, question, expression, game.scope())
    asked = [one for one in game.party if any(one.id == subject.id for subject in question.subjects)]
    own = {one.id: answer_from(game, question, expression, game.scope(one)) for one in asked}
    return (question.default or {}) | {who: one for who, one in own.items() if one is not None}


def _by_trackers(game: TableGame, question: Question) -> Any:
    table, options = game.table, _options(question)
    left = {one.id: way for one in game.party if (way := game.exit_of(one))}
    if question.id == RESOLUTION:
        return resolution if (resolution := resolution_reached(game)) in options else None
    if question.subjects:
        ways = {way for way, one in table.exits.items() if one.fills == question.id and way in options}
        return {one.id: left[one.id] for one in question.subjects if left.get(one.id) in ways} or None
    if question.kind == "number" and question.id == table.victory_fills:
        return min(victory_points(game), question.max) or None
    marks = game.scope().applying(table.ticks).items()
    ticked = {key for key, one in marks if one.fills == question.id and count_of(game, key, one)}
    if question.kind == "number":
        worth = (count_of(game, key, one) * getattr(one, "points", 1) for key, one in marks if key in ticked)
        return min(sum(worth), question.max) or None
    if question.kind == "flag":
        ways = {way for way, one in table.exits.items() if one.everyone == question.id}
        return bool(ticked or (left and not game.remaining and set(left.values()) <= ways)) or None
    if question.kind not in ("choices", "characters"):
        return None
    tallies = [one for one in progress(game) if table.tallies[one.id].fills == question.id and one.kept]
    boards = (GameMap(game, key) for key, one in offered_layouts(game).items() if one.fills == question.id)
    kept = [board for board in boards if any(board.key("level", key) in board.state.numbers for key in board.spots)]
    ticked |= {key for board in kept for key, one in board.spots.items() if one.level}
    ticked |= {one.who for one in tallies if one.met}
    ticked |= {who for who, way in left.items() if table.exits[way].fills == question.id}
    return [option for option in options if option in ticked] if ticked or kept or tallies else None


def suggested_answers(game: TableGame) -> dict[str, Any]:
    """For the open questions, by key."""
    found = ((one.key, way(game, one)) for one in game.state.open for way in (_by_trackers, _by_expression))
    return {key: answer for key, answer in found if answer is not None}
