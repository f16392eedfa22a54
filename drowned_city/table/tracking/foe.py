"""An enemy in several parts, each unhurt, turned over or beaten."""

from drowned_city.guide.trackers import Foe
from drowned_city.table.events.tracking import FoeChanged
from drowned_city.table.game import TableGame

UNHURT, TURNED, BEATEN = range(3)


def part_numbers(part_id: str, state: int, damage: int = 0) -> dict[str, int]:
    return {f"foe/{part_id}": state, f"foe/{part_id}/damage": damage}


def state_of(game: TableGame, part_id: str) -> int:
    return min(max(game.history.state.numbers.get(f"foe/{part_id}", UNHURT), UNHURT), BEATEN)


def damage_on(game: TableGame, part_id: str) -> int:
    return game.history.state.numbers.get(f"foe/{part_id}/damage", 0)


def health_of(game: TableGame, foe: Foe) -> int:
    return max(game.number(game.scope(game.active), foe.health), 1)


def change_part(game: TableGame, foe: Foe, part_id: str, state: int, damage: int) -> None:
    """Only a part that is turned over holds damage, and it is beaten once that reaches its health."""
    if state == TURNED and damage >= health_of(game, foe):
        state = BEATEN
    damage = damage if state == TURNED else 0
    game.history.do(FoeChanged(part=part_id, state=state, damage=damage, numbers=part_numbers(part_id, state, damage)))
