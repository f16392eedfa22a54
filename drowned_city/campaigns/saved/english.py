"""A campaign in the guide's own words, whatever language it is being read in."""

from contextlib import suppress

from drowned_city.catalogue.guides import MissingGuide, load_guide, replay
from drowned_city.engine.transcript import Playthrough
from drowned_city.guide.mounting import host_of
from drowned_city.text import ENGLISH, speaking


def in_english(state: Playthrough) -> Playthrough:
    if state.request is None or state.request.language == ENGLISH:
        return state
    with speaking(ENGLISH):
        guide = host_of(state.guide)
        with suppress(MissingGuide):  # A script may be played with a guide that is not installed.
            if (installed := load_guide(guide.id)).fingerprint == guide.fingerprint:
                guide = installed
        return replay(guide, state.entries, state.request.manner, state.request.until)
