"""What the story has written in the log and the players must still do by hand: change the bag, or a deck."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from drowned_city.engine.fields import counted, item_words
from drowned_city.engine.log import LedgerLine
from drowned_city.engine.moves import moves_between
from drowned_city.engine.transcript import Playthrough
from drowned_city.guide.schema import Guide
from drowned_city.text import listed, tr, trn


@dataclass(frozen=True)
class Chore:
    """A checklist line. Its picture is its `tokens`, or a card where it has none."""

    text: str
    adds: bool
    tokens: tuple[str, ...] = ()


def is_chore(guide: Guide, line: LedgerLine) -> bool:
    """Whoever edits by hand is only telling the app what has been done already."""
    field = guide.field(line.field)
    return not line.source.by_hand and (line.field == guide.table.bag or bool(field and "deck" in field.show))


def chores(state: Playthrough, lines: Iterable[LedgerLine]) -> list[Chore]:
    guide = state.guide
    moved: dict[tuple[str, bool, str | None], list[str]] = {}
    for line in lines:
        if (field := guide.field(line.field)) and is_chore(guide, line):
            for op, items in moves_between(field, line.before, line.after):
                moved.setdefault((line.field, op == "add", line.who), []).extend(items)
    owners: dict[tuple[str, bool, tuple[str, ...]], list[str]] = {}
    for (name, adds, who), items in moved.items():
        owners.setdefault((name, adds, tuple(items)), []).extend([state.log.members[who].name] if who else [])
    return [_chore(guide, *move, names) for move, names in owners.items()]


def _chore(guide: Guide, name: str, adds: bool, items: tuple[str, ...], names: list[str]) -> Chore:
    field = guide.fields.get(name) or guide.characters.fields[name]
    things = listed(counted(item_words(field, item), copies) for item, copies in Counter(items).items())
    if name == guide.table.bag:
        text = tr("Put in the bag: {tokens}.") if adds else tr("Take out of the bag: {tokens}.")
        return Chore(text.format(tokens=things), adds, items)
    if not names:
        text = tr("Add to the deck: {cards}.") if adds else tr("Remove from the deck: {cards}.")
    elif adds:
        text = trn("{names} adds {cards} to their deck.", "{names} each add {cards} to their deck.", len(names))
    else:
        text = trn(
            "{names} removes {cards} from their deck.", "{names} each remove {cards} from their deck.", len(names)
        )
    return Chore(text.format(names=listed(names), cards=things), adds)
