"""The current chapter, cut into pages that each fill a screen."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from drowned_city.engine.questions import Passage, Question
from drowned_city.engine.transcript import Answered, Block, Line, Playthrough
from drowned_city.guide.steps import RESOLUTION
from drowned_city.views.story.parts import is_by_hand, is_news, parts_of, shown_blocks
from drowned_city.views.story.passages import paragraphs_of

# About as much as can be read from across a table. A paragraph is never cut.
_LETTERS_A_PAGE = 650
_CHOICES_UNDER_A_PASSAGE = 4


class StoryPage(NamedTuple):
    """A run of the chapter's blocks. A story page ends with its passage, and shows the `paragraphs` of its `part`.

    It holds places and no words, so it serves a replay in any language.
    """

    id: str
    blocks: slice
    story: bool = False
    paragraphs: tuple[int, int | None] = (0, None)
    part: int = 1
    parts: int = 1


def questions_put(state: Playthrough, interlude: str = "") -> Sequence[Question]:
    """`interlude` is the key of a question of the game in progress that the group has opened to read."""
    return [one for one in state.during_play if one.key == interlude] or state.open


def blocks_to_read(state: Playthrough, put: Sequence[Question]) -> list[Block]:
    return [*shown_blocks(state.visits[-1], state), *(one.intro for one in put if one.intro)]


def answered_in_place(put: Sequence[Question]) -> Question | None:
    """One tap answers it, so it can be offered under the passage that leads to it."""
    return put[0] if len(put) == 1 and put[0].takes_one_tap and put[0].id != RESOLUTION else None


def pages_of(state: Playthrough, put: Sequence[Question]) -> list[StoryPage]:
    """The last page is the one on which the group is asked what comes next."""
    blocks, visit = blocks_to_read(state, put), state.visits[-1].key
    pages: list[StoryPage] = []
    start = passages = answers = 0

    def close(end: int) -> None:
        if any(is_news(part, state) for part in parts_of(blocks[start:end])):
            pages.append(StoryPage(f"{visit}/{passages}/after {answers}", slice(start, end)))

    for place, block in enumerate(blocks):
        if isinstance(block, Passage):
            opening = place
            while opening > start and _leads_in(blocks[opening - 1]):
                opening -= 1
            close(opening)
            start, passages = place + 1, passages + 1
            pages += _cut(StoryPage(f"{visit}/{passages}", slice(opening, start), story=True), paragraphs_of(block))
        elif isinstance(block, Answered) and not block.question.during_play:
            close(place)
            start, answers = place, answers + 1
    question = answered_in_place(put)
    ends_in_story = pages and pages[-1].story and all(map(is_by_hand, blocks[pages[-1].blocks.stop :]))
    if not (ends_in_story and question and len(question.offered) <= _CHOICES_UNDER_A_PASSAGE):
        pages.append(StoryPage(f"{visit}/{passages}/after {answers}", slice(start, len(blocks))))
    return pages


def _leads_in(block: Block) -> bool:
    if isinstance(block, Answered):
        return bool(block.question.look_up and block.answer)
    return isinstance(block, Line) and block.kind in ("found", "heading")


def _cut(whole: StoryPage, paragraphs: Sequence[str]) -> Iterator[StoryPage]:
    """Into parts of nearly equal length."""
    ends = list(accumulate(map(len, paragraphs), initial=0))
    count = ceil(ends[-1] / _LETTERS_A_PAGE)
    cuts = {min(range(len(ends)), key=lambda n: abs(ends[n] - ends[-1] * part / count)) for part in range(1, count)}
    starts = sorted({0} | cuts - {len(paragraphs)})
    for part, span in enumerate(zip(starts, [*starts[1:], None], strict=True), 1):
        yield whole._replace(id=f"{whole.id}/{part}", paragraphs=span, part=part, parts=len(starts))
