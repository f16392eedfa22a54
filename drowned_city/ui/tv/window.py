"""The TV's window: it chooses what to show, and where."""

from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QByteArray, Qt, Signal
from PySide6.QtGui import QCloseEvent, QContextMenuEvent, QGuiApplication, QMouseEvent, QScreen
from PySide6.QtWidgets import QStackedLayout, QWidget

from drowned_city.catalogue.guides import DEFAULT_GUIDE
from drowned_city.text import tr
from drowned_city.ui.game_night.watch import TableWatch
from drowned_city.ui.kit.widgets import application, popup_menu
from drowned_city.ui.phones.hosting import PhoneHost
from drowned_city.ui.reading.story_screen import StoryScreen
from drowned_city.ui.tv.ending_screen import EndingScreen
from drowned_city.ui.tv.game_screen import GameScreen
from drowned_city.ui.tv.rest_screen import RestScreen
from drowned_city.ui.tv.world_screen import WorldScreen, planning_in
from drowned_city.views.ending import ending_of
from drowned_city.views.tv import RestView, rest_view


class _Progress(NamedTuple):
    game: str
    actions: int
    pages: int


class TvWindow(QWidget):
    """It never takes the keyboard, so Space still draws after a click on it."""

    closed = Signal()

    def __init__(self, watch: TableWatch, hosting: PhoneHost) -> None:
        super().__init__(None, Qt.WindowType.Window | Qt.WindowType.WindowDoesNotAcceptFocus)
        self._watch, self._hosting = watch, hosting
        self.game, self.story, self.rest = GameScreen(), StoryScreen(), RestScreen()
        self.ending, self.world = EndingScreen(), WorldScreen()
        self._screens = QStackedLayout(self)
        for screen in (self.rest, self.game, self.story, self.ending, self.world):
            screen.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            self._screens.addWidget(screen)
        self._page_turned = False
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setWindowTitle(tr("TV — {app}").format(app="Drowned City"))
        self.setMinimumSize(480, 270)
        self.resize(960, 540)
        watch.changed.connect(self._changed)
        watch.read.connect(self._read)
        watch.drafted.connect(self._drafted)
        watch.drawn.connect(self.game.reveal)
        self._hosting.changed.connect(self._refresh)
        self._page, self._progress = self._page_now(), self._progress_in_game()
        self._refresh()

    def open_beside(self, main: QWidget, geometry: QByteArray | None = None) -> None:
        """As it was, or else full screen on another screen than the main window's, if there is one."""
        if geometry:
            self.restoreGeometry(geometry)
        elif other := next((one for one in QGuiApplication.screens() if one is not main.screen()), None):
            self.setScreen(other)
            self.move(other.availableGeometry().topLeft())
            self.toggle_full_screen()
        self.show()
        application().screenRemoved.connect(self._screen_removed)

    def _screen_removed(self, screen: QScreen) -> None:
        """Or it would come to cover the main window."""
        if len(QGuiApplication.screens()) == 1:
            self.showNormal()

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _page_now(self) -> str:
        session = self._watch.workspace.session
        return session.core.reading.place.page.id if session else ""

    def _progress_in_game(self) -> _Progress | None:
        if (session := self._watch.workspace.session) is None or not session.state.in_game:
            return None
        revision = session.core.revision
        return _Progress(revision.game, revision.journal, session.core.reading.place.count)

    def _read(self) -> None:
        """A phone can turn the pages while the window is not in reading mode."""
        before, self._page = self._page, self._page_now()
        session = self._watch.workspace.session
        aloud = session is not None and session.core.reading.place.aloud
        self._page_turned = (self._page != before or self._page_turned) and not aloud
        self._refresh()

    def _changed(self) -> None:
        """Story that an answer brings during a game is shown until the next thing is done at the table."""
        old, new = self._progress, self._progress_in_game()
        interlude = bool(old and new and new.game == old.game and new.actions > old.actions and new.pages > old.pages)
        self._page, self._progress, self._page_turned = self._page_now(), new, interlude
        self._refresh()

    def _drafted(self) -> None:
        if self._screens.currentWidget() is self.world:
            self._refresh()

    def _refresh(self) -> None:
        session, core, invitation = self._watch.workspace.session, self._watch.core, self._hosting.url_for_tv
        being_read = session and (self._page_turned or session.core.reading.place.aloud)
        page = session.core.reading.view() if session and being_read else None
        unread = session is not None and session.core.reading.blocks_read is not None
        story_is_told = not unread and (page is None or (page.number == page.count and not page.large))
        if session and story_is_told and (ending := ending_of(session.campaign)):
            self._screens.setCurrentWidget(self.ending)
            self.ending.show_view(ending)
        elif session and story_is_told and (planning := planning_in(session.core)):
            self._screens.setCurrentWidget(self.world)
            self.world.show_view(planning)
        elif page:
            self.story.show_view(page)
            self._screens.setCurrentWidget(self.story)
        elif core and self._watch.playing:
            self.game.show_table(core.table, invitation)
            self._screens.setCurrentWidget(self.game)
        else:
            view = (
                rest_view(session.campaign.name, session.core.reading.state_as_read())
                if session
                else RestView("", "Drowned City", DEFAULT_GUIDE)
            )
            self._screens.setCurrentWidget(self.rest)
            self.rest.show_rest(replace(view, invitation=invitation))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.toggle_full_screen()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = popup_menu(self)
        menu.addAction(tr("Leave full screen") if self.isFullScreen() else tr("Full screen"), self.toggle_full_screen)
        menu.addAction(tr("Close"), self.close)
        menu.popup(event.globalPos())

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()
