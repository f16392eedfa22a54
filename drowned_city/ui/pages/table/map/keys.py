"""The keys that work the map, whether or not it is in view."""

from functools import partial

from drowned_city.session.commands.maps import MoveTo
from drowned_city.text import tr
from drowned_city.ui.art.game_map.canvas import place_towards
from drowned_city.ui.pages.table.keys import Keys
from drowned_city.ui.pages.table.map.panel import MapPanel, step_level, tester_on
from drowned_city.ui.pages.table.panel import TableLink
from drowned_city.views.table.maps import MapView, map_view

_WAYS = {"Shift+Left": (-1, 0), "Shift+Right": (1, 0), "Shift+Up": (0, -1), "Shift+Down": (0, 1)}


def map_keys(link: TableLink, view: MapView) -> list[Keys]:
    moves = {key: partial(_walk, link, way) for key, way in _WAYS.items()}
    keys = [
        Keys(tr("Shift+arrows"), tr("Move the tester on the map"), moves),
        Keys("M", tr("Go to the map: arrows pick a place, and Enter moves there"), {"M": partial(_go_to_map, link)}),
        Keys("Shift+M", tr("More for the place picked, or the tester’s"), {"Shift+M": partial(_more, link)}),
    ]
    if view.levels:
        steps = {"F": partial(_step, link, 1), "Shift+F": partial(_step, link, -1)}
        purpose = tr("Step the tester’s place up or down: {levels}").format(levels=" → ".join(view.levels))
        keys.append(Keys("F, Shift+F", purpose, steps))
    return keys


def _walk(link: TableLink, way: tuple[int, int]) -> None:
    """To a connected place if there is one that way, and otherwise to the next along."""
    if not ((view := map_view(link.table.game)) and (tester := tester_on(view))):
        return
    here, places = view.place(tester.place), [one for one in view.places if one.side != "empty"]
    in_line = [one for one in places if (one.row == here.row if way[0] else one.x == here.x)]
    connected = [one for one in places if one.id in here.leads_to]
    beside = [one for one in in_line if abs(one.x - here.x) + abs(one.row - here.row) == 1]
    if there := place_towards(here, way, connected + beside) or place_towards(here, way, places):
        link.send(MoveTo(place=there.id))


def _step(link: TableLink, by: int) -> None:
    if (view := map_view(link.table.game)) and (tester := tester_on(view)):
        here = view.place(tester.place)
        if 0 <= here.level + by <= here.highest:
            step_level(link, here, by)


def _go_to_map(link: TableLink) -> MapPanel | None:
    link.tab_wanted.emit("map")
    panel = table.findChild(MapPanel) if (table := link.parent()) else None
    if panel and (canvas := panel.canvas) and canvas.view and not canvas.focused_place():
        tester = tester_on(canvas.view)
        canvas.focus_place(tester.place if tester else canvas.view.places[0].id)
    return panel


def _more(link: TableLink) -> None:
    if (panel := _go_to_map(link)) and panel.canvas and (place_id := panel.canvas.focused_place()):
        panel.use(place_id, "menu")
