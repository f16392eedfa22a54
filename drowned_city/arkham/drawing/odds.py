"""The exact odds of a test with cards, for a player who always makes the best choice."""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from math import lcm

from drowned_city.arkham.drawing.attempt import Attempt, NotComputed
from drowned_city.arkham.drawing.cards import ATHENA, BagCard
from drowned_city.arkham.drawing.curves import margins_that_matter, odds_from
from drowned_city.arkham.drawing.picking import Picking, can_count_runs
from drowned_city.arkham.drawing.reacting import Reacting
from drowned_city.arkham.odds import Odds, TokenEffect, bag_odds, checked_size


def attempt_odds(attempt: Attempt) -> Odds:
    """Raises NotComputed, with the reason, where it would take too long. The last few are remembered."""
    checked_size(attempt.bag)
    return _remembered(tuple(attempt.bag.items()), tuple(attempt.printed.items()), attempt.cards, attempt.named)


def best_symbol(attempt: Attempt, skill: int, difficulty: int) -> str:
    """The one for a Defiance to name, or "" if there is none to name."""

    def chance(symbol: str) -> tuple[Fraction, int]:
        plain = replace(attempt, named=symbol, cards=tuple(card for card in attempt.cards if card.always))
        try:
            odds = attempt_odds(replace(attempt, named=symbol))
        except NotComputed:
            odds = attempt_odds(plain)
        return odds.chance(skill, difficulty), attempt.bag[symbol]

    return max(attempt.nameable, key=chance, default="")


def work_out(attempt: Attempt) -> Odds:
    """Each case goes to the quickest method that is exact for it."""
    if attempt.nameable and not attempt.named:
        return _best_of([work_out(replace(attempt, named=symbol)) for symbol in attempt.nameable])
    attempt = _simplified(attempt)
    picker, reactions = attempt.picker, [card.id for card in attempt.reactions]
    if picker is None and reactions in ([], [ATHENA]):
        return bag_odds(attempt.bag, attempt.effects, redraw_auto_fail=bool(reactions))
    if picker and not reactions and can_count_runs(attempt, picker):
        return Picking(attempt, picker).odds()
    return Reacting(attempt, margins_that_matter(attempt)).odds()


@lru_cache(maxsize=64)
def _remembered(
    bag: tuple[tuple[str, int], ...],
    printed: tuple[tuple[str, TokenEffect], ...],
    cards: tuple[BagCard, ...],
    named: str,
) -> Odds:
    return work_out(Attempt(dict(bag), dict(printed), cards, named))


def _simplified(attempt: Attempt) -> Attempt:
    """Without the reactions that leave nothing to choose."""
    bag, effects = {token: count for token, count in attempt.bag.items() if count}, dict(attempt.effects)
    reactions = [card for card in attempt.reactions if any(map(card.applies_to, bag))]
    for card in list(reactions):
        tokens = [token for token in bag if card.applies_to(token)]
        rivals = any(other is not card and other.applies_to(tokens[0]) for other in reactions)
        # The only token that it can be used on would fail the test, so it always is.
        if card.counts_as and not rivals and sum(bag[token] for token in tokens) == 1 and effects[tokens[0]].fails:
            effects[tokens[0]] = attempt.effect_with(tokens[0], card)
            reactions.remove(card)
    return Attempt(bag, effects, (*reactions, *filter(None, [attempt.picker])))


def _best_of(choices: list[Odds]) -> Odds:
    charts = [odds.chart() for odds in choices]
    margins = range(min(map(min, charts)), max(map(max, charts)) + 1)
    denominator = lcm(*(odds.denominator for odds in choices))
    best = map(max, zip(*(odds.chart(margins).values() for odds in choices), strict=True))
    return odds_from(margins, [int(chance * denominator) for chance in best], denominator)
