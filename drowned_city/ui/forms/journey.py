"""The world's map as a control: pick a place with the mouse, the arrows or the list, and read what is known of it."""

from functools import partial
from typing import Any

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from drowned_city.engine.questions import Choice
from drowned_city.engine.transcript import Playthrough
from drowned_city.text import tr
from drowned_city.ui.art.world_map import fitted, paint_calendar, paint_world, spots
from drowned_city.ui.forms.editors import ChoiceList, Editor
from drowned_city.ui.kit.buttons import Chip
from drowned_city.ui.kit.choices import let_wrap
from drowned_city.ui.kit.dialogs import Dialog
from drowned_city.ui.kit.layouts import STRETCH, FlowLayout, Grow, column, holder
from drowned_city.ui.kit.painting import Painted, draw_focus
from drowned_city.ui.kit.tab_order import set_tab_order
from drowned_city.ui.kit.text import label
from drowned_city.ui.kit.theme import colours, px
from drowned_city.views.world import SiteView, WorldView, world_now

_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_CALENDAR, _SIDE_BY_SIDE = 40, 900


class WorldMap(Painted, QWidget):
    """The map over its calendar. It is one stop for Tab: arrows go to the next place that way, and a letter by name."""

    wanted = Signal(str)

    def __init__(self, view: WorldView) -> None:
        super().__init__()
        self.view = view
        self.picked: str | None = None
        let_wrap(self, QSizePolicy.Policy.Expanding)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setAccessibleDescription(tr("The arrow keys pick a place on the map."))
        self.show_picked(None)

    def show_picked(self, picked: str | None) -> None:
        self.picked, site = picked, self.view.site(picked) or self._here()
        self.setAccessibleName(f"{self.view.title}. {site.label}: {site.words} {self.view.calendar_words}")
        self.update()

    def _here(self) -> SiteView:
        return next(one for one in self.view.sites if one.status == "here")

    def heightForWidth(self, width: int) -> int:
        return min(round(width * self.view.size[1] / self.view.size[0]), width) + px(_CALENDAR)

    def sizeHint(self) -> QSize:
        return QSize(px(640), self.heightForWidth(px(640)))

    def _sheet(self) -> QRectF:
        return fitted(self.view, QRectF(self.rect()).adjusted(0, 0, 0, -px(_CALENDAR)))

    def spots(self) -> dict[str, QPointF]:
        return spots(self.view, self._sheet())

    def _under(self, point: QPointF) -> str | None:
        away = {name: QLineF(point, spot).length() for name, spot in self.spots().items()}
        return nearest if away[nearest := min(away, key=away.__getitem__)] < px(30) else None

    def paint(self, painter: QPainter) -> None:
        sheet = self._sheet()
        paint_world(painter, sheet, colours(), self.view, self.picked)
        strip = QRectF(sheet.x(), sheet.bottom() + 2, sheet.width(), px(_CALENDAR) - 3)
        paint_calendar(painter, strip, colours(), self.view, self.picked)
        if self.hasFocus():
            draw_focus(painter, sheet, 8)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.setCursor(
            Qt.CursorShape.PointingHandCursor if self._under(event.position()) else Qt.CursorShape.ArrowCursor
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if place := self._under(event.position()):
            self.wanted.emit(place)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        start, typed = self.view.site(self.picked) or self._here(), event.text().casefold()
        if way := _ARROWS.get(event.key()):
            offsets = {one.id: (one.at[0] - start.at[0], one.at[1] - start.at[1]) for one in self.view.sites}
            ahead = {name: (x * way[0] + y * way[1], abs(x * way[1] + y * way[0])) for name, (x, y) in offsets.items()}
            found = [name for _, name in sorted((on + 2 * off, name) for name, (on, off) in ahead.items() if on > 0)]
        elif typed.isalpha() and not event.modifiers() & ~Qt.KeyboardModifier.ShiftModifier:
            named = [one for one in self.view.sites if one.label.casefold().startswith(typed)]
            found = [one.id for one in sorted(named, key=lambda one: (one.label <= start.label, one.label))]
        else:
            super().keyPressEvent(event)
            return
        if found:
            self.wanted.emit(found[0])


class JourneyEditor(Editor):
    """Its value is None while the place that is picked is one where the group cannot stop, and no other way is."""

    def __init__(self, view: WorldView, initial: Any = None, *, only_to_read: bool = False) -> None:
        super().__init__()
        self._view, self._only_to_read = view, only_to_read
        self._answer: str | None = None
        self.map, self._list = WorldMap(view), ChoiceList(tr("Place"))
        places = (Choice(site.id, f"{site.label}  ·  {site.words.rstrip('.')}") for site in view.sites)
        start = view.site(initial)
        self._list.offer(places, start.id if start else "", tr("Pick a place…"))
        self._list.setMaxVisibleItems(16)
        self._list.view().setMinimumWidth(px(420))
        self._words, self._ways, self._leads = label(view.calendar_words, "strong"), FlowLayout(), column(spacing=4)
        self._chips: dict[str, Chip] = {}
        self._about = holder(column(self._list, self._ways, self._words, self._leads, STRETCH, spacing=6))
        self._halves = column(Grow(column(self.map, STRETCH), 7), Grow(self._about, 3), spacing=14)
        self.setLayout(self._halves)
        self.setFocusProxy(self.map)
        self.map.wanted.connect(lambda place: self._list.setCurrentIndex(self._list.findData(place)))
        if start:
            self._show_site()
            self._take(initial)
        self._list.currentIndexChanged.connect(self._show_site)

    def resizeEvent(self, event: QResizeEvent) -> None:
        beside = self.width() >= px(_SIDE_BY_SIDE)
        self._halves.setDirection(QBoxLayout.Direction.LeftToRight if beside else QBoxLayout.Direction.TopToBottom)

    def value(self) -> str | None:
        return self._answer

    def _show_site(self) -> None:
        site = self._view.site(self._list.currentData())
        # A page that got shorter while scrolled to its end would slide the map under the pointer.
        self._about.setMinimumHeight(self._about.height() if self.isVisible() else 0)
        journeys = site.journeys if site else ()
        offered = not self._only_to_read and any(not one.plain for one in journeys)
        self._chips = {one.answer: Chip(one.label) for one in journeys if offered}
        self._ways.refill(*self._chips.values())
        for answer, chip in self._chips.items():
            chip.on_click(partial(self._take, answer))
        set_tab_order([self._list, *self._chips.values()])
        self._leads.refill(label(site.detail, "small") if site and site.detail else None)
        for title, text in site.leads if site else ():
            self._leads.add(label(title, "overline") if title else None, label(text))
        self._take(next((one.answer for one in journeys if one.plain), None))

    def _take(self, answer: str | None) -> None:
        view, site = self._view, self._view.site(self._list.currentData())
        journey = view.journey(answer)
        self._answer = journey.answer if journey else None
        for name, chip in self._chips.items():
            chip.setChecked(name == answer)
        self._words.setText(view.route_words(journey) if journey else site.words if site else view.calendar_words)
        self.map.show_picked(self._answer or (site.id if site else None))
        self.changed.emit()


def show_world(parent: QWidget, state: Playthrough) -> None:
    """To plan with, at any time."""
    if (view := world_now(state)) is None:
        return
    dialog = Dialog(parent.window(), view.title, width=1180)
    dialog.add(browser := JourneyEditor(view, only_to_read=True))
    dialog.add_close()
    browser.setFocus()
    dialog.run()
