"""The sound of a draw: two coins knock together in the bag, and one is laid on the table."""

import math
import os
from array import array
from collections.abc import Generator
from functools import cache

import miniaudio
from PySide6.QtCore import QObject, QTimer

from drowned_city.errors import UserError
from drowned_city.narration.speaker import AUDIO_VARIABLE
from drowned_city.text import tr

RATE, _SECONDS, _BYTES_A_FRAME = 22050, 0.45, 2
_QUIET_MS = 5000
# Each knock's start and the time in which it fades, in seconds; its pitch in hertz; and its loudness.
_KNOCKS = ((0.0, 0.012, 1900, 0.16), (0.055, 0.014, 2300, 0.12), (0.15, 0.05, 1250, 0.24), (0.15, 0.035, 190, 0.22))
_OVERTONES = ((1, 1.0), (1.59, 0.5), (2.3, 0.3))  # of a disc


@cache
def samples() -> bytes:
    """Mono, 16 bits."""
    wave = [0.0] * round(RATE * _SECONDS)
    for start, fade, pitch, loudness in _KNOCKS:
        first = round(start * RATE)
        for frame in range(min(round(fade * 7 * RATE), len(wave) - first)):
            time = frame / RATE
            ring = sum(share * math.sin(math.tau * pitch * ratio * time) for ratio, share in _OVERTONES)
            wave[first + frame] += loudness * ring * math.exp(-time / fade)
    return array("h", (round(32767 * value) for value in wave)).tobytes()


class DrawSound(QObject):
    """It has the sound device only for a few seconds after a draw."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._device: miniaudio.PlaybackDevice | None = None
        self._waiting: list[bytes] = []
        self._quiet = QTimer(self, singleShot=True, interval=_QUIET_MS)
        self._quiet.timeout.connect(self.stop)

    def play(self) -> None:
        self._waiting[:] = [samples()]
        self._quiet.start()
        if self._device:
            return
        # Left to choose, miniaudio falls back on its null device, and nobody would be told why there is no sound.
        silent = os.environ.get(AUDIO_VARIABLE) == "null"
        backends = [backend for backend in miniaudio.Backend if (backend == miniaudio.Backend.NULL) == silent]
        stream = _stream(self._waiting)
        next(stream)
        try:
            self._device = miniaudio.PlaybackDevice(
                nchannels=1, sample_rate=RATE, buffersize_msec=40, backends=backends
            )
            self._device.start(stream)
        except miniaudio.MiniaudioError as error:
            self.stop()
            raise UserError(tr("No sound device could be opened, so draws are silent.")) from error

    def stop(self) -> None:
        if self._device:
            self._device.close()
        self._device = None


def _stream(waiting: list[bytes]) -> Generator[bytes, int, None]:
    """The device's thread asks it for frames. A new sound cuts the last one short."""
    rest, frames = b"", (yield b"")
    while True:
        rest, size = waiting.pop() if waiting else rest, frames * _BYTES_A_FRAME
        piece, rest = rest[:size], rest[size:]
        frames = yield piece.ljust(size, b"\0")
