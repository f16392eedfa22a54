"""The journal as format 1 wrote it. Format 2 kept those steps as they were, so it may hold some too."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from drowned_city.engine.journal import KEPT, Action, Adjustment, Entry
from drowned_city.guide.files.older_names import FORMER_BOONS
from drowned_city.guide.schema import OPENING, Guide, id_of_name, item_ids
from drowned_city.storage.older.campaign import Json, OlderCampaign

_KIND_OF_LABEL = {
    "new campaign": "new_campaign",
    "correction of ": "correction",
    "reason for the edit": "reason",
    "withdrawal of ": "withdrawal",
    "player of ": "player",
    "deck of ": "deck",
    "removing the deck of ": "deck_removal",
    "starting XP of ": "starting_xp",
}
_ADJUSTMENTS = ("adjustments", "costs", "results")
_ID = re.compile(r"[a-z0-9_+-]+")


def kinds_for_labels(saved: OlderCampaign) -> None:
    """A step was saved with its name in English, and so were the reasons that the app gave for an edit."""
    for action in saved.history:
        label = action.pop("label", "")
        if action.get("kind") or not action["entries"]:
            continue
        action["kind"] = _kind_of(label, action["entries"][0])
        for edit in (entry for entry in action["entries"] if entry["kind"] == "edit"):
            if action["kind"] == "deck" or (action["kind"] == "correction" and edit["id"].startswith(KEPT)):
                edit.update(reason="", cause=action["kind"])


def _kind_of(label: str, first: Json) -> str:
    if first["kind"] == "side_story":
        return "side_story" if first["results"] is None else "side_story_results"
    unlabelled = "withdrawal" if first["kind"] == "retraction" else first["kind"]
    return next((kind for start, kind in _KIND_OF_LABEL.items() if label.startswith(start)), unlabelled)


def ids_for_names(saved: OlderCampaign) -> None:
    """A card that was drawn, or written in a list, was saved by its English name."""
    for answer in saved.entries("answer") if saved.guide or saved.format == 1 else ():
        value = answer["value"]
        for picked in value.values() if isinstance(value, dict) else [value]:
            if isinstance(picked, list) and not all(isinstance(one, str) and _ID.fullmatch(one) for one in picked):
                picked[:] = _drawn_ids(saved, answer["key"], picked)
    for entry in saved.entries("edit", "join", "side_story"):
        for one in (one for part in _ADJUSTMENTS for one in entry.get(part) or ()):
            if saved.guide and (field := saved.guide.field(one["field"])) and field.kind == "list":
                one["value"] = item_ids(one["value"], field.items)


def _drawn_ids(saved: OlderCampaign, key: str, picked: list[Any]) -> Any:
    """Any other list, of options or of characters, already holds ids."""
    chapter, name = (part.partition("#")[0] for part in key.split(".", 1))
    guide = saved.guide
    if guide is None:
        characters = [entry["character"]["id"] for entry in saved.entries("join")]
        return [id_of_name(one) if isinstance(one, str) and one not in characters else one for one in picked]
    ask = guide.questions_of(chapter).get(name) if chapter == OPENING or chapter in guide.chapters else None
    if ask is None or ask.kind != "draw" or not ask.from_:
        return picked
    return item_ids(picked, field.items) if (field := guide.field(ask.from_)) else list(map(id_of_name, picked))


def with_item_ids(actions: Iterable[Action], guide: Guide) -> Iterator[Action]:
    """Format 3 may still hold a name: its guide was missing when it was lifted, or has since gained the item."""

    def adjustment(one: Adjustment) -> Adjustment:
        field = guide.field(one.field)
        value = item_ids(one.value, field.items) if field and field.kind == "list" else one.value
        return one if value == one.value else one.model_copy(update={"value": value})

    def entry(one: Entry) -> Entry:
        parts = {name: tuple(map(adjustment, part)) for name, part in one if name in _ADJUSTMENTS and part}
        return one.model_copy(update=parts) if parts else one

    for action in actions:
        entries = tuple(map(entry, action.entries))
        yield action if entries == action.entries else action.model_copy(update={"entries": entries})


def former_boons(saved: OlderCampaign) -> None:
    """Two Boons were in no official list. They had no effect, so an edit now only says that they were taken."""
    known = saved.guide.fields["boons"].items if saved.guide and "boons" in saved.guide.fields else None
    gone = [] if known is None else [boon for boon in FORMER_BOONS if boon not in known]
    for action in saved.history if gone else ():
        holders = [one for one in action["entries"] if one.get("key") == f"{OPENING}.boons"]
        holders += [
            one for entry in action["entries"] for one in entry.get("adjustments", ()) if one["field"] == "boons"
        ]
        for holder in holders:
            listed = [holder["value"]] if isinstance(holder["value"], str) else holder["value"] or []
            if taken := [boon for boon in listed if boon in gone]:
                holder["value"] = [boon for boon in listed if boon not in gone]
                note = {"kind": "edit", "at": f"{OPENING}.boons", "adjustments": []}
                for boon in taken if holder.get("op", "add") in ("add", "set") else ():
                    action["entries"].append(note | {"id": boon, "reason": FORMER_BOONS[boon]})
