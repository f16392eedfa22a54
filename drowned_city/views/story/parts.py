"""Which of a chapter's blocks are shown, and which of them belong together."""

from collections.abc import Iterable

from drowned_city.engine.journal import Edit, Join, SideStory
from drowned_city.engine.log import LedgerLine
from drowned_city.engine.questions import Passage, Question
from drowned_city.engine.transcript import Answered, Block, Instruction, Playthrough, Visit
from drowned_city.guide.schema import STATUS
from drowned_city.guide.steps import RESOLUTION
from drowned_city.text import capitalised, tr
from drowned_city.views.receipts import Receipt, receipts
from drowned_city.views.story.chores import is_chore

# Blocks that are set as one. Equal parts look alike, so a screen may keep what it has already drawn.
Part = tuple[Block, ...]
BY_HAND = Edit, Join, SideStory


def shown_blocks(visit: Visit, state: Playthrough) -> list[Block]:
    """While a game is on, what is ticked during play shows in the panel where it is ticked."""
    guide = state.guide
    in_panel = {question.key for question in state.during_play if not question.intro}
    never = {name for name, field in (guide.fields | guide.characters.fields).items() if "never" in field.show}

    def shown(block: Block) -> bool:
        if isinstance(block, LedgerLine):
            first_bag = block.field == guide.table.bag and block.source.visit == 0 and not block.source.by_hand
            return not (block.source.key in in_panel or first_bag or block.field in never or block.source.unsaid)
        if isinstance(block, Answered) and (question := block.question).during_play:
            if block.answer is None and (question in state.during_play or _nothing_to_add(question)):
                return False
            return question.key not in in_panel
        return True

    return list(filter(shown, visit.blocks))


def _nothing_to_add(question: Question) -> bool:
    return bool(question.choices) and not (question.open_choices if question.look_up else question.offered)


def parts_of(blocks: Iterable[Block]) -> list[Part]:
    parts: list[list[Block]] = []
    for block in blocks:
        if parts and _goes_with(block, parts[-1]):
            parts[-1].append(block)
        else:
            parts.append([block])
    return list(map(tuple, parts))


def _goes_with(block: Block, part: list[Block]) -> bool:
    """A receipt stays with the answer or the edit that caused it, and with no other."""
    first = part[0]
    if not isinstance(block, LedgerLine):
        return isinstance(first, Instruction) if isinstance(block, Instruction) else _by_hand(block) and _by_hand(first)
    if isinstance(first, Answered):
        return block.source.key == first.question.key
    return block.source.by_hand if _by_hand(first) else isinstance(first, LedgerLine)


def _by_hand(block: Block) -> bool:
    return type(block) in BY_HAND


def is_by_hand(block: Block) -> bool:
    """An edit, a join or a side story, or what one wrote."""
    return block.source.by_hand if type(block) is LedgerLine else _by_hand(block)


def is_news(part: Part, state: Playthrough) -> bool:
    """Whether the group should stop for it. What they have just entered themselves is no news, unless it kills."""
    if not isinstance(part[0], Answered):
        return not _by_hand(part[0])
    lines = (block for block in part if isinstance(block, LedgerLine))
    fates = state.guide.characters.fates
    return any(is_chore(state.guide, one) or (one.field == STATUS and one.after in fates) for one in lines)


def receipted(part: Part) -> list[LedgerLine]:
    """A field of the campaign that simply takes the answer needs no receipt as well."""
    said = {block.question.key: block.answer for block in part if isinstance(block, Answered)}
    return [one for one in part if isinstance(one, LedgerLine) and (one.who or said.get(one.source.key) != one.after)]


def receipts_in(part: Part, state: Playthrough) -> list[Receipt]:
    """A number that comes under a passage but has a cause of its own, such as victory XP, names that cause.

    An entry that was looked up is a heading too, for all that is asked within it.
    """
    lines = [line for line in receipted(part) if not is_chore(state.guide, line)]
    made = receipts(state, lines)
    if not lines or not isinstance(part[0], LedgerLine):
        return made
    visit = state.visits[lines[0].source.visit]
    headings = {"", visit.title, *(block.title for block in visit.blocks if isinstance(block, Passage))}
    asked = (block.question for block in visit.blocks if isinstance(block, Answered))
    in_entries = {one.key for one in asked if one.look_up or one.within}
    headings |= {line.source.why for line in lines if line.source.key in in_entries}
    return [
        one._replace(text=tr("{change} ({cause})").format(change=one.text, cause=one.why))
        if one.why not in headings and (field := state.guide.field(one.field)) and field.kind == "number"
        else one
        for one in made
    ]


def answer_line(answered: Answered) -> str:
    question, answer = answered
    nothing = tr("Nothing more") if question.look_up else tr("Nothing recorded")
    words = ("" if answer is None else question.words(answer)) or nothing
    if question.id == RESOLUTION and (answer == "no_resolution" or str(answer)[1:].isdigit()):
        return words
    return tr("{question}: {answer}").format(question=capitalised(question.name), answer=words)
