"""What an investigator's card, the cards in their deck and its Taboo List say about building that deck."""

import json
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, reduce
from itertools import product
from math import ceil
from typing import Any, NamedTuple

from drowned_city.arkham.decks.deck import Deck
from drowned_city.arkham.investigators import all_investigators, front_code, original
from drowned_city.arkham.player_cards import PlayerCard, player_card
from drowned_city.folders import resource

MOST_TICKS = 10


class CardOption(NamedTuple):
    """A kind of card. A deck may hold any number, or `limit`; or none, with `bans`; or `needs` so many.

    With `groups`, it needs that many from each of so many of the classes.
    """

    classes: Sequence[str] = ()
    levels: Sequence[int] = (0, 5)
    traits: Sequence[str] = ()
    types: Sequence[str] = ()
    slots: Sequence[str] = ()
    flags: Sequence[str] = ()
    no_permanents: bool = False
    limit: int = 0
    bans: bool = False
    needs: int = 0
    groups: int = 0

    def takes(self, card: PlayerCard) -> bool:
        return (
            self.levels[0] <= (card.level or 0) <= self.levels[1]
            and _shares(self.classes, card.classes)
            and _shares(self.types, (card.type,))
            and _shares(self.flags, card.flags)
            and _shares(self.slots, card.slots)
            and (not self.traits or any(trait.lower() in self.traits for trait in card.traits))
            and not (self.no_permanents and "permanent" in card.flags)
        )


def _shares(wanted: Sequence[str], had: Sequence[str]) -> bool:
    return not wanted or any(map(wanted.__contains__, had))


class DeckRules(NamedTuple):
    """Each of `signatures` has the cards that may stand for it, with their fewest and most copies.

    `picks` are signature cards of which some are chosen. `keeps_lower` are the traits of cards that may stay in the
    deck, uncounted, when they are upgraded at full price. `extra` is for a second deck. With `upgrade_classes`, a
    deck starts with no class card above level 0, and gains them from only so many classes after each game.
    """

    size: int = 0
    options: tuple[CardOption, ...] = ()
    at_least: tuple[CardOption, ...] = ()
    signatures: tuple[Mapping[str, Sequence[int]], ...] = ()
    picks: tuple[Mapping[str, Any], ...] = ()
    weaknesses: int = 0
    most_copies: int = 0
    keeps_lower: tuple[str, ...] = ()
    extra: "DeckRules | None" = None
    upgrade_classes: int = 0

    def plus(self, facts: Mapping[str, Any]) -> "DeckRules":
        """A ban that is added holds against all that came before."""
        options = [CardOption(**one) for one in facts.get("options", ())]
        first = [one for one in options if one.bans] if self.options else []
        return DeckRules(
            self.size + facts.get("size", 0),
            (*first, *self.options, *(one for one in options if one not in first)),
            (*self.at_least, *(CardOption(**one) for one in facts.get("at_least", ()))),
            (*self.signatures, *facts.get("signatures", ())),
            (*self.picks, *([facts["picks"]] if "picks" in facts else ())),
            self.weaknesses + facts.get("weaknesses", 0),
            facts.get("most_copies", self.most_copies),
            (*self.keeps_lower, *facts.get("keeps_lower", ())),
            DeckRules().plus(facts["extra"]) if "extra" in facts else self.extra,
            facts.get("upgrade_classes", self.upgrade_classes),
        )

    def options_for(self, card: PlayerCard) -> list[int]:
        """The places of those that take it. A ban spares only what an earlier option has taken."""
        taking = [place for place, option in enumerate(self.options) if option.takes(card)]
        return [] if taking and self.options[taking[0]].bans else [n for n in taking if not self.options[n].bans]


def possible_rules(deck: Deck) -> Iterator[DeckRules]:
    """One for each choice of back, class or size that the deck leaves open. None for a fan-made investigator."""
    if deck.fan_made:
        return
    person = original(deck.card).code
    backs = [deck.back] if deck.back else [person, *(c.code for c in all_investigators() if c.parallel_of == person)]
    added = [_table()["fronts"].get(deck.card.code, {}), *rules_in_cards(deck)]
    for code in map(front_code, backs):
        if back := _taboo(deck).get("backs", {}).get(code) or _table()["backs"].get(code):
            choices = (
                [among[chosen]] if (chosen := str(deck.meta.get(key))) in among else among.values()
                for key, among in back.get("choices", {}).items()
            )
            for picked in product(*choices):
                yield reduce(DeckRules.plus, (back, *picked, *added), DeckRules())


def rules_in_cards(deck: Deck) -> list[Mapping[str, Any]]:
    """Those of cards such as Versatile, once for each copy."""
    known = _table()["cards"]
    return [known[code] for code, copies in deck.slots.items() if code in known for _ in range(min(copies, 9))]


def under_taboo(deck: Deck, code: str) -> PlayerCard:
    """A card that the deck names only by its title is taken to be the lowest of that title."""
    card = (code in deck.unsure and player_card(code)) or deck.card_at(code)
    return card.with_facts(change) if deck.taboo and (change := _taboo(deck).get("cards", {}).get(code)) else card


def as_played(deck: Deck, code: str) -> PlayerCard:
    """With its level, traits and limit as its upgrade sheet has made them."""
    card = under_taboo(deck, code)
    for place, line in enumerate(card.sheet):
        ticks, written = deck.on_line(code, place)
        if ticks >= line.xp:
            kept = [slot for n, slot in enumerate(card.slots) if (line.choice, written) != ("slot", str(n))]
            card = card._replace(
                traits=line.traits or card.traits,
                slots=line.slots or kept,
                flags=(*card.flags, *line.flags),
                limit=line.limit or card.limit,
            )
    return card._replace(level=ceil(deck.ticks(code) / 2)) if card.sheet else card


def taboo_lists() -> dict[int, str]:
    """The date of each, by its number."""
    return {int(number): taboo["date"] for number, taboo in _table()["taboos"].items()}


def _taboo(deck: Deck) -> Mapping[str, Any]:
    """A list newer than our table is taken to be the newest that we know."""
    known: dict[str, Mapping[str, Any]] = _table()["taboos"]
    return known.get(str(min(deck.taboo or 0, len(known))), {})


@cache
def _table() -> dict[str, Any]:
    return dict(json.loads(resource("arkham", "deck_rules.json").read_bytes()))
