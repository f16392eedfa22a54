"""What the players do to the map. Each is one step at the table."""

from collections.abc import Collection
from typing import Any

from drowned_city.errors import NotAllowed
from drowned_city.guide.maps import FACE_DOWN
from drowned_city.table.events.maps import MapChanged
from drowned_city.table.map.feeding import record
from drowned_city.table.map.names import spot_name
from drowned_city.table.map.spots import EMPTY, UNNAMED, GameMap, Spot
from drowned_city.table.tracking.stages import REACHED
from drowned_city.text import tr

# The pick that says which of the layout's texts the last change calls for: ENTERED, or the id of a slide.
NEWS, ENTERED = "map/news", "*"


def _record(
    board: GameMap, numbers: dict[str, int], picks: dict[str, str], moved: Collection[str] = (), **about: Any
) -> None:
    record(board.game, MapChanged(board=board.id, numbers=numbers, picks={NEWS: ""} | picks, **about), moved)


def _cannot(board: GameMap, spot: Spot) -> NotAllowed:
    return NotAllowed(tr("That cannot be done at {place}.").format(place=spot_name(board, spot)))


def raised(board: GameMap, spot: Spot, by: int) -> dict[str, int]:
    level = min(max(spot.level + by, 0), spot.highest)
    return {board.key("level", spot.id): level} if by and spot.highest else {}


def move(board: GameMap, figure: str, spot: Spot, others: tuple[str, ...] = ()) -> None:
    """Cards can take a figure anywhere, so no connection is needed. A character reveals the place that they enter."""
    is_piece = figure in board.layout.pieces
    if spot.side == "empty" and not is_piece:
        raise _cannot(board, spot)
    moved = (figure, *others)
    numbers, picks = {f"placed/{one}": 1 for one in moved}, {board.key("stands", one): spot.id for one in moved}
    if spot.side == "down" and not is_piece:
        picks |= {board.key("card", spot.id): UNNAMED, NEWS: ENTERED}
        numbers |= raised(board, spot, board.layout.entering_raises)
    _record(board, numbers, picks, moved, did="move", cell=spot.id, figure=figure, others=others)


def set_level(board: GameMap, spot: Spot, level: int) -> None:
    if level > spot.highest or not spot.highest:
        raise _cannot(board, spot)
    _record(board, {board.key("level", spot.id): level}, {}, did="level", cell=spot.id, value=level)


def set_mark(board: GameMap, spot: Spot, marked: bool) -> None:
    if not (board.layout.mark and spot.cell.markable) or spot.side == "empty":
        raise _cannot(board, spot)
    if marked == spot.marked:
        return
    game, numbers = board.game, {board.key("mark", spot.id): int(marked)}
    if marked and spot.cell.highest_marked is not None:
        numbers[board.key("level", spot.id)] = min(spot.level, spot.cell.highest_marked)
    if (counter_id := board.layout.counts) and counter_id in game.table.counters:
        numbers[game.counter_key(counter_id, game.active)] = board.scope.local[counter_id] + (1 if marked else -1)
    _record(board, numbers, {}, did="mark", cell=spot.id, value=int(marked))


def name(board: GameMap, spot: Spot, card: str) -> None:
    """`card` is a location that could be there, or FACE_DOWN, UNNAMED or EMPTY."""
    sides = (FACE_DOWN, UNNAMED, EMPTY) if board.layout.empty else (FACE_DOWN, UNNAMED)
    if not board.is_dealt(spot) or card not in (*sides, *board.could_be(spot)):
        raise _cannot(board, spot)
    numbers, picks = {}, {board.key("card", spot.id): card}
    if location := board.game.table.locations.get(card):
        numbers = {REACHED + card: 1} | raised(board, spot, 0 if spot.card else location.raises)
    if card == EMPTY:
        picks |= _to_safety(board, [spot])
    _record(board, numbers, picks, did="name", cell=spot.id)


def _to_safety(board: GameMap, lost: list[Spot]) -> dict[str, str]:
    """Whoever stood on those goes to an anchored place."""
    safe = next((one.id for one in board.spots.values() if one.anchored and one not in lost), "")
    return {board.key("stands", one.id): safe for one in board.game.party if board.where(one.id) in lost}


def add(board: GameMap, cell_id: str) -> None:
    """One that connects with a place of the players' choosing starts with the one where the tester stands."""
    numbers, faces = {board.key("added", cell_id): 1, REACHED + cell_id: 1}, board.additions()[cell_id][1].faces
    if (tester := board.game.active) and (here := board.where(tester.id)) and here.id in faces:
        numbers[board.key("turned", cell_id)] = faces.index(here.id)
    _record(board, numbers, {}, did="add", cell=cell_id)


def remove(board: GameMap, spot: Spot) -> None:
    if not spot.cell.optional:
        raise _cannot(board, spot)
    _record(board, {board.key("added", spot.id): 0}, {}, did="remove", cell=spot.id)


def _lying(board: GameMap, spot: Spot, row: int, column: int) -> dict[str, int]:
    return {board.key("row", spot.id): row, board.key("column", spot.id): column}


def shift(board: GameMap, spot: Spot, row: int, column: int) -> None:
    """Whatever lay there takes its place. Figures, levels and marks go with their cells."""
    if (row, column) not in board.shifts(spot):
        raise _cannot(board, spot)
    numbers = _lying(board, spot, row, column)
    for other in board.in_row(row):
        if other.column == column:
            numbers |= _lying(board, other, spot.row, spot.column)
    _record(board, numbers, {}, did="shift", cell=spot.id)


def turn(board: GameMap, spot: Spot, towards: str) -> None:
    if towards not in spot.cell.faces:
        raise _cannot(board, spot)
    _record(board, {board.key("turned", spot.id): spot.cell.faces.index(towards)}, {}, did="turn", cell=spot.id)


def slide(board: GameMap, slide_id: str) -> None:
    """Anchored places stay, and the others pass them."""
    way, numbers, lost = board.layout.slides[slide_id], {}, []
    for row in way.rows:
        loose = [one for one in board.in_row(row - 1) if not one.anchored][:: 1 if way.towards == "left" else -1]
        lost += loose[:1]
        for place, spot in enumerate(loose):
            numbers[board.key("column", spot.id)] = loose[place - 1].column
    fallen = _to_safety(board, lost)
    picks = {board.key("card", one.id): FACE_DOWN for one in lost if board.is_dealt(one)}
    _record(board, numbers, picks | fallen | {NEWS: slide_id if fallen else ""}, did="slide", cell=slide_id)


def shelter(board: GameMap, who: str, has_it: bool) -> None:
    _record(board, {f"shelter/{who}": int(has_it)}, {}, did="shelter", figure=who, value=int(has_it))
