"""The table's counters, dice and buttons reach the log and the guide, in each of the other four games."""

from itertools import product
from random import Random

import pytest

from drowned_city.campaigns.actions import answering
from drowned_city.campaigns.sheet.values import value_of
from drowned_city.errors import NotAllowed, UserError
from drowned_city.session import Session
from drowned_city.session.commands.counters import PressButton, SetCounter
from drowned_city.session.commands.dice import ChooseDice, CorrectRoll, RollDice, TakeBackRoll
from drowned_city.session.commands.steps import RedoAtTable, SwitchTo, UndoAtTable
from drowned_city.session.forms import suggestions
from drowned_city.text import percent
from drowned_city.views.table.dice import dice_odds_view, dice_view, last_roll_view, roll_views
from tests.support.random_play import random_move
from tests.support.table import Rigged, other_game

FORGEHAND, PERFORMER = "The Forgehand", "The Performer"


class Game:
    def __init__(self, campaign, random):
        self.campaign, self.random, self.session = campaign, random, Session.of(campaign)
        self.send = self.session.send

    @property
    def asked(self):
        return self.campaign.state.open[0].id

    @property
    def dice(self):
        return dice_view(self.session.table)

    @property
    def counters(self):
        game = self.session.table.game
        return game.scope(game.active).local

    @property
    def called(self):
        return self.dice.chosen, self.session.table.game.active.id

    def value(self, field, who=None):
        return value_of(self.campaign.state, field, who)

    def answer(self, **given):
        """The open form, with defaults for the rest."""
        self.campaign.answer({one.key: given.get(one.id, one.default) for one in self.campaign.state.open})

    def go_on(self, until, **given):
        while self.asked != until:
            self.answer(**given)

    @property
    def latest(self):
        return next(iter(roll_views(self.session.table, 1)), None)

    def roll(self, *faces, dice=None, **more):
        self.random.queue += faces
        self.send(RollDice(dice=dice or self.dice.chosen, **more))
        assert not self.random.queue
        return self.latest


@pytest.fixture
def play(library, monkeypatch):
    random = Rigged()
    monkeypatch.setattr("drowned_city.table.live.SystemRandom", lambda: random)
    return lambda *arguments: Game(other_game(library, *arguments), random)


@pytest.fixture
def quests(play):
    game = play("runescape_kingdoms", "vampyre_slayer", ["Knight", "Wizard"])
    game.go_on("quests")
    return game


@pytest.fixture
def caves(play):
    game = play("legends_untold", "turn_1", [FORGEHAND, PERFORMER])
    game.answer(scout=PERFORMER, exit="ambient", pace="rush")
    return game


@pytest.fixture
def lair(play):
    game = play("sleeping_dragons", None, ["Ann", "Bo"])
    game.go_on("event", wounds={"Ann": 2, "Bo": 3})
    return game


def test_peril_is_offered_only_if_it_was_tracked(quests):
    quests.go_on("peril")
    assert suggestions(quests.session) == {}
    quests.send(SetCounter(counter="peril", value=3))
    assert suggestions(quests.session) == {"vampyre_slayer.peril": 3}


def test_a_test_gives_its_xp_pass_or_fail_and_undo_takes_it_back(quests):
    quests.send(SwitchTo(who="Wizard"))
    assert quests.roll(1, 1, dice="cooking").remarks == ("Wizard: +1 Cooking XP",)
    quests.roll(9, 9, dice="cooking")
    assert (quests.value("cooking_xp", "Wizard"), quests.value("cooking_xp", "Knight")) == (2, 0)
    quests.send(UndoAtTable())
    assert quests.value("cooking_xp", "Wizard") == 1
    quests.send(RedoAtTable())
    quests.send(SetCounter(counter="gives_xp", value=0))
    quests.roll(9, 9, dice="cooking")
    assert quests.value("cooking_xp", "Wizard") == 2


def test_undo_reaches_a_rolls_xp_after_the_guide_has_moved_on(quests):
    quests.roll(1, 1, dice="cooking")
    quests.answer(quests="done")
    for command, xp in [(UndoAtTable, 0), (RedoAtTable, 1)] * 2:
        quests.send(command())
        assert (quests.value("cooking_xp", "Knight"), quests.asked) == (xp, "fight")


def test_a_roll_is_taken_back_with_its_xp_after_another_has_rolled(quests):
    wizards = quests.roll(1, 1, dice="cooking", by="Wizard").number
    quests.roll(9, 9, dice="cooking", by="Knight")
    with pytest.raises(NotAllowed):
        quests.send(TakeBackRoll(roll=wizards, by="Knight"))
    quests.send(TakeBackRoll(roll=wizards, by="Wizard"))
    assert (quests.value("cooking_xp", "Wizard"), quests.value("cooking_xp", "Knight")) == (0, 1)
    assert [one.who for one in roll_views(quests.session.table, 5)] == ["Knight"]
    quests.send(UndoAtTable())
    assert quests.value("cooking_xp", "Wizard") == 1


def test_each_has_their_own_settings_and_a_roll_is_judged_again_by_them(quests):
    rolled = quests.roll(6, 6, dice="cooking", by="Wizard", settings={"difficulty": 9})
    quests.send(SetCounter(counter="difficulty", value=2, by="Knight"))
    assert (rolled.tone, "9 or more" in dice_view(quests.session.table, "Wizard").aim) == ("danger", True)
    quests.send(SetCounter(counter="difficulty", value=6, by="Wizard"))
    quests.send(CorrectRoll(roll=rolled.number, by="Wizard"))
    assert (quests.latest.tone, quests.value("cooking_xp", "Wizard")) == ("good", 1)
    assert [face for face, _ in quests.latest.faces] == [face for face, _ in rolled.faces]


def test_a_roll_offers_no_change_once_the_guide_has_gone_on_from_it(caves):
    caves.send(RollDice(dice="scouting", by=PERFORMER))
    rolled = last_roll_view(caves.session.table, PERFORMER)
    assert (rolled.can_take_back, rolled.can_judge_again) == (True, True)
    caves.campaign.do(random_move(caves.campaign.state, Random(1)))
    rolled = last_roll_view(caves.session.table, PERFORMER)
    assert (rolled.can_take_back, rolled.can_judge_again) == (False, False)
    with pytest.raises(NotAllowed, match="gone on"):
        caves.send(TakeBackRoll(roll=rolled.number))


def test_only_the_called_character_rolls_a_called_test(caves):
    with pytest.raises(NotAllowed):
        caves.send(RollDice(dice="scouting", by=FORGEHAND))
    assert ("scouting" in dice_view(caves.session.table, FORGEHAND).offered, caves.asked) == (False, "readiness")


def test_an_earned_level_leaves_the_starting_ones_to_place(quests):
    assert quests.value("levels_to_place", "Knight") == 2
    for _ in range(3):
        quests.roll(5, 5, dice="melee")
    assert (quests.value("melee", "Knight"), quests.value("levels_to_place", "Knight")) == (2, 2)


def test_a_boss_action_is_ready_wounds_the_boss_and_gives_no_xp(quests):
    assert "ranged_attack" not in quests.dice.offered
    quests.answer(quests="done")
    # Melee Attack is 5/8: at level 1 that is one die, passing on 8, 9 or 10.
    assert (quests.dice.chosen, quests.dice.chance) == ("melee_attack", "30.0%")
    assert "difficulty" not in [one.id for one in quests.dice.counters]
    quests.send(SetCounter(counter="equipment", value=1))
    quests.roll(8, 10)
    assert (quests.counters["boss_hitpoints"], quests.value("melee_xp", "Knight")) == (8, 0)


def test_a_scouting_roll_answers_the_guide_and_undo_asks_again(caves):
    assert caves.called == ("scouting", PERFORMER)
    rolled = caves.roll(6, 5, 5)  # 16, less 2 for Rush, is 4 above 10.
    assert (rolled.verdict, caves.value("readiness"), caves.asked) == ("Alert (14)", "alert", "first_across")
    caves.send(UndoAtTable())
    assert (caves.asked, caves.latest) == ("readiness", None)


def test_the_table_follows_the_crossing_and_counts_the_climbs(caves):
    caves.answer(readiness="careless")
    caves.answer(first_across="performer", first_way="climb")
    assert caves.called == ("climb", PERFORMER)
    for faces in ((1, 1, 1), (1, 2, 1), (6, 6, 1)):
        caves.roll(*faces)
    caves.send(ChooseDice(dice="test"))
    assert caves.dice.chosen == "test"
    caves.answer(second_way="leap")
    assert (caves.called, caves.dice.aim) == (("leap", FORGEHAND), "4d6 + 2, best 3, 14 or more")
    assert suggestions(caves.session) == {"turn_1.climbs": 3}
    caves.answer(climbs=3)
    assert (caves.called, caves.dice.aim) == (("pit", FORGEHAND), "Clear: 3d6 + 2, 13 or more")
    caves.answer()
    assert "pit" not in caves.dice.offered


def test_eleven_with_the_staff_is_a_kill(caves):
    given = {"readiness": "bold", "runestone": "ignored", "scout": FORGEHAND, "exit": "ambient", "pace": "rush"}
    caves.go_on("resolution", **given, surprise="neither", begin=True)
    assert caves.called == ("bow", PERFORMER)
    caves.send(SwitchTo(who=FORGEHAND))
    kills = sum(sum(faces) - 1 in (9, 10, 11) or sum(faces) - 1 >= 13 for faces in product(range(1, 7), repeat=3))
    assert caves.dice.chance == percent(kills / 216) == "52.8%"
    bands = dice_odds_view(caves.session.table).bands
    assert [band.scores for band in bands] == ["15 to 17", "13 to 14", "12", "9 to 11", "5 to 8", "2 to 4"]
    rolled = caves.roll(4, 4, 4)
    assert (rolled.verdict, rolled.tone, caves.counters["goblins"]) == ("A kill, and 1 Damage (11)", "good", 1)


def test_one_roll_answers_one_of_master_shugs_tests(caves):
    given = {"readiness": "bold", "runestone": "ignored", "scout": FORGEHAND, "exit": "ambient", "pace": "rush"}
    caves.go_on("first_test", **given, surprise="neither", resolution="won", begin=True)
    assert caves.called == ("intrigue", PERFORMER)
    caves.roll(6, 6, 6)
    assert (caves.value("stage"), caves.asked) == (2, "second_test")


@pytest.mark.parametrize(("face", "dragon", "verdict"), [(2, "awake", "wakes (2)"), (3, "asleep", "sleeps on (3)")])
def test_the_wake_roll_takes_the_guide_with_it(lair, face, dragon, verdict):
    lair.send(SetCounter(counter="near", value=2))
    rolled = lair.roll(face)
    assert (rolled.verdict, rolled.tone) == (f"The dragon {verdict}", "good" if dragon == "asleep" else "danger")
    assert (lair.value("dragon"), lair.campaign.state.anchor) == (dragon, "the_lair.event#2")
    lair.send(UndoAtTable())
    assert (lair.value("dragon"), lair.campaign.state.anchor) == ("asleep", "the_lair.event")


def test_the_dragon_wakes_even_while_the_guide_asks_something_else(lair):
    lair.answer(event="loot")
    lair.roll(1, dice="wake")
    assert (lair.value("dragon"), lair.asked) == ("awake", "loot")


def test_a_roll_gets_one_character_up_with_no_more_than_their_profile(lair):
    lair.answer(event="mauling")
    lair.answer(mauled="Ann")
    lair.roll(3, dice="get_up")
    assert (lair.value("down", "Ann"), lair.value("wounds", "Ann"), lair.asked) == (False, 2, "event")


def test_spent_gems_go_to_fatigue_and_recover_at_the_end_of_a_turn(play):
    game = play("conan_shadow_kingdom", None, ["King Kull"])
    gems = lambda: [game.counters[name] for name in ("turn", "reserve", "fatigue")]  # noqa: E731
    game.send(SetCounter(counter="reserve", value=5))
    assert gems() == [1, 5, 4]
    for after in ([2, 8, 1], [3, 9, 0]):  # Recovery is 3, of the 9 gems that there are.
        game.send(PressButton(button="end_of_turn"))
        assert gems() == after
    game.send(UndoAtTable())
    assert gems() == [2, 8, 1]


def test_conan_needs_a_hero_but_a_saved_game_without_one_goes_on(play):
    campaign = play("conan_shadow_kingdom", None, ["Zenobia"]).campaign
    [question] = campaign.state.open
    assert question.default == {"Zenobia": True}
    with pytest.raises(UserError, match="at least 1"):
        answering(campaign.state, {question.key: {"Zenobia": False}})
    assert question.reuse({"Zenobia": False}) == {"Zenobia": False}
