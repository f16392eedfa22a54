"""What was read from a deck."""

from drowned_city.engine.journal import Character
from drowned_city.errors import UserError
from drowned_city.exchange.decks import Deck
from drowned_city.exchange.decks.comparing import attached_deck
from drowned_city.text import tr
from drowned_city.ui.kit.layouts import FlowLayout
from drowned_city.ui.kit.panels import Card, Receipt
from drowned_city.ui.kit.text import label


def _weakness_words(deck: Deck) -> str:
    undrawn = tr("{0} still to draw").format(deck.placeholders)
    none = tr("none")
    return ", ".join((*deck.weaknesses, undrawn) if deck.placeholders else deck.weaknesses) or none


def attached_words(character: Character) -> str:
    """A line for their card in the log. Empty if they have no deck."""
    try:
        deck = attached_deck(character)
    except UserError as error:
        return str(error)
    words = tr("Basic weaknesses in the deck: {0}")
    return words.format(_weakness_words(deck)) if deck else ""


class DeckSummary(Card):
    def __init__(self, deck: Deck) -> None:
        card = deck.card
        super().__init__(deck.name or card.name, stripe=card.faction)
        xp = tr("XP not recorded") if deck.unspent is None else tr("{0} unspent XP").format(deck.unspent)
        self.add(
            label(tr("{0} · health {1} · sanity {2}").format(card.label, card.health, card.sanity), "strong"),
            FlowLayout(Receipt(xp, "accent"), Receipt(tr("Cards: {0}").format(deck.cards)), spacing=6),
            label(tr("Basic weaknesses: {0}").format(_weakness_words(deck))),
            label(tr("Story cards: {0}").format(", ".join(deck.story_cards))) if deck.story_cards else None,
            *(label(warning, "warning") for warning in deck.warnings),
        )
