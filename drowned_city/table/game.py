"""The game on the table now: the guide's counters, dice and tallies, with what the players have set."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random, SystemRandom
from typing import Any, TypeVar

from drowned_city.engine.log import Member
from drowned_city.engine.scope import Scope
from drowned_city.engine.transcript import Playthrough, Visit
from drowned_city.errors import NotAllowed
from drowned_city.guide.dice import Button, Dice
from drowned_city.guide.expressions import ExpressionError, names_in
from drowned_city.guide.schema import OPENING
from drowned_city.guide.table import Counter, Table, Tally
from drowned_city.table.dice import Roll
from drowned_city.table.events.counters import Counted, Tallied
from drowned_city.table.events.dice import DiceChosen, Rolled
from drowned_city.table.events.skill_tests import Switched
from drowned_city.table.history import TableHistory
from drowned_city.text import tr

T = TypeVar("T")
MAX_TALLY = 99
_MAX_COUNTER = 999_999


def current_visit(state: Playthrough) -> Visit | None:
    """The chapter being played, or None between two. A standalone game is on the table from first to last."""
    visit = state.visits[-1]
    if state.moment.standalone and visit.key == OPENING:
        return Visit(state.moment.start, state.moment.start, state.guide.chapter_title(state.moment.start))
    over = state.upcoming or state.finished or visit.key == OPENING
    return None if over and not state.moment.standalone else visit


def game_key(state: Playthrough) -> str:
    visit = current_visit(state)
    return visit.key if visit else f"after {state.visits[-1].key}"


def table_of(state: Playthrough) -> Table:
    """The guide's table, with what the chapter being played adds to it."""
    visit = current_visit(state)
    general, own = state.guide.table, state.guide.chapters[visit.chapter].table if visit else Table()
    parts = {
        name: mine | getattr(own, name) if isinstance(mine, dict) else getattr(own, name) or mine
        for name, mine in general
    }
    sides = general.symbols | own.symbols
    parts["symbols"] = {side: general.symbols.get(side, {}) | own.symbols.get(side, {}) for side in sides}
    # What is most particular comes first.
    presets = {
        name: one.over(parts["dice"][one.like]) for name, one in parts["presets"].items() if one.like in parts["dice"]
    }
    parts["dice"] = presets | own.dice | {name: dice for name, dice in general.dice.items() if name not in own.dice}
    return general.model_copy(update=parts)


@dataclass(frozen=True)
class Progress:
    """One character's tally."""

    id: str
    member: Member
    tally: Tally
    goal: str
    count: int
    met: bool


class TableGame:
    """A mistake in a guide's expression is noted in `problems`, and the rest of the table still works."""

    def __init__(self, state: Playthrough, history: TableHistory, random: Random | None = None) -> None:
        self.state, self.history = state, history
        self._random = random or SystemRandom()
        self.visit = current_visit(state)
        self.table = table_of(state)
        self.party = state.log.playing
        self.problems: set[str] = set()
        self.called = state.moment.called if state.open else None
        # While the guide asks for a roll, only the picks made since then count.
        self.call = f"@{state.anchor}" if self.called else ""

    def read(self, evaluate: Callable[[], T], otherwise: T) -> T:
        try:
            return evaluate()
        except ExpressionError as error:
            if self.party:
                self.problems.add(str(error))
            return otherwise

    @property
    def active(self) -> Member | None:
        """Whose test or roll it is."""
        picks = self.history.state.picks
        who = picks.get(f"who{self.call}") or (self.called and self.called.who) or picks.get("who")
        return next((one for one in self.party if one.id == who), self.party[0] if self.party else None)

    def member(self, who: str | None) -> Member | None:
        """By default, whoever is active."""
        member = next((one for one in self.party if one.id == who), None) if who else self.active
        if who and member is None:
            raise NotAllowed(tr("{name} is not playing in this game.").format(name=self.name_of(who)))
        return member

    def name_of(self, who: str) -> str:
        member = self.state.log.members.get(who)
        return member.name if member else who

    def choose(self, member: Member) -> None:
        if member is not self.active:
            self.history.do(Switched(who=member.id, call=self.call))

    # Counters

    def counter_key(self, counter_id: str, member: Member | None) -> str:
        counter, key = self.table.counters[counter_id], f"counter/{counter_id}"
        if counter.restart_on:
            key += f"#{self.number(Scope(self.state.moment, member), counter.restart_on)}"
        return f"{key}/{member.id}" if member and counter.of == "character" else key

    def scope(self, member: Member | None) -> Scope:
        """With every counter's value, as that character sees it, in `local`."""
        scope, numbers = Scope(self.state.moment, member), self.history.state.numbers
        for counter_id, counter in self.table.counters.items():
            # The second key is that of a game saved before the guide gave this counter a `restart_on`.
            value = numbers.get(self.counter_key(counter_id, member), numbers.get(f"counter/{counter_id}"))
            if value is None:
                value = self.number(scope, counter.start)
            least, most = self.limits(scope, counter)
            scope = scope.having({counter_id: min(max(value, least), most)})
        return scope

    def limits(self, scope: Scope, counter: Counter) -> tuple[int, int]:
        if counter.steps:
            return 0, len(counter.steps) - 1
        least = min(max(counter.min, -_MAX_COUNTER), _MAX_COUNTER)
        return least, min(max(least, self.number(scope, counter.max)), _MAX_COUNTER)

    def number(self, scope: Scope, expression: str) -> int:
        return self.read(lambda: scope.number(expression), 0)

    def value(self, scope: Scope, expression: str) -> Any:
        return self.read(lambda: scope.evaluate(expression), None)

    def holds(self, scope: Scope, condition: str) -> bool:
        return self.read(lambda: scope.holds(condition), False)

    def text(self, scope: Scope, template: str) -> str:
        return self.read(lambda: scope.text(template), "")

    def counted(self, counter_id: str, member: Member | None, value: int) -> Counted:
        """Not yet saved."""
        return Counted(counter=counter_id, value=value, numbers={self.counter_key(counter_id, member): value})

    def set_counter(self, counter_id: str, member: Member | None, value: int) -> None:
        self.history.do(self.counted(counter_id, member, value))

    def counters_in(self, *expressions: str) -> set[str]:
        """Those that they name, and those named by the terms that they use."""
        names: set[str] = set()
        waiting, terms = list(expressions), self.state.guide.terms
        while waiting:
            found = names_in(waiting.pop()) - names
            names |= found
            waiting += [terms[name] for name in found if name in terms]
        return names & set(self.table.counters)

    def buttons(self, member: Member | None = None) -> dict[str, Button]:
        scope = self.scope(member or self.active)
        return {name: button for name, button in self.table.buttons.items() if self.holds(scope, button.if_)}

    # Dice. With no `member`, they are those of whoever is active.

    def dice(self, member: Member | None = None) -> dict[str, Dice]:
        scope, called = self.scope(member or self.active), self.called and self.called.dice
        return {
            dice_id: dice
            for dice_id, dice in self.table.dice.items()
            if (dice_id == called or not dice.only_when_called) and self.holds(scope, dice.if_)
        }

    def chosen_dice(self, phone: str | None = None) -> str | None:
        offered = self.dice(self.member(phone))
        picked = self.history.state.picks.get((f"dice/{phone}" if phone else "dice") + self.call)
        return next((one for one in (picked, self.called and self.called.dice, *offered) if one in offered), None)

    def choose_dice(self, dice_id: str) -> None:
        self.history.do(DiceChosen(dice=dice_id, call=self.call))

    def counters_behind(self, dice_id: str) -> set[str]:
        """Those that a player may set for a roll."""
        dice = self.table.dice[dice_id]
        read = [dice.count, dice.keep, dice.bonus, dice.target, *(band.from_ for band in dice.bands.values())]
        return self.counters_in(*read, *(effect.if_ for effect in dice.then)) - set(dice.with_)

    def dice_scope(self, dice_id: str, member: Member | None = None) -> Scope:
        scope = self.scope(member or self.active)
        return scope.having({name: self.number(scope, value) for name, value in self.table.dice[dice_id].with_.items()})

    def roll_for(self, dice_id: str, member: Member | None = None) -> Roll:
        dice, scope = self.table.dice[dice_id], self.dice_scope(dice_id, member)
        count = max(self.number(scope, dice.count), 0)
        keep = min(self.number(scope, dice.keep), count) if dice.keep else count
        target = self.number(scope, dice.target) if dice.target else None
        return Roll(dice.sides, count, keep, self.number(scope, dice.bonus), target, dice.judge, dice.succeed)

    def thrown(self, dice_id: str, member: Member | None) -> Rolled:
        """Not yet saved."""
        roll = self.roll_for(dice_id, member)
        roll.check()
        faces = tuple(self._random.randint(1, roll.sides) for _ in range(roll.count))
        return Rolled(who=member.id if member else "", dice=dice_id, roll=roll, faces=faces)

    # Tallies

    def tallies(self) -> Iterator[Progress]:
        for member in self.party if self.visit else ():
            scope = self.scope(member)
            for tally_id, tally in self.table.tallies.items():
                if self.holds(scope, tally.if_):
                    count = self.history.state.numbers.get(f"tally/{tally_id}/{member.id}", 0)
                    counted = scope.having({"tally": count})
                    goal, met = self.text(counted, tally.goal), self.holds(counted, tally.met)
                    yield Progress(tally_id, member, tally, goal, count, met)

    def set_tally(self, tally_id: str, member: Member, count: int) -> None:
        numbers = {f"tally/{tally_id}/{member.id}": count}
        self.history.do(Tallied(tally=tally_id, who=member.id, count=count, numbers=numbers))
