""" "Read to us", and the narrator's controls while it reads."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QWidget

from drowned_city.text import language, tr, trc
from drowned_city.ui.kit.buttons import button, icon_button
from drowned_city.ui.kit.fields import DropDown
from drowned_city.ui.kit.layouts import row
from drowned_city.ui.reading.narrator import Narrator
from drowned_city.ui.shell.settings import SPEEDS, Settings


class NarratorBar(QWidget):
    """`read` is told whether another voice is wanted."""

    def __init__(self, narrator: Narrator, read: Callable[[bool], None], stop: Callable[[], None]) -> None:
        super().__init__()
        self._narrator, self._read = narrator, read
        self._play = button("", "normal", self._play_or_pause, icon="speaker")
        # As wide as its widest caption, so that it stays under the pointer.
        self._play.setMinimumWidth(max(self._width_with(caption) for caption in self._captions()))
        speeds = [(one, tr("{speed}×").format(speed=QLocale(language()).toString(one / 100))) for one in SPEEDS]
        speed = DropDown(tr("The narrator's speed"), speeds, Settings().narrator_speed)
        speed.narrow_to(5)
        speed.activated.connect(self._set_speed)
        self._while_speaking = (
            icon_button("skip", tr("Skip this sentence"), narrator.skip),
            icon_button("stop", tr("Stop reading"), stop),
            speed,
            icon_button("more", tr("Choose another voice"), partial(read, True)),
        )
        self.setLayout(row(self._play, *self._while_speaking, spacing=4))
        for control in (self._play, *self._while_speaking):
            control.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # After a click, Space must still turn the page.
        narrator.changed.connect(self._show)
        self._show()

    def _captions(self) -> tuple[str, str, str, str]:
        return tr("Read to us"), tr("Getting ready…"), trc("narrator", "Pause"), trc("narrator", "Go on")

    def _width_with(self, caption: str) -> int:
        self._play.setText(caption)
        return self._play.sizeHint().width()

    def _play_or_pause(self) -> None:
        if self._narrator.speaking:
            self._narrator.set_paused(not self._narrator.paused)
        else:
            self._read(False)

    def _set_speed(self, index: int) -> None:
        Settings().set("narrator_speed", SPEEDS[index])
        self._narrator.set_speed(SPEEDS[index] / 100)

    def _show(self) -> None:
        narrator = self._narrator
        read, wait, pause, go_on = self._captions()
        self._play.setText(
            read if not narrator.speaking else go_on if narrator.paused else pause if narrator.sentence else wait
        )
        for control in self._while_speaking:
            if control.hasFocus() and not narrator.speaking:
                self._play.setFocus()
            control.setVisible(narrator.speaking)
