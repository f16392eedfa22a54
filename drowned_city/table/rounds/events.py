"""Rounds, doom, acts and agendas, and leaving the game."""

from dataclasses import replace
from typing import Literal

from drowned_city.table.state import TableState
from drowned_city.table.steps import Linked, Number, Step

Trackable = Literal["round", "doom", "spare_doom", "other_points"]


class Tracked(Step):
    """One of the table's own numbers, set by hand; or the end of the round `value`."""

    kind: Literal["tracked"] = "tracked"
    what: Literal[Trackable, "end_of_round"]
    value: Number


class Advanced(Linked):
    kind: Literal["advanced"] = "advanced"
    stage: str


class AdvanceTakenBack(Linked):
    """Its links are the advance's own: doing this undoes them. `unset` are the numbers and picks that it first set."""

    kind: Literal["advance_taken_back"] = "advance_taken_back"
    stage: str
    unset: tuple[str, ...] = ()

    def apply(self, state: TableState) -> TableState:
        numbers = {key: one for key, one in state.numbers.items() if key not in self.unset}
        picks = {key: one for key, one in state.picks.items() if key not in self.unset}
        return super().apply(replace(state, numbers=numbers, picks=picks))


class Left(Step):
    """With no `way`, they are back in the game."""

    kind: Literal["left"] = "left"
    who: str
    way: str = ""

    def apply(self, state: TableState) -> TableState:
        return state.setting({f"left_at/{self.who}": state.turns}, {f"left/{self.who}": self.way})


Events = Tracked | Advanced | AdvanceTakenBack | Left
