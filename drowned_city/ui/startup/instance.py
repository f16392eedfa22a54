"""One window for each data folder: a second launch hands over to the first."""

import time
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, Signal

from drowned_city.errors import UserError
from drowned_city.text import tr
from drowned_city.ui.kit.widgets import timer

_PATIENCE_S = 10
_LOOK_EVERY_MS = 250


class Instance(QObject):
    """`called` says that the app was launched again, and whether with --demo.

    A call is an empty file, which the window answers by deleting it. A socket would mean loading Qt's networking.
    """

    called = Signal(bool)

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder
        self._calls = {False: folder / "window.call", True: folder / "window.call-demo"}
        self._lock = QLockFile(str(folder / "window.lock"))
        self._lock.setStaleLockTime(0)  # A lock is stale when its process is gone, and never by age.
        self._looking = timer(self, _LOOK_EVERY_MS, self._answer, repeats=True)

    def claim(self, *, demo: bool) -> bool:
        """True if this launch is to open the window; False once the window that is open has been told."""
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
        give_up, calling = time.monotonic() + _PATIENCE_S, False
        # A folder that cannot hold a lock cannot be written by two windows either.
        while not self._lock.tryLock(0) and self._lock.error() == QLockFile.LockError.LockFailedError:
            if not calling:
                with suppress(OSError):
                    self._calls[demo].touch()
                    calling = True
            elif not self._calls[demo].exists():
                return False
            # This removes only a lock that no process holds, as when a dead one's number has been reused.
            if time.monotonic() > give_up and not self._lock.removeStaleLockFile():
                raise UserError(tr("Drowned City is already open, but is not answering. Close it and try again."))
            time.sleep(0.1)
        self._take_calls()  # They were for a window that has gone.
        return True

    def listen(self) -> None:
        self._looking.start()

    def _take_calls(self) -> list[bool]:
        taken = []
        for demo, call in self._calls.items():
            with suppress(OSError):
                call.unlink()
                taken.append(demo)
        return taken

    def _answer(self) -> None:
        for demo in self._take_calls():
            self.called.emit(demo)

    def release(self) -> None:
        self._looking.stop()
        self._lock.unlock()
