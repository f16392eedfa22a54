"""Keeps the screen from sleeping, where the system allows."""

from threading import Event, Thread

from PySide6.QtCore import QObject
from wakepy import keep

from drowned_city.ui.kit.widgets import timer

# A table left open overnight must not keep the computer up.
IDLE_MS = 60 * 60 * 1000


class Awake(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._done: Event | None = None
        self._idle = timer(self, IDLE_MS, self.release)

    def hold(self) -> None:
        """Until it is released, or has not been asked again for an hour."""
        self._idle.start()
        if self._done is None:
            self._done = Event()
            Thread(target=_stay_awake, args=[self._done], name="awake", daemon=True).start()

    def release(self) -> None:
        self._idle.stop()
        if self._done:
            self._done.set()
        self._done = None


def _stay_awake(done: Event) -> None:
    """On a thread of its own, since a desktop's service may be slow to answer."""
    with keep.presenting(on_fail="pass"):
        done.wait()
