"""What the window does unasked: making backups, catching up with other processes, and following up a failure."""

from pathlib import Path
from threading import Thread

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication

from drowned_city.campaigns.library import Library
from drowned_city.errors import UserError
from drowned_city.storage.errors import DamagedDatabase, UnknownCampaign
from drowned_city.storage.store import Store
from drowned_city.text import tr
from drowned_city.ui.kit.widgets import timer
from drowned_city.ui.session import failed
from drowned_city.ui.shell.toast import toast
from drowned_city.ui.shell.workspace import Workspace

_ROUND_MS = 400


class Upkeep(QObject):
    """Its rounds wait while a dialog is open, so that nothing is rebuilt from under one."""

    damage_found = Signal(object)
    campaign_gone = Signal()
    _backup_failed = Signal(object)

    def __init__(self, library: Library, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._library, self._workspace = library, workspace
        self._damage: DamagedDatabase | None = None
        self._stale = self._refreshing = False
        self._last_complaint = ""
        self._timer = timer(self, _ROUND_MS, self._round, repeats=True)
        self._backing_up: Thread | None = None
        self._backup_failed.connect(self._tell_of_failed_backup)
        failed.connect(self._after_failure)

    def start(self) -> None:
        self._last_complaint = ""
        self._timer.start()

    def stop(self) -> None:
        self._timer.stop()
        if self._backing_up:
            self._backing_up.join()

    def back_up_at_start(self) -> None:
        """It checks all that is stored, which takes a while in a large library, so it has a thread of its own."""
        self._backing_up = Thread(target=self._back_up_apart, args=(self._library.store.folder,))
        self._backing_up.start()

    def _back_up_apart(self, folder: Path) -> None:
        try:
            with Store.open(folder) as store:
                store.back_up("start", only_if_changed=True)
        except UserError as error:
            self._backup_failed.emit(error)

    def back_up_if_due(self) -> None:
        try:
            if self._workspace.session:
                self._workspace.session.campaign.back_up_if_due()
        except UserError as error:
            self._tell_of_failed_backup(error)

    def complain(self, error: UserError, text: str = "") -> None:
        """For a failure that the player did not ask for. It is told once, however often it recurs."""
        if str(error) == self._last_complaint:
            return
        self._last_complaint = str(error)
        if isinstance(error, DamagedDatabase):
            self._damage = error
        else:
            toast(self._workspace, text or str(error), "warning")

    def _tell_of_failed_backup(self, error: UserError) -> None:
        words = tr("A backup could not be made. Your campaigns are unharmed. {cause}")
        self.complain(error, words.format(cause=error))

    def _round(self) -> None:
        if QApplication.activeModalWidget():
            return
        if damage := self._damage:
            self._damage = None
            self.damage_found.emit(damage)
            return
        self._show_what_is_saved()
        try:
            if self._library.store.changed_elsewhere():
                self._catch_up()
        except UnknownCampaign:
            self.campaign_gone.emit()
        except UserError as error:
            self.complain(error)
        self.back_up_if_due()

    def _catch_up(self) -> None:
        if self._workspace.session:
            self._workspace.session.core.catch_up()
        elif catch_up := getattr(self._workspace.view, "catch_up", None):
            catch_up()
        else:
            self._workspace.refresh()

    def _after_failure(self, error: UserError) -> None:
        if isinstance(error, DamagedDatabase):
            self._damage = error
        elif self._timer.isActive() and not self._refreshing:
            self._stale = True
            if not QApplication.activeModalWidget():
                self._show_what_is_saved()

    def _show_what_is_saved(self) -> None:
        if not self._stale:
            return
        self._stale, self._refreshing = False, True
        try:
            self._workspace.refresh()
        except UserError as error:
            self.complain(error)
        finally:
            self._refreshing = False
