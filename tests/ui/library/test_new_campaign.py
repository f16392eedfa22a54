import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit, QListWidget

from drowned_city.arkham.investigators import choosable
from drowned_city.arkham.search import search_investigators
from drowned_city.campaigns.roster import character_named
from drowned_city.campaigns.saved.public_log import public_log
from drowned_city.catalogue.guides import load_guide
from drowned_city.errors import UserError
from drowned_city.exchange.script import play_script
from drowned_city.ui.art.tokens import BagView
from drowned_city.ui.kit.buttons import Segmented
from drowned_city.ui.kit.choices import ChoiceCard
from drowned_city.ui.kit.counters import Stepper
from drowned_city.ui.party.picker import pick_character
from tests.support.front_door import (
    ODD_NAMES,
    add_investigator,
    choose,
    fill,
    one_after_another,
    press,
    refused,
    started,
)
from tests.support.packages import other_games
from tests.support.player import click, in_dialog, named, settle, shows, texts, type_into, visible
from tests.support.scripts import WEST, save


def fits_a_small_screen(dialog):
    dialog.resize(1140, 640)
    settle(), settle()
    return dialog.height() == 640 and not dialog.page.verticalScrollBar().maximum()


def party(campaign):
    return [(member.name, member.character.player) for member in campaign.state.log.members.values()]


@pytest.mark.parametrize(
    ("typed", "first"),
    [("rol", "Roland Banks"), ("BANKS", "Roland Banks"), ("kohaku", "Kōhaku Narukami"), ("Kōh", "Kōhaku Narukami"),
     ("otoole", '"Skids" O\'Toole'), ("agnes parallel", "Agnes Baker (parallel)"), ("01501", "Roland Banks"),
     ("seeker dunwich", "Rex Murphy"), ("agatha mystic", "Agatha Crane (Mystic)")],
)  # fmt: skip
def test_search_puts_the_likeliest_first(typed, first):
    assert search_investigators(typed)[0].label == first


def test_search_offers_everyone_and_finds_by_trait():
    assert set(search_investigators("")) == set(choosable())
    assert {"Roland Banks", "Joe Diamond"} <= {card.name for card in search_investigators("detective")}


def test_a_campaign_from_the_keyboard_alone(view):
    def act(dialog):
        assert not named(dialog, "Start the campaign").isEnabled() and shows(dialog, "Add at least 1 investigator")
        dialog.activateWindow()
        settle()
        for typed in ("rol", "daisy", "wendy", "agnes"):
            QTest.keyClicks(QApplication.focusWidget(), typed)
            if typed == "agnes":
                press(Qt.Key.Key_Down)
            press(Qt.Key.Key_Return)
        assert shows(dialog, "The party is full") and not visible(dialog, QListWidget)
        assert fits_a_small_screen(dialog)
        QTest.keyClicks(QApplication.focusWidget(), "Player 4")
        press(Qt.Key.Key_Return)
        press(Qt.Key.Key_Return)

    campaign = started(view, act)
    assert campaign.name == "The Drowned City"
    assert party(campaign) == [
        ("Roland Banks", ""),
        ("Daisy Walker", ""),
        ("Wendy Adams", ""),
        ("Agnes Baker", "Player 4"),
    ]
    assert "90017" in campaign.state.log.members
    assert (campaign.state.log.values["difficulty"], campaign.state.upcoming) == ("standard", "prologue")
    assert campaign.journal.next_undo is None


def test_a_script_must_still_name_its_difficulty():
    with pytest.raises(UserError, match="needs “difficulty”"):
        play_script({"investigators": ["01001"]})


def test_each_difficulty_shows_its_bag_and_optional_rules_change_it(view):
    def act(dialog):
        bag = visible(dialog, BagView)[0]
        for difficulty, size, worst in (
            ("Easy", 16, "-2"),
            ("Standard", 16, "-4"),
            ("Expert", 18, "-8"),
            ("Hard", 17, "-5"),
        ):
            click(dialog, difficulty)
            assert shows(dialog, f"starts with {size} tokens")
            assert [token for token, one in bag.buttons.items() if token[0] == "-" and one.isVisible()][-1] == worst
        assert not shows(dialog, "Ultimatum")
        click(dialog, "Optional rules")
        assert shows(dialog, "Boon of Nodens") and not shows(dialog, "Malevolence")
        click(dialog, "Boon of Nodens")
        click(dialog, "Easy")
        assert shows(dialog, "Malevolence") and not shows(dialog, "Boon of Nodens")
        click(dialog, "Hard")
        click(dialog, "Ultimatum of Broken Promises")
        assert not bag.buttons["elder_sign"].isVisible()
        click(dialog, "Hide optional rules (1 chosen)")
        add_investigator(dialog, "roland")
        click(dialog, "Start the campaign")

    log = public_log(started(view, act).state)
    assert (log["difficulty"], log["ultimatums"]) == ("hard", ["broken_promises"])


def test_nobody_is_added_twice_and_anyone_can_be_removed(view):
    def act(dialog):
        add_investigator(dialog, "roland")
        add_investigator(dialog, "roland banks")
        assert shows(dialog, "Already in this campaign")
        add_investigator(dialog, "qqq")
        assert shows(dialog, "Nobody matches")
        fill(dialog, "Search investigators", "daisy")
        results = visible(dialog, QListWidget)[0]
        QTest.mouseClick(results.viewport(), Qt.LeftButton, pos=results.visualItemRect(results.item(0)).center())
        click(dialog, "Remove Roland Banks")
        click(dialog, "Start the campaign")

    assert party(started(view, act)) == [("Daisy Walker", "")]


def test_the_name_is_proposed_unique_and_a_taken_one_loses_nothing(view, library):
    save(library, WEST, "The Drowned City")

    def act(dialog):
        assert named(dialog, "Campaign name", QLineEdit).text() == "The Drowned City (2)"
        add_investigator(dialog, "roland")
        fill(dialog, "Campaign name", " ")
        assert not named(dialog, "Start the campaign").isEnabled()
        fill(dialog, "Campaign name", "the drowned city")
        with refused("already a campaign"):
            click(dialog, "Start the campaign")
        fill(dialog, "Campaign name", "Fridays")
        click(dialog, "Start the campaign")

    assert party(started(view, act)) == [("Roland Banks", "")]


@pytest.mark.parametrize("name", ODD_NAMES)
def test_a_home_made_investigator_with_an_odd_name(view, name):
    def make(form):
        fill(form, "Name", name)
        choose(form, "Class", "Mystic")
        choose(form, "Elder Sign", "Automatic success")
        fill(form, "Traits", "medic. Night  owl,")
        type_into(named(form, "Sanity", Stepper).field, 4)
        type_into(named(form, "Agility", Stepper).field, 5)
        click(form, "Add")

    def act(dialog):
        fill(dialog, "Campaign name", name)
        with in_dialog(make):
            click(dialog, "Home-made…")
        fill(dialog, f"Player of {name}", name)
        click(dialog, "Start the campaign")

    campaign = started(view, act)
    (member,) = campaign.state.log.members.values()
    wanted = {
        "faction": "mystic",
        "traits": ["Medic", "Night Owl"],
        "sanity": 4,
        "agility": 5,
        "elder_sign": "auto_success",
    }
    assert wanted.items() <= member.character.facts.items()
    view.refresh()
    assert {name, f"{name} · {name}"} <= set(texts(view))


def test_continuing_from_a_paper_log(view):
    def act(dialog):
        add_investigator(dialog, "roland")
        click(dialog, "Hard")
        click(dialog, "Continue from a paper log")
        choose(dialog, "Next chapter to play", "The Apiary")
        assert fits_a_small_screen(dialog)
        click(dialog, "Start the campaign")

    campaign = started(view, act)
    assert (campaign.state.open[0].key, campaign.state.log.values["difficulty"]) == ("campaign.route", "hard")
    assert (campaign.journal.entries[0].chapter, campaign.info.shelf) == ("the_apiary", "active")


def test_standalone_games_name_themselves_and_have_their_own_shelf(view):
    def act(dialog):
        choose(dialog, "Scenario", "The Grand Vault")
        add_investigator(dialog, "roland")
        click(dialog, "Start the game")

    games = [started(view, act, "Standalone game") for _ in range(2)]
    assert [game.name for game in games] == ["The Grand Vault, standalone", "The Grand Vault, standalone (2)"]
    assert games[0].state.moment.standalone and games[0].state.open[0].key == "campaign.route"
    view.refresh()
    assert shows(view, "Standalone games (2)") and shows(view, "The Grand Vault, standalone")


def test_cancelling_stores_nothing(view, library):
    def act(dialog):
        add_investigator(dialog, "roland")
        click(dialog, "Cancel")

    with in_dialog(act):
        click(view, "New campaign")
    assert not library.campaigns() and not view.chosen


@pytest.mark.parametrize("guide", other_games(), ids=lambda g: g.id)
def test_every_other_game_can_be_started_without_a_word_of_arkham(view, library, guide):
    names = [*guide.characters.suggestions[:1], *ODD_NAMES][: max(guide.characters.min, min(2, guide.characters.max))]

    def set_up(dialog):
        assert not any(word in text.lower() for text in texts(dialog) for word in ("investigator", "chaos", "xp "))
        for name in names:
            if name in guide.characters.suggestions:
                click(dialog, name)
            else:
                QTest.keyClick(fill(dialog, "Name of the", name), Qt.Key.Key_Return)
        for segment in visible(dialog, Segmented):
            if segment.value() is None:
                click(next(iter(segment.buttons.values())))
        for card in reversed(visible(dialog, ChoiceCard)):
            if card.isEnabled() and not named(dialog, "Start the campaign").isEnabled():
                click(card)
        click(dialog, "Start the campaign")

    one_after_another(
        lambda: click(view, "Other campaigns"),
        lambda guides: [click(guides, one) for one in ("Other games", guide.title)],
        set_up,
    )
    campaign = library.campaign(view.chosen[0][0])
    assert (campaign.guide.id, [name for name, _ in party(campaign)]) == (guide.id, names)
    assert not campaign.state.problems


def test_the_form_can_switch_to_another_guide(view, library):
    other = other_games()[0]

    def switch(dialog):
        with in_dialog(lambda guides: [click(guides, one) for one in ("Other games", other.title)]):
            click(dialog, "Play something else…")

    def look(dialog):
        assert shows(dialog, f"New campaign: {other.title}")
        click(dialog, "Cancel")

    one_after_another(lambda: click(view, "New campaign"), switch, look)


def test_picking_a_newcomer(view):
    guide = load_guide("drowned_city")

    def act(dialog):
        add_investigator(dialog, "roland")
        assert not named(dialog, "Continue", QAbstractButton).isEnabled()
        add_investigator(dialog, "daisy")
        click(dialog, "Choose someone else")
        add_investigator(dialog, "wendy")
        QTest.keyClick(fill(dialog, "Player’s name", " Player  2"), Qt.Key.Key_Return)

    with in_dialog(act):
        picked = pick_character(view, guide, [character_named(guide, "01001")])
    assert (picked.id, picked.player) == ("01005", "Player 2")
    with in_dialog(lambda dialog: click(dialog, "Cancel")):
        assert pick_character(view, guide, []) is None


@pytest.mark.parametrize("width", [1140, 800])
def test_the_party_is_in_sight_without_scrolling(view, width):
    def act(dialog):
        dialog.resize(width, 640)
        add_investigator(dialog, "roland")
        field = named(dialog, "Player of Roland Banks")
        assert field.mapTo(dialog.page.widget(), field.rect().bottomLeft()).y() < dialog.page.viewport().height()
        click(dialog, "Start the campaign")

    started(view, act)
