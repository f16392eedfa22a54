"""Shares the window's open campaign. The server's code is loaded only when sharing starts."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication

from drowned_city.session import Changed
from drowned_city.ui.kit.widgets import timer
from drowned_city.ui.session import WindowSession, attempt
from drowned_city.ui.shell.workspace import Workspace

if TYPE_CHECKING:
    from drowned_city.web.invitation import Invitation
    from drowned_city.web.sharing import Sharing


def _in_use() -> bool:
    return bool(QApplication.activeModalWidget() or QApplication.activePopupWidget())


class PhoneHost(QObject):
    """`changed` follows the invitation and its phones. Closing the campaign pauses sharing, and it can be resumed."""

    changed = Signal()
    _posted = Signal(object)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.workspace = workspace
        self.sharing: Sharing | None = None
        self._session: WindowSession | None = None
        self._host_name = ""
        self._after_dialog = timer(self, 200, self._show_once_free, repeats=True)
        self._posted.connect(self._run, Qt.ConnectionType.QueuedConnection)
        workspace.changed.connect(self._follow_workspace)

    @property
    def url(self) -> str:
        """Empty unless the campaign is being shared."""
        return self.sharing.url if self.sharing else ""

    @property
    def url_for_tv(self) -> str:
        return self.url if self.sharing and self.sharing.on_tv else ""

    def start(self, invitation: "Invitation", address: str, port: int | None = None, host_name: str = "") -> None:
        from drowned_city.web.sharing import Sharing

        self.pause()
        if session := self.workspace.session:
            self._session, self._host_name = session, host_name
            self.sharing = Sharing(session.core, self._posted.emit, invitation, address, port, host_name=host_name)
            self.sharing.listeners.append(self._heard)
            self.changed.emit()

    def take_over(self, paused: "Sharing") -> None:
        """Its phones come back by themselves, to the campaign that is open now."""
        last = paused.invitation
        attempt(lambda: self.start(last, last.address, last.port, self._host_name))

    def pause(self) -> None:
        if sharing := self._let_go():
            sharing.pause()

    def end(self) -> None:
        if sharing := self._let_go():
            sharing.end()

    def _heard(self) -> None:
        if self.sharing and not self.sharing.serving:
            self._let_go()
        else:
            self.changed.emit()

    def _let_go(self) -> "Sharing | None":
        sharing, self.sharing, self._session = self.sharing, None, None
        if sharing:
            self.changed.emit()
        return sharing

    def _follow_workspace(self) -> None:
        """The phones go with the window to the other half of a linked campaign."""
        old, new, sharing = self._session, self.workspace.session, self.sharing
        if new is old:
            return
        self.pause()
        if old and new and sharing and new.campaign.info.link and new.campaign.info.link == old.campaign.info.link:
            self.take_over(sharing)

    def _run(self, job: Callable[[], None]) -> None:
        self._follow_workspace()
        if (session := self._session) is None:
            return
        if not _in_use():
            job()
            return
        # The phones play on, but no page is rebuilt from under the dialog or the open list.
        heard = list[Changed]()
        session.core.listeners.append(heard.append)
        session.blockSignals(True)
        try:
            job()
        finally:
            session.blockSignals(False)
            session.core.listeners.remove(heard.append)
        if any(change != Changed.TABLE for change in heard):
            self._after_dialog.start()
        elif heard:
            session.table_changed.emit()

    def _show_once_free(self) -> None:
        if not _in_use():
            self._after_dialog.stop()
            if (session := self.workspace.session) and self.workspace.isVisible():
                session.changed.emit()
                session.drafts_changed.emit()
