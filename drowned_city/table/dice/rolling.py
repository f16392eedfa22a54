"""A guide's dice as each character has them, what a roll means, and the rolls that stand."""

import ast
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import product
from typing import Any, NamedTuple

from drowned_city.catalogue.guides import replay
from drowned_city.engine.fields import Misfit
from drowned_city.engine.journal import Answer, Edit, Entry
from drowned_city.engine.log import Member
from drowned_city.engine.questions import Question
from drowned_city.guide.dice import Dice
from drowned_city.guide.expressions import parse
from drowned_city.table.dice.events import Rolled, RollTakenBack
from drowned_city.table.dice.roll import Roll
from drowned_city.table.form_answers import answer_from
from drowned_city.table.game import TableGame
from drowned_city.table.history import TableHistory
from drowned_city.table.map.readings import with_readings
from drowned_city.table.map.spots import map_of
from drowned_city.table.scope import TableScope
from drowned_city.table.state import TableState


def offered_dice(game: TableGame, member: Member | None) -> dict[str, Dice]:
    """A roll that the guide asks of some characters is theirs alone."""
    called = game.called
    theirs = called is not None and (not called.who or (member is not None and member.id in called.who))
    allowed = {
        name: dice
        for name, dice in game.table.dice.items()
        if (theirs if called and name == called.dice else not dice.only_when_called)
    }
    return game.scope(member).applying(allowed)


def chosen_dice(game: TableGame, member: Member | None) -> str | None:
    offered, picks = offered_dice(game, member), game.table_state.picks
    picked = (picks.get(f"dice/{who}{game.call}") for who in (member.id if member else "", ""))
    return next((one for one in (*picked, game.called and game.called.dice, *offered) if one in offered), None)


class ComingRoll:
    """`floors` are the lowest score of each band, highest first. The last takes whatever is left."""

    def __init__(self, game: TableGame, name: str, member: Member | None, settings: Mapping[str, int] = {}) -> None:
        self.dice = dice = game.table.dice[name]
        scope = game.scope(member).having(settings)
        self.scope = scope = scope.having({key: scope.number(value) for key, value in dice.with_.items()})
        count = max(scope.number(dice.count), 0)
        keep = min(scope.number(dice.keep), count) if dice.keep else count
        target = scope.number(dice.target) if dice.target else None
        self.roll = Roll(dice.sides, count, keep, scope.number(dice.bonus), target, dice.judge, dice.succeed)
        floors = {key: scope.number(band.from_) for key, band in dice.bands.items() if band.from_}
        rest = {key: None for key in dice.bands if key not in floors}
        self.floors: Mapping[str, int | None] = {**dict(sorted(floors.items(), key=lambda item: -item[1])), **rest}

    def band_of(self, score: int) -> str:
        return next((name for name, floor in self.floors.items() if floor is None or score >= floor), "")

    def results(self, faces: Sequence[int]) -> dict[str, Any]:
        """What a guide reads as `arg.…` after a roll."""
        band = self.band_of(score := self.roll.score(faces))
        good = self.roll.target is None and bool(band) and self.dice.bands[band].tone == "good"
        return {"score": score, "passed": self.roll.passes(score) or good, "band": band, "faces": [*map(str, faces)]}


class TakenRoll(NamedTuple):
    number: int
    rolled: Rolled
    before: TableState


def rolls(history: TableHistory) -> Iterator[TakenRoll]:
    """The latest first."""
    taken_back = set()
    for step, before in history.backwards():
        if isinstance(step, RollTakenBack):
            taken_back.add(step.turn)
        elif isinstance(step, Rolled) and before.turns + 1 not in taken_back:
            yield TakenRoll(before.turns + 1, step, before)


def last_roll(history: TableHistory, number: int) -> TakenRoll | None:
    """That one, unless its roller has rolled since."""
    since = set()
    for roll in rolls(history):
        if roll.number <= number:
            return roll if roll.number == number and roll.rolled.who not in since else None
        since.add(roll.rolled.who)
    return None


def _amounts(game: TableGame) -> dict[str, int]:
    """Everyone's counters and every place's level, by their keys."""
    board, everyone = map_of(game), product(game.table.counters, (None, *game.party))
    levels = {board.key("level", one.id): one.level for one in board.spots.values()} if board else {}
    return levels | {game.counter_key(name, one): game.scope(one).local[name] for name, one in everyone}


def taken_back(game: TableGame, roll: TakenRoll) -> RollTakenBack:
    """Each counter and level goes back by what the roll changed it by, so what others have done since stands.

    A character's own counter that no effect changed is a setting, which stays, or else is read off the map again.
    """
    rolled, state, dice = roll.rolled, game.table_state, game.table.dice.get(roll.rolled.dice)
    for_each = (name for one in (dice.then if dice else ()) if one.who for _, name, _ in one.operations())
    kept = {game.counter_key(*own) for own in product(game.personal - {*rolled.counters, *for_each}, game.party)}
    made = {key: one for key, one in rolled.numbers.items() if key not in kept}
    now, then = _amounts(game), _amounts(game.as_of(roll.before))
    amounts = {key: now[key] - one + then[key] for key, one in made.items() if key in now and key in then}
    untouched = (made.items() & state.numbers.items()) | (rolled.picks.items() & state.picks.items())
    parts = RollTakenBack.parts(rolled, {key for key, _ in untouched if key not in amounts}, roll.before)
    parts["numbers"] |= amounts
    return with_readings(game, RollTakenBack(turn=roll.number, **parts))


def _ends_the_journal(game: TableGame, rolled: Rolled) -> bool:
    """Whether it wrote in the journal, and nothing has been written since."""
    last = next(reversed(game.state.entries), None)
    if isinstance(last, Edit):
        return last.id == rolled.edit
    return isinstance(last, Answer) and not rolled.edit and last.key in rolled.answered


def can_take_back(game: TableGame, roll: TakenRoll) -> bool:
    """Not once the guide has gone on from an answer that it gave."""
    return not roll.rolled.answered or _ends_the_journal(game, roll.rolled)


def can_judge_again(game: TableGame, roll: TakenRoll) -> bool:
    """Only while its dice would be its roller's to roll, were it taken back."""
    rolled, member = roll.rolled, game.playing(roll.rolled.who)
    if not can_take_back(game, roll) or (rolled.who and not member) or rolled.dice not in game.table.dice:
        return False
    before = game.as_of(taken_back(game, roll).apply(game.table_state)) if rolled.numbers else game
    if rolled.dice in offered_dice(before, member):
        return not ComingRoll(before, rolled.dice, member).roll.fault
    return _ends_the_journal(game, rolled)  # The campaign then goes back to where they were offered.


def _reads_the_roll(expression: str) -> bool:
    return any(isinstance(node, ast.Name) and node.id == "arg" for node in ast.walk(parse(expression)))


def _answer(game: TableGame, question: Question, expression: str, scope: TableScope) -> Answer | None:
    """A question for each character is answered for the roller alone, if it allows that."""
    value = answer_from(game, question, expression, scope)
    with suppress(Misfit):
        if value is not None:
            whole = {scope.me.id: value} if question.subjects and scope.me else value
            return Answer(key=question.key, value=question.accept(whole))
    return None


def answers_by(game: TableGame, dice: Dice, scope: TableScope, journal: Sequence[Entry]) -> list[Answer]:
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
