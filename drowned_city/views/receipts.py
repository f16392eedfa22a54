"""Receipts: what the ledger recorded, gathered by one set of rules and then put in words."""

from collections import Counter
from collections.abc import Hashable, Iterable
from typing import Literal, NamedTuple

from drowned_city.engine.fields import items_words, value_words
from drowned_city.engine.log import LedgerLine
from drowned_city.engine.moves import moves_between, restores
from drowned_city.engine.transcript import Playthrough
from drowned_city.guide.schema import ACTIVE, NOTES, STATUS, Guide
from drowned_city.text import labelled, listed, signed, tr

ReceiptTone = Literal["neutral", "accent", "good", "warning", "danger"]

_NAME = 60


class Receipt(NamedTuple):
    """`who` are the ids of those it befell, `text` tells it with their names, and `why` is its cause.

    `tokens` are those that went into the chaos bag or out of it.
    """

    field: str
    who: tuple[str, ...]
    tone: ReceiptTone
    text: str
    why: str
    tokens: tuple[str, ...] = ()


def receipts(state: Playthrough, lines: Iterable[LedgerLine]) -> list[Receipt]:
    """The same change, from the same cause, to several characters is one receipt. Twice to one of them is two."""
    alike: dict[Hashable, list[LedgerLine]] = {}
    times: Counter[Hashable] = Counter()
    said = [one for one in lines if not _goes_unsaid(state.guide, one)]
    rewritten = {(one.after.text, one.source.key) for one in said if one.field == NOTES and one.after}
    for line in said:
        if line.field == NOTES and not line.after and (line.before.text, line.source.key) in rewritten:
            continue  # It was erased only to be written another way.
        change = _change(state.guide, line), line.source
        times[change, line.who] += 1
        alike.setdefault((change, times[change, line.who]), []).append(line)
    return [_receipt(state, same) for same in alike.values()]


def is_bookkeeping(guide: Guide, line: LedgerLine) -> bool:
    """What the guide notes for itself. A choice that is on no sheet still stands in the heading."""
    field = guide.field(line.field)
    hidden = field is not None and "never" in field.show and field.kind != "choice"
    return (hidden or line.source.unsaid) and not line.source.by_hand


def _goes_unsaid(guide: Guide, line: LedgerLine) -> bool:
    field = guide.field(line.field)
    item = field.items.get(line.after) if field and field.kind == "choice" and not line.before else None
    let_go = field is not None and field.characters and not (line.after or line.source.by_hand)
    return let_go or is_bookkeeping(guide, line) or (item is not None and item.unsaid)


def _change(guide: Guide, line: LedgerLine) -> Hashable:
    field = guide.field(line.field)
    return line.field, repr(moves_between(field, line.before, line.after) if field else line.after)


def _receipt(state: Playthrough, same: list[LedgerLine]) -> Receipt:
    line, members = same[0], state.log.members
    who = tuple(one.who for one in same if one.who)
    text, field = change_words(state, line), state.guide.field(line.field)
    if who:
        names = tr("Everyone") if len(who) == len(members) > 2 else listed(members[one].name for one in who)
        form = tr("{names} · {change}") if field and field.kind != "number" else tr("{names}: {change}")
        text = form.format(names=names, change=text)
    moves = moves_between(field, line.before, line.after) if field and line.field == state.guide.table.bag else []
    tokens = tuple(token for _, moved in moves for token in moved)
    return Receipt(line.field, who, _tone(state.guide, line), text, line.source.why, tokens)


def _tone(guide: Guide, line: LedgerLine) -> ReceiptTone:
    if line.field == STATUS:
        return "danger" if line.after in guide.characters.fates else "good" if line.after == ACTIVE else "neutral"
    field = guide.field(line.field)
    if field is None:
        return "accent"
    if field.tone == "plain":
        return "neutral"
    moves = moves_between(field, line.before, line.after)
    grew = any(value > 0 if field.kind == "number" else op in ("add", "set") and value for op, value in moves)
    return "good" if grew == (field.tone == "good") else "warning"


def _is_a_name_still_there(state: Playthrough, line: LedgerLine) -> bool:
    """A few words on a character's sheet that are there still. Nothing that was erased is repeated."""
    return bool(line.who and 0 < len(line.after) <= _NAME and line.after == state.log.sheet(line.who)[line.field])


def change_words(state: Playthrough, line: LedgerLine) -> str:
    """Without the character's name: "+1 mental trauma", "Chaos bag: add Cultist"."""
    field = state.worded_field(line.field)
    if field is None:
        return _note_words(line) if line.field == NOTES else state.guide.status_label(line.after)
    unit = field.unit or field.label
    if field.kind == "number":
        return tr("{amount} {unit}").format(amount=signed(line.after - line.before), unit=unit)
    if field.kind == "text" and not _is_a_name_still_there(state, line):
        return (tr("{field} updated") if line.after else tr("{field} cleared")).format(field=field.label)
    if field.kind in ("flag", "choice", "text"):
        return labelled(unit, value_words(field, line.after) or tr("none"))
    forms = {
        "remove": tr("remove {items}"),
        "add": "{items}" if field.kind == "checklist" else tr("add {items}"),
        "cross_out": tr("cross out {items}"),
    }
    moves = []
    for op, items in moves_between(field, line.before, line.after):
        form = tr("restore {items}") if restores(field, line.before, op, items) else forms[op]
        moves.append(form.format(items=items_words(field, items)))
    return labelled(unit, "; ".join(moves))


def _note_words(line: LedgerLine) -> str:
    if line.after is None:
        return tr("Erased: {note}").format(note=line.before.text)
    words = tr("Crossed out: {note}") if line.after.crossed_out else tr("Recorded: {note}")
    return words.format(note=line.after.text)
