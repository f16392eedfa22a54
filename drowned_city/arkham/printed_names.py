"""Names as they are printed in each language of the game. A language's table is read when it is first asked for."""

import json
from functools import cache
from typing import Literal

from drowned_city.arkham.spelling import name_key
from drowned_city.folders import resource
from drowned_city.text import ENGLISH, card_language

LANGUAGES = ("en", "de", "es", "fr", "it", "ko", "pl", "pt", "ru", "zh_CN")

Kind = Literal["cards", "encounter_sets", "notes"]


def printed_names(language: str, kind: Kind = "cards") -> dict[str, str]:
    """By a card's code, a set's id or a note's id. What is missing is unknown, or the same as in English."""
    return _table(language)[kind]


def on_our_card(code: str, english: str) -> str:
    """The name in the language of the group's cards, if `english` is that card's and we have the other."""
    if card_language() == ENGLISH or name_key(printed_names(ENGLISH).get(code, "")) != name_key(english):
        return english
    return printed_names(card_language()).get(code, english).partition(" [")[0].replace("'", "’")


def codes_printed_as(name: str) -> tuple[str, ...]:
    """The cards that have this name in any language."""
    return _codes_by_name().get(name_key(name), ())


@cache
def _table(language: str) -> dict[Kind, dict[str, str]]:
    return dict(json.loads(resource("arkham", "printed_names", f"{language}.json").read_bytes()))


@cache
def _codes_by_name() -> dict[str, tuple[str, ...]]:
    found: dict[str, dict[str, None]] = {}
    for language in LANGUAGES:
        for code, name in printed_names(language).items():
            found.setdefault(name_key(name), {})[code] = None
    return {key: tuple(codes) for key, codes in found.items()}
