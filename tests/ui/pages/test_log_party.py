from contextlib import ExitStack
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QLineEdit, QScrollArea

from drowned_city.campaigns.actions import NewAction, editing, founding
from drowned_city.campaigns.party import unreplaced
from drowned_city.campaigns.roster import character_named, home_made
from drowned_city.campaigns.sheet.values import shown_fields
from drowned_city.catalogue.guides import load_guide
from drowned_city.engine.journal import Adjustment, Edit
from drowned_city.exchange.script import play_script
from drowned_city.folders import resource
from drowned_city.session.commands.journal import WithdrawEntry
from drowned_city.session.commands.party import StepIn
from drowned_city.ui.kit.theme import apply_theme
from tests.support.player import click, in_dialog, named, shows, texts, visible
from tests.support.scripts import AGNES, DAISY, EAST, ROLAND, SKIDS, WEST, save_before
from tests.support.sheet import (
    choose_from_menu,
    edit,
    fill,
    log_in,
    number_shown,
    open_details,
    pick,
    press,
    sheet_of,
    undo,
)
from tests.support.table import rice_is_rescued_and_roland_killed


@pytest.fixture
def before(library, open_window):
    return lambda chapter, script=WEST: open_window(save_before(library, script, chapter), "log")


def drive_roland_insane(window):
    edit(window, "Mental trauma, Roland Banks: 0", {"Mental trauma": 5})


def join(window, opener, name, welcome=lambda dialog: None, replaced=None):
    def welcomed(dialog):
        welcome(dialog)
        click(dialog, "Join the campaign")

    def choose(dialog):
        fill(dialog, {"Search investigators": name})
        press(named(dialog, "Search investigators", QLineEdit), Qt.Key.Key_Return)
        click(dialog, "Continue")
        later.enter_context(in_dialog(welcomed))

    def say_who(dialog):
        click(dialog, replaced)
        later.enter_context(in_dialog(choose))

    with ExitStack() as later, in_dialog(say_who if replaced else choose):
        click(window.page, opener)


def test_rolands_fifth_mental_trauma_offers_a_replacement_and_undo_brings_him_back(before):
    window = before("the_apiary")
    drive_roland_insane(window)
    assert shows(window.page, "Roland Banks is out of the campaign: Driven insane.")

    def start_with(dialog):
        tasks = named(dialog, "Task", QComboBox)
        assert "Plumb the Depths" not in [tasks.itemText(place) for place in range(tasks.count())]
        assert shows(dialog, "house rule")
        pick(dialog, "Task", "Walk in Faith")
        fill(dialog, {"XP earned": 3, "Mental trauma": 1})

    join(window, "Choose a replacement", "Agnes Baker", start_with)
    agnes = sheet_of(window, AGNES)
    assert (agnes["task"], agnes["cards"], agnes["xp"], agnes["mental"]) == ("walk_in_faith", ["Walk in Faith"], 3, 1)
    assert not shows(window.page, "out of the campaign")
    undo(window)
    undo(window)
    assert sheet_of(window, ROLAND)["status"] == "active"
    assert not shows(window.page, "Agnes Baker")
    assert not shows(window.page, "out of the campaign")


def test_a_replacement_waits_for_the_end_of_the_resolution_and_earns_nothing_from_it(library, open_window):
    window = open_window(campaign := rice_is_rescued_and_roland_killed(library), "log")
    assert shows(window.page, "Roland Banks is out of the campaign: Killed. Someone can step in once this resolution")
    assert not shows(window.page, "Choose a replacement") and not shows(window.page, "Add investigator")
    window.session.campaign.answer({campaign.state.open[0].key: [DAISY]})
    join(window, "Choose a replacement", "Agnes Baker")
    assert [sheet_of(window, who)["xp"] for who in (DAISY, AGNES)] == [5, 0]


def test_someone_who_sat_the_game_out_returns_only_after_its_resolution(library, open_window):
    window = open_window(campaign := rice_is_rescued_and_roland_killed(library), "log")
    skids, said = f"More for {campaign.state.log.members[SKIDS].name}", []
    with in_dialog(lambda dialog: (said.extend(texts(dialog)), dialog.reject())):
        choose_from_menu(window, skids, "Return")
    assert "Someone can step in once this resolution is over." in said
    choose_from_menu(window, "More for Roland Banks", "Bring back")  # He played, so the slip can be put right.
    window.session.campaign.answer({campaign.state.open[0].key: [DAISY]})
    choose_from_menu(window, skids, "Return")
    assert {one.id: one.values["xp_earned"] for one in window.session.state.log.playing} == {
        ROLAND: 5,
        DAISY: 5,
        SKIDS: 0,
    }


def test_the_news_of_a_death_goes_once_the_next_chapter_begins(before):
    window = before("the_apiary")
    drive_roland_insane(window)
    window.session.campaign.answer({"the_apiary.begin": True})
    assert not shows(window.page, "out of the campaign")
    assert shows(window.page, "Driven insane")


def test_the_ultimatum_of_survival_offers_no_replacement(before):
    window = before("the_apiary", {**WEST, "ultimatums": ["survival"]})
    drive_roland_insane(window)
    assert shows(window.page, "allow no replacement")
    assert not shows(window.page, "Choose a replacement")
    assert not shows(window.page, "Add investigator")


def test_someone_brought_back_stays_back(before):
    window = before("the_apiary")
    drive_roland_insane(window)
    choose_from_menu(window, "More for Roland Banks", "Bring back")
    edit(window, "Physical trauma, Roland Banks: 0", {"Physical trauma": 1})
    assert (sheet_of(window, ROLAND)["status"], sheet_of(window, ROLAND)["mental"]) == ("active", 4)


def test_at_most_four_play_at_once(before):
    window = before("the_apiary", EAST)
    assert not shows(window.page, "Add investigator")
    choose_from_menu(window, "More for Roland Banks", "Sit out")
    join(window, "Add investigator", "Daisy Walker")

    def refused(dialog):
        assert shows(dialog, "At most 4 investigators play at once")
        click(dialog, "OK")

    with in_dialog(refused):
        choose_from_menu(window, "More for Roland Banks", "Return")
    choose_from_menu(window, "More for Daisy Walker", "Retire")
    choose_from_menu(window, "More for Roland Banks", "Return")
    assert (sheet_of(window, ROLAND)["status"], sheet_of(window, DAISY)["status"]) == ("active", "retired")


def test_a_task_taken_over_is_not_held_twice_after_a_return(before):
    window = before("the_apiary")
    choose_from_menu(window, "More for Roland Banks", "Retire")
    join(window, "Add investigator", "Agnes Baker", lambda dialog: pick(dialog, "Task", "Do No Harm"))
    choose_from_menu(window, "More for Roland Banks", "Bring back")
    assert (sheet_of(window, ROLAND)["task"], sheet_of(window, AGNES)["task"]) == (None, "do_no_harm")


def test_an_absent_investigator_earns_nothing_and_their_story_is_skipped(before):
    window = before("the_western_wall")
    choose_from_menu(window, "More for Roland Banks", "Sit out")
    campaign = window.session.campaign
    campaign.answer({"the_western_wall.begin": True})
    assert [question.id for question in campaign.state.open] == ["resolution"]
    campaign.answer({"the_western_wall.resolution": "R1"})
    campaign.answer({one.key: {"victory": 4, "defeated": {}}.get(one.id, one.default) for one in campaign.state.open})
    assert number_shown(window, "Unspent XP, Roland Banks") == "3"
    assert number_shown(window, "Unspent XP, Daisy Walker") == "7"


def test_a_campaign_lost_for_want_of_anyone_goes_on_when_someone_returns(before):
    window = before("the_apiary")
    choose_from_menu(window, "More for Daisy Walker", "Sit out")
    drive_roland_insane(window)
    assert shows(window.page, "With nobody left to play")
    assert log_in(window)["result"] == "lose"
    click(window.page, "Daisy Walker returns")
    assert (log_in(window)["result"], window.session.state.upcoming) == (None, "the_apiary")


def test_an_edit_that_no_longer_fits_can_be_withdrawn(library, open_window):
    played = play_script(WEST)
    stray = Edit(id="stray", at="prologue.begin", adjustments=(Adjustment(op="add", field="gold", value=1),))
    window = open_window(library.create("Odd", played.guide, [*played.actions, NewAction("edit", (stray,))]), "log")
    assert shows(window.page, "does not fit")
    click(window.page, "Withdraw it")
    assert log_in(window)["problems"] == []
    assert not shows(window.page, "does not fit")


@pytest.mark.parametrize("page", ["log", "overview", "guide"])
def test_a_notice_that_reads_like_an_earlier_one_acts_on_its_own_edit(library, open_window, page):
    def stray(name):
        gold = Adjustment(op="add", field="gold", value=1)
        return NewAction("edit", (Edit(id=name, at="prologue.begin", adjustments=(gold,)),))

    played = play_script(WEST)
    window = open_window(library.create("Odd", played.guide, [*played.actions, stray("first"), stray("second")]), page)
    window.session.send(WithdrawEntry(entry="second"))
    assert shows(window.page, "does not fit")
    window.show_page("rules")
    window.session.campaign.undo()
    window.session.send(WithdrawEntry(entry="first"))
    window.show_page(page)
    click(window.page, "Withdraw it")
    assert log_in(window)["problems"] == []


def test_what_a_corrected_guide_changed_is_shown_until_acknowledged(library, open_window):
    campaign = save_before(library, WEST, "the_western_wall")
    saved = library.store.snapshot(campaign.id)
    saved.log["values"]["characters"][ROLAND]["fields"]["xp_earned"] = 1
    library.store.save_snapshot(campaign.id, replace(saved, fingerprint="older"))
    played_on = library.campaign(campaign.id)  # As from a phone, with nobody looking at the window.
    played_on.do(editing(played_on.state, [Adjustment(op="add", field="xp_earned", who=ROLAND, value=4)]))
    window = open_window(campaign, "log")

    def read(dialog):
        assert shows(dialog, "XP earned: 1 → 3")
        click(dialog, "Understood")

    with in_dialog(read):
        click(window.page, "See what changed")
    assert not shows(window.page, "See what changed")
    assert library.campaign(campaign.id).guide_changes == []


class TestSideStories:
    def set_out(self, window, title, check=lambda dialog: None):
        with in_dialog(lambda dialog: (pick(dialog, "Side story", title), check(dialog), click(dialog, "Pay and"))):
            click(window.page, "Play a side story")

    def record(self, window, opener, values):
        with in_dialog(lambda dialog: (fill(dialog, values), click(dialog, "Record the results"))):
            click(window.page, opener)

    def test_one_is_paid_for_recorded_amended_and_withdrawn(self, before):
        window = before("the_drowned_quarter")
        own = {"Name of the side story": "Our night", "Cost for each player": 3}
        self.set_out(window, "One of our own", lambda dialog: fill(dialog, own))
        assert [sheet_of(window, who)["xp"] for who in (ROLAND, DAISY)] == [4, 4]
        results = {
            "XP earned, Roland": 5,
            "Mental trauma, Daisy": -1,
            "Add to Story cards and weaknesses, Daisy": "Mask",
        }
        self.record(window, "Record the results", results)
        assert not shows(window.page, "waiting for its results")
        self.record(window, "Our night", {"XP earned, Roland": 2})
        daisy = sheet_of(window, DAISY)
        assert (sheet_of(window, ROLAND)["xp"], daisy["mental"], daisy["cards"].count("Mask")) == (6, 0, 1)
        with in_dialog(lambda dialog: click(dialog, "Withdraw the side story")):
            click(window.page, "Our night")
        assert (sheet_of(window, ROLAND)["xp"], sheet_of(window, DAISY)["mental"]) == (7, 1)

    def test_a_custom_one_warns_those_who_cannot_pay(self, before):
        window = before("the_western_wall")

        def check(dialog):
            assert not named(dialog, "Pay and set out").isEnabled()
            fill(dialog, {"Name of the side story": "<i>Ours</i>", "Cost for each player": 3})
            assert not shows(dialog, "cannot afford")
            fill(dialog, {"Cost for each player": 4})
            assert shows(dialog, "Roland Banks and Daisy Walker cannot afford it")

        self.set_out(window, "One of our own", check)
        assert shows(window.page, "The side story <i>Ours</i> is waiting")

    def test_one_that_needs_someone_absent_cannot_be_begun(self, before):
        window = before("the_apiary")

        def check(dialog):
            pick(dialog, "Side story", "Bad Blood")
            assert shows(dialog, "needs Agnes Baker")
            assert not named(dialog, "Pay and set out").isEnabled()
            click(dialog, "Cancel")

        with in_dialog(check):
            click(window.page, "Play a side story")

    def test_good_moneys_effect_skips_the_side_story_and_waits_for_the_next_scenario(self, before):
        window = before("the_apiary", EAST)
        [effect] = window.session.state.log.effects
        assert effect.startswith(sheet_of(window, SKIDS)["name"])
        self.set_out(window, "One of our own", lambda dialog: fill(dialog, {"Name of the side story": "Our night"}))
        assert window.session.state.log.effects == [effect]
        window.session.campaign.answer({"the_apiary.begin": True})
        window.session.campaign.answer({"the_apiary.walk_in_faith": "doubt"})
        assert effect in window.session.state.visits[-1].effects

    def test_none_is_offered_in_the_middle_of_a_chapter(self, before):
        window = before("the_apiary")
        window.session.campaign.answer({"the_apiary.begin": True})
        assert not shows(window.page, "Play a side story")


OTHER_GAMES = sorted({folder.name for folder in resource("games").iterdir()} - {"drowned_city"})
HOSTILE = "<img src=x> &Co {name} %1 " + "W" * 120


@pytest.mark.parametrize("zoom", [1.0, 2.0])
def test_hostile_looking_names_stay_text_and_nothing_is_clipped(library, open_window, qapp, zoom):
    guide = load_guide("drowned_city")
    facts = {"faction": "seeker", "health": 5, "sanity": 1, "traits": []}
    party = [home_made(f"{HOSTILE} {seat}", facts, HOSTILE) for seat in range(4)]
    campaign = library.create("Odd", guide, [founding(guide, party, {"campaign.difficulty": "easy"})])
    window = open_window(campaign, "log")
    apply_theme(qapp, "dark", zoom, reduce_motion=True)
    edit(window, f"Mental trauma, {HOSTILE} 0: 0", {"Mental trauma": 1})
    assert shows(window.page, f"{HOSTILE} 0 is out of the campaign")
    assert all(label.textFormat() == Qt.TextFormat.PlainText for label in visible(window.page, QLabel))
    assert not any("<img" in button.toolTip() for button in visible(window.page, QAbstractButton))
    [scroll] = visible(window.page, QScrollArea)
    assert scroll.widget().width() <= scroll.viewport().width()
    assert window.width() == 1280


def test_a_player_is_renamed(before):
    window = before("the_apiary")
    with in_dialog(lambda dialog: (fill(dialog, {"Who plays": "  Player  2 "}), click(dialog, "Rename"))):
        choose_from_menu(window, "More for Daisy Walker", "Change the player’s name…")
    assert shows(window.page, "Player 2")


@pytest.mark.parametrize("guide_id", OTHER_GAMES)
def test_another_game_shows_its_own_boxes_and_no_arkham_words(library, open_window, guide_id):
    guide = load_guide(guide_id)
    party = [character_named(guide, f"Hero {seat}") for seat in range(guide.characters.min)]
    window = open_window(library.create("Other", guide, [founding(guide, party)]), "log")
    shown = " ".join(texts(window.page)).lower()
    assert not [word for word in ("investigator", "trauma", "chaos bag", "deck…", "side stor") if word in shown]
    state = window.session.state
    open_details(window)
    for who in (None, "Hero 0"):
        for box in shown_fields(state, who).values():
            assert any(box.label in widget.accessibleName() for widget in visible(window.page)), box.label


def test_of_several_fallen_the_notice_drops_the_one_who_is_replaced(before):
    window = before("the_apiary", EAST)
    campaign = window.session.campaign
    worn = [Adjustment(op="set", field="mental", who=who, value=9) for who in (ROLAND, SKIDS, AGNES)]
    campaign.do(editing(campaign.state, worn))
    window.session.core.send(StepIn(by=AGNES, name=DAISY))
    assert shows(window.page, "Roland Banks is out") and not shows(window.page, "Agnes Baker is out")

    join(window, "Choose a replacement", "Zoey Samaras", replaced='"Skids"')
    assert shows(window.page, "Roland Banks is out") and not shows(window.page, "O'Toole is out")
    assert [one.id for one in unreplaced(campaign.state)] == [ROLAND]
