"""Runs the phones, the TV, the draw's sound and the wakeful screen for one window. Each loads when it is wanted."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, QObject, Qt, QTimer

from drowned_city.errors import UserError
from drowned_city.text import tr, trn
from drowned_city.ui.game_night.awake import Awake
from drowned_city.ui.game_night.watch import TableWatch
from drowned_city.ui.phones.hosting import PhoneHost
from drowned_city.ui.shell.actions import Actions
from drowned_city.ui.shell.settings import Settings
from drowned_city.ui.shell.toast import toast
from drowned_city.ui.shell.workspace import Workspace

if TYPE_CHECKING:
    from drowned_city.ui.game_night.sound import DrawSound
    from drowned_city.ui.tv.window import TvWindow


class Companions(QObject):
    def __init__(self, workspace: Workspace, menu: Actions) -> None:
        super().__init__(workspace)
        self._window, self._menu = workspace.window(), menu
        self.watch, self.phones, self._awake = TableWatch(workspace), PhoneHost(workspace), Awake(self)
        self._sound: DrawSound | None = None
        self._told_of_silence = False
        self.tv: TvWindow | None = None
        self.watch.changed.connect(self._keep_awake)
        self.watch.read.connect(self._keep_awake)
        self.watch.drawn.connect(self._drawn)
        self.phones.changed.connect(self._count_phones)
        self._window.installEventFilter(self)
        self._keep_awake()

    def _keep_awake(self) -> None:
        session = self.watch.workspace.session
        if self.watch.playing or (session and session.core.reading.place.aloud):
            self._awake.hold()
        else:
            self._awake.release()

    # The phones

    def invite_phones(self) -> None:
        from drowned_city.ui.phones.invite_dialog import show_invitation

        show_invitation(self.phones)

    def _count_phones(self) -> None:
        words = tr("Invite phones")
        if sharing := self.phones.sharing:
            count = sum(phone.connected for phone in sharing.phones)
            words = trn("Sharing: {count} phone", "Sharing: {count} phones", count).format(count=count)
        self._menu["invite_phones"].setIconText(words)

    # The TV

    def toggle_tv(self) -> None:
        if self.tv:
            self.tv.close()
        else:
            self.open_tv()

    def toggle_tv_full_screen(self) -> None:
        if self.tv:
            self.tv.toggle_full_screen()
        else:
            self.open_tv().setWindowState(Qt.WindowState.WindowFullScreen)

    def open_tv(self, geometry: QByteArray | None = None) -> "TvWindow":
        from drowned_city.ui.tv.window import TvWindow

        self.tv = TvWindow(self.watch, self.phones)
        self.tv.closed.connect(self._tv_closed)
        self.tv.open_beside(self._window, geometry)
        self._window.activateWindow()  # not every desktop heeds a window that declines the focus
        self._menu["tv"].setChecked(True)
        return self.tv

    def _tv_closed(self) -> None:
        self.tv = None
        self._menu["tv"].setChecked(False)

    # The sound

    def toggle_sound(self) -> None:
        """Switching it on plays it once."""
        Settings().set("draw_sound", self._menu["draw_sound"].isChecked())
        self._told_of_silence = False
        self._drawn()

    def _drawn(self) -> None:
        if self._menu["draw_sound"].isChecked():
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
            self.phones.pause()
            self._awake.release()
            if self._sound:
                self._sound.stop()
            if self.tv:
                self.tv.close()
        return False
