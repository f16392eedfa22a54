"""What the table makes of the Tasks in the log. Expected values are the cards'."""

import pytest

from drowned_city.campaigns.actions import editing
from drowned_city.engine.journal import Adjustment
from drowned_city.session.forms import suggestions
from drowned_city.views.table import next_draw
from drowned_city.views.table.counters import tally_views
from tests.support.scripts import DAISY, ROLAND


@pytest.fixture
def having(play):
    def having(task, state="open"):
        table = play("the_western_wall")
        edits = [
            Adjustment(op="set", field=field, who=DAISY, value=to)
            for field, to in (("task", task), ("task_state", state))
        ]
        table.session.campaign.do(editing(table.game.state, edits))
        return table

    return having


def daisys(table):
    return next((one.count, one.met) for one in tally_views(table.live) if one.who == DAISY)


@pytest.mark.parametrize(("state", "intellect"), [("open", 5), ("completed", 6)])
def test_a_completed_task_counts_in_its_skill(having, state, intellect):
    skills = next_draw.tester_view(having("plumb_the_depths", state).live, DAISY).skills
    assert [one.value for one in skills] == [3, intellect, 2, 2]


def test_everyones_elder_signs_count_and_the_tally_can_be_set_by_hand(having):
    table = having("walk_in_faith")
    for who, token in ((ROLAND, "elder_sign"), (DAISY, "0"), (DAISY, "elder_sign")):
        table.do("draw", who=who, token=token)
    assert daisys(table) == (2, False)
    table.do("take_back_test", who=ROLAND)
    assert daisys(table) == (1, False)
    table.do("set_tally", who=DAISY, tally="walk_in_faith", more=1)
    table.do("draw", who=ROLAND, token="elder_sign")
    assert daisys(table) == (3, True)


def test_only_her_own_failures_by_two_count_and_not_one_that_a_card_mends(having):
    table = having("prove_your_worth")
    for who, token in ((ROLAND, "-4"), (DAISY, "-1"), (DAISY, "-2"), (DAISY, "-3")):
        table.do("draw", who=who, token=token)
    assert daisys(table) == (2, True)
    table.do("correct_test", added=2)
    assert daisys(table) == (1, True)


@pytest.mark.parametrize(("failures", "progress"), [(0, False), (3, True), (4, False)])
def test_progress_is_suggested_only_on_evidence(having, failures, progress):
    table = having("prove_your_worth")
    for _ in range(failures):
        table.do("draw", who=DAISY, token="-3")
    table.do("answer", answers={"the_western_wall.resolution": "R1"})
    assert (DAISY in suggestions(table.session).get("the_western_wall.task_progress", ())) is progress


def test_a_tally_stands_when_the_agenda_defeats_someone_who_was_once_marked_out_by_mistake(having):
    table = having("walk_in_faith")
    table.do("leave", who=DAISY, way="mental")
    table.do("leave", who=DAISY, way="")
    table.do("draw", who=DAISY, token="elder_sign")
    table.do("advance", deck="agenda", sure=True)
    assert daisys(table) == (1, False)
    table.do("draw", who=ROLAND, token="elder_sign")
    assert daisys(table) == (1, False)
