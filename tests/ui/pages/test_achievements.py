from random import Random

import pytest
from PySide6.QtWidgets import QAbstractButton, QApplication

from drowned_city.campaigns.actions import editing, founding
from drowned_city.campaigns.roster import character_named
from drowned_city.campaigns.saved.library_card import proven_achievements
from drowned_city.engine.journal import Adjustment, StartAt
from drowned_city.ui.kit.choices import CheckRow
from drowned_city.ui.pages.achievements.cards import AchievementCard
from drowned_city.ui.pages.achievements.offers import achievement_offers
from drowned_city.ui.pages.page import make_page
from drowned_city.ui.session import WindowSession
from tests.support.player import click, named, shows, texts, visible
from tests.support.random_play import random_move
from tests.support.scripts import EAST, ROLAND, WEST, changed, save, save_before, up_to

ARTIFACTS = ["barrier_node", "grisly_mask", "tidal_tablet", "shard_of_ychlecht", "obsidian_claw"]


def earned(page):
    titles = (card.achievement.title for card in visible(page, AchievementCard))
    return {title for title in titles if named(page, title, CheckRow).isChecked()}


def edit(campaign, op, field, value, who=None):
    campaign.do(editing(campaign.state, [Adjustment(op=op, field=field, value=value, who=who)]))


def offered(library, campaign):
    offers = achievement_offers(WindowSession(library, campaign))
    return [box.caption for box in offers.findChildren(CheckRow)] if offers else []


def test_a_new_player_has_twenty_to_earn_and_is_told_no_spoilers(library, open_window):
    page = open_window(save_before(library, WEST, "one_last_job"), "achievements").page
    assert len(visible(page, AchievementCard)) == 20
    assert shows(page, "0 of 20 earned")
    described = " ".join(box.accessibleDescription() for box in visible(page, QAbstractButton))
    for spoiler in ("Mother", "Cthulhu", "Sepulchre", "Tidal Tablet", "Colossal Tyrant", "gang bosses"):
        assert not shows(page, spoiler)
        assert spoiler not in described
    click(page, "Show Kill the Adds")
    assert shows(page, "Mother")
    assert not shows(page, "Cthulhu")
    click(page, "Show all")
    assert shows(page, "Cthulhu")


def test_what_another_campaign_has_reached_is_no_spoiler(library, open_window):
    save(library, WEST, "Before")
    page = open_window(save_before(library, WEST, "one_last_job"), "achievements").page
    assert shows(page, "Colossal Tyrant")
    assert not shows(page, "Sepulchre"), "they were turned away on the beach"


def test_a_win_proves_itself_in_every_campaign_until_it_is_binned(library, open_window):
    won = save(library, WEST | {"difficulty": "expert"}, "The win")
    window = open_window(save_before(library, WEST, "one_last_job"), "achievements")
    assert earned(window.page) == {"One First Last Job", "R’lyeh Expertise"}
    assert "Proven by “The win”" in texts(window.page)
    click(named(window.page, "One First Last Job", CheckRow))
    assert "One First Last Job" in earned(window.page), "what the log proves cannot be unticked"
    library.delete(won.id)
    window.show_page("achievements")
    assert earned(window.page) == set()


def test_a_correction_that_removes_the_proof_unticks_it(library, open_window):
    window = open_window(save(library, WEST | {"difficulty": "expert"}), "achievements")
    campaign = window.session.campaign
    campaign.do(campaign.plan_correction("campaign.difficulty", "hard").follow.action)
    assert earned(window.page) == {"One First Last Job"}
    campaign.undo()
    assert "R’lyeh Expertise" in earned(window.page)


@pytest.mark.parametrize(
    ("op", "field", "value", "title"),
    [
        ("set", "glyphs", [], "Alien School Dropout"),
        ("add", "glyphs", list("abcdefghijklmnopqrstuvwxyz"), "Alien School Graduate"),
        ("set", "artifacts", ["horror_in_clay"], "Empty Handed"),
        ("add", "notes", "halted_awakening", "Skip to the End"),
        ("add", "ultimatums", ["the_sleeper", "spoilage", "survival"], "Line in the Sand"),
        ("add", "artifacts", ARTIFACTS, "With Your Powers Combined…"),
    ],
)
def test_each_proof_ticks_its_own_achievement(library, open_window, op, field, value, title):
    window = open_window(save(library, WEST), "achievements")
    assert earned(window.page) == {"One First Last Job"}
    edit(window.session.campaign, op, field, value)
    assert earned(window.page) == {"One First Last Job", title}


def test_checklists_add_up_across_campaigns_and_by_hand(library, open_window):
    save(library, WEST, "West")
    window = open_window(save_before(library, WEST, "the_apiary", "Unfinished"), "achievements")
    assert "5 of 6 · Proven by “West”" in texts(window.page), "all but the Obsidian Claw"
    assert named(window.page, "Do No Harm").isChecked()
    assert not named(window.page, "Plumb the Depths").isChecked()
    save(library, EAST, "East")
    window.show_page("achievements")
    assert "With Your Powers Combined…" in earned(window.page)
    click(window.page, "Plumb the Depths")
    assert named(window.page, "Plumb the Depths").isChecked()
    assert "Obligations" not in earned(window.page)


def test_a_tick_by_hand_lasts_and_can_be_cleared_from_any_campaign(library, open_window):
    first, second = (save_before(library, WEST, "the_apiary", name) for name in ("First", "Second"))
    click(open_window(first, "achievements").page, "Cliff Diver")
    page = open_window(second, "achievements").page
    assert earned(page) == {"Cliff Diver"}
    assert "Ticked by hand" in texts(page)
    click(page, "Cliff Diver")
    assert earned(open_window(first, "achievements").page) == set()


@pytest.mark.parametrize(
    ("script", "before", "titles"),
    [
        (WEST, "one_last_job", []),
        (WEST, "an_offer_you_cant_refuse", ["This is a Coup"]),
        (WEST, "the_drowned_quarter", ["Thorough Search"]),
        (WEST, "the_apiary", ["Tidal Flip Minigame"]),
        (WEST, "the_grand_vault", ["No Acolyte Left Behind"]),
        (EAST, "the_western_wall", ["Kill the Adds"]),
        (WEST, "court_of_the_ancients", ["In The Deep End"]),
        (EAST, "the_apiary", []),
        (WEST, "obsidian_canyons", ["Sorry, Didn’t See You There"]),
        (EAST, "court_of_the_ancients", ["Sky Rider"]),
    ],
)
def test_each_is_offered_after_its_scenario(qapp, library, script, before, titles):
    assert offered(library, save_before(library, script, before)) == titles


def test_those_for_a_whole_campaign_are_offered_at_its_end(qapp, library):
    always = ["Cliff Diver", "WHY. WON’T. YOU. STAY. DEAD?!"]
    assert offered(library, save(library, WEST | {"difficulty": "hard"}, "Two on Hard")) == always
    assert offered(library, save(library, EAST, "Four on Hard")) == ["Season Two", *always]


def test_nothing_is_offered_mid_game_after_an_early_end_or_in_standalone(qapp, library):
    assert offered(library, save(library, up_to(WEST, "the_western_wall"), "Playing")) == []
    refused = changed(up_to(WEST, "expedition_to_rlyeh"), an_offer_you_cant_refuse={"offer": "refuse"})
    campaign = save(library, refused, "Refused")
    assert offered(library, campaign) == []
    guide, start = campaign.guide, StartAt(chapter="the_drowned_quarter", standalone=True)
    first = founding(guide, [character_named(guide, ROLAND, "")], {"campaign.difficulty": "easy"}, start)
    alone = library.create("Alone", guide, [first])
    rng = Random(1)
    while not alone.state.finished:
        alone.do(random_move(alone.state, rng))
    assert alone.state.moment.played == ["the_drowned_quarter"]
    assert offered(library, alone) == []


def test_an_offer_taken_on_the_guide_page_is_earned(library, open_window):
    window = open_window(save_before(library, WEST, "an_offer_you_cant_refuse"), "guide")
    click(window.page, "This is a Coup")
    click(window.rail.buttons["achievements"])
    assert earned(window.page) == {"This is a Coup"}
    assert offered(library, save_before(library, WEST, "an_offer_you_cant_refuse", "Again")) == []


@pytest.mark.parametrize("return_to", [False, True])
def test_those_of_a_return_to_box_are_only_for_a_campaign_played_with_it(library, open_window, return_to):
    script = {"guide": "night_of_the_zealot", "return_to": return_to, "difficulty": "easy", "investigators": [ROLAND]}
    games = {"the_gathering": {"resolution": "R1", "lita": True}, "the_midnight_masks": {"resolution": "R1"}}
    campaign = save_before(library, script | {"chapters": games}, "the_midnight_masks")
    assert offered(library, campaign) == ["The Zealot’s Revenge", "Pinch Hitter"] * return_to
    assert proven_achievements(campaign.state) == ["night_of_the_zealot.insurance_doesnt_cover_ghouls"] * return_to
    assert open_window(campaign, "overview").rail.buttons["achievements"].isVisible() == return_to


def test_a_guide_without_any_says_so(library, qtbot):
    campaign = save_before(library, WEST, "one_last_job")
    campaign.state.moment.guide = campaign.guide.model_copy(update={"achievements": {}})
    page = make_page("achievements", WindowSession(library, campaign))
    qtbot.addWidget(page)
    page.refresh()
    page.show()
    assert "This guide has no achievements" in texts(page) and not shows(page, "Show all")
    strays = [one.accessibleName() for one in QApplication.topLevelWidgets()]
    assert "Show all (spoilers)" not in strays, "a button with no parent would keep the page alive"
