"""What can be done at one place of the map."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget

from drowned_city.guide.maps import FACE_DOWN
from drowned_city.session.commands import maps
from drowned_city.session.commands.command import Command
from drowned_city.table.map.spots import EMPTY, UNNAMED
from drowned_city.text import tr
from drowned_city.ui.kit.text import no_mnemonic
from drowned_city.ui.pages.table.panel import TableLink
from drowned_city.views.table.maps import FigureView, MapView, PlaceView


class CommandMenu(QMenu):
    def __init__(self, link: TableLink, anchor: QWidget) -> None:
        super().__init__(anchor.window())
        self._link, self._anchor = link, anchor
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def offer(self, text: str, command: Command, ticked: bool | None = None) -> None:
        action = self.addAction(no_mnemonic(text))
        action.setCheckable(ticked is not None)
        action.setChecked(bool(ticked))
        action.triggered.connect(self._link.sender_of(command))

    def show_below(self) -> None:
        self.popup(self._anchor.mapToGlobal(self._anchor.rect().bottomLeft()))


def moving(figure: FigureView, place_id: str) -> Command:
    if figure.piece:
        return maps.MovePiece(piece=figure.id, place=place_id)
    return maps.MoveTo(who=figure.id, place=place_id)


def offer_names(menu: CommandMenu, view: MapView, place: PlaceView) -> None:
    def offer(text: str, card: str, ticked: bool) -> None:
        menu.offer(text, maps.NamePlace(place=place.id, card=card), ticked=ticked)

    for location in place.could_be:
        offer(location.name, location.id, location.id == place.card)
    menu.addSeparator()
    offer(tr("Revealed, with no name"), UNNAMED, place.side == "up" and not place.card)
    offer(tr("Unrevealed"), FACE_DOWN, place.side == "down")
    if view.empty:
        offer(view.empty, EMPTY, place.side == "empty")


def offer_everything(menu: CommandMenu, view: MapView, place: PlaceView) -> None:
    away = [one for one in view.figures if one.place != place.id and (one.piece or place.side != "empty")]
    for figure in away:
        menu.offer(tr("Move {name} here").format(name=figure.name), moving(figure, place.id))
    if sum(not one.piece for one in away) > 1:
        menu.offer(tr("Move everyone here"), maps.MoveEveryone(place=place.id))
    menu.addSeparator()
    for level, name in enumerate(view.levels[: place.highest + 1] if place.highest else ()):
        menu.offer(name, maps.SetLevel(place=place.id, level=level), ticked=level == place.level)
    menu.addSeparator()
    if place.markable:
        menu.offer(view.mark, maps.SetMark(place=place.id, on=not place.marked), ticked=place.marked)
    for shift in place.shifts:
        menu.offer(shift.name, maps.ShiftPlace(place=place.id, row=shift.row, column=shift.column))
    for faced in place.faces:
        command = maps.TurnPlace(place=place.id, towards=faced.id)
        menu.offer(tr("Connect it with {place}").format(place=faced.name), command, ticked=faced.id in place.leads_to)
    if place.removable:
        menu.offer(tr("Take it off the map"), maps.RemovePlace(place=place.id))
    if place.dealt:
        menu.addSeparator()
        offer_names(menu, view, place)
