"""Turns a guide's board into what the layout drawing takes."""

from collections.abc import Mapping

from drowned_city.engine.transcript import Board, Place
from drowned_city.ui.art.layout_view import Cell


def _cell(board: Board, place: Place, level: int) -> Cell:
    looks = (
        max(0, min(2, level)),
        place.marked,
        board.levels[level] if 0 < level < len(board.levels) else "",
        board.mark,
    )
    match place.kind:
        case "hidden":
            return Cell("", "hidden", *looks)
        case "empty":
            return Cell(place.name, "sky", *looks)
    return Cell(place.name, "start" if place.kind == "start" else "normal", *looks)


def cells_of(board: Board, levels: Mapping[tuple[int, int], int] | None = None) -> list[list[Cell | None]]:
    """`levels`, by row and column, replace those that the board starts with."""
    return [
        [_cell(board, place, (levels or {}).get((y, x), place.level)) if place else None for x, place in enumerate(row)]
        for y, row in enumerate(board.rows)
    ]
