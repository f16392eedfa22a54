"""Which act and agenda the game has come to."""

from collections.abc import Mapping
from functools import cached_property
from typing import Generic, Literal, TypeVar

from drowned_city.guide.trackers import Agenda, Stage
from drowned_city.table.game import TableGame
from drowned_city.table.state import TableState

S = TypeVar("S", bound=Stage)
DeckName = Literal["act", "agenda"]
REACHED = "reached/"


class Deck(Generic[S]):
    """`route` is the ids of those reached, the current one last. It is empty where the guide gives none."""

    def __init__(self, game: TableGame, state: TableState, name: DeckName, stages: Mapping[str, S]) -> None:
        self.name, self._numbers = name, state.numbers
        scope = game.scope(game.active)
        self.stages = {key: one for key, one in stages.items() if game.holds(scope, one.if_)}
        self.route = [key for place, key in enumerate(self.stages) if not place or state.numbers.get(REACHED + key)]
        while self.route and game.holds(scope, self.stages[self.id].over) and self.following:
            self.route.append(self.following[0])

    @property
    def id(self) -> str:
        return self.route[-1]

    @property
    def current(self) -> S | None:
        return self.stages[self.id] if self.route else None

    @property
    def following(self) -> list[str]:
        """Only a stage written further down can follow, so a deck always ends."""
        keys, named = list(self.stages), self.stages[self.id].next
        later = keys[keys.index(self.id) + 1 :]
        return later[:1] if named is None else [key for key in named if key in later]

    @property
    def finished(self) -> bool:
        return bool(self._numbers.get(f"finished/{self.id}"))


class Stages:
    """As of `state`, which is by default the table's own."""

    def __init__(self, game: TableGame, state: TableState | None = None) -> None:
        self._state = state = state or game.history.state
        self.acts: Deck[Stage] = Deck(game, state, "act", game.table.acts)
        self.agendas: Deck[Agenda] = Deck(game, state, "agenda", game.table.agendas)

    def deck(self, name: DeckName) -> Deck[Stage] | Deck[Agenda]:
        return self.acts if name == "act" else self.agendas

    @cached_property
    def reached(self) -> set[str]:
        """The acts, agendas and locations that the group has met."""
        stored = (key.removeprefix(REACHED) for key in self._state.numbers if key.startswith(REACHED))
        return {*stored, *self.acts.route, *self.agendas.route}

    def has_met(self, once: list[str]) -> bool:
        return not once or not self.reached.isdisjoint(once)
