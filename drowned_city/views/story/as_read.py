"""A campaign as far as its story has been read."""

from dataclasses import replace

from drowned_city.engine.log import LedgerLine
from drowned_city.engine.questions import Question
from drowned_city.engine.rewinding import take_back
from drowned_city.engine.transcript import Playthrough
from drowned_city.views.story.parts import is_by_hand, shown_blocks


def as_read(state: Playthrough, count: int | None) -> Playthrough:
    """Less what the story writes after the first `count` of its chapter's shown blocks. Edits by hand all stand."""
    if count is None:
        return state
    earlier = state.copy()
    visit, log = earlier.visits[-1], earlier.log
    shown = shown_blocks(state.visits[-1], state)
    cut = next((n for n, block in enumerate(visit.blocks) if count < len(shown) and block is shown[count]), None)
    unread = [block for block in visit.blocks[cut:] if cut is not None and not is_by_hand(block)]
    for block in reversed(unread):
        if isinstance(block, LedgerLine):
            take_back(state.guide, log, block)
    gone = set(map(id, unread))
    visit.blocks = [block for block in visit.blocks if id(block) not in gone]
    log.result, log.epilogue, log.waiting = None, None, []
    earlier.moment.played[:] = earlier.moment.played[: len(state.visits) - 2]
    reading_on = Question(state.anchor, "", visit.chapter, "flag", visit.title, visit.title)
    ledger = [line for line in earlier.ledger if id(line) not in gone]
    return replace(earlier, ledger=ledger, open=(reading_on,), anchor=state.anchor, request=state.request)
