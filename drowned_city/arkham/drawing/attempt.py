"""A skill test as it is set up, before any token is drawn."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from drowned_city.arkham.drawing.cards import BagCard
from drowned_city.arkham.odds import Effects, TokenEffect, effect_of
from drowned_city.arkham.tokens import TOKENS
from drowned_city.errors import UserError
from drowned_city.text import listed, tr, trn


class NotComputed(UserError):
    """These cards are not followed together, or their odds would take too long."""


@dataclass(frozen=True)
class Attempt:
    """`bag` holds no sealed tokens, and `printed` is what the tokens do without the cards.

    A card is listed once for each copy. `named` is the symbol that a Defiance names; the best is assumed without it.
    """

    bag: Mapping[str, int]
    printed: Effects
    cards: tuple[BagCard, ...] = ()
    named: str = ""

    def __post_init__(self) -> None:
        for card, copies in Counter(self.cards).items():
            if copies > card.copies:
                message = trn(
                    "Only {count} copy of {card} can be counted in a test.",
                    "Only {count} copies of {card} can be counted in a test.",
                    card.copies,
                )
                raise NotComputed(message.format(count=card.copies, card=card.title))
        if len(pickers := [card.title for card in self.cards if card.reveals]) > 1:
            message = tr("{cards} each reveal several tokens, and are not computed together. Choose one.")
            raise NotComputed(message.format(cards=listed(pickers)))

    @cached_property
    def picker(self) -> BagCard | None:
        """The card that replaces the first draw."""
        return next((card for card in self.cards if card.reveals), None)

    @cached_property
    def reactions(self) -> tuple[BagCard, ...]:
        return tuple(card for card in self.cards if card.reacts)

    @cached_property
    def nameable(self) -> tuple[str, ...]:
        """The symbols in the bag of which one is to be named before the draw."""
        return tuple(token for card in self.cards if card.names_one for token in card.tokens if self.bag.get(token))

    @cached_property
    def effects(self) -> dict[str, TokenEffect]:
        """What each token does, with the cards that are always on. Bonuses come last, so none is blanked."""
        effects = {token: effect_of(token, self.printed) for token in TOKENS}
        for card in sorted((card for card in self.cards if card.always), key=lambda card: card.adds):
            for token in card.tokens:
                if token == self.named or not card.names_one:
                    effects[token] = card.changed(effects[token])
        return effects

    def is_blank(self, token: str) -> bool:
        """Whether what the scenario says of that token is ignored too."""
        return any(
            card.blanks and token in card.tokens and (token == self.named or not card.names_one) for card in self.cards
        )

    def effect_with(self, token: str, reaction: BagCard | None) -> TokenEffect:
        if reaction is None:
            return self.effects[token]
        return reaction.changed(self.effects[reaction.counts_as or token])
