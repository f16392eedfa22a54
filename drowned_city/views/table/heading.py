"""Which game is on the table, and who is playing it."""

from dataclasses import dataclass

from drowned_city.table.live import LiveTable
from drowned_city.text import tr
from drowned_city.views.table.remembered import remembered_between_draws


@dataclass(frozen=True)
class SeatView:
    """`way` is how they left the game, and is empty while they play. `ways` has the words for each that they could."""

    who: str
    name: str
    faction: str
    active: bool
    way: str
    ways: dict[str, str]


@remembered_between_draws
def seat_views(table: LiveTable) -> tuple[SeatView, ...]:
    if (game := table.campaign_game) is None:
        return ()
    seats, exits = [], game.table.exits if game.visit else {}
    for member in game.party:
        scope, way = game.scope(member), game.exit_of(member)
        ways = {key: scope.text(one.label) for key, one in exits.items() if key == way or scope.holds(one.if_)}
        faction, active = member.character.faction, member is game.active
        seats.append(SeatView(member.id, member.name, faction, active, way, ways))
    return tuple(seats)


def table_title(table: LiveTable) -> str:
    game = table.campaign_game
    if game is None:
        return tr("Chaos bag")
    if game.visit and game.state.scope().holds(game.state.guide.terms.get("bag_is_approximate", "false")):
        return tr("{scenario} (approximate bag)").format(scenario=game.visit.title)
    if game.visit:
        return game.visit.title
    if upcoming := game.state.upcoming:
        return game.state.typed_game or tr("Before {chapter}").format(chapter=game.state.guide.chapter_title(upcoming))
    return game.state.guide.title


def table_notice(table: LiveTable) -> str:
    """What could not be read or worked out."""
    faults = sorted(table.campaign_game.problems) if table.campaign_game else []
    notes = [tr("Part of the guide’s table cannot be worked out: {fault}.").format(fault=fault) for fault in faults]
    if count := table.history.unreadable:
        lost = tr("Steps saved at this table that could not be read, and were passed over: {count}.")
        notes.append(lost.format(count=count))
    return " ".join(notes)
