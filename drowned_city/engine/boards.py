"""Works out a guide's layouts for one group."""

from collections.abc import Callable, Mapping, Set
from functools import lru_cache

from drowned_city.engine.scope import Scope
from drowned_city.engine.transcript import Board, Place
from drowned_city.guide.maps import FACE_DOWN, GAP, Cell, Layout
from drowned_city.guide.schema import Guide

_Rows = dict[int, tuple[Place | None, ...]]


def _comes_later(cell: Cell) -> bool:
    return cell.optional or bool(cell.once)


def _place(
    layout: Layout, cell: Cell, key: str, row_level: int, levels: Mapping[str, int], met: Set[str]
) -> Place | None:
    if cell.name == GAP or _comes_later(cell):
        return None
    kind = "hidden" if cell.name == FACE_DOWN else cell.kind
    marks = tuple(one.label for one in layout.marks.values() if not one.once and one.at.get(key) in met)
    return Place(cell.name, cell.id, kind, max(row_level, levels[cell.level]), marks)


def _rows(layout: Layout, levels: Mapping[str, int], met: Set[str]) -> _Rows:
    """By their numbers, without the cells that come into play later."""
    row_levels = {y: levels[level] for y, level in enumerate(layout.row_levels)}
    rows = (
        tuple(
            _place(layout, cell, cell.id or f"{y}/{x}", row_levels.get(y, 0), levels, met)
            for x, cell in enumerate(row)
            if not (layout.centred and _comes_later(cell))
        )
        for y, row in enumerate(layout.rows)
    )
    return {y: row for y, row in enumerate(rows) if any(row) or not any(map(_comes_later, layout.rows[y]))}


def _laying_out(layout: Layout, guide: Guide) -> Callable[[Scope], _Rows]:
    """Groups differ only in the levels that they work out and the marks' conditions that they meet."""
    cells = (cell for row in layout.rows for cell in row if cell.name != GAP and not _comes_later(cell))
    levels = {*layout.row_levels, *(cell.level for cell in cells)}
    conditions = {condition for mark in layout.marks.values() if not mark.once for condition in mark.at.values()}

    @lru_cache(maxsize=8)
    def rows(numbers: tuple[int, ...], met: frozenset[str]) -> _Rows:
        return _rows(layout, dict(zip(levels, numbers, strict=True)), met)

    return lambda scope: rows(tuple(map(scope.number, levels)), frozenset(filter(scope.holds, conditions)))


def board_for(layout_id: str, layout: Layout, scope: Scope) -> Board:
    """As it is set up."""
    rows = scope.moment.prepared.part(layout, _laying_out)(scope)
    return Board(
        layout_id,
        layout.title,
        tuple(rows.values()),
        tuple(label for y, label in enumerate(layout.row_labels) if y in rows),
        layout.centred,
        tuple(layout.levels),
        layout.water,
        scope.text(layout.caption),
    )
