"""The player cards, investigators' abilities and boons that change a draw from the chaos bag."""

import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations
from typing import Literal

from drowned_city.arkham.investigators import front_code
from drowned_city.arkham.odds import TokenEffect
from drowned_city.arkham.printed_names import on_our_card
from drowned_city.arkham.spelling import card_code, name_key, quoted, suggestion
from drowned_city.errors import UserError
from drowned_city.folders import resource
from drowned_city.text import tr

ATHENA = "athena"


@dataclass(frozen=True)
class BagCard:
    """A card works in one of three ways.

    It `reveals` several tokens to pick from, it `always` changes its `tokens`, or else it reacts: once in a test it may
    be used on one of its `tokens` (any, if it names none) as that comes out. Show `line` and `label` through `tr`.
    """

    id: str
    name: str
    line: str
    label: str = ""
    kind: Literal["card", "ability", "innate", "boon"] = "card"
    level: int | None = None  # given only where the levels play differently
    also: tuple[str, ...] = ()  # other codes that play the same
    copies: int = 1  # how many can count in one test
    shared: bool = False  # it can help another investigator's test
    once_a_game: bool = False

    reveals: int = 0
    keeps: int = 0
    auto_fail_apart: bool = False  # an auto-fail cannot be left out with another token, only alone

    always: bool = False
    tokens: tuple[str, ...] = ()
    names_one: bool = False
    blanks: bool = False
    worth: int | None = None
    adds: int = 0
    stops: bool = False
    counts_as: str = ""
    redraws: Literal["", "back", "aside"] = ""  # where the token goes before the next is drawn
    stays_in_bag: bool = False

    @property
    def title(self) -> str:
        if self.kind == "boon":
            return tr(self.name)
        name = on_our_card(self.id.partition("/")[0], self.name)
        return f"{name} ({self.level})" if self.level else name

    @property
    def reacts(self) -> bool:
        return not (self.reveals or self.always)

    def applies_to(self, token: str) -> bool:
        return not self.tokens or token in self.tokens

    def changed(self, effect: TokenEffect) -> TokenEffect:
        if self.blanks:
            return TokenEffect()
        modifier = effect.modifier if self.worth is None else self.worth
        return replace(effect, modifier=modifier + self.adds, again=effect.again and not self.stops)

    def picks(self, tokens: Sequence[str]) -> list[tuple[int, ...]]:
        """Each set of places that may be kept, of the tokens that it revealed."""
        places = range(len(tokens))
        if len(tokens) <= self.keeps:
            return [tuple(places)]
        picks = list(combinations(places, self.keeps))
        if not self.auto_fail_apart:
            return picks
        fails = [place for place in places if tokens[place] == "auto_fail"]
        alone = [tuple(place for place in places if place != fail) for fail in fails]
        return list(dict.fromkeys([pick for pick in picks if set(fails) <= set(pick)] + alone))


@cache
def all_cards() -> tuple[BagCard, ...]:
    entries = json.loads(resource("arkham", "bag_cards.json").read_bytes())["cards"]
    return tuple(BagCard(**entry | {key: tuple(entry.get(key, ())) for key in ("also", "tokens")}) for entry in entries)


def card_with_id(card_id: str) -> BagCard | None:
    return next((card for card in all_cards() if card.id == card_id), None)


def player_cards() -> tuple[BagCard, ...]:
    """Those that anyone might have in play."""
    return tuple(card for card in all_cards() if card.kind == "card")


def cards_in_deck(codes: Iterable[str]) -> tuple[BagCard, ...]:
    held = set(codes)
    return tuple(card for card in player_cards() if held & {card.id, *card.also})


def innate_abilities(investigator: str) -> tuple[BagCard, ...]:
    """What is always on for the investigator with that code."""
    code = front_code(investigator)
    return tuple(card for card in all_cards() if card.kind == "innate" and card.id.partition("/")[0] == code)


def optional_abilities(investigator: str) -> tuple[BagCard, ...]:
    """What the investigator with that code may choose to use."""
    code = front_code(investigator)
    return tuple(card for card in all_cards() if card.kind == "ability" and code in (card.id, *card.also))


def find_card(typed: str) -> BagCard:
    """By code or name, with or without a level: "04197", "olive mcbride (2)", "Wendy Adams", "Athena"."""
    known = [card for card in all_cards() if card.kind != "innate"]
    if code := card_code(typed):
        matches = [card for card in known if front_code(code) in (card.id, *card.also)]
    else:
        key = name_key(typed)
        name = re.sub("(level)?[0-5]$", "", key)
        level = int(key[-1]) if name != key else 0
        matches = [card for card in known if name in (name_key(card.name), card.id) and card.level in (None, level)]
    if matches:
        return matches[0]
    unknown = tr("The odds cannot be worked out with {card}.").format(card=quoted(typed))
    every = tr("They can with: {cards}.").format(cards=", ".join(card.title for card in known))
    raise UserError(unknown + (suggestion(typed, (card.title for card in known)) or f" {every}"))
