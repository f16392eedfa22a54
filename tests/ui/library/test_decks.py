from functools import partial

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QFileDialog

from drowned_city.arkham.decks.deck import attached_deck
from drowned_city.campaigns.actions import editing
from drowned_city.campaigns.decks.attaching import character_from
from drowned_city.campaigns.saved.public_log import public_log
from drowned_city.engine.journal import Adjustment
from drowned_city.exchange.decks import fetching
from drowned_city.exchange.decks.reading import read_deck
from drowned_city.ui.decks.attach import attach_deck
from drowned_city.ui.kit.counters import Stepper
from drowned_city.ui.pages.log.page import LogPage
from drowned_city.ui.session import WindowSession
from drowned_city.views.timeline import Timeline
from tests.support.deck_site import STALL, mock_site
from tests.support.decks import OCTGN, SLOTS, TEXT, deck_json, fan_made_deck, written
from tests.support.front_door import paste, started
from tests.support.player import click, in_dialog, named, settle, shows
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
    session = WindowSession(library, campaign)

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
    expect = ("Kōhaku 🐙 <img src=x> R&D", "will have 7 unspent XP, where the deck has 3", "Amnesia, 1 still to draw")
    attach(pasting(deck_json(), "Attach the deck", expect=expect))
    assert public_log(campaign.state) == before
    assert attached_deck(character(campaign)).weaknesses == ("Amnesia",)


@pytest.mark.parametrize(("xp", "earned", "spent"), [(7, 7, 4), (13, 9, 0)])
def test_the_difference_is_recorded_once_and_undone_as_one_step(attach, campaign, xp, earned, spent):
    roland = attach(pasting(deck_json(xp=xp), "Match the deck", "Attach the deck"))
    assert (roland["xp_earned"], roland["xp_spent"]) == (earned, spent)
    steps = len(campaign.journal.actions)
    assert attach(pasting(deck_json(xp=xp), "Attach the deck", expect=["same cards"])) == roland
    assert len(campaign.journal.actions) == steps
    campaign.undo()
    assert attached_deck(character(campaign)) is None
    assert public_log(campaign.state)["investigators"][ROLAND]["xp"] == 7


def test_missing_story_cards_are_listed_then_and_later(attach, campaign):
    lacking = "The log adds to this deck: Andy Van Nortwick, Do No Harm and Hunting Parasite."
    attach(pasting(deck_json(slots={"01006": 1}, ignoreDeckLimitSlots={}), "Attach the deck", expect=[lacking]))

    def remove(dialog):
        assert shows(dialog, lacking) and shows(dialog, "1× Andy Van Nortwick") and shows(dialog, "and needs 30")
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
        click(dialog, "Close")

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


@pytest.mark.parametrize(("keep", "xp"), [(True, 8), (False, 5)])
def test_a_new_campaign_from_a_deck(view, keep, xp):
    """Parallel Roland starts with 5 XP of his own."""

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
        site.replies[ROUTE] = deck_json(xp_spent=7, slots=SLOTS | {"01026": 2})
        for name in ("Refresh", "Attach the deck"):
            click(dialog, name)

    attach(act)
    assert attach(again)["xp_spent"] == 2


@pytest.mark.parametrize("way_out", ["Cancel the download", "Close"])
def test_the_window_lives_through_a_stalled_download(attach, campaign, site, way_out):
    site.replies[ROUTE] = STALL

    def act(dialog):
        paste(dialog, LINK)
        fetch = named(dialog, "Fetch the deck", QAbstractButton)
        QTimer.singleShot(60, lambda: click(dialog, way_out))
        click(fetch)
        if dialog.isVisible():
            assert not shows(dialog, "did not answer") and named(dialog, "Fetch the deck", QAbstractButton).isEnabled()
            click(dialog, "Close")

    attach(act)
    assert attached_deck(character(campaign)) is None


def history(campaign):
    timeline = Timeline(campaign.state, campaign.journal)
    events = map(timeline.event, timeline.happenings(campaign.state.visits[-1]))
    return [(one.title, one.words) for one in events if one.kind == "edit"]


def test_an_attached_deck_shows_its_cards(attach):
    attach(pasting(deck_json(slots=SLOTS | {"01026": 2, "77001": 1}), "Attach the deck"))

    def look(dialog):
        for words in ("Events (2)", "2× Extra Ammunition (1)", "2× Flashlight", "1× 77001"):
            assert shows(dialog, words), words
        click(dialog, "Close")

    attach(look)


def test_an_upgrade_is_shown_paid_for_kept_in_history_and_undone_as_one_step(attach, campaign):
    attach(pasting(TEXT, "Attach the deck"))
    newer = TEXT.replace("2x Flashlight", "1x Shotgun [4] (Core Set)\n1x Flashlight")
    expect = ("1× Shotgun (4)", "1× Flashlight", "a new card", "will have 3 unspent XP")
    assert attach(pasting(newer, "Attach the deck", expect=expect))["xp_spent"] == 4

    def at_a_discount(dialog):
        paste(dialog, newer.replace("1x Flashlight", "1x Beat Cop [2]"))
        click(named(dialog, "XP to record as spent", Stepper).minus)
        click(dialog, "Attach the deck")

    assert attach(at_a_discount)["xp_spent"] == 5
    assert history(campaign) == [
        ("From a deck", "The deck of Roland Banks was recorded."),
        ("From a deck", "Roland Banks added: 1× Shotgun (4)\nRoland Banks removed: 1× Flashlight"),
        ("From a deck", "Roland Banks added: 1× Beat Cop (2)\nRoland Banks removed: 1× Flashlight"),
    ]
    campaign.undo()
    assert (len(history(campaign)), character(campaign).slots["01087"]) == (2, 1)


def test_xp_that_was_recorded_by_hand_is_not_recorded_twice(attach, campaign):
    attach(pasting(deck_json(xp=None, xp_spent=None, xp_adjustment=None), "Attach the deck"))
    campaign.do(editing(campaign.state, [Adjustment(op="add", field="xp_spent", who=ROLAND, value=2)]))
    newer = deck_json(id=2, slots=SLOTS | {"01026": 2}, xp=7, xp_spent=2, xp_adjustment=0)
    assert attach(pasting(newer, "Attach the deck", expect=["Already recorded as spent"]))["xp_spent"] == 2
    assert history(campaign)[-1] == ("From a deck", "Roland Banks added: 2× Extra Ammunition (1)")


@pytest.fixture
def links(qtbot, library, campaign):
    def links():
        page = LogPage(WindowSession(library, campaign))
        qtbot.addWidget(page)
        page.refresh()
        page.resize(1700, 1400)
        page.show()
        settle()
        return page

    return links


def test_one_click_refreshes_a_linked_deck_through_every_upgrade_since(attach, links, site, campaign):
    site.replies[ROUTE] = deck_json()
    attach(pasting(LINK, "Fetch the deck", "Attach the deck"))
    site.replies |= {
        ROUTE: deck_json(next_deck=2),
        ROUTE[:-1] + "2": deck_json(id=2, xp_spent=2, xp_adjustment=0, next_deck=3, slots=SLOTS | {"01026": 2}),
        ROUTE[:-1] + "3": deck_json(id=3, xp_spent=4, xp_adjustment=0, slots=SLOTS | {"01026": 2, "01029": 1}),
    }

    def accept_once_fetched():
        if (dialog := QApplication.activeModalWidget()) and dialog.go_on.isEnabled():
            click(dialog, "Attach the deck")

    timer = QTimer(interval=5, timeout=accept_once_fetched)
    timer.start()
    click(links(), "Refresh the deck")
    timer.stop()
    assert public_log(campaign.state)["investigators"][ROLAND]["xp_spent"] == 6


def test_a_weakness_is_drawn_once_and_stays_through_the_next_version(attach, links, campaign):
    attach(pasting(deck_json(), "Attach the deck"))

    def read(message):
        assert shows(message, "Roland Banks draws")
        click(message, "OK")

    with in_dialog(read):
        click(links(), "Draw a weakness")
    drawn = attached_deck(character(campaign))
    assert (drawn.placeholders, len(drawn.weaknesses), drawn.cards) == (0, 2, 7)
    attach(pasting(deck_json(), "Attach the deck", expect=["same cards"]))
    assert attached_deck(character(campaign)) == drawn


def test_a_deck_turns_its_investigator_into_the_homunculus(attach, campaign):
    turned = deck_json(meta='{"transform_into": "11068b"}')
    attach(pasting(turned, "Attach the deck", expect=["Play as Lost Homunculus, with health 6 and sanity 6"]))
    assert [character(campaign).facts[fact] for fact in ("health", "sanity", "combat")] == [6, 6, 2]
    steps = len(campaign.journal.actions)
    attach(pasting(turned, "Attach the deck"))
    assert len(campaign.journal.actions) == steps
    campaign.do(editing(campaign.state, [Adjustment(op="set", field="mental", who=ROLAND, value=5)]))
    assert campaign.state.log.members[ROLAND].status == "active"  # Roland's own sanity is 5.
    campaign.do(editing(campaign.state, [Adjustment(op="set", field="mental", who=ROLAND, value=6)]))
    assert campaign.state.log.members[ROLAND].status == "insane"


def test_a_newcomer_from_a_transformed_deck_joins_transformed():
    joined = character_from(read_deck(deck_json(meta='{"transform_into": "11068b"}')))
    assert (joined.id, joined.facts["health"], joined.facts["sanity"]) == (ROLAND, 6, 6)


def test_a_fan_made_investigator_joins_as_a_home_made_one(view):
    def act(dialog):
        with in_dialog(pasting(fan_made_deck(hidden=True), "Add this investigator", expect=["The Diver (fan-made)"])):
            click(dialog, "From a deck…")
        click(dialog, "Start the campaign")

    (member,) = started(view, act).state.log.members.values()
    facts = member.character.facts
    assert (member.name, facts["health"], facts["sanity"], facts["agility"]) == ("The Diver", 8, 5, 4)


def test_a_starting_decks_cards_act_on_the_log_in_the_way_that_is_ticked(view):
    def act(dialog):
        with in_dialog(pasting(written("In the Thick of It; Arcane Research; Beat Cop 2"), "Add this investigator")):
            click(dialog, "From a deck…")
        click(dialog, "In the Thick of It: +2 physical")
        click(dialog, "Start the campaign")

    roland = public_log(started(view, act).state)["investigators"][ROLAND]
    assert [roland[name] for name in ("xp_earned", "xp", "physical", "mental")] == [3, 1, 2, 1]


def test_under_induction_a_starting_deck_brings_its_trauma_but_no_xp(view):
    def act(dialog):
        with in_dialog(pasting(written("In the Thick of It"), "Add this investigator")):
            click(dialog, "From a deck…")
        click(dialog, "Optional rules")
        click(dialog, "Ultimatum of Induction")
        click(dialog, "Start the campaign")

    roland = public_log(started(view, act).state)["investigators"][ROLAND]
    assert [roland[name] for name in ("xp_earned", "physical", "mental")] == [0, 1, 1]


def test_the_deck_is_saved_with_the_logs_cards_and_xp(attach, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "out.json"), ""))
    attach(pasting(deck_json(), "Attach the deck"))

    def save(dialog):
        click(dialog, "Export…")
        menu = QApplication.activePopupWidget()
        menu.actions()[0].trigger()
        menu.close()
        click(dialog, "Close")

    attach(save)
    saved = read_deck((tmp_path / "out.json").read_text("utf-8"))
    assert (saved.unspent, saved.story_cards) == (7, ("Andy Van Nortwick", "Do No Harm", "Hunting Parasite"))


def test_the_levels_that_a_list_left_open_are_asked_for(attach):
    attach(pasting(OCTGN.replace("Flashlight", "Beat Cop"), "Attach the deck"))

    def act(dialog):
        paste(dialog, written("01006; 01000; Amnesia; 11758a; 11766; 2 Beat Cop 2"))
        assert shows(dialog, "Which of these were upgraded since?") and shows(dialog, "will have 3 unspent XP")
        first, _ = (one for one in dialog.findChildren(QComboBox) if one.accessibleName() == "Beat Cop (2)")
        QTest.keyClick(first, Qt.Key.Key_Down)
        settle()
        assert first.currentText() == "Already in the deck" and shows(dialog, "will have 5 unspent XP")
        click(dialog, "Attach the deck")

    assert attach(act)["xp"] == 7 - 2


@pytest.mark.parametrize(("earned", "refused"), [(14, True), (15, False)])
def test_lilys_disciplines_are_held_against_the_log_on_attaching(attach, campaign, earned, refused):
    campaign.do(editing(campaign.state, [Adjustment(op="set", field="xp_earned", who=ROLAND, value=earned)]))

    def act(dialog):
        paste(dialog, written("08011a; 08012a; 2 08015", "08010", previous_deck=7))
        assert shows(dialog, "XP earned may hold 1.") == refused
        click(dialog, "Cancel")

    attach(act)
