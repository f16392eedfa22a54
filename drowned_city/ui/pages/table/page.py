"""The Table page of a campaign."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from drowned_city.engine.transcript import Playthrough
from drowned_city.table.bag import ChaosBag
from drowned_city.table.game import TableGame, game_key
from drowned_city.table.history import TableHistory
from drowned_city.text import tr
from drowned_city.ui.kit.buttons import button
from drowned_city.ui.kit.layouts import clear_layout, column
from drowned_city.ui.kit.panels import EmptyState
from drowned_city.ui.pages.page import Page
from drowned_city.ui.pages.table.contents import Arranger
from drowned_city.ui.pages.table.icon import table_icon
from drowned_city.ui.pages.table.panel import TableLink
from drowned_city.ui.pages.table.view import Contents, TableView
from drowned_city.ui.session import Session


class TablePage(Page):
    """Its undo is the table's own. `history_changed` follows anything that may change what that would undo."""

    history_changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._body = column()
        self.setLayout(self._body)
        self._state: Playthrough | None = None
        self._history: TableHistory | None = None
        self._view: TableView | None = None

    def refresh(self) -> None:
        state, campaign = self.session.state, self.session.campaign
        if state is self._state:
            return
        same_game = self._history is not None and self._history.game == game_key(state)
        if self._history is None or not same_game:
            self._history = TableHistory(campaign.store, campaign.id, game_key(state))
        mark = self._view.bookmark() if self._view and same_game else None
        had_focus = self.isAncestorOf(self.window().focusWidget() or self.window())
        self.setFocusProxy(None)  # type: ignore[arg-type]
        if had_focus:
            self.setFocus()  # or Qt would hand it to each doomed control in turn
        self._state, link = state, TableLink(self._history)
        contents = self._contents(link, TableGame(state, self._history))
        clear_layout(self._body)
        self._view = TableView(link, contents) if contents else None
        shown = self._view or self._nothing()
        self._body.add(shown)
        self.setFocusProxy(shown)
        shown.resize(self.size())  # so that it does not open in its narrow form first
        shown.show()
        if had_focus:
            shown.setFocus()
        if self._view:
            link.changed.connect(self.history_changed)
            if mark:
                self._view.return_to(mark)
        self.history_changed.emit()

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self.setFocus()

    def _contents(self, link: TableLink, game: TableGame) -> Contents | None:
        arranger = Arranger(link, game, self.session)
        if game.visit and game.state.moment.standalone and game.table.bag:
            title = tr("{scenario} (approximate bag)").format(scenario=game.visit.title)
        elif game.visit:
            title = game.visit.title
        elif upcoming := game.state.upcoming:
            title = tr("Before {chapter}").format(chapter=game.state.guide.chapter_title(upcoming))
        else:
            title = game.state.guide.title
        if game.table.bag:
            return arranger.for_bag(title, ChaosBag(link.history, game))
        return arranger.without_bag(title, game)

    def _nothing(self) -> QWidget:
        hint = tr("When a chapter has dice to roll or numbers to keep during play, they appear here.")
        guide = button(tr("Go to the guide"), "primary", self._go_to_guide)
        empty = EmptyState(tr("Nothing for the table just now"), hint, guide, icon=table_icon(self.session.guide))
        empty.setFocusProxy(guide)
        return empty

    def _go_to_guide(self) -> None:
        self.session.go_to("guide")

    def undo(self) -> None:
        if self._view:
            self._view.undo()

    def redo(self) -> None:
        if self._view:
            self._view.redo()

    def undo_label(self) -> str | None:
        return self._view.undo_label() if self._view else None

    def redo_label(self) -> str | None:
        return self._view.redo_label() if self._view else None
