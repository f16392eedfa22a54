"""The odds with cards, and real draws, against a plain enumeration that shares no code with them."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from drowned_city.arkham.bag import Drawn
from drowned_city.arkham.drawing.attempt import Attempt, NotComputed
from drowned_city.arkham.drawing.cards import as_played, card_with_id, cards_in_deck, every_version, find_card
from drowned_city.arkham.drawing.draw import CardChoice, CardDraw
from drowned_city.arkham.drawing.odds import attempt_odds, best_named
from drowned_city.arkham.odds import TokenEffect
from drowned_city.engine.journal import Character
from drowned_city.errors import UserError
from drowned_city.table.state import TakenTest
from tests.support.enumeration import (
    AGATHA,
    ANCIENT,
    ATHENA,
    BLASPHEMOUS,
    BREATH,
    CANDLES,
    DEFIANCE,
    DEFIANCE_2,
    DICE,
    DICE_3,
    EYES,
    FALSE,
    FIXED,
    GLIMPSE,
    JACQUELINE,
    JIM,
    JIMS_SKULLS,
    KATARINA,
    MASK,
    MATEO,
    OLIVE,
    OLIVE_2,
    PARADOXICAL,
    PROPHECY,
    RECALL,
    STATUE,
    TABOO_CANDLES,
    TABOO_PROPHECY,
    WENDY,
    enumerated,
)


def attempt(bag, values, cards, reads=("", 0), sealed_curses=0):
    effects = {
        token: TokenEffect(
            modifier,
            again,
            outcome == "fail",
            outcome == "win",
            *reads * (token == "elder_sign"),
            frosty=outcome == "frosty",
            fails_with="curse" * (outcome == "cursed"),
        )
        for token, (modifier, again, outcome) in values.items()
    }
    return Attempt(Counter(bag), effects, tuple(map(card_with_id, cards)), sealed={"curse": sealed_curses})


def played_by_the_advice(draw):
    """The chance of passing for a player who takes the likeliest choice, and pays for no more redraws than planned."""
    used, planned = Counter(one.card for one in draw.hand), Counter(card.id for card in draw.attempt.cards)
    chances = {
        one: p for one, p in draw.chances.items() if not one or draw.picking or used[one.card] < planned[one.card]
    }
    if best := draw.best if draw.best in chances else max(chances, key=chances.get, default=None):
        passing = played_by_the_advice(draw.chose(best))
    elif draw.to_reveal:
        after = (count * played_by_the_advice(draw.revealed([token])) for token, count in draw.inside.items())
        passing = sum(after) / draw.inside.total()
    else:
        passing = Fraction(draw.result.passed)
    assert chances.get(best, passing) == passing
    return passing


def declared_for(attempt, skill, difficulty):
    return CardDraw(replace(attempt, named=best_named(attempt, skill, difficulty)), skill, difficulty)


ONE_PICKER = [[OLIVE], [OLIVE_2], [STATUE], [JACQUELINE], [PROPHECY], [TABOO_PROPHECY], [KATARINA], [EYES] * 2]
TWO_PICKERS = [
    *([OLIVE, other] for other in (STATUE, PROPHECY, KATARINA, BREATH)),
    *([JACQUELINE, other] for other in (OLIVE, STATUE, PROPHECY, KATARINA, EYES)),
    *([STATUE, other] for other in (STATUE, MASK, OLIVE_2, TABOO_PROPHECY, KATARINA)),
]
REACTIONS = [ANCIENT, BLASPHEMOUS, FALSE, PARADOXICAL, WENDY, MATEO, JIM, AGATHA, ATHENA, GLIMPSE]
REACTIONS = [*([card] for card in REACTIONS), *([card] * count for card in (DICE, DICE_3, RECALL) for count in (1, 2))]

a_value = st.tuples(st.integers(-4, 1), st.booleans(), st.sampled_from(["", "", "", "", "fail", "cursed"]))
a_sign = st.tuples(st.integers(0, 3), st.just(False), st.sampled_from(["", "", "win"]))
some_values = st.fixed_dictionaries({"skull": a_value, "tablet": a_value, "elder_sign": a_sign})
a_token = st.sampled_from([*FIXED, "bless", "curse", "frost", "skull", "tablet", "elder_sign"])
a_picker = st.sampled_from([[]] * 10 + ONE_PICKER + TWO_PICKERS)
always_on = st.sampled_from(
    [[], [], [CANDLES] * 2, [TABOO_CANDLES], [DEFIANCE], [DEFIANCE_2, CANDLES], [JIMS_SKULLS, TABOO_CANDLES]]
)
reactions = st.lists(st.sampled_from(REACTIONS), max_size=2, unique_by=lambda cards: cards[0])
a_reading = st.sampled_from([("", 0), ("", 0), ("curse", 2), ("bless", -1)])


@settings(max_examples=100, deadline=None)
@given(st.lists(a_token, min_size=1, max_size=6), some_values, a_picker, always_on, reactions, a_reading)
def test_any_cards_agree_with_enumeration(bag, values, picker, always, reacting, reads):
    cards = sum(reacting, picker + always)
    odds = attempt_odds(attempt(bag, values, cards, reads))
    for skill, difficulty in ((1, 0), (1, 4), (4, 3)):
        assert odds.chance(skill, difficulty) == enumerated(bag, values, cards, skill, difficulty, reads)


@pytest.mark.parametrize("cards", [[], [OLIVE], [STATUE], [WENDY], [DEFIANCE_2], [ATHENA]])
def test_tokens_that_fail_with_frost_agree_with_enumeration(cards):
    bag = ["frost", "frost", "cultist", "cultist", "tablet", "tablet", "bless", "0", "auto_fail"]
    values = {"cultist": (-2, True, "frosty"), "tablet": (-3, False, "frosty")}
    test, expected = attempt(bag, values, cards), enumerated(bag, values, cards, 7, 2)
    assert attempt_odds(test).chance(7, 2) == expected == played_by_the_advice(declared_for(test, 7, 2))


@pytest.mark.parametrize("cards", [[], [OLIVE], [WENDY], [DEFIANCE_2], [FALSE], [BLASPHEMOUS], [DICE_3], [PARADOXICAL]])
def test_a_token_that_fails_with_a_curse_agrees_with_enumeration(cards):
    bag = ["curse", "curse", "cultist", "cultist", "bless", "0", "-3", "auto_fail"]
    values = {"cultist": (0, True, "cursed")}
    test, expected = attempt(bag, values, cards), enumerated(bag, values, cards, 6, 2)
    assert attempt_odds(test).chance(6, 2) == expected == played_by_the_advice(declared_for(test, 6, 2))


@pytest.mark.parametrize(
    "cards",
    [
        *([card] for card in every_version() if card != f"{ANCIENT}/taboo"),
        *([card] * 3 for card in (BREATH, DICE, DICE_3)),
        [JACQUELINE, MATEO],
        [JACQUELINE, OLIVE],
        [OLIVE, STATUE],
        [OLIVE, GLIMPSE],
        [KATARINA, GLIMPSE],
        [KATARINA, STATUE],
        [DICE, GLIMPSE],
        [TABOO_CANDLES, BLASPHEMOUS],
        [ANCIENT, BLASPHEMOUS, PARADOXICAL],
    ],
    ids="+".join,
)
def test_each_card_agrees_with_enumeration_over_chains_of_bless_curse_and_frost(cards):
    bag = ["+1", "-1", "-1", "-3", "auto_fail", "elder_sign", "skull", "tablet", "tablet"]
    bag += ["bless", "curse", "frost"] * (2 if len(cards) == 1 else 1)
    for skill, sign in ((7, (1, False, "")), (3, (0, False, "win"))):
        values = {"skull": (-2, True, ""), "tablet": (-4, False, ""), "elder_sign": sign}
        assert attempt_odds(attempt(bag, values, cards)).chance(skill, 5) == enumerated(bag, values, cards, skill, 5)


@settings(max_examples=100, deadline=None)
@given(st.lists(a_token, min_size=1, max_size=4), some_values, a_picker, reactions, a_reading, st.integers(0, 6))
def test_a_real_draw_that_takes_the_best_choices_passes_as_often(bag, values, picker, reacting, reads, difficulty):
    cards = sum(reacting, picker)
    draw = declared_for(attempt(bag, values, cards, reads), 3, difficulty)
    assert played_by_the_advice(draw) == enumerated(bag, values, cards, 3, difficulty, reads)


@pytest.mark.parametrize(
    "cards", [*REACTIONS, *ONE_PICKER, [OLIVE, STATUE], [ANCIENT, BLASPHEMOUS, PARADOXICAL]], ids="+".join
)
def test_drawing_with_each_card_passes_as_often_as_its_odds_say(cards):
    values = {"skull": (-3, False, ""), "elder_sign": (1, False, "")}
    set_up = attempt(["-1", "skull", "elder_sign", "auto_fail", "bless", "curse"], values, cards)
    assert played_by_the_advice(declared_for(set_up, 3, 3)) == attempt_odds(set_up).chance(3, 3)


def test_false_covenant_passes_62_tests_in_105():
    bag = ["curse", "curse", "+1", "0", "-1", "-3", "auto_fail"]
    assert attempt_odds(attempt(bag, {}, [FALSE])).chance(5, 3) == Fraction(62, 105)


def changes(draw):
    return {token: by for token, by in TakenTest(1, "", None, draw.hand).changes.items() if by}


def drawing(cards, *tokens):
    bag = ["0", "-1", "-3", "auto_fail", "elder_sign", "bless", "curse", "curse"]
    return CardDraw(attempt(bag, {"elder_sign": (1, False, "")}, cards), 4, 3).revealed(tokens)


def test_jacqueline_cancels_the_auto_fail_alone_and_both_others_resolve():
    draw = drawing([JACQUELINE], "-1", "auto_fail", "0")
    assert [choice.places for choice in draw.choices] == [(0, 2), (1,)]
    assert draw.chose(draw.best).result.total == 3


def test_olive_owes_a_token_for_each_kept_curse_and_the_ignored_one_stays_out():
    draw = drawing([OLIVE], "curse", "auto_fail", "curse").chose(CardChoice(OLIVE, (0, 2)))
    assert "auto_fail" not in draw.inside
    assert (draw.revealed(["0"]).to_reveal, draw.revealed(["0", "-1"]).to_reveal) == (1, 0)
    assert changes(draw) == {"curse": -2}


def test_wendy_puts_the_token_back_and_only_once():
    draw = drawing([WENDY], "-3")
    draw = draw.chose(draw.best)
    assert (draw.hand, draw.inside["-3"], draw.to_reveal) == ((Drawn("-3", "cancelled", False, WENDY),), 1, 1)
    assert draw.revealed(["-3"]).choices == ()
    assert drawing([WENDY], "0").best is None


def test_a_blasphemous_curse_stays_in_the_bag():
    draw = drawing([BLASPHEMOUS], "curse").chose(CardChoice(BLASPHEMOUS, (0,))).revealed(["curse", "0"])
    assert (draw.result.total, changes(draw)) == (4 + 1 - 2, {"curse": -1})


def test_a_false_curse_leaves_the_bag_and_counts_for_nothing():
    draw = drawing([FALSE], "curse").chose(CardChoice(FALSE, (0,)))
    assert (draw.inside["curse"], draw.revealed(["0"]).result.total, changes(draw)) == (1, 4, {"curse": -1})


def test_the_paradoxical_covenant_is_offered_once_the_last_token_is_out():
    assert drawing([PARADOXICAL], "bless", "curse").choices == ()
    assert drawing([PARADOXICAL], "bless", "curse", "auto_fail").choices == ()
    assert drawing([PARADOXICAL], "curse", "-3").choices == ()
    draw = drawing([PARADOXICAL], "bless", "curse", "-3")
    won = draw.chose(draw.best)
    assert (draw.result.passed, won.result.passed, won.result.automatic, won.choices) == (False, True, True, ())
    assert changes(won) == {"bless": -1, "curse": -1}


def test_dark_prophecy_must_keep_the_auto_fail_unless_the_taboo_lets_it_keep_a_bless():
    five = ("0", "elder_sign", "auto_fail", "bless", "-1")
    assert drawing([PROPHECY], *five).counting == ["auto_fail"]
    assert [choice.places for choice in drawing([TABOO_PROPHECY], *five).choices] == [(2,), (3,)]


def test_katarina_draws_to_the_first_symbol_and_the_numbers_stay_out():
    assert (drawing([KATARINA], "0", "-3").to_reveal, drawing([KATARINA], "0", "-3").choices) == (1, ())
    draw = drawing([KATARINA], "0", "-3", "bless")
    assert (draw.counting, draw.to_reveal, "0" in draw.inside) == (["bless"], 1, False)


def test_only_one_of_the_statues_tokens_can_be_among_olives_two():
    draw = drawing([OLIVE, STATUE])
    draw = replace(draw, attempt=draw.attempt.naming({"first": OLIVE})).revealed(["-3", "auto_fail"])
    assert (draw.revealing_for.id, draw.attempt.declared) == (
        STATUE,
        ["Grotesque Statue replaces one token of Olive McBride."],
    )
    picks = [choice.places for choice in draw.revealed(["0", "elder_sign"]).choices]
    assert picks == [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3)]


def test_the_dice_are_offered_beyond_the_redraws_counted_on_until_they_draw_a_curse():
    draw = drawing([DICE_3], "-3").chose(CardChoice(DICE_3, (0,))).revealed(["-1"])
    assert (draw.inside["curse"], draw.choices) == (3, (CardChoice(DICE_3, (1,)),))
    draw = draw.chose(draw.choices[0]).revealed(["curse", "0"])
    assert (draw.choices, draw.remarks, changes(draw)) == ((), ["Lucky Dice (3) leaves play."], {"curse": 2 - 1})


def test_the_dice_need_a_curse_that_is_neither_in_the_bag_nor_sealed():
    bag = ["0", "-3", "-3", "curse"]
    for sealed in (8, 9):
        set_up = attempt(bag, {}, [DICE_3] * 3, sealed_curses=sealed)
        assert attempt_odds(set_up).chance(5, 3) == enumerated(bag, {}, [DICE_3] * 3, 5, 3, sealed_curses=sealed)
        assert len(CardDraw(set_up, 5, 3).revealed(["-3"]).choices) == 9 - sealed


def test_recall_the_future_adds_two_once_for_each_copy():
    draw = drawing([RECALL, RECALL], "curse", "curse", "-1")
    draw = replace(draw, attempt=draw.attempt.naming({RECALL: "curse", f"{RECALL}+": "0"}))
    assert (draw.result.total, draw.remarks) == (4 - 2 - 2 - 1 + 2, ["Exhaust Recall the Future for +2."])


def with_deck(name, taboo, *codes):
    return Character(id=name, name=name, attachments={"deck": {"slots": dict.fromkeys(codes, 1), "taboo": taboo}})


@pytest.mark.parametrize(
    ("taboo", "plays_as"), [(None, CANDLES), (4, CANDLES), (5, TABOO_CANDLES), (10, TABOO_CANDLES)]
)
def test_a_card_follows_its_owners_taboo_list(taboo, plays_as):
    party = [with_deck("Jim", taboo, CANDLES), with_deck("Agnes", 9, CANDLES)]
    assert as_played(card_with_id(CANDLES), party[0], party).id == plays_as


@pytest.mark.parametrize(("owners", "testers", "helps"), [(5, 9, True), (6, None, False)])
def test_anothers_ancient_covenant_helps_unless_their_list_forbids_it(owners, testers, helps):
    owner, tester = party = [with_deck("Mary", owners, ANCIENT), with_deck("Roland", testers)]
    assert as_played(card_with_id(ANCIENT), tester, party) is (card_with_id(ANCIENT) if helps else None)
    assert as_played(card_with_id(ANCIENT), owner, party).code == ANCIENT


def test_defiance_names_the_symbol_that_fails_this_test_most_often():
    values = {"skull": (-2, False, ""), "tablet": (-4, False, "")}
    defied = attempt(["skull", "skull", "tablet", "0"], values, [DEFIANCE])
    assert (best_named(defied, 3, 3), best_named(defied, 5, 3)) == ("skull", "tablet")


def test_what_is_not_computed_says_so():
    with pytest.raises(NotComputed, match="Olive McBride, Grotesque Statue and Dark Prophecy"):
        attempt(["0"], {}, [OLIVE, STATUE, PROPHECY])
    with pytest.raises(NotComputed, match="Breath of the Sleeper and Eyes of the Dreamer"):
        attempt(["0"], {}, [BREATH, EYES])
    with pytest.raises(NotComputed, match="Ritual Candles can be counted only 2 times"):
        attempt(["0"], {}, [CANDLES] * 3)
    with pytest.raises(NotComputed, match="take too long"):
        attempt_odds(attempt([*FIXED, *["bless", "curse", "frost"] * 9], {}, [OLIVE_2, WENDY, ANCIENT]))


@pytest.mark.parametrize(
    ("typed", "card"),
    [
        ("4197", OLIVE),
        ("olive mcbride", OLIVE),
        ("Olive McBride (2)", OLIVE_2),
        ("Grotesque Statue (4)", STATUE),
        ("60421", STATUE),
        ("Lucky Dice", DICE),
        ("lucky dice (3)", DICE_3),
        ("defiance level 2", DEFIANCE_2),
        ("01505", WENDY),
        ("Athena", ATHENA),
        ("Boon of Athena", ATHENA),
    ],
)
def test_a_card_is_found_as_people_type_it(typed, card):
    assert find_card(typed).id == card


@pytest.mark.parametrize(("typed", "hint"), [("Olive", "did you mean “Olive McBride”"), ("90037", "They can with")])
def test_an_unknown_card_gets_help(typed, hint):
    with pytest.raises(UserError, match=hint):
        find_card(typed)


def test_a_deck_suggests_its_cards_in_any_printing():
    assert [card.id for card in cards_in_deck(["60405", "01016", "10097"])] == [OLIVE_2, CANDLES]


def test_what_one_token_takes_from_the_skill_a_second_does_not_take_again():
    # 5 against 3, with 2 committed. A cultist cancels those and reveals another, so only a -1 after it fails: after the
    # first (2/4 * 1/3), or after both (2/4 * 1/3 * 1/2).
    bag, effects = {"cultist": 2, "0": 1, "-1": 1}, {"cultist": TokenEffect(-2, again=True, takes=2)}
    assert attempt_odds(Attempt(bag, effects)).chance(5, 3) == Fraction(3, 4)


@pytest.mark.parametrize("cards", [[], [OLIVE], [STATUE], [WENDY], [DEFIANCE_2], [JIMS_SKULLS], [DICE], [ATHENA]])
@pytest.mark.parametrize("again", [False, True])
def test_the_odds_of_tokens_that_take_away_are_those_of_playing_them_out(cards, again):
    bag = {"skull": 2, "tablet": 2, "bless": 1, "+1": 1, "-3": 1, "auto_fail": 1}
    effects = {"skull": TokenEffect(-2, again, takes=3), "tablet": TokenEffect(-4, takes=3)}
    test = Attempt(bag, effects, tuple(map(card_with_id, cards)))
    for skill in (4, 6, 8):
        assert attempt_odds(test).chance(skill, 3) == played_by_the_advice(declared_for(test, skill, 3))
