"""What a step goes on to change: counters, the map, the agenda and the log."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from drowned_city.engine.journal import Adjustment
from drowned_city.guide.effects import Effect
from drowned_city.table.game import TableGame, within_limits
from drowned_city.table.map.spots import Spot, map_of
from drowned_city.table.rounds.decks import REACHED
from drowned_city.table.scope import TableScope


@dataclass
class Aftermath:
    """`numbers` and `picks` are the table's, and `adjustments` the log's.

    `counters` are the new values by id, apart from those changed for each character.
    """

    counters: dict[str, int] = field(default_factory=dict)
    numbers: dict[str, int] = field(default_factory=dict)
    picks: dict[str, str] = field(default_factory=dict)
    adjustments: list[Adjustment] = field(default_factory=list)


def aftermath_of(
    game: TableGame, effects: Iterable[Effect], scope: TableScope, *, at: Spot | None = None, together: bool = False
) -> Aftermath:
    """Each effect sees the log as it was, and the counters as the one before left them, unless they come `together`.

    Levels are raised `at` one place, or else everywhere.
    """
    aftermath = Aftermath()

    def so_far(own: TableScope) -> TableScope:
        keys = () if together else ((name, game.counter_key(name, own.me)) for name in game.table.counters)
        return own.having({name: aftermath.numbers[key] for name, key in keys if key in aftermath.numbers})

    for effect in effects:
        if not so_far(scope).holds(effect.if_):
            continue
        scopes = map(game.scope, game.remaining) if effect.who else [scope]
        for own in [one for one in scopes if so_far(one).holds(effect.who)]:
            _change_values(game, effect, so_far(own), aftermath)
            if effect.raises or effect.slide:
                _change_map(game, effect, at, aftermath)
            if effect.agenda:
                aftermath.numbers |= {REACHED + effect.agenda: 1, spare_doom_key(game): 0}
                aftermath.numbers |= _turned_back(game, effect.agenda, so_far(own)) if effect.afresh else {}
    return aftermath


def _change_map(game: TableGame, effect: Effect, at: Spot | None, aftermath: Aftermath) -> None:
    if board := map_of(game.as_of(game.table_state.setting(aftermath.numbers, aftermath.picks))):
        for cell in effect.at or ([at.id] if at else board.spots):
            aftermath.numbers |= board.raised(board.spots[cell], effect.raises) if cell in board.spots else {}
        if effect.slide:
            numbers, picks = board.slid(effect.slide)
            aftermath.numbers |= numbers
            aftermath.picks |= picks


def _turned_back(game: TableGame, to: str, scope: TableScope) -> dict[str, int]:
    """Going back to an earlier agenda leaves the later ones to be reached again, each with the doom it starts with."""
    deck = game.stages().agendas
    again = deck.route[deck.route.index(to) :] if to in deck.route else []
    doom = {f"doom/{key}": scope.number(deck.stages[key].start) for key in again}
    return doom | {REACHED + key: 0 for key in again[1:]}


def spare_doom_key(game: TableGame) -> str:
    return game.counter_key(name, game.active) if (name := game.table.spare_doom) else "spare_doom"


def _change_values(game: TableGame, effect: Effect, scope: TableScope, aftermath: Aftermath) -> None:
    guide = game.state.guide
    for op, name, amount in effect.operations():
        if counter := game.table.counters.get(name):
            key = game.counter_key(name, scope.me)
            by, old = scope.number(amount), aftermath.numbers.get(key, scope.local[name])
            new = within_limits(scope, counter, {"add": old + by, "remove": old - by, "set": by}[op])
            if new != old:
                aftermath.numbers[key] = new
                aftermath.counters |= {} if effect.who else {name: new}
        elif (in_log := guide.field(name)) and (name in guide.fields or scope.me):
            value = scope.number(amount) if in_log.kind == "number" else in_log.recognised(scope.value(amount))
            if value or op == "set":
                who = scope.me.id if scope.me and name not in guide.fields else None
                aftermath.adjustments.append(Adjustment(op=op, field=name, who=who, value=value))
