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
    """`counters` are the new values, by id. `numbers` and `picks` are the table's, and `adjustments` the log's."""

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
    for effect in effects:
        if effect.who:
            for own in (game.scope(member) for member in game.remaining):
                if scope.holds(effect.if_) and own.holds(effect.who):
                    theirs = aftermath_of(game, [effect.model_copy(update={"who": "", "if_": ""})], own)
                    aftermath.numbers |= theirs.numbers
                    aftermath.adjustments += theirs.adjustments
        elif scope.holds(effect.if_):
            _change_values(game, effect, scope, aftermath)
            if effect.agenda:
                aftermath.numbers |= {REACHED + effect.agenda: 1, spare_doom_key(game): 0}
                aftermath.numbers |= _turned_back(game, effect.agenda, scope) if effect.afresh else {}
            if (effect.raises or effect.slide) and (board := map_of(game)):
                named = [board.spots[cell] for cell in effect.at if cell in board.spots]
                for spot in named if effect.at else [at] if at else board.spots.values():
                    aftermath.numbers |= board.raised(spot, effect.raises)
                numbers, picks = board.slid(effect.slide) if effect.slide else ({}, {})
                aftermath.numbers |= numbers
                aftermath.picks |= picks
        scope = scope if together else scope.having(aftermath.counters)
    aftermath.numbers |= {game.counter_key(name, scope.me): value for name, value in aftermath.counters.items()}
    return aftermath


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
            by, old = scope.number(amount), aftermath.counters.get(name, scope.local[name])
            new = within_limits(scope, counter, {"add": old + by, "remove": old - by, "set": by}[op])
            if new != old:
                aftermath.counters[name] = new
        elif (in_log := guide.field(name)) and (name in guide.fields or scope.me):
            value = scope.number(amount) if in_log.kind == "number" else scope.value(amount)
            if value or op == "set":
                who = scope.me.id if scope.me and name not in guide.fields else None
                aftermath.adjustments.append(Adjustment(op=op, field=name, who=who, value=value))
