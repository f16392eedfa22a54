"""An export of format 1 or 2."""

from drowned_city.engine.fields import MAX_TEXT
from drowned_city.storage.older.campaign import Json, OlderCampaign
from drowned_city.storage.older.lifts import lift

_MOST_CHARACTERS = 100_000_000


def true_format(document: Json, stated: int) -> int:
    """The checksum leaves the number out, so the steps decide: only in formats 1 and 2 do they have a `label`."""
    match document.get("history"):
        case [{"label": _} as step, *_]:
            return 2 if "kind" in step else 1
    return max(stated, 3)


def undo_splices(document: Json) -> None:
    """A long note could be `[head, text, tail]`: that much of the start and end of the one before, with text between.

    The checksum is of the whole notes. What is malformed stays as it is, and so fails it.
    """
    latest: dict[tuple[str, str | None], str] = {}
    characters = 0
    edits = (entry for action in document["history"] for entry in action["entries"] if entry["kind"] == "edit")
    for one in (one for edit in edits for one in edit["adjustments"] if one["op"] == "set"):
        old = latest.get(key := (one["field"], one.get("who")), "")
        match one.get("splice"):
            case [int(head), str(middle), int(tail)] if min(head, tail) >= 0 and head + tail <= len(old):
                characters += head + len(middle) + tail
                if characters > _MOST_CHARACTERS or head + len(middle) + tail > MAX_TEXT:
                    return
                del one["splice"]
                one["value"] = old[:head] + middle + old[len(old) - tail :]
        if isinstance(one.get("value"), str):
            latest[key] = one["value"]


def lift_export(document: Json) -> Json:
    parts = (document["history"], document["table"], document["last_log"])
    lift(saved := OlderCampaign(document["format"], document["guide"], *parts))
    return document | {part: getattr(saved, part) for part in ("history", "table", "last_log")}
