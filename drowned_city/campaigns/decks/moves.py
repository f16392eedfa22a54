"""The small steps by which a player makes the plan of an upgrade."""

import re
from collections import Counter
from random import SystemRandom
from typing import Annotated, Literal

from pydantic import Field

from drowned_city.arkham.decks.deck import Part
from drowned_city.arkham.decks.legality import may_take, written_twice
from drowned_city.arkham.decks.levels import is_lower
from drowned_city.arkham.decks.rules import MOST_TICKS, taboo_lists, under_taboo
from drowned_city.arkham.player_cards import PlayerCard, namesakes, player_card
from drowned_city.campaigns.decks.upgrading import Plan, Upgrading
from drowned_city.engine.journal import Stored
from drowned_city.errors import NotAllowed
from drowned_city.text import tr

_MOST_CARDS, _MOST_COPIES = 80, 9
Short = Annotated[str, Field(max_length=200)]


class PlanMove(Stored):
    """| verb | does |
    | add, remove | one copy of `card`. An upgrade also takes out `lower`, and removing it puts that back |
    | keep | adds `card` at full price, and leaves `lower` in the deck uncounted |
    | exile, unexile | one copy |
    | at_random | upgrades two copies of `card` to versions drawn at random, for Shrewd Analysis |
    | tick, write | sets the boxes of `line` on its sheet to `number`, or what is written there to `text` |
    | brand, way | makes `card` the branded spell; takes its effect on the log, or its discount, in the way `number` |
    | level | answers the question `card` of `Upgrading.levels` with the card at place `number` |
    | taboo, correct, credit | sets the Taboo List, the correction of the price, or whether typed XP pays, to `number` |
    | clear | starts again |
    """

    verb: Literal[
        "add", "remove", "keep", "exile", "unexile", "at_random", "tick", "write", "brand", "way", "level", "taboo",
        "correct", "credit", "clear",
    ]  # fmt: skip
    card: Short = ""
    lower: Short = ""
    part: Part = "slots"
    line: int = 0
    number: int = Field(0, ge=-99, le=99)
    text: Short = ""


def after_move(upgrading: Upgrading, move: PlanMove) -> Plan:
    """Raises NotAllowed for a move that no screen offers."""
    plan, after, code = upgrading.plan, upgrading.after, move.card
    held, held_lower = after.copies_of(code, move.part), after.copies_of(move.lower, move.part)
    card = under_taboo(after, code)
    planned, exiled, kept = Counter[str](getattr(plan, move.part)), Counter(plan.exiled), Counter(plan.kept)
    known = (player_card(code) or code in after.other_cards) and len(plan.slots) < _MOST_CARDS
    has_lower = held_lower or (not upgrading.attached and player_card(move.lower))
    changed: dict[str, object] = {}
    match move.verb:
        case "add" if known and held < _MOST_COPIES and (has_lower or not move.lower):
            planned[code] += 1
            planned[move.lower] -= bool(move.lower)
        case "keep" if known and held_lower > after.ignored.get(move.lower, 0):
            planned[code] += 1
            kept[move.lower] += 1
        case "remove" if held:
            lower = [one.code for one in namesakes(card.name) if planned[code] > 0 and is_lower(one, card)]
            if uncounted := [one for one in lower if kept[one]]:
                kept[uncounted[0]] -= 1
            elif taken_out := [one for one in lower if planned[one] < 0]:
                planned[taken_out[0]] += 1
            planned[code] -= 1
            if held == 1:
                changed["sheets"] = {key: sheet for key, sheet in plan.sheets.items() if key != code}
        case "exile" if may_exile(upgrading, code, move.part):
            exiled[code] += 1
        case "unexile" if exiled[code]:
            planned[code] -= planned[code] >= exiled[code]  # It need no longer be bought back.
            exiled[code] -= 1
        case "at_random" if held > 1 and (versions := _researched_versions(upgrading, card)):
            planned[code] -= 2
            planned.update(one.code for one in SystemRandom().choices(versions, k=2))
        case "tick" | "write" if move.line in range(len(card.sheet)):
            line = _line_after(upgrading, move, card.sheet[move.line].xp)
            changed["sheets"] = plan.sheets | {code: plan.sheets.get(code, {}) | {move.line: line}}
        case "brand" if held:
            changed["branded"] = code
        case "way" if (held or code in upgrading.usable) and move.number >= 0:
            changed["ways"] = plan.ways | {code: move.number}
        case "level" if (copy := upgrading.levels.get(code)) and move.number in range(len(copy.among)):
            changed["ways"] = plan.ways | {code: move.number}
            # If the plan uses up every copy of the level that this one was taken to have, it uses this one.
            was, now = copy.taken.code, copy.among[move.number].code
            if exiled[was] + max(-planned[was], 0) >= upgrading.deck.slots[was]:
                uses, step = (planned, -1) if planned[was] < 0 else (exiled, 1)
                uses[was] -= step
                uses[now] += step
        case "taboo" if move.number in (0, *taboo_lists()):
            changed["taboo"] = move.number
        case "correct":
            changed["correction"] = move.number
        case "credit":
            changed["uses_credit"] = bool(move.number)
        case "clear":
            return Plan()
        case _:
            raise NotAllowed(tr("The deck has changed, and that can no longer be done."))
    for field, copies in ((move.part, planned), ("exiled", exiled), ("kept", kept)):
        changed[field] = {key: count for key, count in copies.items() if count}
    plan = plan.model_copy(update=changed)
    complaint = move.verb == "write" and written_twice(upgrading.decks_with(plan)[1], code)
    if complaint and not written_twice(after, code):  # A sheet that came so is mended a blank at a time.
        raise NotAllowed(complaint)
    return plan


def _line_after(upgrading: Upgrading, move: PlanMove, boxes: int) -> tuple[int, str]:
    """What was paid for stays ticked. The sites put ^ between the words on a line, and | and , around them."""
    ticks, written = upgrading.after.on_line(move.card, move.line)
    if move.verb == "write":
        return ticks, "^".join(filter(None, map(str.strip, re.split("[,|^]", move.text))))
    paid, _ = upgrading.start.on_line(move.card, move.line)
    room = ticks + MOST_TICKS - upgrading.after.ticks(move.card)
    ticks = max(min(move.number, boxes, room), paid)
    return ticks, written if ticks >= boxes else ""


def may_exile(upgrading: Upgrading, code: str, part: Part) -> bool:
    """Only a copy that they had in the last game."""
    had = upgrading.start.part(part) & upgrading.deck.part(part)
    left = had[code] - upgrading.plan.exiled.get(code, 0) + min(getattr(upgrading.plan, part).get(code, 0), 0)
    return bool(upgrading.ledger.games) and left > 0


def _researched_versions(upgrading: Upgrading, card: PlayerCard) -> list[PlayerCard]:
    owned = upgrading.state.log.values["packs"]
    versions = [one for one in namesakes(card.name) if is_lower(card, one) and one.is_in(owned)]
    return list(filter(may_take(upgrading.after), versions))
