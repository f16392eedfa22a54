"""Scripts as real groups type them: nothing is misread, and nothing is dropped without a word."""

import pytest

from drowned_city.errors import UserError
from drowned_city.exchange.script import play_halves, play_script
from tests.support.scripts import DAISY, ROLAND, SKIDS, WEST, changed, log_of, up_to

SHORT = up_to(WEST, "the_apiary")


@pytest.mark.parametrize("printing", ["01501", "90024", "98004"])
def test_any_printing_names_the_same_person(printing):
    log = log_of(changed(SHORT, expedition_to_rlyeh={"ally": printing}))
    assert "Andy Van Nortwick" in log["investigators"][ROLAND]["cards"]


@pytest.mark.parametrize("nobody", [[], {}, {DAISY: None}])
def test_ways_of_saying_that_nobody_was_defeated(nobody):
    assert log_of(changed(SHORT, the_western_wall={"defeated": nobody}))["investigators"][DAISY]["mental"] == 0


def test_a_chapter_may_be_named_by_its_title():
    titles = {"an_offer_you_cant_refuse": "An Offer You Can't Refuse", "expedition_to_rlyeh": "Expedition to R’lyeh"}
    chapters = {titles.get(name, name): answers for name, answers in SHORT["chapters"].items()}
    assert log_of(SHORT | {"chapters": chapters})["waiting_on"] == "the_apiary.resolution"


def test_a_newcomer_may_be_a_bare_name_and_numbers_may_be_in_quotes():
    log = log_of(changed(SHORT, the_drowned_quarter={"join": "Skids O'Toole"}))
    assert log["investigators"][SKIDS]["xp_earned"] == 2
    log = log_of(changed(SHORT, the_drowned_quarter={"join": {"code": SKIDS, "xp_earned": "3"}}))
    assert log["investigators"][SKIDS]["xp_earned"] == 3 + 2


def test_joining_before_the_tasks_are_chosen_gives_one_task_card():
    tasks = {ROLAND: "do_no_harm", DAISY: "plumb_the_depths", SKIDS: "good_money"}
    script = changed(SHORT, an_offer_you_cant_refuse={"join": [{"code": SKIDS, "task": "good_money"}], "tasks": tasks})
    assert log_of(script)["investigators"][SKIDS]["cards"] == ["Good Money"]
    [warning] = play_script(script).warnings
    assert "an_offer_you_cant_refuse.join" in warning


def test_a_warning_says_when_the_campaign_was_lost_first():
    warnings = play_script(changed(SHORT, an_offer_you_cant_refuse={"offer": "refuse"})).warnings
    assert "lost in an_offer_you_cant_refuse" in warnings[0]


@pytest.mark.parametrize(
    ("script", "words"),
    [
        (changed(SHORT, the_apiary={"join": [{"code": SKIDS, "mental": -1}]}), "the_apiary.join: .* from 0 to 99"),
        (changed(SHORT, the_apiary={"join": [{"code": SKIDS, "physical": 500}]}), "from 0 to 99"),
        (SHORT | {"investigators": [{"code": ROLAND, "name": "Daisy Walker"}]}, "01001 is Roland Banks"),
        (SHORT | {"investigators": [{"code": ROLAND, "player": ["Player 1"]}]}, "must be text"),
        (changed(SHORT, one_last_job={"victry": None}), "unknown key, “victry”"),
        (changed(SHORT, one_last_job={"victory#1": 3}), "unknown key, “victory#1”"),
        (SHORT | {"chapters#2": {}}, "unknown key, “chapters#2”"),
        (changed(SHORT, one_last_job={"defeated": [ROLAND]}), "physical, mental, no_trauma"),
        (changed(SHORT, the_western_wall={"glyphs": ["v"] * 201}), "at most 200"),
        (SHORT | {"investigators": [ROLAND] * 20_000}, "too long"),
        ({"guide": "drowned_city", "history": [], "checksum": ""}, "drowned-city import"),
    ],
)
def test_what_cannot_be_taken_as_typed_is_refused(script, words):
    with pytest.raises(UserError, match=words):
        play_script(script)


def test_a_chapter_or_other_half_that_is_null_is_left_out():
    with_nulls = SHORT | {"other_half": None, "chapters": SHORT["chapters"] | {"the_grand_vault": None}}
    [played] = play_halves(with_nulls)
    assert played.actions == play_script(SHORT).actions
