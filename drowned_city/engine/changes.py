"""Carries out a guide's steps that write in the log."""

from collections.abc import Callable
from typing import Any, NamedTuple

from drowned_city.engine.log import Source
from drowned_city.engine.log_writer import LogWriter
from drowned_city.engine.scope import Scope, meanings_of
from drowned_city.guide.expressions import number
from drowned_city.guide.records import field_id
from drowned_city.guide.schema import ABSENT, ACTIVE, NOTES, STATUS, Guide, LogField
from drowned_city.guide.steps import Amount, Change, Operation


class _Writing(NamedTuple):
    """One operation of a step. Its field is a `column` of records, or `personal`, or else the campaign's."""

    op: Operation
    field: str
    amount: Callable[[Scope], Any]
    column: bool
    personal: bool


def _amount(field: LogField | None, amount: Amount, guide: Guide) -> Callable[[Scope], Any]:
    """Numbers and flags are always expressions. Anything else is taken as written, unless it starts with `=`."""
    if isinstance(amount, dict):
        return lambda scope: {_filled(field, item, scope): scope.number(count) for item, count in amount.items()}
    if isinstance(amount, list):
        return lambda scope: [_filled(field, item, scope) for item in amount]
    if field and field.kind == "number":
        work_out = meanings_of(guide).expression(amount)
        return lambda scope: number(work_out(scope))
    if amount.startswith("=") and field and field.kind in ("list", "text"):
        return lambda scope: field.recognised(_known_or_named(field, scope.evaluate(amount), scope))
    if amount.startswith("=") or (field and field.kind == "flag"):
        return lambda scope: scope.evaluate(amount)
    return lambda scope: _filled(field, amount, scope)


def _filled(field: LogField | None, template: str, scope: Scope) -> Any:
    """Only a placeholder can bring in what a player typed."""
    return field.recognised(scope.text(template)) if field and "{" in template else scope.text(template)


def _known_or_named(field: LogField, value: Any, scope: Scope) -> Any:
    """A field that does not know a drawn card by its id takes its name."""
    if isinstance(value, list | tuple):
        return [_known_or_named(field, one, scope) for one in value]
    if isinstance(value, str) and value not in field.items:
        return scope.label(value)
    return value


def _targets(step: Change, field: str, scope: Scope) -> list[Scope]:
    who = step.who
    if scope.me and not who:
        return [scope]
    targets = [one for one in scope.party() if one.holds(who)] if who else scope.party()
    if field == STATUS and step.set.get(STATUS) == ACTIVE:
        log = scope.moment.log
        away = [scope.of(member) for member in log.members.values() if member.status == ABSENT]
        seats = max(scope.moment.guide.characters.max - len(log.playing), 0)
        targets += [one for one in away if one.holds(who)][:seats]
    return targets


def _records(step: Change, column: str, scope: Scope) -> list[str]:
    named, guide = scope.evaluate(step.of), scope.moment.guide
    known = guide.fields[guide.columns[column]].items
    return [one for one in known if one == named or (isinstance(named, list | tuple) and one in named)]


class Writings:
    """A step, read once for every replay."""

    def __init__(self, step: Change, guide: Guide) -> None:
        self.step, self.why, self.note = step, step.why, step.record
        self.already, self.unsaid = step.already, step.unsaid
        self.moves_clock = guide.world is not None and guide.world.clock in (*step.add, *step.set)
        self.writings = []
        for op, name, amount in step.operations():
            column, personal = guide.column(name), name == STATUS or name in guide.characters.fields
            work_out = _amount(column or guide.field(name), amount, guide)
            self.writings.append(_Writing(op, name, work_out, bool(column), personal))

    def write(self, scope: Scope, writer: LogWriter, source: Source) -> None:
        if self.why or self.already or self.unsaid:
            why = scope.text(self.why) if self.why else source.why
            source = Source(source.visit, why, source.key, source.by_hand, source.already or self.already, self.unsaid)
        if self.note:
            writer.write("add", NOTES, scope.me.id if scope.me else None, self.note, source)
        for op, field, amount, column, personal in self.writings:
            if op == "remove" and field == STATUS:
                writer.lift(amount(scope), source)
            elif column:
                for record in _records(self.step, field, scope):
                    writer.write(op, field_id(record, field), None, amount(scope.having({"item": record})), source)
            else:
                for target in _targets(self.step, field, scope) if personal else (scope,):
                    who = target.me.id if target.me and field not in scope.moment.prepared.shared else None
                    writer.write(op, field, who, amount(target), source)
