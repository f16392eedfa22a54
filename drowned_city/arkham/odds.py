"""What a token does to a skill test, how a test can end, and the exact odds of one with no choices."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from math import comb, lcm

from drowned_city.arkham.tokens import MAX_BAG, numeric_value
from drowned_city.errors import UserError
from drowned_city.text import tr, trn


@dataclass(frozen=True)
class TokenEffect:
    """What a token does to a test. `again` reveals another; an automatic failure beats an automatic success.

    A token that `reads` another is worth `each` more for every one of those that the test takes out of the bag.
    A `frosty` one fails the test together with a Frost token. If it reveals another, it counts as one itself.
    One that `fails_with` a token fails any test in which both resolve. `bag_odds` does not follow that,
    nor that of its modifier one `takes` some skill away, which a second token cannot take again.
    """

    modifier: int = 0
    again: bool = False
    fails: bool = False
    succeeds: bool = False
    reads: str = ""
    each: int = 0
    frosty: bool = False
    fails_with: str = ""
    takes: int = 0


Effects = Mapping[str, TokenEffect]

FIXED_SYMBOLS: Effects = {
    "auto_fail": TokenEffect(fails=True),
    "bless": TokenEffect(2, again=True),
    "curse": TokenEffect(-2, again=True),
    "frost": TokenEffect(-1, again=True),
}
"""The symbols that mean the same in every scenario."""


def effect_of(token: str, effects: Effects) -> TokenEffect:
    """The effect given for a token, else its printed one. A symbol with neither counts as 0."""
    return effects.get(token) or _printed_effect(token)


def is_frost(token: str, effect: TokenEffect) -> bool:
    return token == "frost" or (effect.frosty and effect.again)


@lru_cache
def _printed_effect(token: str) -> TokenEffect:
    return FIXED_SYMBOLS.get(token) or TokenEffect(numeric_value(token) or 0)


@dataclass(frozen=True)
class ChainResult:
    """A test as it stands. It is final once `reveal_another` is false."""

    total: int
    passed: bool
    margin: int
    reveal_another: bool
    automatic: bool


@dataclass(frozen=True)
class Odds:
    """How a test can end: with a total modifier, or automatically. The weights add up to `denominator`."""

    modifiers: Mapping[int, int]
    auto_success: int
    auto_fail: int
    denominator: int

    def chance(self, skill: int, difficulty: int) -> Fraction:
        if difficulty <= 0:
            # A negative total counts as 0, which is enough.
            return Fraction(self.denominator - self.auto_fail, self.denominator)
        return Fraction(self.weight_at(skill - difficulty), self.denominator)

    def gain(self, skill: int, difficulty: int) -> Fraction:
        """What one more point of skill adds to the chance."""
        return self.chance(skill + 1, difficulty) - self.chance(skill, difficulty)

    def chart(self) -> dict[int, Fraction]:
        """The chance at each margin (skill minus a difficulty of 1 or more), from its least to its most."""
        return {margin: Fraction(self.weight_at(margin), self.denominator) for margin in margins_for(self.modifiers)}

    def weight_at(self, margin: int) -> int:
        return self.auto_success + sum([weight for modifier, weight in self.modifiers.items() if modifier >= -margin])


def margins_for(modifiers: Collection[int]) -> range:
    """From the highest at which they all fail to the lowest at which they all pass."""
    return range(-max(modifiers, default=0) - 1, -min(modifiers, default=0) + 1)


def bag_odds(
    bag: Mapping[str, int], effects: Effects, *, redraw_auto_fail: bool = False, once: Mapping[str, int] | None = None
) -> Odds:
    """Every way a test can end, for the tokens now in the bag (not the sealed ones).

    With `redraw_auto_fail` (the Boon of Athena) the first auto-fail token goes back in the bag and another is drawn.
    `once` is what a token adds the first time that it comes out.

    A test is a run of tokens that reveal another, then one that does not. The order within the run changes nothing,
    so runs are counted as sets: a given set of k tokens comes out first with probability 1 / C(size, k).
    """
    size, once = checked_size(bag), once or {}
    tokens = [(token, effect_of(token, effects), count) for token, count in bag.items() if count]
    revealers = [entry for entry in tokens if entry[1].again and not entry[1].fails]
    runs = _count_runs(revealers, once)
    redrawable = bag.get("auto_fail", 0) if redraw_auto_fail and effect_of("auto_fail", effects).fails else 0
    shares = _run_shares(size, max(length for length, _, _ in runs), redrawable)
    denominator = lcm(*(share.denominator for share in shares))
    weights = [share.numerator * (denominator // share.denominator) for share in shares]

    def runs_read_by(last: TokenEffect) -> Counter[tuple[int, bool]]:
        read: Counter[tuple[int, bool]] = Counter()
        allowed = (entry for entry in revealers if not (last.frosty and is_frost(*entry[:2])))
        valued = [(token, _as_read_by(last, token, effect), count) for token, effect, count in allowed]
        for (length, modifier, succeeds), ways in _count_runs(valued, once).items():
            read[modifier, succeeds] += ways * weights[length]
        return read

    endings: Counter[tuple[int, bool]] = Counter()
    open_runs: defaultdict[tuple[int, bool], int] = defaultdict(int)
    for (length, modifier, succeeds), ways in runs.items():
        # A run that empties the bag has nothing left to reveal, and stands as it is.
        (endings if length == size else open_runs)[modifier, succeeds] += ways * weights[length]
    for token, last, count in tokens:
        if not (last.again or last.fails):
            added = last.modifier + once.get(token, 0)
            for (modifier, succeeds), weight in (runs_read_by(last) if last.each or last.frosty else open_runs).items():
                endings[modifier + added, succeeds or last.succeeds] += weight * count

    return Odds(
        modifiers={modifier: weight for (modifier, succeeds), weight in sorted(endings.items()) if not succeeds},
        auto_success=sum(weight for (_, succeeds), weight in endings.items() if succeeds),
        auto_fail=denominator - endings.total(),
        denominator=denominator,
    )


def checked_size(bag: Mapping[str, int]) -> int:
    size = sum(bag.values())
    if size == 0:
        raise UserError(tr("The chaos bag is empty."))
    if size > MAX_BAG:
        message = trn(
            "The chaos bag holds {count} token; the limit is {limit}.",
            "The chaos bag holds {count} tokens; the limit is {limit}.",
            size,
        )
        raise UserError(message.format(count=size, limit=MAX_BAG))
    return size


def _as_read_by(reader: TokenEffect, token: str, effect: TokenEffect) -> TokenEffect:
    return replace(effect, modifier=effect.modifier + reader.each) if token == reader.reads else effect


def _count_runs(
    revealers: Iterable[tuple[str, TokenEffect, int]], once: Mapping[str, int]
) -> dict[tuple[int, int, bool], int]:
    """How many sets of these tokens there are of each (size, total modifier, holds an automatic success)."""
    runs = thawed = {(0, 0, False): 1}
    for token, effect, count in sorted(revealers, key=lambda entry: (is_frost(*entry[:2]), entry[2])):
        grown, frost = defaultdict(int, runs), is_frost(token, effect)
        # A second frost fails the test, and failures are counted as whatever is left over.
        for taken in range(1, (1 if frost else count) + 1):
            choices, added = comb(count, taken), taken * effect.modifier + once.get(token, 0)
            for (length, modifier, succeeds), ways in thawed.items():
                grown[length + taken, modifier + added, succeeds or effect.succeeds] += ways * choices
        runs, thawed = grown, thawed if frost else grown
    return runs


def _run_shares(size: int, longest: int, redrawable: int) -> list[Fraction]:
    """By length: the probability of one given set of tokens followed by one given token, if any is left."""
    shares = []
    detours = Fraction(1)
    for length in range(longest + 1):
        left = max(size - length, 1)
        # The same tokens also come out if the one redrawn auto-fail turns up before any of these draws.
        detours += Fraction(redrawable, left)
        shares.append(detours / (comb(size, length) * left))
    return shares
