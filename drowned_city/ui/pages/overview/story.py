"""Where the story has been, and where it goes next."""

from itertools import takewhile

from PySide6.QtWidgets import QWidget

from drowned_city.engine.questions import Passage
from drowned_city.engine.transcript import Answered, Line, Playthrough
from drowned_city.guide.expressions import ExpressionError
from drowned_city.guide.schema import OPENING
from drowned_city.text import tr
from drowned_city.ui.kit.buttons import button
from drowned_city.ui.kit.layouts import STRETCH, FlowLayout, Item, column, row
from drowned_city.ui.kit.panels import Card, Receipt
from drowned_city.ui.kit.text import label
from drowned_city.ui.pages.place_keeping import Section
from drowned_city.ui.session import Session
from drowned_city.views.reference import needs_table

RECENT_RECAPS = 4


class NextCard(Card):
    """The chapter in hand or to come, or the ending, and the page's one primary button."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._overline, self._heading, self._details = label(role="overline"), label(role="heading"), Section(8)
        self.proceed = button(tr("Continue"), "primary", icon="next")
        self.proceed.clicked.connect(self._go_on)
        words = column(self._overline, self._heading, spacing=2)
        self.add(row(spacing=12).add(words, stretch=1).add(self.proceed), self._details)

    def _go_on(self) -> None:
        self._session.go_to("guide")

    def refresh(self) -> None:
        state = self._session.state
        overline, heading, details = self._ending(state) if state.finished else self._chapter(state)
        self._overline.setText(overline)
        self._heading.setText(heading)
        self._details.fill(*details)
        self.proceed.setText(tr("Read the ending") if _ended(state) else tr("Continue"))

    def _ending(self, state: Playthrough) -> tuple[str, str, list[Item]]:
        headings = {"win": tr("You won"), "lose": tr("You lost")}
        last = state.visits[-1]
        since_last_answer = takewhile(lambda block: not isinstance(block, Answered), reversed(last.blocks))
        passages = [one.text for one in since_last_answer if isinstance(one, Passage) and not state.stranded]
        closing = [one.text for one in last.blocks if isinstance(one, Line) and one.kind == "end"]
        words: list[Item] = [label(text, "story") for text in passages[:1]]
        words += [label(text, "muted") for text in closing]
        if state.stranded:
            words.append(label(tr("A newcomer could still carry the story on."), "muted"))
        return (
            tr("The end") if _ended(state) else tr("Stopped"),
            headings.get(state.log.result or "", last.title),
            words,
        )

    def _chapter(self, state: Playthrough) -> tuple[str, str, list[Item]]:
        guide, chapter_id = state.guide, state.upcoming or state.visits[-1].chapter
        when = tr("Next") if state.upcoming else tr("In progress")
        details: list[Item] = [] if state.upcoming else [label(state.open[0].prompt, "muted")]
        if chapter_id == OPENING:
            return when, guide.chapter_title(OPENING), details
        chapter = guide.chapters[chapter_id]
        if sets := _gathered(state, chapter_id):
            details += [label(guide.gather_label, "strong"), FlowLayout(*map(Receipt, sets), spacing=6)]
        elif state.upcoming and not needs_table(guide, chapter_id):
            details.append(label(tr("There is nothing to set up for this chapter. Just read on."), "muted"))
        set_up = [] if state.upcoming else state.visits[-1].effects
        for title, effects in (
            (tr("Carried into this game"), set_up),
            (tr("Waiting for the next setup"), state.log.effects),
        ):
            if effects:
                details += [label(title, "strong"), *(label(effect, "warning") for effect in effects)]
        return " · ".join(filter(None, (when, chapter.kind))), chapter.title, details


def _ended(state: Playthrough) -> bool:
    """Rather than stopped short by a fault in the guide."""
    return state.finished and bool(state.log.result or state.visits[-1].chapter in state.moment.played)


def _gathered(state: Playthrough, chapter_id: str) -> list[str]:
    try:
        return state.scope().gather(chapter_id)
    except ExpressionError:
        return []  # the Guide page reports the fault when the group comes to it


class StoryCard(Card):
    """The last few turns of the story, and the rest on request."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._lines = Section(spacing=6)
        self._more = button("", "link")
        self._more.setObjectName("whole story")
        self._more.clicked.connect(self._toggle)
        self._whole = False
        self.add(row(label(tr("The story so far"), "overline"), STRETCH, self._more), self._lines)

    def _toggle(self) -> None:
        self._whole = not self._whole
        self.refresh()

    def refresh(self) -> None:
        state = self._session.state
        recaps = [recap for visit in state.visits for recap in visit.recaps]
        self._more.setVisible(len(recaps) > RECENT_RECAPS)
        self._more.setText(tr("Only the latest") if self._whole else tr("From the beginning"))
        shown = recaps if self._whole else recaps[-RECENT_RECAPS:]
        self._lines.fill(label(" ".join(shown), "story") if shown else self._nothing_yet(state))

    def _nothing_yet(self, state: Playthrough) -> QWidget:
        if state.moment.start and not state.moment.standalone:
            text = tr("Your paper log tells the story up to {chapter}. This one takes it up from there.")
            return label(text.format(chapter=state.guide.chapter_title(state.moment.start)), "story")
        return label(state.guide.about or tr("The story has yet to begin."), "story")
