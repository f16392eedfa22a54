from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from drowned_city.arkham.odds import ChainResult, TokenEffect, bag_odds
from drowned_city.errors import UserError
from tests.support.drawing import resolve_chain

STANDARD = Counter({"+1": 1, "0": 2, "-1": 3, "-2": 2, "-3": 1, "-4": 1})
STANDARD.update(skull=2, tablet=1, elder_thing=1, auto_fail=1, elder_sign=1)
PRINTED = {
    "+1": TokenEffect(1),
    "0": TokenEffect(0),
    "-3": TokenEffect(-3),
    "auto_fail": TokenEffect(fails=True),
    "bless": TokenEffect(2, again=True),
    "curse": TokenEffect(-2, again=True),
    "frost": TokenEffect(-1, again=True),
}


def symbols(skull, tablet):
    values = {"skull": skull, "tablet": tablet, "elder_thing": -3, "elder_sign": 1}
    return {token: TokenEffect(value) for token, value in values.items()}


@pytest.mark.parametrize(
    ("extra", "criminals", "skill", "difficulty", "expected"),
    [
        ({}, 0, 3, 3, Fraction(6, 16)),
        ({}, 1, 3, 3, Fraction(4, 16)),
        ({}, 0, 1, 0, Fraction(15, 16)),
        ({"bless": 4}, 0, 5, 3, Fraction(63, 80)),
    ],
)
def test_one_last_job_on_standard(extra, criminals, skill, difficulty, expected):
    assert bag_odds(STANDARD + Counter(extra), symbols(-criminals, -2)).chance(skill, difficulty) == expected


def test_whole_chains_count_with_ten_bless_and_ten_curse():
    effects = symbols(-2, -3) | {"elder_thing": TokenEffect(-4)}
    chance = bag_odds(STANDARD + Counter(bless=10, curse=10), effects).chance(5, 3)
    assert round(float(chance), 3) == 0.629


def test_the_chart_runs_from_no_chance_to_the_best_and_gives_the_worth_of_a_point():
    odds = bag_odds(STANDARD, symbols(0, -2))
    passing = {-2: 0, -1: 2, 0: 6, 1: 9, 2: 12, 3: 14, 4: 15}
    assert odds.chart() == {margin: Fraction(tokens, 16) for margin, tokens in passing.items()}
    assert odds.chance(10, 1) == Fraction(15, 16)
    assert (odds.gain(3, 3), odds.gain(3, 0)) == (Fraction(3, 16), 0)


def test_a_redrawn_auto_fail_can_come_out_again():
    assert bag_odds(STANDARD, {}, redraw_auto_fail=True).chance(1, 0) == 1 - Fraction(1, 16 * 16)


def test_a_chain_that_empties_the_bag_stands():
    odds = bag_odds({"bless": 2, "curse": 1}, {})
    assert (odds.chance(1, 3), odds.chance(1, 4)) == (1, 0)


@pytest.mark.parametrize(("bag", "message"), [({}, "empty"), ({"0": 0}, "empty"), ({"0": 201}, "limit is 200")])
def test_an_impossible_bag_is_refused(bag, message):
    with pytest.raises(UserError, match=message):
        bag_odds(bag, {})


def every_chain(bag, effects, redraw, drawn=()):
    """Each order in which single tokens can come out, with its probability."""
    ended = drawn and (effects[drawn[-1]].fails or not effects[drawn[-1]].again or drawn.count("frost") == 2)
    if ended or not bag:
        yield drawn, Fraction(1)
        return
    for place, token in enumerate(bag):
        if token == "auto_fail" and redraw:
            rest = every_chain(bag, effects, False, drawn)
        else:
            rest = every_chain(bag[:place] + bag[place + 1 :], effects, redraw, (*drawn, token))
        yield from ((chain, chance / len(bag)) for chain, chance in rest)


def passes(chain, effects, skill, difficulty):
    if chain.count("frost") == 2 or any(effects[token].fails for token in chain):
        return False
    total = max(0, skill + sum(effects[token].modifier for token in chain))
    return total >= difficulty or any(effects[token].succeeds for token in chain)


rarely = st.sampled_from([False, False, False, True])
an_effect = st.builds(TokenEffect, st.integers(-4, 3), st.booleans(), rarely, rarely)


@settings(max_examples=300)
@given(
    bag=st.lists(st.sampled_from([*PRINTED, "frost", "skull", "elder_sign"]), min_size=1, max_size=6),
    given_effects=st.fixed_dictionaries({"skull": an_effect, "elder_sign": an_effect}, optional={"0": an_effect}),
    skill=st.integers(0, 6),
    difficulty=st.integers(0, 5),
    redraw=st.booleans(),
)
def test_odds_and_results_agree_with_brute_force(bag, given_effects, skill, difficulty, redraw):
    effects = PRINTED | given_effects
    expected = 0
    for chain, chance in every_chain(bag, effects, redraw):
        passed = passes(chain, effects, skill, difficulty)
        assert resolve_chain(chain, given_effects, skill, difficulty).passed == passed
        expected += chance * passed
    assert bag_odds(Counter(bag), given_effects, redraw_auto_fail=redraw).chance(skill, difficulty) == expected


@pytest.mark.parametrize(
    ("drawn", "expected"),
    [
        (["-1"], ChainResult(2, False, -1, False, False)),
        (["bless"], ChainResult(5, True, 2, True, False)),
        (["curse", "curse", "bless", "+1"], ChainResult(2, False, -1, False, False)),
        (["-8"], ChainResult(0, False, -3, False, False)),
        (["frost"], ChainResult(2, False, -1, True, False)),
        (["frost", "bless", "frost"], ChainResult(0, False, -3, False, True)),
        (["curse", "elder_sign"], ChainResult(1, True, 1, False, True)),
        (["elder_sign", "auto_fail"], ChainResult(0, False, -3, False, True)),
    ],
)
def test_a_chain_at_three_against_three(drawn, expected):
    assert resolve_chain(drawn, {"elder_sign": TokenEffect(succeeds=True)}, 3, 3) == expected
