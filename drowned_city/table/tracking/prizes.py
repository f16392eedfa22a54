"""The victory display, and the cards that matter if they are held when the game ends."""

from collections.abc import Mapping

from drowned_city.guide.trackers import Prize
from drowned_city.table.game import TableGame
from drowned_city.table.tracking.foe import BEATEN, state_of

OTHER_POINTS = "other_points"


def in_this_game(game: TableGame, prizes: Mapping[str, Prize]) -> dict[str, Prize]:
    scope = game.scope(game.active)
    return {key: one for key, one in prizes.items() if game.holds(scope, one.if_)}


def recorded(game: TableGame, question_id: str) -> list[str]:
    answer = game.state.moment.answers.get(question_id)
    return list(answer) if isinstance(answer, list | tuple) else []


def count_of(game: TableGame, prize_id: str, prize: Prize) -> int:
    """One that `records` an answer is ticked by that answer alone, wherever it was given."""
    for question_id, option in prize.records.items():
        return int(option in recorded(game, question_id))
    return min(max(game.history.state.numbers.get(f"prize/{prize_id}", 0), 0), prize.copies)


def other_points(game: TableGame) -> int:
    return game.history.state.numbers.get(OTHER_POINTS, 0)


def foe_points(game: TableGame) -> int:
    parts = game.table.foe.parts if game.table.foe else {}
    return sum(part.points for key, part in parts.items() if state_of(game, key) == BEATEN)


def total_points(game: TableGame) -> int:
    cards = in_this_game(game, game.table.victory).items()
    return sum(one.points * count_of(game, key, one) for key, one in cards) + foe_points(game) + other_points(game)
