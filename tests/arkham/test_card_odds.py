"""The odds with cards, and real draws, against a plain enumeration that shares no code with them."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from drowned_city.arkham.drawing.attempt import Attempt, NotComputed
from drowned_city.arkham.drawing.cards import card_with_id, cards_in_deck, find_card
from drowned_city.arkham.drawing.draw import Choice, Draw, Shown
from drowned_city.arkham.drawing.odds import attempt_odds, best_symbol
from drowned_city.arkham.odds import TokenEffect
from drowned_city.errors import UserError

OLIVE, OLIVE_2, STATUE, JACQUELINE = "04197", "10097", "01071", "60401"
CANDLES, DEFIANCE, DEFIANCE_2, JIMS_SKULLS = "02029", "02190", "04198", "02004/skulls"
ANCIENT, BLASPHEMOUS, WENDY, MATEO, JIM, AGATHA, ATHENA = "07122", "07113", "01005", "04004", "02004", "11007", "athena"
SYMBOLS = ("skull", "cultist", "tablet", "elder_thing")
FIXED = {"auto_fail": (0, False, "fail"), "bless": (2, True, ""), "curse": (-2, True, ""), "frost": (-1, True, "")}
FIXED |= {number: (int(number), False, "") for number in ("+1", "0", "-1", "-2", "-3")}


def without(bag, *tokens):
    return tuple(sorted((Counter(bag) - Counter(tokens)).elements()))


def enumerated(bag, values, cards, skill, difficulty, reads=("", 0), named=None):
    """Token by token, as the cards are worded. A value is (modifier, reveals another, "fail" or "win" or "")."""
    if DEFIANCE in cards and named is None:
        return max(enumerated(bag, values, cards, skill, difficulty, reads, symbol) for symbol in SYMBOLS)

    def meaning(token):
        modifier, again, outcome = (FIXED | values)[token]
        if token == "skull" and JIMS_SKULLS in cards:
            modifier = 0
        if token == named or (token in SYMBOLS and DEFIANCE_2 in cards):
            modifier, again, outcome = 0, False, ""
        return token, modifier + cards.count(CANDLES) * (token in SYMBOLS), again, outcome

    @cache
    def go(left, waiting, resolved, owed, ready):
        if any(one[3] == "fail" for one in resolved) or sum(one[0] == "frost" for one in resolved) > 1:
            return Fraction(0)
        if waiting:
            token, rest = waiting[0], waiting[1:]

            def resolve(one, card=None):
                return go(left, rest, tuple(sorted((*resolved, one))), owed + one[2], ready - {card})

            options = [resolve(meaning(token))]
            for card in ready:
                if card == WENDY or (card, token) == (ATHENA, "auto_fail"):
                    options.append(go(tuple(sorted((*left, token))), rest, resolved, owed + 1, ready - {card}))
                elif (card, token) == (AGATHA, "elder_sign"):
                    options.append(go(left, rest, resolved, owed + 1, ready - {card}))
                elif instead := {
                    (ANCIENT, "bless"): ("bless", 2, False, ""),
                    (BLASPHEMOUS, "curse"): ("curse", 1, True, ""),
                    (MATEO, "auto_fail"): meaning("elder_sign"),
                    (JIM, "elder_sign"): meaning("skull"),
                }.get((card, token)):
                    options.append(resolve(instead, card))
            return max(options)
        if owed and left:
            after = (go(without(left, token), (token,), resolved, owed - 1, ready) for token in left)
            return sum(after) / len(left)
        signs = sum(one[0] == "elder_sign" for one in resolved)
        total = (
            skill + sum(one[1] for one in resolved) + signs * reads[1] * (bag.count(reads[0]) - left.count(reads[0]))
        )
        return Fraction(max(total, 0) >= difficulty or any(one[3] == "win" for one in resolved))

    ready = frozenset(cards)
    sizes = {OLIVE: (3, 2), OLIVE_2: (4, 2), STATUE: (2, 1), JACQUELINE: (3, 1)}
    reveals, keeps = next((sizes[card] for card in cards if card in sizes), (1, 1))

    def picks(handful):
        if JACQUELINE in cards and "auto_fail" in handful and len(handful) > 1:
            return [without(handful, "auto_fail")] + [("auto_fail",)] * (handful.count("auto_fail") == 1)
        return combinations(handful, min(keeps, len(handful)))

    handfuls = Counter(combinations(sorted(bag), min(reveals, len(bag))))
    best = (
        ways * max(go(without(bag, *handful), pick, (), 0, ready) for pick in picks(handful))
        for handful, ways in handfuls.items()
    )
    return sum(best) / handfuls.total()


def attempt(bag, values, cards, reads=("", 0), named=""):
    effects = {
        token: TokenEffect(modifier, again, outcome == "fail", outcome == "win", *reads * (token == "elder_sign"))
        for token, (modifier, again, outcome) in values.items()
    }
    return Attempt(Counter(bag), effects, tuple(map(card_with_id, cards)), named)


def played_by_the_advice(draw):
    """The chance of passing for a player who takes every choice that the draw calls best."""
    if draw.best:
        return played_by_the_advice(draw.chose(draw.best))
    if not draw.to_reveal:
        return Fraction(draw.result.passed)
    handfuls = Counter(combinations(sorted(draw.inside.elements()), draw.to_reveal))
    return sum(ways * played_by_the_advice(draw.revealed(one)) for one, ways in handfuls.items()) / handfuls.total()


a_value = st.tuples(st.integers(-4, 1), st.booleans(), st.sampled_from(["", "", "", "", "fail"]))
a_sign = st.tuples(st.integers(0, 3), st.just(False), st.sampled_from(["", "", "win"]))
some_values = st.fixed_dictionaries({"skull": a_value, "tablet": a_value, "elder_sign": a_sign})
a_token = st.sampled_from([*FIXED, "bless", "curse", "frost", "skull", "tablet", "elder_sign"])
a_picker = st.sampled_from([[], [OLIVE], [OLIVE_2], [STATUE], [JACQUELINE]])
always_on = st.sampled_from([[], [], [CANDLES], [CANDLES] * 2, [DEFIANCE], [DEFIANCE_2, CANDLES], [JIMS_SKULLS]])
reactions = st.lists(
    st.sampled_from([ANCIENT, BLASPHEMOUS, WENDY, MATEO, JIM, AGATHA, ATHENA]), max_size=2, unique=True
)
a_reading = st.sampled_from([("", 0), ("", 0), ("curse", 2), ("bless", -1)])


@settings(max_examples=150, deadline=None)
@given(st.lists(a_token, min_size=1, max_size=7), some_values, a_picker, always_on, reactions, a_reading)
def test_any_cards_agree_with_enumeration(bag, values, picker, always, reacting, reads):
    cards = picker + always + reacting
    odds = attempt_odds(attempt(bag, values, cards, reads))
    for skill, difficulty in ((1, 0), (1, 6), (3, 4), (3, 3), (5, 2), (9, 1)):
        assert odds.chance(skill, difficulty) == enumerated(bag, values, cards, skill, difficulty, reads)


@pytest.mark.parametrize("sign", [(1, False, ""), (0, False, "win")])
@pytest.mark.parametrize(
    "cards",
    [
        [OLIVE],
        [OLIVE_2],
        [STATUE],
        [JACQUELINE],
        [JACQUELINE, MATEO],
        [OLIVE, CANDLES],
        [WENDY],
        [ANCIENT, BLASPHEMOUS],
    ],
)
def test_bless_curse_and_frost_chains_agree_with_enumeration(cards, sign):
    bag = ["+1", "-1", "-1", "-3", "auto_fail", "elder_sign", "skull", *["bless", "curse", "frost"] * 2]
    values = {"skull": (-2, True, ""), "elder_sign": sign}
    odds = attempt_odds(attempt(bag, values, cards))
    for skill in (2, 7):
        assert odds.chance(skill, 5) == enumerated(bag, values, cards, skill, 5)


@settings(max_examples=120, deadline=None)
@given(st.lists(a_token, min_size=1, max_size=5), some_values, a_picker, reactions, a_reading, st.integers(0, 6))
def test_a_real_draw_that_takes_the_best_choices_passes_as_often(bag, values, picker, reacting, reads, difficulty):
    cards = picker + reacting
    draw = Draw(attempt(bag, values, cards, reads), 3, difficulty)
    assert played_by_the_advice(draw) == enumerated(bag, values, cards, 3, difficulty, reads)


def drawing(cards, *tokens):
    bag = ["0", "-1", "-3", "auto_fail", "elder_sign", "bless", "curse", "curse"]
    return Draw(attempt(bag, {"elder_sign": (1, False, "")}, cards), 4, 3).revealed(tokens)


def test_jacqueline_cancels_the_auto_fail_alone_and_both_others_resolve():
    draw = drawing([JACQUELINE], "-1", "auto_fail", "0")
    assert [choice.places for choice in draw.choices] == [(0, 2), (1,)]
    assert draw.chose(draw.best).result.total == 3


def test_olive_owes_a_token_for_each_kept_curse_and_the_ignored_one_stays_out():
    draw = drawing([OLIVE], "curse", "auto_fail", "curse").chose(Choice(OLIVE, (0, 2)))
    assert "auto_fail" not in draw.inside
    assert (draw.revealed(["0"]).to_reveal, draw.revealed(["0", "-1"]).to_reveal) == (1, 0)
    assert draw.spent == ["curse", "curse"]


def test_wendy_puts_the_token_back_and_only_once():
    draw = drawing([WENDY], "-3")
    draw = draw.chose(draw.best)
    assert (draw.hand, draw.inside["-3"], draw.to_reveal) == ((Shown("-3", "cancelled", WENDY),), 1, 1)
    assert draw.revealed(["-3"]).choices == ()
    assert drawing([WENDY], "0").best is None


def test_a_blasphemous_curse_stays_in_the_bag():
    draw = drawing([BLASPHEMOUS], "curse").chose(Choice(BLASPHEMOUS, (0,))).revealed(["curse", "0"])
    assert (draw.result.total, draw.spent) == (4 + 1 - 2, ["curse"])


def test_defiance_names_the_symbol_that_fails_this_test_most_often():
    values = {"skull": (-2, False, ""), "tablet": (-4, False, "")}
    defied = attempt(["skull", "skull", "tablet", "0"], values, [DEFIANCE])
    assert (best_symbol(defied, 3, 3), best_symbol(defied, 5, 3)) == ("skull", "tablet")


def test_what_is_not_computed_says_so():
    with pytest.raises(NotComputed, match="Olive McBride and Grotesque Statue"):
        attempt(["0"], {}, [OLIVE, STATUE])
    with pytest.raises(NotComputed, match="Only 2 copies of Ritual Candles"):
        attempt(["0"], {}, [CANDLES] * 3)
    with pytest.raises(NotComputed, match="so many tokens"):
        attempt_odds(attempt([*FIXED, *["bless", "curse", "frost"] * 9], {}, [OLIVE_2, WENDY, ANCIENT]))


@pytest.mark.parametrize(
    ("typed", "card"),
    [
        ("4197", OLIVE),
        ("olive mcbride", OLIVE),
        ("Olive McBride (2)", OLIVE_2),
        ("Grotesque Statue (4)", STATUE),
        ("60421", STATUE),
        ("defiance level 2", DEFIANCE_2),
        ("01505", WENDY),
        ("Athena", ATHENA),
        ("Boon of Athena", ATHENA),
    ],
)
def test_a_card_is_found_as_people_type_it(typed, card):
    assert find_card(typed).id == card


@pytest.mark.parametrize(("typed", "hint"), [("Olive", "Did you mean Olive McBride"), ("90037", "They can with")])
def test_an_unknown_card_gets_help(typed, hint):
    with pytest.raises(UserError, match=hint):
        find_card(typed)


def test_a_deck_suggests_its_cards_in_any_printing():
    assert [card.id for card in cards_in_deck(["60405", "01016", "10097"])] == [OLIVE_2, CANDLES]
