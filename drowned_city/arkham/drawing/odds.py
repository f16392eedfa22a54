"""The exact odds of a test with cards, for a player who always makes the best choice."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import lcm

from drowned_city.arkham.drawing.attempt import Attempt, NotComputed
from drowned_city.arkham.drawing.cards import ATHENA
from drowned_city.arkham.drawing.curves import odds_from
from drowned_city.arkham.drawing.kinds import Budget, Kinds
from drowned_city.arkham.drawing.picking import Picking, can_count_runs
from drowned_city.arkham.drawing.reacting import Reacting
from drowned_city.arkham.odds import Odds, bag_odds, checked_size, effect_of, margins_for


def attempt_odds(attempt: Attempt) -> Odds:
    """Raises NotComputed, with the reason, where it would take too long. The last few are remembered."""
    return _worked_out(attempt)[0]


def best_named(attempt: Attempt, skill: int, difficulty: int) -> str:
    """`attempt.named`, with the best answer for this test to each naming that it leaves open."""
    if all(naming.key in attempt.answers for naming in attempt.namings):
        return attempt.named
    try:
        each = _worked_out(attempt)[1]
    except NotComputed:
        # What would be best if no other card were in play.
        plain = replace(attempt, cards=tuple(card for card in attempt.cards if card.always or card.names_one))
        answers = plain.answers
        if plain.cards != attempt.cards:
            answers = replace(plain, named=best_named(plain, skill, difficulty)).answers
        return _completions(attempt.naming(answers | attempt.answers))[0].named

    def merit(named: str) -> tuple[Fraction, int]:
        return each[named].chance(skill, difficulty), sum(attempt.bag.get(word, 0) for word in named.split(","))

    return max(each, key=merit)


def work_out(attempt: Attempt) -> tuple[Odds, dict[str, Odds]]:
    """The odds, and those for each way to answer the namings."""
    budget = Budget(attempt)
    each = {one.named: _quickest(one, budget) for one in _completions(attempt)}
    return _best_of(list(each.values())), each


def _worked_out(attempt: Attempt) -> tuple[Odds, dict[str, Odds]]:
    checked_size(attempt.bag)
    if isinstance(found := _remembered(attempt), str):
        raise NotComputed(found)
    return found


@lru_cache(maxsize=64)
def _remembered(attempt: Attempt) -> tuple[Odds, dict[str, Odds]] | str:
    """A refusal is remembered too, since it takes the longest."""
    try:
        return work_out(attempt)
    except NotComputed as reason:
        return str(reason)


def _completions(attempt: Attempt) -> list[Attempt]:
    """With every naming answered. Which of two copies names which token makes no difference."""
    keys = [naming.key for naming in attempt.namings if naming.key not in attempt.answers]
    distinct = {}
    for words in product(*(naming.options for naming in attempt.namings if naming.key in keys)):
        answers = dict(zip(keys, words, strict=True))
        distinct[tuple(sorted((key.rstrip("+"), word) for key, word in answers.items()))] = answers
    return [attempt.naming(attempt.answers | answers) if answers else attempt for answers in distinct.values()]


def _quickest(attempt: Attempt, budget: Budget) -> Odds:
    """Each case goes to the quickest method that is exact for it."""
    attempt = _simplified(attempt)
    reactions = [card.id for card in attempt.reactions]
    one_by_one = not (attempt.opening.cards or attempt.extra) and all(len(tokens) == 1 for _, tokens in attempt.bonuses)
    reads_on = any(effect.each and effect.again for effect in attempt.effects.values())
    if one_by_one and not (reads_on or attempt.entangled) and reactions in ([], [ATHENA]):
        once = sum((Counter(dict.fromkeys(tokens, card.adds)) for card, tokens in attempt.bonuses), Counter[str]())
        odds = bag_odds(attempt.bag, attempt.effects, redraw_auto_fail=bool(reactions), once=once)
        budget.spend(len(odds.modifiers) ** 2 // 2 if attempt.named else 0)
        return odds
    kinds = Kinds(attempt)
    return (Picking if can_count_runs(attempt, kinds) else Reacting)(attempt, kinds, budget).odds()


def _simplified(attempt: Attempt) -> Attempt:
    """Without the cards that cannot matter, and the reactions that leave nothing to choose."""
    possible, printed = attempt.possible, dict(attempt.printed)
    idle = [card for card, tokens in attempt.bonuses if not (card.names_one or tokens <= set(possible))]
    for card in attempt.reactions:
        tokens = list(filter(card.applies_to, possible))
        if not tokens or (card.puts_in and attempt.room(card.puts_in) <= 0 and len(set(attempt.reactions)) == 1):
            idle.append(card)
        elif card.counts_as and len(attempt.reactions) == 1 and not (attempt.bonuses or attempt.feared):
            (token, *others), alike = tokens, attempt.changers(tokens[0]) == attempt.changers(card.counts_as)
            # The only token that it can be used on would fail the test, so it always is.
            if alike and not others and attempt.bag[token] == 1 and attempt.effects[token].fails:
                printed[token] = effect_of(card.counts_as, printed)
                idle.append(card)
    cards = tuple(card for card in attempt.cards if card not in idle)
    return replace(attempt, printed=printed, cards=cards) if idle else attempt


def _best_of(choices: list[Odds]) -> Odds:
    if len(choices) == 1:
        return choices[0]
    margins = margins_for([modifier for odds in choices for modifier in odds.modifiers])
    denominator = lcm(*(odds.denominator for odds in choices))
    best = [max(odds.weight_at(margin) * (denominator // odds.denominator) for odds in choices) for margin in margins]
    return odds_from(margins, best, denominator)
