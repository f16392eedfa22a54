"""A deck's cards under their headings, and the lines of a price."""

from collections.abc import Iterable
from dataclasses import dataclass

from drowned_city.arkham.decks.deck import Deck, Part
from drowned_city.arkham.decks.pricing import Price
from drowned_city.arkham.player_cards import PlayerCard, card_name, printed_on
from drowned_city.campaigns.card_words import as_on_our_cards, card_words
from drowned_city.text import listed, tr


def deck_groups(deck: Deck) -> list[tuple[str, Part, list[tuple[PlayerCard, int]]]]:
    """Each heading has its count. Weaknesses go together, whatever their type."""
    headings = {
        "asset": tr("Assets ({count})"),
        "event": tr("Events ({count})"),
        "skill": tr("Skills ({count})"),
        "weakness": tr("Weaknesses ({count})"),
        "": tr("Other cards ({count})"),
        "extra": tr("Spirit deck ({count})"),
    }
    groups: dict[str, list[tuple[PlayerCard, int]]] = {kind: [] for kind in headings}
    for card, copies in deck.listed():
        groups["weakness" if card.is_weakness else card.type if card.type in groups else ""].append((card, copies))
    groups["extra"] = deck.listed(deck.extra)
    return [
        (headings[kind].format(count=sum(copies for _, copies in held)), "extra" if kind == "extra" else "slots", held)
        for kind, held in groups.items()
        if held
    ]


def story_words(deck: Deck) -> str:
    """A deck that lists no cards has only their names, in its summary."""
    names = sorted({printed_on(card)[0] for card, _ in deck.listed() if card.is_story})
    return ", ".join(names or as_on_our_cards(deck.story_cards))


@dataclass(frozen=True)
class PriceLine:
    what: str
    why: str
    xp: int


def price_lines(price: Price, deck: Deck, credit: int = 0, *others: tuple[str, int]) -> list[PriceLine]:
    """The charges for getting to `deck`, then any `others` that are not 0, less XP that was already paid."""
    lines = []
    for one in price.charges:
        what = card_name(one.card) if one.why == "boxes" else card_words(one.card, one.copies)
        lines.append(PriceLine(what, one.reason(deck), one.xp))
    sums = (*others, (tr("Already recorded as spent"), -credit))
    return lines + [PriceLine(what, "", xp) for what, xp in sums if xp]


def unpriced_words(cards: Iterable[PlayerCard]) -> str:
    words = tr("An OCTGN list gives no levels, so the price leaves out any upgrade to these cards: {cards}.")
    return words.format(cards=listed(sorted({printed_on(card)[0] for card in cards})))
