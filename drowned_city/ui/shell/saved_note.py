"""Says whether all is saved, and asks before typing that is not is left behind."""

from drowned_city.errors import UserError
from drowned_city.storage.errors import DamagedDatabase, StorageError
from drowned_city.text import tr
from drowned_city.ui.kit.dialogs import confirm
from drowned_city.ui.kit.text import Label, set_tooltip
from drowned_city.ui.kit.widgets import timer
from drowned_city.ui.session import failed
from drowned_city.ui.shell.toast import toast
from drowned_city.ui.shell.workspace import Workspace


class SavedNote(Label):
    """The warning of a failed step passes, since the page has gone back to what is saved. That of typing stays."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._fault = workspace, ""
        self._step_failed = timer(self, 10_000, self._show)
        self.setWordWrap(False)
        workspace.opened.connect(self._follow)
        failed.connect(self._after_failure)

    def _follow(self) -> None:
        if session := self._workspace.session:
            session.changed.connect(self._after_success)
            session.table_changed.connect(self._after_success)
            session.drafts.saved.connect(self._show)
        self._after_success()

    def _after_success(self) -> None:
        self._step_failed.stop()
        self._show()

    def _after_failure(self, error: UserError) -> None:
        if isinstance(error, StorageError | DamagedDatabase):
            self._step_failed.start()
            self._show()

    def _show(self) -> None:
        session, step_failed = self._workspace.session, self._step_failed.isActive()
        before, self._fault = self._fault, session.drafts.fault if session else ""
        if self._fault and not before:
            toast(self._workspace, self._fault, "warning")
        text = tr("Not saved") if self._fault else tr("Last step not saved") if step_failed else tr("Saved")
        if text != self.text():
            self.setText(text)
            self.set_role("danger" if self._fault or step_failed else "small")
        set_tooltip(self, self._fault or ("" if step_failed else tr("Every step is saved as you make it.")))

    def may_leave(self) -> bool:
        """Saves what is typed. If that fails, the player decides."""
        self._workspace.flush()
        session = self._workspace.session
        if session is None or not session.drafts.fault:
            return True
        if at_risk := session.drafts.at_risk:
            fate, accept = tr("If you leave now, what you typed last is lost."), tr("Leave and lose it")
        else:
            fate, accept = tr("It is kept as a draft, and will be here when you come back."), tr("Leave for now")
        text = f"{session.drafts.fault}\n\n{fate}"
        return confirm(self.window(), tr("What you typed is not saved"), text, accept, danger=at_risk)
