"""The scenario's layouts, with levels and marks that a click changes."""

from collections.abc import Hashable

from drowned_city.engine.transcript import Board
from drowned_city.session.commands.boards import ChangePlace, ChooseBoard
from drowned_city.text import tr
from drowned_city.ui.art.boards import cells_of
from drowned_city.ui.art.layout_view import LayoutView
from drowned_city.ui.kit.buttons import Segmented
from drowned_city.ui.kit.text import label
from drowned_city.ui.pages.table.panel import Panel, TableLink
from drowned_city.views.table.boards import boards_view


class _BoardView(Panel):
    def __init__(self, link: TableLink, board: Board) -> None:
        super().__init__(link)
        self.board = board

    def shape(self) -> Hashable:
        return self.board.id

    def build(self) -> None:
        board = self.board
        self._tool = None
        if board.levels and board.mark:
            tools = {"level": " / ".join(board.levels), "mark": board.mark}
            self._tool = Segmented(tools, "level", tr("What a click changes"))
            self.body.add(label(tr("A click on a location changes:"), "muted"), self._tool)
        elif board.levels or board.mark:
            hint = (
                tr("Click a location to step it: {levels}.")
                if board.levels
                else tr("Click a location to switch “{mark}”.")
            )
            self.body.add(label(hint.format(levels=" → ".join(board.levels), mark=board.mark), "muted"))
        live = bool(board.levels or board.mark)
        self._view = LayoutView(cells_of(board), board.row_labels, centred=board.centred, interactive=live)
        self._view.cell_clicked.connect(self._clicked)
        self._shown = board
        self.body.add(self._view, label(board.caption, "muted") if board.caption else None)

    def _clicked(self, y: int, x: int) -> None:
        board = self.board
        marking = self._tool.value() == "mark" if self._tool else bool(board.mark)
        if marking or board.levels:
            self.link.send(ChangePlace(board=board.id, row=y, column=x, change="mark" if marking else "level"))

    def show_state(self) -> None:
        if (board := self.board) != self._shown:
            self._shown = board
            self._view.set_rows(cells_of(board))


class BoardPanel(Panel):
    def __init__(self, link: TableLink) -> None:
        super().__init__(link, spacing=8)

    def shape(self) -> Hashable:
        self._boards = boards_view(self.link.table.game)
        return tuple(self._boards.titles) if self._boards else ()

    def build(self) -> None:
        self._view = _BoardView(self.link, self._boards.shown) if self._boards else None
        titles = self._boards.titles if self._boards else {}
        self._switch = Segmented(titles, name=tr("Layout")) if len(titles) > 1 else None
        if self._switch:
            self._switch.changed.connect(self._choose)
        self.body.add(self._switch or label("".join(titles.values()), "subheading"), self._view)

    def _choose(self, board_id: str) -> None:
        self.link.send(ChooseBoard(board=board_id))

    def show_state(self) -> None:
        if self._view and self._boards:
            self._view.board = self._boards.shown
            self._view.refresh()
            if self._switch:
                self._switch.set_value(self._view.board.id)
