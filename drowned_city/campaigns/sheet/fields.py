"""What there is to say about one field of the log: where its value came from, and how to give it another."""

import ast
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from drowned_city.campaigns.sheet.values import safely, shown_fields
from drowned_city.catalogue.games import rules_of
from drowned_city.engine.log import LedgerLine, NoteEntry
from drowned_city.engine.transcript import Playthrough
from drowned_city.guide.expressions import ExpressionError, names_in, parse
from drowned_city.guide.records import field_id
from drowned_city.guide.schema import NOTES, Guide, LogField, RecordField


def field_of(guide: Guide, field: str) -> LogField:
    return guide.fields[field] if field in guide.fields else guide.characters.fields[field]


def parts_of(guide: Guide, whole: str) -> list[str]:
    """The written fields behind a formula, in the order it names them. A written field is its own only part."""
    seen: list[str] = []

    def follow(name: str) -> None:
        if name not in seen:
            seen.append(name)
            field = guide.field(name)
            formula = field.formula if field else guide.terms.get(name, "")
            for inner in sorted(names_in(formula), key=formula.find):
                follow(inner)

    follow(whole)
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
    """The least value at which a number takes its character out, where a fate compares it with a limit."""
    limits = [
        limit + beyond
        for fate in (state.guide.characters.fates.values() if who else ())
        if field in names_in(fate.when)
        for bound, beyond in _bounds(parse(fate.when), field)
        if type(limit := safely(state, ast.unparse(bound), who)) is int
    ]
    return min(limits, default=None)


def _bounds(node: ast.AST, field: str) -> Iterator[tuple[ast.expr, int]]:
    """What the field is compared with, and how far beyond that it must go."""
    match node:
        case ast.BoolOp(ast.Or(), alternatives):
            for one in alternatives:
                yield from _bounds(one, field)
        case ast.Compare(ast.Name(name), [ast.GtE() | ast.Gt() as sign], [bound]) if name == field:
            yield bound, int(isinstance(sign, ast.Gt))
        case ast.Compare(bound, [ast.LtE() | ast.Lt() as sign], [ast.Name(name)]) if name == field:
            yield bound, int(isinstance(sign, ast.Lt))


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
    return bool(rules_of(guide).bag_supply) and guide.table.bag == field


def past_supply(guide: Guide, field: str, counts: Mapping[str, int]) -> dict[str, int]:
    """The tokens of which the bag holds more than the game has, by name, with how many the game has."""
    supply = rules_of(guide).bag_supply if is_chaos_bag(guide, field) else {}
    return {
        guide.fields[field].items[token].label: supply[token]
        for token, count in counts.items()
        if count > supply.get(token, count)
    }


def items_ahead(state: Playthrough, field: str, who: str | None) -> set[str]:
    """The items that it would spoil to name: those of a chapter still to come, and in records, those not yet met."""
    if state.finished and not state.stranded:
        return set()
    held, about = state.log.sheet(who)[field], field_of(state.guide, field)
    if about.fields or isinstance(about, RecordField):
        alike = {field}
        if isinstance(about, RecordField) and about.kind == "choice":
            alike = {field_id(record, about.column) for record in state.guide.fields[about.records].items}
        values = (line.after for line in state.ledger if line.field in alike and line.after)
        return about.items.keys() - {one for value in values for one in ([value] if isinstance(value, str) else value)}
    chapters = {name: item.group or name for name, item in about.items.items()}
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


class Balance(NamedTuple):
    earned: str
    spent: str


def balance_of(guide: Guide, name: str) -> Balance | None:
    """The two fields behind a formula that is what was earned less what was spent, such as unspent XP."""
    fields, spent = guide.characters.fields, spending_field(guide)
    match parse(fields[name].formula) if name in fields and fields[name].formula else None:
        case ast.BinOp(ast.Name(earned), ast.Sub(), ast.Name(less)) if less == spent and earned in fields:
            return None if fields[earned].formula else Balance(earned, less)
    return None


def fields_not_begun(state: Playthrough) -> dict[str, LogField]:
    """The campaign's fields that are out of sight only for being empty. Any other does not apply yet."""
    shown = shown_fields(state)
    return {
        name: field
        for name, field in state.guide.fields.items()
        if name not in shown and "never" not in field.show and not field.formula and names_in(field.if_) == {name}
        if not isinstance(field, RecordField)
    }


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


def current_warnings(state: Playthrough) -> list[tuple[str, str | None, str]]:
    """Field, character and words, for the campaign and for everyone who is playing."""
    people = [member.id for member in state.log.playing]
    return [(field, who, text) for who in (None, *people) for field, text in warnings_of(state, who).items()]
