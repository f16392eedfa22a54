"""The cards that a deck can hold."""

import json
from functools import cache
from typing import NamedTuple

from drowned_city.arkham.printed_names import codes_printed_as
from drowned_city.arkham.spelling import name_key
from drowned_city.folders import resource

RANDOM_BASIC_WEAKNESS = "01000"


class PlayerCard(NamedTuple):
    """`level` is None for a card that has none. `flags` are of basic_weakness, weakness, exceptional and myriad."""

    code: str
    name: str
    subtitle: str = ""
    type: str = ""
    level: int | None = None
    flags: tuple[str, ...] = ()

    @property
    def is_weakness(self) -> bool:
        return "weakness" in self.flags or "basic_weakness" in self.flags


def player_card(code: str) -> PlayerCard | None:
    """A reprint gives its first printing, and a two-sided card's bare number gives its front."""
    return _by_code().get(code) or _by_code().get(f"{code}a")


def cards_named(name: str) -> tuple[PlayerCard, ...]:
    """The first printings with that name, in English or else in another language, in order of code."""
    if found := _by_name().get(name_key(name)):
        return tuple(found)
    return tuple(sorted({card for code in codes_printed_as(name) if (card := player_card(code))}))


@cache
def _by_code() -> dict[str, PlayerCard]:
    table = json.loads(resource("arkham", "player_cards.json").read_bytes())
    cards = {
        code: PlayerCard(code, name, subtitle, kind, level, tuple(flags))
        for code, (name, subtitle, kind, level, *flags) in table["cards"].items()
    }
    return cards | {code: cards[first] for code, first in table["reprints"].items()}


@cache
def _by_name() -> dict[str, list[PlayerCard]]:
    by_name: dict[str, list[PlayerCard]] = {}
    for code, card in sorted(_by_code().items()):
        if code == card.code:
            by_name.setdefault(name_key(card.name), []).append(card)
    return by_name
