"""Keeps a campaign's long notes within what a file can carry. An export holds only what each version changed."""

import json
from collections.abc import Iterable, Iterator, Sequence
from os.path import commonprefix
from typing import Any

from drowned_city.engine.fields import MAX_TEXT
from drowned_city.engine.journal import Action, Edit
from drowned_city.errors import UserError
from drowned_city.text import tr

_LONG = 200
# A file may have 20 MB. These leave room for the rest of the campaign, and bound what a file unpacks to.
MOST_PACKED_BYTES = 12_000_000
MOST_CHARACTERS = 100_000_000


def _shared_start(one: str, other: str) -> int:
    return len(commonprefix([one, other]))  # noqa: RUF071 - texts, not paths


def _splice(old: str, new: str) -> list[Any]:
    """How much of the old text's start is kept, what comes next, and how much of its end is kept."""
    head = _shared_start(old, new)
    tail = _shared_start(old[head:][::-1], new[head:][::-1])
    return [head, new[head : len(new) - tail], tail]


def _settings(history: Sequence[dict[str, Any]]) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each adjustment that sets a field, after a key for that field."""
    for action in history:
        for entry in action["entries"]:
            for one in entry["adjustments"] if entry["kind"] == "edit" else ():
                if one["op"] == "set":
                    yield f"{one['field']}:{one.get('who')}", one


def pack(history: Sequence[dict[str, Any]]) -> None:
    """In place. A long text that follows another in the same field gets a `splice` for its `value`."""
    latest: dict[str, str] = {}
    for key, one in _settings(history):
        if isinstance(text := one["value"], str):
            if len(text) > _LONG and key in latest:
                del one["value"]
                one["splice"] = _splice(latest[key], text)
            latest[key] = text


def unpack(history: Sequence[dict[str, Any]]) -> None:
    """In place. What is malformed stays as it is, for the file's validation to name."""
    latest: dict[str, str] = {}
    characters = 0
    for key, one in _settings(history):
        old = latest.get(key, "")
        match one.get("splice"):
            case [int(head), str(middle), int(tail)] if min(head, tail) >= 0 and head + tail <= len(old):
                characters += head + len(middle) + tail
                if characters > MOST_CHARACTERS or head + len(middle) + tail > MAX_TEXT:
                    return
                del one["splice"]
                one["value"] = old[:head] + middle + old[len(old) - tail :]
        if isinstance(one.get("value"), str):
            latest[key] = one["value"]


def _long_texts(actions: Iterable[Action]) -> list[str]:
    edits = (entry for action in actions for entry in action.entries if isinstance(entry, Edit))
    return [
        one.value for edit in edits for one in edit.adjustments if isinstance(one.value, str) and len(one.value) > _LONG
    ]


def require_room(actions: Sequence[Action]) -> None:
    """Refuses the last of these if its text would make the campaign too large to export."""
    characters = sum(map(len, _long_texts(actions))) if _long_texts(actions[-1:]) else 0
    if 6 * characters <= MOST_PACKED_BYTES:  # No character takes more in JSON.
        return
    history = [action.model_dump(mode="json") for action in actions]
    pack(history)
    if characters > MOST_CHARACTERS or len(json.dumps(history, ensure_ascii=False).encode()) > MOST_PACKED_BYTES:
        raise UserError(
            tr(
                "This campaign’s history holds as much text as an export can carry. "
                "Keep long notes elsewhere; play and short notes are still saved."
            )
        )
