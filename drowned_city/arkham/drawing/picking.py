"""The odds with a card that reveals several tokens to pick from, when nothing is left to choose after the pick.

The tokens not picked stay out, so what follows depends on the handful. It is a run of tokens that reveal another,
and as many closing tokens as were owed. Each run and each closing is counted once for all the handfuls that share it.
"""

from collections import defaultdict
from functools import cache
from math import comb, lcm, perm

from drowned_city.arkham.drawing.attempt import Attempt
from drowned_city.arkham.drawing.cards import BagCard
from drowned_city.arkham.drawing.curves import SURE, Curve, Curves, margins_that_matter, worth
from drowned_city.arkham.drawing.kinds import counted_by_kind, handfuls
from drowned_city.arkham.odds import Odds

_MOST_OWED = 2

_Handful = tuple[int, ...]


def can_count_runs(attempt: Attempt, picker: BagCard) -> bool:
    """The bag cannot run out, no run succeeds by itself, and no token's value depends on the others."""
    effects = [(attempt.effects[token], count) for token, count in attempt.bag.items() if count]
    closers = sum(count for effect, count in effects if effect.fails or not effect.again)
    plain = not any(effect.each or (effect.again and effect.succeeds) for effect, _ in effects)
    return plain and closers >= picker.reveals + _MOST_OWED


class Picking:
    def __init__(self, attempt: Attempt, picker: BagCard) -> None:
        by_kind = counted_by_kind(attempt)
        # The rarest first: runs are shared between handfuls that agree on the last kinds.
        self._tokens = sorted(by_kind, key=lambda token: 0 if token == "frost" else by_kind[token])
        self._counts = [by_kind[token] for token in self._tokens]
        self._effects = [attempt.effects[token] for token in self._tokens]
        self._chaining = [kind for kind, effect in enumerate(self._effects) if effect.again and not effect.fails]
        self._closing = [kind for kind in range(len(self._tokens)) if kind not in self._chaining]
        self._picker, self._left = picker, sum(self._counts) - picker.reveals
        longest = min(sum(self._counts[kind] for kind in self._chaining), self._left - _MOST_OWED)
        self._scale = lcm(*(self._orders(length, owed) for length in range(longest + 1) for owed in (1, _MOST_OWED)))
        self._denominator = self._scale * comb(sum(self._counts), picker.reveals)
        self._curves = Curves(margins_that_matter(attempt), self._denominator)
        self._runs, self._run_curve = cache(self._count_runs), cache(self._add_up_runs)
        self._closings, self._picks = cache(self._count_closings), cache(picker.picks)

    def odds(self) -> Odds:
        total, size = 0, self._picker.reveals
        chaining = [self._counts[kind] * (kind in self._chaining) for kind in range(len(self._counts))]
        closing = [count - chained for count, chained in zip(self._counts, chaining, strict=True)]
        for chained in range(size + 1):
            closers = list(handfuls(closing, size - chained))
            for run_out, ways in handfuls(chaining, chained):
                total += ways * sum(others * self._best(run_out, closers_out) for closers_out, others in closers)
        return self._curves.as_odds(total, self._denominator)

    def _best(self, run_out: _Handful, closers_out: _Handful) -> Curve:
        best = 0
        for (owed, frost), modifier in self._worthy_picks(run_out + closers_out).items():
            if owed:
                curve = self._after(self._run_curve(run_out, owed, frost), self._closings(closers_out, owed), modifier)
            else:
                curve = self._curves.passing(modifier) * self._scale
            best = self._curves.higher(best, curve) if best else curve
        return best

    def _worthy_picks(self, handful: _Handful) -> dict[tuple[int, int], int]:
        """Of the picks that owe as many tokens and hold as much frost, only the highest modifier matters."""
        worthy: dict[tuple[int, int], int] = {}
        for pick in self._picks(tuple(["auto_fail" * (self._tokens[kind] == "auto_fail") for kind in handful])):
            owed = frost = modifier = 0
            for place in pick:
                effect = self._effects[handful[place]]
                if effect.fails:
                    break
                owed += effect.again
                frost += self._tokens[handful[place]] == "frost"
                modifier += worth(effect)
            else:
                if frost < 2 and modifier >= worthy.get((owed, frost), modifier):
                    worthy[owed, frost] = modifier
        return worthy

    def _after(self, runs: tuple[Curve, Curve], closings: dict[int, int], picked: int) -> Curve:
        (curve, unfailed), width, total = runs, self._curves.width, 0
        beyond = -self._curves.margins.start
        for closed, ways in closings.items():
            by = picked + closed
            total += ways * (unfailed if by > SURE // 2 else curve >> (beyond - by) * width)
        return total & self._curves.every_bit

    def _orders(self, length: int, owed: int) -> int:
        """One in this many draws is a given run of that length, with given closing tokens in a given order."""
        return perm(self._left, length + owed) // perm(length + owed - 1, length)

    def _count_closings(self, out: _Handful, owed: int) -> dict[int, int]:
        """The ways to draw that many closing tokens and not fail, by their total."""
        ways: defaultdict[int, int] = defaultdict(int)
        for kind in self._closing:
            if (count := self._counts[kind] - out.count(kind)) and not self._effects[kind].fails:
                first = worth(self._effects[kind])
                after = self._closings(tuple(sorted((*out, kind))), owed - 1) if owed > 1 else {0: 1}
                for rest, others in after.items():
                    ways[first + rest] += count * others
        return ways

    def _add_up_runs(self, out: _Handful, owed: int, frost: int) -> tuple[Curve, Curve]:
        """The weight of the runs that pass at each margin, going on past the last, and that of all the runs."""
        curves = self._curves
        left = tuple(
            0 if frost and self._tokens[kind] == "frost" else self._counts[kind] - out.count(kind)
            for kind in self._chaining
        )
        runs = self._runs(left, 0, owed)
        # Running totals, over twice as many fields at each step.
        curve, step = runs, curves.width
        while step < runs.bit_length():
            curve, step = curve + (curve >> step), step * 2
        return curve, (curve & (1 << curves.width) - 1) * curves.ones

    def _count_runs(self, left: tuple[int, ...], length: int, owed: int) -> Curve:
        """The weight of the runs that add some of these last kinds to `length` others, by the margin they need."""
        width = self._curves.width
        if not left:
            return self._scale // self._orders(length, owed) << (len(self._curves.margins) - 1) * width
        kind, total = self._chaining[-len(left)], 0
        # A second frost fails the test.
        for taken in range(min(left[0], 1 if self._tokens[kind] == "frost" else left[0]) + 1):
            rest, by = self._runs(left[1:], length + taken, owed), taken * self._effects[kind].modifier * width
            total += comb(left[0], taken) * (rest << by if by > 0 else rest >> -by)
        return total
