"""Puts the scenario's map and each character's tally on the table."""

from functools import partial

from drowned_city.text import tr
from drowned_city.ui.pages.table.contents import Contents, Tab
from drowned_city.ui.pages.table.map.keys import map_keys
from drowned_city.ui.pages.table.map.panel import MapPanel
from drowned_city.ui.pages.table.tally_panel import TallyPanel
from drowned_city.views.table.maps import map_view


def add_to(contents: Contents) -> None:
    link, game = contents.link, contents.link.table.campaign_game
    if game and (view := map_view(game)):
        contents.tabs.append(Tab("map", tr("Map"), partial(MapPanel, link), "map", 30))
        contents.keys += map_keys(link, view)
    if game and any(game.tallies()):
        title = game.table.tallies_title or tr("Goals")
        contents.tabs.append(Tab("tallies", title, partial(TallyPanel, link), "notes", 50))
