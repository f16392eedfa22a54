"""Which act and agenda the game has come to, and the doom."""

from collections.abc import Mapping
from functools import cached_property
from typing import Generic, Literal, TypeVar

from drowned_city.guide.table import Table
from drowned_city.guide.trackers import Agenda, Stage
from drowned_city.table.scope import TableScope

S = TypeVar("S", bound=Stage)
DeckName = Literal["act", "agenda"]
REACHED = "reached/"


class StageDeck(Generic[S]):
    """`route` is the ids of those reached, the current one last. It is empty where the guide gives none."""

    def __init__(self, stages: Mapping[str, S], numbers: Mapping[str, int], scope: TableScope) -> None:
        self.stages = scope.applying(stages)
        self.route = [key for place, key in enumerate(self.stages) if not place or numbers.get(REACHED + key)]
        while self.route and scope.holds(self.stages[self.id].over) and self.following:
            self.route.append(self.following[0])
        self.finished = bool(numbers.get(f"finished/{self.id}"))

    @property
    def id(self) -> str:
        return self.route[-1] if self.route else ""

    @property
    def current(self) -> S | None:
        return self.stages.get(self.id)

    @property
    def number(self) -> int:
        number = 0
        for printed in (self.stages[key].number for key in self.route):
            number = number + 1 if printed is None else printed
        return number

    @property
    def following(self) -> list[str]:
        """Only a stage written further down can follow, so a deck always ends."""
        keys, named = list(self.stages), self.stages[self.id].next
        later = keys[keys.index(self.id) + 1 :]
        return later[:1] if named is None else [key for key in named if key in later]


class Stages:
    """`doom` is on the agenda. `spare_doom` is on other cards, and is None where that does not count."""

    def __init__(self, table: Table, numbers: Mapping[str, int], scope: TableScope) -> None:
        self._numbers = numbers
        self.acts: StageDeck[Stage] = StageDeck(table.acts, numbers, scope)
        self.agendas: StageDeck[Agenda] = StageDeck(table.agendas, numbers, scope)
        self.doom, self.spare_doom = 0, None
        if (agenda := self.agendas.current) and agenda.counter:
            self.doom = scope.local[agenda.counter]
        elif agenda:
            self.doom = numbers.get(f"doom/{self.agendas.id}", scope.number(agenda.start))
            self.spare_doom = scope.local[table.spare_doom] if table.spare_doom else numbers.get("spare_doom", 0)
        self.all_doom: int = self.doom + (self.spare_doom or 0)

    def deck(self, name: DeckName) -> StageDeck[Stage] | StageDeck[Agenda]:
        return self.acts if name == "act" else self.agendas

    @cached_property
    def reached(self) -> set[str]:
        """The acts, agendas and locations that the group has met."""
        stored = (key.removeprefix(REACHED) for key in self._numbers if key.startswith(REACHED))
        return {*stored, *self.acts.route, *self.agendas.route}

    def has_met(self, once: list[str]) -> bool:
        return not once or not self.reached.isdisjoint(once)
