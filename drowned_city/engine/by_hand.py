"""Carries out what the players entered outside the guide: edits, joins and side stories."""

from collections.abc import Callable

from drowned_city.engine.fields import Misfit, value_words
from drowned_city.engine.journal import Adjustment, Anchored, Edit, Join
from drowned_city.engine.log import Source
from drowned_city.engine.log_writer import LogWriter
from drowned_city.engine.scope import Scope
from drowned_city.engine.transcript import Instruction, Problem
from drowned_city.guide.steps import Step

RunSteps = Callable[[list[Step], Scope, Source], None]


def apply_entry(entry: Anchored, writer: LogWriter, run_steps: RunSteps) -> None:
    """`run_steps` is for what a guide says must follow an edit of a field."""
    out, blocks = writer.playthrough, writer.playthrough.visits[-1].blocks
    blocks.append(entry)
    if isinstance(entry, Edit):
        why, adjustments = entry.reason or "Edited by hand", entry.adjustments
    elif isinstance(entry, Join):
        why, adjustments = "Joined the campaign", entry.adjustments
        writer.enrol(entry.character)
    else:
        why, adjustments = entry.title, (*entry.costs, *(entry.results or ()))
        blocks += map(Instruction, out.log.effects)
        out.log.waiting = []
    source = Source(len(out.visits) - 1, why, entry.id, by_hand=True)
    for adjustment in adjustments:
        try:
            _adjust(adjustment, source, writer, run_steps)
        except Misfit as misfit:
            out.problems.append(Problem(f"A change made by hand ({why}) does not fit: {misfit}.", entry.id))


def _adjust(adjustment: Adjustment, source: Source, writer: LogWriter, run_steps: RunSteps) -> None:
    out, written = writer.playthrough, len(writer.playthrough.ledger)
    writer.write(adjustment.op, adjustment.field, adjustment.who, adjustment.value, source)
    field = out.guide.field(adjustment.field)
    if field and field.on_edit and len(out.ledger) > written:
        line = out.ledger[written]
        words = {"before": value_words(field, line.before), "after": value_words(field, line.after)}
        run_steps(field.on_edit, out.scope(adjustment.who).having({"arg": words}), source)
