"""The sound of a draw: two coins knock together in the bag, and one is laid on the table."""

import math
from array import array
from collections.abc import Generator
from functools import cache

import miniaudio
from PySide6.QtCore import QObject

from drowned_city.errors import UserError
from drowned_city.narration.speaker import start_playing
from drowned_city.text import tr
from drowned_city.ui.kit.widgets import timer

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
        self._quiet = timer(self, _QUIET_MS, self.stop)

    def play(self) -> None:
        self._waiting[:] = [samples()]
        self._quiet.start()
        try:
            self._device = self._device or start_playing(_stream(self._waiting), RATE, buffer_ms=40)
        except miniaudio.MiniaudioError as error:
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
