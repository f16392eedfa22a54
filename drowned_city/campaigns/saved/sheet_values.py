"""The sheet as ids and values, which is what is saved and compared."""

from typing import Any

from typing_extensions import TypedDict  # Before Python 3.12, pydantic can check no other kind.

from drowned_city.campaigns.sheet.values import shown_fields, value_of
from drowned_city.engine.transcript import Playthrough
from drowned_city.guide.steps import Verdict


class CharacterValues(TypedDict):
    name: str
    status: str
    fields: dict[str, Any]


class NoteValue(TypedDict):
    id: str
    who: str | None
    crossed_out: bool


class SheetValues(TypedDict):
    """Only the fields that are in sight."""

    result: Verdict | None
    fields: dict[str, Any]
    notes: list[NoteValue]
    characters: dict[str, CharacterValues]


def _fields(state: Playthrough, who: str | None) -> dict[str, Any]:
    values = {name: value_of(state, name, who) for name in shown_fields(state, who, of_records=True)}
    return {name: list(value) if isinstance(value, tuple) else value for name, value in values.items()}


def sheet_values(state: Playthrough) -> SheetValues:
    log = state.log
    return {
        "result": log.result,
        "fields": _fields(state, None),
        "notes": [{"id": note.id, "who": note.who, "crossed_out": note.crossed_out} for note in log.notes.values()],
        "characters": {
            who: {"name": member.name, "status": member.status, "fields": _fields(state, who)}
            for who, member in log.members.items()
        },
    }
