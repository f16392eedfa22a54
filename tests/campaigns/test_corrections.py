import pytest

from drowned_city.campaigns.actions import NewAction, editing, joining
from drowned_city.campaigns.party import withdrawing
from drowned_city.campaigns.roster import character_named
from drowned_city.campaigns.saved.public_log import public_log
from drowned_city.engine.journal import Adjustment, Answer, Retraction
from drowned_city.errors import UserError
from tests.support.scripts import DAISY, ROLAND, WEST, changed, log_of, save, save_before, up_to


def xp(campaign):
    return [member.values["xp_earned"] for member in campaign.state.log.members.values()]


def correct(campaign, key, value):
    campaign.do(campaign.plan_correction(key, value).follow.action)


def test_more_victory_points_three_scenarios_back_give_everyone_the_difference(library):
    campaign = save_before(library, WEST, "the_grand_vault")
    assert xp(campaign) == [3 + 4 + 2 + 5 + 2] * 2
    correction = campaign.plan_correction("one_last_job.victory", 5)
    assert correction.keep is None
    assert [(change.title, change.lines[0]) for change in correction.follow.changes] == [
        ("Roland Banks", "XP earned: 16 → 18 (+2)"),
        ("Daisy Walker", "XP earned: 16 → 18 (+2)"),
    ]
    assert xp(campaign) == [16, 16]
    campaign.do(correction.follow.action)
    assert xp(campaign) == [18, 18]
    assert (campaign.state.upcoming, campaign.state.dormant) == ("the_grand_vault", [])


def test_answers_off_the_route_lie_dormant_and_return_with_it(library):
    campaign = save_before(library, WEST, "the_grand_vault")
    before = public_log(campaign.state)
    correction = campaign.plan_correction("the_western_wall.next", "the_apiary")
    assert correction.left_behind == ["The Drowned Quarter"]
    campaign.do(correction.follow.action)
    assert xp(campaign) == [3 + 4 + 5 + 2] * 2
    assert campaign.state.upcoming == "the_grand_vault"
    assert {entry.key.partition(".")[0] for entry in campaign.state.dormant} == {"the_drowned_quarter"}
    correct(campaign, "the_western_wall.next", "the_drowned_quarter")
    assert public_log(campaign.state) == before


def test_keeping_the_story_fixes_only_the_log(library):
    campaign = save_before(library, WEST, "the_apiary")
    route = campaign.state.route
    campaign.do(campaign.plan_correction("expedition_to_rlyeh.route", "east").keep.action)
    log = public_log(campaign.state)
    assert campaign.state.route == route
    assert "the expedition headed east" in log["notes"]
    assert "the expedition headed west" not in log["notes"]
    assert (log["chaos_bag"].get("cultist"), log["chaos_bag"]["tablet"]) == (None, 1)
    assert "Ruby Standish" in log["investigators"][ROLAND]["cards"]


def test_with_the_story_kept_the_route_never_leads_back_over_old_ground(library):
    campaign = save(library, up_to(WEST, "the_apiary"))
    campaign.do(campaign.plan_correction("expedition_to_rlyeh.route", "east").keep.action)
    campaign.answer({"the_apiary.resolution": "no_resolution"})
    campaign.answer({question.key: question.default for question in campaign.state.open})
    assert campaign.state.upcoming == "the_grand_vault"


def test_a_kept_correction_is_made_once_and_can_be_corrected_back(library):
    campaign = save_before(library, WEST, "the_apiary")
    before = public_log(campaign.state)
    for _ in range(2):
        campaign.do(campaign.plan_correction("expedition_to_rlyeh.route", "east").keep.action)
    assert campaign.state.log.values["chaos_bag"]["tablet"] == 1
    correct(campaign, "expedition_to_rlyeh.route", "west")
    assert public_log(campaign.state) == before


def test_a_question_opened_in_the_past_is_asked_and_play_goes_on(library):
    campaign = save_before(library, WEST, "the_grand_vault")
    correction = campaign.plan_correction(
        "an_offer_you_cant_refuse.tasks", {ROLAND: "do_no_harm", DAISY: "walk_in_faith"}
    )
    assert correction.keep is None
    assert not any("XP" in line for change in correction.follow.changes for line in change.lines)
    campaign.do(correction.follow.action)
    assert [question.key for question in campaign.state.open] == ["the_apiary.walk_in_faith"]
    campaign.answer({"the_apiary.walk_in_faith": "resolve"})
    assert campaign.state.upcoming == "the_grand_vault"
    assert xp(campaign) == [16, 16]


def test_an_answer_that_no_longer_fits_is_asked_again_and_later_ones_are_kept(library):
    campaign = save(library, WEST)
    correct(campaign, "the_apiary.artifact", False)
    assert [question.key for question in campaign.state.open] == ["the_doom_of_arkham_part_1.artifacts"]
    assert "grisly_mask" in campaign.state.misfits["the_doom_of_arkham_part_1.artifacts"]
    campaign.answer({"the_doom_of_arkham_part_1.artifacts": ["barrier_node"]})
    assert campaign.state.open[0].key == "the_doom_of_arkham_part_2.plan"
    campaign.answer({"the_doom_of_arkham_part_2.plan": "stand"})
    assert campaign.state.misfits == {"the_doom_of_arkham_part_2.resolution": "R2"}, "That is how the ritual ends."
    campaign.answer({"the_doom_of_arkham_part_2.resolution": "R1"})
    assert campaign.state.log.result == "win"


def test_what_was_entered_before_a_chapter_outlives_it_and_an_edit_inside_it_lies_dormant(library):
    campaign = save_before(library, WEST, "the_drowned_quarter")
    campaign.do(joining(campaign.state, character_named(campaign.guide, "Wendy Adams")))
    campaign.do(editing(campaign.state, [Adjustment(op="add", field="xp_spent", who=ROLAND, value=6)]))
    campaign.do(editing(campaign.state, [Adjustment(op="add", field="physical", who=ROLAND, value=1)]))
    campaign.answer({"the_drowned_quarter.begin": True})
    campaign.do(editing(campaign.state, [Adjustment(op="add", field="mental", who=ROLAND, value=1)]))
    correct(campaign, "the_western_wall.next", "the_apiary")
    roland = campaign.state.log.members[ROLAND].values
    assert [member.name for member in campaign.state.log.playing][-1] == "Wendy Adams"
    assert (roland["xp_spent"], roland["physical"], roland["mental"]) == (6, 1, 0)
    assert len(campaign.state.dormant) == 1


def test_someone_who_turns_out_to_have_died_is_left_out_of_later_answers(library):
    campaign = save(library, up_to(WEST, "court_of_the_ancients"))
    correct(campaign, "the_apiary.defeated", {ROLAND: "physical"})
    campaign.answer({"the_apiary.ally": DAISY})
    assert campaign.state.open[0].key == "court_of_the_ancients.plumb_the_depths"
    assert campaign.state.answered["the_grand_vault.task_progress"].answer == []
    assert Answer(key="the_grand_vault.task_progress", value=[ROLAND]) in campaign.journal.entries


def test_a_correction_gives_the_log_of_the_script_that_said_so_from_the_start(library):
    campaign = save(library, WEST)
    correct(campaign, "the_grand_vault.vault_core", "leave")
    assert public_log(campaign.state) == log_of(changed(WEST, the_grand_vault={"vault_core": "leave"}))


def test_a_correction_that_the_rules_forbid_changes_nothing(library):
    campaign = save(library, WEST)
    with pytest.raises(UserError, match="allowed: R1, no_resolution"):
        campaign.plan_correction("the_western_wall.resolution", "R2")


def test_two_writers_both_keep_what_they_wrote(library):
    first = save_before(library, WEST, "the_apiary")
    second = library.campaign(first.id)
    correct(first, "one_last_job.victory", 5)
    second.do(editing(second.state, [Adjustment(op="add", field="xp_earned", who=DAISY, value=1)]))
    first.catch_up()
    assert xp(first) == xp(second) == [11, 12]


def test_chapters_beyond_an_answer_to_be_given_again_are_not_left_behind(library):
    """Without the Drowned Quarter there is no Barrier Node to hold in Part I, which is asked again."""
    correction = save(library, WEST).plan_correction("the_western_wall.next", "the_apiary")
    assert correction.follow.state.anchor == "the_doom_of_arkham_part_1.artifacts"
    assert correction.left_behind == ["The Drowned Quarter"]


def spend(campaign, amount):
    campaign.do(action := editing(campaign.state, [Adjustment(op="add", field="xp_spent", who=ROLAND, value=amount)]))
    return action.entries[0].id


def test_a_preview_past_a_new_question_does_not_take_back_what_was_spent_since_the_last_chapter(library):
    campaign = save_before(library, WEST, "the_grand_vault")
    spend(campaign, 3)
    tasks = {ROLAND: "do_no_harm", DAISY: "walk_in_faith"}
    changes = campaign.plan_correction("an_offer_you_cant_refuse.tasks", tasks).follow.changes
    assert [one.title for one in changes] == ["Daisy Walker"]


def test_a_preview_tells_nothing_of_a_resolution_that_is_still_to_be_read(library):
    campaign = save(library, up_to(WEST, "the_grand_vault"))
    edit = spend(campaign, 3)
    campaign.answer({"the_grand_vault.vault_core": "push"})
    campaign.answer({"the_grand_vault.resolution": "R1"})
    tasks = {ROLAND: "do_no_harm", DAISY: "walk_in_faith"}
    changes = campaign.plan_correction("an_offer_you_cant_refuse.tasks", tasks).follow.changes
    assert [one.title for one in changes] == ["Daisy Walker"]
    changes = campaign.preview(NewAction("withdrawal", (Retraction(id=edit),)))
    assert [one.lines for one in changes] == [("XP spent: 3 → 0 (−3)", "Unspent XP: 13 → 16 (+3)")]


def test_someone_who_is_withdrawn_takes_along_what_lies_off_the_route(library):
    campaign = save_before(library, WEST, "the_drowned_quarter")
    campaign.answer({"the_drowned_quarter.begin": True})
    campaign.do(editing(campaign.state, [Adjustment(op="add", field="mental", who=DAISY, value=1)]))
    correct(campaign, "the_western_wall.next", "the_apiary")
    campaign.do(withdrawing(campaign.state, DAISY))
    correct(campaign, "the_western_wall.next", "the_drowned_quarter")
    assert (campaign.state.route[-1], campaign.state.problems) == ("the_drowned_quarter", [])


def test_a_better_camp_is_not_said_to_lose_those_who_were_safe(library):
    first_game = {"crash_victim": ["sinha"], "partners": {}, "resolution": "R1", "camp": "wastes", "victory": 0}
    night = {"safe": ["kensler", "dyer", "takada", "eliyah"], "search": "rescue", "carry_on": "now"}
    chapters = {"prologue": {"believe": "doubt"}, "ice_and_death_part_1": first_game, "the_disappearance": night}
    script = {"guide": "edge_of_the_earth", "difficulty": "easy", "investigators": [ROLAND], "chapters": chapters}
    changes = str(save(library, script).plan_correction("ice_and_death_part_1.camp", "cave").follow.changes)
    assert "Shelter: 4 → 6" in changes
    assert "MIA: no → yes" not in changes
