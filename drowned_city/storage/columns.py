"""Values to column text and back. Table classes do not validate, so whatever could not be read back stops here."""

import json
import re
from datetime import UTC, datetime
from typing import get_args

from pydantic import JsonValue

from drowned_city.engine.journal import Action
from drowned_city.storage.damage import Damage, Fault
from drowned_city.storage.errors import UnstorableData
from drowned_city.storage.records import Shelf
from drowned_city.text import tr

_SHELVES: dict[str, Shelf] = {shelf: shelf for shelf in get_args(Shelf)}
_JSON_ESCAPE = re.compile(r"\\(u0000|.)")


def dump_text(text: str, what: str) -> str:
    if "\0" in text:
        raise _bad_character("\0", what)
    try:
        text.encode()
    except UnicodeEncodeError as error:
        raise _bad_character(text[error.start], what) from None
    return text


def dump_json(value: object, what: str) -> str:
    try:
        text = json.dumps(value, ensure_ascii=False, allow_nan=False, separators=(",", ":"))
    except (ValueError, RecursionError) as error:
        raise UnstorableData(
            tr("{what} cannot be saved: it is nested too deeply or holds a bad number.").format(what=what)
        ) from error
    if "\\u0000" in text and "u0000" in _JSON_ESCAPE.findall(text):
        raise _bad_character("\0", what)
    return dump_text(text, what)


def dump_action(action: Action) -> str:
    what = tr("What was entered")
    try:
        text = dump_json({**action.model_dump(), "time": action.time.isoformat()}, what)
        Action.model_validate_json(text)
    except ValueError as error:
        raise UnstorableData(tr("What was entered cannot be saved: it is malformed or nested too deeply.")) from error
    return text


def dump_time(time: datetime) -> str:
    """In UTC and of fixed width, so that text order is time order."""
    if time.utcoffset() is None:
        raise UnstorableData(tr("The time {time} cannot be saved: it has no time zone.").format(time=time))
    try:
        return time.astimezone(UTC).isoformat(timespec="microseconds")
    except OverflowError:
        raise UnstorableData(tr("The time {time} cannot be saved: it is out of range.").format(time=time)) from None


def dump_shelf(shelf: Shelf) -> str:
    if shelf not in _SHELVES:
        raise UnstorableData(
            tr("A campaign cannot be {shelf}; it is one of {shelves}.").format(
                shelf=repr(shelf), shelves=", ".join(_SHELVES)
            )
        )
    return shelf


def load_json(text: str) -> dict[str, JsonValue]:
    try:
        value = json.loads(text)
    except (ValueError, TypeError) as error:
        raise Damage(Fault.UNREADABLE) from error
    if not isinstance(value, dict):
        raise Damage(Fault.UNREADABLE)
    return value


def load_action(text: str) -> Action:
    try:
        return Action.model_validate_json(text)
    except ValueError as error:
        raise Damage(Fault.UNREADABLE) from error


def load_time(text: str) -> datetime:
    try:
        return datetime.fromisoformat(text)
    except (ValueError, TypeError) as error:
        raise Damage(Fault.UNREADABLE) from error


def load_shelf(text: str) -> Shelf:
    if text not in _SHELVES:
        raise Damage(Fault.UNREADABLE)
    return _SHELVES[text]


def _bad_character(character: str, what: str) -> UnstorableData:
    return UnstorableData(
        tr(
            "{what} cannot be saved: it holds {character}, which is not a text character. "
            "Remove it, or type the text again."
        ).format(what=what, character=f"U+{ord(character):04X}")
    )
