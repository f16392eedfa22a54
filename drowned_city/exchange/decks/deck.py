"""What a campaign needs to know of a deck."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Literal, Self

from pydantic import JsonValue, ValidationError

from drowned_city.arkham.investigators import Investigator, find_investigator, investigator_with_code
from drowned_city.arkham.spelling import name_key
from drowned_city.arkham.weaknesses import known_weakness
from drowned_city.engine.journal import Stored
from drowned_city.errors import UserError
from drowned_city.folders import resource
from drowned_city.text import tr

MAX_COPIES = 999
_PLACEHOLDERS = ("01000", name_key("Random Basic Weakness"))


class Deck(Stored):
    """`investigator` is the code as the deck gives it, and `front` the code whose health and sanity count.

    `weaknesses` names the basic weaknesses, once per copy; `placeholders` counts those not drawn yet.
    """

    name: str
    investigator: str
    front: str
    unspent: int | None
    cards: int
    weaknesses: tuple[str, ...]
    placeholders: int
    story_cards: tuple[str, ...]
    source: Literal["json", "text", "octgn"]
    link: str | None = None
    warnings: tuple[str, ...] = ()

    @property
    def card(self) -> Investigator:
        """The choosable card this deck plays: a parallel front as it is, a reprint or promo as its original."""
        printing = investigator_with_code(self.front) or find_investigator(self.investigator)
        return find_investigator(printing.same_as or printing.code)

    def to_json(self) -> dict[str, JsonValue]:
        return self.model_dump(mode="json")

    @classmethod
    def from_json(cls, stored: JsonValue) -> Self:
        try:
            return cls.model_validate(stored)
        except ValidationError as error:
            raise UserError(tr("The saved deck is damaged. Attach it again.")) from error


@dataclass(frozen=True)
class Contents:
    """The cards of a deck, sorted into those that matter to a campaign."""

    cards: int
    weaknesses: tuple[str, ...]
    placeholders: int
    story_cards: tuple[str, ...]

    @classmethod
    def of(cls, copies: Mapping[str, int]) -> Self:
        """From the number of copies of each card, by code or by name."""
        weaknesses: list[str] = []
        story_cards = set()
        placeholders = 0
        for card, count in copies.items():
            key = name_key(card)
            if key in _PLACEHOLDERS:
                placeholders += count
            elif weakness := known_weakness(card):
                weaknesses += [weakness.name] * count
            elif count and key in _story_names():
                story_cards.add(_story_names()[key])
        return cls(sum(copies.values()), tuple(sorted(weaknesses)), placeholders, tuple(sorted(story_cards)))


def missing_story_cards(deck: Deck, logged: Iterable[str]) -> tuple[str, ...]:
    """The story cards and basic weaknesses in the log that the deck lacks.

    A card we could not have recognised in this kind of deck is never called missing.
    """
    held = Counter(deck.weaknesses)
    missing = []
    for name in logged:
        if weakness := known_weakness(name):
            held[weakness.name] -= 1
            if held[weakness.name] < 0:
                missing.append(name)
        elif card := _story_names().get(name_key(name)):
            recognisable = deck.source != "json" or _story_codes()[card]
            if recognisable and card not in deck.story_cards:
                missing.append(name)
    return tuple(missing)


@cache
def _story_codes() -> dict[str, list[str]]:
    return dict(json.loads(resource("arkham", "story_cards.json").read_bytes())["cards"])


@cache
def _story_names() -> dict[str, str]:
    """Each story card's name, under its codes and its name's key."""
    return {key: name for name, codes in _story_codes().items() for key in (name_key(name), *codes)}
