"""Choosing a layout, and changing what is on it."""

from typing import TYPE_CHECKING, Literal

from drowned_city.table.events.step import Number, Set, in_campaign
from drowned_city.text import listed, tr

if TYPE_CHECKING:
    from drowned_city.table.game import TableGame


class BoardChosen(Set):
    kind: Literal["board"] = "board"

    def words(self, game: "TableGame | None") -> str:
        return tr("Switch to {name}").format(name=in_campaign(game).table.layouts[self.picks["board"]].title)


class MapChanged(Set):
    """For a slide, `cell` is the slide's id. `value` is the new level, or 1 for a mark or a shelter gained."""

    kind: Literal["map"] = "map"
    board: str
    did: Literal["move", "level", "mark", "name", "add", "remove", "shift", "turn", "slide", "shelter"]
    cell: str = ""
    figure: str = ""
    others: tuple[str, ...] = ()  # who moved with the figure
    value: Number = 0

    def words(self, game: "TableGame | None") -> str:
        # Imported here because the map is itself built from the table's events.
        from drowned_city.table.map.names import figure_name, spot_name
        from drowned_city.table.map.spots import GameMap
        from drowned_city.table.tracking.stages import Stages

        game = in_campaign(game)
        board = GameMap(game, self.apply(game.history.state), Stages(game), self.board)
        layout, who = board.layout, listed(figure_name(board, one) for one in (self.figure, *self.others))
        switched = tr("{name}: {value}") if self.value else tr("{name}: no longer “{value}”")
        match self.did:
            case "slide":
                return layout.slides[self.cell].label
            case "shelter":
                return switched.format(name=who, value=layout.shelter.label if layout.shelter else "")
            case "remove":
                return tr("Take {place} off the map").format(place=layout.cells()[self.cell][2].name)
        place = spot_name(board, board.spots[self.cell])
        if self.did == "level":
            return tr("{name}: {value}").format(name=place, value=layout.levels[self.value])
        if self.did == "mark":
            return switched.format(name=place, value=layout.mark)
        return {
            "move": tr("Move {name} to {place}"),
            "name": tr("Put {place} on the map"),
            "add": tr("Put {place} on the map"),
            "shift": tr("Move {place}"),
            "turn": tr("Turn {place}"),
        }[self.did].format(name=who, place=place)
