"""Rounds, doom, acts and agendas, and leaving the game."""

from typing import Literal

from drowned_city.table.state import TableState
from drowned_city.table.steps import Linked, Number, Step, TakenBack

Trackable = Literal["round", "doom", "spare_doom", "other_points"]


class Tracked(Step):
    """One of the table's own numbers, set by hand; or the end of the round `value`."""

    kind: Literal["tracked"] = "tracked"
    what: Literal[Trackable, "end_of_round"]
    value: Number


class Advanced(Linked):
    kind: Literal["advanced"] = "advanced"
    stage: str


class AdvanceTakenBack(TakenBack):
    kind: Literal["advance_taken_back"] = "advance_taken_back"
    stage: str


class Left(Step):
    """With no `way`, they are back in the game."""

    kind: Literal["left"] = "left"
    who: str
    way: str = ""

    def apply(self, state: TableState) -> TableState:
        return state.setting({f"left_at/{self.who}": state.turns}, {f"left/{self.who}": self.way})


Events = Tracked | Advanced | AdvanceTakenBack | Left
