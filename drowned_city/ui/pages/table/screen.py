"""The whole table: the test or the roll on one side; the round, over the map and the other tabs, on the other."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QFocusEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QTabWidget, QWidget

from drowned_city.engine.questions import resolution_words
from drowned_city.guide.steps import RESOLUTION
from drowned_city.session.commands.steps import ClearTable
from drowned_city.table.from_the_log import look_ups_of
from drowned_city.table.live import LiveTable
from drowned_city.text import capitalised, tr
from drowned_city.ui.forms.entry_field import EntryField
from drowned_city.ui.kit.buttons import button, icon_button
from drowned_city.ui.kit.dialogs import confirm
from drowned_city.ui.kit.layouts import Box, Grow, column, holder, row
from drowned_city.ui.kit.page import ScrollPage
from drowned_city.ui.kit.tab_order import set_tab_order, tab_stops
from drowned_city.ui.kit.text import label, no_mnemonic, reveal, set_tooltip
from drowned_city.ui.kit.theme import Zoomable, px
from drowned_city.ui.kit.widgets import named
from drowned_city.ui.pages.table.counters import CountersPanel, kept_counters
from drowned_city.ui.pages.table.dice import dice_column
from drowned_city.ui.pages.table.dice_odds import DiceOddsPanel
from drowned_city.ui.pages.table.keys import TableShortcuts, list_keys
from drowned_city.ui.pages.table.link import MenuEntry, TableLink
from drowned_city.ui.pages.table.look_ups import LookUpPanel
from drowned_city.ui.pages.table.map import MapPanel
from drowned_city.ui.pages.table.notes import NotesPanel, has_notes
from drowned_city.ui.pages.table.panel import Follower
from drowned_city.ui.pages.table.parts import KeyButton, Readout
from drowned_city.ui.pages.table.records import RecordsPanel
from drowned_city.ui.pages.table.round_card import RoundCard, round_view
from drowned_city.ui.pages.table.skill_checks.bag import BagPanel
from drowned_city.ui.pages.table.skill_checks.cards_dialog import CardsDialog
from drowned_city.ui.pages.table.skill_checks.column import SkillCheckColumn
from drowned_city.ui.pages.table.skill_checks.reference import ReferenceCard
from drowned_city.ui.pages.table.skill_checks.token_dialogs import SealDialog
from drowned_city.ui.pages.table.victory import VictoryPanel
from drowned_city.ui.session import WindowSession
from drowned_city.views.table.heading import table_notice, table_title
from drowned_city.views.table.maps import map_view
from drowned_city.views.table.records import record_views
from drowned_city.views.table.rounds import course_view
from drowned_city.views.table.victory import victory_view

_SIDE_BY_SIDE_FROM, _LEAST_FOR_TABS = 960, 240


def parts_of(table: LiveTable) -> frozenset[str]:
    """What this game puts on the table."""
    if (game := table.campaign_game) is None:
        return frozenset({"bag"})
    found = {
        "bag": table.has_bag,
        "dice": game.table.dice,
        "counters": not table.has_bag and any(kept_counters(table)),
        "round": any(round_view(table)),
        "map": map_view(table),
        "records": record_views(table),
        "victory": victory_view(table),
        "notes": has_notes(game) or look_ups_of(game.state),
        "look-ups": any(one.look_up == "typed" for one in look_ups_of(game.state)),
    }
    return frozenset(name for name, present in found.items() if present)


def _page(*parts: QWidget | None) -> ScrollPage:
    page = ScrollPage(900, spacing=12, margin=10)
    page.add(*parts)
    return page


def _first_outside(inner: QWidget, forward: bool) -> QWidget:
    other = inner
    while (other := (other.nextInFocusChain() if forward else other.previousInFocusChain()) or inner) is not inner:
        takes_tab = other.focusPolicy() & Qt.FocusPolicy.TabFocus and other.isVisible() and other.isEnabled()
        if takes_tab and not inner.isAncestorOf(other):
            break
    return other


class TableScreen(QWidget, Zoomable):
    """`session` is None for the plain bag. In a narrow window the two sides are stacked, and scroll."""

    def __init__(self, link: TableLink, session: WindowSession | None) -> None:
        super().__init__()
        link.setParent(self)
        self.link, self._session, self.parts = link, session, parts_of(link.table)
        TableShortcuts(self, link)
        self._map = MapPanel(link) if "map" in self.parts else None
        self._look_ups = LookUpPanel(link, session) if session and look_ups_of(session.state) else None
        self._main, self.tabs, self._notice = self._make_main(), self._make_tabs(), label("", "warning")
        round_card = RoundCard(link) if "round" in self.parts else None
        counters = CountersPanel(link) if self.parts >= {"counters", "dice"} else None
        side = holder(column(round_card, counters, Grow(self.tabs), spacing=2))
        for part in filter(None, (self._main, side)):
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._sides = row(Grow(self._main, 9), Grow(side, 11), spacing=16)
        if not (self.tabs.count() or counters or round_card):
            side.hide()
        scroll = ScrollPage(2200, margin=0)
        scroll.add(Grow(self._sides))
        scroll.fill()
        self.setLayout(column(self._make_header(), self._notice, Grow(scroll), spacing=4, margins=(16, 4, 10, 8)))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(tr("Table"))
        for follower in self.findChildren(Follower):
            if not self.tabs.isAncestorOf(follower):
                follower.refresh()
        self._refresh()
        link.changed.connect(self._refresh)
        link.wanted.connect(self._wanted)

    def _make_main(self) -> QWidget | None:
        if "bag" in self.parts:
            return SkillCheckColumn(self.link, with_reference=bool(self.parts & {"map", "look-ups"}))
        if "dice" in self.parts:
            return dice_column(self.link)
        return _page(CountersPanel(self.link)) if "counters" in self.parts else None

    def _make_tabs(self) -> QTabWidget:
        link, parts, tabs = self.link, self.parts, QTabWidget()
        records = RecordsPanel(link) if "records" in parts else None
        if self._map:
            tools = self._map.tools
            tabs.addTab(self._map, tr("Map"))
            tabs.setCornerWidget(tools)
            tabs.currentChanged.connect(lambda index: tools.setVisible(index == 0))
        if "look-ups" in parts:
            asks = look_ups_of(link.table.game.state)[0]
            tabs.addTab(_page(self._look_ups, records), no_mnemonic(capitalised(asks.name or asks.ask)))
            records = None
        if not tabs.count() and "bag" in parts and link.table.checks.coming().side:
            tabs.addTab(_page(ReferenceCard(link), records), tr("Reference card"))
            records = None
        if "bag" in parts:
            reference = ReferenceCard(link) if parts & {"map", "look-ups"} or not tabs.count() else None
            tabs.addTab(_page(BagPanel(link), reference, dice_column(link) if "dice" in parts else None), tr("Bag"))
        elif "dice" in parts:
            tabs.addTab(_page(DiceOddsPanel(link)), tr("Odds"))
        if records:
            tabs.addTab(_page(records), no_mnemonic(record_views(link.table)[0][0]))
        if self._session and parts & {"victory", "notes"}:
            title = tr("Victory & notes") if "victory" in parts else tr("Notes")
            listed = None if "look-ups" in parts else self._look_ups
            tabs.addTab(_page(listed, VictoryPanel(link), NotesPanel(link, self._session)), no_mnemonic(title))
        tabs.tabBarClicked.connect(self._open_tab)
        tabs.setTabBarAutoHide(True)
        tabs.tabBar().setAccessibleName(tr("More for this game"))
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        policy.setHeightForWidth(True)  # or its least height is not counted, and the round's card is crushed
        tabs.setSizePolicy(policy)
        return named(tabs, tr("More for this game"))

    def _open_tab(self, index: int) -> None:
        """Its field takes the keys, or a word typed next would be run as shortcuts. T passes by without stopping."""
        self.tabs.setCurrentIndex(index)
        if field := next((one for one in self._stops() if isinstance(one, EntryField)), None):
            field.setFocus(Qt.FocusReason.ShortcutFocusReason)
        else:
            self.setFocus()

    def _make_header(self) -> Box:
        self._title, self._status = Readout(24, display=True), Readout(13, lines=2)
        self._more = icon_button("more", tr("More for the table"), self._offer_more)
        tv = button(tr("TV"), "quiet", self._toggle_tv)
        set_tooltip(tv, tr("A second window that shows the game to the room"))
        self._on = KeyButton("", "G", self._go_on)
        reveal(self._on, self._session is not None)
        return row(Grow(self._title), Grow(self._status), tv, self._more, self._on, spacing=4)

    def _toggle_tv(self) -> None:
        if command := self.window().findChild(QAction, "tv"):
            command.trigger()

    def _offer_more(self) -> None:
        entries = MenuEntry(tr("Keys at the table"), "keys"), MenuEntry(tr("Clear the table…"), self._start_afresh)
        self.link.offer(self._more, entries)

    def _start_afresh(self) -> None:
        text = tr("Everything at the table goes back to how this game began. You can undo this.")
        if confirm(self.window(), tr("Clear the table?"), text, tr("Clear")):
            self.link.send(ClearTable())

    def _way_on(self) -> tuple[str, str, str | None]:
        """The button's words; the question that it leads to, if the game's end; and the resolution reached."""
        asked, course = self._session.state.open if self._session else (), course_view(self.link.table)
        if not asked or asked[0].id != RESOLUTION:
            return tr("Back to the guide"), "", None
        if course and (reached := course.resolution) and any(one.id == reached for one in asked[0].offered):
            return tr("On to: {resolution}").format(resolution=resolution_words(reached)), asked[0].key, reached
        return tr("The game is over") if "bag" in self.parts else tr("Record what happened"), asked[0].key, None

    def _go_on(self) -> None:
        if session := self._session:
            _, key, reached = self._way_on()
            session.go_to("guide", "" if reached and session.answer({key: reached}) else key)

    def _wanted(self, what: str) -> None:
        """What a key, a panel or another page asks for by name."""
        match what:
            case "home":
                self.setFocus()
            case "guide":
                self._go_on()
            case "keys":
                list_keys(self.window(), self.link)
            case "cards":
                CardsDialog(self.window(), self.link).run()
            case "seal":
                SealDialog(self.window(), self.link).run()
            case "map" | "place" if self._map:
                self.tabs.setCurrentWidget(self._map)
                self._map.take_keys(with_menu=what == "place")
            case "victory":
                self.tabs.setCurrentIndex(self.tabs.count() - 1)
            case "look up" if self._look_ups:
                self.tabs.setCurrentIndex(int(bool(self._map)) if "look-ups" in self.parts else self.tabs.count() - 1)
                self._look_ups.setFocus(Qt.FocusReason.ShortcutFocusReason)
            case "next tab" | "tab before":
                place = self.tabs.currentIndex() + (1 if what == "next tab" else -1)
                self.tabs.setCurrentIndex(place % max(self.tabs.count(), 1))

    def focusInEvent(self, event: QFocusEvent) -> None:
        """It opens on the draw or the roll, unless Tab has led here."""
        if event.reason() == Qt.FocusReason.BacktabFocusReason:
            _first_outside(self, False).setFocus(event.reason())
        elif event.reason() != Qt.FocusReason.TabFocusReason and self._main and self._main.focusProxy():
            self._main.setFocus()
        else:
            next(self._stops()).setFocus(event.reason())

    def _stops(self) -> Iterator[QWidget]:
        for stop in tab_stops(self.layout()):
            if stop is self.tabs and (page := self.tabs.currentWidget()):
                yield self.tabs.tabBar()
                yield from tab_stops(corner.layout() if (corner := self.tabs.cornerWidget()) else None)
                yield from tab_stops(page.body if isinstance(page, ScrollPage) else page.layout())
            else:
                yield stop

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab follows the page as it is now. Qt's own order is that in which the controls were made."""
        stops = [one for one in self._stops() if one.isVisible() and one.isEnabled()]
        set_tab_order(stops)  # for when Shift+Tab comes back in from outside
        if not forward:
            stops.reverse()
        if (focused := self.window().focusWidget()) not in stops:
            return super().focusNextPrevChild(forward)
        target = next(iter(stops[stops.index(focused) + 1 :]), None) or _first_outside(self, forward)
        target.setFocus(Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason)
        return True

    def _refresh(self) -> None:
        words, _, reached = self._way_on()
        if words != self._on.caption:
            self._on.setText(words)
            self._on.set_kind("primary" if reached else "normal")
        self._title.show_text(table_title(self.link.table), "story_text")
        self._status.show_text(self.link.refusal, "warning")
        self._notice.say(table_notice(self.link.table))

    def rezoom(self) -> None:
        stacked = self.width() < px(_SIDE_BY_SIDE_FROM)
        self._sides.setDirection(QBoxLayout.Direction.TopToBottom if stacked else QBoxLayout.Direction.LeftToRight)
        self.tabs.setMinimumHeight(px(_LEAST_FOR_TABS + 150 * stacked))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.rezoom()
