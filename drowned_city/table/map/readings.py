"""Keeps the counters that are read off a map in step with it.

A step that changes the map also holds the counters' new values. So a counter set by hand stands until the map next has
something to say about it, and a group that ignores the map loses nothing.
"""

from collections.abc import Collection
from itertools import product
from typing import TypeVar

from drowned_city.engine.log import Member
from drowned_city.table.counters.events import Counted
from drowned_city.table.game import TableGame
from drowned_city.table.map.spots import map_of
from drowned_city.table.steps import Step

S = TypeVar("S", bound=Step)


def with_readings(game: TableGame, step: S, moved: Collection[str] = ()) -> S:
    """Those who `moved` get every reading afresh; the others, only one that has changed."""
    before, readings = map_of(game), {}
    if before and (after := map_of(game.as_of(step.apply(game.table_state)))):
        for (name, what), member in product(after.layout.feeds.items(), game.party):
            value, afresh = after.reading(what, member.id), member.id in moved and what != "revealed"
            if value is not None and (afresh or value != before.reading(what, member.id)):
                readings[game.counter_key(name, member)] = value
    return step.model_copy(update={"numbers": readings | step.numbers})


def followed_on_map(game: TableGame, step: Counted, member: Member | None, most: int) -> Counted:
    """A counter set by hand also changes the map: a row moves them there, and a level becomes their place's.

    A level does not while the counter stops short of the place's highest, for it may then read lower than the place.
    """
    if member is None or (board := map_of(game)) is None or (spot := board.where(member.id)) is None:
        return step
    what, value, who, rows = board.layout.feeds.get(step.counter), step.value, member.id, board.layout.row_numbers
    row = [one for one in board.in_row(rows.index(value)) if one.side != "empty"] if value in rows else []
    if what == "row" and row and spot not in row:
        numbers, picks = {f"placed/{who}": int(len(row) == 1)}, {board.key("stands", who): row[0].id}
    elif what == "level" and board.is_placed(who) and value <= spot.highest <= most:
        numbers, picks = {board.key("level", spot.id): value}, {}
    else:
        return step
    return with_readings(game, step.model_copy(update={"numbers": step.numbers | numbers, "picks": picks}), [who])
