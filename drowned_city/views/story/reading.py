"""The page being read, as plain data."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from drowned_city.campaigns.sheet.whereabouts import whereabouts
from drowned_city.engine.log import LedgerLine
from drowned_city.engine.questions import Passage, Question
from drowned_city.engine.transcript import Answered, Block, Board, Instruction, Line, Playthrough
from drowned_city.text import tr
from drowned_city.views.story.chores import chores, setup_keys
from drowned_city.views.story.pages import StoryPage, answered_in_place, blocks_to_read, questions_put
from drowned_city.views.story.parts import BY_HAND, answer_line, parts_of, receipted, receipts_in
from drowned_city.views.story.passages import paragraphs_of, retelling_note

# A paragraph's number, and where in it the sentence being spoken starts and ends.
Mark = tuple[int, int, int]
_MOST_LARGE_LINES = 6


@dataclass(frozen=True)
class ReadingPlace:
    """Where the group is. `aloud` says that the window is in reading mode, or that its narrator is speaking."""

    page: StoryPage
    number: int
    count: int
    interlude: str = ""
    aloud: bool = False
    mark: Mark | None = None


@dataclass(frozen=True)
class ChoiceView:
    id: str
    label: str
    detail: str
    locked: str


@dataclass(frozen=True)
class QuestionView:
    """`who` is the id of the character whose choice it is, or None if it is the group's."""

    key: str
    prompt: str
    detail: str
    who: str | None
    choices: tuple[ChoiceView, ...]


class PageLine(NamedTuple):
    """One that is a line of a checklist has the key of its `tick`, and the `owners` of its chore."""

    text: str
    tick: str = ""
    heading: bool = False
    instruction: Instruction | None = None
    owners: tuple[str, ...] = ()


@dataclass(frozen=True)
class ReadingView:
    """Unless it is `story`, its lines are instructions and receipts. `lead_in` says why this passage is read.

    `large` says that it is short and has nothing to fill in, so that the window too shows it in large type.
    `tokens` are those that it puts in the bag or takes out.
    `waiting` is what the window asks on the last page, where that is not a `question` to answer in place.
    """

    page: str
    number: int
    count: int
    story: bool
    large: bool
    chapter: str
    title: str
    lead_in: str
    lines: tuple[PageLine, ...]
    boards: tuple[Board, ...]
    tokens: tuple[str, ...]
    note: str
    question: QuestionView | None
    waiting: str
    aloud: bool
    mark: Mark | None

    @property
    def paragraphs(self) -> tuple[str, ...]:
        return tuple(line.text for line in self.lines)


def reading_view(state: Playthrough, place: ReadingPlace) -> ReadingView:
    """`state` may be a replay in any language."""
    page, put = place.page, questions_put(state, place.interlude)
    blocks, last = blocks_to_read(state, put)[page.blocks], place.number == place.count
    question = answered_in_place(put) if last else None
    written = [block for block in blocks if isinstance(block, LedgerLine)]
    title = lead_in = note = ""
    if page.story and isinstance(passage := blocks[-1], Passage):
        title, lines = passage.title, tuple(map(PageLine, paragraphs_of(passage)[slice(*page.paragraphs)]))
        if page.part == 1:
            said = (one for one in blocks if isinstance(one, Line | Answered))
            lead_in = " ".join(one.text if isinstance(one, Line) else answer_line(one) for one in said)
            note = retelling_note(state, passage)
    else:
        title, lines = "" if last else tr("What follows"), tuple(in_words(state, blocks))
    return ReadingView(
        page=page.id,
        number=place.number,
        count=place.count,
        story=page.story,
        large=page.story or not (last or len(lines) > _MOST_LARGE_LINES or any(map(_needs_a_widget, blocks))),
        chapter=state.visits[-1].title,
        title=title,
        lead_in=lead_in,
        lines=lines,
        boards=tuple(block for block in blocks if isinstance(block, Board)),
        tokens=tuple(token for chore in chores(state, written) for token in chore.tokens),
        note=note,
        question=_question_view(question) if question else None,
        waiting=_waiting(state, put) if last and not question else "",
        aloud=place.aloud,
        mark=place.mark and (place.mark[0] - page.paragraphs[0], *place.mark[1:]),
    )


def _needs_a_widget(block: Block) -> bool:
    return isinstance(block, Board) or (isinstance(block, Instruction) and bool(block.roll))


def in_words(state: Playthrough, blocks: Sequence[Block]) -> Iterator[PageLine]:
    keys = setup_keys(state) if any(isinstance(block, Instruction) for block in blocks) else {}
    for part in parts_of(blocks):
        match part[0]:
            case Line(kind, text):
                yield PageLine(text, heading=kind == "heading")
            case Instruction():
                steps = (one for one in part if isinstance(one, Instruction))
                yield from (PageLine(one.text, keys.get(id(one), ""), instruction=one) for one in steps)
            case Answered() as answered:
                yield PageLine(answer_line(answered))
        if not isinstance(part[0], BY_HAND):
            yield from (PageLine(one.text) for one in receipts_in(part, state))
            yield from (PageLine(one.text, one.key, owners=one.owners) for one in chores(state, receipted(part)))


def _question_view(question: Question) -> QuestionView:
    choices = tuple(ChoiceView(one.id, one.label, one.detail, one.locked) for one in question.offered)
    return QuestionView(question.key, question.prompt, question.detail, question.who, choices)


def _waiting(state: Playthrough, put: Sequence[Question]) -> str:
    if state.waiting or state.upcoming:
        return whereabouts(state)
    return put[0].prompt if put else ""
