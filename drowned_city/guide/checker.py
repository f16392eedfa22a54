"""Refuses a guide that could go wrong in play, naming the file, the line and the cause."""

from collections.abc import Collection
from itertools import islice
from pathlib import Path

from drowned_city.guide.loader import read_guide
from drowned_city.guide.paths import path_faults
from drowned_city.guide.references import reference_faults
from drowned_city.guide.schema import Guide
from drowned_city.guide.source import GuideError
from drowned_city.guide.wording import expression_faults

MAX_FAULTS = 20


def check_guide(folder: Path, piles: Collection[str]) -> Guide:
    """`piles` names what the game's own code offers to draw from."""
    guide, sources = read_guide(folder)
    # Paths can be followed only once every reference leads somewhere.
    found = list(islice(reference_faults(guide, piles), MAX_FAULTS))
    found = found or list(islice(path_faults(guide, sources.inherits), MAX_FAULTS))
    found += islice(expression_faults(guide), MAX_FAULTS)
    if found:
        raise GuideError([sources.fault(location, cause) for location, cause in found[:MAX_FAULTS]])
    return guide
