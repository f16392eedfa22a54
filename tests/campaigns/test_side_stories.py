"""Side stories that are packages: entering one, coming back, and putting it right."""

from contextlib import suppress
from random import Random

import pytest

from drowned_city.campaigns.actions import NewAction, editing
from drowned_city.campaigns.saved.public_log import public_log
from drowned_city.campaigns.sheet.side_stories import may_set_out, side_stories_of
from drowned_city.campaigns.side_stories import entering_side_story, outings, played_before
from drowned_city.catalogue import guides
from drowned_city.catalogue.guides import load_guide
from drowned_city.engine.journal import Adjustment, Retraction
from drowned_city.errors import UserError
from drowned_city.exchange.campaign_file import export_file, import_file
from drowned_city.exchange.script import play_script
from drowned_city.folders import package_folders
from drowned_city.languages import speak
from drowned_city.views.set_aside import described, dormant
from tests.support.guide_files import faults_of, files_of, write_guide
from tests.support.packages import SAMPLES
from tests.support.random_play import random_answer, random_move
from tests.support.scripts import DAISY, ROLAND, WEST, changed, log_of, save, save_before, state_of, up_to

pytestmark = pytest.mark.usefixtures("sample_packages")
FERRY, TOLL = "the_night_ferry", "the_toll_house"
CROSSED = {"ferry_crossing": {"resolution": "R1", "victory": 4}, "ferry_landing": {"bearer": DAISY}}
ROAD = {
    "guide": "the_coast_road",
    "difficulty": "easy",
    "investigators": [ROLAND, DAISY],
    "chapters": {"first_town": {"resolution": "R1", "victory": 1, "reader": ROLAND}},
}


def figures(log, name):
    return [one[name] for one in log["investigators"].values()]


def setup_of(state, visit):
    [found] = [one for one in state.visits if one.key == visit]
    return " ".join(getattr(block, "text", "") for block in found.blocks)


def cross(campaign, visit=""):
    for answers in (
        {f"ferry_crossing{visit}.begin": True},
        {f"ferry_crossing{visit}.resolution": "R1"},
        {
            f"ferry_crossing{visit}.victory": 4,
            f"ferry_crossing{visit}.defeated": {},
            f"ferry_crossing{visit}.task_progress": [],
        },
        {f"ferry_landing{visit}.begin": True},
        {f"ferry_landing{visit}.bearer": DAISY},
    ):
        campaign.answer(answers)


def test_what_lasts_is_in_the_log_and_the_bag_is_given_back():
    script = up_to(WEST, "the_grand_vault")
    plain = log_of(script)
    tasks = {"ferry_crossing": {"task_progress": [ROLAND]}}
    log = log_of(changed(changed(script, the_apiary={"side_stories": FERRY}, **CROSSED), **tasks))
    assert figures(log, "xp") == [xp - 2 + 4 for xp in figures(plain, "xp")]
    assert "Brass Token" in log["investigators"][DAISY]["cards"]
    assert log["investigators"][ROLAND]["progress"] == plain["investigators"][ROLAND]["progress"] + 1
    assert set(log["notes"]) == {*plain["notes"], "the ferryman was paid"}
    assert (log["sheet"]["Fares Collected"], log["result"]) == (3, plain["result"])
    assert log["chaos_bag"] == plain["chaos_bag"]


def test_while_it_is_on_it_has_its_own_bag():
    log = log_of(up_to(WEST, "the_apiary", side_stories=[FERRY]))
    assert log["waiting_on"] == "ferry_crossing.resolution"
    assert log["chaos_bag"] == {"0": 1, "-1": 1, "skull": 1, "auto_fail": 1}


def test_it_can_lose_the_campaign():
    log = log_of(changed(up_to(WEST, "the_apiary", side_stories=FERRY), ferry_crossing={"resolution": "R2"}))
    assert (log["result"], log["waiting_on"]) == ("lose", None)


def test_a_chapter_of_it_can_be_played_again_for_no_second_fee():
    again = {"ferry_crossing": {"resolution": "R3"}, "ferry_crossing#2": {"resolution": "R1"}}
    before = log_of(up_to(WEST, "the_apiary"))
    log = log_of(changed(up_to(WEST, "the_apiary", side_stories=FERRY), **again))
    assert log["resolutions"][-2:] == [["ferry_crossing", "R3"], ["ferry_crossing", "R1"]]
    assert figures(log, "xp_spent") == [spent + 2 for spent in figures(before, "xp_spent")]


def test_a_challenge_charges_its_investigator_more_and_reads_what_another_story_left():
    before = log_of(up_to(WEST, "the_apiary"))
    alone = changed(up_to(WEST, "the_apiary", side_stories=TOLL), the_toll_house={"resolution": "R1"})
    both = changed(alone, the_apiary={"side_stories": [FERRY, TOLL]}, **CROSSED)
    roland, daisy = figures(before, "xp")
    assert figures(log_of(alone), "xp") == [roland - 1, daisy - 3]
    assert figures(log_of(both), "xp") == [roland - 2 + 4 - 1 + 3, daisy - 2 + 4 - 3 + 3]
    assert log_of(alone)["chaos_bag"]["-8"] == 1


def test_a_death_in_it_lasts_and_a_newcomer_joins_after_it():
    script = changed(up_to(WEST, "the_apiary", side_stories=TOLL, join="01003"), the_toll_house={"resolution": "R2"})
    log = log_of(script)
    assert (figures(log, "status"), figures(log, "xp_spent")[2]) == (["active", "killed", "active"], 0)


@pytest.mark.parametrize(("story", "words"), [(TOLL, "needs Daisy Walker"), ("the_day_ferry", "no side story")])
def test_one_that_cannot_be_entered_is_refused(story, words):
    script = changed(ROAD | {"investigators": [ROLAND]}, second_town={"side_stories": story})
    with pytest.raises(UserError, match=words):
        play_script(script)


def test_a_host_charges_in_its_own_currency_and_adds_its_own_steps():
    script = changed(ROAD, second_town={"side_stories": FERRY}, **CROSSED)
    state = state_of(changed(script, ferry_crossing={"pursuer": True}))
    log = public_log(state)
    assert (log["days"], log["chase"], figures(log, "xp")) == (2 + 2 + 1, 1, [5, 5])
    assert "Pursuer" in setup_of(state, "ferry_landing") and "Pursuer" not in setup_of(state, "second_town")
    assert "Far Bank starts" in setup_of(state, "ferry_landing")
    assert "Harbor" in setup_of(state, "second_town") and "Harbor" not in setup_of(state, "ferry_crossing")


def test_a_host_says_when_and_can_lead_into_one_for_no_fee():
    with pytest.raises(UserError, match="at this point"):
        play_script(changed(ROAD, first_town={"side_stories": FERRY}))
    log = log_of(changed(ROAD, second_town={"way": "ferry"}, **CROSSED))
    assert (log["days"], log["result"], log["resolutions"][-1]) == (2 + 1, "survived", ["ferry_crossing", "R1"])


def test_it_is_played_alone_through_all_its_chapters(library):
    script = {"guide": FERRY, "difficulty": "hard", "investigators": [DAISY], "chapters": CROSSED}
    log = log_of(script)
    assert (log["result"], figures(log, "xp"), save(library, script).info.shelf) == ("win", [4], "standalone")


def test_it_is_undone_corrected_and_exported_like_a_chapter(library, tmp_path):
    campaign = save_before(library, WEST, "the_apiary")
    before = public_log(campaign.state)
    campaign.do(entering_side_story(campaign.state, FERRY))
    assert (campaign.state.upcoming, may_set_out(campaign.state)) == ("ferry_crossing", False)
    campaign.undo()
    assert public_log(campaign.state) == before
    campaign.redo()
    campaign.do(editing(campaign.state, [Adjustment(op="add", field="xp_spent", who=ROLAND, value=1)]))
    cross(campaign)
    campaign.answer({"the_apiary.begin": True})
    spent = [line.source.why for line in campaign.state.ledger if (line.field, line.who) == ("xp_spent", ROLAND)]
    assert spent[-2:] == ["The Night Ferry", "Edited by hand"]
    campaign.do(campaign.plan_correction("ferry_crossing.victory", 1).follow.action)
    assert figures(public_log(campaign.state), "xp_earned") == [xp + 1 for xp in figures(before, "xp_earned")]
    assert campaign.state.visits[-1].key == "the_apiary"
    export_file(library.store.record(campaign.id), tmp_path / "ours.json")
    assert public_log(library.campaign(import_file(library, tmp_path / "ours.json")).state) == public_log(
        campaign.state
    )


def test_once_withdrawn_it_leaves_nothing_and_starts_afresh(library):
    campaign = save_before(library, WEST, "the_apiary")
    before = public_log(campaign.state)
    campaign.do(entered := entering_side_story(campaign.state, FERRY))
    cross(campaign)
    withdrawal = NewAction("withdrawal", (Retraction(id=entered.entries[0].id),))
    lines = [line for one in campaign.preview(withdrawal) for line in one.lines]
    assert "Campaign notes: remove the ferryman was paid" in lines and not any("Result" in line for line in lines)
    campaign.do(withdrawal)
    assert public_log(campaign.state) == before
    campaign.do(entering_side_story(campaign.state, FERRY))
    assert campaign.state.anchor == "ferry_crossing#2.begin"
    cross(campaign, "#2")
    assert campaign.state.upcoming == "the_apiary"
    assert played_before(campaign.state, FERRY) == ["Roland Banks", "Daisy Walker"]


def test_it_goes_along_when_a_correction_changes_the_next_chapter(library):
    campaign = save_before(library, WEST, "the_drowned_quarter")
    campaign.do(entering_side_story(campaign.state, FERRY))
    cross(campaign)
    campaign.answer({"the_western_wall.next": "the_apiary"})
    assert (campaign.state.route[-2:], campaign.state.upcoming) == (list(CROSSED), "the_apiary")


def test_listing_them_loads_none(monkeypatch):
    state = state_of(up_to(WEST, "the_apiary"))
    monkeypatch.setattr(guides, "_bundled", lambda guide_id: pytest.fail(f"{guide_id} was loaded"))
    assert {FERRY, TOLL} <= {one.id for one in outings(state) if one.package}


def test_a_campaign_whose_side_story_is_gone_stops_there_and_says_why(library, monkeypatch):
    campaign = save(library, changed(WEST, the_apiary={"side_stories": FERRY}, **CROSSED))
    monkeypatch.delitem(package_folders(), FERRY)
    assert "“the_night_ferry” is not installed" in library.campaign(campaign.id).state.problems[0].message


def test_its_ids_must_keep_to_its_prefix(tmp_path):
    files = {name: text.replace("ferry_sank", "sank") for name, text in files_of(SAMPLES[FERRY]).items()}
    [fault] = faults_of(write_guide(tmp_path, files))
    assert "must start with “ferry_” (at notes.sank)" in fault.cause


def test_another_campaigns_note_keeps_its_own_words_with_spanish_cards():
    speak("es")
    assert "Cthulhu" in load_guide("drowned_city").notes["banished"].text
    assert load_guide("the_coast_road").notes["banished"].text == "the tide was banished"
    assert load_guide("the_coast_road").fields["chaos_bag"].label == "Bolsa de caos"


def test_the_sheet_has_each_box_by_its_title_less_what_is_crossed_out():
    sheet = log_of(ROAD)["sheet"]
    assert (sheet["Days Passed"], sheet["Witnesses"]) == (2, ["The Clerk", "The Child"])
    assert sheet["Campaign Notes"] == ["the tide was banished", "Roland Banks was warned", "the second town drowned"]


def test_a_paper_log_is_asked_for_as_far_as_the_story_has_come():
    paper = {
        "start_at": "second_town",
        "xp": {ROLAND: 5},
        "cards": {DAISY: ["tide_table"]},
        "notes": ["banished"],
        "warned": [DAISY],
        "days": 7,
        "witnesses": ["priest"],
        "chaos_bag_cultist": 2,
    }
    state = state_of(ROAD | paper | {"chapters": {}})
    log = public_log(state)
    assert (figures(log, "xp"), figures(log, "cards")) == ([5, 0], [[], ["Tide Table"]])
    assert (log["days"], log["witnesses"][0], log["chaos_bag"]["cultist"]) == (7, "priest", 2)
    assert {"the tide was banished", "Daisy Walker was warned"} <= set(log["notes"])
    offered = [[one.id for one in state.question(f"campaign.{key}").choices] for key in ("notes", "witnesses")]
    assert offered == [["banished"], ["clerk", "priest"]]


@pytest.mark.parametrize("seed", range(4))
def test_whatever_is_corrected_withdrawn_or_undone_the_campaign_opens_the_same(library, seed):
    rng = Random(seed)
    campaign = (
        save_before(library, WEST, "the_drowned_quarter") if seed % 2 else save(library, up_to(ROAD, "first_town"))
    )
    for _ in range(45):
        state, roll = campaign.state, rng.random()
        stories = side_stories_of(state)
        with suppress(UserError):
            if may_set_out(state) and roll < 0.5:
                campaign.do(entering_side_story(state, rng.choice([FERRY, TOLL])))
            elif roll < 0.1 and state.answered:
                question = rng.choice(list(state.answered.values())[-25:]).question
                correction = campaign.plan_correction(question.key, random_answer(question, rng))
                campaign.do(rng.choice([correction.follow, correction.keep or correction.follow]).action)
            elif roll < 0.15 and stories:
                campaign.preview(withdrawal := NewAction("withdrawal", (Retraction(id=rng.choice(stories).id),)))
                campaign.do(withdrawal)
            elif roll < 0.2:
                campaign.do(editing(state, [Adjustment(op="add", field="xp_spent", who=ROLAND, value=1)]))
            elif roll < 0.28 or state.finished:
                campaign.undo()
            else:
                campaign.do(random_move(state, rng))
        state, reopened = campaign.state, library.campaign(campaign.id)
        assert (public_log(reopened.state), reopened.state.open) == (public_log(state), state.open)
        assert reopened.guide_changes == []
        assert len(described(state, campaign.journal, dormant(state, campaign.journal))) == len(state.dormant)


@pytest.mark.parametrize("name", ["abys", "../base", "[abyss]"])
def test_only_the_apps_own_files_can_be_included(tmp_path, name):
    files = files_of(SAMPLES[FERRY]) | {"more.yaml": f"includes: {name}\n"}
    [fault] = faults_of(write_guide(tmp_path, files))
    assert (fault.file, "the app has no files called" in fault.cause) == ("more.yaml", True)
