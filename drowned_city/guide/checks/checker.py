"""Refuses a guide that could go wrong in play, naming the file, the line and the cause."""

from collections.abc import Collection, Iterator
from itertools import chain, islice
from pathlib import Path

from drowned_city.guide.checks.contexts import context_faults
from drowned_city.guide.checks.expressions import expression_faults
from drowned_city.guide.checks.halves import half_faults
from drowned_city.guide.checks.outline import Outline
from drowned_city.guide.checks.paths import path_faults
from drowned_city.guide.checks.records import record_faults
from drowned_city.guide.checks.references import reference_faults
from drowned_city.guide.checks.side_stories import side_story_faults
from drowned_city.guide.checks.sizes import size_faults
from drowned_city.guide.checks.tables import table_faults
from drowned_city.guide.checks.warnings import warnings_of
from drowned_city.guide.checks.world import world_faults
from drowned_city.guide.files.loader import MAX_FAULTS, read_guide
from drowned_city.guide.files.source import Fault, GuideError
from drowned_city.guide.files.strays import stray_files
from drowned_city.guide.parts import Finding
from drowned_city.guide.schema import Guide


def check_guide(folder: Path, piles: Collection[str], side_stories: list[str]) -> Guide:
    """`piles` names what the game's own code offers to draw from, and `side_stories` those that are installed."""
    guide, sources = read_guide(folder)

    def refuse(*findings: Iterator[Finding]) -> None:
        if found := list(islice(chain(*findings), MAX_FAULTS)):
            raise GuideError([*(sources.fault(location, cause) for location, cause in found), *stray_files(folder)])

    # Each round relies on the one before: the guide is small enough to walk, then every name leads somewhere.
    refuse(islice(size_faults(guide), 1))
    outline = Outline(guide)
    # The base's trackers fill questions that a guide need not ask.
    tables = (finding for finding in table_faults(outline) if not sources.inherits(finding[0]))
    refuse(world_faults(outline))
    refuse(half_faults(outline))
    refuse(record_faults(outline), reference_faults(outline, piles), tables, expression_faults(outline))
    refuse(path_faults(outline, sources.inherits), context_faults(outline), side_story_faults(outline, side_stories))
    return guide


def guide_warnings(folder: Path) -> list[Fault]:
    """For a guide that passes `check_guide`. What it inherits is not its author's to mend."""
    guide, sources = read_guide(folder)
    findings = islice(warnings_of(Outline(guide)), 10 * MAX_FAULTS)
    found = (sources.fault(location, cause) for location, cause in findings if not sources.inherits(location))
    return list(dict.fromkeys(islice(chain(stray_files(folder), found), MAX_FAULTS)))
