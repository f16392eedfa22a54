"""A world: its routes, its calendar, what its map gives away, and what the checker refuses."""

import pytest

from drowned_city.campaigns.side_stories import outings
from drowned_city.engine.questions import Passage
from drowned_city.engine.transcript import Line
from drowned_city.errors import UserError
from drowned_city.views.story.passages import passage_id
from drowned_city.views.world import world_now
from tests.support.arkham_cards import Imported, Phone
from tests.support.guide_files import faults_of, write_guide
from tests.support.scripts import state_of
from tests.support.world import GUIDE, add_islands, voyage


@pytest.fixture(autouse=True)
def islands(tmp_path):
    add_islands(tmp_path)


def offered(state):
    return {one.id: one.detail for one in state.open[0].offered}


def test_each_place_is_offered_with_its_quickest_time_and_what_falls_due():
    state = state_of(voyage(at_sea={}))
    assert offered(state) == {"reef": "1 days", "buoy": "2 days", "cove": "2 days"}
    wreck = world_now(state).site("wreck")
    assert (wreck.status, [(one.answer, one.cost) for one in wreck.journeys]) == (
        "closed",
        [("wreck+past_it", "4 days, with Storm on the way")],
    )


def test_a_waypoint_is_free_only_to_pass_through_and_a_link_may_be_shorter_one_way():
    assert offered(state_of(voyage("buoy", **{"at_sea#2": {}})))["cove"].startswith("5 days")
    assert offered(state_of(voyage("cove", **{"at_sea#2": {}})))["port"].startswith("1 days")


def test_a_date_interrupts_a_chapter_in_its_order_and_only_once():
    state = state_of(voyage("reef", "port", the_reef={"wet": True}))
    told = [one.text for one in state.visits[3].blocks if isinstance(one, Passage | Line)]
    assert told == ["The glass falls.", "You sail on."]
    assert (state.log.values["news"], state.log.values["days"]) == (("reply", "storm"), 4)
    assert state.log.has_note("answered")


def test_a_date_s_passage_has_an_id_of_its_own():
    state = state_of(voyage("reef", "port", the_reef={"wet": True}))
    [passage] = [one for one in state.visits[3].blocks if isinstance(one, Passage)]
    assert (passage.text, passage_id(state.guide, passage)) == ("The glass falls.", "world.calendar.1")


def test_passing_a_place_neither_plays_it_nor_uses_it_up():
    state = state_of(voyage("reef+past_it", "port", **{"at_sea#3": {}}))
    assert "the_reef" not in state.route and "reef" in offered(state)
    with pytest.raises(UserError, match="You have already stopped here"):
        state_of(voyage("buoy", "cove", "buoy"))


def test_a_way_with_its_own_time_is_there_only_while_it_holds():
    with pytest.raises(UserError, match="is not allowed here"):
        state_of(voyage("cove+flight"))
    flown = voyage("reef", "wreck+flight", the_reef={"wet": False}, home={})
    assert (state_of(flown).log.values["days"], state_of(flown).route[-1]) == (4, "home")


def test_the_question_can_turn_the_group_aside_before_it_stops():
    state = state_of(voyage("wreck+past_it", "port+past_it", "wreck+past_it", "reef"))
    assert state.route[-2:] == ["at_sea", "home"]
    assert "reef" not in state.log.values["stops"]


def test_the_map_gives_away_nothing_ahead():
    before = repr(world_now(state_of(voyage(at_sea={}))))
    assert "Gulls" in before and not any(word in before for word in ("Secret", "Lair", "Picked", "Mail", "glass"))
    after = repr(world_now(state_of(voyage("reef", the_reef={"wet": True}))))
    assert all(word in after for word in ("Lair", "Picked", "Mail"))


def test_a_start_from_paper_passes_over_the_dates_behind_it():
    state = state_of(voyage() | {"start_at": "at_sea", "days": 5, "chapters": {"at_sea": {}}})
    assert (state.log.values["news"], state.anchor) == (("storm",), "at_sea.course")


def test_a_side_storys_fee_moves_the_clock_and_the_suggested_come_first():
    assert outings(state_of(voyage("buoy")))[0].id == "war_of_the_outer_gods"
    state = state_of(voyage("buoy", **{"at_sea#2": {"side_stories": ["curse_of_the_rougarou"]}}))
    assert (state.log.values["days"], state.anchor) == (3, "curse_of_the_rougarou.wet")


def test_an_import_follows_their_journeys_and_keeps_the_time_that_they_marked(library):
    phone = Phone(cycleCode="zis").start("$campaign_setup")
    phone.pick("choose_investigators", dict.fromkeys(phone.party, "chosen")).start("harbour")

    def embark(scenario, destination, time, **more):
        phone.start(scenario).inputs[-1]["embarkData"] = {"destination": destination, "time": time, **more}

    embark("travelling", "cove", 2, transit=True)
    embark("home-made", "buoy", 1 + 2)
    phone.inputs[-1] |= {"type": "start_side_scenario", "sideScenarioType": "custom", "name": "Ours", "xpCost": 2}
    phone.decide("ask_wet").add("count", "$earn_xp", count=1).decide("$upgrade_decks")
    embark("reef", "reef", 4)  # By our links it takes 3.
    embark("wreck", "wreck", 1, fast=True)
    got = Imported(library, phone)
    assert (got["days"], got["stops"], got.warnings) == (2 + 3 + 4 + 2 + 1, ["Buoy", "Reef"], "")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("{reef: 1, buoy: 2}", "{reff: 1}", "reff"),
        ("clock: days", "clock: stops", "that is a number"),
        ("at: [60, 100]", "at: [600, 100]", "outside the world’s “size”"),
        ("from: here", "from: stops", "a journey is a plain choice"),
        ("then: [record: answered]", "then: [record: answered, next: home]", "this step belongs in a chapter"),
        ("requires: chart", "requires: chrat", "chrat"),
        ("20,60 90,30 150,80 80,160", "20,60 90", "land"),
    ],
)
def test_the_checker_names_what_is_wrong(tmp_path, old, new, cause):
    folder = write_guide(tmp_path / "broken", {"guide.yaml": GUIDE.replace(old, new)})
    assert cause in " ".join(map(str, faults_of(folder)))
