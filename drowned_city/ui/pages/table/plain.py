"""A chaos bag for any Arkham game, with no campaign behind it."""

from drowned_city.campaigns.library import Library
from drowned_city.session import Session
from drowned_city.ui.pages.table.arranging import contents_of
from drowned_city.ui.pages.table.panel import TableLink
from drowned_city.ui.pages.table.view import TableView


class PlainBagView(TableView):
    def __init__(self, library: Library) -> None:
        link = TableLink(Session(library.store, None))
        super().__init__(contents_of(link, None))
        link.session.listeners.append(lambda _: link.changed.emit())
        if not link.table.history.used:
            self.tabs.open("bag")

    def catch_up(self) -> None:
        self.link.session.catch_up()
