from functools import partial

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QAbstractButton, QFileDialog

from drowned_city.campaigns.actions import editing
from drowned_city.engine.journal import Adjustment
from drowned_city.exchange.decks import fetching
from drowned_city.exchange.decks.comparing import attached_deck
from drowned_city.ui.decks.attach import attach_deck
from drowned_city.ui.session import Session
from drowned_city.views.saved.public_log import public_log
from tests.support.deck_site import STALL, mock_site
from tests.support.decks import OCTGN, TEXT, deck_json
from tests.support.front_door import paste, started
from tests.support.player import click, in_dialog, named, shows
from tests.support.scripts import DAISY, ROLAND, WEST, save_before

LINK, ROUTE = "https://arkhamdb.com/deck/view/1", "/api/public/deck/1"
PARALLEL = '{"alternate_front": "90024"}'
PARALLEL_DAISY = deck_json(investigator_code=DAISY, meta='{"alternate_front": "90001"}')


@pytest.fixture
def campaign(library):
    """Roland has 7 unspent XP, Do No Harm, Andy and Hunting Parasite."""
    return save_before(library, WEST, "the_drowned_quarter")


@pytest.fixture
def attach(view, library, campaign):
    session = Session(library, campaign)

    def attach(act, who=ROLAND):
        with in_dialog(act):
            attach_deck(view, session, who)
        return public_log(campaign.state)["investigators"][who]

    return attach


@pytest.fixture
def site(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with mock_site() as server:
        monkeypatch.setattr(fetching, "fetch_deck", partial(fetching.fetch_deck, sites=server.sites))
        yield server


def pasting(text, *clicks, expect=()):
    def act(dialog):
        paste(dialog, text)
        for words in expect:
            assert shows(dialog, words), words
        for name in clicks:
            click(dialog, name)

    return act


def character(campaign, who=ROLAND):
    return campaign.state.log.members[who].character


def test_a_deck_never_overwrites_the_log(attach, campaign):
    before = public_log(campaign.state)
    expect = ("Kōhaku 🐙 <img src=x> R&D", "has 3 unspent XP and the log has 7", "Amnesia, 1 still to draw")
    attach(pasting(deck_json(), "Attach the deck", expect=expect))
    assert public_log(campaign.state) == before
    assert attached_deck(character(campaign)).weaknesses == ("Amnesia",)


@pytest.mark.parametrize(
    ("xp", "offer", "earned", "spent"), [(7, "Record 4 XP as spent", 7, 4), (13, "Record 2 XP as gained", 9, 0)]
)
def test_the_difference_is_recorded_once_and_undone_as_one_step(attach, campaign, xp, offer, earned, spent):
    roland = attach(pasting(deck_json(xp=xp), offer, "Attach the deck"))
    assert (roland["xp_earned"], roland["xp_spent"]) == (earned, spent)
    steps = len(campaign.journal.actions)
    assert attach(pasting(deck_json(xp=xp), "Attach the deck", expect=["agree"])) == roland
    assert len(campaign.journal.actions) == steps
    campaign.undo()
    assert attached_deck(character(campaign)) is None
    assert public_log(campaign.state)["investigators"][ROLAND]["xp"] == 7


def test_missing_story_cards_are_listed_then_and_later(attach, campaign):
    lacking = "not in this deck: Do No Harm, Andy Van Nortwick, Hunting Parasite."
    attach(pasting(deck_json(slots={"01006": 1}, ignoreDeckLimitSlots={}), "Attach the deck", expect=[lacking]))

    def remove(dialog):
        assert shows(dialog, lacking) and not shows(dialog, "Record")
        click(dialog, "Remove the deck")

    attach(remove)
    assert attached_deck(character(campaign)) is None


def test_someone_elses_deck_is_pointed_out(attach, campaign):
    attach(pasting(TEXT, "Attach it anyway", expect=["another investigator: Roland Banks"]), DAISY)
    assert character(campaign, DAISY).facts["sanity"] == 9


def test_a_parallel_front_gives_its_health_and_sanity(attach, campaign):
    """Parallel Daisy has 7 sanity, against 9. A text export cannot tell the two apart."""
    attach(pasting(PARALLEL_DAISY, "Attach the deck", expect=["Play as Daisy Walker (parallel)"]), DAISY)
    assert character(campaign, DAISY).facts["sanity"] == 7
    attach(pasting(TEXT.replace("Roland Banks", "Daisy Walker"), "Attach the deck"), DAISY)
    assert character(campaign, DAISY).facts["sanity"] == 7


def test_a_front_that_would_take_someone_out_is_not_taken_unasked(attach, campaign):
    campaign.do(editing(campaign.state, [Adjustment(op="set", field="mental", who=DAISY, value=7)]))
    assert (
        attach(pasting(PARALLEL_DAISY, "Attach the deck", expect=["would then be: Driven insane"]), DAISY)["status"]
        == "active"
    )


@pytest.mark.parametrize("bad", ['{"slots": ', "<html></html>", "[" * 200_000], ids=["cut off", "page", "deep"])
def test_what_is_no_deck_cannot_be_attached(attach, campaign, bad):
    def act(dialog):
        paste(dialog, deck_json())
        paste(dialog, bad)
        assert not named(dialog, "Attach the deck").isEnabled() and not shows(dialog, "Amnesia")
        assert shows(dialog, "The deck") or shows(dialog, "web page")
        click(dialog, "Cancel")

    attach(act)
    assert attached_deck(character(campaign)) is None


def test_a_file_for_a_namesake_asks_which_is_meant(view, tmp_path, monkeypatch):
    file = tmp_path / "deck.o8d"
    file.write_text(OCTGN.replace("Roland Banks", "Agatha Crane"), "utf-16")
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(file), ""))

    def from_file(deck):
        with in_dialog(lambda which: click(which, "Agatha Crane (Mystic)")):
            click(deck, "Choose a file…")
        click(deck, "Add this investigator")

    def act(dialog):
        with in_dialog(from_file):
            click(dialog, "From a deck…")
        click(dialog, "Start the campaign")

    (member,) = started(view, act).state.log.members.values()
    assert (member.name, member.character.facts["faction"]) == ("Agatha Crane", "mystic")


@pytest.mark.parametrize(("keep", "xp"), [(True, 3), (False, 0)])
def test_a_new_campaign_from_a_deck(view, keep, xp):
    def act(dialog):
        for _ in range(2):
            with in_dialog(pasting(deck_json(meta=PARALLEL), "Add this investigator")):
                click(dialog, "From a deck…")
        assert shows(dialog, "Roland Banks is already in this campaign")
        if keep:
            click(dialog, "Start with the deck’s 3 unspent XP")
        click(dialog, "Start the campaign")

    campaign = started(view, act)
    assert attached_deck(character(campaign, "90024")).unspent == 3
    assert public_log(campaign.state)["investigators"]["90024"]["xp"] == xp


def test_a_link_is_fetched_only_when_asked_and_can_be_fetched_again(attach, campaign, site):
    def act(dialog):
        paste(dialog, LINK)
        assert not site.asked
        click(dialog, "Fetch the deck")
        assert shows(dialog, "private or missing")
        site.replies[ROUTE] = deck_json()
        click(dialog, "Fetch the deck")
        click(dialog, "Attach the deck")

    def again(dialog):
        site.replies[ROUTE] = deck_json(xp_spent=7)
        for name in ("Fetch it again", "Record 6 XP as spent", "Attach the deck"):
            click(dialog, name)

    attach(act)
    assert attach(again)["xp"] == 1


@pytest.mark.parametrize("way_out", ["Cancel the download", "Cancel"])
def test_the_window_lives_through_a_stalled_download(attach, campaign, site, way_out):
    site.replies[ROUTE] = STALL

    def act(dialog):
        paste(dialog, LINK)
        QTimer.singleShot(60, lambda: click(dialog, way_out))
        click(dialog, "Fetch the deck")
        if dialog.isVisible():
            assert not shows(dialog, "did not answer") and named(dialog, "Fetch the deck", QAbstractButton).isEnabled()
            click(dialog, "Cancel")

    attach(act)
    assert attached_deck(character(campaign)) is None
