"""What there is to say about one field of the log: where its value came from, and how to give it another."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import Any

from drowned_city.arkham.tokens import LIMITS, SUPPLY, token_name
from drowned_city.engine.fields import CROSSED, MARKED, Value
from drowned_city.engine.journal import Adjustment
from drowned_city.engine.log import LedgerLine, NoteEntry
from drowned_city.engine.transcript import Playthrough
from drowned_city.guide.expressions import ExpressionError
from drowned_city.guide.schema import ACTIVE, NOTES, Guide, LogField
from drowned_city.guide.steps import Operation
from drowned_city.views.summary import safely, shown_fields


def field_of(guide: Guide, field: str) -> LogField:
    return guide.fields[field] if field in guide.fields else guide.characters.fields[field]


def parts_of(guide: Guide, field_id: str) -> list[str]:
    """The written fields behind a formula, in the order it names them. A written field is its own only part."""
    seen: list[str] = []

    def follow(name: str) -> None:
        if name not in seen:
            seen.append(name)
            field = guide.field(name)
            for word in re.findall(r"(?<![\w.'\"])\w+", field.formula if field else guide.terms.get(name, "")):
                follow(word)

    follow(field_id)
    return [name for name in seen if (field := guide.field(name)) and not field.formula]


def lines_of(state: Playthrough, field: str, who: str | None, item: str | None = None) -> dict[int, LedgerLine]:
    """The changes to a field, or to one item in it, by their place in the ledger."""

    def concerns(line: LedgerLine) -> bool:
        if field == NOTES:
            note = line.after or line.before
            return (note.id, note.who) == (item, who)
        return line.who == who and (item is None or line.before.get(item) != line.after.get(item))

    return {place: line for place, line in enumerate(state.ledger) if line.field == field and concerns(line)}


def fatal_at(state: Playthrough, field: str, who: str | None) -> int | None:
    """The value at which a number takes its character out, where a fate reads `field >= something`."""
    for fate in state.guide.characters.fates.values() if who else ():
        if found := re.fullmatch(rf"\s*{re.escape(field)}\s*>=\s*([\w\s+*-]+)", fate.when):
            limit = safely(state, found[1], who)
            if isinstance(limit, int) and not isinstance(limit, bool):
                return limit
    return None


def warnings_of(state: Playthrough, who: str | None, supposing: Mapping[str, Any] | None = None) -> dict[str, str]:
    """By field. `supposing` gives some fields another value, to warn before a change is made."""
    scope, found = state.scope(who).having(supposing or {}), {}
    for name, field in shown_fields(state, who).items():
        try:
            if field.warn_if and scope.holds(field.warn_if):
                found[name] = scope.text(field.warning) or field.label
        except ExpressionError:
            continue
    return found


def is_chaos_bag(guide: Guide, field: str) -> bool:
    return guide.extends == "arkham" and guide.table.bag == field


def past_supply(guide: Guide, field: str, counts: Mapping[str, int]) -> dict[str, int]:
    """The tokens of which the bag holds more than the game has, by name, with how many the game has."""
    supply = SUPPLY | LIMITS if is_chaos_bag(guide, field) else {}
    return {token_name(token): supply[token] for token, count in counts.items() if count > supply.get(token, count)}


def items_ahead(state: Playthrough, field: str, who: str | None) -> set[str]:
    """The items of a checklist that belong to a chapter the group has yet to come to, so that naming them spoils."""
    if state.finished and not state.stranded:
        return set()
    held = state.log.sheet(who)[field]
    chapters = {name: item.group or name for name, item in field_of(state.guide, field).items.items()}
    return {
        name
        for name, chapter in chapters.items()
        if chapter in state.guide.chapters and chapter not in state.route and name not in (*held, state.upcoming)
    }


def draws_put_off(state: Playthrough, field: str, who: str | None) -> list[str]:
    """The keys of the draws that were left for later, and noted in this list meanwhile."""
    keys = []
    for line in lines_of(state, field, who).values():
        answered = state.answered.get(line.source.key)
        if answered and answered.question.kind == "draw" and Counter(line.after) - Counter(line.before):
            drawn = answered.answer.get(who) if answered.question.subjects else answered.answer
            if not drawn and state.log.sheet(who)[field]:
                keys.append(line.source.key)
    return list(dict.fromkeys(keys))


def spending_field(guide: Guide) -> str | None:
    return next((name for name, field in guide.characters.fields.items() if "spend" in field.show), None)


def unwritten_notes(state: Playthrough) -> list[NoteEntry]:
    """The guide's notes that do not stand in the log. One about a character comes once for each."""
    notes = []
    for name, note in state.guide.notes.items():
        if "{name}" not in note.text:
            notes.append(NoteEntry(name, None, note.text))
        else:
            members = state.log.members.values()
            notes += [NoteEntry(name, one.id, note.text.replace("{name}", one.name)) for one in members]
    return [note for note in notes if note not in state.log.notes.values()]


def standing_warnings(state: Playthrough) -> list[tuple[str, str | None, str]]:
    """Field, character and words, for the campaign and for everyone who is playing."""
    people = [member.id for member in state.log.members.values() if member.status == ACTIVE]
    return [(field, who, text) for who in (None, *people) for field, text in warnings_of(state, who).items()]


def adjustments_between(guide: Guide, field: str, who: str | None, old: Value, new: Value) -> list[Adjustment]:
    """Differences rather than totals, so that a later correction of the past still shows through the edit."""
    kind = field_of(guide, field).kind
    steps: list[tuple[Operation, Any]]
    if old == new:
        return []
    if kind == "number":
        steps = [("add", new - old)]
    elif kind == "checklist":
        steps = [
            ("remove", [item for item in old if item not in new]),
            ("add", [item for item in new if new[item] == MARKED != old.get(item)]),
            ("cross_out", [item for item in new if new[item] == CROSSED != old.get(item)]),
        ]
    elif kind in ("list", "pool"):
        before, after = Counter[str](old), Counter[str](new)
        steps = [("remove", list((before - after).elements())), ("add", list((after - before).elements()))]
    else:
        steps = [("set", new)]
    return [Adjustment(op=op, field=field, who=who, value=value) for op, value in steps if value != []]
