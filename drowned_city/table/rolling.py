"""What a roll means in the guide's terms: its band, and the questions that it answers."""

import ast
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from drowned_city.catalogue.guides import replay
from drowned_city.engine.fields import Misfit
from drowned_city.engine.journal import Answer, Entry
from drowned_city.engine.questions import Question
from drowned_city.engine.scope import Scope
from drowned_city.guide.dice import Dice
from drowned_city.guide.expressions import parse
from drowned_city.table.events.dice import Rolled
from drowned_city.table.filling import answer_from
from drowned_city.table.game import TableGame


def band_floors(game: TableGame, dice: Dice, scope: Scope) -> dict[str, int | None]:
    """The lowest score of each band, highest first. The last takes whatever is left."""
    floors = {name: game.number(scope, band.from_) for name, band in dice.bands.items() if band.from_}
    rest = {name: None for name in dice.bands if name not in floors}
    return {**dict(sorted(floors.items(), key=lambda item: -item[1])), **rest}


def band_of(floors: Mapping[str, int | None], score: int) -> str:
    return next((name for name, floor in floors.items() if floor is None or score >= floor), "")


def results_of(rolled: Rolled, dice: Dice) -> dict[str, Any]:
    """What a guide reads as `arg.…` after a roll."""
    roll, band = rolled.roll, dice.bands.get(rolled.band)
    score = roll.score(rolled.faces)
    passed = roll.passes(score) or (roll.target is None and band is not None and band.tone == "good")
    return {"score": score, "passed": passed, "band": rolled.band, "faces": list(map(str, rolled.faces))}


def _reads_the_roll(expression: str) -> bool:
    return any(isinstance(node, ast.Name) and node.id == "arg" for node in ast.walk(parse(expression)))


def _answer(game: TableGame, question: Question, expression: str, scope: Scope) -> Answer | None:
    """A question for each character is answered for the roller alone, if it allows that."""
    value = answer_from(game, question, expression, scope)
    with suppress(Misfit):
        if value is not None:
            whole = {scope.me.id: value} if question.subjects and scope.me else value
            return Answer(key=question.key, value=question.accept(whole))
    return None


def answers_by(game: TableGame, dice: Dice, scope: Scope, journal: Sequence[Entry]) -> list[Answer]:
    """Goes from question to question until one takes the roll's result. If none does, nothing is answered."""
    state, unused = game.state, dict(dice.answers)
    answers: list[Answer] = []
    while asked := [(question, unused.pop(question.id)) for question in state.open if question.id in unused]:
        for question, expression in asked:
            if (answer := _answer(game, question, expression, scope)) is None:
                return []
            answers.append(answer)
        if any(_reads_the_roll(expression) for _, expression in asked):
            return answers
        state = replay(state.guide, [*journal, *answers], like=state)
    return []
