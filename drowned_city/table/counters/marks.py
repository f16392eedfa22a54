"""The victory display and the guide's other marks, and which of their cards the group has met."""

from drowned_city.guide.trackers import Mark, VictoryCard
from drowned_city.table.game import TableGame
from drowned_city.table.map.spots import map_of

OTHER_POINTS = "other_points"


def count_of(game: TableGame, key: str, mark: Mark) -> int:
    return int(game.scope().holds(mark.when)) if isinstance(mark, VictoryCard) and mark.when else game.ticks(key, mark)


def options_given(mark: Mark) -> list[tuple[str, str]]:
    return [(question_id, option) for question_id, options in mark.gives.items() for option in options]


def unmet(game: TableGame) -> dict[str, Mark]:
    """Those that the table has no sign of. To list them would tell the group what is still in the deck."""
    board = map_of(game)
    seen = game.stages().reached | {key for key, one in (board.spots if board else {}).items() if one.side == "up"}

    def is_met(key: str, mark: Mark) -> bool:
        open_to_all = mark.shown if isinstance(mark, VictoryCard) else not mark.once
        given = any(option in game.recorded(question_id) for question_id, option in options_given(mark))
        touched = f"prize/{key}" in game.table_state.numbers or count_of(game, key, mark)
        return bool(open_to_all or given or touched or not seen.isdisjoint([key, *mark.once]))

    return {key: one for key, one in game.scope().applying(game.table.ticks).items() if not is_met(key, one)}


def victory_points(game: TableGame) -> int:
    cards = game.scope().applying(game.table.victory).items()
    other = game.table_state.numbers.get(OTHER_POINTS, 0)
    return sum(one.points * count_of(game, key, one) for key, one in cards) + other
