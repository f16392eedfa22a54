"""Takes out of an export's history the text that was typed and has since been erased, replaced or undone."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from drowned_city.campaigns.saved.sheet_values import sheet_values
from drowned_city.catalogue.guides import MissingGuide, load_guide, replay, with_side_stories
from drowned_city.engine.entries import Entries, visit_of
from drowned_city.engine.journal import Action, Journal, SideStory, adjustments_in
from drowned_city.guide.schema import NOTES, STATUS, Guide
from drowned_city.storage.older.journals import with_item_ids
from drowned_city.storage.records import CampaignRecord

Json = dict[str, Any]

ERASED = "[…]"
_ID = re.compile(r"[A-Za-z0-9_+-]*")
_TYPED_IN_ENTRIES = ("reason", "notes", "title")


def shared_history(record: CampaignRecord) -> list[Json]:
    """Every step keeps its place, so undo and redo still work. They bring back `ERASED` for the text."""
    guide = None
    with suppress(MissingGuide):
        entered = (one.story for action in record.actions for one in action.entries if isinstance(one, SideStory))
        guide = with_side_stories(load_guide(record.guide_id), entered)
    history = _without_erased(record, guide, from_lists=guide is not None)
    if guide is None:
        return history
    # A guide's conditions may have read what a list once held, and then the log depends on it.
    journals = (Journal.of(with_item_ids(one, guide)) for one in (record.actions, map(Action.model_validate, history)))
    before, after = (sheet_values(replay(guide, journal.entries)) for journal in journals)
    return history if before == after else _without_erased(record, guide, from_lists=False)


def _without_erased(record: CampaignRecord, guide: Guide | None, *, from_lists: bool) -> list[Json]:
    current = Entries(Journal.of(record.actions).entries)
    in_force = [
        one.model_dump(mode="json")
        for one in (*current.answers.values(), *current.unapplied.values(), current.link)
        if one
    ]
    kept = {*_strings(record.snapshot.log), *_texts_in_force(in_force), ""}
    history = [action.model_dump(mode="json") for action in record.actions]
    for entry in (entry for action in history for entry in action["entries"]):
        for holder, key in _typed(entry, guide, from_lists):
            if holder[key] not in kept:
                holder[key] = ERASED
    return history


def _texts_in_force(entries: list[Json]) -> Iterator[str]:
    """Also those out of sight, such as an edit in a chapter that is off the route."""
    last_set: dict[tuple[str, str | None], Any] = {}
    held: Counter[str] = Counter()
    for entry in entries:
        yield from _strings([entry.get(key) for key in (*_TYPED_IN_ENTRIES, "value", "character", "heard")])
        for one in adjustments_in(entry):
            if one["op"] == "set":
                last_set[one["field"], one["who"]] = one["value"]
            else:
                (held.update if one["op"] == "add" else held.subtract)(_strings(one["value"]))
    yield from _strings(list(last_set.values()))
    yield from (text for text, count in held.items() if count)


def _typed(entry: Json, guide: Guide | None, from_lists: bool) -> Iterator[tuple[Any, Any]]:
    """Where the entry holds the players' own words. With no guide to say so, that is whatever cannot be an id."""
    yield from ((entry, key) for key in _TYPED_IN_ENTRIES if key in entry)
    yield from ((entry[key], "player") for key in ("character", "becomes") if entry.get(key))
    if entry["kind"] == "link":
        yield from (one for one in _places(entry, "heard") if not _ID.fullmatch(one[0][one[1]]))
    if entry["kind"] == "answer":
        chapter, name = visit_of(entry["key"]).partition("#")[0], entry["key"].partition(".")[2].partition("#")[0]
        ask = guide.questions_of(chapter).get(name) if guide and chapter in guide.chapters else None
        if not isinstance(entry["value"], list) and not (ask and ask.kind != "text"):
            yield from (one for one in _places(entry, "value") if ask or not _ID.fullmatch(one[0][one[1]]))
    for one in adjustments_in(entry):
        field = guide.field(one["field"]) if guide else None
        for holder, key in _places(one, "value"):
            if field:
                own = field.kind == "text" or (from_lists and field.kind == "list" and holder[key] not in field.items)
            else:
                is_note = holder is one and one["op"] == "set" and one["field"] not in (NOTES, STATUS)
                own = is_note and not _ID.fullmatch(holder[key])
            if own:
                yield holder, key


def _places(holder: Any, key: Any) -> Iterator[tuple[Any, Any]]:
    """Of each text in `holder[key]`, however deep."""
    value = holder[key]
    if isinstance(value, str):
        yield holder, key
    for inner in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield from _places(value, inner)


def _strings(value: Any) -> list[str]:
    return [holder[key] for holder, key in _places([value], 0)]
