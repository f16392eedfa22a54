"""The journal as formats 1 and 2 wrote it. The second kept the first's steps as they were, so it may hold both."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from drowned_city.engine.journal import KEPT, Action, adjustments_in
from drowned_city.guide.files.older_names import FORMER_BOONS
from drowned_city.guide.schema import OPENING, Guide, id_of_name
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
_ID = re.compile(r"[a-z0-9_+-]+")
_TICK_OF_THE_GROUP = re.compile(r"([^/]+//[^/]+)/([+-])/(.+\*\d{1,3})")
_TICK_OF_A_PLAYER = re.compile(r"([^/]+/[^/]+/[^/]+)/(.+)/(-?)(\d{1,3})")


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
    if saved.guide:
        _ids_in_adjustments(saved.entries("edit", "join", "side_story"), saved.guide)


def _listed_by_id(guide: Guide, name: str, value: Any) -> Any:
    return field.recognised(value) if (field := guide.field(name)) else value


def _ids_in_adjustments(entries: Iterable[Json], guide: Guide) -> None:
    for one in (one for entry in entries for one in adjustments_in(entry)):
        one["value"] = _listed_by_id(guide, one["field"], one.get("value"))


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
    return field.recognised(picked) if (field := guide.field(ask.from_)) else list(map(id_of_name, picked))


def with_item_ids(actions: Iterable[Action], guide: Guide) -> Iterator[Action]:
    """Format 3 may still hold a name: its guide was missing when it was lifted, or has since gained the item."""
    for action in actions:
        adjustments = (one for entry in action.entries for one in adjustments_in(vars(entry)))
        if all(_listed_by_id(guide, one.field, one.value) == one.value for one in adjustments):
            yield action
        else:
            saved = action.model_dump(mode="json")
            _ids_in_adjustments(saved["entries"], guide)
            yield Action.model_validate(saved)


def former_boons(saved: OlderCampaign) -> None:
    """Two Boons were in no official list. They had no effect, so an edit now only says that they were taken."""
    known = saved.guide.fields["boons"].items if saved.guide and "boons" in saved.guide.fields else None
    gone = [] if known is None else [boon for boon in FORMER_BOONS if boon not in known]
    for action in saved.history if gone else ():
        holders = [one for one in action["entries"] if one.get("key") == f"{OPENING}.boons"]
        edited = (one for entry in action["entries"] for one in entry.get("adjustments", ()))
        holders += [one for one in edited if one["field"] == "boons"]
        for holder in holders:
            listed = [holder["value"]] if isinstance(holder["value"], str) else holder["value"] or []
            if taken := [boon for boon in listed if boon in gone]:
                holder["value"] = [boon for boon in listed if boon not in gone]
                note = {"kind": "edit", "at": f"{OPENING}.boons", "adjustments": []}
                for boon in taken if holder.get("op", "add") in ("add", "set") else ():
                    action["entries"].append(note | {"id": boon, "reason": FORMER_BOONS[boon]})


def a_tick_for_each_copy(saved: OlderCampaign) -> None:
    """Format 2 had one tick for a whole line of a checklist. Now each copy of a card or a token has its own."""
    for action in saved.history:
        action["entries"] = [one for entry in action["entries"] for one in _for_each_copy(entry)]


def _for_each_copy(entry: Json) -> list[Json]:
    line = entry["id"] if entry["kind"] == "tick" else ""
    if found := _TICK_OF_THE_GROUP.fullmatch(line):
        start, sign, items = found[1], found[2].strip("+"), re.findall(r",?(.+?)\*(\d{1,3})(?=,|$)", found[3])
    elif found := _TICK_OF_A_PLAYER.fullmatch(line):
        start, sign, items = found[1], found[3], [(found[2], found[4])]
    else:
        return [entry]
    keys = [f"{start}/{item}/{sign}{copy}" for item, copies in items for copy in range(1, int(copies) + 1)]
    return [entry | {"id": key} for key in keys] or [entry]
