""" "Read to us", and the narrator's controls while it reads."""

from collections.abc import Sequence

from PySide6.QtCore import QLocale, Qt, Signal
from PySide6.QtWidgets import QWidget

from drowned_city.text import language, tr, trc
from drowned_city.ui.forms.combo import choice_combo
from drowned_city.ui.kit.buttons import button, icon_button
from drowned_city.ui.kit.dialogs import confirm
from drowned_city.ui.kit.layouts import row
from drowned_city.ui.reading.narrator import Narrator
from drowned_city.ui.reading.voice_dialog import obtain_voice
from drowned_city.ui.shell.settings import SPEEDS, Settings


class NarratorBar(QWidget):
    """`read_wanted` asks for a call of `read`. `stopped` is the player's doing or a failure, not a passage's end."""

    read_wanted = Signal(bool)  # with another voice?
    stopped = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.narrator = Narrator(self)
        self.narrator.speed = Settings().narrator_speed / 100
        self._play = button("", "normal", self.play_or_pause, icon="speaker")
        # As wide as its widest caption, so that it stays under the pointer.
        self._play.setMinimumWidth(max(self._width_with(caption) for caption in self._captions()))
        self._skip = icon_button("skip", tr("Skip this sentence"), self.narrator.skip)
        self._stop = icon_button("stop", tr("Stop reading"), self.stop)
        self._speed = choice_combo(tr("The narrator's speed"))
        for speed in SPEEDS:
            self._speed.addItem(tr("{speed}×").format(speed=QLocale(language()).toString(speed / 100)))
        self._speed.setCurrentIndex(SPEEDS.index(Settings().narrator_speed))
        self._speed.setMinimumContentsLength(5)
        self._speed.activated.connect(self._set_speed)
        self._voice = icon_button("more", tr("Choose another voice"), lambda: self.read_wanted.emit(True))
        self.setLayout(row(self._play, self._skip, self._stop, self._speed, self._voice, spacing=4))
        for control in (self._play, self._skip, self._stop, self._speed, self._voice):
            control.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # After a click, Space must still turn the page.
        self.narrator.changed.connect(self._show)
        self.narrator.failed.connect(self._explain)
        self._show()

    def _captions(self) -> tuple[str, str, str, str]:
        return tr("Read to us"), tr("Getting ready…"), trc("narrator", "Pause"), trc("narrator", "Go on")

    def _width_with(self, caption: str) -> int:
        self._play.setText(caption)
        return self._play.sizeHint().width()

    def read(self, paragraphs: Sequence[str], story_language: str, first_paragraph: int, another_voice: bool) -> None:
        if another_voice:
            self.narrator.close()
        if voice := obtain_voice(self.window(), story_language, another=another_voice):
            self.narrator.read(paragraphs, voice, first_paragraph)
        else:
            self.stop()

    def play_or_pause(self) -> None:
        if self.narrator.speaking:
            self.narrator.set_paused(not self.narrator.paused)
        else:
            self.read_wanted.emit(False)

    def stop(self) -> None:
        self.narrator.stop()
        self.stopped.emit()

    def _set_speed(self, index: int) -> None:
        Settings().set("narrator_speed", SPEEDS[index])
        self.narrator.set_speed(SPEEDS[index] / 100)

    def _show(self) -> None:
        narrator = self.narrator
        read, wait, pause, go_on = self._captions()
        self._play.setText(
            read if not narrator.speaking else go_on if narrator.paused else pause if narrator.sentence else wait
        )
        for control in (self._skip, self._stop, self._speed, self._voice):
            if control.hasFocus() and not narrator.speaking:
                self._play.setFocus()
            control.setVisible(narrator.speaking)

    def _explain(self, problem: str) -> None:
        self.stopped.emit()
        if confirm(self.window(), tr("The narrator cannot read"), problem, tr("Choose another voice")):
            self.read_wanted.emit(True)
