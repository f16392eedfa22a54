"""A whole chart in one integer, so that adding or scaling it is one operation and not one for each margin.

A curve holds a weight for each margin, in fields of equal width. `+`, and `*` by a whole number, work on every field at
once. The highest margin has the lowest bits, so the margins that cannot pass take no room and no time.
"""

from itertools import pairwise

from drowned_city.arkham.drawing.attempt import Attempt
from drowned_city.arkham.odds import Odds, TokenEffect

Curve = int

SURE = 10**9
"""An automatic success, as a modifier."""


def worth(effect: TokenEffect) -> int:
    return SURE if effect.succeeds else effect.modifier


def margins_that_matter(attempt: Attempt) -> range:
    """The chance is the same at every margin below these, and at every margin above."""
    closing = (
        (attempt.picker.keeps + 1 if attempt.picker.auto_fail_apart else attempt.picker.keeps) if attempt.picker else 1
    )
    chained: list[int] = []
    closers: list[int] = []
    for token, count in attempt.bag.items():
        effect = attempt.effects[token]
        others = (attempt.effect_with(token, card) for card in attempt.reactions if card.applies_to(token))
        for way, times in (
            (effect, 1 if token == "frost" else count),
            *((other, 1) for other in others if other != effect),
        ):
            read = way.modifier + way.each * attempt.bag.get(way.reads, 0)
            (chained if way.again else closers).extend([way.modifier] * times + [read] * times * bool(way.each))
    closers.sort()
    best = sum(modifier for modifier in chained + closers[-closing:] if modifier > 0)
    worst = sum(modifier for modifier in chained + closers[:closing] if modifier < 0)
    return range(-best - 1, -worst + 1)


class Curves:
    """The curves over those margins whose weights are at most `largest`."""

    def __init__(self, margins: range, largest: int) -> None:
        self.margins = margins
        # The top bit of each field is kept clear, for `higher`.
        self.width = largest.bit_length() + 1
        self.every_bit = (1 << self.width * len(margins)) - 1
        self.ones: Curve = self.every_bit // ((1 << self.width) - 1)
        self._tops = [self.ones >> spare * self.width << self.width - 1 for spare in reversed(range(len(margins)))]

    def passing(self, modifier: int) -> Curve:
        """1 at each margin that passes with this modifier."""
        failing = min(max(-modifier - self.margins.start, 0), len(self.margins)) * self.width
        return self.ones >> failing

    def higher(self, one: Curve, other: Curve) -> Curve:
        """The greater weight at each margin: what a player gets who knows the margin, and picks."""
        if one < other:
            one, other = other, one
        tops = self._tops[one.bit_length() // self.width]
        gaps = (one | tops) - other
        leads = gaps & tops  # a field's top bit survives the subtraction only where `one` is no less
        if leads == tops:
            return one
        return other + (gaps & leads - (leads >> self.width - 1))

    def digits(self, curve: Curve, largest: int) -> list[int]:
        """For each binary digit of weights up to `largest`, highest first, a mask of the fields that have it."""
        having = (curve >> digit & self.ones for digit in reversed(range(largest.bit_length())))
        return [(fields << self.width) - fields for fields in having]

    def weights(self, curve: Curve) -> list[int]:
        return [curve >> place * self.width & (1 << self.width) - 1 for place in reversed(range(len(self.margins)))]

    def as_odds(self, curve: Curve, denominator: int) -> Odds:
        return odds_from(self.margins, self.weights(curve), denominator)


def odds_from(margins: range, weights: list[int], denominator: int) -> Odds:
    """The odds that have those weights of passing."""
    steps = zip(margins[1:], pairwise(weights), strict=True)
    modifiers = {-margin: here - below for margin, (below, here) in steps if here != below}
    return Odds(dict(sorted(modifiers.items())), weights[0], denominator - weights[-1], denominator)
