"""A real draw that follows the cards: what to reveal, what may be chosen, the best choice and the result.

All that changes is `hand`, which is plain data: store it, and make the Draw again from it. No token is drawn here.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Literal, Self

from drowned_city.arkham.drawing.attempt import Attempt, NotComputed
from drowned_city.arkham.drawing.cards import BagCard
from drowned_city.arkham.drawing.curves import SURE
from drowned_city.arkham.drawing.reacting import Reacting
from drowned_city.arkham.odds import ChainResult, TokenEffect, resolve_effects

_SPENT_IN_A_TEST = ("bless", "curse")


@dataclass(frozen=True)
class Shown:
    """A revealed token, and the id of the card used on it.

    An offered one waits for the pick. An ignored one stays out of the bag; a cancelled one is back in, and is replaced.
    """

    token: str
    role: Literal["counts", "offered", "ignored", "cancelled"] = "counts"
    card: str = ""


@dataclass(frozen=True)
class Choice:
    """With a card that reveals several, the places in the hand to keep. With any other, the place to use it on."""

    card: str
    places: tuple[int, ...]


@dataclass(frozen=True)
class Draw:
    """Reveal `to_reveal` tokens from `inside` or take one of the `choices`, until there are neither.

    While `picking`, a choice must be made. Any other is an offer, declined by revealing or by ending the test.
    `extra` tokens are revealed for some reason that none of the cards gives.
    """

    attempt: Attempt
    skill: int
    difficulty: int
    hand: tuple[Shown, ...] = ()
    extra: int = 0

    @cached_property
    def inside(self) -> Counter[str]:
        return Counter(self.attempt.bag) - Counter(self._out)

    @property
    def picking(self) -> bool:
        return any(one.role == "offered" for one in self.hand)

    @property
    def to_reveal(self) -> int:
        picker = self.attempt.picker
        if not self.hand:
            return min(picker.reveals if picker else 1, self.inside.total())
        return int(bool(self.result and self.result.reveal_another))

    def revealed(self, tokens: Sequence[str]) -> Self:
        picker = self.attempt.picker
        offered = picker and not self.hand and len(tokens) > picker.keeps
        return replace(self, hand=(*self.hand, *(Shown(token, "offered" if offered else "counts") for token in tokens)))

    @cached_property
    def choices(self) -> tuple[Choice, ...]:
        """Picks of the same tokens are listed once."""
        if (picker := self.attempt.picker) and self.picking:
            tokens = [one.token for one in self.hand]
            picks = {tuple(sorted(tokens[at] for at in pick)): pick for pick in reversed(picker.picks(tokens))}
            return tuple(Choice(picker.id, pick) for pick in sorted(picks.values()))
        return tuple(
            Choice(card.id, (place,))
            for place in self._fresh
            for card in self._unused
            if card.applies_to(self.hand[place].token)
        )

    def chose(self, choice: Choice) -> Self:
        card, hand = self._card(choice.card), list(self.hand)
        if card is None:
            raise ValueError(choice)
        for place, one in enumerate(hand):
            if card.reveals:
                hand[place] = Shown(one.token) if place in choice.places else Shown(one.token, "ignored", card.id)
            elif place in choice.places:
                redrawn: Literal["cancelled", "ignored"] = "cancelled" if card.redraws == "back" else "ignored"
                hand[place] = Shown(one.token, redrawn if card.redraws else "counts", card.id)
        return replace(self, hand=tuple(hand))

    @cached_property
    def chances(self) -> dict[Choice | None, Fraction]:
        """Of passing after each choice, and under None after declining them all. Empty if they are not computed."""
        if not self.choices:
            return {}
        margin = self.skill - self.difficulty if self.difficulty > 0 else SURE // 2
        solver = Reacting(self.attempt, range(margin, margin + 1))
        try:
            declined: dict[Choice | None, Fraction] = {} if self.picking else {None: self._chance(solver, ())}
            draws = {choice: self.chose(choice) for choice in self.choices}
            return declined | {choice: draw._chance(solver, draw._fresh) for choice, draw in draws.items()}
        except NotComputed:
            return {}

    @property
    def best(self) -> Choice | None:
        """The likeliest to pass, then the highest total. None if it is as good to use no card."""

        def merit(choice: Choice | None) -> tuple[Fraction, bool, int]:
            result = self.chose(choice).result if choice else None
            return self.chances[choice], choice is None, result.margin if result else 0

        return max(self.chances, key=merit, default=None)

    @cached_property
    def result(self) -> ChainResult | None:
        """As it stands. None until there is a token to go by."""
        if not self.hand or self.picking:
            return None
        counted = [self._resolved(one) for one in self.hand if one.role == "counts"]
        result = resolve_effects(counted, self._out, self.skill, self.difficulty)
        failed = result.automatic and not result.passed
        return replace(result, reveal_another=not failed and self._owed(()) > 0 and bool(self.inside))

    @property
    def counting(self) -> list[str]:
        """The tokens that resolve, each as what it counts as."""
        return [self._resolved(one)[0] for one in self.hand if one.role == "counts"]

    @property
    def spent(self) -> list[str]:
        """The tokens that leave the bag when the test ends."""
        return [
            one.token
            for one in self.hand
            if one.role == "counts" and one.token in _SPENT_IN_A_TEST
            if not ((card := self._card(one.card)) and card.stays_in_bag)
        ]

    @property
    def used(self) -> list[BagCard]:
        """The reactions taken. One that is `once_a_game` is then gone."""
        return [card for card in self.attempt.reactions if any(one.card == card.id for one in self.hand)]

    @property
    def _unused(self) -> list[BagCard]:
        return [card for card in self.attempt.reactions if card not in self.used]

    @property
    def _out(self) -> list[str]:
        return [one.token for one in self.hand if one.role != "cancelled"]

    @property
    def _opening(self) -> int:
        """How many tokens came out together at first."""
        picker = self.attempt.picker
        return self.extra + (min(picker.reveals, sum(self.attempt.bag.values())) if picker else 1)

    @property
    def _fresh(self) -> list[int]:
        """The places of the tokens that can still be reacted to."""
        first = 0 if len(self.hand) <= self._opening else len(self.hand) - 1
        return [place for place, one in enumerate(self.hand) if place >= first and one == Shown(one.token)]

    def _card(self, card_id: str) -> BagCard | None:
        return next((card for card in self.attempt.cards if card.id == card_id), None)

    def _resolved(self, one: Shown) -> tuple[str, TokenEffect]:
        card = self._card(one.card)
        return (card and card.counts_as) or one.token, self.attempt.effect_with(one.token, card)

    def _owed(self, apart: Sequence[int]) -> int:
        """The tokens still to come, leaving out any that those places ask for."""
        asked = self._opening
        for place, one in enumerate(self.hand):
            card = self._card(one.card)
            if one.role == "cancelled" or (card and card.redraws):
                asked += 1
            elif one.role == "counts" and place not in apart:
                asked += self._resolved(one)[1].again
        return max(asked - len(self.hand), 0)

    def _chance(self, solver: Reacting, fresh: Sequence[int]) -> Fraction:
        settled = [self._resolved(one) for at, one in enumerate(self.hand) if one.role == "counts" and at not in fresh]
        tokens = [self.hand[place].token for place in fresh]
        return solver.chance(self.inside, settled, tokens, self._owed(fresh), self._unused)
