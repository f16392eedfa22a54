"""Choosing dice and rolling them."""

from dataclasses import replace
from typing import TYPE_CHECKING, Literal

from pydantic import Field

from drowned_city.table.dice import MAX_DICE, Roll
from drowned_city.table.events.linked import Linked
from drowned_city.table.events.step import Number, Step, in_campaign
from drowned_city.table.state import RECENT, TableState
from drowned_city.text import tr

if TYPE_CHECKING:
    from drowned_city.table.game import TableGame


class DiceChosen(Step):
    """Each phone has its own choice."""

    kind: Literal["dice"] = "dice"
    dice: str
    call: str = ""  # Marks the roll that the guide was asking for, if any.

    def apply(self, state: TableState) -> TableState:
        return state.setting(picks={(f"dice/{self.phone}" if self.phone else "dice") + self.call: self.dice})

    def words(self, game: "TableGame | None") -> str:
        return tr("Switch to {name}").format(name=in_campaign(game).table.dice[self.dice].label)


class Rolled(Linked):
    """The first release stored the sentence `about` in place of `who` and `dice`."""

    kind: Literal["roll"] = "roll"
    who: str = ""
    dice: str = ""
    band: str = ""
    about: str = ""
    roll: Roll
    faces: tuple[Number, ...] = Field(min_length=1, max_length=MAX_DICE)

    def apply(self, state: TableState) -> TableState:
        return replace(super().apply(state), rolls=(self, *state.rolls)[:RECENT], turns=state.turns + 1)

    def words(self, game: "TableGame | None") -> str:
        return tr("Roll {dice}").format(dice=self.roll.notation)
