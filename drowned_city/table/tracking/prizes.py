"""The victory display, and the cards that matter if they are held when the game ends."""

from collections.abc import Mapping

from drowned_city.guide.trackers import Prize
from drowned_city.table.game import TableGame
from drowned_city.table.tracking.foe import BEATEN, state_of
from drowned_city.table.tracking.stages import Stages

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


def unmet_options(game: TableGame) -> set[tuple[str, str]]:
    """The options, each with its question's id, that come from cards which the group cannot have met yet."""
    stages, unmet = Stages(game), set[tuple[str, str]]()
    for key, prize in in_this_game(game, game.table.victory | game.table.held).items():
        if not (stages.has_met(prize.once) or is_ticked(game, key, prize)):
            unmet |= {*prize.records.items(), *options_given(prize)}
    return unmet


def options_given(prize: Prize) -> list[tuple[str, str]]:
    return [(question_id, option) for question_id, options in prize.gives.items() for option in options]


def is_ticked(game: TableGame, prize_id: str, prize: Prize) -> bool:
    """Whether the card, or anything that it gives, has been ticked. Either shows that the group has met it."""
    given = (option in recorded(game, question_id) for question_id, option in options_given(prize))
    return bool(count_of(game, prize_id, prize)) or any(given)


def other_points(game: TableGame) -> int:
    return game.history.state.numbers.get(OTHER_POINTS, 0)


def foe_points(game: TableGame) -> int:
    parts = game.table.foe.parts if game.table.foe else {}
    return sum(part.points for key, part in parts.items() if state_of(game, key) == BEATEN)


def total_points(game: TableGame) -> int:
    cards = in_this_game(game, game.table.victory).items()
    return sum(one.points * count_of(game, key, one) for key, one in cards) + foe_points(game) + other_points(game)
