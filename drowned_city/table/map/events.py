"""Choosing a layout, and changing what is on it."""

from typing import Literal

from drowned_city.table.steps import Linked, Number, Step

# The pick that says what the last change has to tell: REVEALED, or the id of a button.
NEWS, REVEALED = "map/news", "*"

Change = Literal["move", "level", "mark", "name", "add", "remove", "shift", "turn"]


class BoardChosen(Step):
    kind: Literal["board"] = "board"


class MapChanged(Linked):
    """`figure` is who or what moved, or the mark that was set. `value` is the new level, or 1 for a mark gained."""

    kind: Literal["map"] = "map"
    board: str
    did: Change
    cell: str = ""
    figure: str = ""
    others: tuple[str, ...] = ()  # who moved with the figure
    value: Number = 0


Events = BoardChosen | MapChanged
