"""Works out a guide's layouts for one group."""

from drowned_city.engine.scope import Scope
from drowned_city.engine.transcript import Board, Place
from drowned_city.guide.table import Cell, Layout


def _place(cell: Cell, row_level: int, scope: Scope) -> Place | None:
    if cell.name == ".":
        return None
    kind = "hidden" if cell.name == "?" else cell.kind
    return Place(
        cell.name, cell.id, kind, max(row_level, scope.number(cell.level)), scope.holds(cell.marked), cell.fixed
    )


def board_for(layout_id: str, layout: Layout, scope: Scope) -> Board:
    row_levels = dict(enumerate(map(scope.number, layout.row_levels)))
    return Board(
        layout_id,
        layout.title,
        tuple(tuple(_place(cell, row_levels.get(y, 0), scope) for cell in row) for y, row in enumerate(layout.rows)),
        tuple(layout.row_labels),
        layout.centred,
        tuple(layout.levels),
        layout.mark,
        scope.text(layout.caption),
        layout.fills,
    )
