"""What changed between two versions of a deck, and what it cost."""

from collections import Counter
from dataclasses import dataclass

from drowned_city.arkham.player_cards import RANDOM_BASIC_WEAKNESS, PlayerCard
from drowned_city.arkham.spelling import name_key
from drowned_city.exchange.decks.contents import cards_in, contents_of
from drowned_city.exchange.decks.deck import CardList, Deck

Cards = tuple[tuple[PlayerCard, int], ...]


@dataclass(frozen=True)
class Upgrade:
    """`xp` is the deck's own figure or, if `estimated`, what the cards' levels come to."""

    came_in: Cards
    went_out: Cards
    xp: int
    estimated: bool


def upgrade_between(old: Deck, new: Deck) -> Upgrade | None:
    """None if nothing changed, or if the old one was saved without its cards."""
    if not old.slots:
        return None
    came_in, went_out = _changes(old, new)
    stated = _stated_cost(old, new)
    if not (came_in or went_out or stated):
        return None
    return Upgrade(came_in, went_out, _estimate(old, came_in, went_out) if stated is None else stated, stated is None)


def _changes(old: Deck, new: Deck) -> tuple[Cards, Cards]:
    """Where either list does not say which card of a name it means, that name alone is compared."""
    vague = {deck.card_at(key).name for deck in (old, new) for key in deck.unsure}

    def counted(deck: Deck) -> Counter[PlayerCard]:
        copies: Counter[PlayerCard] = Counter()
        for card, count in cards_in(deck):
            copies[PlayerCard("", card.name) if card.name in vague else card] += count
        return copies

    before, after = counted(old), counted(new)
    return tuple((after - before).items()), tuple((before - after).items())


def _stated_cost(old: Deck, new: Deck) -> int | None:
    """What the versions since the old one say they spent, and whatever more the old one has spent since."""
    if not new.spending or new.spending[-1][1] is None:
        return None
    versions = [version for version, _ in new.spending]
    seen, already = old.spending[-1] if old.spending else (None, 0)
    if seen not in versions:
        return max(0, new.spending[-1][1])
    return max(0, sum(spent or 0 for _, spent in new.spending[versions.index(seen) :]) - (already or 0))


def _estimate(old: Deck, came_in: Cards, went_out: Cards) -> int:
    """A card costs its level, or the difference from a lower copy that it replaces, and at least 1."""
    replaced = [card for card, copies in went_out for _ in range(1 if "myriad" in card.flags else copies)]
    replaced.sort(key=_price, reverse=True)
    total = 0
    for card, copies in came_in:
        if card.level is None or card.is_weakness:
            continue
        # One price buys every copy of a myriad card.
        for _ in range(int(card.code not in old.slots) if "myriad" in card.flags else copies):
            lower = next(
                (one for one in replaced if name_key(one.name) == name_key(card.name) and _price(one) < _price(card)),
                None,
            )
            if lower:
                replaced.remove(lower)
            total += max(1, _price(card) - (_price(lower) if lower else 0))
    return total


def _price(card: PlayerCard) -> int:
    return (card.level or 0) * (2 if "exceptional" in card.flags else 1)


def with_drawn(deck: Deck, code: str) -> Deck:
    """The deck with that basic weakness in place of one that was still to draw."""
    slots = Counter(deck.slots)
    slots.update({RANDOM_BASIC_WEAKNESS: -1, code: 1})
    cards = CardList(slots=dict(+slots), other_cards=deck.other_cards, unsure=deck.unsure)
    contents = contents_of(cards)
    if not deck.slots:
        weaknesses = tuple(sorted(deck.weaknesses + contents["weaknesses"]))
        contents = {"weaknesses": weaknesses, "placeholders": deck.placeholders - 1}
    return deck.model_copy(update=contents | {"drawn": (*deck.drawn, code)})


def keeping_draws(old: Deck, new: Deck) -> Deck:
    """A weakness drawn here stays drawn while the player's own list still has its placeholder."""
    for code in (Counter(old.drawn) - Counter(new.drawn)).elements():
        if new.placeholders and new.slots.get(code, 0) < old.slots.get(code, 1):
            new = with_drawn(new, code)
    return new
