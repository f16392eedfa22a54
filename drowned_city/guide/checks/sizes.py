"""Holds a guide's steps to limits of length and nesting, with every routine written out where it is used."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from drowned_city.guide.parts import Finding, Where
from drowned_city.guide.records import MAX_RECORD_FIELDS, record_field_count
from drowned_city.guide.schema import Guide, steps_in
from drowned_city.guide.steps import MAX_STEPS, Do, Each, Step, Use, blocks_in
from drowned_city.text import tr

MAX_CHAPTERS = 200
MAX_NESTING = 40
MAX_TOTAL_STEPS = 200_000


class _Extent(NamedTuple):
    length: int = 0
    depth: int = 0


def turns_over(guide: Guide, checklist: str | None) -> int:
    """The most items of a checklist, or with none, the most characters."""
    return len(field.items) if checklist and (field := guide.field(checklist)) else guide.characters.max


def _extent(block: list[Step], routines: dict[str, _Extent], guide: Guide) -> _Extent:
    """The most steps that a block could run, and how deep they could nest."""
    length = depth = 0
    for step in block:
        inside = [_extent(inner, routines, guide) for inner in blocks_in(step)]
        inside += [routines.get(step.use, _Extent())] if isinstance(step, Use) else []
        length += max(len(step.do), 1) if isinstance(step, Do) else 1
        length += sum(one.length for one in inside) * (turns_over(guide, step.of) if isinstance(step, Each) else 1)
        depth = max(depth, 1 + max((one.depth for one in inside), default=0))
    return _Extent(length, depth)


def size_faults(guide: Guide) -> Iterator[Finding]:
    """Take only the first: the rest may follow from it, and be slow to find."""
    if len(guide.chapters) > MAX_CHAPTERS:
        yield ("chapters",), tr("a guide may have at most {limit} chapters").format(limit=MAX_CHAPTERS)
    if record_field_count(guide) > MAX_RECORD_FIELDS:
        cause = tr("a guide’s records may have at most {limit} fields in all")
        yield ("fields",), cause.format(limit=MAX_RECORD_FIELDS)
    uses = {
        name: [step.use for step in steps_in(block) if isinstance(step, Use) and step.use in guide.routines]
        for name, block in guide.routines.items()
    }
    try:
        order = list(TopologicalSorter(uses).static_order())
    except CycleError as error:
        cycle = error.args[1][:9]
        yield ("routines", cycle[0]), tr("routines use each other without end: {path}").format(path=" → ".join(cycle))
        return
    routines: dict[str, _Extent] = {}
    total = 0
    used_first: dict[Where, list[Step]] = {("routines", name): guide.routines[name] for name in order}
    for where, block in (used_first | dict(guide.blocks())).items():
        extent = _extent(block, routines, guide)
        total += extent.length
        if where[0] == "routines":
            routines[str(where[1])] = extent
        if extent.depth > MAX_NESTING:
            yield where, tr("steps and their routines may nest at most {limit} deep").format(limit=MAX_NESTING)
        if extent.length > MAX_STEPS:
            yield where, tr("this could run over {limit:,} steps").format(limit=MAX_STEPS)
        if total > MAX_TOTAL_STEPS:
            cause = tr("with its routines written out, a guide may have at most {limit:,} steps")
            yield where, cause.format(limit=MAX_TOTAL_STEPS)
