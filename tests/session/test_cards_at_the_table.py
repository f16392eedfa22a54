"""Abilities and cards in real draws. One Last Job on Standard has 16 tokens, and its skulls begin at 0."""

import json
from collections import Counter
from fractions import Fraction
from functools import partial

import pytest

from drowned_city.__main__ import main
from drowned_city.campaigns.roster import character_named
from drowned_city.catalogue.guides import load_guide
from drowned_city.errors import NotAllowed
from drowned_city.session import Session
from drowned_city.session.commands.from_json import read_command
from drowned_city.table.skill_checks.events import SetUp
from drowned_city.views.table import next_draw
from drowned_city.views.table.cards import any_time_abilities, cards_view
from drowned_city.views.table.results import last_test, taken_views
from tests.support.enumeration import (
    ANCIENT,
    BLASPHEMOUS,
    CANDLES,
    DEFIANCE,
    DICE,
    DICE_3,
    EYES,
    FALSE,
    GLIMPSE,
    KATARINA,
    OLIVE,
    PARADOXICAL,
    PROPHECY,
    RECALL,
    STATUE,
    enumerated,
)
from tests.support.scripts import DAISY, EAST, ROLAND, WENDY, save_before
from tests.support.table import Rigged, started_at

JIM, MATEO, MARY, KOHAKU, JACQUELINE, ZOEY, REX = "02004", "04004", "07001", "10012", "60401", "90059", "90078"


class Group:
    def __init__(self, campaign, random):
        self.session, self.random = Session.of(campaign), random

    def send(self, kind, giving=(), by=None, **more):
        self.random.queue += giving
        self.session.send(read_command({"kind": kind, **more}, by))
        assert not self.random.queue

    def draw(self, *tokens, **more):
        self.send("draw", tokens, **more)
        return self.test.verdict

    def take(self, words, *tokens):
        [offer] = [one for one in self.test.offers if words in one.words]
        self.send(giving=tokens, **offer.command)
        return self.test.verdict

    def tester(self, who=None):
        return next_draw.tester_view(self.session.table, who)

    @property
    def test(self):
        return last_test(self.session.table)

    @property
    def chance(self):
        tester = self.session.table.checks.coming()
        return tester.odds.chance(tester.value, tester.difficulty)

    def count(self, token):
        return self.session.table.bag.in_play.get(token, 0)


@pytest.fixture
def group(library, monkeypatch):
    random = Rigged()
    monkeypatch.setattr("drowned_city.table.live.SystemRandom", lambda: random)
    return lambda *party: Group(started_at(library, "one_last_job", party=party), random)


def test_a_token_cannot_be_sealed_from_a_test_once_it_has_left_the_bag(group):
    table = group(DAISY, ROLAND)
    table.draw("auto_fail")
    assert table.test.tokens[0].can_seal
    table.send("seal", tokens=["auto_fail"], by=ROLAND)
    assert not table.test.tokens[0].can_seal


def test_a_third_card_that_reveals_several_says_why_it_cannot_be_switched_on(group):
    table = group(DAISY)
    cards = lambda: {one.title: one for one in cards_view(table.session.table).cards}  # noqa: E731
    for title in ("Olive McBride", "Grotesque Statue"):
        assert not cards()[title].clash
        table.send("switch_card", card=cards()[title].id)
    assert "Leave one out" in cards()["Dark Prophecy"].clash
    assert not cards()["Ritual Candles"].clash


def test_only_its_own_controls_change_a_finished_test(group):
    table = group(MATEO, ROLAND)
    assert table.draw("-1") == "Passed by 0"
    table.send("set_up_test", bonus=2, committed=1, difficulty=6)
    table.send("set_token_value", token="-1", modifier=-3)
    assert table.test.line == "Father Mateo, Willpower 4 against 3: −1. Passed by 0."
    table.send("correct_test", added=2)
    assert table.test.verdict == "Passed by 2"
    table.send("correct_test", skill="combat", difficulty=4)
    assert table.test.line == "Father Mateo, Combat 4 against 4: −1. Failed by 1."
    table.send("correct_test", revalue=True)
    assert (table.test.verdict, table.tester().test) == ("Failed by 3", "Willpower 7 against 6")


def test_what_is_committed_is_for_one_test_and_a_bonus_stands_for_its_skill(group):
    table = group(ROLAND)
    table.draw("0", skill="combat", difficulty=4, committed=2, bonus=1)
    assert (table.test.test, table.tester().test) == ("Combat 7 against 4", "Combat 5 against 4")
    table.send("set_up_test", skill="agility")
    assert table.tester().value == 2


def test_a_test_is_taken_back_with_its_bless_after_another_has_drawn(group):
    table = group(ROLAND, DAISY)
    table.send("add_tokens", token="bless")
    table.draw("bless", "-1", by=ROLAND)
    rolands = table.test.number
    table.draw("0", by=DAISY)
    with pytest.raises(NotAllowed):
        table.send("take_back_test", by=DAISY, test=rolands)
    assert table.count("bless") == 0
    table.send("take_back_test", by=ROLAND, test=rolands)
    assert (table.count("bless"), [one.who for one in taken_views(table.session.table, 9)]) == (1, [DAISY])


def test_jims_skulls_are_0_whatever_is_set_and_the_command_line_agrees(group, capsys):
    table = group(JIM, DAISY)
    table.send("set_up_test", difficulty=4)
    table.send("set_token_value", token="skull", modifier=-3, for_all=True)
    # +1, 0, 0, two skulls and the Elder Sign.
    assert (table.chance, table.draw("skull")) == (Fraction(6, 16), "Passed by 0")
    table.send("switch_card", card=STATUE)
    assert main(["odds", "--campaign", table.session.campaign.name, "--skill=4", "--difficulty=4", "--json"]) == 0
    assert Fraction(json.loads(capsys.readouterr().out)["success"]) == 1 - Fraction(10 * 9, 16 * 15) == table.chance


def test_a_value_is_for_one_or_for_all(group):
    table = group(ROLAND, DAISY)
    table.send("set_token_value", token="-1", modifier=0)
    assert [table.tester(who).chance for who in (ROLAND, DAISY)] == ["56.2%", "37.5%"]
    table.send("set_token_value", token="-1", modifier=-5, for_all=True)
    assert [table.tester(who).chance for who in (ROLAND, DAISY)] == ["37.5%", "37.5%"]


def test_wendy_redraws_once_and_may_meet_the_same_token(group):
    table = group(WENDY, DAISY)
    table.draw("auto_fail")
    assert table.take("Wendy", "auto_fail") == "Automatic failure, by 3"
    assert not table.test.offers
    table.draw("-4", who=DAISY)
    assert not table.test.offers


def test_a_redraw_has_no_chance_and_is_not_advised_while_a_symbol_has_no_value(library):
    table = Group(save_before(library, EAST, "the_apiary"), random := Rigged())
    table.session.table.random = random
    table.draw("auto_fail", who=WENDY)
    [redraw] = table.test.offers
    assert (table.tester(WENDY).chance, "%" in redraw.words, redraw.best) == ("–", False, False)


def test_mateo_turns_anyones_auto_fail_into_their_elder_sign_once_a_game(group):
    table = group(DAISY, MATEO)
    table.draw("auto_fail")
    assert table.take("Father Mateo") == "Passed by 0"
    table.draw("auto_fail", who=MATEO)
    assert not table.test.offers


@pytest.mark.parametrize(
    ("tokens", "kept"),
    [(["-1", "0", "-4"], {"−1", "0", "−4"}), (["auto_fail", "-1", "+1"], {"Auto-fail", "−1 and +1"})],
)
def test_jacqueline_cancels_two_or_the_auto_fail_alone_for_anyone(group, tokens, kept):
    table = group(DAISY, JACQUELINE)
    table.send("switch_card", card=JACQUELINE)
    table.draw(*tokens)
    assert {offer.words.split(" (")[0] for offer in table.test.offers} == kept


def test_mary_brings_two_bless_and_one_more_for_passing_with_her_elder_sign(group):
    table = group(MARY, DAISY)
    assert table.count("bless") == 2
    table.draw("elder_sign")
    table.take("add a Bless")
    assert (table.count("bless"), table.test.offers) == (3, ())
    table.send("set_up_test", difficulty=9)
    table.draw("elder_sign")
    with pytest.raises(NotAllowed):
        table.send("use_ability", ability="elder_sign")


def test_kohaku_adds_only_the_scarcer_token(group):
    table = group(KOHAKU)
    table.send("use_ability", ability="bless")
    assert [one.command["ability"] for one in any_time_abilities(table.session.table) if one.possible] == ["curse"]
    table.draw("elder_sign")
    table.take("add a Bless and a Curse")
    assert (table.count("bless"), table.count("curse")) == (2, 1)


@pytest.mark.parametrize(("who", "token", "value"), [(ZOEY, "bless", 4 + 2 + 2), (REX, "curse", 3 - 2 + 2)])
def test_a_parallel_elder_sign_reads_the_bag_or_the_test(group, who, token, value):
    table = group(who)
    table.send("add_tokens", token=token, count=3)
    table.send("set_up_test", bonus={ZOEY: 4, REX: 3}[who] - table.tester().value)
    assert table.draw(token, "elder_sign") == f"Passed by {value - 3}"


def test_olive_picks_two_and_a_kept_bless_reveals_another(group):
    table = group(ROLAND)
    table.send("add_tokens", token="bless")
    table.send("switch_card", card=OLIVE)
    assert table.draw("auto_fail", "bless", "-1") == "Pick what to keep"
    assert [one.words.split(" (")[0] for one in table.test.offers if one.best] == ["Bless and −1"]
    with pytest.raises(NotAllowed):
        table.send("use_card", card=OLIVE, places=[2, 2])
    assert table.take("Bless and −1", "0") == "Passed by 1"
    table.send("switch_card", card=STATUE)
    with pytest.raises(NotAllowed, match="not computed together"):
        table.send("switch_card", card=PROPHECY)


def test_a_real_bag_gives_olives_tokens_and_a_chain_one_at_a_time(group):
    table = group(ROLAND)
    table.send("add_tokens", token="curse")
    table.send("switch_card", card=OLIVE)
    verdicts = [table.draw(token=token) for token in ("curse", "+1", "auto_fail")]
    assert verdicts == ["Reveal another token", "Reveal another token", "Pick what to keep"]
    assert table.take("Curse and +1") == "Reveal another token"
    assert table.draw(token="0") == "Failed by 1"


def test_covenants_wait_for_their_owner_and_a_blasphemous_curse_stays(group):
    table = group(ROLAND)
    for token, card in (("bless", ANCIENT), ("curse", BLASPHEMOUS)):
        table.send("add_tokens", token=token)
        table.send("switch_card", card=card)
    assert table.draw("curse") == "Reveal another token"
    table.take("Blasphemous", "bless")
    assert table.take("Ancient") == "Passed by 3"
    assert (table.count("bless"), table.count("curse")) == (0, 1)


def test_defiance_blanks_the_named_symbol_and_candles_add_to_it(group):
    table = group(ROLAND)
    table.send("switch_card", card=DEFIANCE)
    table.send("switch_card", card=CANDLES, copies=2)
    table.send("declare", key=DEFIANCE, answer="elder_thing")
    table.send("set_up_test", difficulty=6)
    assert (table.draw("elder_thing"), table.test.remarks) == ("Failed by 1", ())


def playing(table, *cards, **tokens):
    for card, copies in Counter(cards).items():
        table.send("switch_card", card=card, copies=copies)
    for token, count in tokens.items():
        table.send("add_tokens", token=token, count=count)
    return table


def test_a_false_curse_leaves_the_bag_until_the_test_is_taken_back(group):
    table = playing(group(ROLAND), FALSE, curse=2)
    table.draw("curse")
    assert (table.take("False Covenant", "0"), table.count("curse")) == ("Passed by 0", 1)
    assert [one.note for one in table.test.tokens] == ["cancelled", ""]
    table.send("take_back_test")
    assert table.count("curse") == 2


def test_the_paradoxical_covenant_turns_a_failure_into_a_success(group):
    table = playing(group(ROLAND), PARADOXICAL, bless=1, curse=1)
    assert table.draw("curse", "bless", "-2") == "Failed by 2"
    assert (table.take("Succeed automatically"), table.test.offers) == ("Automatic success, by 1", ())
    assert (table.count("bless"), table.count("curse")) == (0, 0)


def test_dark_prophecy_lets_only_a_symbol_be_kept(group):
    table = playing(group(ROLAND), PROPHECY)
    table.draw("+1", "skull", "0", "auto_fail", "elder_sign")
    assert [bool(one.offers) for one in table.test.tokens] == [False, True, False, True, False]
    with pytest.raises(NotAllowed):
        table.send("keep", place=0)
    table.send("keep", place=1)
    assert table.test.verdict == "Passed by 0"
    assert table.draw("+1", "0", "0", "auto_fail", "-1") == "Automatic failure, by 3"


def test_katarina_draws_to_a_symbol_from_either_bag_and_glimpse_adds_a_token(group):
    table = playing(group(ROLAND), KATARINA, GLIMPSE)
    assert table.draw("-4", "-1", "skull", "+1") == "Passed by 1"
    assert [one.role for one in table.test.tokens] == ["ignored", "ignored", "counts", "counts"]
    assert [table.draw(token=one) for one in ("0", "skull", "-1")] == [*["Reveal another token"] * 2, "Failed by 1"]
    again = Session.of(table.session.campaign)
    assert again.table.history.state == table.session.table.history.state


def test_each_charge_of_the_eyes_offers_one_more_token(group):
    table = playing(group(ROLAND), EYES, EYES)
    assert table.draw("-4", "-1", "0") == "Pick what to keep"
    assert table.take("0 (100%)") == "Passed by 0"


def test_each_recall_names_the_best_token_unless_its_player_chooses(group):
    table = playing(group(ROLAND), RECALL, RECALL)
    assert table.tester().note == "Recall the Future names −2. Recall the Future names −1."
    table.send("declare", key=RECALL, answer="-3")
    with pytest.raises(NotAllowed):
        table.send("declare", key=RECALL, answer="-8")
    assert (table.draw("-3"), table.test.remarks) == ("Failed by 1", ("Exhaust Recall the Future for +2.",))


def test_lucky_dice_add_curses_that_stay_and_count_the_sealed_ones(group):
    table = playing(group(ROLAND), DICE_3, curse=8)
    table.send("seal", tokens=["curse"] * 8)
    table.draw("-4")
    table.take("Add a Curse", "-3")
    table.take("Add a Curse", "-2")
    assert (table.test.verdict, table.test.offers, table.count("curse")) == ("Failed by 2", (), 10)
    table.draw("curse", "0")
    assert table.count("curse") == 9


def test_with_two_cards_a_real_bag_is_told_whose_token_is_next(group):
    table = playing(group(ROLAND), OLIVE, STATUE)
    table.send("declare", key="first", answer=STATUE)
    assert table.tester().note == "Olive McBride replaces one token of Grotesque Statue."
    table.draw(token="-1")
    assert table.test.remarks == ("The next token is for Olive McBride.",)
    assert [table.draw(token=token) for token in ("+1", "0", "-4")][-1] == "Pick what to keep"
    assert [one.words.split(" (")[0] for one in table.test.offers] == ["−1", "+1 and 0", "+1 and −4", "0 and −4"]
    assert table.take("+1 and 0") == "Passed by 1"


@pytest.mark.parametrize(
    "cards",
    [
        [FALSE],
        [PARADOXICAL],
        [RECALL],
        [DICE] * 10,
        [DICE_3] * 10,
        [KATARINA, STATUE],
        [BLASPHEMOUS],
        [GLIMPSE],
        [EYES],
    ],
    ids=lambda cards: cards[0],
)
def test_every_draw_at_the_table_adds_up_to_its_odds(group, library, cards):
    def passing(go_on):
        """Over every token that may come out next."""
        total, test = Fraction(0), history.state.latest
        inside = checks.judged(test).inside if test else Counter(bag)
        for token, count in inside.items():
            before = history.state
            go_on(token)
            while best := (judged := checks.judged(test := history.state.latest)).advice[1]:
                checks.choose(test, best)
            total += count * (
                passing(partial(checks.reveal_another, test)) if judged.to_reveal else test.score.result.passed
            )
            while history.state is not before:
                history.undo()
        return total / inside.total()

    table, bag = group(ROLAND), ["0", "-2", "auto_fail", "bless", "curse"]
    checks, history = table.session.table.checks, table.session.table.history
    with library.store.transaction():
        for token, count in table.session.table.bag.in_play.items():
            table.send("add_tokens", token=token, count=bag.count(token) - count) if count > bag.count(token) else None
        playing(table, *cards, bless=1, curse=1)
        drawn = passing(partial(checks.draw, SetUp(who=checks.coming().who, skill="willpower")))
    assert drawn == table.chance == enumerated(bag, {}, cards, 3, 3)


def holding(code, *cards, taboo=None):
    deck = {"deck": {"slots": dict.fromkeys(cards, 1), "taboo": taboo}}
    return character_named(load_guide("drowned_city"), code).model_copy(update={"attachments": deck})


def test_a_card_follows_its_owners_taboo_list_at_the_table_and_on_the_command_line(group, capsys):
    table = group(holding(ROLAND, CANDLES, taboo=9), holding(DAISY, CANDLES, ANCIENT, taboo=6))
    asked = ["odds", "--campaign", table.session.campaign.name, "--skill=3", "--difficulty=4", "--json"]
    assert main([*asked, "--with=Ritual Candles"]) == 0
    # The +1, and with the Candles' 1 both skulls and the Elder Sign, which has no clues to count.
    assert json.loads(capsys.readouterr().out)["success"] == "1/4"
    assert main([*asked, "--with=Ancient Covenant"]) == 1
    assert "does not help another" in capsys.readouterr().err
    cards = cards_view(table.session.table).cards
    assert (cards[0].title, ANCIENT in {card.id for card in cards}) == ("Ritual Candles (Taboo)", False)
    playing(table, CANDLES).send("set_up_test", difficulty=4)
    assert (table.chance, table.draw("elder_sign")) == (Fraction(1, 4), "Passed by 0")


def test_cards_are_suggested_from_the_decks(group):
    table = group(holding(ROLAND, CANDLES), holding(DAISY, OLIVE, ANCIENT))
    assert {card.id for card in cards_view(table.session.table).cards if card.suggested} == {CANDLES, ANCIENT}
    assert table.tester().without_cards == ""


@pytest.mark.parametrize("by", [None, WENDY])
def test_anothers_draw_never_ends_an_open_choice(group, by):
    table = group(ROLAND, DAISY, WENDY)
    table.draw("auto_fail", who=WENDY, by=by)
    table.send("draw_several", ["0", "0"], who=DAISY)
    table.draw("-1", who=ROLAND)
    [redraw] = last_test(table.session.table, WENDY).offers
    table.send(giving=["+1"], by=by, **redraw.command)
    table.send("keep", who=DAISY, place=0)
    verdicts = [last_test(table.session.table, who).verdict for who in (WENDY, DAISY, ROLAND)]
    assert verdicts == ["Passed by 2", "Passed by 0", "Failed by 1"]
