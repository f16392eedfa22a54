"""Runs the TV window, the draw's sound and the wakeful screen for one main window. Each loads when it is wanted."""

from typing import TYPE_CHECKING, Self

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QAction

from drowned_city.errors import UserError
from drowned_city.ui.game_night.awake import Awake
from drowned_city.ui.game_night.watch import TableWatch
from drowned_city.ui.shell.actions import Actions
from drowned_city.ui.shell.settings import Settings
from drowned_city.ui.shell.toast import toast
from drowned_city.ui.shell.workspace import Workspace

if TYPE_CHECKING:
    from drowned_city.ui.game_night.sound import DrawSound
    from drowned_city.ui.tv.window import TvWindow


class Companions(QObject):
    def __init__(self, workspace: Workspace, menu: Actions, settings: Settings) -> None:
        super().__init__(workspace)
        self._window, self._settings = workspace.window(), settings
        self._tv_action: QAction = menu["tv"]
        self._sound_action: QAction = menu["draw_sound"]
        self.watch, self._awake = TableWatch(workspace), Awake(self)
        self._sound: DrawSound | None = None
        self._told_of_silence = False
        self.tv: TvWindow | None = None
        self.watch.changed.connect(self._keep_awake)
        self.watch.read.connect(self._keep_awake)
        self.watch.drawn.connect(self._drawn)
        self._window.installEventFilter(self)
        self._keep_awake()

    @classmethod
    def of(cls, workspace: Workspace, menu: Actions, settings: Settings) -> Self:
        found = workspace.findChild(cls, options=Qt.FindChildOption.FindDirectChildrenOnly)
        return found or cls(workspace, menu, settings)

    def _keep_awake(self) -> None:
        session = self.watch.workspace.session
        if self.watch.playing or (session and session.core.reading.place.aloud):
            self._awake.hold()
        else:
            self._awake.release()

    # The TV

    def toggle_tv(self) -> None:
        if self.tv:
            self.tv.close()
        else:
            self._open_tv()

    def toggle_tv_full_screen(self) -> None:
        if self.tv:
            self.tv.toggle_full_screen()
        else:
            self._open_tv().setWindowState(Qt.WindowState.WindowFullScreen)

    def _open_tv(self) -> "TvWindow":
        from drowned_city.ui.tv.window import TvWindow

        self.tv = TvWindow(self.watch)
        self.tv.closed.connect(self._tv_closed)
        self.tv.open_beside(self._window)
        self._window.activateWindow()  # not every desktop heeds a window that declines the focus
        self._tv_action.setChecked(True)
        return self.tv

    def _tv_closed(self) -> None:
        self.tv = None
        self._tv_action.setChecked(False)

    # The sound

    def toggle_sound(self) -> None:
        """Switching it on plays it once."""
        self._settings.set("draw_sound", self._sound_action.isChecked())
        self._told_of_silence = False
        self._drawn()

    def _drawn(self) -> None:
        if self._sound_action.isChecked():
            QTimer.singleShot(0, self, self._play)

    def _play(self) -> None:
        from drowned_city.ui.game_night.sound import DrawSound

        self._sound = self._sound or DrawSound(self)
        try:
            self._sound.play()
        except UserError as error:
            if not self._told_of_silence:
                toast(self._window, str(error), "warning")
            self._told_of_silence = True

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # A close can be refused, and a minimised window is hidden spontaneously.
        if event.type() == QEvent.Type.Hide and not event.spontaneous():
            self._awake.release()
            if self._sound:
                self._sound.stop()
            if self.tv:
                self.tv.close()
        return False
