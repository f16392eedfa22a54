"""Whether "Read to us" is worth showing."""

from drowned_city.text import ENGLISH
from drowned_city.ui.shell.settings import Settings


def has_voice(language: str) -> bool:
    """Whether a voice that speaks it can be downloaded, or is on this computer."""
    if language == ENGLISH:
        return True
    from drowned_city.narration.languages import language_data  # A story in English needs none of it.
    from drowned_city.narration.voices import voice_for

    return bool(language_data(language).voice or voice_for(language, Settings().voice_folder))
