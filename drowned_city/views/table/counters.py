"""A guide's counters and tallies, with their values."""

from dataclasses import dataclass

from drowned_city.table.game import TableGame


@dataclass(frozen=True)
class CounterView:
    """`of` is track, situation or character. With `steps`, its values from 0 up have names."""

    id: str
    label: str
    of: str
    value: int
    least: int
    most: int
    steps: tuple[str, ...]
    detail: str


@dataclass(frozen=True)
class TallyView:
    id: str
    who: str
    name: str
    faction: str
    title: str
    label: str
    goal: str
    count: int
    met: bool
    fills: bool


def counter_views(game: TableGame, who: str | None = None) -> tuple[CounterView, ...]:
    """Those in use, as that character sees them; by default, whoever is active."""
    scope = game.scope(game.member(who))
    return tuple(
        CounterView(
            name,
            one.label,
            one.of,
            scope.local[name],
            *game.limits(scope, one),
            tuple(one.steps),
            game.text(scope, one.detail),
        )
        for name, one in game.table.counters.items()
        if game.holds(scope, one.if_)
    )


def tally_views(game: TableGame) -> tuple[TallyView, ...]:
    return tuple(
        TallyView(
            id=one.id,
            who=one.member.id,
            name=one.member.name,
            faction=str(one.member.character.facts.get("faction", "")),
            title=one.tally.title,
            label=one.tally.label,
            goal=one.goal,
            count=one.count,
            met=one.met,
            fills=bool(one.tally.fills),
        )
        for one in game.tallies()
    )
