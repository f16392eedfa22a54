"""The kinds of field that a log has: what each holds, how it is changed and how it is put in words."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from drowned_city.guide.schema import Item, LogField
from drowned_city.guide.steps import Operation
from drowned_city.text import either, listed, tr

# By kind: number int, flag bool, text str, choice an id or None, list a tuple of ids and players' texts,
# checklist id → MARKED or CROSSED, pool id → count. A value is replaced, never changed in place.
Value = Any

MARKED, CROSSED = "marked", "crossed_out"
MAX_TEXT = 20_000
MAX_ITEMS = 200


class Misfit(ValueError):
    """A value that the field, or the question, does not allow."""


def blank(field: LogField) -> Value:
    return {"number": field.start, "flag": False, "text": "", "choice": None, "list": ()}.get(field.kind, {})


def blank_sheet(fields: Mapping[str, LogField]) -> dict[str, Value]:
    """A field with a formula has no box."""
    return {name: blank(field) for name, field in fields.items() if not field.formula}


def held(field: LogField, value: Value) -> Value:
    """The value as a guide's conditions see it: what is crossed out is no longer held."""
    if field.kind != "checklist":
        return value
    return [item for item, state in value.items() if state == MARKED] if value else []


@lru_cache(maxsize=64)
def _person(name: str) -> Item:
    return Item.model_construct(label=name)


def with_characters(field: LogField, names: Mapping[str, str]) -> LogField:
    """A choice that may name a character has them among its items."""
    people = {who: _person(name) for who, name in names.items()}
    return field.model_copy(update={"items": people | field.items}) if field.characters else field


def whole_number(value: Any) -> int:
    if isinstance(value, bool) or not isinstance(value, int):
        raise Misfit(tr("a whole number is needed, not {given}").format(given=repr(value)))
    return value


def _texts(value: Any) -> list[str]:
    texts = [] if value is None else list(value) if isinstance(value, (list, tuple)) else [value]
    for text in texts:
        if not isinstance(text, str):
            raise Misfit(tr("text is needed, not {given}").format(given=repr(value)))
        if len(text) > MAX_TEXT:
            raise Misfit(tr("a text may have at most {most:,} characters").format(most=MAX_TEXT))
    return texts


def _known(field: LogField, ids: list[str]) -> list[str]:
    for item in ids:
        if item not in field.items:
            raise Misfit(
                tr("{field} has no “{item}”; it takes {allowed}").format(
                    field=field.label, item=item, allowed=either(field.items)
                )
            )
    return ids


def _checklist(field: LogField, old: Mapping[str, str], op: Operation, value: Any) -> dict[str, str]:
    items = _known(field, _texts(value))
    if op == "remove":
        return {item: state for item, state in old.items() if item not in items}
    return {**({} if op == "set" else old), **dict.fromkeys(items, CROSSED if op == "cross_out" else MARKED)}


def _pool(field: LogField, old: Mapping[str, int], op: Operation, value: Any) -> dict[str, int]:
    """`set` gives the named items exactly these counts, and leaves the others."""
    counts = dict(value) if isinstance(value, Mapping) else Counter(_texts(value))
    new = dict(old)
    for item in _known(field, list(counts)):
        count = whole_number(counts[item])
        new[item] = count if op == "set" else new.get(item, 0) + (count if op == "add" else -count)
    pool = {item: new[item] for item in field.items if new.get(item, 0) > 0}
    if sum(pool.values()) > MAX_ITEMS:
        raise Misfit(tr("{field} holds at most {most}").format(field=field.label, most=MAX_ITEMS))
    return pool


def _list(field: LogField, old: tuple[str, ...], op: Operation, value: Any) -> tuple[str, ...]:
    if isinstance(value, Mapping):  # So many copies of each. As in a pool, `set` leaves the others.
        for item, count in value.items():
            copies = [item] * min(whole_number(count), MAX_ITEMS + 1)
            more = len(copies) - old.count(item)
            step: tuple[Operation, list[str]] = (
                (op, copies) if op != "set" else ("add" if more > 0 else "remove", [item] * abs(more))
            )
            old = _list(field, old, *step)
        return old
    texts = [text for text in _texts(value) if text]
    new = [] if op == "set" else list(old)
    if op != "remove":
        new += texts
    else:
        for text in texts:
            if text in new:
                new.remove(text)
    if len(new) > MAX_ITEMS:
        raise Misfit(tr("{field} holds at most {most}").format(field=field.label, most=MAX_ITEMS))
    return tuple(new)


def changed(field: LogField, old: Value, op: Operation, value: Any) -> Value:
    if field.formula:
        raise Misfit(tr("{field} is worked out from other fields, and cannot be written").format(field=field.label))
    match field.kind, op:
        case "number", "add" | "remove" | "set":
            amount = whole_number(value)
            total = amount if op == "set" else old + (amount if op == "add" else -amount)
            return max(field.min, min(field.max, total))
        case "flag", "set":
            return bool(value)
        case "text", "set":
            return "".join(_texts(value))
        case "choice", "set":
            return _known(field, _texts(value))[0] if value else None
        case "checklist", _:
            return _checklist(field, old, op, value)
        case "pool", "add" | "remove" | "set":
            return _pool(field, old, op, value)
        case "list", "add" | "remove" | "set":
            return _list(field, old, op, value)
    raise Misfit(
        tr("{field} is a {kind}, which has no “{operation}”").format(field=field.label, kind=field.kind, operation=op)
    )


def item_label(field: LogField, item: str) -> str:
    """What the field does not know is the players' own text."""
    return field.items[item].label if item in field.items else item


def item_words(field: LogField, item: str) -> str:
    """An item that is held, so its secret may be told."""
    known = field.items.get(item)
    if known and known.secret:
        return tr("“{secret}” ({item})").format(secret=known.secret, item=known.label)
    return item_label(field, item)


def counted(name: str, count: int) -> str:
    return name if count == 1 else f"{count} × {name}"


def items_words(field: LogField, items: Iterable[str]) -> str:
    return listed(counted(item_words(field, item), copies) for item, copies in Counter(items).items())


def value_words(field: LogField, value: Value) -> str:
    match field.kind:
        case "flag":
            return tr("yes") if value else tr("no")
        case "choice":
            return item_label(field, value) if value else ""
        case "checklist":
            return listed(item_words(field, item) for item in held(field, value))
        case "pool":
            return listed(counted(item_label(field, item), count) for item, count in value.items())
        case "list":
            return listed(item_label(field, item) for item in value)
    return str(value)
