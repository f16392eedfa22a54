"""What screens need to know about a passage, beyond its words."""

from drowned_city.engine.questions import Passage
from drowned_city.engine.transcript import Playthrough
from drowned_city.guide.schema import Guide
from drowned_city.text import tr


def paragraphs_of(passage: Passage) -> tuple[str, ...]:
    return tuple(line.strip() for line in passage.text.split("\n") if line.strip())


def passage_id(guide: Guide, passage: Passage) -> str:
    return passage.text[:80]


def language_of(guide: Guide, passage: Passage) -> str:
    return guide.language


def retelling_note(state: Playthrough, passage: Passage) -> str:
    """Only for the first passage that this group reads."""
    passages = (block for visit in state.visits for block in visit.blocks if isinstance(block, Passage))
    if state.guide.retelling and next(passages, None) is passage:
        return tr("The story is a retelling in our own words. The plot and the rules are those of the printed guide.")
    return ""
