"""The odds when a card may be used on a token as it comes out: every state of the draw, and its best choice."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cache, reduce
from math import comb, lcm, perm, prod
from typing import NamedTuple

from drowned_city.arkham.drawing.attempt import Attempt, NotComputed
from drowned_city.arkham.drawing.cards import BagCard
from drowned_city.arkham.drawing.curves import Curve, Curves, worth
from drowned_city.arkham.drawing.kinds import counted_by_kind, handfuls, kinds_of
from drowned_city.arkham.odds import Odds, TokenEffect
from drowned_city.text import listed, tr

MOST_WORK = 15 * 10**8
"""States times the bits of a curve: about a second."""

_COUNT_BITS = 8
_COUNT = (1 << _COUNT_BITS) - 1
_STATE_BITS = 20_000
_MOST_OWED = 2


class _Way(NamedTuple):
    """One thing that may be done with a token. `unused` has a bit for each reaction left afterwards."""

    modifier: int
    owes: int
    frost: int
    reader: int
    unused: int
    back: bool = False


# A way's modifier, then the tokens owed, frost, readers and reactions after it. Plain tuples unpack fastest.
_Step = tuple[int, int, int, int, int]
# The kinds that the same reactions can put back: those reactions, a mask of the kinds that end the test, and the
# others' places in `left` with their steps.
_Group = tuple[tuple[int, ...], int, list[tuple[int, list[_Step]]]]


def _does_no_harm(way: _Way) -> bool:
    """Such a token is never worth the last reaction: put back, at best it comes out again to do the same."""
    return bool(way.owes) and way.modifier >= 0 and not way.frost


class Reacting:
    """The bag's counts are packed in an integer, `left`. A curve is over `_scale(size, unused)`."""

    def __init__(self, attempt: Attempt, margins: range) -> None:
        self._attempt = attempt
        by_kind = counted_by_kind(attempt)
        self._tokens, self._counts = list(by_kind), list(by_kind.values())
        self._kinds = {token: self._tokens.index(kind) for token, kind in kinds_of(attempt).items()}
        self._size = sum(self._counts)
        self._chained = [
            min(count, 2) if token == "frost" else count
            for token, count in by_kind.items()
            if attempt.effects[token].again
        ]
        opening = attempt.picker.reveals + _MOST_OWED if attempt.picker else 1
        extra = sum(bool(card.counts_as) or card.redraws == "aside" for card in attempt.reactions)
        self._fewest = max(self._size - sum(self._chained) - extra - opening, 0)
        # A token that goes back is drawn for twice from a bag of one size, whichever that is.
        self._any_size = lcm(*range(self._fewest + 1, self._size + 1))
        self._going_back = sum(1 << place for place, card in enumerate(attempt.reactions) if card.redraws == "back")
        self._all_unused = (1 << len(attempt.reactions)) - 1
        self._reader = next((effect for effect in attempt.effects.values() if effect.each), TokenEffect())
        self._scale = cache(self._denominator)
        self._curves = Curves(margins, self._scale(self._size, self._all_unused))
        self._ways, self._plan = cache(self._list_ways), cache(self._group_kinds)
        self._closed, self._ended, self._ahead = cache(self._close), cache(self._end), cache(self._draw)

    def odds(self) -> Odds:
        picker, full = self._attempt.picker, self._packed(self._attempt.bag)
        if picker is None:
            self._check_work(1)
            curve = self._ahead(full, self._size, 1, 0, 0, 0, self._all_unused)
            return self._curves.as_odds(curve, self._scale(self._size, self._all_unused))
        revealed, total = min(picker.reveals, self._size), 0
        closing = sum(not self._attempt.effects[token].again for token in self._tokens)
        self._check_work(comb(closing + revealed - 1, closing))
        for handful, ways in handfuls(self._counts, revealed):
            left, size = full - sum(1 << kind * _COUNT_BITS for kind in handful), self._size - revealed
            picks = {
                tuple(handful[at] for at in pick) for pick in picker.picks([self._tokens[kind] for kind in handful])
            }
            curves = (self._settle(kept, left, size, 0, 0, 0, 0, self._all_unused) for kept in picks)
            total += ways * reduce(self._curves.higher, curves)
        return self._curves.as_odds(
            total, self._scale(self._size - revealed, self._all_unused) * comb(self._size, revealed)
        )

    def chance(
        self,
        inside: Mapping[str, int],
        settled: Sequence[tuple[str, TokenEffect]],
        fresh: Sequence[str],
        owed: int,
        unused: Iterable[BagCard],
    ) -> Fraction:
        """At the first margin, from the middle of a draw. `owed` leaves out what the `fresh` tokens will ask for."""
        self._check_work(1)
        frost = sum(token == "frost" for token, _ in settled)
        if frost > 1 or any(effect.fails for _, effect in settled):
            return Fraction(0)
        total, readers = sum(worth(effect) for _, effect in settled), sum(bool(effect.each) for _, effect in settled)
        bits, size = sum(1 << self._attempt.reactions.index(card) for card in unused), sum(inside.values())
        kinds = tuple(self._kinds[token] for token in fresh)
        curve = self._settle(kinds, self._packed(inside), size, owed, total, frost, readers, bits)
        return Fraction(self._curves.weights(curve)[0], self._scale(size, bits))

    def _check_work(self, openings: int) -> None:
        states = openings * prod(count + 1 for count in self._chained) << len(self._attempt.reactions)
        if states * (self._curves.every_bit.bit_length() + _STATE_BITS) > MOST_WORK:
            cards = listed(card.title for card in self._attempt.cards if not card.always)
            message = tr("With so many tokens that reveal another, the odds with {cards} are not computed.")
            raise NotComputed(message.format(cards=cards))

    def _packed(self, bag: Mapping[str, int]) -> int:
        return sum(count << self._kinds[token] * _COUNT_BITS for token, count in bag.items() if count)

    def _denominator(self, size: int, unused: int) -> int:
        return perm(size, max(size - self._fewest, 0)) * int(self._any_size ** (unused & self._going_back).bit_count())

    def _list_ways(self, unused: int) -> list[list[_Way]]:
        """For each kind of token. A way that fails the test is left out."""
        return [self._ways_with(token, unused) for token in self._tokens]

    def _ways_with(self, token: str, unused: int) -> list[_Way]:
        ways, plain = [], self._attempt.effects[token]
        resolved = {unused: plain}
        for place, card in enumerate(self._attempt.reactions):
            if unused >> place & 1 and card.applies_to(token):
                if card.redraws:
                    ways.append(_Way(0, 1, 0, 0, unused ^ 1 << place, back=card.redraws == "back"))
                    continue
                resolved[unused ^ 1 << place] = self._attempt.effect_with(token, card)
                if card.worth is not None and card.worth > plain.modifier:
                    resolved.pop(unused, None)  # a plain bonus gains nothing by waiting
        return ways + [
            _Way(worth(effect), effect.again, token == "frost", bool(effect.each), after)
            for after, effect in resolved.items()
            if not effect.fails
        ]

    def _settle(
        self, fresh: tuple[int, ...], left: int, size: int, owed: int, total: int, frost: int, readers: int, unused: int
    ) -> Curve:
        """The best that can be made of tokens that are out and may still be reacted to."""
        if not fresh:
            return self._ahead(left, size, owed, total, frost, readers, unused)
        best, kind = 0, fresh[0]
        for way in self._ways(unused)[kind]:
            if frost + way.frost < 2:
                bag = (left + (way.back << kind * _COUNT_BITS), size + way.back)
                standing = (owed + way.owes, total + way.modifier, frost + way.frost, readers + way.reader, way.unused)
                curve = self._settle(fresh[1:], *bag, *standing)
                best = self._curves.higher(best, curve * (self._any_size // bag[1]) if way.back else curve)
        return best

    def _draw(self, left: int, size: int, owed: int, total: int, frost: int, readers: int, unused: int) -> Curve:
        """The best that can be made of the tokens still owed."""
        if not owed or not size:
            if readers and (kind := self._kinds.get(self._reader.reads)) is not None:
                total += readers * self._reader.each * (self._counts[kind] - (left >> kind * _COUNT_BITS & _COUNT))
            return self._curves.passing(total) * self._scale(size, unused)
        ahead, higher, curve = self._ahead, self._curves.higher, 0
        for backs, closing, going_on in self._plan(owed, frost, readers, unused):
            redrawn = 0
            for after in backs:
                way = ahead(left, size, owed, total, frost, readers, after) * (self._any_size // size)
                redrawn = higher(way, redrawn) if redrawn else way
            if left & closing:
                passing, failing = self._ended(left & closing, size, total, unused)
                curve = curve + passing if curve else passing
                if redrawn:
                    saved = 0
                    for margins in failing:
                        saved += saved + (redrawn & margins)
                    curve += saved
            for shift, steps in going_on:
                if count := left >> shift & _COUNT:
                    best = redrawn
                    for modifier, owing, frosts, reading, after in steps:
                        way = ahead(left - (1 << shift), size - 1, owing, total + modifier, frosts, reading, after)
                        best = higher(way, best) if best else way
                    if best:
                        curve += count * best if count > 1 else best
        return curve

    def _group_kinds(self, owed: int, frost: int, readers: int, unused: int) -> list[_Group]:
        """With only one token owed, those that would end the test are taken together."""
        groups: dict[tuple[int, ...], _Group] = {}
        for kind, ways in enumerate(self._ways(unused)):
            backs, kept = tuple(way.unused for way in ways if way.back), [way for way in ways if not way.back]
            if backs == (0,) and not self._reader.each and any(map(_does_no_harm, kept)):
                backs = ()
            _, closing, going_on = groups.setdefault(backs, (backs, 0, []))
            if owed == 1 and not readers and not any(way.owes or way.reader or way.frost for way in kept):
                groups[backs] = backs, closing | _COUNT << kind * _COUNT_BITS, going_on
            else:
                steps = [
                    (way.modifier, owed + way.owes - 1, frost + way.frost, readers + way.reader, way.unused)
                    for way in kept
                    if frost + way.frost < 2
                ]
                going_on.append((kind * _COUNT_BITS, steps))
        return list(groups.values())

    def _end(self, left: int, size: int, total: int, unused: int) -> tuple[Curve, list[int]]:
        """As `_close`, with what passes scaled for a bag of that size. Many states share one."""
        passing, failing = self._closed(left, total, unused)
        return passing * self._scale(size - 1, unused), failing

    def _close(self, left: int, total: int, unused: int) -> tuple[Curve, list[int]]:
        """How many of these closing tokens pass at each margin, and how many fail, as `Curves.digits`."""
        curves, passing, size = self._curves, 0, 0
        for kind, ways in enumerate(self._ways(unused)):
            if count := left >> kind * _COUNT_BITS & _COUNT:
                passes = max((curves.passing(total + way.modifier) for way in ways if not way.back), default=0)
                passing += count * passes
                size += count
        return passing, curves.digits(size * curves.ones - passing, size) if unused & self._going_back else []
