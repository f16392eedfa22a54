"""The table's parts of a phone's page. `seat` is None for someone who only watches."""

from drowned_city.table.live import LiveTable
from drowned_city.views.table.dice import last_roll_view
from drowned_city.views.table.results import last_test
from drowned_city.web.screens.blocks import Maybe
from drowned_city.web.screens.records import in_the_game
from drowned_city.web.screens.table import (
    bag,
    counters,
    dice,
    look_ups,
    next_draw,
    places,
    results,
    rounds,
    taken,
    victory,
)


def is_set_up(table: LiveTable) -> bool:
    """A scenario's cards and locations are not named before its setup has been reached."""
    return not table.has_bag or table.game.state.in_game


def latest(table: LiveTable, seat: str | None) -> dict[str, list[Maybe]]:
    """A player's own result and open choice stay while others draw. Someone who watches sees the latest."""
    if table.has_bag:
        test = last_test(table, seat)
        stage, actions = taken.stage(test, mine=bool(seat)), next_draw.actions(table, seat, test) if seat else []
    else:
        stage = dice.stage(last_roll_view(table, seat), mine=bool(seat))
        actions = dice.actions(table, seat) if seat and table.game.table.dice else []
    return {"stage": [stage], "actions": actions}


def shared(table: LiveTable) -> dict[str, list[Maybe]]:
    return {"bag": [table.has_bag and bag.bag_fold(table)], "recent": [results.recent(table)]}


def own(table: LiveTable, seat: str | None) -> dict[str, list[Maybe]]:
    parts: dict[str, list[Maybe]] = {"setting": [], "circumstances": [], "game": [], "ending": []}
    if seat and table.has_bag:
        parts |= {"setting": next_draw.setting(table, seat), "circumstances": next_draw.circumstances(table, seat)}
    elif seat and table.game.table.dice:
        parts |= {"setting": dice.setting(table, seat), "circumstances": dice.circumstances(table, seat)}
    if seat and is_set_up(table):
        parts |= {"game": _game(table, seat), "ending": rounds.ending(table)}
    return parts


def _game(table: LiveTable, seat: str) -> list[Maybe]:
    return [
        *look_ups.look_ups(table.game.state),
        *rounds.course(table, seat),
        counters.game_card(table, seat),
        *counters.tallies(table, seat),
        *in_the_game(table, seat),
        places.own_place(table, seat),
        *victory.victory(table, seat),
        *victory.notes(table),
        rounds.leaving(table, seat),
    ]
