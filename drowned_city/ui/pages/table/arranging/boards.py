"""Puts the scenario's map and each character's tally on the table."""

from functools import partial

from drowned_city.text import tr
from drowned_city.ui.pages.table.board_panel import BoardPanel
from drowned_city.ui.pages.table.contents import Contents, Tab
from drowned_city.ui.pages.table.tally_panel import TallyPanel


def add_to(contents: Contents) -> None:
    link, game = contents.link, contents.link.table.campaign_game
    if game and game.boards():
        contents.tabs.append(Tab("map", tr("Map"), partial(BoardPanel, link), "map", 30))
    if game and any(game.tallies()):
        title = game.table.tallies_title or tr("Goals")
        contents.tabs.append(Tab("tallies", title, partial(TallyPanel, link), "notes", 50))
