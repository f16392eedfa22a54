"""A chaos bag in use: what has been added, sealed and drawn since it was filled."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, Self

from drowned_city.arkham.drawing.cards import card_with_id
from drowned_city.arkham.tokens import TOKENS

_SYMBOLS = "skull skull tablet elder_thing auto_fail elder_sign"
STARTING_BAGS: Mapping[str, Mapping[str, int]] = {
    difficulty: Counter(f"{numbers} {_SYMBOLS}".split())
    for difficulty, numbers in {
        "easy": "+1 +1 0 0 0 -1 -1 -1 -2 -2",
        "standard": "+1 0 0 -1 -1 -1 -2 -2 -3 -4",
        "hard": "0 0 0 -1 -1 -2 -2 -3 -3 -4 -5",
        "expert": "0 -1 -1 -2 -2 -3 -3 -4 -4 -5 -6 -8",
    }.items()
}
_SPENT_IN_A_TEST = ("bless", "curse")

# An `offered` token is one of several, of which one is still to be kept.
Role = Literal["counts", "offered", "ignored", "cancelled"]


@dataclass(frozen=True)
class Drawn:
    """A token of a test. It is no longer `out` once it has been cancelled or sealed. `card` was used on it."""

    token: str
    role: Role = "counts"
    out: bool = True
    card: str = ""

    @property
    def spent(self) -> bool:
        """A bless or curse that counted leaves the bag when its test ends."""
        if self.token not in _SPENT_IN_A_TEST or self.role != "counts" or not self.out:
            return False
        return not (self.card and (card := card_with_id(self.card)) and card.stays_in_bag)


Hand = tuple[Drawn, ...]


def counting(hand: Hand) -> list[str]:
    return [one.token for one in hand if one.role == "counts"]


def marked(hand: Hand, place: int, role: Role, card: str = "") -> Hand:
    """A cancelled token goes straight back in the bag. Once one of several is kept, the rest are ignored."""
    return tuple(
        replace(one, role=role, out=one.out and role != "cancelled", card=card)
        if index == place
        else replace(one, role="ignored")
        if one.role == "offered" and role == "counts"
        else one
        for index, one in enumerate(hand)
    )


def choosing(hand: Hand) -> bool:
    return any(one.role == "offered" for one in hand)


@dataclass(frozen=True)
class Seal:
    """`card` is empty if the players did not name it."""

    token: str
    card: str


@dataclass(frozen=True)
class BagState:
    """Everything is held apart from the lasting bag, so a correction to that one leaves this valid.

    `hands` are the tokens of each test that is still open, by the test's number.
    """

    changes: Mapping[str, int] = field(default_factory=dict)
    seals: tuple[Seal, ...] = ()
    hands: Mapping[int, Hand] = field(default_factory=dict)
    drawn: Mapping[str, int] = field(default_factory=dict)
    expected: Mapping[str, float] = field(default_factory=dict)

    def in_play(self, lasting: Mapping[str, int]) -> dict[str, int]:
        """In the bag, drawn or sealed."""
        counts = ((token, lasting.get(token, 0) + self.changes.get(token, 0)) for token in TOKENS)
        return {token: count for token, count in counts if count > 0}

    def inside(self, lasting: Mapping[str, int]) -> dict[str, int]:
        """What a hand could find in the bag now."""
        out = [one.token for hand in self.hands.values() for one in hand if one.out]
        return dict(Counter(self.in_play(lasting)) - Counter([seal.token for seal in self.seals] + out))

    def adjusted(self, token: str, by: int) -> Self:
        return replace(self, changes={**self.changes, token: self.changes.get(token, 0) + by})

    def returned(self, tests: Iterable[int] | None = None) -> Self:
        """These tests are over, by default all."""
        hands, state = dict(self.hands), self
        for test in self.hands if tests is None else tests:
            for one in hands.pop(test, ()):
                if one.spent:
                    state = state.adjusted(one.token, -1)
        return replace(state, hands=hands)

    def revealed(self, test: int, tokens: Sequence[str], source: Mapping[str, int], role: Role) -> Self:
        """`source` is what the bag held before the first of these came out."""
        left, drawn, expected = Counter(source), Counter(self.drawn), dict(self.expected)
        for token in tokens:
            size = left.total()
            for other, count in left.items():
                expected[other] = expected.get(other, 0) + count / size
            drawn[token] += 1
            left -= Counter([token])
        hand = (*self.hands.get(test, ()), *(Drawn(token, role) for token in tokens))
        return replace(self, hands={**self.hands, test: hand}, drawn=drawn, expected=expected)

    def holding(self, test: int, hand: Hand) -> Self:
        return replace(self, hands={**self.hands, test: hand})

    def sealed(self, seal: Seal, taken_from: tuple[int, int] | None = None) -> Self:
        """From the bag, or from a test's hand and a place in it."""
        hands = {
            test: tuple(replace(one, out=False) if (test, at) == taken_from else one for at, one in enumerate(hand))
            for test, hand in self.hands.items()
        }
        return replace(self, seals=(*self.seals, seal), hands=hands)

    def released(self, seal: Seal) -> Self:
        seals = list(self.seals)
        if seal in seals:
            seals.remove(seal)
        return replace(self, seals=tuple(seals))
