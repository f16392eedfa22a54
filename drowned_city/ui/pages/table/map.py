"""The map at the table: moving on it, and what can be done at each place."""

from drowned_city.guide.maps import FACE_DOWN
from drowned_city.session.commands import maps
from drowned_city.table.map.spots import EMPTY, UNNAMED
from drowned_city.text import tr
from drowned_city.ui.art.game_map.canvas import MapCanvas, place_towards
from drowned_city.ui.kit.buttons import Button, button
from drowned_city.ui.kit.layouts import Grow, holder, row
from drowned_city.ui.kit.text import set_tooltip
from drowned_city.ui.pages.table.link import MenuEntries, MenuEntry, TableLink
from drowned_city.ui.pages.table.panel import Follower
from drowned_city.ui.pages.table.parts import Readout
from drowned_city.views.table.maps import FigureView, MapView, PlaceView, map_view


def walk(link: TableLink, way: tuple[int, int]) -> None:
    """To a connected place if there is one that way, and otherwise to the next along."""
    if not ((view := map_view(link.table)) and (here := view.testers_place)):
        return
    places = [one for one in view.places if one.side != "empty"]
    in_line = [one for one in places if (one.row == here.row if way[0] else one.x == here.x)]
    connected = [one for one in places if one.id in here.leads_to]
    beside = [one for one in in_line if abs(one.x - here.x) + abs(one.row - here.row) == 1]
    if there := place_towards(here, way, connected + beside) or place_towards(here, way, places):
        link.send(maps.MoveTo(place=there.id))


def step_testers_level(link: TableLink, by: int) -> None:
    if (view := map_view(link.table)) and (here := view.testers_place) and 0 <= here.level + by <= here.highest:
        link.send(maps.SetLevel(place=here.id, level=here.level + by))


def _names(view: MapView, place: PlaceView) -> MenuEntries:
    def entry(text: str, card: str, ticked: bool) -> MenuEntry:
        return MenuEntry(text, maps.NamePlace(place=place.id, card=card), ticked)

    yield from place.could_be
    yield None
    yield entry(tr("Revealed, with no name"), UNNAMED, place.side == "up" and not place.card)
    yield entry(tr("Unrevealed"), FACE_DOWN, place.side == "down")
    if view.empty:
        yield entry(view.empty, EMPTY, place.side == "empty")


def _everything(view: MapView, place: PlaceView) -> MenuEntries:
    away = view.could_move_to(place)
    yield from (one.move_to(place.id) for one in away)
    if sum(not one.roams for one in away) > 1:
        yield MenuEntry(tr("Move everyone here"), maps.MoveTo(place=place.id, everyone=True))
    yield None
    for level, name in enumerate(view.levels[: place.highest + 1] if place.highest else ()):
        yield MenuEntry(name, maps.SetLevel(place=place.id, level=level), level == place.level)
    yield None
    for mark in (one for one in place.marks if not one.fixed):
        yield MenuEntry(mark.label, maps.SetMark(place=place.id, mark=mark.id, on=not mark.on), mark.on)
    yield from place.changes
    if place.dealt:
        yield None
        yield from _names(view, place)


class MapPanel(Follower[MapView]):
    """Its `tools` go beside the tabs."""

    def __init__(self, link: TableLink) -> None:
        super().__init__(link, spacing=0, margins=(0, 8, 0, 0))
        self._name = button(tr("Name this place…"), "link", self._offer_names)
        self._add: Button = button(tr("Add a place…"), "link", lambda: link.offer(self._add, self.view.additions))
        self._layouts: Button = button(tr("Layout…"), "link", lambda: link.offer(self._layouts, self.view.layouts))
        self.tools = holder(row(self._name, self._add, self._layouts, spacing=10, margins=(0, 0, 4, 6)))
        self._canvas, self._remarks = MapCanvas("table"), Readout(12)
        self._canvas.place_used.connect(self._use)
        self._canvas.figure_picked.connect(link.turn_to)
        self._canvas.figure_dropped.connect(self._drop)
        set_tooltip(self._canvas, tr("Click a place to move the tester there, or drag a marker. Right-click for more."))
        self.body.add(Grow(self._canvas), self._remarks)
        self.refresh()

    def read(self) -> MapView:
        """A map that has gone stays as it was, until the page drops it."""
        return map_view(self.link.table) or self.view

    def show_view(self, view: MapView) -> None:
        here = view.testers_place
        self._canvas.show_map(view)
        self._name.setVisible(bool(here and here.could_be and not here.card))
        self._add.setVisible(bool(view.additions))
        self._layouts.setVisible(len(view.layouts) > 1)
        self._remarks.show_text(view.news or view.caption, "warning" if view.news else "muted")

    def take_keys(self, *, with_menu: bool) -> None:
        place_id = self._canvas.focused_place() or (self.view.testers_place or self.view.places[0]).id
        self._canvas.focus_place(place_id)
        if with_menu:
            self._use(place_id, "menu")

    def _use(self, place_id: str, tool: str) -> None:
        place, here = self.view.place(place_id), self.view.testers_place
        mark = next((one for one in place.marks if tool == f"mark/{one.id}" and not one.fixed), None)
        if tool == "level" and place.highest:
            self.link.send(maps.SetLevel(place=place_id, level=(place.level + 1) % (place.highest + 1)))
        elif mark:
            self.link.send(maps.SetMark(place=place_id, mark=mark.id, on=not mark.on))
        elif tool == "move" and here and place.side != "empty" and here is not place:
            self.link.send(maps.MoveTo(place=place_id))
        else:
            self.link.offer(self._canvas.places[place_id], _everything(self.view, place))

    def _drop(self, figure: FigureView, place_id: str) -> None:
        self.link.act(figure.move_to(place_id).command)

    def _offer_names(self) -> None:
        if here := self.view.testers_place:
            self.link.offer(self._name, _names(self.view, here))
