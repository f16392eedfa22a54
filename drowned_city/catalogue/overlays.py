"""Gives a guide in the reader's language, with the names on the group's cards. Each pair is overlaid once."""

from gettext import NullTranslations
from weakref import WeakKeyDictionary

from drowned_city.catalogue.games import rules_of
from drowned_city.guide.schema import Guide
from drowned_city.text import ENGLISH, card_language, catalogue

_UNTRANSLATED = NullTranslations()
_overlaid: WeakKeyDictionary[NullTranslations, dict[tuple[str, str], Guide]] = WeakKeyDictionary()


def for_reader(written: Guide) -> Guide:
    """`written` is the guide as its files have it."""
    words, cards = catalogue(), card_language() if rules_of(written).printed_names else ENGLISH
    if words is None and cards == ENGLISH:
        return written
    guides = _overlaid.setdefault(words or _UNTRANSLATED, {})
    if (key := (written.fingerprint, cards)) not in guides:
        from drowned_city.arkham.glossary import as_printed  # A start in English needs none of it.
        from drowned_city.guide.strings import translated

        guide = translated(written, words) if words else written
        guides[key] = guide if cards == ENGLISH else as_printed(guide, written, cards)
    return guides[key]
