"""What a roll, a button or a counter goes on to change: other counters, and the log."""

from collections.abc import Iterable
from typing import NamedTuple

from drowned_city.engine.journal import Adjustment
from drowned_city.engine.scope import Scope
from drowned_city.guide.dice import Effect
from drowned_city.table.game import TableGame


class Changes(NamedTuple):
    """`counters` are the new values, by id."""

    counters: dict[str, int]
    adjustments: list[Adjustment]


def changes_by(game: TableGame, effects: Iterable[Effect], scope: Scope) -> Changes:
    """Each effect sees the counters as the one before left them, and the log as it was."""
    changes, guide = Changes({}, []), game.state.guide
    for effect in effects:
        for op, name, amount in effect.operations() if game.holds(scope, effect.if_) else ():
            if counter := game.table.counters.get(name):
                by, old = game.number(scope, amount), changes.counters.get(name, scope.local[name])
                least, most = game.limits(scope, counter)
                new = min(max({"add": old + by, "remove": old - by, "set": by}[op], least), most)
                if new != old:
                    changes.counters[name] = new
            elif (field := guide.field(name)) and (name in guide.fields or scope.me):
                value = game.number(scope, amount) if field.kind == "number" else game.value(scope, amount)
                if value or op == "set":
                    who = scope.me.id if scope.me and name not in guide.fields else None
                    changes.adjustments.append(Adjustment(op=op, field=name, who=who, value=value))
        scope = scope.having(changes.counters)
    return changes
