"""What the players must still do by hand: set a game up, change the bag, or a deck. Each thing has one tick."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple
from zlib import crc32

from drowned_city.campaigns.saved.english import in_english
from drowned_city.engine.fields import items_words
from drowned_city.engine.journal import DRAWN, Tick
from drowned_city.engine.log import LedgerLine
from drowned_city.engine.moves import moves_between
from drowned_city.engine.transcript import Answered, Instruction, Playthrough, Visit
from drowned_city.guide.schema import Guide
from drowned_city.guide.steps import RESOLUTION
from drowned_city.text import listed, tr, trn

# A line of a checklist may stand for several ticks. Its key is theirs, joined by this.
AND = "|"
# Starts the key of a setup's line. Those are drafts, so that Undo need not pass through a whole setup.
SETUP = "setup/"


class Handling(NamedTuple):
    """One copy of a token or a card, to put in or take out. `since` is the key of the visit of the game before it."""

    key: str
    since: str
    line: LedgerLine
    item: str
    adds: bool
    in_game: bool


class Chore(NamedTuple):
    """A checklist line. Its picture is its `tokens`, or a card where it has none.

    `owners` are those whose decks it is about. With none, it is anyone's to tick.
    """

    key: str
    text: str
    adds: bool
    tokens: tuple[str, ...] = ()
    owners: tuple[str, ...] = ()


def is_chore(guide: Guide, line: LedgerLine) -> bool:
    """Whoever edits by hand is only telling the app what has been done already, unless the app drew it for them."""
    if line.source.already or (line.source.by_hand and not line.source.key.startswith(DRAWN)):
        return False
    return line.field == guide.table.bag or bool((field := guide.field(line.field)) and "deck" in field.show)


def handlings(state: Playthrough, first_visit: int = 0) -> Iterator[Handling]:
    """Those since the last game that came before the visit with that index."""
    guide, visits = state.guide, state.visits
    start = game_before(state, first_visit) or 0
    since, copies = "" if start else visits[0].key, Counter[str]()
    for visit in visits[start:]:
        in_game = over = False
        for block in visit.blocks:
            if type(block) is Answered and (block.question.id == RESOLUTION or block.question.during_play):
                over |= block.question.id == RESOLUTION
                since, in_game = visit.key, not over
            elif since and type(block) is LedgerLine and is_chore(guide, block) and (field := guide.field(block.field)):
                for op, items in moves_between(field, block.before, block.after):
                    for item in items:
                        name = f"{since}/{block.who or ''}/{block.field}/{item}/{'' if op == 'add' else '-'}"
                        copies[name] += 1
                        yield Handling(f"{name}{copies[name]}", since, block, item, op == "add", in_game)


def is_played(state: Playthrough, visit: Visit) -> bool:
    """It has a game, and that is over."""
    return f"{visit.key}.{RESOLUTION}" in state.answered


def game_before(state: Playthrough, visit: int) -> int | None:
    """The index of the last visit before that one in which a game was finished."""
    return next((n for n in reversed(range(visit)) if is_played(state, state.visits[n])), None)


def gather_key(state: Playthrough, visit: int, chapter: str) -> str:
    """Gathering a chapter's cards is on the checklist before it, and in its setup."""
    return f"{state.visits[game_before(state, visit) or 0].key}//gather/{chapter}"


def journal_ticks(state: Playthrough) -> set[str]:
    ticks = {entry.id: entry.done for entry in state.entries if type(entry) is Tick}
    return {key for key, done in ticks.items() if done}


def setup_keys(state: Playthrough, visit: int = -1) -> dict[int, str]:
    """By the `id()` of each instruction. A key follows the words, so a correction moves no tick to another line."""
    keys, seen = {}, Counter[int]()
    english = in_english(state).visits[visit]
    for shown, written in zip(state.visits[visit].blocks, english.blocks, strict=False):
        if isinstance(written, Instruction) and written.gathers:
            keys[id(shown)] = gather_key(state, visit % len(state.visits), english.chapter)
        elif isinstance(written, Instruction):
            seen[words := crc32(written.text.encode())] += 1
            keys[id(shown)] = f"{SETUP}{english.key}/{words:x}/{seen[words]}"
    return keys


def chores(state: Playthrough, lines: Iterable[LedgerLine]) -> list[Chore]:
    """Those who have the same to do share a line."""
    wanted = {id(line): line for line in lines if is_chore(state.guide, line)}
    moved: dict[tuple[str, bool, str | None], list[Handling]] = {}
    for one in handlings(state, min(line.source.visit for line in wanted.values())) if wanted else ():
        if id(one.line) in wanted:
            moved.setdefault((one.line.field, one.adds, one.line.who), []).append(one)
    alike: dict[tuple[str, bool, tuple[str, ...]], list[Handling]] = {}
    for (name, adds, _), own in moved.items():
        alike.setdefault((name, adds, tuple(one.item for one in own)), []).extend(own)
    return [chore_of(state, together) for together in alike.values()]


def things_in(state: Playthrough, together: Sequence[Handling]) -> str:
    line, guide = together[0].line, state.guide
    field = guide.fields.get(line.field) or guide.characters.fields[line.field]
    return items_words(field, (one.item for one in together if one.line.who == line.who))


def chore_of(state: Playthrough, together: Sequence[Handling]) -> Chore:
    key, adds, things = AND.join(one.key for one in together), together[0].adds, things_in(state, together)
    owners = tuple(dict.fromkeys(one.line.who for one in together if one.line.who))
    names = [state.log.members[who].name for who in owners]
    if together[0].line.field == state.guide.table.bag:
        text = tr("Put in the bag: {tokens}.") if adds else tr("Take out of the bag: {tokens}.")
        return Chore(key, text.format(tokens=things), adds, tuple(one.item for one in together))
    if not names:
        text = tr("Add to the deck: {cards}.") if adds else tr("Remove from the deck: {cards}.")
    elif adds:
        text = trn("{names} adds {cards} to their deck.", "{names} each add {cards} to their deck.", len(names))
    else:
        text = trn(
            "{names} removes {cards} from their deck.", "{names} each remove {cards} from their deck.", len(names)
        )
    return Chore(key, text.format(names=listed(names), cards=things), adds, owners=owners)
