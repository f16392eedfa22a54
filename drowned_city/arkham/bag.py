"""A chaos bag in use: what has been added, sealed and drawn since it was filled."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, Self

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
    """A token of the current test. It is no longer `out` once it has been cancelled or sealed."""

    token: str
    role: Role = "counts"
    out: bool = True


@dataclass(frozen=True)
class Seal:
    token: str
    card: str


@dataclass(frozen=True)
class BagState:
    """Everything is held apart from the lasting bag, so a correction to that one leaves this valid."""

    changes: Mapping[str, int] = field(default_factory=dict)
    seals: tuple[Seal, ...] = ()
    hand: tuple[Drawn, ...] = ()
    drawn: Mapping[str, int] = field(default_factory=dict)
    expected: Mapping[str, float] = field(default_factory=dict)

    @property
    def counting(self) -> list[str]:
        return [one.token for one in self.hand if one.role == "counts"]

    @property
    def choosing(self) -> bool:
        return any(one.role == "offered" for one in self.hand)

    def in_play(self, lasting: Mapping[str, int]) -> dict[str, int]:
        """In the bag, drawn or sealed."""
        counts = ((token, lasting.get(token, 0) + self.changes.get(token, 0)) for token in TOKENS)
        return {token: count for token, count in counts if count > 0}

    def inside(self, lasting: Mapping[str, int]) -> dict[str, int]:
        """What a hand could find in the bag now."""
        away = Counter([seal.token for seal in self.seals] + [one.token for one in self.hand if one.out])
        return dict(Counter(self.in_play(lasting)) - away)

    def adjusted(self, token: str, by: int) -> Self:
        return replace(self, changes={**self.changes, token: self.changes.get(token, 0) + by})

    def returned(self) -> Self:
        """The test is over. A bless or curse that counted in it leaves the bag."""
        state = replace(self, hand=())
        for one in self.hand:
            if one.token in _SPENT_IN_A_TEST and one.role == "counts" and one.out:
                state = state.adjusted(one.token, -1)
        return state

    def revealed(self, tokens: Sequence[str], source: Mapping[str, int], role: Role) -> Self:
        """`source` is what the bag held before the first of these came out."""
        left, drawn, expected = Counter(source), Counter(self.drawn), dict(self.expected)
        for token in tokens:
            size = left.total()
            for other, count in left.items():
                expected[other] = expected.get(other, 0) + count / size
            drawn[token] += 1
            left -= Counter([token])
        hand = (*self.hand, *(Drawn(token, role) for token in tokens))
        return replace(self, hand=hand, drawn=drawn, expected=expected)

    def marked(self, place: int, role: Role) -> Self:
        """A cancelled token goes straight back in the bag. Once one of several is kept, the rest are ignored."""
        hand = [
            replace(one, role=role, out=one.out and role != "cancelled")
            if index == place
            else replace(one, role="ignored")
            if one.role == "offered" and role == "counts"
            else one
            for index, one in enumerate(self.hand)
        ]
        return replace(self, hand=tuple(hand))

    def sealed(self, seal: Seal, place: int | None) -> Self:
        """From the bag, or from that place in the hand."""
        hand = tuple(replace(one, out=False) if index == place else one for index, one in enumerate(self.hand))
        return replace(self, seals=(*self.seals, seal), hand=hand)

    def released(self, seal: Seal) -> Self:
        seals = list(self.seals)
        if seal in seals:
            seals.remove(seal)
        return replace(self, seals=tuple(seals))
