"""Choosing dice, rolling them, and taking a roll back."""

from dataclasses import replace
from typing import Literal

from pydantic import Field

from drowned_city.table.dice.roll import MAX_DICE, Roll
from drowned_city.table.state import TableState
from drowned_city.table.steps import Linked, Number, Step, TakenBack


class DiceChosen(Step):
    """`call` marks the roll that the guide was asking for, if any."""

    kind: Literal["dice"] = "dice"
    who: str = ""
    dice: str
    call: str = ""

    def apply(self, state: TableState) -> TableState:
        return state.setting(picks={f"dice/{self.who}{self.call}": self.dice})


class Rolled(Linked):
    """One whose `dice` the guide does not have is only told `about`."""

    kind: Literal["roll"] = "roll"
    who: str = ""
    dice: str = ""
    band: str = ""
    about: str = ""
    roll: Roll
    faces: tuple[Number, ...] = Field(min_length=1, max_length=MAX_DICE)

    def apply(self, state: TableState) -> TableState:
        return replace(super().apply(state), turns=state.turns + 1)


class RollTakenBack(TakenBack):
    kind: Literal["roll_taken_back"] = "roll_taken_back"
    turn: int


Events = DiceChosen | Rolled | RollTakenBack
