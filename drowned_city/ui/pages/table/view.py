"""The table's frame: the draw or the roll on one side, and everything else beside it."""

from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from drowned_city.session.commands.steps import ClearTable, RedoAtTable, UndoAtTable
from drowned_city.text import tr
from drowned_city.ui.kit.buttons import button
from drowned_city.ui.kit.dialogs import confirm
from drowned_city.ui.kit.layouts import column, holder, row
from drowned_city.ui.kit.page import ScrollPage
from drowned_city.ui.kit.painting import RIGHT
from drowned_city.ui.kit.text import label, set_tooltip
from drowned_city.ui.kit.theme import Zoomable, px
from drowned_city.ui.pages.table.contents import Contents
from drowned_city.ui.pages.table.keys import Keys, Shortcuts
from drowned_city.ui.pages.table.parts import KeyButton, Readout, say
from drowned_city.ui.pages.table.tabs import Bookmark, Tabs
from drowned_city.views.table.heading import heading_view, step_name

_SIDE_BY_SIDE_FROM, _SPREAD_FROM = 900, (1500, 800)


class TableView(QWidget, Zoomable):
    """A large window spreads the tabs out. In a narrow one the main side is the first tab, with the header in it."""

    history_changed = Signal()

    def __init__(self, contents: Contents) -> None:
        super().__init__()
        link = contents.link
        link.setParent(self)
        self.link, self._contents = link, contents
        self._turns = link.table.history.state.turns
        self._main, self.tabs = ScrollPage(900, spacing=10, margin=0), Tabs(contents.tabs)
        self._strips = [make() for make in contents.strips]
        self._form = ""
        for panel in (*self._strips, *contents.main):
            panel.refresh()  # before it is placed, so that Tab goes through it ahead of the tabs
        self._main.add(*contents.main)
        self._main.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        areas = self.tabs.areas
        self._left = column(spacing=4).add(self._main, stretch=69).add(areas["bag"], stretch=31)
        self._middle = holder(column(spacing=4).add(areas["map"], stretch=55).add(areas["trackers"], stretch=45))
        self._right = holder(column(spacing=4).add(areas["odds"], stretch=68).add(areas["notes"], stretch=32))
        self._sides = (
            row(spacing=14).add(self._left, stretch=13).add(self._middle, stretch=12).add(self._right, stretch=10)
        )
        self._shortcuts = Shortcuts(self, [*contents.keys, *self._own_keys()])
        self._notice = label("", "warning")
        self._header = self._make_header()
        for part in (self._main, self._header, *self._strips, areas["bag"], self._middle, self._right):
            part.setParent(self)  # in the order that Tab takes them
        self._frame = column(self._header, self._notice, *self._strips, spacing=6, margins=(18, 6, 12, 4))
        self.setLayout(self._frame.add(self._sides, stretch=1))
        self._arrange("tabs")
        self.refresh()
        self.setFocusProxy(contents.main[0].focusProxy() or self._keys)
        self._main.verticalScrollBar().rangeChanged.connect(self._fit_main)
        link.changed.connect(self.refresh)
        link.tab_wanted.connect(self.tabs.open)
        link.changed.connect(self.history_changed)

    def _make_header(self) -> QWidget:
        title, self._status = Readout(24), Readout(14, RIGHT, display=False)
        title.show_text(heading_view(self.link.table).title, "story_text")
        self._clear = button(tr("Clear…"), "quiet", self._start_afresh)
        self._clear.setAccessibleName(tr("Clear the table"))
        self._keys = KeyButton(tr("Keys"), "?", self._shortcuts.show_list, "quiet")
        words = row(spacing=4).add(title, stretch=1).add(self._status, stretch=2)
        tv = button(tr("TV"), "quiet", self._toggle_tv)
        set_tooltip(tv, tr("A second window that shows the game to the room"))
        words.add(self._clear, tv, self._keys, *(make() for make in self._contents.buttons))
        return holder(words)

    def _toggle_tv(self) -> None:
        if command := self.window().findChild(QAction, "tv"):
            command.trigger()

    def _own_keys(self) -> list[Keys]:
        steps = {"T": partial(self.tabs.step, 1), "Shift+T": partial(self.tabs.step, -1)}
        return [
            Keys("T, Shift+T", tr("The next tab, or the one before"), steps),
            Keys("Z, Shift+Z", tr("Undo or redo at the table"), {"Z": self.undo, "Shift+Z": self.redo}),
            Keys("?", tr("This list"), {"?": lambda: self._shortcuts.show_list()}),
        ]

    def bookmark(self) -> Bookmark:
        return self.tabs.bookmark(self.window().focusWidget())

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
        for panel in (*self._strips, *self._contents.main):
            panel.refresh()
        if history.state.turns > self._turns and self._form == "narrow":
            self.tabs.first.setCurrentWidget(self._main)
            self._main.verticalScrollBar().setValue(0)
        self._turns = history.state.turns
        self.tabs.refresh()
        self._status.show_text(self.link.refusal, "warning")
        cramped = self.link.refusal if self._main.isAncestorOf(self._header) else ""
        self._status.setVisible(bool(self.link.refusal) and not cramped)
        say(self._notice, " ".join(filter(None, (cramped, heading_view(self.link.table).notice))))
        self._notice.setVisible(bool(self._notice.text()))

    def rezoom(self) -> None:
        width, height = map(px, _SPREAD_FROM)
        if self.width() < px(_SIDE_BY_SIDE_FROM) and self._contents.tabs:
            self._arrange("narrow")
        else:
            self._arrange("spread" if self.width() >= width and self.height() >= height else "tabs")
        QTimer.singleShot(0, self, self._fit_main)

    def _fit_main(self) -> None:
        """The tabs below it get what it does not need. It does not shrink after a draw, or they would jump."""
        content, above_tabs = self._main.widget(), self.tabs.areas["bag"].count()
        needed = content.heightForWidth(self._main.viewport().width()) if content and above_tabs else 0
        self._main.setMaximumHeight(needed + px(8) if needed > 0 else self.maximumHeight())

    def _arrange(self, form: str) -> None:
        if form == self._form:
            return
        focused, areas = self.window().focusWidget(), self.tabs.areas
        if self._form == "narrow":
            self.tabs.first.removeTab(0)
            self._left.insertWidget(0, self._main, 69)
            self._frame.insertWidget(0, self._header)
            self._main.show()
        self._form = form
        self.tabs.arrange(spread=form == "spread")
        if form == "narrow":
            self._main.body.add(self._header)
            self.tabs.first.insertTab(0, self._main, self._contents.main_name)
            self.tabs.first.setCurrentIndex(0)
        self._sides.setStretch(0, 0 if form == "narrow" else 13)
        self._middle.setVisible(bool(areas["map"].count() or areas["trackers"].count()))
        self._right.setVisible(bool(areas["odds"].count() or areas["notes"].count()))
        if focused and self.isAncestorOf(focused):
            (focused if focused.isVisibleTo(self) else self).setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.rezoom()
