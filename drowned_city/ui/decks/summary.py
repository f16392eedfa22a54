"""What was read from a deck."""

from drowned_city.exchange.decks import Deck
from drowned_city.ui.kit.layouts import FlowLayout
from drowned_city.ui.kit.panels import Card, Receipt
from drowned_city.ui.kit.text import label


class DeckSummary(Card):
    def __init__(self, deck: Deck) -> None:
        card = deck.card
        super().__init__(deck.name or card.name, stripe=card.faction)
        xp = self.tr("XP not recorded") if deck.unspent is None else self.tr("{0} unspent XP").format(deck.unspent)
        weaknesses = list(deck.weaknesses)
        if deck.placeholders:
            weaknesses.append(self.tr("{0} still to draw").format(deck.placeholders))
        self.add(
            label(self.tr("{0} · health {1} · sanity {2}").format(card.label, card.health, card.sanity), "strong"),
            FlowLayout(Receipt(xp, "accent"), Receipt(self.tr("Cards: {0}").format(deck.cards)), spacing=6),
            label(self.tr("Basic weaknesses: {0}").format(", ".join(weaknesses) or self.tr("none"))),
            label(self.tr("Story cards: {0}").format(", ".join(deck.story_cards))) if deck.story_cards else None,
            *(label(warning, "warning") for warning in deck.warnings),
        )
