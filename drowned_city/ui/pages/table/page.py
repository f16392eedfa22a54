"""The Table page of a campaign."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QDialog, QWidget

from drowned_city.engine.transcript import Playthrough
from drowned_city.text import tr
from drowned_city.ui.kit.buttons import button
from drowned_city.ui.kit.layouts import clear_layout, column
from drowned_city.ui.kit.panels import EmptyState
from drowned_city.ui.pages.page import Page
from drowned_city.ui.pages.table.arranging import contents_of
from drowned_city.ui.pages.table.icon import table_icon
from drowned_city.ui.pages.table.panel import TableLink
from drowned_city.ui.pages.table.view import TableView
from drowned_city.ui.session import Session

_DIALOG_WAIT_MS = 200


class TablePage(Page):
    """Its undo is the table's own. `history_changed` follows anything that may change what that would undo."""

    history_changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._body = column()
        self.setLayout(self._body)
        self._state: Playthrough | None = None
        self._game = ""
        self._view: TableView | None = None
        session.table_changed.connect(self._table_changed)

    def _table_changed(self) -> None:
        if self.isVisible():
            self.refresh()

    def refresh(self) -> None:
        state, game = self.session.state, self.session.core.table.history.game
        if state is self._state:
            if self._view:
                self._view.link.changed.emit()
            return
        if any(dialog.isVisible() for dialog in self.findChildren(QDialog)):
            # A phone has changed the campaign, and the dialog would go with the panel that opened it.
            QTimer.singleShot(_DIALOG_WAIT_MS, self, self.refresh)
            return
        same_game, self._game = game == self._game, game
        mark = self._view.bookmark() if self._view and same_game else None
        had_focus = self.isAncestorOf(self.window().focusWidget() or self.window())
        self.setFocusProxy(None)  # type: ignore[arg-type]
        if had_focus:
            self.setFocus()  # or Qt would hand it to each doomed control in turn
        self._state, link = state, TableLink(self.session.core)
        contents = contents_of(link, self.session)
        clear_layout(self._body)
        self._view = TableView(contents) if contents.main else None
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
                self._view.tabs.return_to(mark)
        self.history_changed.emit()

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self.setFocus()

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
