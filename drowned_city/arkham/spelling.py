"""Matching card names and codes as people type them."""

import re
import unicodedata
from collections.abc import Iterable

from drowned_city.text import either, tr

_CODE = re.compile(r"([0-9]{4,6})([a-z]?)")


def name_key(name: str) -> str:
    """The letters and digits of a name, so that case, accents, spaces and punctuation make no difference."""
    return "".join(letter for letter in unicodedata.normalize("NFKD", name).casefold() if letter.isalnum())


def card_code(typed: str | int) -> str | None:
    """A card's code with its leading zero restored, or None for text that is no code."""
    match = _CODE.fullmatch("".join(unicodedata.normalize("NFKC", str(typed)).casefold().split()))
    return match[1].zfill(5) + match[2] if match else None


def suggestion(typed: str, names: Iterable[str]) -> str:
    """A sentence to append to an error, offering the names close to a mistyped one. Empty if there are none."""
    import difflib  # Only a mistake needs it.

    key = name_key(typed[:100])
    by_key = {name_key(name): name for name in names}
    close = [known for known in by_key if len(key) > 2 and key in known] or difflib.get_close_matches(key, by_key)
    return " " + tr("Did you mean {names}?").format(names=either(by_key[known] for known in close[:3])) if close else ""


def quoted(typed: object) -> str:
    """What was typed, short enough for a message."""
    text = str(typed).strip()
    return tr("“{text}”").format(text=text[:60] + "…" if len(text) > 60 else text)
