"""The table's frame: the draw or the roll on one side, and everything else in tabs on the other."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QTabWidget, QWidget

from drowned_city.campaigns.table_events import Cleared
from drowned_city.ui.kit.buttons import button, icon_button
from drowned_city.ui.kit.dialogs import confirm
from drowned_city.ui.kit.layouts import column, holder, row
from drowned_city.ui.kit.page import ScrollPage
from drowned_city.ui.kit.painting import RIGHT
from drowned_city.ui.kit.text import label, set_tooltip
from drowned_city.ui.kit.theme import Zoomable, px
from drowned_city.ui.pages.table.desk import Desk, Panel
from drowned_city.ui.pages.table.keys import Keys, Shortcuts
from drowned_city.ui.pages.table.parts import KeyButton, Readout, say

_SIDE_BY_SIDE_FROM = 900


@dataclass(frozen=True)
class Contents:
    """What one game puts on the table. A tab's panel is made when it is first opened."""

    title: str
    main_name: str
    main: list[Panel]
    tabs: dict[str, Callable[[], Panel]]
    keys: list[Keys]
    notice: Callable[[], str]


class TableView(QWidget, Zoomable):
    """In a narrow window the main side becomes the first tab."""

    history_changed = Signal()

    def __init__(self, desk: Desk, contents: Contents) -> None:
        super().__init__()
        desk.setParent(self)
        self.desk, self._contents = desk, contents
        self._turns = desk.history.state.turns
        self._main, self.tabs = ScrollPage(900, spacing=10, margin=0), QTabWidget()
        self._main.add(*contents.main)
        self.tabs.setAccessibleName(self.tr("More for this game"))
        self.tabs.tabBar().setAccessibleName(self.tr("More for this game"))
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
        frame = column(self._header(), self._notice, spacing=6, margins=(18, 10, 12, 6))
        self.setLayout(frame.add(self._sides, stretch=1))
        self.tabs.setVisible(bool(contents.tabs))
        self.refresh()
        self.setFocusProxy(contents.main[0].focusProxy() or self._keys)
        self.tabs.currentChanged.connect(self._refresh_tab)
        desk.changed.connect(self.refresh)
        desk.changed.connect(self.history_changed)

    def _header(self) -> QWidget:
        title, self._status = Readout(24), Readout(14, RIGHT, display=False)
        title.show_text(self._contents.title, "story_text")
        self._undo = icon_button("undo", self.tr("Undo at the table"), self.undo)
        self._redo = icon_button("redo", self.tr("Redo at the table"), self.redo)
        self._clear = button(self.tr("Clear…"), "quiet", self._start_afresh)
        self._clear.setAccessibleName(self.tr("Clear the table"))
        self._keys = KeyButton(self.tr("Keys"), "?", self._shortcuts.show_list, "quiet")
        words = row(spacing=4).add(title, self._status, stretch=1)
        return holder(words.add(self._undo, self._redo, self._clear, self._keys))

    def _own_keys(self) -> list[Keys]:
        steps = {"T": partial(self._step_tab, 1), "Shift+T": partial(self._step_tab, -1)}
        return [
            Keys("T, Shift+T", self.tr("The next tab, or the one before"), steps),
            Keys("Z, Shift+Z", self.tr("Undo or redo at the table"), {"Z": self.undo, "Shift+Z": self.redo}),
            Keys("?", self.tr("This list"), {"?": lambda: self._shortcuts.show_list()}),
        ]

    @property
    def tab(self) -> str:
        return self.tabs.tabText(self.tabs.currentIndex())

    def open_tab(self, name: str) -> None:
        for index in range(self.tabs.count()):
            if self.tabs.tabText(index) == name:
                self.tabs.setCurrentIndex(index)

    def _step_tab(self, by: int) -> None:
        if self.tabs.count():
            self.tabs.setCurrentIndex((self.tabs.currentIndex() + by) % self.tabs.count())

    def undo(self) -> None:
        self.desk.do(self.desk.history.undo)

    def redo(self) -> None:
        self.desk.do(self.desk.history.redo)

    def undo_label(self) -> str | None:
        return self.desk.history.undo_label

    def redo_label(self) -> str | None:
        return self.desk.history.redo_label

    def _start_afresh(self) -> None:
        history = self.desk.history
        text = self.tr("Everything at the table goes back to how this game began. You can undo this.")
        if confirm(self, self.tr("Clear the table?"), text, self.tr("Clear")):
            self.desk.do(lambda: history.do(Cleared(label=self.tr("Clear the table"), filled=history.state.filled)))

    def refresh(self) -> None:
        history = self.desk.history
        for panel in self._contents.main:
            panel.refresh()
        if history.state.turns > self._turns and self.tabs.indexOf(self._main) >= 0:
            self.tabs.setCurrentWidget(self._main)
            self._main.verticalScrollBar().setValue(0)
        self._turns = history.state.turns
        self._refresh_tab()
        self._status.show_text(
            self.desk.refusal or history.undo_label or "", "warning" if self.desk.refusal else "muted"
        )
        for control, words, step in (
            (self._undo, self.tr("Undo: {step} (Z)"), history.undo_label),
            (self._redo, self.tr("Redo: {step} (Shift+Z)"), history.redo_label),
        ):
            if step is None and control.hasFocus():
                self.setFocus(Qt.FocusReason.OtherFocusReason)
            control.setEnabled(step is not None)
            set_tooltip(control, words.format(step=step) if step else "")
        lost = self.tr("Steps saved at this table that could not be read, and were passed over: {count}.")
        notes = (self._contents.notice(), lost.format(count=history.unreadable) if history.unreadable else "")
        say(self._notice, " ".join(filter(None, notes)))
        self._notice.setVisible(bool(self._notice.text()))

    def _refresh_tab(self) -> None:
        page = self.tabs.currentWidget()
        if page not in self._makers or not isinstance(page, ScrollPage):
            return
        if page in self._panels:
            self._panels[page].refresh()
        else:
            self._panels[page] = panel = self._makers[page]()
            page.add(panel)
            panel.refresh()

    def rezoom(self) -> None:
        narrow = self.width() < px(_SIDE_BY_SIDE_FROM) and bool(self._contents.tabs)
        if narrow == (self.tabs.indexOf(self._main) >= 0):
            return
        if narrow:
            self.tabs.insertTab(0, self._main, self._contents.main_name)
            self.tabs.setCurrentIndex(0)
        else:
            self.tabs.removeTab(0)
            self._sides.insertWidget(0, self._main, 6)
            self._main.show()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.rezoom()
