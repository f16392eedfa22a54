"""What The Feast of Hemlock Vale does beyond its scripts."""

import pytest

from drowned_city.session import Session
from drowned_city.session.commands.from_json import read_command
from drowned_city.views.receipts import receipts
from drowned_city.views.table.records import record_views
from drowned_city.views.table.reference import reference_view
from drowned_city.views.table.rounds import course_view
from tests.support.arkham_cards import Imported, manual
from tests.support.scripts import DAISY, ROLAND, save, state_of


def script(chapter, answers=None, **log):
    start = {"guide": "the_feast_of_hemlock_vale", "difficulty": "standard", "investigators": [ROLAND, DAISY]}
    return start | {"start_at": chapter, "chapters": {chapter: answers or {}}} | log


class Game:
    def __init__(self, library, *arguments, **log):
        self.session = Session.of(save(library, script(*arguments, **log)))
        self.table = self.session.table

    def send(self, kind, **fields):
        self.session.send(read_command({"kind": kind, **fields}, by=ROLAND))
        return course_view(self.table)


def test_a_manual_campaign_brings_its_day_its_areas_and_its_notes(library):
    boxes = [["Bertie was rescued"], ["day 2"], ["North Point Mine", "Western Woods"], [], [], ["Simeon survived"]]
    phone = manual(
        cycleCode="fhv",
        scenarioResults=[{"scenario": "Written in Rock"}, {"scenario": "The Twisted Hollow"}],
        campaignNotes={"sections": [{"title": "", "notes": lines} for lines in boxes]},
    )
    got = Imported(library, phone)
    log = got.campaign.state.log
    assert (log.values["time"], list(log.values["simeon_entries"])) == ("day_2", ["survived"])
    assert (list(log.values["areas"]), got["notes"]) == (["north_point_mine", "western_woods"], ["Bertie was rescued"])


@pytest.mark.parametrize(("deck", "doom"), [("act", 3), ("agenda", 5)])
def test_the_doom_of_the_mine_goes_along_to_agenda_2(library, deck, doom):
    game = Game(library, "written_in_rock")
    game.send("set_tracked", what="doom", value=doom)
    game.send("set_tracked", what="spare_doom", value=1)
    shown = game.send("advance", deck=deck)
    assert (shown.total, shown.threshold) == (doom, 14)


def test_the_special_agenda_of_the_woods_takes_the_doom_once(library):
    game = Game(library, "the_twisted_hollow", {"at_the_shed": "truth"})
    game.send("advance", deck="act")
    game.send("set_tracked", what="doom", value=2)
    assert game.send("advance", deck="act").doom == 2
    game.send("end_round")
    assert game.send("advance", deck="agenda").doom == 0


def test_doom_on_other_cards_puts_off_the_dawn_and_still_feeds_the_skull(library):
    game = Game(library, "the_longest_night", {"discovered": "hide"})
    game.send("end_round")
    game.send("end_round")
    shown = game.send("set_counter", counter="held_doom", value=3)
    assert (shown.total, shown.threshold, shown.spare_doom) == (2, 10 + 3, None)
    assert [one.worth for one in reference_view(game.table, ROLAND).listed if one.token == "skull"] == ["−3"]


def test_the_last_act_1_names_who_may_join_you(library):
    game = Game(library, "fate_of_the_vale", rachel_relationship=4, judith_relationship=4, theo_relationship=3)
    assert "one of these: Judith Park." in " ".join(game.send("advance", deck="act").news)


def test_the_residents_stay_at_the_table_while_an_entry_asks_something(library):
    game = Game(library, "dawn_of_the_second_day", {"fatigue": ["+1", "-3"], "codex": [13]})
    assert game.session.campaign.state.open[0].id == "cousins"
    assert [len(records) for _, records in record_views(game.table)] == [8]


def test_a_successor_is_owed_half_the_xp_rounded_up():
    ending = {"discovered": "hide", "resolution": "R1", "captives": 0, "defeated": {DAISY: "physical"}}
    visit = state_of(script("the_longest_night", ending, xp={DAISY: 7})).visits[-1]
    assert any("Daisy Walker, and starts with 4 XP" in getattr(one, "text", "") for one in visit.blocks)


def feast(**answers):
    return script(
        "the_final_evening", answers, areas=["southern_fields"], notes=["marquez_plan"], rachel_relationship=3
    )


def test_a_liar_is_asked_again_how_the_feast_ended_since_only_believers_are_devoured(library):
    campaign = save(library, feast(verdict="believe", resolution="R3", again="again"))
    campaign.do(campaign.plan_correction("the_final_evening.verdict", "lie").follow.action)
    assert [one.key for one in campaign.state.open] == ["the_final_evening.resolution"]
    campaign.undo()
    assert campaign.state.answered["the_final_evening.resolution"].answer == "R3"


@pytest.mark.parametrize(("verdict", "resolution"), [("believe", "R1"), ("accuse", "R3")])
def test_a_resolution_that_a_correction_did_not_rule_out_stands(library, verdict, resolution):
    campaign = save(library, feast(verdict=verdict, resolution=resolution))
    campaign.do(campaign.plan_correction("the_final_evening.verdict", "lie").follow.action)
    assert campaign.state.answered["the_final_evening.resolution"].answer == resolution


def test_another_life_says_once_what_it_gives_back_and_nothing_of_the_guides_own_bookkeeping():
    played = feast(verdict="believe", resolution="no_resolution", again="again")
    state = state_of(played)
    told = [one.text for one in receipts(state, state.ledger)]
    assert told[-3:] == [
        "Chaos bag: remove Cultist",
        "Residents: restore Leah Atwood",
        "Crossed out: the investigators believed",
    ]
    friendly = state_of(script("the_final_evening", {}, areas=["north_point_mine"], leah_relationship=3))
    assert "leah_is_a_friend" in friendly.log.values["remembered"]
    assert not any("Remembered" in one.text for one in receipts(friendly, friendly.ledger))
