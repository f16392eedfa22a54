"""A chaos bag in use: how it starts, and the tokens that are drawn from it or sealed."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from drowned_city.arkham.drawing.cards import BagCard, card_with_id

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

# An `offered` token is one of several, among which the pick is still to be made. An `ignored` one stays out of
# the bag. A `cancelled` one is back in, and is replaced.
Role = Literal["counts", "offered", "ignored", "cancelled"]


@dataclass(frozen=True)
class Drawn:
    """A token of a test. It is no longer `out` once it has been cancelled or sealed.

    `card` was used on it, or offers it.
    """

    token: str
    role: Role = "counts"
    out: bool = True
    card: str = ""

    @property
    def used(self) -> BagCard | None:
        return card_with_id(self.card)

    @property
    def pooled(self) -> bool:
        """A card has cancelled it and taken it from the bag for good."""
        return bool(self.used and self.used.redraws == "pool")

    @property
    def spent(self) -> bool:
        """Whether it leaves the bag when its test ends, as a bless or curse that counted does."""
        if self.token not in _SPENT_IN_A_TEST or not self.out:
            return False
        return self.pooled or (self.role == "counts" and not (self.used and self.used.stays_in_bag))


Hand = tuple[Drawn, ...]


def counting(hand: Hand) -> list[str]:
    return [one.token for one in hand if one.role == "counts"]


def put_in(hand: Hand) -> Counter[str]:
    """What its cards have added to the bag."""
    return Counter(one.used.puts_in for one in hand if one.used and one.used.puts_in)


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
