"""Choosing a layout, and changing its places."""

from typing import TYPE_CHECKING, Literal

from drowned_city.table.events.step import Number, Set, in_campaign
from drowned_city.text import tr

if TYPE_CHECKING:
    from drowned_city.table.game import TableGame


class BoardChosen(Set):
    kind: Literal["board"] = "board"

    def words(self, game: "TableGame | None") -> str:
        return tr("Switch to {name}").format(name=in_campaign(game).table.layouts[self.picks["board"]].title)


class PlaceChanged(Set):
    """It has a new `level`, or else it is `marked` or not."""

    kind: Literal["place"] = "place"
    board: str
    row: int
    column: int
    level: Number | None = None
    marked: bool = False

    def words(self, game: "TableGame | None") -> str:
        layout = in_campaign(game).table.layouts[self.board]
        name = layout.rows[self.row][self.column].name
        name = tr("Location") if name == "?" else name
        if self.level is not None:
            return tr("{name}: {value}").format(name=name, value=layout.levels[self.level])
        words = tr("{name}: {value}") if self.marked else tr("{name}: no longer “{value}”")
        return words.format(name=name, value=layout.mark)
