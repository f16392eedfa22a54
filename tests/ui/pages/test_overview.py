from datetime import UTC, date, datetime, timedelta

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from drowned_city.campaigns.actions import editing
from drowned_city.campaigns.party import change_investigator
from drowned_city.engine.journal import Adjustment
from drowned_city.session.commands.from_json import read_command
from drowned_city.ui.pages.dates import ago_words
from tests.support.player import click, in_dialog, named, settle, shows, texts, type_into, visible
from tests.support.scripts import DAISY, EAST, ROLAND, WEST, changed, save, save_before, up_to
from tests.support.sheet import number_shown


def test_three_weeks_later_it_says_where_we_were(library, open_window, monkeypatch):
    then = datetime.now(UTC) - timedelta(weeks=3)
    monkeypatch.setattr("drowned_city.campaigns.library.now", lambda: then)
    page = open_window(save_before(library, EAST, "the_apiary", "R&D <b>night</b>"), "overview").page
    local = then.astimezone()
    assert f"Last played three weeks ago, {local.day} {local:%B %Y}" in texts(page)
    assert {"R&D <b>night</b>", "The Apiary"} <= set(texts(page))
    assert "Stowaways" in named(page, "Gather these encounter sets").caption
    assert not shows(page, "Pilgrims"), "that set is for the western route"
    assert shows(page, "headed east with Ruby")
    assert shows(page, "O'Toole cannot gain resources in the upkeep phase")
    assert not shows(page, "Western Wall"), "nothing beyond the next chapter is named"


@pytest.mark.parametrize(
    ("days", "words"),
    [
        (-1, "today"),
        (0, "today"),
        (1, "yesterday"),
        (6, "six days ago"),
        (7, "a week ago"),
        (20, "three weeks ago"),
        (91, "three months ago"),
        (365, "a year ago"),
        (365 * 14, "14 years ago"),
    ],
)
def test_time_passed_is_put_in_words(qapp, days, words):
    assert ago_words(datetime(2026, 3, 1, 12).astimezone(), date(2026, 3, 1) + timedelta(days)) == words


def test_continue_has_the_focus_and_leads_to_the_guide(library, open_window):
    window = open_window(save_before(library, WEST, "the_apiary"), "overview")
    assert QApplication.focusWidget() is named(window.page, "Continue")
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    assert window.rail.current() == "guide"


def test_an_interlude_has_nothing_to_set_up(library, open_window):
    page = open_window(save_before(library, WEST, "expedition_to_rlyeh"), "overview").page
    assert "Next · Interlude II" in texts(page)
    assert shows(page, "nothing to set up")
    assert not shows(page, "encounter sets")


def test_a_chapter_in_progress_is_named(library, open_window):
    page = open_window(save(library, up_to(WEST, "the_drowned_quarter")), "overview").page
    assert {"In progress · Scenario", "The Drowned Quarter"} <= set(texts(page))


def test_a_game_under_way_leads_back_to_its_table(library, open_window):
    window = open_window(save(library, up_to(WEST, "the_drowned_quarter")), "overview")
    assert shows(window.page, "Before next time"), "they have only read as far as the setup"
    window.show_page("table")
    window.session.core.send(read_command({"kind": "draw"}, by=None))
    window.show_page("overview")
    assert "Game under way · Scenario" in texts(window.page)
    assert not shows(window.page, "Before next time") and not shows(window.page, "Spend up to")
    click(window.page, "Back to the table")
    assert window.rail.current() == "table"


@pytest.mark.parametrize("chapter", ["obsidian_canyons", "the_apiary", "the_doom_of_arkham_part_2"])
def test_four_investigators_fit_a_small_laptop(library, open_window, chapter):
    window = open_window(save_before(library, EAST, chapter), "overview")
    window.resize(1366, 738)
    fields = [one for one in visible(window.page, QLineEdit) if "XP spent" in one.accessibleName()]
    assert [one.visibleRegion().boundingRect() == one.rect() for one in fields] == [True] * 4


def test_each_investigator_shows_numbers_that_explain_themselves(library, open_window):
    window = open_window(save_before(library, WEST, "the_western_wall"), "overview")
    page = window.page
    assert {"Task: Do No Harm", "Task: Plumb the Depths"} <= set(texts(page))
    assert number_shown(window, "Roland Banks, Task progress") == "0"

    def read(dialog):
        assert shows(dialog, "One Last Job")
        click(dialog, "Close")

    with in_dialog(read):
        click(page, "Daisy Walker, Unspent XP: 3")


def test_spending_typed_and_left_is_saved_once(library, open_window):
    campaign = save_before(library, changed(WEST, one_last_job={"victory": 9}), "the_western_wall")
    window = open_window(campaign, "overview")
    type_into(named(window.page, "XP spent by Roland Banks", QLineEdit), 9)
    window.close()
    window = open_window(campaign, "overview")
    assert number_shown(window, "Roland Banks, Unspent XP") == "0"
    assert number_shown(window, "Daisy Walker, Unspent XP") == "9"


def test_saving_leaves_the_focus_and_the_scroll_where_they_were(library, open_window):
    page = open_window(save_before(library, EAST, "the_apiary"), "overview").page
    field = named(page, "XP spent by Wendy Adams", QLineEdit)
    type_into(field, 2)
    settle()
    place = field.mapTo(page, field.rect().center())
    assert page.rect().contains(place)
    QTest.keyClick(field, Qt.Key.Key_Return)
    settle()
    assert QApplication.focusWidget() is field
    assert field.mapTo(page, field.rect().center()) == place
    assert page.session.state.log.members["01005"].values["xp_spent"] == 2


def test_a_loss_in_the_party_is_announced_on_top(library, open_window):
    campaign = save_before(library, WEST, "the_apiary")
    campaign.do(editing(campaign.state, [Adjustment(op="set", field="mental", who=ROLAND, value=5)]))
    window = open_window(campaign, "overview")
    assert "Choose a replacement" in texts(window.page)
    assert "No longer with you: Roland Banks (Driven insane)." in texts(window.page)
    assert shows(window.page, "In The Drowned Quarter, you lost Roland Banks (Driven insane).")
    window.session.campaign.undo()
    assert number_shown(window, "Roland Banks, Mental trauma") == "0"
    assert not shows(window.page, "replacement") and not shows(window.page, "you lost")


def test_a_notice_stays_under_the_pointer_while_another_player_saves(library, open_window):
    campaign = save_before(library, WEST, "the_apiary")
    campaign.do(editing(campaign.state, [Adjustment(op="set", field="mental", who=ROLAND, value=5)]))
    window = open_window(campaign, "overview")
    pointed_at = named(window.page, "Choose a replacement")
    spent = Adjustment(op="add", field="xp_spent", who=DAISY, value=1)
    window.session.campaign.do(editing(window.session.state, [spent]), by=DAISY)
    settle()
    assert named(window.page, "Choose a replacement") is pointed_at


def test_a_finished_campaign_shows_its_ending(library, open_window):
    page = open_window(save(library, WEST), "overview").page
    assert {"You won", "Read the ending"} <= set(texts(page))
    assert shows(page, "banished Cthulhu")
    assert not shows(page, "spoiler")
    assert not shows(page, "headed west")
    click(page, "From the beginning")
    assert shows(page, "headed west")


def test_a_lost_campaign_says_so(library, open_window):
    script = up_to(
        WEST, "an_offer_you_cant_refuse", **WEST["chapters"]["an_offer_you_cant_refuse"] | {"offer": "refuse"}
    )
    assert "You lost" in texts(open_window(save(library, script), "overview").page)


# Where each glyph is found. Every scenario but the Wall also has an artifact.
GLYPHS = {
    "the_western_wall": "vwz",
    "the_drowned_quarter": "xy",
    "the_apiary": "qrstu",
    "the_grand_vault": "lmnop",
    "court_of_the_ancients": "ghijk",
    "obsidian_canyons": "bcdef",
}


def flawless(route, **chapters):
    """A campaign that misses nothing on its way through R'lyeh."""
    order = list(GLYPHS) if route == "west" else list(reversed(GLYPHS))
    played = {
        name: {"glyphs": list(GLYPHS[name]), "resolution": "R1", "victory": 1, "artifact": True} for name in order
    }
    del played["the_western_wall"]["artifact"], played["the_drowned_quarter"]["artifact"]
    played["the_western_wall" if route == "west" else "the_apiary"]["next"] = "the_drowned_quarter"
    played["the_grand_vault"] |= {"vault_core": "push"}
    played["the_western_wall"]["do_no_harm"] = "help"
    played["court_of_the_ancients"]["plumb_the_depths"] = "look_away"
    if route == "east":
        for name in played.keys() - {"the_drowned_quarter"}:
            played[name]["resolution"] = EAST["chapters"][name]["resolution"]
    opening = {
        "one_last_job": WEST["chapters"]["one_last_job"],
        "an_offer_you_cant_refuse": {"tasks": {ROLAND: "do_no_harm", DAISY: "plumb_the_depths"}, "offer": "accept"},
        "expedition_to_rlyeh": {"route": route, "ally": ROLAND},
    }
    return changed(WEST | {"chapters": opening | played}, **chapters)


def look_ahead(open_window, campaign):
    """The verdict, what is lost and what is still to find."""
    page = open_window(campaign, "overview").page
    before = texts(page)
    click(page, "Look ahead (this is a spoiler)")
    told = [text for text in texts(page) if text not in before]
    assert told[0] == "Can we still reach the Sepulchre?"
    lines = told[2:-1]
    split = lines.index("Still to find") if "Still to find" in lines else len(lines)
    return told[1].split()[0].strip(".,"), lines[1:split], lines[split + 1 :]


def test_the_forecast_gives_nothing_away_until_asked(library, open_window):
    page = open_window(save_before(library, WEST, "one_last_job"), "overview").page
    assert not shows(page, "Sepulchre")
    click(page, "Look ahead")
    assert shows(page, "Sepulchre")
    click(page, "Hide the spoiler")
    assert not shows(page, "Sepulchre")


@pytest.mark.parametrize(("route", "held"), [("west", [1, 4, 6, 11, 16, 21, 26]), ("east", [1, 6, 11, 16, 21, 23, 26])])
def test_the_sepulchre_stays_in_reach_of_a_flawless_campaign(library, open_window, route, held):
    order = list(GLYPHS) if route == "west" else list(reversed(GLYPHS))
    for chapter, glyphs in zip([*order, "sepulchre_of_the_sleeper"], held, strict=True):
        verdict, lost, ahead = look_ahead(open_window, save_before(library, flawless(route), chapter, chapter))
        assert (verdict, lost) == ("Yes", [])
        assert sum(int(line[0]) for line in ahead if "glyphs" in line) == 26 - glyphs
    assert ahead == []


@pytest.mark.parametrize(
    ("route", "fork", "onward"),
    [("west", "the_western_wall", "the_apiary"), ("east", "the_apiary", "the_western_wall")],
)
def test_skipping_the_quarter_forfeits_it(library, open_window, route, fork, onward):
    script = flawless(route, **{fork: {"next": onward}})
    del script["chapters"]["the_drowned_quarter"]
    later = "the_grand_vault" if route == "west" else "sepulchre_of_the_sleeper"
    campaigns = [
        save_before(library, script, onward, "At the pause"),
        save(library, up_to(script, onward), "In the next scenario"),
        save_before(library, script, later, "After it"),
    ]
    for campaign in campaigns:
        verdict, lost, _ = look_ahead(open_window, campaign)
        assert verdict == "No"
        assert lost == ["2 of the 2 glyphs in The Drowned Quarter", "The Barrier Node, from The Drowned Quarter"]


def test_a_missed_glyph_closes_it_until_it_is_put_right(library, open_window):
    campaign = save_before(library, flawless("west", the_western_wall={"glyphs": ["v", "z"]}), "the_apiary")
    assert look_ahead(open_window, campaign)[:2] == ("No", ["1 of the 3 glyphs in The Western Wall"])
    campaign.do(editing(campaign.state, [Adjustment(op="add", field="glyphs", value="w")]))
    assert look_ahead(open_window, campaign)[:2] == ("Yes", [])


def paper_log(route, start, glyphs, **sheet):
    return {"difficulty": "standard", "investigators": [ROLAND], "start_at": start, "route": route} | {
        "tasks": {ROLAND: "good_money"},
        "glyphs": list(glyphs),
        **sheet,
    }


@pytest.mark.parametrize(
    ("script", "lost"),
    [
        (paper_log("west", "the_apiary", "avwzxy", quarter=True, artifacts=["barrier_node"]), []),
        (paper_log("west", "the_drowned_quarter", "avwz"), []),
        (paper_log("west", "the_western_wall", ""), ["The glyph from One Last Job"]),
        (
            paper_log("west", "the_apiary", "avwz"),
            ["2 of the 2 glyphs in The Drowned Quarter", "The Barrier Node, from The Drowned Quarter"],
        ),
        (
            paper_log("east", "the_grand_vault", "abcdefghijk", artifacts=["obsidian_claw"]),
            ["The Shard of Y’ch’lecht, from Court of the Ancients"],
        ),
    ],
)
def test_the_forecast_reads_a_paper_log(library, open_window, script, lost):
    assert look_ahead(open_window, save(library, script))[:2] == ("No" if lost else "Yes", lost)


def test_there_is_no_forecast_once_the_beach_is_behind(library, open_window):
    assert not shows(open_window(save_before(library, WEST, "the_awakening"), "overview").page, "spoiler")


def test_what_was_carried_into_a_game_is_dropped_once_it_is_played(library, open_window):
    before = open_window(save(library, up_to(EAST, "the_apiary", walk_in_faith="doubt")), "overview")
    assert shows(before.page, "Carried into this game")
    played = up_to(EAST, "the_apiary", walk_in_faith="doubt", resolution="R3", victory=4)
    after = open_window(save(library, played, "Later"), "overview")
    assert shows(after.page, "Where do you go?") and not shows(after.page, "Carried into this game")


def test_a_tall_window_is_filled_and_also_shows_the_campaign(library, open_window):
    window = open_window(save_before(library, WEST, "the_apiary"), "overview")
    assert not shows(window.page, "The expedition headed west")
    window.resize(1920, 1080)
    assert shows(window.page, "The expedition headed west") and named(window.page, "The Western Wall: crossed out")
    last = named(window.page, "Look ahead")
    assert 1080 - 60 < last.mapTo(window, last.rect().bottomLeft()).y() < 1080


def test_another_investigators_card_renames_every_control_of_theirs(library, open_window):
    window = open_window(save_before(library, WEST, "the_apiary"), "overview")
    window.session.core.do(change_investigator(window.session.state, ROLAND, "01005"))
    window.session.changed.emit()
    spoken = [one.accessibleName() for one in visible(window.page)]
    assert any(one.startswith("Wendy Adams, ") for one in spoken) and "Upgrades for Wendy Adams" in spoken
    assert not [one for one in spoken if "Roland" in one]
