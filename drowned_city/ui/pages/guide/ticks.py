"""A line of a setup or a chore under a passage. Its tick is the session's, and every screen shows the same."""

from functools import partial

from PySide6.QtWidgets import QWidget

from drowned_city.engine.transcript import Instruction
from drowned_city.session.commands.next_time import PickForSetup, TickTodo
from drowned_city.session.ticks import is_ticked, picked_for
from drowned_city.text import tr
from drowned_city.ui.kit.buttons import button
from drowned_city.ui.kit.choices import CheckRow
from drowned_city.ui.kit.layouts import STRETCH, Box, Grow, clear_layout, column, holder, row
from drowned_city.ui.kit.text import label
from drowned_city.ui.kit.widgets import hidden
from drowned_city.ui.session import WindowSession
from drowned_city.views.story.encounter_sets import sets_gathered


class SharedTick(CheckRow):
    def __init__(self, session: WindowSession, text: str, key: str) -> None:
        super().__init__(text, is_ticked(session.core, key), dims=True)
        self._session, self._key = session, key
        self.clicked.connect(self._send)
        session.changed.connect(self._follow)
        session.drafts_changed.connect(self._follow)

    def _send(self) -> None:
        self._session.send(TickTodo(key=self._key, done=self.isChecked()))
        self._follow()

    def _follow(self) -> None:
        self.setChecked(is_ticked(self._session.core, self._key))


def gathering_tick(session: WindowSession, text: str, key: str, visit: int) -> QWidget:
    """The encounter sets to gather, each of which can list its cards."""
    sets = column(spacing=0, margins=(30, 0, 0, 0))
    show = button(tr("Which cards?"), "link", partial(_toggle_sets, sets, session, visit))
    return holder(column(row(Grow(SharedTick(session, text, key)), show), sets, spacing=0))


def _toggle_sets(sets: Box, session: WindowSession, visit: int) -> None:
    if sets.count():
        clear_layout(sets)
        return
    for one in sets_gathered(session.state, visit):
        cards = hidden(holder(column(label(" · ".join(one.cards), "muted"), margins=(14, 0, 0, 6))))
        opener = button(one.title, "link")
        opener.setCheckable(True)
        opener.toggled.connect(cards.setVisible)
        sets.add(row(opener, STRETCH), cards)


class PickingTick(QWidget):
    """For a line that calls for a random choice, which the app can make."""

    def __init__(self, session: WindowSession, instruction: Instruction, key: str) -> None:
        super().__init__()
        self._session, self._instruction, self._key = session, instruction, key
        self._outcome = label("", "good")
        pick = button(tr("Pick for us"), "link", lambda: session.send(PickForSetup(key=key)))
        pick.setAccessibleName(f"{pick.caption}: {instruction.text}")
        line = row(Grow(SharedTick(session, instruction.text, key)), pick)
        self.setLayout(column(line, column(self._outcome, margins=(36, 0, 0, 0)), spacing=0))
        session.drafts_changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        self._outcome.say(picked_for(self._session.core, self._key, self._instruction))
