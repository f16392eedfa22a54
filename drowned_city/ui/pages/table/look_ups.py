"""Looking up an entry without leaving the table: the last one read, with what it asks."""

from collections.abc import Hashable
from functools import partial

from PySide6.QtWidgets import QWidget

from drowned_city.engine.questions import Passage, Question
from drowned_city.text import tr
from drowned_city.ui.forms.look_up import EntryFinder
from drowned_city.ui.kit.panels import Divider
from drowned_city.ui.kit.text import label
from drowned_city.ui.pages.guide.blocks import widget_for
from drowned_city.ui.pages.guide.passages import PassageView
from drowned_city.ui.pages.guide.prompts import prompt_for
from drowned_city.ui.pages.table.link import TableLink
from drowned_city.ui.pages.table.panel import Panel
from drowned_city.ui.session import WindowSession
from drowned_city.views.story.look_ups import latest_entry, worth_offering
from drowned_city.views.story.parts import Part, parts_of


class LookUpPanel(Panel[Hashable]):
    def __init__(self, link: TableLink, session: WindowSession) -> None:
        super().__init__(link, spacing=10)
        self._session = session

    def read(self) -> Hashable:
        state = self._session.state
        return state.open, state.during_play, tuple(latest_entry(state))

    def build(self, view: Hashable) -> None:
        state = self._session.state
        self.setFocusProxy(None)  # type: ignore[arg-type]
        if not state.in_game:
            self.body.add(label(tr("Entries can be looked up while the game is on."), "muted"))
            return
        finders = [self._finder(one) for one in state.during_play if one.look_up and worth_offering(one)]
        entry = [self._part(part) for part in parts_of(latest_entry(state))]
        prompt = prompt_for(self._session) if state.open[0].within else None
        self.body.add(*finders[:1], *entry, prompt, Divider() if entry and finders[1:] else None, *finders[1:])
        if first := prompt or next(iter(finders), None):
            self.setFocusProxy(first)

    def _finder(self, question: Question) -> EntryFinder:
        return EntryFinder(question, partial(self._read, question), titled=question.look_up == "listed")

    def _read(self, question: Question, entry: str) -> None:
        """The keys go back to the table, since an entry may call for a test."""
        self.link.act("home")
        self._session.answer({question.key: entry})

    def _part(self, part: Part) -> QWidget:
        visit = len(self._session.state.visits) - 1
        return PassageView(part[0]) if isinstance(part[0], Passage) else widget_for(part, self._session, visit)
