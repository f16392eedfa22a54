"""The odds with any cards: every state of the draw, and its best choice.

Tokens that simply reveal another are links, and all others are loose. For one `DrawState` and one set of loose tokens,
a layer has a curve for each set of links that may be left. Two things let the curve after a link be added as it is:

- A curve is for the total that the links taken would usually give. Anything else shifts it.
- Its weights count orders of the bag, in which links of one kind are not told apart.
"""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cache, reduce
from itertools import repeat
from math import factorial, lcm, perm, prod
from operator import add, and_, mul, sub
from typing import NamedTuple

from drowned_city.arkham.drawing.attempt import Attempt
from drowned_city.arkham.drawing.cards import BagCard
from drowned_city.arkham.drawing.curves import SURE, Curve, Curves
from drowned_city.arkham.drawing.draw_state import DrawState
from drowned_city.arkham.drawing.kinds import BITS, COUNT, Budget, Kinds, Packed, packed
from drowned_city.arkham.odds import Odds, TokenEffect, effect_of

_Layer = list[Curve]


class _Way(NamedTuple):
    """One thing that may be done with a token. It adds `by` to the total, and `puts` tokens in the bag."""

    card: BagCard | None
    after: DrawState
    by: int
    puts: Packed


class Reacting:
    def __init__(self, attempt: Attempt, kinds: Kinds, budget: Budget) -> None:
        self._attempt, self._kinds, self._budget = attempt, kinds, budget
        self._reader = next((effect for effect in attempt.effects.values() if effect.each), TokenEffect())
        self._entangled = bool(self._reader.each or attempt.entangled)
        self._links = [
            kind
            for kind, effect in enumerate(kinds.effects)
            if effect == TokenEffect(effect.modifier, again=True) and kinds.tokens[kind] != "frost"
        ]
        self._linking = sum(COUNT << kind * BITS for kind in self._links)
        most = [kinds.counts[kind] + kinds.added[kinds.tokens[kind]] for kind in self._links]
        budget.spend(3 * prod(count + 1 for count in most))
        # For each set of links left: its size, the total of those taken, and its orders that are not told apart.
        self._sets, self._sizes, self._totals, self._alike = [0], [0], [0], [1]
        for kind, highest in zip(self._links, most, strict=True):
            counts, usual = range(highest + 1), kinds.effects[kind].modifier
            self._sets = [links + (left << kind * BITS) for links in self._sets for left in counts]
            self._sizes = [size + left for size in self._sizes for left in counts]
            self._totals = [total + (kinds.counts[kind] - left) * usual for total in self._totals for left in counts]
            self._alike = [orders * factorial(left) for orders in self._alike for left in counts]
        self._place = {links: place for place, links in enumerate(self._sets)}

        # No draw leaves fewer loose tokens than `_fewest`, so their orders need not be counted.
        loose = kinds.size - sum(kinds.counts[kind] for kind in self._links)
        taken = kinds.most_opening + kinds.most_owed + sum(card.redraws != "back" for card in attempt.reactions)
        odd = [
            at
            for at, one in enumerate(kinds.effects)
            if one.again and (one.succeeds or one.each or one.fails_with or one.takes)
        ]
        taken += sum(kinds.counts[kind] for kind in odd)
        self._fewest = max(loose - taken - bool(attempt.opening.cards), 0)
        # A card that leaves the bag no smaller has it drawn from twice at one size, whichever that is.
        self._any_size = lcm(*range(self._fewest + 1, kinds.size + 1))
        self._ways, self._drawn, self._layer = cache(self._list_ways), cache(DrawState.drawn), cache(self._add_up)
        self._scales, self._shares, self._moves = cache(self._count_orders), cache(self._share_out), cache(self._move)
        self._redrawn = cache(self._draw_again)
        self._failing = cache(lambda by: [self._curves.failing(total + by) for total in self._totals])
        self._start = DrawState(attempt.extra, attempt.reactions)
        self._curves = Curves(kinds.margins(), self._scales(loose, _spare(self._start))[-1])
        self._work = 3 + len(self._sets) * (1 + self._curves.every_bit.bit_length() // 5000)

    def odds(self) -> Odds:
        full, size, total = packed(self._kinds.counts), self._kinds.size, 0
        whole = self._scale(full, size, self._start)
        if not self._attempt.opening.cards:
            first = self._start._replace(owed=1 + self._start.owed)
            return self._curves.as_odds(self._best([], full, size, first, 0), whole)
        kept = cache(lambda pick, out, taken: self._best(pick, full - out, size - taken, self._start, 0))
        for out, taken, picks, ways, among in self._kinds.openings(self._budget):
            self._budget.spend(4 + 2 * len(picks))
            best = reduce(self._curves.higher, [kept(pick, out, taken) for pick in picks])
            total += best * (ways * whole // (among * self._scale(full - out, size - taken, self._start)))
        return self._curves.as_odds(total, whole)

    def chance(self, inside: Mapping[str, int], state: DrawState, fresh: Sequence[str], margin: int) -> Fraction:
        """From the middle of a draw. Only the `fresh` tokens are not yet in the state and the margin."""
        of, size = self._kinds.of, sum(inside.values())
        left = sum(count << of[token] * BITS for token, count in inside.items())
        curve = self._best([of[token] for token in fresh], left, size, state, margin)
        return Fraction(self._curves.weights(curve)[-self._curves.margins.start], self._scale(left, size, state))

    def _best(self, fresh: Sequence[int], left: Packed, size: int, state: DrawState, total: int) -> Curve:
        """With these tokens out, which may still be reacted to."""
        self._budget.spend(4)
        if not fresh:
            place = self._place[left & self._linking]
            layer = self._layer(state, left & ~self._linking, size - self._sizes[place])
            return self._curves.shift(layer[place], total - self._totals[place])
        best, scale = 0, self._scale(left, size, state)
        for _, after, by, puts in self._ways(state, fresh[0]):
            bag = left + puts, size + bool(puts)
            curve = self._best(fresh[1:], *bag, after, total + by) * (scale // self._scale(*bag, after))
            best = self._curves.higher(curve, best) if best else curve
        return best

    def _list_ways(self, state: DrawState, kind: int) -> list[_Way]:
        """For a token that is out. A way that fails the test is left out."""
        token, ways = self._kinds.tokens[kind], []
        for card in (None, *state.offers(self._attempt, token)):
            self._budget.spend(15)
            by, after = state.after(self._attempt, token, card)
            puts = card and (token if card.redraws == "back" else card.puts_in)
            if not (after.failed or (card and card.redraws and self._is_wasted(card, kind, after))):
                ways.append(_Way(card, after, by, 1 << self._kinds.of[puts] * BITS if puts else 0))
        return ways

    def _is_wasted(self, redraw: BagCard, kind: int, after: DrawState) -> bool:
        """A link that does no harm draws another token anyway. Only another card can gain by what the redraw does."""
        if kind not in self._links or self._kinds.effects[kind].modifier < 0 or self._entangled:
            return False
        if redraw.puts_in:
            harms = self._attempt.effects[redraw.puts_in] == effect_of(redraw.puts_in, {})
            return harms and not self._attempt.bonuses and set(after.ready) <= {redraw}
        return redraw.redraws == "aside" or not after.ready

    # Layers

    def _add_up(self, state: DrawState, loose: Packed, size: int) -> _Layer:
        """`size` counts the loose tokens. Any that `loose` leaves out fail the test."""
        curves, spare = self._curves, _spare(state)
        self._budget.spend(self._work)
        if not state.owed:
            return self._ended(state, loose, size)
        closing = 0
        parts: list[Iterable[Curve]] = []
        chains: list[tuple[list[int], _Layer]] = []
        for kind, token in enumerate(self._kinds.tokens):
            count, link = loose >> kind * BITS & COUNT, kind in self._links
            if not (count or link):
                continue
            ways = self._ways(self._drawn(state, token), kind)
            ends = [way for way in ways if not (link or way.after.owed or way.after.readers)]
            stays = [way for way in ways if link and way.after == state]
            others = [self._after(state, loose, size, kind, way) for way in ways if way not in ends + stays]
            best = reduce(lambda one, other: map(curves.higher, one, other), others) if others else ()
            self._budget.spend(6 + self._work * (2 * len(others) - bool(others and not stays)))
            if ends:
                end = max(way.by for way in ends)
                closing += count * curves.passing(end)
                # A token that could end the test is replaced only at the margins where it would fail.
                best = best and map(and_, best, self._failing(end))
            if stays:
                chains.append((self._moves(-1 << kind * BITS), list(best)))
            elif best:
                parts.append(map(mul, best, repeat(count)) if count > 1 else best)

        passing = {total: curves.shift(closing, total) for total in set(self._totals)}
        closed = map(mul, map(passing.__getitem__, self._totals), self._shares(size, spare))
        layer = list(reduce(lambda one, other: map(add, one, other), parts, closed))
        if not size:
            layer[0] = self._ended(state, loose, size)[0]
        # The sets with fewer links come first.
        higher = curves.higher
        for place, curve in enumerate(layer):
            for before, others_best in chains:
                if (at := before[place]) >= 0:
                    curve += higher(layer[at], others_best[place]) if others_best else layer[at]
            layer[place] = curve
        return layer

    def _ended(self, state: DrawState, loose: Packed, size: int) -> _Layer:
        totals, reader = self._totals, self._reader
        if state.readers and (kind := self._kinds.of.get(reader.reads)) is not None:
            every = self._kinds.counts[kind] + state.added(reader.reads)
            outs = (every - (loose + links >> kind * BITS & COUNT) for links in self._sets)
            totals = [total + state.readers * reader.each * out for total, out in zip(totals, outs, strict=True)]
        return list(map(mul, map(self._curves.passing, totals), self._scales(size, _spare(state))))

    def _after(self, state: DrawState, loose: Packed, size: int, kind: int, way: _Way) -> Iterable[Curve]:
        """What drawing that kind and going that way adds to a layer: for all of a link, or for one loose token."""
        link, out = kind in self._links, 1 << kind * BITS
        if way.puts == out:
            redrawn = self._redrawn(state, loose, size, way.after)
            return map(mul, redrawn, [links >> kind * BITS & COUNT for links in self._sets]) if link else redrawn
        put = way.puts & self._linking
        then = size - (not link) + bool(way.puts - put)
        layer = self._without(way, loose + way.puts - put - out * (not link), then)
        places, usual = self._moves(put - out * link), 0
        if link or put:
            layer = map([*layer, 0].__getitem__, places)
            usual = next((self._totals[at] - self._totals[place] for place, at in enumerate(places) if at >= 0), 0)
        if way.puts or _spare(way.after) != _spare(state):
            scales, later = self._scales(size, _spare(state)), self._scales(then, _spare(way.after))
            layer = [
                curve and curve * (max(links >> kind * BITS & COUNT, 1) * scale // ((size + more) * later[at]))
                for curve, links, scale, more, at in zip(layer, self._sets, scales, self._sizes, places, strict=True)
            ]
        return self._curves.shifted(layer, way.by - usual)

    def _draw_again(self, state: DrawState, loose: Packed, size: int, after: DrawState) -> _Layer:
        """For one token that goes back."""
        times = self._any_size ** (_spare(state) - _spare(after))
        layer = self._layer(after, loose, size)
        return [curve * (times // max(size + more, 1)) for curve, more in zip(layer, self._sizes, strict=True)]

    def _without(self, way: _Way, loose: Packed, size: int) -> Iterable[Curve]:
        """With no choice left, a layer is a sum over its closing tokens. So it can be made from two that many share:
        the one for a bag of this size that somehow had them all, less the part of each that it lacks."""
        state, kinds = way.after, self._kinds
        if state.ready or state.owed != 1 or self._entangled or self._attempt.bonuses:
            return self._layer(state, loose, size)
        drawn = {kind: self._ways(self._drawn(state, token), kind) for kind, token in enumerate(kinds.tokens)}
        loose &= sum(COUNT << kind * BITS for kind, ways in drawn.items() if ways)
        closers = {kind: ways[0].by for kind, ways in drawn.items() if ways and not ways[0].after.owed}
        held = {kind: loose >> kind * BITS & COUNT for kind in closers}
        lacks = {kind: kinds.counts[kind] - count for kind, count in held.items() if count != kinds.counts[kind]}
        unit = max((kind for kind, by in closers.items() if by != SURE), key=closers.__getitem__, default=None)
        if not (way.card and any(held.values()) and list(lacks.values()) == [1]) or unit is None:
            return self._layer(state, loose, size)
        [lacking] = lacks
        rest = loose - sum(count << kind * BITS for kind, count in held.items())
        one = self._layer(state, rest + (1 << unit * BITS), size)
        whole = self._layer(state, loose + (1 << lacking * BITS), size)
        return map(sub, whole, self._curves.shifted(one, closers[lacking] - closers[unit]))

    def _move(self, change: Packed) -> list[int]:
        """For each set of links, the place of that set with this change. -1 if there is none."""
        return [self._place.get(links + change, -1) for links in self._sets]

    # The weight of a certainty

    def _scale(self, left: Packed, size: int, state: DrawState) -> int:
        place = self._place[left & self._linking]
        return self._scales(size - self._sizes[place], _spare(state))[place]

    def _count_orders(self, loose: int, spare: int) -> list[int]:
        times = self._any_size**spare
        orders = [perm(size, size - self._fewest) * times for size in range(loose, loose + self._sizes[-1] + 1)]
        return [orders[size] // alike for size, alike in zip(self._sizes, self._alike, strict=True)]

    def _share_out(self, loose: int, spare: int) -> list[int]:
        """For one loose token."""
        return self._scales(loose - 1, spare) if loose else [0] * len(self._sets)


def _spare(state: DrawState) -> int:
    """How many more times a bag may be drawn from without getting smaller."""
    return sum([card.redraws == "back" or bool(card.puts_in) for card in state.ready])
