"""What the sheet says of a list of records. One that the group has not met is not there."""

from typing import Any, NamedTuple

from drowned_city.campaigns.sheet.fields import items_ahead
from drowned_city.campaigns.sheet.values import applies, safely, value_of
from drowned_city.engine.fields import CROSSED, blank, item_label, value_words
from drowned_city.engine.transcript import Playthrough
from drowned_city.guide.records import field_id
from drowned_city.text import dotted, tr


class RecordValue(NamedTuple):
    """`field` is its id in the log. `limits` are a number's. `options` are a choice's, or what a list holds."""

    field: str
    label: str
    kind: str
    value: Any
    words: str
    limit: int | None = None
    tone: str = "neutral"
    editable: bool = False
    limits: tuple[int, int] = (0, 0)
    options: tuple[tuple[str, str], ...] = ()


class Record(NamedTuple):
    """Its first field that can name a character says who has it: `held_by` in words, and `holder` if a character."""

    records: str
    id: str
    name: str
    detail: str
    crossed_out: bool
    holder: str | None
    held_by: str
    values: tuple[RecordValue, ...]

    @property
    def numbers(self) -> list[RecordValue]:
        return [one for one in self.values if one.kind == "number"]

    @property
    def remarks(self) -> str:
        return " · ".join(one.words for one in self.values if one.kind != "number" and one.words)

    @property
    def words(self) -> str:
        """All but its name. Once it is crossed out, its numbers no longer matter."""
        form = tr("{label} {number}")
        numbers = [form.format(label=one.label, number=one.words) for one in self.numbers if not self.crossed_out]
        return dotted(*numbers, self.remarks)


def _value(state: Playthrough, name: str, label: str) -> RecordValue:
    field, value = state.log.with_party(state.guide.fields[name]), value_of(state, name)
    words = value_words(field, value) if value or field.kind == "number" else ""
    if field.kind == "number":
        limit = found if field.limit and type(found := safely(state, field.limit)) is int else field.goal
        tone = "neutral"
        if field.tone == "bad" and value:
            tone = "danger" if limit and value + 1 >= limit else "warning"
        words = (f"{value}/{limit}" if limit else words).replace("-", "−")
        return RecordValue(
            name, label, field.kind, value, words, limit, tone, not field.formula, (field.min, field.max)
        )
    if words and (field.kind == "flag" or field.characters):
        words = label if field.kind == "flag" else tr("{label}: {value}").format(label=label, value=words)
    if field.kind == "list":
        options = tuple((key, item_label(field, key)) for key in dict.fromkeys(value))
    else:
        unmet = items_ahead(state, name, None) if field.kind == "choice" else field.items.keys()
        options = tuple((key, one.label) for key, one in field.items.items() if key not in unmet)
    return RecordValue(name, label, field.kind, value, words, editable=not field.formula, options=options)


def records_in(state: Playthrough, records: str) -> tuple[Record, ...]:
    """Those that are ticked or crossed out, or have something written in them."""
    fields, log, found = state.guide.fields, state.log, []
    for record, item in fields[records].items.items():
        own = {field_id(record, name): column for name, column in fields[records].fields.items()}
        written = any(log.values[name] != blank(fields[name]) for name in own if name in log.values)
        if record not in log.values[records] and not written:
            continue
        shown = (name for name in own if "never" not in own[name].show)
        values = tuple(_value(state, name, own[name].label) for name in shown if applies(state, fields[name].if_))
        naming = next((name for name in own if own[name].characters), "")
        holder = log.values[naming] if naming and log.values[naming] in log.members else None
        held_by = value_words(log.with_party(fields[naming]), log.values[naming]) if naming else ""
        crossed = log.values[records].get(record) == CROSSED
        found.append(Record(records, record, item.label, item.detail, crossed, holder, held_by, values))
    return tuple(found)
