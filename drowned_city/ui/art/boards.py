"""Turns a guide's board into what the layout drawing takes."""

from drowned_city.engine.transcript import Board, Place
from drowned_city.ui.art.layout_view import Cell


def _cell(board: Board, place: Place) -> Cell:
    level = place.level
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


def cells_of(board: Board) -> list[list[Cell | None]]:
    return [[_cell(board, place) if place else None for place in row] for row in board.rows]
