"""Steps at the table that may also change counters and write in the campaign's journal."""

from typing import TYPE_CHECKING, Literal

from pydantic import Field

from drowned_city.table.events.step import Number, Set, in_campaign

if TYPE_CHECKING:
    from drowned_city.table.game import TableGame


class Linked(Set):
    """`counters` are those that it went on to change. `action` is the sequence number of what it wrote in the journal,
    which holds the `edit` and the answers to the `answered` keys."""

    counters: dict[str, Number] = Field(default_factory=dict)
    action: int = Field(0, ge=0)
    edit: str = ""
    answered: tuple[str, ...] = ()


class Pressed(Linked):
    kind: Literal["button"] = "button"
    button: str

    def words(self, game: "TableGame | None") -> str:
        return in_campaign(game).table.buttons[self.button].label
