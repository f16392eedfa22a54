"""The passage being read, and any question that is the player's alone."""

from drowned_city.web.screens.blocks import Maybe, text
from drowned_city.web.screens.reading import Reading


def story(reading: Reading, seat: str) -> tuple[list[Maybe], bool]:
    return [text(reading.state.visits[-1].title, "heading")], False
