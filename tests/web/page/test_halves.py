"""A phone that is taken from one half of a linked campaign to the other."""

import pytest
from playwright.sync_api import expect

from drowned_city.campaigns.roster import character_named
from drowned_city.campaigns.starting import CampaignPlan
from drowned_city.catalogue.guides import load_guide
from tests.support.browsers import tap
from tests.support.halves import add_heist, linked_heist
from tests.support.scripts import WENDY


def test_it_is_told_whose_turn_it_is_and_follows_on_the_same_tab(library, tmp_path, serve, phone):
    outside = linked_heist(library, add_heist(tmp_path))
    for answer in (True, "clear", True):
        outside.answer({outside.state.open[0].key: answer})
    table = serve(outside)
    page = phone(table, "Bo")
    tap(page, "Story", "Next")
    expect(page.get_by_text("It is the turn of Inside.")).to_be_visible()
    table.stop()
    table.start(campaign_id=outside.other_half.id)
    expect(page.locator("#head .title")).to_contain_text("Di")
    expect(page.locator("body")).to_have_attribute("data-tab", "story")


@pytest.fixture
def dreamers(library):
    guide, journals = load_guide("the_dream_eaters"), []
    for half, name in (("a", "Wendy Adams"), ("b", "Tony Morgan")):
        plan = CampaignPlan(guide, [character_named(guide, name, "Kim")], half=half, linked=True)
        journals.append([plan.first_action({})])
    return library.create("Friday", guide, *journals)


def test_nobody_from_the_other_half_is_offered_as_a_replacement(dreamers, serve, client):
    wendy = client(serve(dreamers)).sit(WENDY)
    assert "Tommy Muldoon" in str(wendy.found("investigators", "tommy"))
    assert "Tony Morgan" not in str(wendy.found("investigators", "tony"))


def test_what_was_typed_for_one_half_s_investigator_is_not_left_for_the_other_s(dreamers, serve, phone):
    table = serve(dreamers)
    page = phone(table, "Wendy Adams")
    tap(page, "Me", "Add XP spent")
    page.get_by_role("spinbutton").fill("2")
    table.stop()
    table.start(campaign_id=dreamers.other_half.id)
    expect(page.locator("#head .title")).to_contain_text("Tony Morgan")
    expect(page.get_by_role("dialog")).to_have_count(0)
    tap(page, "Add XP spent")
    expect(page.get_by_role("spinbutton")).not_to_have_value("2")
