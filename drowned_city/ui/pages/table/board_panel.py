"""The scenario's layouts, with levels and marks that a click changes."""

from collections.abc import Hashable

from drowned_city.engine.transcript import Board
from drowned_city.table.game import TableGame
from drowned_city.text import tr
from drowned_city.ui.art.boards import cells_of
from drowned_city.ui.art.layout_view import LayoutView
from drowned_city.ui.kit.buttons import Segmented
from drowned_city.ui.kit.text import label
from drowned_city.ui.pages.table.panel import Panel, TableLink


class _BoardView(Panel):
    def __init__(self, link: TableLink, game: TableGame) -> None:
        super().__init__(link)
        self._game = game

    @property
    def board(self) -> Board:
        boards = self._game.boards()
        return boards.get(self.link.history.state.picks.get("board", "")) or next(iter(boards.values()))

    def shape(self) -> Hashable:
        return self.board.id

    def build(self) -> None:
        board = self.board
        steps = tr("step it: {levels}").format(levels=" → ".join(board.levels))
        mark = tr("switch “{mark}”").format(mark=board.mark)
        self._tool = None
        if board.levels and board.mark:
            tools = {"level": " / ".join(board.levels), "mark": board.mark}
            self._tool = Segmented(tools, "level", tr("What a click changes"))
            self.body.add(label(tr("A click on a location changes:"), "muted"), self._tool)
        elif board.levels or board.mark:
            hint = tr("Click a location to {change}.").format(change=steps if board.levels else mark)
            self.body.add(label(hint, "muted"))
        live = bool(board.levels or board.mark)
        self._view = LayoutView(cells_of(board), board.row_labels, centred=board.centred, interactive=live)
        self._view.cell_clicked.connect(self._clicked)
        self._shown = board
        self.body.add(self._view, label(board.caption, "muted") if board.caption else None)

    def _clicked(self, y: int, x: int) -> None:
        board = self.board
        marking = self._tool.value() == "mark" if self._tool else bool(board.mark)
        if marking or board.levels:
            self.link.do(lambda: (self._game.toggle_mark if marking else self._game.step_level)(board, y, x))

    def show_state(self) -> None:
        if (board := self.board) != self._shown:
            self._shown = board
            self._view.set_rows(cells_of(board))


class BoardPanel(Panel):
    def __init__(self, link: TableLink, game: TableGame) -> None:
        super().__init__(link, spacing=8)
        self._game = game

    def shape(self) -> Hashable:
        return tuple(self._game.boards())

    def build(self) -> None:
        boards = self._game.boards()
        self._view = _BoardView(self.link, self._game) if boards else None
        titles = {board.id: board.title for board in boards.values()}
        self._switch = Segmented(titles, name=tr("Layout")) if len(boards) > 1 else None
        if self._switch:
            self._switch.changed.connect(self._choose)
        self.body.add(self._switch or label("".join(titles.values()), "subheading"), self._view)

    def _choose(self, board_id: str) -> None:
        self.link.do(lambda: self._game.choose_board(self._game.boards()[board_id]))

    def show_state(self) -> None:
        if self._view:
            self._view.refresh()
            if self._switch:
                self._switch.set_value(self._view.board.id)
