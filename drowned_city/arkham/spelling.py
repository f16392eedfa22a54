"""Matching card names and codes as people type them."""

import re
import unicodedata

from drowned_city.text import tr

LEAST_TYPED = 3
_CODE = re.compile(r"([0-9]{4,6})([a-z]?)")


def name_key(name: str) -> str:
    """The letters and digits of a name, so that case, accents, spaces and punctuation make no difference."""
    return "".join(letter for letter in unicodedata.normalize("NFKD", name).casefold() if letter.isalnum())


def card_code(typed: str | int) -> str | None:
    """A card's code with its leading zero restored, or None for text that is no code."""
    match = _CODE.fullmatch("".join(unicodedata.normalize("NFKC", str(typed)).casefold().split()))
    return match[1].zfill(5) + match[2] if match else None


def quoted(typed: object) -> str:
    """What was typed, short enough for a message."""
    text = str(typed).strip()
    return tr("“{text}”").format(text=text[:60] + "…" if len(text) > 60 else text)


def has_word_starting(name: str, typed: str) -> bool:
    """Only once enough has been typed to be no guess, so that searching gives nothing away."""
    key, words = name_key(typed), name.split()
    return len(key) >= LEAST_TYPED and any(name_key("".join(words[at:])).startswith(key) for at in range(len(words)))
