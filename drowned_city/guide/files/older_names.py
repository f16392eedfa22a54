"""Names that guide files of the first releases could use, and that are now ids or are gone."""

import re
from collections.abc import Container, Mapping
from functools import partial
from typing import Any

from drowned_city.guide.expressions import PLACEHOLDER, ExpressionError, compiled
from drowned_city.guide.schema import Guide, LogField, id_of_name, steps_in
from drowned_city.guide.steps import Change

FORMER_BOONS = {"the_child": "Boon of the Child", "the_explorer": "Boon of the Explorer"}
_PLAIN_TEXT = re.compile(r"[^={}\\]{,200}")  # No expression or placeholder, and fit to be quoted in one.
_QUOTED = re.compile(r"""(['"])(.*?)\1""")


def _mapping(content: Any, *path: str) -> dict[str, Any]:
    for key in path:
        content = content.get(key) if isinstance(content, dict) else None
    return content if isinstance(content, dict) else {}


def _with_ids(value: Any, lists: Mapping[str, Mapping[str, Any]]) -> Any:
    """In any expression that reads a list, an item could go by its English name."""
    if isinstance(value, dict):
        return {key: _with_ids(one, lists) for key, one in value.items()}
    if isinstance(value, list):
        return [_with_ids(one, lists) for one in value]
    is_quoting = isinstance(value, str) and _QUOTED.search(value)
    if not is_quoting or not (read := [items for name, items in lists.items() if name in value]):
        return value
    try:
        compiled(value)
    except ExpressionError:  # It is a text, which has expressions only in its placeholders.
        return PLACEHOLDER.sub(lambda found: "{" + _with_ids(found[1], lists) + "}", value)

    def as_id(quoted: re.Match[str]) -> str:
        item = id_of_name(quoted[2])
        return f"'{item}'" if any(item in items and quoted[2] not in items for items in read) else quoted[0]

    return _QUOTED.sub(as_id, value)


def with_lifted_names(content: dict[str, Any]) -> dict[str, Any]:
    fields = _mapping(content, "fields") | _mapping(content, "characters", "fields")
    lists = {name: _mapping(field, "items") for name, field in fields.items() if _mapping(field).get("kind") == "list"}
    lifted: dict[str, Any] = _with_ids(content, lists)
    lifted.pop("script_keys", None)
    if "boons" in fields:
        written = repr(content)
        for boon in (boon for boon in FORMER_BOONS if re.search(rf"\b{boon}\b", written)):
            item = {"label": FORMER_BOONS[boon], "offered": "false"}
            _mapping(lifted, "fields", "boons", "items").setdefault(boon, item)
    return lifted


def _written(amount: Any, field: LogField, *, is_inherited: bool) -> Any:
    """Side stories add items to an inherited list. So a name that is none yet becomes a placeholder, read in play."""
    lift = partial(_written, field=field, is_inherited=is_inherited)
    if isinstance(amount, dict):
        return {lift(text): count for text, count in amount.items()}
    if isinstance(amount, list):
        return list(map(lift, amount))
    if not _PLAIN_TEXT.fullmatch(repr(amount)):
        return amount
    item = field.recognised(amount)
    return f"{{{item!r}}}" if is_inherited and item not in field.items and item != id_of_name(item) else item


def lift_written_names(guide: Guide, inherited_fields: Container[str]) -> None:
    """A step could write an item in a list by its English name. The guide is changed in place, before its first use."""
    steps = (step for _, block in guide.blocks() for step in steps_in(block))
    for step in (step for step in steps if isinstance(step, Change)):
        for op, name, amount in step.operations():
            if (field := guide.column(name) or guide.field(name)) and field.kind == "list":
                getattr(step, op)[name] = _written(amount, field, is_inherited=name in inherited_fields)
