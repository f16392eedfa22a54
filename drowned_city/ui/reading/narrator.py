"""The window's end of the narrator. It never waits: orders go to a child process, and its reports come as signals."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QObject, QProcess, Signal

from drowned_city import narration
from drowned_city.narration.languages import language_data
from drowned_city.narration.sentences import Sentence, sentences_of, speech_for
from drowned_city.narration.voices import Voice
from drowned_city.text import tr


class Narrator(QObject):
    """`changed` follows any change to `speaking`, `paused` or `sentence`. `finished` follows a passage read whole."""

    changed = Signal()
    finished = Signal()
    failed = Signal(str)

    def __init__(self, parent: QObject | None = None, speed: float = 1.0) -> None:
        super().__init__(parent)
        self.speaking = self.paused = False
        self.speed = speed
        self.sentence: Sentence | None = None  # None until the first can be heard
        self._voice: Voice | None = None
        self._process: QProcess | None = None
        self._sentences: list[Sentence] = []
        self._speech: list[tuple[str, float]] = []
        self._take = self._first = self._current = 0

    def read(self, paragraphs: Sequence[str], voice: Voice, first_paragraph: int = 0) -> None:
        language = language_data(voice.language)
        self._sentences = sentences_of(paragraphs, language)
        self._speech = speech_for(paragraphs, self._sentences, language)
        self.speaking, self.paused, self.sentence = True, False, None
        if voice != self._voice or self._process is None:
            self._start(voice)
        self._say_from(sum(one.paragraph < first_paragraph for one in self._sentences))

    def set_paused(self, paused: bool) -> None:
        self.paused = paused and self.speaking
        self._order(paused=self.paused)
        self.changed.emit()

    def skip(self) -> None:
        """To the next sentence."""
        if self.speaking:
            self.paused = False
            self._say_from(self._current + 1)

    def set_speed(self, speed: float) -> None:
        self.speed = speed
        if self.speaking:
            self._say_from(self._current)

    def stop(self) -> None:
        self.speaking, self.paused, self.sentence = False, False, None
        self._say_from(len(self._speech))

    def close(self) -> None:
        """Gives back the voice's memory and the sound device."""
        self._dismiss()
        self.stop()

    def _say_from(self, first: int) -> None:
        self._take, self._first, self._current = self._take + 1, first, first
        self._order(take=self._take, say=self._speech[first:], speed=self.speed, paused=self.paused)
        self.changed.emit()

    def _order(self, **order: object) -> None:
        if self._process:
            self._process.write(json.dumps(order).encode() + b"\n")

    def _start(self, voice: Voice) -> None:
        self._dismiss()
        self._voice, self._process = voice, QProcess(self)
        self._process.setStandardErrorFile(QProcess.nullDevice())
        self._process.readyReadStandardOutput.connect(self._listen)
        self._process.finished.connect(self._ended)
        self._process.errorOccurred.connect(self._ended)
        script = Path(narration.__file__).with_name("speaker.py")
        self._process.start(sys.executable, ["-P", str(script), str(voice.model)])

    def _dismiss(self) -> None:
        if process := self._process:
            self._process = None
            process.blockSignals(True)
            process.kill()
            process.waitForFinished(200)
            process.deleteLater()

    def _listen(self) -> None:
        while self._process and self._process.canReadLine():
            line = bytes(self._process.readLine().data())
            report = json.loads(line) if line.startswith(b'{"') else {}  # A library may print too.
            if "failed" in report:
                self._fail(report["failed"], report["detail"])
            elif report.get("take") == self._take and self.speaking:
                self._reached(self._first + report["sentence"])

    def _reached(self, number: int) -> None:
        if number < len(self._sentences):
            self._current, self.sentence = number, self._sentences[number]
            self.changed.emit()
        else:
            self.stop()
            self.finished.emit()

    def _ended(self) -> None:
        self._listen()
        if self._process:
            self._fail("", self._process.errorString())

    def _fail(self, cause: str, detail: str) -> None:
        self.close()
        messages = {
            "extra": tr("The narrator is not installed properly ({reason}). Install it again."),
            "voice": tr("The voice cannot be used ({reason}). Download it again, or choose another."),
            "sound": tr("The narrator found nothing to play sound on. Check your speakers or headphones."),
        }
        self.failed.emit(messages.get(cause, tr("The narrator stopped unexpectedly ({reason}).")).format(reason=detail))
