"""The player cards, investigators' abilities and boons that change a draw from the chaos bag."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

from drowned_city.arkham.attached_deck import taboo_list
from drowned_city.arkham.investigators import front_code
from drowned_city.arkham.odds import TokenEffect
from drowned_city.arkham.printed_names import on_our_card
from drowned_city.arkham.spelling import card_code, name_key, quoted
from drowned_city.engine.journal import Character
from drowned_city.errors import UserError
from drowned_city.folders import resource
from drowned_city.guide.near_misses import did_you_mean, near_misses
from drowned_city.text import tr

ATHENA = "athena"
_TABOO = "/taboo"


@dataclass(frozen=True, eq=False)
class BagCard:
    """A card works in one of five ways, each with its own fields. Show `line`, `label` and `counts` through `tr`."""

    id: str
    name: str
    line: str
    label: str = ""
    kind: Literal["card", "ability", "innate", "boon"] = "card"
    level: int | None = None  # given only where the levels play differently
    also: tuple[str, ...] = ()  # other codes that play the same
    since: int = 0  # the first Taboo List that words it like this
    copies: int = 1  # how many can count in one test
    counts: str = ""  # what is counted, if not copies
    usual: int = 1
    shared: bool = False  # it can help another investigator's test
    once_a_game: bool = False
    tokens: tuple[str, ...] = ()
    names_one: bool = False  # of its tokens, or of all, only the one named before the draw

    # It reveals several tokens in place of the first, and one more for each that it `counts`.
    reveals: int = 0
    keeps: int = 0  # of its `tokens`, if any came out
    until: bool = False  # it goes on until one of its `tokens`
    cancels: int = 0  # it adds so many to another card's, and takes as many away again, or the auto-fail alone
    order: Literal["", "first", "second"] = ""  # beside another such card

    # It makes the test resolve more tokens.
    extra: int = 0

    # It counts once, when all of its `tokens` have resolved.
    once: bool = False
    succeeds: bool = False

    # It always changes its `tokens`.
    always: bool = False
    blanks: bool = False
    worth: int | None = None
    adds: int = 0

    # Or else it reacts: each copy may be used on one of its `tokens` (any, if it has none) as that comes out.
    stops: bool = False
    counts_as: str = ""
    stays_in_bag: bool = False
    redraws: Literal["", "back", "aside", "pool"] = ""  # where the token goes before the next is drawn
    puts_in: str = ""  # the price of a redraw
    undone_by: tuple[str, ...] = ()  # it cannot be used on these, and leaves play if it draws one

    @property
    def code(self) -> str:
        """The id of the card as printed."""
        return self.id.removesuffix(_TABOO)

    @property
    def title(self) -> str:
        if self.kind == "boon":
            return tr(self.name)
        name = on_our_card(self.id.partition("/")[0], self.name) + (f" ({self.level})" if self.level else "")
        return tr("{card} (Taboo)").format(card=name) if self.since else name

    @property
    def taboo(self) -> "BagCard":
        """As the latest Taboo List has it."""
        return card_with_id(self.code + _TABOO) or self

    @property
    def reacts(self) -> bool:
        return not (self.reveals or self.extra or self.once or self.always)

    def applies_to(self, token: str) -> bool:
        return token in self.tokens if self.tokens else token not in self.undone_by

    def changed(self, effect: TokenEffect) -> TokenEffect:
        """Apart from what it `adds`."""
        if self.blanks:
            return TokenEffect()
        modifier, takes = (effect.modifier, effect.takes) if self.worth is None else (self.worth, 0)
        again, succeeds = effect.again and not self.stops, effect.succeeds or self.succeeds
        return replace(effect, modifier=modifier, again=again, succeeds=succeeds, takes=takes)


@cache
def every_version() -> dict[str, BagCard]:
    """By id: each card as printed, and as the Taboo List has it."""
    entries = []
    for entry in json.loads(resource("arkham", "bag_cards.json").read_bytes())["cards"]:
        taboo = entry.pop("taboo", None)
        entries += [entry, entry | taboo | {"id": entry["id"] + _TABOO}] if taboo else [entry]
    lists = ("also", "tokens", "undone_by")
    return {entry["id"]: BagCard(**entry | {key: tuple(entry.get(key, ())) for key in lists}) for entry in entries}


@cache
def all_cards() -> tuple[BagCard, ...]:
    """As printed."""
    return tuple(card for card in every_version().values() if not card.since)


def card_with_id(card_id: str) -> BagCard | None:
    return every_version().get(card_id)


def as_played(card: BagCard, tester: Character | None, party: Iterable[Character]) -> BagCard | None:
    """As the Taboo List of its owner's deck has it. None if it is another's, and no longer helps anyone else.

    It is the tester's, unless it can be shared and is only in the decks of others.
    """

    def version(owner: Character | None) -> BagCard:
        return card.taboo if owner and (taboo_list(owner) or 0) >= card.taboo.since else card

    owners = [one for one in party if card.taboo.since and card.shared and card in cards_in_deck(one.slots)]
    if not owners or tester in owners:
        return version(tester)
    return next((one for one in map(version, owners) if one.shared), None)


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
    """By code or name, with or without a level: "04197", "olive mcbride (2)", "Athena". With none, the lowest."""
    known = [card for card in all_cards() if card.kind != "innate"]
    if code := card_code(typed):
        matches = [card for card in known if front_code(code) in (card.id, *card.also)]
    else:
        key = name_key(typed)
        name = re.sub("(level)?[0-5]$", "", key)
        level = int(key[-1]) if name != key else None
        named = [card for card in known if name in (name_key(card.name), card.id)]
        matches = [card for card in named if level is None or card.level in (None, level)]
    if matches:
        return matches[0]
    unknown = tr("The odds cannot be worked out with {card}.").format(card=quoted(typed))
    every = tr("They can with: {cards}.").format(cards=", ".join(card.title for card in known))
    meant = near_misses(typed, (card.title for card in known))
    raise UserError(did_you_mean(unknown, meant) if meant else f"{unknown} {every}")
