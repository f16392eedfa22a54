"""A chaos bag for any Arkham game, with no campaign behind it."""

from drowned_city.campaigns.library import Library
from drowned_city.table.bag import PLAIN_GAME, ChaosBag
from drowned_city.table.history import TableHistory
from drowned_city.text import tr
from drowned_city.ui.pages.table.contents import Arranger
from drowned_city.ui.pages.table.panel import TableLink
from drowned_city.ui.pages.table.view import TableView


class PlainBagView(TableView):
    def __init__(self, library: Library) -> None:
        link = TableLink(TableHistory(library.store, None, PLAIN_GAME))
        title = tr("Chaos bag")
        super().__init__(link, Arranger(link).for_bag(title, ChaosBag(link.history, None)))
        if not link.history.used:
            self.open_tab(tr("Bag"))
