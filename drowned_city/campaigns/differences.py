"""How two sheets differ. Values are compared by id, and only then put in words."""

from collections.abc import Iterator
from functools import reduce
from typing import Any, NamedTuple

from drowned_city.campaigns.saved.sheet_values import NoteValue, SheetValues, sheet_values
from drowned_city.campaigns.sheet.whereabouts import result_words
from drowned_city.engine.fields import CROSSED, MARKED, blank, items_words, value_words, with_characters
from drowned_city.engine.moves import moves_between, restores
from drowned_city.engine.transcript import Playthrough
from drowned_city.guide.mounting import mounted, stories_in
from drowned_city.guide.schema import Guide, LogField
from drowned_city.guide.steps import Operation
from drowned_city.text import labelled, listed, signed, tr

_NOTES = LogField.model_construct(label="", kind="checklist")
_TYPES: dict[str, Any] = {"number": int, "flag": int, "list": list | tuple, "checklist": dict, "pool": dict}


class LogDifference(NamedTuple):
    """What differs for one character, or for the campaign (`who` is ""); or a remark on all that (None)."""

    who: str | None
    title: str
    lines: tuple[str, ...]


def differences_between(before: Playthrough, after: Playthrough) -> list[LogDifference]:
    guide = reduce(mounted, stories_in(before.guide).values(), after.guide)
    return differences(guide, sheet_values(before), sheet_values(after))


def differences(guide: Guide, old: SheetValues, new: SheetValues) -> list[LogDifference]:
    """Person by person, then the campaign."""
    found, everyone = [], new["characters"] | old["characters"]
    for who in old["characters"] | new["characters"]:
        before, after = old["characters"].get(who), new["characters"].get(who)
        if before and after:
            statuses = (guide.status_label(one["status"]) for one in (before, after))
            lines = [_replaced(tr("Status"), *statuses)] if before["status"] != after["status"] else []
            lines += _field_lines(guide.characters.fields, before["fields"], after["fields"])
        else:
            lines = [tr("Joins the campaign") if after else tr("Is not in the campaign")]
        found.append(LogDifference(who, everyone[who]["name"], tuple(lines)))
    names = {who: one["name"] for who, one in everyone.items()}
    fields = {
        name: with_characters(field, names) if field.characters else field for name, field in guide.fields.items()
    }
    lines = list(_field_lines(fields, old["fields"], new["fields"]))
    for op, keys in moves_between(_NOTES, _marks(old["notes"]), _marks(new["notes"])):
        texts = [_note_text(guide, name, everyone[who]["name"] if who in everyone else "") for name, who in keys]
        lines.append(move_words(tr("Campaign notes"), op, listed(texts)))
    if old["result"] != new["result"]:
        lines.append(_replaced(tr("Result"), result_words(old["result"]), result_words(new["result"])))
    return [one for one in (*found, LogDifference("", tr("The campaign"), tuple(lines))) if one.lines]


def _marks(notes: list[NoteValue]) -> dict[tuple[str, str | None], str]:
    return {(note["id"], note["who"]): CROSSED if note["crossed_out"] else MARKED for note in notes}


def _note_text(guide: Guide, note_id: str, name: str) -> str:
    return guide.notes[note_id].text.replace("{name}", name) if note_id in guide.notes else note_id


def _field_lines(fields: dict[str, LogField], old: dict[str, Any], new: dict[str, Any]) -> Iterator[str]:
    for name in new | old:
        if (field := fields.get(name)) is None:
            if old.get(name):  # The guide has dropped the field, so its id is all there is to call it by.
                yield tr("{field}: no longer kept").format(field=name.replace("_", " "))
            continue
        before, after = (_fitting(field, sheet.get(name)) for sheet in (old, new))
        for op, value in moves_between(field, before, after):
            if field.kind == "number":
                line = tr("{field}: {old} → {new} ({change})")
                yield line.format(field=field.label, old=before, new=after, change=signed(value))
            elif op == "set":
                yield _replaced(field.label, value_words(field, before), value_words(field, after))
            elif restores(field, before, op, value):
                yield labelled(field.label, tr("restore {items}").format(items=items_words(field, value)))
            elif op == "add" and field.kind == "checklist":  # Its unit says what a mark means, such as "Crossed out".
                yield tr("{field}: {value}").format(field=field.unit or field.label, value=items_words(field, value))
            else:
                yield move_words(field.label, op, items_words(field, value))


def _fitting(field: LogField, value: Any) -> Any:
    """A field that is out of sight, or was of another kind, counts as blank."""
    return value if isinstance(value, _TYPES.get(field.kind, str)) else blank(field)


def _replaced(field: str, old: str, new: str) -> str:
    return tr("{field}: {old} → {new}").format(field=field, old=old or tr("none"), new=new or tr("none"))


def move_words(field: str, op: Operation, items: str) -> str:
    forms = {
        "add": tr("{field}: add {items}"),
        "remove": tr("{field}: remove {items}"),
        "cross_out": tr("{field}: cross out {items}"),
        "set": tr("{field}: set to {items}"),
    }
    return forms[op].format(field=field, items=items)
