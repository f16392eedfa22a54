"""The Table page of a campaign."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from drowned_city.text import tr
from drowned_city.ui.kit.buttons import button
from drowned_city.ui.kit.layouts import column
from drowned_city.ui.kit.panels import EmptyState
from drowned_city.ui.pages.page import Page
from drowned_city.ui.pages.table.icon import table_icon
from drowned_city.ui.pages.table.link import TableLink, TableUndo
from drowned_city.ui.pages.table.screen import TableScreen, parts_of
from drowned_city.ui.session import WindowSession


class TablePage(Page, TableUndo):
    """`history_changed` follows anything that may change what the table would undo."""

    history_changed = Signal()

    def __init__(self, session: WindowSession) -> None:
        super().__init__(session)
        self._body = column()
        self.setLayout(self._body)
        self._built: object = None
        self.link = TableLink(session.core)
        session.table_changed.connect(self._table_changed)

    def _table_changed(self) -> None:
        if self.isVisible():
            self.refresh()

    def refresh(self) -> None:
        table = self.link.table
        parts = table.memo.get("parts", table.history.state.settings, lambda: parts_of(table))
        if (built := (table.history.game, parts)) == self._built:
            self.link.changed.emit()
        else:
            self._built = built
            self.link.blockSignals(True)  # What the old screen holds lives on until the event loop deletes it.
            self.link = TableLink(self.session.core)
            self._replace_with(TableScreen(self.link, self.session) if parts - {"notes"} else self._nothing())
        self.history_changed.emit()

    def _replace_with(self, shown: QWidget) -> None:
        had_focus = self.isAncestorOf(self.window().focusWidget() or self.window())
        self.setFocusProxy(None)  # type: ignore[arg-type]
        if had_focus:
            self.setFocus()  # or Qt would hand it to each doomed control in turn
        self._body.refill(shown)
        self.setFocusProxy(shown)
        shown.resize(self.size())  # so that it does not open in its narrow form first
        shown.show()
        if had_focus:
            shown.setFocus()

    def reveal(self, target: str) -> None:
        self.link.act(target)

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self.setFocus()

    def _nothing(self) -> QWidget:
        hint = tr("When a chapter has dice to roll or numbers to keep during play, they appear here.")
        guide = button(tr("Go to the guide"), "primary", partial(self.session.go_to, "guide"))
        empty = EmptyState(tr("Nothing for the table just now"), hint, guide, icon=table_icon(self.session.guide))
        empty.setFocusProxy(guide)
        return empty
