"""Choosing a layout, and changing its places."""

from typing import Literal

from pydantic import Field

from drowned_city.session.commands.command import Id, TableCommand, offered
from drowned_city.session.live import Session


class ChooseBoard(TableCommand):
    kind: Literal["choose_board"] = "choose_board"
    board: Id

    def run(self, session: Session) -> None:
        game = session.table.game
        game.choose_board(offered(game.boards(), self.board))


class ChangePlace(TableCommand):
    """Steps its level, or switches its mark."""

    from_phones = True

    kind: Literal["change_place"] = "change_place"
    board: Id
    row: int = Field(ge=0)
    column: int = Field(ge=0)
    change: Literal["level", "mark"]

    def run(self, session: Session) -> None:
        game = session.table.game
        board = offered(game.boards(), self.board)
        if self.row < len(board.rows) and self.column < len(board.rows[self.row]):
            (game.toggle_mark if self.change == "mark" else game.step_level)(board, self.row, self.column)
