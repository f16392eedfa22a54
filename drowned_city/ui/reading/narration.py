"""Keeps the narrator and the page being read together: it turns the pages, and goes wherever they are turned."""

from PySide6.QtCore import QObject, Signal

from drowned_city.engine.questions import Passage
from drowned_city.session.commands.reading import TurnPage, TurnTo
from drowned_city.text import language, tr
from drowned_city.ui.kit.dialogs import confirm
from drowned_city.ui.reading.narrator import Narrator
from drowned_city.ui.reading.narrator_bar import NarratorBar
from drowned_city.ui.reading.offer import can_narrate
from drowned_city.ui.reading.voice_dialog import obtain_voice
from drowned_city.ui.session import WindowSession
from drowned_city.ui.shell.settings import Settings
from drowned_city.views.story.passages import language_of, paragraphs_of
from drowned_city.views.story.reading import Mark


class Narration(QObject):
    """`changed` follows `passage`, which is None in silence, and `mark`.

    With `carries_on`, as in the reading mode, it reads each page of story that comes until it is told to stop.
    """

    changed = Signal()

    def __init__(self, session: WindowSession, parent: QObject) -> None:
        super().__init__(parent)
        self._session, self._reading = session, session.core.reading
        self.carries_on = self._wanted = self._turning = False
        self.passage: Passage | None = None
        self._asked: tuple[Passage, int] | None = None
        self._page = ""
        self._narrator = Narrator(self, Settings().narrator_speed / 100)
        self.bar = NarratorBar(self._narrator, self._read_here, self._stop)
        self._narrator.failed.connect(self._explain)
        self._narrator.changed.connect(self._heard)
        self._narrator.finished.connect(self._finished)

    @property
    def mark(self) -> Mark | None:
        return self._narrator.sentence

    def read(self, passage: Passage, first_paragraph: int = 0, another_voice: bool = False) -> None:
        self._wanted, self._asked, self._page = True, (passage, first_paragraph), self._reading.place.page.id
        spoken = language_of(self._session.guide, passage)
        self.bar.show()
        if another_voice:
            self._narrator.close()
        if voice := obtain_voice(self.bar.window(), spoken, another=another_voice):
            self._narrator.read(paragraphs_of(passage), voice, first_paragraph)
        else:
            self._stop()

    def follow_page(self) -> None:
        page = self._reading.place.page
        passage = self._reading.blocks[-1] if page.story else None
        voiced = can_narrate(language_of(self._session.guide, passage) if isinstance(passage, Passage) else language())
        self.bar.setVisible(voiced or self._narrator.speaking)
        if self.carries_on and self._wanted and not self._turning and page.id != self._page:
            self._page, paused = page.id, self._narrator.paused
            self._narrator.stop()
            if page.story and voiced:
                self._read_here()
                self._narrator.set_paused(paused)

    def close(self) -> None:
        self._wanted = False
        self._narrator.close()

    def _read_here(self, another_voice: bool = False) -> None:
        page = self._reading.place.page
        if not self.carries_on and self._asked:
            self.read(*self._asked, another_voice)
        elif page.story and isinstance(passage := self._reading.blocks[-1], Passage):
            self.read(passage, page.paragraphs[0], another_voice)

    def _stop(self) -> None:
        self._wanted = False
        self._narrator.stop()

    def _explain(self, problem: str) -> None:
        self._wanted = False
        if confirm(self.bar.window(), tr("The narrator cannot read"), problem, tr("Choose another voice")):
            self._read_here(another_voice=True)

    def _heard(self) -> None:
        self.passage = self._asked[0] if self._asked and self._narrator.speaking else None
        if self.passage and self.mark and (number := self._reading.page_of(self.passage, self.mark[0])):
            self._turning = True
            self._session.send(TurnTo(number=number))
            self._turning, self._page = False, self._reading.place.page.id
        self.changed.emit()

    def _finished(self) -> None:
        if self.carries_on:
            self._session.send(TurnPage())
