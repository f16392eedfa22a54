"""The kinds of field that a log has: what each holds, how it is changed and how it is put in words."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from drowned_city.guide.schema import LogField
from drowned_city.guide.steps import Operation
from drowned_city.text import either, listed, signed

# By kind: number int, flag bool, text str, choice an id or None, list a tuple of texts,
# checklist id → MARKED or CROSSED, pool id → count. A value is replaced, never changed in place.
Value = Any

MARKED, CROSSED = "marked", "crossed_out"
MAX_TEXT = 20_000
MAX_ITEMS = 200


class Misfit(ValueError):
    """A value that the box, or the question, does not allow."""


def blank(field: LogField) -> Value:
    return {"number": field.start, "flag": False, "text": "", "choice": None, "list": ()}.get(field.kind, {})


def held(field: LogField, value: Value) -> Value:
    """The value as a guide's conditions see it: what is crossed out is no longer held."""
    return [item for item, state in value.items() if state == MARKED] if field.kind == "checklist" else value


def whole_number(value: Any) -> int:
    if isinstance(value, bool) or not isinstance(value, int):
        raise Misfit(f"a whole number is needed, not {value!r}")
    return value


def _texts(value: Any) -> list[str]:
    texts = [] if value is None else [value] if isinstance(value, str) else value
    if not isinstance(texts, list | tuple) or not all(isinstance(text, str) for text in texts):
        raise Misfit(f"text is needed, not {value!r}")
    if any(len(text) > MAX_TEXT for text in texts):
        raise Misfit(f"a text may have at most {MAX_TEXT:,} characters")
    return list(texts)


def _known(field: LogField, ids: list[str]) -> list[str]:
    for item in ids:
        if item not in field.items:
            raise Misfit(f"{field.label} has no “{item}”; it takes {either(field.items)}")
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
        raise Misfit(f"{field.label} holds at most {MAX_ITEMS}")
    return pool


def _list(field: LogField, old: tuple[str, ...], op: Operation, value: Any) -> tuple[str, ...]:
    texts = [text for text in _texts(value) if text]
    new = [] if op == "set" else list(old)
    if op != "remove":
        new += texts
    else:
        for text in texts:
            if text in new:
                new.remove(text)
    if len(new) > MAX_ITEMS:
        raise Misfit(f"{field.label} holds at most {MAX_ITEMS}")
    return tuple(new)


def changed(field: LogField, old: Value, op: Operation, value: Any) -> Value:
    if field.formula:
        raise Misfit(f"{field.label} is worked out from other boxes, and cannot be written")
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
    raise Misfit(f"{field.label} is a {field.kind}, which has no “{op}”")


def item_words(field: LogField, item: str) -> str:
    """An item that is held, so its secret may be told."""
    known = field.items[item]
    return f"“{known.secret}” ({known.label})" if known.secret else known.label


def _times(name: str, count: int) -> str:
    return name if count == 1 else f"{count} × {name}"


def value_words(field: LogField, value: Value) -> str:
    match field.kind:
        case "flag":
            return "yes" if value else "no"
        case "choice":
            return field.items[value].label if value else ""
        case "checklist":
            return listed(item_words(field, item) for item in held(field, value))
        case "pool":
            return listed(_times(field.items[item].label, count) for item, count in value.items())
        case "list":
            return listed(value)
    return str(value)


def change_words(field: LogField, before: Value, after: Value) -> str:
    """A receipt: "+1 mental trauma", "Chaos bag: add Cultist"."""
    if field.kind == "number":
        return f"{signed(after - before)} {field.unit or field.label}"
    if field.kind == "text":
        return f"{field.label} {'updated' if after else 'cleared'}"
    if field.kind in ("flag", "choice"):
        return f"{field.label}: {value_words(field, after) or 'none'}"
    if field.kind == "checklist":
        moves = {
            "{}": [item for item in after if after[item] == MARKED != before.get(item)],
            "cross out {}": [item for item in after if after[item] == CROSSED != before.get(item)],
            "remove {}": [item for item in before if item not in after],
        }
        words = {form: [item_words(field, item) for item in items] for form, items in moves.items()}
    else:
        old, new = Counter[str](before), Counter[str](after)
        words = {
            form: [_times(field.items[item].label if field.kind == "pool" else item, n) for item, n in moved.items()]
            for form, moved in (("remove {}", old - new), ("add {}", new - old))
        }
    return f"{field.unit or field.label}: " + "; ".join(
        form.format(listed(names)) for form, names in words.items() if names
    )
