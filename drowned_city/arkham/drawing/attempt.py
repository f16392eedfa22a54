"""A skill test as it is set up, before any token is drawn."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import permutations
from typing import Self

from drowned_city.arkham.drawing.cards import BagCard
from drowned_city.arkham.drawing.opening import Opening
from drowned_city.arkham.odds import Effects, TokenEffect, effect_of
from drowned_city.arkham.tokens import LIMITS, TOKENS, token_name
from drowned_city.errors import UserError
from drowned_city.text import listed, tr, trn

FIRST = "first"


class NotComputed(UserError):
    """These cards are not followed together, or their odds would take too long."""


@dataclass(frozen=True)
class Naming:
    """Something that is declared before the draw. `options` gives the words for each answer."""

    key: str
    label: str
    options: Mapping[str, str]


@dataclass(frozen=True)
class Attempt:
    """`bag` is without the `sealed` tokens, and `printed` is what the tokens do without the cards.

    A card is listed once for each copy, or each of what it counts. `named` answers the `namings`, in order and with
    commas between. Where it does not, the odds assume the best.
    """

    bag: Mapping[str, int]
    printed: Effects
    cards: tuple[BagCard, ...] = ()
    named: str = ""
    sealed: Mapping[str, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for card, copies in Counter(self.cards).items():
            if copies > card.copies:
                message = trn(
                    "{card} can be counted only {count} time in a test.",
                    "{card} can be counted only {count} times in a test.",
                    card.copies,
                )
                raise NotComputed(message.format(count=card.copies, card=card.title))
        if len(self._pickers) > 2 or not self._orders:
            message = tr("{cards} each reveal several tokens, and are not computed together. Leave one out.")
            raise NotComputed(message.format(cards=listed(card.title for card in self._pickers)))

    def __hash__(self) -> int:
        return hash((frozenset(self.bag.items()), frozenset(self.printed.items()), self.cards, self.named))

    # What is declared first

    @cached_property
    def namings(self) -> tuple[Naming, ...]:
        found = []
        for key, card in self._namers.items():
            label = tr("Token for the second {card}") if key != card.id else tr("Token for {card} to name")
            options = {token: token_name(token) for token in card.tokens or self.possible}
            found.append(Naming(key, label.format(card=card.title), options))
        if len(self._orders) > 1:
            titles = {first: order[0].title for first, order in self._orders.items()}
            found.append(Naming(FIRST, tr("Card to use first"), titles))
        return tuple(found)

    @cached_property
    def answers(self) -> dict[str, str]:
        """What is `named`, by its naming's key."""
        return {key: word for key, word in zip((*self._namers, FIRST), self.named.split(","), strict=False) if word}

    def naming(self, answers: Mapping[str, str]) -> Self:
        """With those answers, as far as they are among the options."""
        valid = {one.key: answers[one.key] for one in self.namings if answers.get(one.key) in one.options}
        return replace(self, named=",".join(valid.get(key, "") for key in (*self._namers, FIRST)).rstrip(","))

    @property
    def declared(self) -> list[str]:
        """The answers, as sentences."""
        said = [
            tr("{card} names {token}.").format(card=card.title, token=token_name(self.answers[key]))
            for key, card in self._namers.items()
            if key in self.answers
        ]
        if self.opening.inner and len(self.opening.cards) > 1:
            first, second = (card.title for card in self.opening.cards)
            said.append(tr("{second} replaces one token of {first}.").format(first=first, second=second))
        return said

    @cached_property
    def _namers(self) -> dict[str, BagCard]:
        copies = Counter(sorted((card for card in self.cards if card.names_one), key=lambda card: card.id))
        return {card.id + "+" * copy: card for card, count in copies.items() for copy in range(count)}

    def _each_copy(self) -> list[tuple[BagCard, tuple[str, ...]]]:
        """With the tokens that it is for."""
        named = [(card, (self.answers[key],)) for key, card in self._namers.items() if key in self.answers]
        return named + [(card, card.tokens) for card in self.cards if not card.names_one]

    # The first draw

    @cached_property
    def _pickers(self) -> list[BagCard]:
        cards = enumerate(self.cards)
        return [card for at, card in cards if card.reveals and not (card.counts and card in self.cards[:at])]

    @cached_property
    def _orders(self) -> dict[str, tuple[BagCard, ...]]:
        """The ways in which they can go together, by the one that goes first."""
        if len(self._pickers) != 2:
            return {"": tuple(self._pickers)}
        return {
            first.id: (first, second)
            for first, second in permutations(self._pickers)
            if first.cancels or (first.order != "second" and second.order != "first")
            # No ruling says whether several tokens that count as one have a symbol.
            if not (first.tokens and second.keeps > 1)
        }

    @cached_property
    def opening(self) -> Opening:
        return Opening(self._orders.get(self.answers.get(FIRST, "")) or next(iter(self._orders.values())), self.cards)

    # The tokens

    @cached_property
    def extra(self) -> int:
        return sum(card.extra for card in self.cards)

    @cached_property
    def reactions(self) -> tuple[BagCard, ...]:
        return tuple(card for card in self.cards if card.reacts)

    @cached_property
    def bonuses(self) -> list[tuple[BagCard, frozenset[str]]]:
        """The cards that count once, with the tokens that each waits for."""
        return [(card, frozenset(tokens)) for card, tokens in self._each_copy() if card.once]

    @cached_property
    def possible(self) -> list[str]:
        """The tokens that may resolve."""
        made = {token for card in self.reactions for token in (card.puts_in, card.counts_as)}
        return [token for token in TOKENS if self.bag.get(token) or token in made]

    def room(self, token: str) -> int:
        """How many more may be added to the bag."""
        return LIMITS[token] - self.bag.get(token, 0) - self.sealed.get(token, 0)

    @cached_property
    def effects(self) -> dict[str, TokenEffect]:
        """What each token does, with the cards that are always on."""
        changed = {token: self.effect_with(token, None) for card in self.cards if card.always for token in card.tokens}
        return {token: effect_of(token, self.printed) for token in TOKENS} | changed

    @cached_property
    def feared(self) -> frozenset[str]:
        """The tokens that another one fails with, where both may resolve."""
        return frozenset(self.effects[token].fails_with for token in self.possible).intersection(self.possible)

    @cached_property
    def entangled(self) -> bool:
        """Whether a token's effect turns on the others that resolve: it fails with one, or takes what one has taken."""
        takers = [effect for token in self.possible if (effect := self.effects[token]).takes]
        return bool(self.feared or (takers and self.cards) or any(effect.again for effect in takers))

    def changers(self, token: str) -> list[BagCard]:
        """The cards that always change it."""
        return [card for card, tokens in self._each_copy() if card.always and token in tokens]

    def is_blank(self, token: str) -> bool:
        """Whether what the scenario says of that token is ignored too."""
        return any(card.blanks for card in self.changers(token))

    def effect_with(self, token: str, reaction: BagCard | None) -> TokenEffect:
        """Bonuses come last, so that none is blanked or replaced."""
        token = (reaction and reaction.counts_as) or token
        effect, cards = effect_of(token, self.printed), self.changers(token)
        for card in (*cards, reaction) if reaction else cards:
            effect = card.changed(effect)
        return replace(effect, modifier=effect.modifier + sum(card.adds for card in cards)) if cards else effect
