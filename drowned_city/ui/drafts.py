"""Saves what is typed in any field of any page, as it is typed. The session has one, as `session.drafts`."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QFocusEvent

from drowned_city.engine.journal import Adjustment, Edit
from drowned_city.session import Session
from drowned_city.session.typed_edits import TypedEdits
from drowned_city.ui.kit.widgets import timer

CLICKING_PAUSE_MS = 900
_WRITE_MS = 500
_RETRY_MS = 1500


def is_leaving(event: QEvent) -> bool:
    """A look at a context menu or at another window does not end a burst of typing."""
    glances = (Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason)
    return isinstance(event, QFocusEvent) and event.lostFocus() and event.reason() not in glances


class DraftSaver(QObject):
    """Call `put` at every key or click, `finish` when the player is done, and show `get` in place of the log's value.

    A draft is on the disk within half a second, and one undo step once finished. Leaving the page, undo and closing
    finish it too. `entered` carries each edit as it joins the journal; `saved` follows every attempt to save.
    """

    entered = Signal(object)
    saved = Signal()

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._drafts = TypedEdits(session)
        self._pausing = ""
        self._writing, self._pause = timer(self, _WRITE_MS, self._save), timer(self, 0, self._end_burst)
        self._save()

    @property
    def fault(self) -> str:
        """Why something typed is not saved, or empty."""
        return self._drafts.fault

    @property
    def at_risk(self) -> bool:
        return self._drafts.at_risk

    def get(self, key: str) -> Edit | None:
        return self._drafts.get(key)

    def put(self, key: str, adjustments: Sequence[Adjustment], reason: str = "", *, pause_ms: int = 0) -> None:
        """With `pause_ms`, as for clicks on a stepper, a pause that long finishes it."""
        earlier = self._pausing
        self._drafts.put(key, adjustments, reason)
        self._pausing = key if pause_ms else ""
        if pause_ms:
            self._pause.start(pause_ms)
        if earlier not in ("", key):
            self.finish(earlier)
        self._save_soon()

    def revise(self, key: str, edit: Edit) -> None:
        self._drafts.revise(key, edit)
        self._save_soon()

    def discard(self, key: str) -> None:
        self._drafts.discard(key)
        self._save_soon()

    def finish(self, key: str | None = None) -> None:
        """With no key, every draft."""
        self._drafts.finish(key)
        self._save()

    def watch(self) -> None:
        """For drafts of other kinds: says how saving them went, and tries again if it failed."""
        if self._drafts.waiting and not self._writing.isActive():
            self._writing.start(_RETRY_MS)
        self.saved.emit()

    def stop(self) -> None:
        self._writing.stop()
        self._pause.stop()

    def _end_burst(self) -> None:
        key, self._pausing = self._pausing, ""
        self.finish(key)

    def _save_soon(self) -> None:
        if not self._writing.isActive():  # Never put off again, however steadily one types.
            self._writing.start(_WRITE_MS)

    def _save(self) -> None:
        self._writing.stop()
        entered = self._drafts.save()
        if self._drafts.waiting:
            self._writing.start(_RETRY_MS)
        for edit in entered:
            self.entered.emit(edit)
        self.saved.emit()
