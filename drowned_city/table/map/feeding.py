"""Keeps the counters that a map feeds in step with it.

A step that changes the map also holds the counters' new values. So a counter set by hand stands until the map next has
something to say about it, and a group that ignores the map loses nothing.
"""

from collections.abc import Collection, Iterator
from itertools import product
from typing import TypeVar

from drowned_city.engine.log import Member
from drowned_city.table.events.counters import Counted
from drowned_city.table.events.step import Set
from drowned_city.table.game import TableGame
from drowned_city.table.map.spots import GameMap, map_of

S = TypeVar("S", bound=Set)


def _fed(game: TableGame, step: S, moved: Collection[str]) -> S:
    """Those who `moved` get every reading afresh; the others, only one that has changed."""
    before, after = map_of(game), map_of(game, step.apply(game.history.state))
    readings = dict(_readings(game, before, after, moved)) if before and after else {}
    return step.model_copy(update={"numbers": readings | step.numbers})


def record(game: TableGame, step: Set, moved: Collection[str] = ()) -> None:
    game.history.do(_fed(game, step, moved))


def _readings(game: TableGame, before: GameMap, after: GameMap, moved: Collection[str]) -> Iterator[tuple[str, int]]:
    for (counter_id, what), member in product(after.layout.feeds.items(), game.party):
        value, afresh = after.reading(what, member.id), member.id in moved and what != "revealed"
        news = afresh or value != before.reading(what, member.id)
        if news and value is not None and counter_id in game.table.counters:
            yield game.counter_key(counter_id, member), value


def followed_on_map(game: TableGame, step: Counted, member: Member | None) -> Counted:
    """A counter set by hand also changes the map: a row moves them there, and a level becomes their place's."""
    if member is None or (board := map_of(game)) is None or (spot := board.where(member.id)) is None:
        return step
    what, value, who, rows = board.layout.feeds.get(step.counter), step.value, member.id, board.layout.row_numbers
    row = [one for one in board.in_row(rows.index(value)) if one.side != "empty"] if value in rows else []
    if what == "row" and row and spot not in row:
        numbers, picks = {f"placed/{who}": int(len(row) == 1)}, {board.key("stands", who): row[0].id}
    elif what == "level" and board.is_placed(who) and not board.is_sheltered(who) and value <= spot.highest:
        numbers, picks = {board.key("level", spot.id): value}, {}
    else:
        return step
    return _fed(game, step.model_copy(update={"numbers": step.numbers | numbers, "picks": picks}), [who])
