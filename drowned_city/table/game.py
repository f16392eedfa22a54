"""The game on the table now: who plays it, and what the guide's names mean with all that the players have set."""

from collections.abc import Mapping
from copy import copy
from functools import cached_property
from typing import Any, Self

from drowned_city.engine.log import Member
from drowned_city.engine.scope import Scope
from drowned_city.engine.transcript import Playthrough, Visit
from drowned_city.errors import NotAllowed
from drowned_city.guide.expressions import names_in
from drowned_city.guide.schema import OPENING
from drowned_city.guide.table import Counter, Table
from drowned_city.guide.trackers import Mark
from drowned_city.table.history import TableHistory
from drowned_city.table.memo import Memo
from drowned_city.table.rounds.decks import Stages
from drowned_city.table.scope import TableScope
from drowned_city.table.state import TableState
from drowned_city.text import tr

_MAX_COUNTER = 999_999
# Before a counter's key: how much of its `plus` is already in the stored value.
_COUNTED = "counted/"


def current_visit(state: Playthrough) -> Visit | None:
    """The chapter being played, or None between two. A standalone game is on the table from first to last."""
    visit = state.visits[-1]
    if state.moment.standalone and visit.key == OPENING:
        return Visit(state.moment.start, state.moment.start, state.guide.chapter_title(state.moment.start))
    over = state.upcoming or state.finished or visit.key == OPENING
    return None if over and not state.moment.standalone else visit


def game_key(state: Playthrough) -> str:
    """Between two chapters, the table is cleared after each side story that has no guide, with or without results."""
    if visit := current_visit(state):
        return visit.key
    played = len(state.typed_stories) - bool(state.typed_game)
    return f"after {state.visits[-1].key}" + (f"/{played}" if played else "")


def limits(scope: TableScope, counter: Counter) -> tuple[int, int]:
    least = 0 if counter.steps else min(max(counter.min, -_MAX_COUNTER), _MAX_COUNTER)
    return least, min(max(least, scope.number(counter.max)), len(counter.steps) - 1 if counter.steps else _MAX_COUNTER)


def within_limits(scope: TableScope, counter: Counter, value: int) -> int:
    least, most = limits(scope, counter)
    return min(max(value, least), most)


class TableGame:
    """`problems` are the mistakes met in the guide's expressions."""

    def __init__(self, state: Playthrough, history: TableHistory) -> None:
        self.state, self.history, self.memo = state, history, Memo()
        self.visit = visit = current_visit(state)
        self.table = state.guide.table.with_chapter(state.guide.chapters[visit.chapter].table if visit else Table())
        self._as_of: TableState | None = None
        self.problems: set[str] = set()
        self.party = state.log.playing
        if self.visit:
            self.party = list(map(TableScope(state.scope(), self.problems).as_played, self.party))
        self.called = state.moment.called if state.open else None
        # While the guide asks for a roll, only the picks made since then count.
        self.call = f"@{state.anchor}" if self.called else ""

    def as_of(self, table_state: TableState) -> Self:
        """The same game with the table as it once was, or as a step would leave it."""
        game = copy(self)
        game._as_of, game.memo = table_state, Memo()
        return game

    @property
    def table_state(self) -> TableState:
        return self._as_of or self.history.state

    @property
    def active(self) -> Member | None:
        """Whom the window has as testing or rolling."""
        picks, called = self.table_state.picks, self.called.who if self.called else ()
        who = picks.get(f"who{self.call}") or next(iter(called), None) or picks.get("who")
        return self.playing(who) or next(iter(self.party), None)

    def playing(self, who: str | None) -> Member | None:
        return next((one for one in self.party if one.id == who), None)

    def member(self, who: str | None) -> Member | None:
        """By default, whoever is active."""
        member = self.playing(who) if who else self.active
        if who and member is None:
            raise NotAllowed(tr("{name} is not playing in this game.").format(name=self.name_of(who)))
        return member

    def name_of(self, who: str) -> str:
        member = self.playing(who) or self.state.log.members.get(who)
        return member.name if member else who

    def exit_of(self, member: Member) -> str:
        """How they left the game, if they have."""
        way = self.table_state.picks.get(f"left/{member.id}", "")
        return way if way in self.table.exits else ""

    @property
    def remaining(self) -> list[Member]:
        return [one for one in self.party if not self.exit_of(one)]

    # What the names mean

    def scope(self, member: Member | None = None) -> TableScope:
        """With the counters, the marks and the course of the game in `local`, as that character sees them."""
        return self._read(member or self.active)[0]

    def stages(self) -> Stages:
        return self._read(self.active)[1]

    def _read(self, member: Member | None) -> tuple[TableScope, Stages]:
        numbers = self.table_state.numbers
        return self.memo.get(("scope", member and member.id), numbers, lambda: self._work_out(member, numbers))

    def _work_out(self, member: Member | None, numbers: Mapping[str, int]) -> tuple[TableScope, Stages]:
        # A counter that is not kept for this character, or since its last restart, has the value kept for all.
        stored = {
            name: numbers.get(self.counter_key(name, member), numbers.get(f"counter/{name}"))
            for name in self.table.counters
        }
        local: dict[str, Any] = self._unless_taken({"round": numbers.get("round", 1)})
        local |= {name: value or 0 for name, value in stored.items()}
        for name, marks in self.table.marks.items():
            local[name] = [key for key, one in marks.items.items() for _ in range(self.ticks(key, one))]
        scope = TableScope(Scope(self.state.moment, member, local), self.problems)
        for name, counter in self.table.counters.items():
            value = stored[name]
            if counter.plus:
                added = scope.number(counter.plus)
                counted = numbers.get(_COUNTED + self.counter_key(name, member), added)
                value = scope.number(counter.start) + added if value is None else value + added - counted
            local[name] = within_limits(scope, counter, scope.number(counter.start) if value is None else value)
        stages = Stages(self.table, numbers, scope)
        course = {"act": stages.acts.number, "agenda": stages.agendas.number, "doom": stages.all_doom}
        return scope.having(self._unless_taken(course)), stages

    def _unless_taken(self, local: dict[str, Any]) -> dict[str, Any]:
        guide = self.state.guide
        own = (self.table.counters, self.table.marks, guide.fields, guide.characters.fields, guide.terms, guide.notes)
        return {name: value for name, value in local.items() if not any(name in names for names in own)}

    def counter_key(self, name: str, member: Member | None) -> str:
        counter, key = self.table.counters[name], f"counter/{name}"
        if counter.restart_on:
            key += f"#{TableScope(Scope(self.state.moment, member), self.problems).number(counter.restart_on)}"
        return f"{key}/{member.id}" if member and name in self.personal else key

    def with_plus_counted(self, numbers: dict[str, int]) -> dict[str, int]:
        """For storing: a counter's new value takes in all that the story has added so far."""
        return numbers | {
            _COUNTED + key: self.scope(member).number(counter.plus)
            for name, counter in self.table.counters.items()
            for member in self.party
            if counter.plus and (key := self.counter_key(name, member)) in numbers
        }

    @cached_property
    def personal(self) -> set[str]:
        """The counters that are each character's own: those `of` a character, and the settings of a roll."""
        rolled_with = self.names_read(*(one for dice in self.table.dice.values() for one in dice.settings))
        settings = rolled_with - self.names_read(*self.table.fills.values())
        return {
            name
            for name, counter in self.table.counters.items()
            if counter.of == "character" or (counter.of == "situation" and name in settings)
        }

    def recorded(self, question_id: str) -> list[str]:
        answer = self.state.moment.answers.get(question_id)
        return list(answer) if isinstance(answer, list | tuple) else []

    def ticks(self, key: str, mark: Mark) -> int:
        """One that `records` an answer is ticked by that answer alone, wherever it was given."""
        for question_id, option in mark.records.items():
            return int(option in self.recorded(question_id))
        return min(max(self.table_state.numbers.get(f"prize/{key}", 0), 0), mark.copies)

    def names_read(self, *expressions: str) -> set[str]:
        """The counters and marks that they name, and those named by the terms that they use."""
        names: set[str] = set()
        waiting, terms = list(expressions), self.state.guide.terms
        while waiting:
            found = names_in(waiting.pop()) - names
            names |= found
            waiting += [terms[name] for name in found if name in terms]
        return names & {*self.table.counters, *self.table.marks}

    def is_kept(self, name: str) -> bool:
        """Whether the group has touched that counter or those marks. Otherwise its value is no evidence."""
        numbers = self.table_state.numbers
        if marks := self.table.marks.get(name):
            return any(f"prize/{key}" in numbers or self.ticks(key, one) for key, one in marks.items.items())
        return f"counter/{name}" in numbers or any(self.counter_key(name, one) in numbers for one in self.party)
