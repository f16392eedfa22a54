"""The last saved log and the library's card of format 1, which a campaign not played since kept in format 2."""

from contextlib import suppress
from typing import Any

from drowned_city.catalogue.guides import replay
from drowned_city.engine.fields import CROSSED, MARKED
from drowned_city.engine.journal import Action, Journal
from drowned_city.engine.transcript import Playthrough
from drowned_city.guide.expressions import ExpressionError
from drowned_city.guide.schema import LogField
from drowned_city.storage.older.campaign import Json, OlderCampaign

_STAGES = {"Setting up": "setting_up", "Won": "over", "Lost": "over", "Finished": "over"}


def card_of_ids(saved: OlderCampaign) -> None:
    """The card held English words, and no ids."""
    card, guide = saved.last_log["card"], saved.guide
    if "titles" in card:
        return
    where, mode = card.pop("where"), card.pop("mode")
    title = where.removeprefix("Next: ")
    card["stage"] = _STAGES.get(where, "playing" if title == where else "next")
    card["chapter"] = next((name for name, one in guide.chapters.items() if one.title == title), "") if guide else ""
    log, fields = saved.last_log.get("log", {}), guide.fields if guide else {}
    hidden = (name for name, field in fields.items() if field.kind == "choice" and "never" in field.show)
    card["choices"] = {name: log[name] for name in hidden if log.get(name)}
    card["titles"] = {
        "guide": card.pop("guide"),
        "chapter": title,
        "choices": [mode] if mode else [],
        "fates": {one["status"]: one.pop("status_label") for one in card["party"]},
    }


def values_by_id(saved: OlderCampaign) -> None:
    """Only the log as `--json` prints it was saved. What that leaves out is taken to be as it is today."""
    public, guide = saved.last_log.get("log"), saved.guide
    if saved.last_log.get("values") or not public or not guide:
        return
    state = replay(guide, Journal.of(map(Action.model_validate, saved.history)).entries)
    saved.last_log["values"] = {
        "result": public["result"],
        "fields": _fields(public, state, None),
        "notes": _notes(public["notes"], state),
        "characters": {
            who: {"name": one["name"], "status": one["status"], "fields": _fields(one, state, who)}
            for who, one in public.get(guide.characters.key, {}).items()
        },
    }


def _fields(public: Json, state: Playthrough, who: str | None) -> Json:
    """Those in sight."""
    values: Json = {}
    if who is None or who in state.log.members:
        scope, sheet = state.scope(who), state.log.sheet(who)
        for name, field in (state.guide.characters.fields if who else state.guide.fields).items():
            with suppress(ExpressionError):
                if name in public and "never" not in field.show and (not field.if_ or scope.holds(field.if_)):
                    values[name] = _value(field, public[name], sheet.get(name) or {})
    return values


def _value(field: LogField, public: Any, today: Any) -> Any:
    if field.kind != "checklist" or not isinstance(public, dict | list):
        return field.recognised(public)
    if field.states and isinstance(public, dict):
        return {item: CROSSED if word == field.states[1] else MARKED for item, word in public.items()}
    return {item: state for item, state in today.items() if state == CROSSED} | dict.fromkeys(public, MARKED)


def _notes(texts: list[str], state: Playthrough) -> list[Json]:
    """A text that the guide no longer has is a note since reworded, for as long as one of the log's is left over."""
    known: dict[str, tuple[str, str | None]] = {
        note.text.replace("{name}", member.name): (name, member.id if "{name}" in note.text else None)
        for name, note in state.guide.notes.items()
        for member in state.log.members.values()
    }
    written = [known[text] for text in texts if text in known]
    reworded = iter([key for key, note in state.log.notes.items() if not note.crossed_out and key not in written])
    written += [next(reworded, (text, None)) for text in texts if text not in known]
    crossed = [key for key, note in state.log.notes.items() if note.crossed_out and key not in written]
    return [{"id": name, "who": who, "crossed_out": (name, who) in crossed} for name, who in written + crossed]
