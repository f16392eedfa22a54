"""What lies between two values of a field. Edits, corrections, receipts and comparisons all ask here."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from drowned_city.engine.fields import CROSSED, MARKED, Value
from drowned_city.engine.journal import Adjustment
from drowned_city.engine.log import Log
from drowned_city.guide.schema import NOTES, STATUS, Guide, LogField
from drowned_city.guide.steps import Operation


class Move(NamedTuple):
    """`value` is an amount, a list of items with one entry for each copy, or the new value."""

    op: Operation
    value: Any


def moves_between(field: LogField, old: Value, new: Value) -> list[Move]:
    """Differences rather than totals, so that a later correction of the past still shows through an edit."""
    if old == new:
        return []
    if field.kind == "number":
        return [Move("add", new - old)]
    if field.kind == "checklist":
        moves = [
            Move("remove", [item for item in old if item not in new]),
            Move("add", [item for item in new if new[item] == MARKED != old.get(item)]),
            Move("cross_out", [item for item in new if new[item] == CROSSED != old.get(item)]),
        ]
    elif field.kind in ("list", "pool"):
        before, after = Counter[str](old), Counter[str](new)
        moves = [Move("remove", list((before - after).elements())), Move("add", list((after - before).elements()))]
    else:
        return [Move("set", new)]
    return [move for move in moves if move.value]


def adjustments_between(guide: Guide, field: str, who: str | None, old: Value, new: Value) -> list[Adjustment]:
    moves = moves_between(guide.fields.get(field) or guide.characters.fields[field], old, new)
    return [Adjustment(op=op, field=field, who=who, value=value) for op, value in moves]


def restores(field: LogField, before: Any, op: Operation, items: Any) -> bool:
    """Whether that move only brings back what had been crossed out."""
    return field.kind == "checklist" and op == "add" and all(before.get(item) == CROSSED for item in items)


def adjustments_between_logs(guide: Guide, old: Log, new: Log) -> Iterator[Adjustment]:
    for who in (None, *(who for who in old.members if who in new.members)):
        for name, value in new.sheet(who).items():
            if name in old.sheet(who):  # Not so a side story's box, where only one of them entered it.
                yield from adjustments_between(guide, name, who, old.sheet(who)[name], value)
        if who and old.members[who].status != new.members[who].status:
            yield Adjustment(op="set", field=STATUS, who=who, value=new.members[who].status)
    for note_id, who in old.notes | new.notes:
        note = new.notes.get((note_id, who))
        if note is None:
            yield Adjustment(op="remove", field=NOTES, who=who, value=note_id)
        elif note != old.notes.get((note_id, who)):
            yield Adjustment(op="cross_out" if note.crossed_out else "add", field=NOTES, who=who, value=note_id)
