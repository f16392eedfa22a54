"""The scenario's layouts, as the players have changed them."""

from dataclasses import dataclass

from drowned_city.engine.transcript import Board
from drowned_city.table.game import TableGame


@dataclass(frozen=True)
class BoardsView:
    """`titles` are those of every layout in use, by id."""

    titles: dict[str, str]
    shown: Board


def boards_view(game: TableGame) -> BoardsView | None:
    if not (boards := game.boards()):
        return None
    shown = boards.get(game.history.state.picks.get("board", "")) or next(iter(boards.values()))
    return BoardsView({board.id: board.title for board in boards.values()}, shown)
