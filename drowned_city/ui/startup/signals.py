"""Lets the window save before a signal ends the process."""

import signal
import socket
from collections.abc import Callable

from PySide6.QtCore import QObject, QSocketNotifier

_ENDINGS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)]


class SaveOnSignal(QObject):
    """The handler may interrupt a transaction, so it saves nothing itself: it wakes the event loop, which does."""

    def __init__(self, save: Callable[[], object], parent: QObject) -> None:
        super().__init__(parent)
        self._save = save
        self._woken, self._waker = socket.socketpair()
        self._waker.setblocking(False)
        signal.set_wakeup_fd(self._waker.fileno())
        for ending in _ENDINGS:
            if ending == signal.SIGINT or signal.getsignal(ending) != signal.SIG_IGN:  # As under nohup.
                # A second signal ends the process there and then, should the event loop be stuck.
                signal.signal(ending, lambda caught, _: signal.signal(caught, signal.SIG_DFL))
        QSocketNotifier(self._woken.fileno(), QSocketNotifier.Type.Read, self).activated.connect(self._end)

    def _end(self) -> None:
        caught = self._woken.recv(1)[0]
        if caught in _ENDINGS:
            try:
                self._save()
            finally:
                signal.signal(caught, signal.SIG_DFL)
                signal.raise_signal(caught)
