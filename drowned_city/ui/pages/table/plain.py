"""A chaos bag for any Arkham game, with no campaign behind it."""

from PySide6.QtCore import Signal

from drowned_city.campaigns.library import Library
from drowned_city.session import Session
from drowned_city.ui.pages.table.link import TableLink, TableUndo
from drowned_city.ui.pages.table.screen import TableScreen


class PlainBagView(TableScreen, TableUndo):
    history_changed = Signal()

    def __init__(self, library: Library) -> None:
        super().__init__(link := TableLink(Session(library.store, None)), None)
        link.session.listeners.append(lambda _: link.changed.emit())
        link.changed.connect(self.history_changed)

    def catch_up(self) -> None:
        self.link.session.catch_up()
