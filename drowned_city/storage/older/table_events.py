"""Brings the table's events of version 1 to version 2."""

import re
from collections import defaultdict
from contextlib import suppress
from copy import deepcopy
from typing import Any

from drowned_city.storage.older.campaign import Json


def _part(name: str) -> str:
    return "foe_" + re.sub(r"\W", "_", name)


def _number_key(key: str) -> str:
    """A foe's parts and a shelter are now counters, and a map has several marks."""
    match key.split("/"):
        case ["foe", part, *damage]:
            return "_".join([f"counter/{_part(part)}", *damage])
        case ["shelter", *_]:
            return f"counter/{key}"
        case ["mark", *_]:
            return f"mark/{key}"
    return key


def _only(event: Json, kind: str, **more: Any) -> Json:
    return {name: event[name] for name in ("phone", "numbers") if name in event} | {"kind": kind, **more}


def _first_release_draw(event: Json, table: Json) -> Json:
    """It had one hand of tokens, which were those of whoever the window had as testing."""
    lifted = _only(
        event, "drew", **{key: event[key] for key in ("label", "tokens", "source", "role", "about") if key in event}
    )
    if event.get("fresh") or not table["hand"]:
        table |= {"turns": table["turns"] + 1, "hand": [], "tester": table["who"]}
        table["test"], lifted["ends_screens"] = table["turns"], True
    else:
        lifted["test"] = table["test"]
    if event.get("mark"):
        place, role = event["mark"]
        for at, one in enumerate(table["hand"]):
            if at == place:
                one |= {"role": role, "out": one["out"] and role != "cancelled"}
            elif one["role"] == "offered" and role == "counts":
                one["role"] = "ignored"
        lifted["hand"] = deepcopy(table["hand"])
    table["hand"] += [
        {"token": one, "role": event.get("role", "counts"), "out": True} for one in event.get("tokens", ())
    ]
    return lifted | {"who": table["tester"]}


def _lifted(event: Json, table: Json) -> Json:
    """`table` follows what the first release's draws depend on."""
    if "numbers" in event:
        event["numbers"] = {_number_key(key): value for key, value in event["numbers"].items()}
    if "picks" in event:
        event["picks"] = {"dice/" if key == "dice" else key: value for key, value in event["picks"].items()}
        table["who"] = event["picks"].get("who", table["who"])
    match event:
        case {"kind": "draw"}:
            return _first_release_draw(event, table)
        case {"kind": "seal"}:
            taken_from = {}
            if (place := event.get("place")) is not None and table["hand"]:
                table["hand"][place]["out"], taken_from = False, {"0": [table["test"], place]}
            told = {"label": event.get("label", ""), "card": event["card"]}
            return _only(event, "sealed", tokens=[event["token"]], taken_from=taken_from, **told)
        case {"kind": "return" | "clear" as kind}:
            table |= {"hand": []} | ({"turns": 0, "who": ""} if kind == "clear" else {})
        case {"kind": "roll"}:
            table["turns"] += 1
        case {"kind": "adjust", "token": "bless", "label": _}:  # Sister Mary's were left to the players.
            event["numbers"] = {"set_up_by_hand": 1}
        case {"kind": "drew"}:
            event["ends_screens"] = not event.pop("alongside", ())
        case {"kind": "set_up", "score": dict()}:  # A new bonus also counted for the test just drawn.
            bonus = {f"bonus/{event['who']}/{event['skill']}": event["bonus"]}
            return _only(event, "rescore", test=event["test"], score=event["score"], numbers=bonus)
        case {"kind": "override"}:
            event["overrides"] = {event.pop("key"): event.pop("effect")}
            event["kind"] = "rescore" if event.get("score") else "override"
        case {"kind": "name"}:
            return _only(event, "declared", picks={f"named/{event['who']}/02190": event.get("token") or ""})
        case {"kind": "dice"}:
            event["who"] = event.get("phone") or ""
        case {"kind": "foe"}:
            counter, damage = _part(event["part"]), event.get("damage")
            return _only(
                event, "counter", counter=f"{counter}_damage" if damage else counter, value=damage or event["state"]
            )
        case {"kind": "map", "did": "shelter"}:
            return _only(event, "counter", counter="shelter", value=event.get("value", 0))
        case {"kind": "map", "did": "slide"}:
            return _only(event, "button", button=event["cell"], picks=event.get("picks", {}))
        case {"kind": "map", "did": "mark"}:
            event["figure"] = "mark"
    return event


def lift_table_events(payloads: list[Json]) -> list[Json]:
    """One game's, in order. One that is damaged stays as it is."""
    done: list[Json] = [{"who": "", "turns": 0, "hand": []}]
    undone: list[Json] = []
    lifted = []
    for payload in payloads:
        if payload.get("version", 1) == 1:
            if payload.get("kind") == "undo":
                undone += [done.pop()] if done[1:] else []
            elif payload.get("kind") == "redo":
                done += [undone.pop()] if undone else []
            else:
                undone.clear()
                done.append(deepcopy(done[-1]))
            with suppress(AttributeError, LookupError, TypeError, ValueError):
                payload = _lifted(dict(payload), done[-1]) | {"version": 2}
        lifted.append(payload)
    return lifted


def lifted_table(events: list[Json]) -> list[Json]:
    """A game at a time, as what an event means may depend on those before it."""
    games, lifted = defaultdict(list), []
    for event in events:
        games[event["game"]].append(event)
    for own in games.values():
        own.sort(key=lambda event: event["sequence"])
        for place, payload in enumerate(lift_table_events([event["payload"] for event in own])):
            lifted.append(own[place] | {"sequence": place + 1, "payload": payload})
    return lifted
