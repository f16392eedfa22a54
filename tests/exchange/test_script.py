import pytest

from drowned_city.errors import UserError
from drowned_city.exchange.script import play_script
from tests.support.scripts import DAISY, EAST, ROLAND, WENDY, WEST, changed, log_of, up_to


def test_a_script_stops_at_the_first_question_with_no_default():
    """Worked by hand: 3 + 4 XP; Roland's card marks 1 and helping the pilgrim 2; west swaps tablet for cultist."""
    log = log_of(up_to(changed(WEST, the_western_wall={"next": "the_apiary"}), "the_drowned_quarter"))
    assert (log["result"], log["waiting_on"], log["epilogue"]) == (None, "the_apiary.resolution", None)
    assert log["resolutions"] == [["one_last_job", "R1"], ["the_western_wall", "R1"]]
    assert log["glyphs"] == {"a": "Depths", "v": "Stranger", "w": "Parasite"}
    assert log["map"] == ["the_western_wall"]
    assert (log["chaos_bag"]["cultist"], log["chaos_bag"].get("tablet")) == (2, None)
    roland, daisy = log["investigators"][ROLAND], log["investigators"][DAISY]
    assert (roland["xp_earned"], roland["progress"], daisy["mental"]) == (7, 3, 1)
    assert roland["cards"] == ["Do No Harm", "Andy Van Nortwick", "Hunting Parasite"]


@pytest.mark.parametrize(
    ("chapters", "words"),
    [
        ({"one_last_job": {"victry": 3}}, ["one_last_job", "victry", "allowed", "victory"]),
        ({"the_wall": {"victory": 3}}, ["the_wall", "allowed", "the_western_wall"]),
        ({"one_last_job": {"victory": -1}}, ["one_last_job.victory", "0 to 99"]),
        ({"one_last_job": {"victory": "many"}}, ["one_last_job.victory", "whole number"]),
        ({"one_last_job": {"victory": True}}, ["one_last_job.victory", "whole number"]),
        ({"one_last_job": {"alien_language": 2}}, ["one_last_job.alien_language", "true or false"]),
        ({"one_last_job": {"defeated": {WENDY: "mental"}}}, ["one_last_job.defeated", WENDY, ROLAND]),
        ({"one_last_job": {"defeated": {ROLAND: "sad"}}}, ["one_last_job.defeated", "physical, mental, no_trauma"]),
        ({"one_last_job": {"defeated": [ROLAND]}}, ["one_last_job.defeated", "for each"]),
        ({"the_western_wall": {"resolution": "R2"}}, ["the_western_wall.resolution", "R1, no_resolution"]),
        ({"the_western_wall": {"glyphs": ["vv"]}}, ["the_western_wall.glyphs", "vv"]),
        ({"the_western_wall": {"glyphs": {"v": 1}}}, ["the_western_wall.glyphs", "list"]),
        (
            {"an_offer_you_cant_refuse": {"tasks": {ROLAND: "good_money", DAISY: "good_money"}}},
            ["an_offer_you_cant_refuse.tasks", "good_money", "twice", "do_no_harm"],
        ),
        ({"an_offer_you_cant_refuse": {"tasks": {ROLAND: "good_money"}}}, ["tasks", "Daisy Walker"]),
        ({"the_doom_of_arkham_part_1": {"artifacts": []}}, ["the_doom_of_arkham_part_2.plan", "locked", "stand"]),
        ({"the_apiary": {"join": [{"code": ROLAND}]}}, ["the_apiary.join", "already"]),
        ({"the_apiary": {"join": [{"code": WENDY, "task": "do_no_harm"}]}}, ["the_apiary.join", "not free"]),
        ({"the_apiary": {"join": [{"code": WENDY, "mental": "x"}]}}, ["the_apiary.join", "whole number"]),
    ],
)
def test_a_bad_answer_is_refused_with_the_chapter_the_key_and_what_is_allowed(chapters, words):
    with pytest.raises(UserError) as refusal:
        play_script(changed(WEST, **chapters))
    assert [word for word in words if word not in str(refusal.value)] == []


@pytest.mark.parametrize(
    ("change", "word"),
    [
        ({"difficulty": None}, "easy, standard, hard, expert"),
        ({"difficulty": "brutal"}, "easy, standard, hard, expert"),
        ({"investigators": []}, "1 to 4"),
        ({"investigators": [ROLAND, "Roland Banks"]}, "twice"),
        ({"investigators": ["Agatha Crane"]}, "11007"),
        ({"investigators": "01001"}, "list"),
        ({"guide": "dunwich"}, "drowned_city"),
        ({"dificulty": "easy"}, "dificulty"),
        ({"chapters": []}, "object"),
    ],
)
def test_a_bad_heading_is_refused(change, word):
    with pytest.raises(UserError, match=word):
        play_script({**WEST, **change})


def test_a_script_as_people_type_it_reads_like_a_clean_one():
    typed = changed(
        {**WEST, "difficulty": " Standard", "investigators": [1001, "daisy walker"]},
        one_last_job={"resolution": "r1", "victory": "3", "alien_language": "Yes"},
        an_offer_you_cant_refuse={"tasks": {"Roland Banks": "Do No Harm", "1002": "PLUMB_THE_DEPTHS "}},
        expedition_to_rlyeh={"route": "West", "ally": 1001},
        the_western_wall={"glyphs": "V, W", "task_progress": "roland banks", "victory": 4.0},
    )
    typed["chapters"]["The Apiary"] = typed["chapters"].pop("the_apiary")
    assert log_of(typed) == log_of(WEST)
    assert log_of(changed(EAST, return_to_arkham={"tokens": [0, "−1"]})) == log_of(EAST)


def test_a_key_that_the_route_never_asks_for_draws_a_warning():
    played = play_script(changed(WEST, the_apiary={"walk_in_faith": "doubt", "weaknesses": {ROLAND: "Amnesia"}}))
    assert [warning.split()[0] for warning in played.warnings] == ["the_apiary.walk_in_faith", "the_apiary.weaknesses"]
    assert all("never asks" in warning for warning in played.warnings)


def test_defaults_wait_for_the_resolution_but_what_happened_in_play_is_recorded():
    log = log_of(up_to(WEST, "the_western_wall", do_no_harm="help", glyphs=["z"], victory=4))
    assert (log["waiting_on"], log["glyphs"]["z"]) == ("the_western_wall.resolution", "City")
    assert log["investigators"][ROLAND]["xp_earned"] == 3


def test_a_weakness_is_recorded_when_named_and_owed_when_not():
    canyons = {"resolution": "no_resolution", "weaknesses": {"Roland Banks": "amnesia"}}
    people = log_of(changed(WEST, obsidian_canyons=canyons))["investigators"]
    assert ("Amnesia" in people[ROLAND]["cards"], people[ROLAND]["owed"]) == (True, [])
    assert people[DAISY]["owed"] == ["a random Madness or Omen basic weakness"]


def test_a_newcomer_earns_from_the_chapter_they_join_before():
    script = up_to(WEST, "the_grand_vault", resolution="R1", victory=4, good_money="both_sides")
    wendy = log_of(changed(script, the_grand_vault={"join": [{"code": WENDY, "task": "good_money"}]}))["investigators"][
        WENDY
    ]
    assert (wendy["xp_earned"], wendy["progress"], wendy["task_state"], wendy["cards"]) == (
        4,
        2,
        "open",
        ["Good Money"],
    )


def test_with_nobody_left_the_campaign_is_lost_unless_someone_joins():
    falls = {"resolution": "no_resolution", "defeated": {ROLAND: "mental"}}
    script = {
        "difficulty": "easy",
        "investigators": [ROLAND],
        "chapters": {
            "an_offer_you_cant_refuse": {"tasks": {ROLAND: "good_money"}, "offer": "accept"},
            "expedition_to_rlyeh": {"route": "east", "ally": ROLAND},
            "one_last_job": falls,
            "obsidian_canyons": falls,
            "court_of_the_ancients": falls,
            "the_grand_vault": {**falls, "good_money": "safe"},
            "the_apiary": {"resolution": "R3", "next": "the_drowned_quarter"},
            "the_drowned_quarter": falls,
        },
    }
    assert (log_of(script)["result"], log_of(script)["investigators"][ROLAND]["status"]) == ("lose", "insane")
    carried_on = log_of(changed(script, the_western_wall={"join": [{"code": DAISY}]}))
    assert (carried_on["result"], carried_on["waiting_on"]) == (None, "the_western_wall.resolution")
