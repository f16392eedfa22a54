"""Gives a guide in the reader's language. Each guide is overlaid once for each catalogue."""

from gettext import NullTranslations
from weakref import WeakKeyDictionary

from drowned_city.guide.schema import Guide
from drowned_city.text import catalogue

_overlaid: WeakKeyDictionary[NullTranslations, dict[str, Guide]] = WeakKeyDictionary()


def for_reader(written: Guide) -> Guide:
    """`written` is the guide as its files have it."""
    if (words := catalogue()) is None:
        return written
    from drowned_city.guide.strings import translated  # A start in English needs none of it.

    guides = _overlaid.setdefault(words, {})
    if written.fingerprint not in guides:
        guides[written.fingerprint] = translated(written, words)
    return guides[written.fingerprint]
