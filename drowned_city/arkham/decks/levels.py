"""An OCTGN list gives no levels, so it leaves open what an upgrade from it, or to it, has cost."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from drowned_city.arkham.decks.deck import Deck
from drowned_city.arkham.decks.rules import under_taboo
from drowned_city.arkham.player_cards import PlayerCard, namesakes


class OpenLevel(NamedTuple):
    """One copy, which a list had under `key`. `among` is what it may have been, lowest first."""

    key: str
    among: tuple[PlayerCard, ...]
    taken: PlayerCard


def is_lower(one: PlayerCard, other: PlayerCard) -> bool:
    return one.name == other.name and one.level is not None and one.level < (other.level or 0)


def open_levels(old: Deck, new: Deck, paid: int) -> list[OpenLevel]:
    """Last `among` is what it is now. It is `taken` to have been that already, as far as `paid` XP could buy it."""
    found = []
    for key in without_levels(old):
        lowest = under_taboo(old, key)
        held = (new.card_at(code) for code in new.part("slots").elements())
        copies = sorted((one for one in held if one.name == lowest.name), key=lambda one: -(one.level or 0))
        for card in copies[: old.slots[key]]:
            if lower := {one.level: one for one in reversed(namesakes(card.name)) if is_lower(one, card)}:
                among = (*sorted(lower.values(), key=lambda one: one.level or 0), card)
                taken = card if (xp := card.xp - lowest.xp) <= paid else among[0]
                paid -= xp * (taken is card)
                found.append(OpenLevel(key, among, taken))
    return found


def with_levels(deck: Deck, levels: Collection[OpenLevel]) -> Deck:
    """Any further copies of those cards are of the lowest level."""
    slots = Counter(deck.slots)
    slots.subtract(one.key for one in levels)
    slots.update(one.taken.code for one in levels)
    unsure = tuple(key for key in deck.unsure if all(one.key != key for one in levels))
    return deck.model_copy(update={"slots": dict(+slots), "unsure": unsure})


def hidden_upgrades(old: Deck, new: Deck) -> list[PlayerCard]:
    """The cards of a new list that may be of a higher level than they are priced at."""
    cards = []
    for key in without_levels(new):
        card = new.card_at(key)
        top = max(one.level or 0 for one in namesakes(card.name))
        best = sum(copies for one, copies in old.listed() if (one.name, one.level) == (card.name, top))
        cards += [card] * (best < new.slots[key])
    return cards


def levels_forgotten(deck: Deck, cards: Collection[PlayerCard]) -> Deck:
    """With every copy of those names back under the key that a list with no levels gives it."""
    keys = {card.name: card.code for card in cards}
    slots = Counter(keys.get(deck.card_at(code).name, code) for code in deck.part("slots").elements())
    return deck.changed(slots=dict(slots), unsure=tuple(sorted({*deck.unsure, *keys.values()})))


def without_levels(deck: Deck) -> list[str]:
    keys = (key for key in deck.unsure if deck.source == "octgn" and key in deck.slots)
    return [key for key in keys if len({one.level for one in namesakes(deck.card_at(key).name)}) > 1]
