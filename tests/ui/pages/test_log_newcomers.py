"""Decks and mistaken joins, from the Log and History pages."""

import pytest
from PySide6.QtWidgets import QApplication

from drowned_city.campaigns.actions import editing, finishing_side_story, founding, joining, starting_side_story
from drowned_city.campaigns.party import withdrawing
from drowned_city.campaigns.roster import character_named
from drowned_city.engine.journal import Adjustment
from drowned_city.errors import UserError
from drowned_city.exchange.sample import open_sample
from drowned_city.ui.pages.achievements.offers import achievement_offers
from tests.support.decks import deck_json
from tests.support.front_door import one_after_another, paste
from tests.support.player import click, in_dialog, named, shows, texts
from tests.support.scripts import AGNES, DAISY, EAST, ROLAND, WEST, save_before
from tests.support.sheet import choose_from_menu, log_in, open_details, sheet_of, undo


@pytest.fixture
def campaign(library):
    return save_before(library, WEST, "the_apiary")


def test_the_deck_button_attaches_a_deck_whose_weaknesses_then_show(campaign, open_window):
    page = open_window(campaign, "log").page
    assert named(page, "Deck of Roland Banks").caption == "Add a deck…"
    with in_dialog(lambda dialog: (paste(dialog, deck_json()), click(dialog, "Attach the deck"))):
        click(page, "Deck of Roland Banks")
    open_details(page.window())
    assert "Basic weaknesses in the deck: Amnesia, 1 still to draw" in texts(page)
    assert named(page, "Deck of Roland Banks").caption == "Deck…"


def test_a_newcomer_from_a_deck_starts_with_its_unspent_xp(campaign, open_window):
    window = open_window(campaign, "log")

    def from_a_deck(dialog):
        deck = deck_json(investigator_code=AGNES)
        with in_dialog(lambda inner: (paste(inner, deck), click(inner, "Add this investigator"))):
            click(dialog, "From a deck…")
        click(dialog, "Continue")

    one_after_another(
        lambda: click(window.page, "Add investigator…"), from_a_deck, lambda dialog: click(dialog, "Join the campaign")
    )
    assert sheet_of(window, AGNES)["xp_earned"] == 7 + 1 - 5


@pytest.mark.parametrize("page", ["log", "history"])
def test_a_mistaken_join_is_withdrawn_with_what_was_entered_about_them(campaign, open_window, page):
    campaign.do(joining(campaign.state, character_named(campaign.guide, AGNES)))
    campaign.do(editing(campaign.state, [Adjustment(op="add", field="xp_earned", who=AGNES, value=2)]))
    campaign.do(starting_side_story(campaign.state, "A night out", {ROLAND: 1, AGNES: 1}))
    trauma = [Adjustment(op="add", field="physical", who=who, value=1) for who in (ROLAND, AGNES)]
    campaign.do(finishing_side_story(campaign.journal.entries[-1], trauma))
    window = open_window(campaign, page)
    before = log_in(window)
    with in_dialog(lambda dialog: click(dialog, "Withdraw")):
        if page == "log":
            choose_from_menu(window, "More for Agnes Baker", "Added by mistake…")
        else:
            click(window.page, "Withdraw: Agnes Baker joined")
    after = log_in(window)
    assert after["investigators"] == {who: before["investigators"][who] for who in (ROLAND, DAISY)}
    assert (after["problems"], after["waiting_on"]) == ([], "the_apiary.begin")
    undo(window)
    assert log_in(window) == before


def test_someone_withdrawn_can_join_again(campaign):
    agnes = character_named(campaign.guide, AGNES)
    campaign.do(joining(campaign.state, agnes, {"xp_earned": 9}))
    campaign.do(withdrawing(campaign.state, AGNES))
    campaign.do(joining(campaign.state, agnes, {"xp_earned": 2}))
    assert campaign.state.log.members[AGNES].values["xp_earned"] == 2


def test_withdrawing_someone_who_has_played_warns_and_asks_again(campaign, open_window):
    window = open_window(campaign, "log")

    def read(dialog):
        assert shows(dialog, "The story goes another way")
        click(dialog, "Withdraw")

    with in_dialog(read):
        choose_from_menu(window, "More for Roland Banks", "Added by mistake…")
    assert list(log_in(window)["investigators"]) == [DAISY]
    assert log_in(window)["waiting_on"] != "the_apiary.begin"


def test_the_only_founder_cannot_be_withdrawn(campaign, library, open_window):
    solo = library.create("Solo", campaign.guide, [founding(campaign.guide, [character_named(campaign.guide, ROLAND)])])
    click(open_window(solo, "log").page, "More for Roland Banks")
    menu = QApplication.activePopupWidget()
    assert "Added by mistake…" not in [action.text() for action in menu.actions()]
    menu.close()
    with pytest.raises(UserError, match="cannot begin without Roland Banks"):
        withdrawing(solo.state, ROLAND)


def test_the_sample_offers_no_achievement_and_claims_no_deck(library, open_window):
    own = open_window(save_before(library, WEST, "the_grand_vault"), "log")
    assert achievement_offers(own.session) is not None
    sample = open_window(open_sample(library), "log")
    assert achievement_offers(sample.session) is None
    assert named(sample.page, "Deck of Roland Banks").caption == "Add a deck…"


def test_what_befell_a_whole_large_party_is_told_without_their_names(library, open_window):
    assert "Everyone: +4 XP" in texts(open_window(save_before(library, EAST, "court_of_the_ancients"), "history").page)
