"""Rows from which one thing is picked with one click: who, which skill, or a number."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from drowned_city.session.commands.rounds import Leave
from drowned_city.text import labelled, spaced, tr
from drowned_city.ui.art.tokens import draw_coin
from drowned_city.ui.kit.buttons import Pressable, icon_button
from drowned_city.ui.kit.fonts import sans
from drowned_city.ui.kit.layouts import Grow, row
from drowned_city.ui.kit.painting import LEFT, draw_box, draw_line_of_text, fits_on_a_line
from drowned_city.ui.kit.text import reveal, set_tooltip
from drowned_city.ui.kit.theme import colours, px
from drowned_city.ui.pages.table.link import MenuEntry, TableLink
from drowned_city.ui.pages.table.panel import Panel
from drowned_city.views.table.heading import SeatView, seat_views
from drowned_city.views.table.results import last_test

_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class Pick(NamedTuple):
    """`name` is what a screen reader says. A character's has their class as its `stripe`, and their last `token`."""

    name: str
    title: str
    below: str = ""
    tip: str = ""
    ink: str = "muted"
    stripe: str | None = None
    token: str = ""
    struck: bool = False


class _PickButton(Pressable):
    def __init__(self, height: int, action: Callable[[], object]) -> None:
        super().__init__()
        self._height, self.pick = height, Pick("", "")
        self.on_click(action)
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_pick(self, pick: Pick, on: bool) -> None:
        if pick != self.pick:
            self.pick, self.caption = pick, pick.name
            self.setAccessibleName(pick.name)
            set_tooltip(self, pick.tip)
            self.setAccessibleDescription(spaced(pick.below, pick.tip))
            self.update()
        self.setChecked(on)

    def nextCheckState(self) -> None:
        """Only the table's answer picks it."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            event.ignore()
        else:
            super().keyPressEvent(event)

    def sizeHint(self) -> QSize:
        return QSize(px(30), px(self._height))

    def paint(self, painter: QPainter) -> None:
        if self.pick.stripe is None:
            self._paint_number(painter, self.isChecked())
        else:
            self._paint_character(painter, self.isChecked())

    def _paint_number(self, painter: QPainter, on: bool) -> None:
        c, pick, area = colours(), self.pick, QRectF(self.rect()).adjusted(px(2), 0, -px(2), 0)
        self.draw_face(
            painter, px(6), c.accent if on else c.selected if self.lit else c.surface, None if on else c.border
        )
        top = area.adjusted(0, px(1), 0, -px(15)) if pick.below else area
        draw_line_of_text(painter, top, pick.title, sans(px(16), bold=on), c.on_accent if on else c.text)
        area.setTop(top.bottom() - px(4))
        draw_line_of_text(painter, area, pick.below, sans(px(11)), c.on_accent if on else c.muted)

    def _paint_character(self, painter: QPainter, on: bool) -> None:
        c, pick = colours(), self.pick
        self.draw_face(painter, px(8), c.selected if on or self.lit else None if pick.struck else c.surface, c.border)
        if on and not self.shows_focus:
            draw_box(painter, self.rect(), px(8), None, c.accent, px(2))
        stripe = c.outline if pick.struck else c.class_colour(pick.stripe or "")
        draw_box(painter, QRectF(px(6), px(8), px(3), self.height() - px(16)), 1, stripe)
        tall = px(21) if pick.below or pick.token else self.height() - px(6)
        face, area = sans(px(13), bold=on), QRectF(px(14), px(3), self.width() - px(18), tall)
        face.setStrikeOut(pick.struck)
        name = pick.title if fits_on_a_line(pick.title, face, area.width()) else pick.title.partition(" ")[0]
        draw_line_of_text(painter, area, name, face, c.muted if pick.struck else c.text, LEFT)
        area.moveTop(px(22))
        if pick.token:
            draw_coin(painter, QRectF(area.left(), area.top() + px(2), px(17), px(17)), pick.token)
            area.setLeft(area.left() + px(20))
        below = pick.below if not pick.struck or fits_on_a_line(pick.below, sans(px(11)), area.width()) else pick.tip
        draw_line_of_text(painter, area, below, sans(px(11)), getattr(c, pick.ink), LEFT)


class PickRow(QWidget):
    """It is one stop for Tab, and the arrow keys pick along it."""

    def __init__(self, name: str, count: int, height: int, picked: Callable[[int], object], spacing: int = 3) -> None:
        super().__init__()
        self._picked, self._place = picked, 0
        self.buttons = [_PickButton(height, partial(picked, place)) for place in range(count)]
        self.setLayout(row(*map(Grow, self.buttons), spacing=spacing))
        self.setAccessibleName(name)

    def show_picks(self, picks: Sequence[Pick], place: int) -> None:
        old, new, self._place = self.buttons[self._place], self.buttons[place], place
        for at, (one, pick) in enumerate(zip(self.buttons, picks, strict=True)):
            one.show_pick(pick, at == place)
        new.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        if new is not old:
            if old.hasFocus():
                new.setFocus()
            old.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in _STEPS:
            super().keyPressEvent(event)
        elif 0 <= (place := self._place + _STEPS[event.key()]) < len(self.buttons):
            self._picked(place)


Seated = list[tuple[SeatView, Pick]]


class Seats(Panel[Seated]):
    """Each character, with how their last test went."""

    def __init__(self, link: TableLink, name: str) -> None:
        super().__init__(link)
        self._name = name

    def read(self) -> Seated:
        return [(seat, self._pick(seat)) for seat in seat_views(self.link.table)]

    def _pick(self, seat: SeatView) -> Pick:
        pick, table = Pick(seat.name, seat.name, stripe=seat.faction), self.link.table
        if seat.way in seat.ways:
            return pick._replace(below=seat.ways[seat.way], tip=tr("Out of the game"), struck=True)
        if not (table.has_bag and (test := last_test(table, seat.who))):
            return pick
        if test.open or (test.offers and test.outcome == "failed"):
            return pick._replace(below=tr("Has a choice"), tip=test.line, ink="accent", token=test.token)
        words = {"passed": tr("Passed"), "failed": tr("Failed")}.get(test.outcome, "")
        return pick._replace(below=words, tip=test.line, ink=test.tone or "muted", token=test.token)

    def shape(self, view: Seated) -> object:
        return [(seat.who, bool(seat.ways)) for seat, _ in view]

    def build(self, view: Seated) -> None:
        seats = [seat for seat, _ in view]
        self._row = PickRow(self._name, len(seats), 46, lambda place: self.link.turn_to(seats[place].who), spacing=5)
        self._leave = icon_button("leave", tr("Resigned or defeated"), self._offer_ways)
        self.body.add(row(Grow(self._row), self._leave, spacing=2))
        reveal(self._leave, any(seat.ways for seat in seats))

    def show_view(self, view: Seated) -> None:
        if view:
            self._row.show_picks([pick for _, pick in view], [seat.active for seat, _ in view].index(True))

    def _offer_ways(self) -> None:
        seat = next(one for one, _ in self.view if one.active)
        ways = {"": tr("In the game")} | seat.ways
        entries = (
            MenuEntry(labelled(seat.name, words), Leave(who=seat.who, way=way), way == seat.way)
            for way, words in ways.items()
        )
        self.link.offer(self._leave, entries)
