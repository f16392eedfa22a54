"""The map, and what can be done where the tester stands."""

from collections.abc import Hashable

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from drowned_city.session.commands import maps
from drowned_city.session.commands.steps import SwitchTo
from drowned_city.text import tr
from drowned_city.ui.art.game_map.canvas import MapCanvas
from drowned_city.ui.kit.buttons import Chip, Segmented, button
from drowned_city.ui.kit.layouts import STRETCH, FlowLayout, holder, row
from drowned_city.ui.kit.page import ScrollPage
from drowned_city.ui.pages.table.map.menus import CommandMenu, moving, offer_everything, offer_names
from drowned_city.ui.pages.table.panel import Panel, TableLink
from drowned_city.ui.pages.table.parts import Remarks, say
from drowned_city.views.table.maps import FigureView, MapView, PlaceView, map_view


def tester_on(view: MapView) -> FigureView | None:
    return next((one for one in view.figures if one.active), None)


def step_level(link: TableLink, place: PlaceView, by: int = 1) -> None:
    """From the highest it goes back to the lowest."""
    if place.highest:
        link.send(maps.SetLevel(place=place.id, level=(place.level + by) % (place.highest + 1)))


class MapPanel(Panel):
    def __init__(self, link: TableLink) -> None:
        super().__init__(link, spacing=4)
        self.canvas: MapCanvas | None = None

    def shape(self) -> Hashable:
        self._view = view = map_view(self.link.table.game)
        return view and (view.id, view.layouts)

    def build(self) -> None:
        if (view := self._view) is None:
            self.canvas = None
            return
        self.canvas = MapCanvas(interactive=True)
        self.canvas.place_used.connect(self.use)
        self.canvas.figure_picked.connect(self._pick)
        self.canvas.figure_dropped.connect(self._drop)
        self._remarks = Remarks("", "small")
        self._name = button(tr("Name this place…"), on_click=self._offer_names)
        self._add = button(tr("Add a place…"), on_click=self._offer_additions)
        self._shelter = Chip(view.shelter) if view.shelter else None
        if self._shelter:
            self._shelter.clicked.connect(lambda on: self.link.send(maps.SetShelter(on=on)))
        self.body.add(self._layout_tools(view))
        self.body.add(self.canvas, stretch=1)
        line = row(self._shelter, self._add, self._name, STRETCH)
        table = self.link.table.game.table
        if table.locations or any(cell.optional for _, _, cell in table.layouts[view.id].cells().values()):
            line.addStrut(self._name.sizeHint().height())  # so that the map stays still as the buttons come and go
        self.body.add(line, self._remarks)

    def _layout_tools(self, view: MapView) -> QWidget | None:
        tools: list[QWidget] = [
            button(one.name, on_click=self.link.sender_of(maps.SlideRows(slide=one.id))) for one in view.slides
        ]
        if len(view.layouts) > 1:
            switch = Segmented({one.id: one.name for one in view.layouts}, view.id, tr("Layout"))
            switch.changed.connect(lambda board: self.link.send(maps.ChooseBoard(board=board)))
            tools.insert(0, switch)
        return holder(FlowLayout(*tools)) if tools else None

    def showEvent(self, event: QShowEvent) -> None:
        """The map takes whatever height its tab has."""
        page = self.parentWidget()
        while page and not isinstance(page, ScrollPage):
            page = page.parentWidget()
        if isinstance(page, ScrollPage):
            page.fill()

    def show_state(self) -> None:
        if not (self.canvas and (view := self._view)):
            return
        self.canvas.show_map(view)
        tester = tester_on(view)
        here = view.place(tester.place) if tester else None
        self._name.setVisible(bool(here and here.could_be and not here.card))
        self._add.setVisible(bool(view.additions))
        if self._shelter:
            self._shelter.setEnabled(tester is not None)
            self._shelter.setChecked(bool(tester and tester.sheltered))
        legend = tr("A tick means “{mark}”.").format(mark=view.mark) if view.mark else ""
        hint = tr("Click a place to move the tester there, or drag a marker. Right-click for more.")
        if self._remarks.text() != (words := view.news or " ".join(filter(None, (view.caption, legend, hint)))):
            self._remarks.set_role("warning" if view.news else "small")
            say(self._remarks, words)

    def use(self, place_id: str, tool: str) -> None:
        if not (self.canvas and (view := self._view)):
            return
        place, tester = view.place(place_id), tester_on(view)
        if tool == "level":
            step_level(self.link, place)
        elif tool == "mark":
            self.link.send(maps.SetMark(place=place_id, on=not place.marked))
        elif tool == "move" and tester and place.side != "empty" and tester.place != place_id:
            self.link.send(moving(tester, place_id))
        else:
            menu = CommandMenu(self.link, self.canvas.places[place_id])
            offer_everything(menu, view, place)
            menu.show_below()

    def _figure(self, figure_id: str) -> FigureView | None:
        return next((one for one in self._view.figures if one.id == figure_id), None) if self._view else None

    def _pick(self, figure_id: str) -> None:
        if (figure := self._figure(figure_id)) and not figure.piece:
            self.link.send(SwitchTo(who=figure_id))

    def _drop(self, figure_id: str, place_id: str) -> None:
        if (figure := self._figure(figure_id)) and figure.place != place_id:
            self.link.send(moving(figure, place_id))

    def _offer_names(self) -> None:
        if (view := self._view) and (tester := tester_on(view)):
            menu = CommandMenu(self.link, self._name)
            offer_names(menu, view, view.place(tester.place))
            menu.show_below()

    def _offer_additions(self) -> None:
        menu = CommandMenu(self.link, self._add)
        for place in self._view.additions if self._view else ():
            menu.offer(place.name, maps.AddPlace(place=place.id))
        menu.show_below()
