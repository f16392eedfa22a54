"""The chaos tokens: their ids, names and physical supply."""

import re
import unicodedata

from drowned_city.arkham.spelling import name_key, quoted
from drowned_city.errors import UserError
from drowned_city.guide.near_misses import did_you_mean, near_misses
from drowned_city.text import tr, tr_later

_NUMBERS = {"+1": 1, "0": 0} | {str(value): value for value in range(-1, -9, -1)}
_SYMBOL_NAMES = {
    "skull": tr_later("Skull"),
    "cultist": tr_later("Cultist"),
    "tablet": tr_later("Tablet"),
    "elder_thing": tr_later("Elder Thing"),
    "auto_fail": tr_later("Auto-fail"),
    "elder_sign": tr_later("Elder Sign"),
    "bless": tr_later("Bless"),
    "curse": tr_later("Curse"),
    "frost": tr_later("Frost"),
}
_SPELLINGS = {name_key(token): token for token in _SYMBOL_NAMES} | {"tentacle": "auto_fail", "tentacles": "auto_fail"}

TOKENS: tuple[str, ...] = (*_NUMBERS, *_SYMBOL_NAMES)
"""Every id, in display order."""

SUPPLY: dict[str, int] = {
    **dict(zip(_NUMBERS, (3, 4, 5, 4, 3, 2, 2, 1, 1, 1), strict=True)),
    **dict.fromkeys(("skull", "cultist", "tablet", "elder_thing"), 4),
    "auto_fail": 1,
    "elder_sign": 1,
}
"""What a core set holds. Going past it deserves a warning, not a refusal."""

LIMITS: dict[str, int] = {"bless": 10, "curse": 10, "frost": 8}
"""The most the rules allow, sealed tokens included."""

MAX_BAG = 200


def token_name(token: str) -> str:
    return tr(_SYMBOL_NAMES[token]) if token in _SYMBOL_NAMES else token.replace("-", "−")


def numeric_value(token: str) -> int | None:
    """The number printed on a token, or None for a symbol."""
    return _NUMBERS.get(token)


def parse_number(text: str) -> int | None:
    """A small whole number, signed with any kind of dash, or None for other text."""
    plain = re.sub("[\u2010-\u2015\u2212]", "-", "".join(unicodedata.normalize("NFKC", text).split()))
    return int(plain) if re.fullmatch("[+-]?[0-9]{1,6}", plain) else None


def parse_token(text: str | int) -> str:
    """The id of a token as someone might type it: "1", "−2", "Auto-Fail", "elder sign"."""
    typed = str(text)
    number = parse_number(typed)
    for token, value in _NUMBERS.items():
        if value == number:
            return token
    if symbol := _SPELLINGS.get(name_key(typed)):
        return symbol
    every = tr("The tokens are +1 to -8, {symbols}.").format(symbols=", ".join(_SYMBOL_NAMES))
    unknown = tr("{text} is not a chaos token.").format(text=quoted(typed))
    meant = near_misses(typed, _SYMBOL_NAMES)
    raise UserError(did_you_mean(unknown, meant) if meant else f"{unknown} {every}")
