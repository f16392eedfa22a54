"""Turns a guide's board into what the layout drawing takes."""

from collections.abc import Mapping

from drowned_city.engine.transcript import Board, Place
from drowned_city.ui.art.layout_view import Cell


def _cell(place: Place, level: int) -> Cell:
    level = max(0, min(2, level))
    match place.kind:
        case "hidden":
            return Cell("", "hidden", level, place.marked)
        case "empty":
            return Cell(place.name, "sky", level, place.marked)
    return Cell(place.name, "start" if place.kind == "start" else "normal", level, place.marked)


def cells_of(board: Board, levels: Mapping[tuple[int, int], int] | None = None) -> list[list[Cell | None]]:
    """`levels`, by row and column, replace those that the board starts with."""
    return [
        [_cell(place, (levels or {}).get((y, x), place.level)) if place else None for x, place in enumerate(row)]
        for y, row in enumerate(board.rows)
    ]
