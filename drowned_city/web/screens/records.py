"""The log's records, with the controls that change them."""

from drowned_city.campaigns.sheet.records import Record, RecordValue
from drowned_city.engine.fields import MAX_TEXT
from drowned_city.session.commands.counters import ChangeRecord
from drowned_city.table.live import LiveTable
from drowned_city.text import dotted, tr
from drowned_city.views.table.records import record_views
from drowned_city.web.screens.blocks import (
    Maybe,
    card,
    entry,
    fold,
    form,
    lines,
    menu,
    options,
    removable,
    sent,
    stepper,
    text,
    tick,
)


def _control(record: Record, one: RecordValue) -> Maybe:
    command = sent(ChangeRecord, records=record.records, record=record.id, field=one.field)
    if one.kind == "number":
        return stepper(one.label, one.value, one.limits, command, "more", relative=True, out_of=one.limit)
    if one.kind == "flag":
        return tick(one.label, one.value, command, "value")
    if one.kind == "text":
        line = entry(one.label, "value", maxlength=MAX_TEXT, value=one.value)
        return form(tr("Save"), command, line, key=one.field)
    if one.kind == "list":
        rows = (removable(words, {**command, "value": key, "more": -1}) for key, words in one.options)
        title = tr("Add to: {list}").format(list=one.label)
        adding = form(tr("Add"), command, entry(one.label, "value", maxlength=200, required=True))
        return lines(*rows, menu(f"{title}…", record.name, adding), key=one.field)
    if not one.options:
        return None
    choosing = options(one.label, {"": tr("None"), **dict(one.options)}, one.value or "", command, "value", "list")
    return fold(one.field, one.label, choosing, detail=dict(one.options).get(one.value))


def _crossing(record: Record) -> Maybe:
    command = sent(ChangeRecord, records=record.records, record=record.id)
    return tick(tr("Crossed out"), record.crossed_out, command, "value")


def record_fold(record: Record, player: str | None, place: str = "log") -> Maybe:
    """Another player's is only to be read, and so is any for someone who is not playing."""
    words = dotted(tr("Crossed out") if record.crossed_out else "", record.words)
    if not (player and record.holder in (None, player)):
        return lines(text(record.name, "crossed" if record.crossed_out else ""), text(words, "small"), key=record.id)
    controls = (_control(record, one) for one in record.values if one.editable)
    return fold(f"{place} {record.records} {record.id}", record.name, *controls, _crossing(record), detail=words)


def _in_play(record: Record, seat: str) -> Maybe:
    """The numbers of one's own are at hand, or else its flags."""
    at_hand = record.numbers or [one for one in record.values if one.kind == "flag" and one.editable]
    if record.holder != seat or record.crossed_out or not at_hand:
        return record_fold(record, seat, "game")
    controls = (_control(record, one) for one in at_hand if one.editable)
    return lines(text(record.name, "strong"), *controls, bool(record.numbers) and _crossing(record), key=record.id)


def in_the_game(table: LiveTable, seat: str) -> list[Maybe]:
    """One's own come first."""
    lists = ((title, sorted(own, key=lambda one: one.holder != seat)) for title, own in record_views(table))
    return [card(title, *(_in_play(one, seat) for one in own)) for title, own in lists]
