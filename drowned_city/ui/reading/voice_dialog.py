"""Getting what the narrator needs: the extra, and then a voice."""

import sys
from concurrent.futures import Future
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QLineEdit, QProgressBar, QWidget

from drowned_city.errors import UserError
from drowned_city.exchange.background import in_background
from drowned_city.narration.download import VoiceDownload
from drowned_city.narration.languages import language_data
from drowned_city.narration.voices import Voice, downloads_folder, extra_is_installed, require_voice, voice_for
from drowned_city.text import tr
from drowned_city.ui.kit.dialogs import Dialog, tell
from drowned_city.ui.kit.panels import Banner
from drowned_city.ui.kit.text import label
from drowned_city.ui.kit.widgets import named, timer
from drowned_city.ui.shell.settings import Settings


def obtain_voice(parent: QWidget, language: str, *, another: bool = False) -> Voice | None:
    """A voice that speaks the language, asking the player for whatever is missing."""
    if not extra_is_installed():
        explain_the_extra(parent)
        return None
    if (another or not voice_for(language, Settings().voice_folder)) and not VoiceDialog(parent, language).run():
        return None
    return voice_for(language, Settings().voice_folder)


def explain_the_extra(parent: QWidget) -> None:
    where = tr("Close the app, and start it once with this command, in the folder of its source:")
    if getattr(sys, "frozen", False):
        where = tr("This build cannot take it. Get the app's source, and run this in its folder:")
    tell(
        parent,
        tr("The narrator is not installed"),
        label(tr("A narrator can read the story aloud, with no connection. It is an extra of about 200 MB.")),
        label(where),
        _command(f"{'py' if sys.platform == 'win32' else 'python3'} packaging/launch.py --voice"),
        label(tr("If you installed the app with pip, run this there instead:")),
        _command('pip install ".[voice]"'),
    )


def _command(text: str) -> QWidget:
    return named(QLineEdit(text, readOnly=True), tr("Command"))


class VoiceDialog(Dialog):
    def __init__(self, parent: QWidget, language: str) -> None:
        super().__init__(parent, tr("A voice for the narrator"), width=560)
        self._language, self._files = language, language_data(language).voice
        self._download: VoiceDownload | None = None
        self._outcome: Future[None] = Future()
        if self._files:
            text = tr("Download a voice once ({size} MB, from huggingface.co), and the narrator works offline.")
            self.add(label(text.format(size=round(sum(file.size for file in self._files) / 1e6))))
        self.add(label(tr("You can use any Piper voice that speaks the language of the story: choose its folder.")))
        self._progress = named(QProgressBar(textVisible=False), tr("Downloading the voice"))
        self._figures, self._problem = label("", "muted"), Banner("", "danger")
        self.add(self._progress, self._figures, self._problem)
        self.add_button(tr("Cancel"), on_click=self.reject)
        self._ways = [self.add_button(tr("Choose a folder…"), on_click=self._choose_folder)]
        if self._files:
            self._ways.append(self.add_button(tr("Download"), "primary", self._start))
        self._ways[-1].setFocus(Qt.FocusReason.TabFocusReason)
        self._clock = timer(self, 50, self._show_progress, repeats=True)
        self._show(busy=False)

    def _show(self, *, busy: bool, problem: str = "") -> None:
        self._progress.setVisible(busy)
        self._figures.setVisible(busy)
        self._problem.say(problem)
        for way in self._ways:
            way.setEnabled(not busy)
        self.fit()

    def _choose_folder(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, tr("The folder that holds the voice")):
            try:
                require_voice(Path(folder), self._language)
            except UserError as error:
                self._show(busy=False, problem=str(error))
                return
            self._use(folder)

    def _use(self, folder: str) -> None:
        Settings().set("voice_folder", folder)
        self.accept()

    def _start(self) -> None:
        self._download = VoiceDownload(self._files, downloads_folder())
        self._outcome = in_background(self._download.run)
        self._clock.start()
        self._show(busy=True)

    def _show_progress(self) -> None:
        if download := self._download:
            self._progress.setValue(100 * download.received // download.size)
            text = tr("{received} of {size} MB")
            self._figures.setText(text.format(received=round(download.received / 1e6), size=round(download.size / 1e6)))
        if self._outcome.done():
            self._clock.stop()
            try:
                self._outcome.result()
            except UserError as error:
                self._show(busy=False, problem=str(error))
                return
            self._use("")

    def done(self, result: int) -> None:
        self._clock.stop()
        if self._download:
            self._download.cancel()
        super().done(result)
