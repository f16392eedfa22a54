"""What follows the chapter's text: notices, what can happen during the game, and the open question."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from drowned_city.guide.steps import RESOLUTION
from drowned_city.session.forms import suggestions
from drowned_city.text import tr
from drowned_city.ui.kit.buttons import button
from drowned_city.ui.kit.layouts import STRETCH, column, holder, row
from drowned_city.ui.next_time.card import NextTimeCard
from drowned_city.ui.pages.guide.during_play import DuringPlay, still_to_offer
from drowned_city.ui.pages.guide.prompts import Prompt, prompt_for, ready_to_play
from drowned_city.ui.pages.notices import Notices
from drowned_city.ui.session import WindowSession


class Foot(QWidget):
    def __init__(self, session: WindowSession, go_back: Callable[[], object]) -> None:
        super().__init__()
        self._session, self._go_back = session, go_back
        self._asked: object = None
        self.prompt: Prompt | None = None
        self.during: DuringPlay | None = None
        self._notices, self._asking = Notices(session, above_the_question=True), column(spacing=14)
        self.next_time = NextTimeCard(session)
        self.setLayout(column(self._notices, self._asking, self.next_time, spacing=14))

    def show_for(self, earlier_visit: str | None) -> bool:
        """Returns whether something else is now asked."""
        state = self._session.state
        self._notices.refresh(shown=not earlier_visit)
        if earlier_visit:
            self.next_time.hide()
        else:
            self.next_time.refresh()
        party = [member.id for member in state.log.playing] if state.upcoming else None
        bag = state.log.values.get(state.guide.table.bag or "")
        reached = suggestions(self._session.core).get(state.anchor) if state.anchor.endswith(RESOLUTION) else None
        offered = still_to_offer(state)
        asked = earlier_visit or (state.open, offered, state.anchor, party, bag, reached, state.waiting)
        if asked == self._asked:
            for part in (self.during, self.prompt):
                if part:
                    part.refresh()
            return False
        self._asked, self.prompt, self.during = asked, None, None
        if earlier_visit:
            back = button(tr("Back to where we are"), "primary", self._go_back)
            parts = [holder(column(back, margins=(0, 10, 0, 0)))]
        else:
            playing = state.open and state.open[0].id == RESOLUTION
            self.during = DuringPlay(self._session, offered) if offered else None
            self.prompt = prompt_for(self._session)
            to_table = ready_to_play(self._session) if playing else self._to_the_dice()
            parts = [one for one in (to_table, self.during, self.prompt) if one]
        self._asking.refill(*parts)
        for widget in parts:
            widget.show()
        return True

    def _to_the_dice(self) -> QWidget | None:
        if not (self._session.state.open and self._session.state.moment.called):
            return None
        roll = button(tr("Roll on the Table"), on_click=partial(self._session.go_to, "table"), icon="dice")
        return holder(row(roll, STRETCH))
