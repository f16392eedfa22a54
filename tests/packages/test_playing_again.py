"""A side story that is played twice in one campaign, and what its end tells the players."""

import pytest

from drowned_city.campaigns.side_stories import entering_side_story
from drowned_city.engine.log import LedgerLine
from drowned_city.views.receipts import receipts
from drowned_city.views.story.parts import shown_blocks
from tests.support.scripts import ROLAND, WEST, save_before


def play(campaign, story, **answers):
    """Returns the visits that it took."""
    before = len(campaign.state.visits)
    campaign.do(entering_side_story(campaign.state, story))
    while campaign.state.moment.side_story:
        campaign.answer({one.key: answers.get(one.id, one.default) for one in campaign.state.open})
    return campaign.state.visits[before:]


def heist(campaign, when, *done, weary=False):
    before = len(campaign.state.visits)
    campaign.do(entering_side_story(campaign.state, "fortune_and_folly"))
    answers = {"approach": "stakeout", "resolution": "R1", "when": when, "weary": weary, "stash": "Knife"}
    answers["role"] = {ROLAND: "thief"}
    while (state := campaign.state).moment.side_story:
        tasks = {"tasks": list(done)} if state.visits[-1].chapter == "folly_plan" else {}
        campaign.answer({one.key: (answers | tasks).get(one.id, one.default) for one in state.open})
    return campaign.state.visits[before:]


def words_of(visit):
    return " ".join(getattr(block, "text", "") for block in visit.blocks)


@pytest.mark.parametrize("when", ["at_once", "after_a_break"])
def test_a_second_heist_has_only_what_its_own_stakeout_won(library, when):
    campaign = save_before(library, WEST, "the_apiary")
    won = ("You convinced Isamara", "You cleaned out the house", "You needed time to rest")
    for expected in ((True, True, True), (False, False, False), (True, False, False)):
        done = [task for task, is_done in zip(("isamara", "house"), expected, strict=False) if is_done]
        setup = words_of(heist(campaign, when, *done, weary=expected[2])[-1])
        assert tuple(line in setup for line in won) == expected


def test_the_heist_ends_with_no_receipt_but_what_the_players_earned(library):
    campaign = save_before(library, WEST, "the_apiary")
    last = heist(campaign, "after_a_break")[-1]
    lines = [one for one in last.blocks if isinstance(one, LedgerLine)]
    assert {"folly_way_in", "folly_stash", "folly_roles", "folly_alarm", "xp_locked"} <= {one.field for one in lines}
    shown = [one for one in shown_blocks(last, campaign.state) if isinstance(one, LedgerLine)]
    assert {one.field for one in (*shown, *receipts(campaign.state, lines))} <= {"xp_earned"}


def test_a_lower_score_at_a_second_gala_is_not_told_as_points_lost(library):
    campaign = save_before(library, WEST, "the_apiary")
    for score in (40, 25):
        [gala] = play(campaign, "the_midwinter_gala", ally="lodge", resolution="R1", scoring="total", score=score)
    assert "Your score is 25." in words_of(gala)
    assert not [one for one in receipts(campaign.state, campaign.state.ledger) if one.field == "gala_score"]
