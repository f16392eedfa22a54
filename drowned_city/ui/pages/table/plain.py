"""A chaos bag for any Arkham game, with no campaign behind it."""

from PySide6.QtCore import QCoreApplication

from drowned_city.campaigns.library import Library
from drowned_city.table.bag import PLAIN_GAME, ChaosBag
from drowned_city.table.history import TableHistory
from drowned_city.ui.pages.table.contents import Arranger
from drowned_city.ui.pages.table.panel import Desk
from drowned_city.ui.pages.table.view import TableView


class PlainBagView(TableView):
    def __init__(self, library: Library) -> None:
        desk = Desk(TableHistory(library.store, None, PLAIN_GAME))
        title = QCoreApplication.translate("Table", "Chaos bag")
        super().__init__(desk, Arranger(desk).for_bag(title, ChaosBag(desk.history, None)))
        if not desk.history.used:
            self.open_tab(QCoreApplication.translate("Arranger", "Bag"))
