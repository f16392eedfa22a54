"""Names that guide files of the first releases could use, and that are now ids or are gone."""

import re
from collections.abc import Mapping
from typing import Any

from drowned_city.guide.expressions import PLACEHOLDER
from drowned_city.guide.schema import id_of_name

FORMER_BOONS = {"the_child": "Boon of the Child", "the_explorer": "Boon of the Explorer"}
_EXPRESSIONS = {
    "if",
    "who",
    "each",
    "where",
    "requires",
    "suits",
    "when",
    "proof",
    "offer_if",
    "met",
    "possible",
    "terms",
}


def _mapping(content: Any, *path: str) -> dict[str, Any]:
    for key in path:
        content = content.get(key) if isinstance(content, dict) else None
    return content if isinstance(content, dict) else {}


def _with_ids(value: Any, lists: Mapping[str, Mapping[str, Any]], is_expression: bool = False) -> Any:
    """In a condition on a list, an item could go by its English name."""
    if isinstance(value, dict):
        return {key: _with_ids(one, lists, is_expression or key in _EXPRESSIONS) for key, one in value.items()}
    if isinstance(value, list):
        return [_with_ids(one, lists) for one in value]
    if not isinstance(value, str) or not (read := [items for name, items in lists.items() if name in value]):
        return value
    if not is_expression and not value.startswith("="):
        return PLACEHOLDER.sub(lambda found: "{" + _with_ids(found[1], lists, True) + "}", value)

    def as_id(quoted: re.Match[str]) -> str:
        item = id_of_name(quoted[2])
        return f"'{item}'" if any(item in items and quoted[2] not in items for items in read) else quoted[0]

    return re.sub(r"""(['"])(.*?)\1""", as_id, value)


def with_lifted_names(content: dict[str, Any]) -> dict[str, Any]:
    fields = _mapping(content, "fields") | _mapping(content, "characters", "fields")
    lists = {name: _mapping(field, "items") for name, field in fields.items() if _mapping(field).get("kind") == "list"}
    lifted: dict[str, Any] = _with_ids(content, lists)
    if "boons" in fields:
        written = repr(content)
        for boon in (boon for boon in FORMER_BOONS if re.search(rf"\b{boon}\b", written)):
            _mapping(lifted, "fields", "boons", "items").setdefault(
                boon, {"label": FORMER_BOONS[boon], "offered": "false"}
            )
    return lifted
