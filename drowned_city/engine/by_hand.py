"""Carries out what the players entered outside the guide: edits, joins and side stories."""

from collections.abc import Callable

from drowned_city.engine.fields import Misfit, value_words
from drowned_city.engine.journal import Adjustment, Anchored, Edit, Join
from drowned_city.engine.log import Source
from drowned_city.engine.log_writer import Scribe
from drowned_city.engine.scope import Scope
from drowned_city.engine.transcript import Instruction, Problem
from drowned_city.guide.steps import Step

RunSteps = Callable[[list[Step], Scope, Source], None]


def apply_entry(entry: Anchored, scribe: Scribe, run_steps: RunSteps) -> None:
    """`run_steps` is for what a guide says must follow an edit of a box."""
    out, blocks = scribe.playthrough, scribe.playthrough.visits[-1].blocks
    blocks.append(entry)
    if isinstance(entry, Edit):
        why, adjustments = entry.reason or "Edited by hand", entry.adjustments
    elif isinstance(entry, Join):
        why, adjustments = "Joined the campaign", entry.adjustments
        scribe.enrol(entry.character)
    else:
        why, adjustments = entry.title, (*entry.costs, *(entry.results or ()))
        blocks += map(Instruction, out.log.effects)
        out.log.waiting = []
    source = Source(len(out.visits) - 1, why, entry.id, by_hand=True)
    for adjustment in adjustments:
        try:
            _adjust(adjustment, source, scribe, run_steps)
        except Misfit as misfit:
            out.problems.append(Problem(f"A change made by hand ({why}) does not fit: {misfit}.", entry.id))


def _adjust(adjustment: Adjustment, source: Source, scribe: Scribe, run_steps: RunSteps) -> None:
    out, written = scribe.playthrough, len(scribe.playthrough.ledger)
    scribe.write(adjustment.op, adjustment.field, adjustment.who, adjustment.value, source)
    box = out.guide.field(adjustment.field)
    if box and box.on_edit and len(out.ledger) > written:
        line = out.ledger[written]
        words = {"before": value_words(box, line.before), "after": value_words(box, line.after)}
        run_steps(box.on_edit, out.scope(adjustment.who).having({"arg": words}), source)
