"""What screens need to know about a passage, beyond its words."""

from drowned_city.catalogue.guides import reloaded
from drowned_city.engine.questions import Passage
from drowned_city.engine.transcript import Playthrough
from drowned_city.guide.schema import Guide, steps_in
from drowned_city.guide.steps import Ask, Story
from drowned_city.text import ENGLISH, language, speaking, tr


def paragraphs_of(passage: Passage) -> tuple[str, ...]:
    return tuple(line.strip() for line in passage.text.split("\n") if line.strip())


def _stories(guide: Guide) -> dict[str, Story]:
    found: dict[str, Story] = {}
    for where, block in guide.blocks():
        place = ".".join(map(str, where)).removeprefix("chapters.")
        steps = (step.intro if isinstance(step, Ask) else step for step in steps_in(block))
        found |= {f"{place}.{n}": story for n, story in enumerate((one for one in steps if isinstance(one, Story)), 1)}
    return found


def passage_id(guide: Guide, passage: Passage) -> str:
    """Its place in the guide, which is the same on every route and in every language."""
    return next((place for place, story in _stories(guide).items() if story is passage.step), "")


def language_of(guide: Guide, passage: Passage) -> str:
    """A passage that nobody has translated is still in the language that its guide was written in."""
    if language() == ENGLISH and guide.language == ENGLISH:
        return ENGLISH
    with speaking(ENGLISH):
        written = _stories(reloaded(guide)).get(passage_id(guide, passage))
    return language() if written and passage.step and written.story != passage.step.story else guide.language


def retelling_note(state: Playthrough, passage: Passage) -> str:
    """Only for the first passage that this group reads."""
    passages = (block for block in state.blocks() if isinstance(block, Passage))
    if state.guide.retelling and next(passages, None) is passage:
        return tr("The story is a retelling in our own words. The plot and the rules are those of the printed guide.")
    return ""
