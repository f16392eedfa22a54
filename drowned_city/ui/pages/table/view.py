"""The table's frame: the draw or the roll on one side, and everything else in tabs on the other."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QTabWidget, QWidget

from drowned_city.session.commands.steps import ClearTable, RedoAtTable, UndoAtTable
from drowned_city.text import tr
from drowned_city.ui.kit.buttons import button
from drowned_city.ui.kit.dialogs import confirm
from drowned_city.ui.kit.layouts import column, holder, row
from drowned_city.ui.kit.page import ScrollPage, finish_layout
from drowned_city.ui.kit.painting import RIGHT
from drowned_city.ui.kit.text import label
from drowned_city.ui.kit.theme import Zoomable, px
from drowned_city.ui.pages.table.keys import Keys, Shortcuts
from drowned_city.ui.pages.table.panel import Panel, TableLink
from drowned_city.ui.pages.table.parts import KeyButton, Readout, say
from drowned_city.views.table.heading import heading_view, step_name

_SIDE_BY_SIDE_FROM = 900


@dataclass(frozen=True)
class Contents:
    """What one game puts on the table. A tab's panel is made when it is first opened."""

    main_name: str
    main: list[Panel]
    tabs: dict[str, Callable[[], Panel]]
    keys: list[Keys]
    way_on: Keys | None


@dataclass(frozen=True)
class Bookmark:
    """Where the player was in the tabs. `control` counts those of the open tab, if one of them had the focus."""

    tab: str
    scrolled: int
    control: int | None


class TableView(QWidget, Zoomable):
    """In a narrow window the main side becomes the first tab, and the header makes way for it."""

    history_changed = Signal()

    def __init__(self, link: TableLink, contents: Contents) -> None:
        super().__init__()
        link.setParent(self)
        self.link, self._contents = link, contents
        self._turns = link.table.history.state.turns
        self._main, self.tabs = ScrollPage(900, spacing=10, margin=0), QTabWidget()
        for panel in contents.main:
            panel.refresh()  # before it is placed, so that Tab goes through it ahead of the tabs
        self._main.add(*contents.main)
        self.tabs.setAccessibleName(tr("More for this game"))
        self.tabs.tabBar().setAccessibleName(tr("More for this game"))
        self._makers: dict[QWidget, Callable[[], Panel]] = {}
        self._panels: dict[QWidget, Panel] = {}
        for name, make in contents.tabs.items():
            page = ScrollPage(900, margin=12)
            self._makers[page] = make
            self.tabs.addTab(page, name)
        for side in (self._main, self.tabs):
            side.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._sides = row(spacing=14).add(self._main, stretch=6).add(self.tabs, stretch=5)
        self._shortcuts = Shortcuts(self, [*contents.keys, *self._own_keys()])
        self._notice = label("", "warning")
        self._header = self._make_header()
        for part in (self._main, self._header, self.tabs):
            part.setParent(self)  # in the order that Tab takes them
        self._frame = column(self._header, self._notice, spacing=6, margins=(18, 6, 12, 4))
        self.setLayout(self._frame.add(self._sides, stretch=1))
        self.tabs.setVisible(bool(contents.tabs))
        self.refresh()
        self.setFocusProxy(contents.main[0].focusProxy() or self._keys)
        self.tabs.currentChanged.connect(self._refresh_tab)
        link.changed.connect(self.refresh)
        link.changed.connect(self.history_changed)

    def _make_header(self) -> QWidget:
        title, self._status = Readout(24), Readout(14, RIGHT, display=False)
        title.show_text(heading_view(self.link.table).title, "story_text")
        self._clear = button(tr("Clear…"), "quiet", self._start_afresh)
        self._clear.setAccessibleName(tr("Clear the table"))
        self._keys = KeyButton(tr("Keys"), "?", self._shortcuts.show_list, "quiet")
        words = row(spacing=4).add(title, stretch=3).add(self._status, stretch=5)
        words.add(self._clear, self._keys)
        if way_on := self._contents.way_on:
            words.add(KeyButton(way_on.purpose, way_on.shown, way_on.actions[way_on.shown]))
        return holder(words)

    def _own_keys(self) -> list[Keys]:
        steps = {"T": partial(self._step_tab, 1), "Shift+T": partial(self._step_tab, -1)}
        return [
            Keys("T, Shift+T", tr("The next tab, or the one before"), steps),
            Keys("Z, Shift+Z", tr("Undo or redo at the table"), {"Z": self.undo, "Shift+Z": self.redo}),
            Keys("?", tr("This list"), {"?": lambda: self._shortcuts.show_list()}),
        ]

    def _tab_controls(self) -> list[QWidget]:
        page = self.tabs.currentWidget()
        widgets = page.findChildren(QWidget) if page else []
        return [one for one in widgets if one.focusPolicy() & Qt.FocusPolicy.TabFocus]

    def bookmark(self) -> Bookmark:
        page, focused = self.tabs.currentWidget(), self.window().focusWidget()
        return Bookmark(
            self.tabs.tabText(self.tabs.currentIndex()),
            page.verticalScrollBar().value() if isinstance(page, ScrollPage) else 0,
            next((place for place, one in enumerate(self._tab_controls()) if one is focused), None),
        )

    def return_to(self, mark: Bookmark) -> None:
        self.open_tab(mark.tab)
        if self.isVisible() and isinstance(page := self.tabs.currentWidget(), ScrollPage):
            finish_layout()
            page.verticalScrollBar().setValue(mark.scrolled)
            if mark.control is not None and mark.control < len(controls := self._tab_controls()):
                controls[mark.control].setFocus()

    def open_tab(self, name: str) -> None:
        for index in range(self.tabs.count()):
            if self.tabs.tabText(index) == name:
                self.tabs.setCurrentIndex(index)

    def _step_tab(self, by: int) -> None:
        if self.tabs.count():
            self.tabs.setCurrentIndex((self.tabs.currentIndex() + by) % self.tabs.count())

    def undo(self) -> None:
        self.link.send(UndoAtTable())

    def redo(self) -> None:
        self.link.send(RedoAtTable())

    def undo_label(self) -> str | None:
        return step_name(self.link.table, self.link.table.history.next_undo)

    def redo_label(self) -> str | None:
        return step_name(self.link.table, self.link.table.history.next_redo)

    def _start_afresh(self) -> None:
        text = tr("Everything at the table goes back to how this game began. You can undo this.")
        if confirm(self, tr("Clear the table?"), text, tr("Clear")):
            self.link.send(ClearTable())

    def refresh(self) -> None:
        history = self.link.table.history
        for panel in self._contents.main:
            panel.refresh()
        if history.state.turns > self._turns and self.tabs.indexOf(self._main) >= 0:
            self.tabs.setCurrentWidget(self._main)
            self._main.verticalScrollBar().setValue(0)
        self._turns = history.state.turns
        self._refresh_tab()
        self._status.show_text(self.link.refusal, "warning")
        cramped = self.link.refusal if self._main.isAncestorOf(self._header) else ""
        self._status.setVisible(bool(self.link.refusal) and not cramped)
        say(self._notice, " ".join(filter(None, (cramped, heading_view(self.link.table).notice))))
        self._notice.setVisible(bool(self._notice.text()))

    def _refresh_tab(self) -> None:
        page = self.tabs.currentWidget()
        if page not in self._makers or not isinstance(page, ScrollPage):
            return
        if page in self._panels:
            self._panels[page].refresh()
        else:
            self._panels[page] = panel = self._makers[page]()
            panel.refresh()
            page.add(panel)

    def rezoom(self) -> None:
        narrow = self.width() < px(_SIDE_BY_SIDE_FROM) and bool(self._contents.tabs)
        if narrow == (self.tabs.indexOf(self._main) >= 0):
            return
        focused = self.window().focusWidget()
        if narrow:
            self._main.body.add(self._header)
            self.tabs.insertTab(0, self._main, self._contents.main_name)
            self.tabs.setCurrentIndex(0)
        else:
            self.tabs.removeTab(0)
            self._sides.insertWidget(0, self._main, 6)
            self._frame.insertWidget(0, self._header)
            self._main.show()
        if focused and self.isAncestorOf(focused):
            (focused if focused.isVisibleTo(self) else self).setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.rezoom()
