"""Where the story has been, and where it goes next."""

from functools import partial
from itertools import takewhile

from drowned_city.campaigns.sheet.whereabouts import has_ended, title_of_stage
from drowned_city.engine.questions import Passage
from drowned_city.engine.transcript import Answered, Line, Playthrough
from drowned_city.guide.schema import OPENING
from drowned_city.guide.steps import RESOLUTION
from drowned_city.text import dotted, tr
from drowned_city.ui.kit.buttons import button
from drowned_city.ui.kit.layouts import STRETCH, FlowLayout, Grow, Item, column, row
from drowned_city.ui.kit.panels import Card
from drowned_city.ui.kit.refill import Refillable
from drowned_city.ui.kit.text import label
from drowned_city.ui.next_time.card import GroupChecklist
from drowned_city.ui.pages.next_campaign import next_campaign_button
from drowned_city.ui.pages.other_half import turn_words
from drowned_city.ui.session import WindowSession
from drowned_city.views.next_time.todo import NextTime
from drowned_city.views.recap import recaps
from drowned_city.views.reference import needs_table

RECENT_RECAPS = 4
_ENOUGH_TO_READ = 200  # characters


class NextCard(Card):
    """The chapter in hand or to come with the group's checklist, or the ending, and the page's one primary button."""

    def __init__(self, session: WindowSession) -> None:
        super().__init__()
        self._session, self._playing = session, False
        self._overline, self._heading, self._details = label(role="overline"), label(role="heading"), Refillable(4)
        self._checklist = GroupChecklist(session)
        self.proceed = button(tr("Continue"), "primary", self._go_on, icon="next")
        self._map = button(tr("Open the map"), "normal", self._open_map)
        top = row(Grow(column(self._overline, self._heading, spacing=2)), self._map, self.proceed, spacing=12)
        self.add(column(top, self._details, self._checklist, spacing=6))

    def _open_map(self) -> None:
        from drowned_city.ui.forms.journey import show_world

        show_world(self, self._session.state)

    def _go_on(self) -> None:
        self._session.drafts.finish()
        state = self._session.state
        if state.typed_game:
            self._session.go_to("table")
        elif state.waiting:
            self._session.other_half_wanted.emit("guide")
        elif not state.upcoming or self._session.answer({state.open[0].key: True}):
            self._session.go_to("table" if self._playing else "guide")

    def refresh(self, next_time: NextTime | None, playing: bool) -> None:
        state, self._playing = self._session.state, playing
        overline, heading, details = self._ending(state) if state.finished else self._chapter(state)
        self._overline.setText(overline)
        self._heading.setText(heading)
        self._details.fill(*details)
        going_on = tr("Back to the table") if playing else tr("Continue")
        if state.waiting and not state.typed_game:
            going_on = tr("Go to {half}").format(half=state.other_half_name)
        self.proceed.setText(tr("Read the ending") if has_ended(state) else going_on)
        self._map.setVisible(bool(state.guide.world and state.log.values[state.guide.world.here]))
        self._checklist.show_view(next_time, playing)

    def _show_ending(self) -> None:
        from drowned_city.ui.pages.ending import show_ending

        show_ending(self, self._session)

    def _ending(self, state: Playthrough) -> tuple[str, str, list[Item]]:
        headings = {"win": tr("You won"), "lose": tr("You lost"), "survived": tr("You survived")}
        last = state.visits[-1]
        since_last_answer = takewhile(lambda block: not isinstance(block, Answered), reversed(last.blocks))
        passages = [one.text for one in since_last_answer if isinstance(one, Passage) and not state.stranded]
        closing = [one.text for one in last.blocks if isinstance(one, Line) and one.kind == "end"]
        # The longest is the ending itself, where the last may be only a postscript.
        words: list[Item] = [label(_opening_of(max(passages, key=len)), "recap")] if passages else []
        if state.stranded:
            closing.append(tr("A newcomer could still carry the story on."))
        words += [label(text, "muted") for text in closing]
        if has_ended(state):
            ending = button(tr("How it ended"), "normal", self._show_ending, icon="achievements")
            words.append(FlowLayout(ending, next_campaign_button(self._session)))
        return (
            tr("The end") if has_ended(state) else tr("Stopped"),
            headings.get(state.log.result or "", last.title),
            words,
        )

    def _chapter(self, state: Playthrough) -> tuple[str, str, list[Item]]:
        if state.typed_game:
            return dotted(tr("In progress"), tr("Side story")), state.typed_game, []
        guide, chapter_id = state.guide, state.upcoming or state.visits[-1].chapter
        when = tr("Next") if state.upcoming else tr("Game under way") if self._playing else tr("In progress")
        details: list[Item] = []
        if self._playing:
            results = button(tr("Enter the results"), "link", partial(self._session.go_to, "guide"))
            details.append(row(label(tr("The table is as you left it."), "muted"), results, STRETCH))
        elif state.waiting:
            details.append(label(turn_words(self._session.campaign), "muted"))
        elif not state.upcoming and state.open[0].id != RESOLUTION:
            details.append(label(state.open[0].prompt, "muted"))
        if chapter_id == OPENING:
            return when, guide.chapter_title(OPENING), details
        chapter = guide.chapters[chapter_id]
        if state.upcoming and not state.waiting and not needs_table(guide, chapter_id):
            details.append(label(tr("There is nothing to set up for this chapter. Just read on."), "muted"))
        played = any(chapter == chapter_id for chapter, _ in state.log.resolutions[-1:])
        set_up = [] if state.upcoming or played else state.visits[-1].effects
        for title, effects in (
            (tr("Carried into this game"), set_up),
            (tr("Waiting for the next setup"), state.log.effects),
        ):
            if effects:
                details += [label(title, "strong"), *(label(effect, "warning") for effect in effects)]
        return dotted(when, chapter.kind), title_of_stage(state), details


def _opening_of(passage: str) -> str:
    """Whole paragraphs, and more than a letter's greeting."""
    end = passage.find("\n", _ENOUGH_TO_READ)
    return passage[:end] if end > 0 else passage


class RecapCard(Card):
    """The last few turns of the story, and the rest on request."""

    def __init__(self, session: WindowSession) -> None:
        super().__init__()
        self._session, self._whole = session, False
        self._lines = label(role="recap")
        self._more = button("", "link", self._toggle)
        self._more.setObjectName("whole story")
        self.add(column(row(label(tr("The story so far"), "overline"), STRETCH, self._more), self._lines, spacing=4))

    def _toggle(self) -> None:
        self._whole = not self._whole
        self.refresh()

    def refresh(self) -> None:
        state = self._session.state
        turns = recaps(state)
        self._more.setVisible(len(turns) > RECENT_RECAPS)
        self._more.setText(tr("Only the latest") if self._whole else tr("From the beginning"))
        shown = turns if self._whole else turns[-RECENT_RECAPS:]
        self._lines.setText(" ".join(shown) or self._nothing_yet(state))

    def _nothing_yet(self, state: Playthrough) -> str:
        if state.moment.start and not state.moment.standalone:
            text = tr("Your paper log tells the story up to {chapter}. This one takes it up from there.")
            return text.format(chapter=state.guide.chapter_title(state.moment.start))
        return state.guide.about or tr("The story has yet to begin.")
