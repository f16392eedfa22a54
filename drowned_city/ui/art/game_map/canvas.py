"""Lays a map's places out in the room that it is given, joins them, and stands the figures on them."""

from functools import partial

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPolygonF, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from drowned_city.text import tr
from drowned_city.ui.art.game_map.pawn import Pawn
from drowned_city.ui.art.game_map.place import ARROWS, PlaceButton, Use
from drowned_city.ui.kit.fonts import sans
from drowned_city.ui.kit.painting import LEFT, Painted, draw_line_of_text, pen, text_width
from drowned_city.ui.kit.theme import Zoomable, colours, px
from drowned_city.views.table.maps import FigureView, MapView, PlaceView

# In units: the most and the least room that a place takes, with the gap that follows it.
_MOST, _LEAST, _GAP, _PAWN = QSize(200, 120), QSize(76, 58), 18, 28
_IN_A_SETUP = QSize(156, 88)


def place_towards(start: PlaceView, way: tuple[int, int], among: list[PlaceView]) -> PlaceView | None:
    """The nearest in that direction, straight ahead before off to one side."""

    def ahead(place: PlaceView) -> float:
        return (place.x - start.x) * way[0] + (place.row - start.row) * way[1]

    def aside(place: PlaceView) -> float:
        return abs((place.x - start.x) * way[1] + (place.row - start.row) * way[0])

    return min((one for one in among if ahead(one) > 0), key=lambda one: ahead(one) + 2 * aside(one), default=None)


def _keep_only(parts: dict[str, PlaceButton] | dict[str, Pawn], ids: set[str]) -> None:
    for gone in parts.keys() - ids:
        parts[gone].hide()
        parts.pop(gone).deleteLater()


class MapCanvas(Painted, QWidget, Zoomable):
    """Call `show_map` with each new view. It answers the mouse only at the table, and on a TV grows to any size."""

    place_used = Signal(str, str)  # a place, and the tool: move, level, mark/ID or menu
    figure_picked = Signal(str)  # an investigator's id
    figure_dropped = Signal(object, str)  # a figure, and the id of another place

    def __init__(self, use: Use) -> None:
        super().__init__()
        self._use, self._interactive, self._unit, self._label_left = use, use == "table", 1.0, 0.0
        self._tight = 1.0
        self.view: MapView | None = None
        self.places: dict[str, PlaceButton] = {}
        self.pawns: dict[str, Pawn] = {}
        self.setAccessibleName(tr("Map"))
        grows = QSizePolicy.Policy.Expanding
        self.setSizePolicy(grows, QSizePolicy.Policy.Fixed if use == "setup" else grows)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not self._interactive)

    def show_map(self, view: MapView) -> None:
        if view == self.view:
            return
        before, self.view = self.view, view
        _keep_only(self.places, {one.id for one in view.places})
        _keep_only(self.pawns, {one.id for one in view.figures})
        for place in view.places:
            (self.places.get(place.id) or self._new_place(place.id)).show_place(view, place)
        for figure in view.figures:
            (self.pawns.get(figure.id) or self._new_pawn(figure)).show_figure(figure)
        if self._interactive and not self.focused_place():
            self._make_tab_stop((view.testers_place or view.places[0]).id)
        if before is None or (before.rows, before.columns) != (view.rows, view.columns):
            self.updateGeometry()
        self.rezoom()

    def _new_place(self, place_id: str) -> PlaceButton:
        self.places[place_id] = button = PlaceButton(self._use)
        button.setParent(self)
        button.setFocusPolicy(Qt.FocusPolicy.ClickFocus if self._interactive else Qt.FocusPolicy.NoFocus)
        button.used.connect(self.place_used)
        button.lower()
        button.show()
        return button

    def _new_pawn(self, figure: FigureView) -> Pawn:
        self.pawns[figure.id] = pawn = Pawn()
        pawn.setParent(self)
        pawn.on_click(None if figure.roams else partial(self.figure_picked.emit, figure.id))
        pawn.dropped.connect(self._dropped)
        pawn.show()
        return pawn

    def _dropped(self, figure: FigureView, point: QPoint) -> None:
        place_id = next((key for key, button in self.places.items() if button.geometry().contains(point)), figure.place)
        self.rezoom()
        if place_id != figure.place:
            self.figure_dropped.emit(figure, place_id)

    # The keyboard. The whole map is one stop for Tab, and the arrows go from place to place.

    def focused_place(self) -> str | None:
        return next((key for key, button in self.places.items() if button.hasFocus()), None)

    def _make_tab_stop(self, place_id: str) -> None:
        for key, button in self.places.items():
            button.setFocusPolicy(Qt.FocusPolicy.StrongFocus if key == place_id else Qt.FocusPolicy.ClickFocus)

    def focus_place(self, place_id: str) -> None:
        self._make_tab_stop(place_id)
        self.places[place_id].setFocus(Qt.FocusReason.TabFocusReason)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (self.view and event.key() in ARROWS and (focused := self.focused_place())):
            super().keyPressEvent(event)
        elif place := place_towards(self.view.place(focused), ARROWS[event.key()], list(self.view.places)):
            self.focus_place(place.id)

    # Geometry

    def _size_for(self, each: QSize) -> QSize:
        rows, columns = (self.view.rows, self.view.columns) if self.view else (1, 1)
        return QSize(px(columns * each.width()), px(rows * each.height()))

    def minimumSizeHint(self) -> QSize:
        return self._size_for(_LEAST / 2 if self._use == "tv" else _LEAST)

    def sizeHint(self) -> QSize:
        return self._size_for(_IN_A_SETUP if self._use == "setup" else _LEAST)

    def _label_width(self, view: MapView, unit: float) -> float:
        font = sans(round(12 * unit))
        return max((min(text_width(text, font), 110 * unit) + 10 * unit for text in view.row_labels), default=0)

    def rezoom(self) -> None:
        if (view := self.view) is None:
            return
        wide, tall = (135, 88) if self._interactive else (112, 80)  # larger type, to be read across a room
        fit = min(self.width() / (view.columns * wide + self._label_width(view, 1)), self.height() / (view.rows * tall))
        zoom = px(100) / 100
        unit = self._unit = {"table": min(max(fit, zoom), zoom * 1.25), "tv": max(fit, 0.5), "setup": zoom}[self._use]
        self._tight = min(max(self.height() / view.rows / (80 * unit), 0.7), 1)  # A low map has smaller gaps and pawns.
        labels, gap = self._label_width(view, unit), (_GAP * self._tight if view.figures else _GAP / 2) * unit
        across = min((self.width() - labels + gap) / view.columns, _MOST.width() * unit)
        down = min(self.height() / view.rows, _MOST.height() * unit, across * 1.3)
        self._label_left = (self.width() - labels - across * view.columns + gap) / 2
        top = (self.height() - down * view.rows) / 2 + gap / 3
        for place in view.places:
            button = self.places[place.id]
            button.unit = unit
            left = self._label_left + labels + place.x * across
            button.setGeometry(QRectF(left, top + place.row * down, across - gap, down - gap).toRect())
            self._stand_figures(view, place.id)
        self.update()

    def _stand_figures(self, view: MapView, place_id: str) -> None:
        here = [self.pawns[one.id] for one in view.figures if one.place == place_id]
        card, pawns = self.places[place_id].geometry(), [one for one in here if not one.figure.roams]
        for order, banner in enumerate(one for one in here if one.figure.roams and not one.dragging):
            tall = round(22 * self._unit)
            wide = min(round(card.width() * 0.9), banner.width_for(tall))
            banner.setGeometry(
                card.center().x() - wide // 2, max(card.top() - tall * 3 // 4, 0) + order * tall, wide, tall
            )
        room = card.width() + _GAP * self._unit * 0.7
        most = _PAWN * self._unit * max(self._tight, 0.85)
        size = round(min(most, max(room / max(len(pawns), 1), most * 0.8)))
        step = min(size, (room - size) / max(len(pawns) - 1, 1))
        width = size + step * (len(pawns) - 1)
        left = min(max(card.center().x() - width / 2, 0), self.width() - width)
        top = min(round(card.bottom() - size * 0.4), self.height() - size)
        for order, pawn in enumerate(pawns):
            if not pawn.dragging:
                pawn.setGeometry(round(left + order * step), top, size, size)
            if pawn.figure.active:
                pawn.raise_()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.rezoom()

    # Connections

    def paint(self, painter: QPainter) -> None:
        if (view := self.view) is None:
            return
        stands = view.testers_place if self._interactive else None
        for row, text in enumerate(view.row_labels):
            if place := next((one for one in view.places if one.row == row), None):
                card, width = self._card(place), self._label_width(view, self._unit)
                area = QRectF(self._label_left, card.top(), width, card.height())
                draw_line_of_text(painter, area, text, sans(round(12 * self._unit)), colours().muted, LEFT)
        pairs = [(one, view.place(key)) for one in view.places for key in one.leads_to]
        for one, other in sorted(pairs, key=lambda pair: pair[0] is stands):
            if one is stands or one.id < other.id or one.id not in other.leads_to:
                self._join(painter, view, one, other, colours().accent if one is stands else colours().outline)

    def _card(self, place: PlaceView) -> QRectF:
        return QRectF(self.places[place.id].geometry())

    def _join(self, painter: QPainter, view: MapView, one: PlaceView, other: PlaceView, ink: str) -> None:
        start, end, unit = self._card(one), self._card(other), self._unit
        if not view.by_rows and max(abs(one.row - other.row), abs(one.x - other.x)) > 1 and (one.note or other.note):
            return  # The line would pass behind other places, and seem to join them.
        painter.setPen(pen(ink, 2.5 * unit))
        first, last = start.center(), end.center()
        if view.by_rows:  # A ledge runs between the rows, in place of a line for every pair.
            ledge = (first.y() + last.y()) / 2
            painter.drawPolyline(QPolygonF([first, QPointF(first.x(), ledge), QPointF(last.x(), ledge), last]))
            return
        painter.drawLine(first, last)
        if one.id not in other.leads_to:
            middle, way = (first + last) / 2, last - first
            way *= 5 * unit / (way.manhattanLength() or 1)
            wing = QPointF(-way.y(), way.x()) * 1.4
            painter.drawPolyline(QPolygonF([middle - way + wing, middle + way, middle - way - wing]))
