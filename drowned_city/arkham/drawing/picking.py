"""The odds with cards that reveal several tokens, when nothing is left to choose after the pick.

The tokens not picked stay out, so what follows depends on the handful. It is a run of tokens that reveal another,
and as many closing tokens as were owed. Each run and each closing is counted once for all the handfuls that share it.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache, reduce
from itertools import combinations
from math import comb, lcm, perm

from drowned_city.arkham.drawing.attempt import Attempt
from drowned_city.arkham.drawing.curves import SURE, Curve, Curves, worth
from drowned_city.arkham.drawing.kinds import BITS, COUNT, Budget, Kinds, Packed, handfuls
from drowned_city.arkham.drawing.opening import Pick
from drowned_city.arkham.odds import Odds

# The closing tokens of some handfuls, each with its number of ways.
_Closers = tuple[tuple[Packed, int], ...]
# For each pick that is worth making: the tokens that it owes, its frost and its modifier.
_Worthy = tuple[tuple[int, int, int], ...]
# Handfuls that differ only in closing tokens left out: their other tokens, size, picks, and all the ways to draw.
_Case = tuple[Packed, int, _Worthy, int]


def can_count_runs(attempt: Attempt, kinds: Kinds) -> bool:
    """The bag cannot run out, no run succeeds by itself, and no token's value depends on the others."""
    effects = zip(kinds.effects, kinds.counts, strict=True)
    closers = sum(count for effect, count in effects if effect.fails or not effect.again)
    plain = not any(effect.each or effect.frosty or (effect.again and effect.succeeds) for effect in kinds.effects)
    plain = plain and not attempt.entangled
    return plain and not (attempt.reactions or attempt.bonuses) and closers >= kinds.most_opening + kinds.most_owed


class Picking:
    def __init__(self, attempt: Attempt, kinds: Kinds, budget: Budget) -> None:
        self._opening, self._extra, self._kinds, self._budget = attempt.opening, attempt.extra, kinds, budget
        self._chaining = [kind for kind, effect in enumerate(kinds.effects) if effect.again and not effect.fails]
        self._closing = [kind for kind in range(len(kinds.tokens)) if kind not in self._chaining]
        self._frost, self._worths = kinds.of.get("frost"), [worth(effect) for effect in kinds.effects]
        longest = sum(1 if kind == self._frost else kinds.counts[kind] for kind in self._chaining)
        lefts = range(kinds.size - kinds.most_opening, kinds.size - self._opening.size(()) + 1)
        owing = [(left, owed) for left in lefts for owed in range(1, kinds.most_owed + 1)]
        self._scale = lcm(
            *(_orders(*both, run) for both in owing for run in range(min(longest, both[0] - both[1]) + 1))
        )
        self._runs, self._run_curve = cache(self._count_runs), cache(self._add_up_runs)
        self._closings, self._all_closings = cache(self._count_closings), cache(self._add_up_closings)

    def odds(self) -> Odds:
        single = self._opening.outer and len(self._opening.cards) == 1
        cases = list(self._by_best_closers() if single else self._by_picks())
        among = lcm(*{case[3] for case, _, _ in cases})
        self._curves = Curves(self._kinds.margins(), self._scale * among)
        self._step = 1 + self._curves.every_bit.bit_length() // 10_000
        total = sum(self._best(*case[:3], closers) * (ways * among // case[3]) for case, ways, closers in cases)
        return self._curves.as_odds(total, self._scale * among)

    def _by_picks(self) -> Iterator[tuple[_Case, int, _Closers]]:
        chaining, worthy = sum(COUNT << kind * BITS for kind in self._chaining), cache(self._worthy)
        cases: defaultdict[_Case, defaultdict[Packed, int]] = defaultdict(lambda: defaultdict(int))
        for out, size, picks, ways, among in self._kinds.openings(self._budget):
            cases[out & chaining, size, worthy(picks), among][out & ~chaining] += ways
        return ((case, 1, tuple(closers.items())) for case, closers in cases.items())

    def _by_best_closers(self) -> Iterator[tuple[_Case, int, _Closers]]:
        """With one card, only a handful's best closing tokens can be worth keeping, so no other needs looking at."""
        kinds, size, card = self._kinds, self._opening.own, self._opening.cards[0]
        runs, closers = (
            handfuls([count * (kind in part) for kind, count in enumerate(kinds.counts)], size, self._budget)
            for part in (self._chaining, self._closing)
        )
        merit = [
            (token in card.tokens, not effect.fails, worth(effect))
            for token, effect in zip(kinds.tokens, kinds.effects, strict=True)
        ]
        alike: list[defaultdict[Pick, list[tuple[Packed, int]]]] = [defaultdict(list) for _ in range(size + 1)]
        for held, out, ways in closers:
            alike[len(held)][tuple(sorted(held, key=merit.__getitem__)[-card.keeps :])].append((out, ways))
        worthy = cache(
            lambda held: self._worthy(combinations([one for one in held if merit[one][0]] or held, card.keeps))
        )
        for held, out, ways in runs:
            distinct = tuple(kind for at, kind in enumerate(held) if held[:at].count(kind) < card.keeps)
            for best, group in alike[size - len(held)].items():
                case = out, size, worthy(distinct + best), comb(kinds.size, size)
                yield case, ways, tuple(group)

    def _worthy(self, picks: Iterable[Pick]) -> _Worthy:
        """Of the picks that owe as many tokens, only the highest modifier matters, and the highest with no frost."""
        best: dict[tuple[int, int], int] = {}
        for pick in picks:
            owed, frost, modifier = self._extra, 0, 0
            for kind in pick:
                effect = self._kinds.effects[kind]
                if effect.fails:
                    break
                owed += effect.again
                frost += kind == self._frost
                modifier += self._worths[kind]
            else:
                if frost < 2 and modifier >= best.get((owed, frost), modifier):
                    best[owed, frost] = modifier
        return tuple(
            (owed, frost, modifier)
            for (owed, frost), modifier in sorted(best.items())
            if not frost or modifier > best.get((owed, 0), -SURE)
        )

    def _best(self, run_out: Packed, size: int, worthy: _Worthy, closers: _Closers) -> Curve:
        """The handfuls are taken together, unless the choice between two runs may depend on what they leave."""
        if len(closers) > 1 and len(worthy) > 1 and worthy[-2][0]:
            return sum(ways * self._best(run_out, size, worthy, ((out, 1),)) for out, ways in closers)
        curves, options = self._curves, [0]
        self._budget.spend(5 * self._step * len(worthy) + len(closers))
        for owed, frost, modifier in worthy:
            if owed:
                runs = self._run_curve(run_out, self._kinds.size - size, owed, frost)
                closings = self._all_closings(closers, owed).items()
                options.append(sum([ways * runs(modifier + closed) for closed, ways in closings]))
            else:
                options[0] = curves.passing(modifier) * (self._scale * sum(ways for _, ways in closers))
        return reduce(curves.higher, filter(None, options)) if any(options) else 0

    def _add_up_closings(self, closers: _Closers, owed: int) -> dict[int, int]:
        total: defaultdict[int, int] = defaultdict(int)
        for out, ways in closers:
            for closed, others in self._closings(out, owed).items():
                total[closed] += ways * others
        return total

    def _count_closings(self, out: Packed, owed: int) -> dict[int, int]:
        """The ways to draw that many closing tokens and not fail, by their total."""
        ways: defaultdict[int, int] = defaultdict(int)
        self._budget.spend(4 * owed**2)
        for kind in self._closing:
            count, first = self._kinds.counts[kind] - (out >> kind * BITS & COUNT), self._worths[kind]
            if count and not self._kinds.effects[kind].fails:
                after = self._closings(out + (1 << kind * BITS), owed - 1) if owed > 1 else {0: 1}
                for rest, others in after.items():
                    ways[first + rest] += count * others
        return ways

    def _add_up_runs(self, out: Packed, size: int, owed: int, frost: int) -> Callable[[int], Curve]:
        """The weight of the runs that pass at each margin, by what the other tokens add."""
        curves = self._curves
        left = tuple(
            0 if frost and kind == self._frost else self._kinds.counts[kind] - (out >> kind * BITS & COUNT)
            for kind in self._chaining
        )
        runs = self._runs(left, 0, size, owed)
        # Running totals, over twice as many fields at each step.
        curve, step = runs, curves.width
        while step < runs.bit_length():
            curve, step = curve + (curve >> step), step * 2
        unfailed, beyond = (curve & curves.field) * curves.ones, -curves.margins.start
        return cache(
            lambda by: unfailed if by > SURE // 2 else curve >> (beyond - by) * curves.width & curves.every_bit
        )

    def _count_runs(self, left: tuple[int, ...], length: int, size: int, owed: int) -> Curve:
        """The weight of the runs that add some of these last kinds to `length` others, by the margin they need."""
        width = self._curves.width
        if not left:
            return self._scale // _orders(size, owed, length) << (len(self._curves.margins) - 1) * width
        kind, total = self._chaining[-len(left)], 0
        self._budget.spend(self._step * (left[0] + 1))
        # A second frost fails the test.
        for taken in range(min(left[0], 1 if kind == self._frost else left[0]) + 1):
            rest = self._runs(left[1:], length + taken, size, owed)
            by = taken * self._kinds.effects[kind].modifier * width
            total += comb(left[0], taken) * (rest << by if by > 0 else rest >> -by)
        return total


def _orders(size: int, owed: int, length: int) -> int:
    """From a bag of that size, one in this many draws is a given run, with given closing tokens in a given order."""
    return perm(size, length + owed) // perm(length + owed - 1, length)
