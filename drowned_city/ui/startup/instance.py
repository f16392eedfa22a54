"""One window for each data folder: a second launch hands over to the first."""

import hashlib
import os
import time
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from drowned_city.errors import UserError
from drowned_city.text import tr

_PATIENCE_S = 10
_RAISE, _DEMO = b"r", b"d"


class Instance(QObject):
    """`called` says that the app was launched again, and whether with --demo."""

    called = Signal(bool)

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder
        self._address = f"drowned-city-{hashlib.sha256(os.fsencode(folder.resolve())).hexdigest()[:20]}"
        self._lock = QLockFile(str(folder / "window.lock"))
        self._lock.setStaleLockTime(0)  # A lock is stale when its process is gone, and never by age.
        self._server: QLocalServer | None = None

    def claim(self, *, demo: bool) -> bool:
        """True if this launch is to open the window; False once the window that is open has been told."""
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
        give_up = time.monotonic() + _PATIENCE_S
        # A folder that cannot hold a lock cannot be written by two windows either.
        while not self._lock.tryLock(0) and self._lock.error() == QLockFile.LockError.LockFailedError:
            if self._call(_DEMO if demo else _RAISE):
                return False
            if time.monotonic() > give_up:
                # This removes only a lock that no process holds, as when a dead one's number has been reused.
                if self._lock.removeStaleLockFile():
                    continue
                raise UserError(tr("Drowned City is already open, but is not answering. Close it and try again."))
            time.sleep(0.1)
        return True

    def _call(self, message: bytes) -> bool:
        socket = QLocalSocket()
        socket.connectToServer(self._address)
        if not socket.waitForConnected(500):
            return False
        socket.write(message)
        # Only an answer shows that the window was not just closing.
        return socket.waitForReadyRead(_PATIENCE_S * 1000)

    def listen(self) -> None:
        if self._server or not self._lock.isLocked():
            return
        QLocalServer.removeServer(self._address)  # Left by a window that was killed.
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._answer)
        self._server.listen(self._address)

    def _answer(self) -> None:
        while self._server and (socket := self._server.nextPendingConnection()):
            socket.disconnected.connect(socket.deleteLater)
            if socket.bytesAvailable() or socket.waitForReadyRead(500):
                message = bytes(socket.readAll().data())
                socket.write(message)
                socket.flush()
                self.called.emit(message == _DEMO)

    def release(self) -> None:
        if self._server:
            self._server.close()
        self._lock.unlock()
