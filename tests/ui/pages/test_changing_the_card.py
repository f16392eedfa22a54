"""An investigator's card changes in the middle of a campaign."""

import pytest

from drowned_city.campaigns.actions import editing
from drowned_city.campaigns.party import amending, change_investigator, withdrawing
from drowned_city.engine.journal import Adjustment
from drowned_city.errors import UserError
from drowned_city.exchange.script import play_script
from tests.support.player import click, in_dialog, shows
from tests.support.scripts import AGNES, EAST, ROLAND, save_before
from tests.support.sheet import choose_from_menu

HOMUNCULUS = "11068b"


@pytest.fixture
def campaign(library):
    return save_before(library, EAST, "the_apiary")


def agnes(campaign):
    return campaign.state.log.members[AGNES]


def set_mental(campaign, trauma):
    campaign.do(editing(campaign.state, [Adjustment(op="set", field="mental", who=AGNES, value=trauma)]))


def test_the_lost_homunculus_goes_insane_at_six_and_undo_brings_agnes_back(campaign, open_window):
    set_mental(campaign, 6)
    window = open_window(campaign, "log")

    def act(dialog):
        click(dialog, "Lost Homunculus")
        assert shows(dialog, "health 6 and sanity 6") and shows(dialog, "Driven insane")
        click(dialog, "Change the card")

    with in_dialog(act):
        choose_from_menu(window, "More for Agnes Baker", "Change the investigator card…")
    campaign = window.session.campaign
    facts = agnes(campaign).character.facts
    assert (agnes(campaign).name, agnes(campaign).status, facts["willpower"]) == ("Agnes Baker", "insane", 2)
    campaign.undo()
    assert (agnes(campaign).status, agnes(campaign).character.facts["sanity"]) == ("active", 8)


def test_the_change_never_reaches_back_even_when_the_player_is_renamed(campaign):
    campaign.do(change_investigator(campaign.state, AGNES, HOMUNCULUS))
    campaign.do(amending(campaign.state, AGNES, "player", player="Player 3"))
    [joined] = [one for one in campaign.state.visits[0].blocks if getattr(one, "id", "") == f"join:{AGNES}"]
    now = agnes(campaign).character
    assert (joined.character.facts["sanity"], now.facts["sanity"], now.player) == (8, 6, "Player 3")
    campaign.do(withdrawing(campaign.state, AGNES))
    assert not any(getattr(one, "becomes", None) for visit in campaign.state.visits for one in visit.blocks)


def test_any_defeat_kills_the_lost_homunculus(campaign):
    campaign.do(change_investigator(campaign.state, AGNES, HOMUNCULUS))
    later = EAST["chapters"] | {"the_western_wall": {"resolution": "R2", "defeated": {AGNES: "no_trauma"}}}
    for action in play_script(EAST | {"chapters": later}).actions:
        keys = [getattr(one, "key", "") for one in action.entries]
        if any(key.startswith(("the_apiary", "the_western_wall")) for key in keys):
            campaign.do(action)
    assert agnes(campaign).status == "killed"


def test_nobody_becomes_someone_who_is_already_here(campaign):
    with pytest.raises(UserError, match="Roland Banks is already"):
        change_investigator(campaign.state, AGNES, ROLAND)
