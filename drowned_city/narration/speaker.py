"""The narrator's child process, and the only code that loads Piper: `python speaker.py VOICE.onnx`.

Each line in or out is a JSON object. It ends when its input closes, so it never outlives the window.

    in   {"take": 7, "say": [[text, seconds of silence after it], ...], "speed": 1.0}   replaces what is being said
         {"paused": true}
    out  {"take": 7, "sentence": 0}   as each begins to sound; one past the last when all are said
         {"failed": "extra" | "voice" | "sound", "detail": text}
"""

import json
import os
import sys
import threading
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from queue import Empty, Queue, SimpleQueue
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from miniaudio import PlaybackDevice

AUDIO_VARIABLE = "DROWNED_CITY_AUDIO"
_BYTES_A_FRAME = 2
_SENTENCES_AHEAD = 3


def report(**event: object) -> None:
    os.write(sys.stdout.fileno(), json.dumps(event).encode() + b"\n")


@contextmanager
def failing_as(cause: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        report(failed=cause, detail=str(error)[:300])
        os._exit(1)


def start_playing(stream: Generator[bytes, int, None], rate: int, buffer_ms: int) -> "PlaybackDevice":
    """Opens the sound device for 16-bit mono. It plays until it is closed or dropped."""
    import miniaudio

    # Left to choose, miniaudio falls back on its null device, and nobody would be told why there is no sound.
    silent = os.environ.get(AUDIO_VARIABLE) == "null"
    backends = [backend for backend in miniaudio.Backend if (backend == miniaudio.Backend.NULL) == silent]
    device = miniaudio.PlaybackDevice(nchannels=1, sample_rate=rate, buffersize_msec=buffer_ms, backends=backends)
    next(stream)
    device.start(stream)
    return device


@dataclass
class Take:
    """One request to speak. `made` holds each sentence's number and sound, and ends with a sentence of no sound."""

    number: int = 0
    sentences: list[tuple[str, float]] = field(default_factory=list)
    speed: float = 1.0
    made: Queue[tuple[int, bytes]] = field(default_factory=Queue)
    room: threading.Semaphore = field(default_factory=lambda: threading.Semaphore(_SENTENCES_AHEAD))
    unplayed: memoryview = field(default_factory=lambda: memoryview(b""))


class Speaker:
    def __init__(self) -> None:
        self.take, self.paused = Take(), False
        self.waiting: SimpleQueue[Take] = SimpleQueue()

    def obey(self) -> None:
        for line in sys.stdin.buffer:
            order = json.loads(line)
            self.paused = order.get("paused", False)
            if "say" in order:
                replaced, self.take = self.take, Take(order["take"], order["say"], order["speed"])
                replaced.room.release()
                self.waiting.put(self.take)
        os._exit(0)

    def synthesise(self, voice: Any, take: Take) -> None:
        from piper import SynthesisConfig

        pace = SynthesisConfig(length_scale=voice.config.length_scale / take.speed)
        for number, (text, silence) in enumerate(take.sentences):
            take.room.acquire()
            if take is not self.take:
                return
            sound = b"".join(chunk.audio_int16_bytes for chunk in voice.synthesize(text, pace))
            take.made.put(
                (number, sound + bytes(_BYTES_A_FRAME * int(voice.config.sample_rate * silence / take.speed)))
            )
        take.made.put((len(take.sentences), b""))

    def stream(self) -> Generator[bytes, int, None]:
        """The sound device sends how many frames it wants, and plays silence for any that it does not get."""
        frames = yield b""
        while True:
            frames = yield b"" if self.paused else self._next_sound(self.take, frames * _BYTES_A_FRAME)

    def _next_sound(self, take: Take, size: int) -> bytes:
        if not take.unplayed:
            try:
                number, sound = take.made.get_nowait()
            except Empty:
                return b""
            take.unplayed = memoryview(sound)
            take.room.release()
            report(take=take.number, sentence=number)
        piece, take.unplayed = take.unplayed[:size], take.unplayed[size:]
        return bytes(piece)


def main(model: str) -> None:
    speaker = Speaker()
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    with failing_as("extra"):
        import_module("miniaudio")
        import onnxruntime
        from piper import PiperVoice, phonemize_espeak

        onnxruntime.disable_telemetry_events()
    threading.Thread(target=speaker.obey, daemon=True).start()
    with failing_as("voice"):
        # On Windows, espeak-ng cannot open a path with an accent in it, so it is given a relative one.
        path, phonemes = Path(model).resolve(), phonemize_espeak.ESPEAK_DATA_DIR
        os.chdir(phonemes.parent)
        voice = PiperVoice.load(path, espeak_data_dir=phonemes.name)
    with failing_as("sound"):
        device = start_playing(speaker.stream(), voice.config.sample_rate, buffer_ms=60)
    with device, failing_as("voice"):
        while True:
            speaker.synthesise(voice, speaker.waiting.get())


if __name__ == "__main__":
    main(sys.argv[1])
