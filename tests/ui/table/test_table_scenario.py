import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QAbstractSpinBox, QApplication, QComboBox, QLabel, QScrollArea, QTabBar

from drowned_city.campaigns.party import change_investigator
from drowned_city.session.forms import suggestions
from drowned_city.ui.kit.theme import apply_theme
from tests.support.player import click, in_dialog, named, shows, texts, visible
from tests.support.scripts import AGNES, DAISY, EAST, ROLAND, WENDY, WEST, save_before
from tests.support.table import campaign_at, other_game, started_at

FOUR = (ROLAND, DAISY, AGNES, WENDY)
SCENARIOS = [*WEST["chapters"].keys() - {"an_offer_you_cant_refuse", "expedition_to_rlyeh"}, "sepulchre_of_the_sleeper"]


def campaign_of_four(library, chapter):
    """With their Tasks, where the route leads there."""
    return (
        campaign_at(library, chapter, EAST) if chapter in EAST["chapters"] else started_at(library, chapter, party=FOUR)
    )


@pytest.mark.parametrize("chapter", sorted(SCENARIOS))
def test_the_test_the_round_and_the_map_need_no_scrolling_and_every_tab_opens(sit, library, chapter):
    seat = sit(campaign_of_four(library, chapter))
    seat.draw("skull")
    for size in ((1280, 720), (1366, 768)):
        seat.window.resize(*size)
        seat.press("e")
        assert not seat.scrolls
    assert named(seat.window, "More for this game", QTabBar).count() == 3
    for _ in range(3):
        seat.press("t")
        assert not any(one.horizontalScrollBar().maximum() for one in visible(seat.window.page, QScrollArea))
        assert all(
            one.accessibleName()
            for kind in (QAbstractButton, QAbstractSpinBox)
            for one in visible(seat.window.page, kind)
        )


def test_at_double_size_a_draw_brings_the_test_into_view(sit, library):
    seat = sit(started_at(library, "one_last_job"))
    apply_theme(QApplication.instance(), "light", 2.0, reduce_motion=True)
    seat.draw("0")
    assert seat.hand == ["0"]


def test_each_investigator_keeps_their_own_level(sit, library):
    seat = sit(started_at(library, "the_western_wall"))
    seat.enter("Your level", 4)
    click(seat.window, "Daisy Walker")
    assert seat.number("Your level").value() == 1


def test_another_investigators_card_renames_their_tally(sit, library):
    seat = sit(campaign_at(library, "the_drowned_quarter"))
    campaign = seat.window.session.campaign
    campaign.do(change_investigator(campaign.state, ROLAND, "02001"))
    assert seat.number("Zoey Samaras: Times healed").value() == 0


def test_tallies_fill_in_the_form(sit, library):
    seat = sit(campaign_at(library, "the_drowned_quarter"))
    seat.enter("Roland Banks: Times healed", 4)
    seat.enter("Daisy Walker: Last clues", 5)
    assert [text for text in texts(seat.window) if "✓" in text] == ["✓ Last clues"]
    campaign = seat.window.session.campaign
    for _ in range(4):
        if not suggestions(seat.window.session.core):
            campaign.answer({one.key: "R1" if one.id == "resolution" else one.default for one in campaign.state.open})
    assert suggestions(seat.window.session.core) == {"the_drowned_quarter.task_progress": [DAISY]}


def test_the_scenario_at_a_glance(sit, library):
    seat = sit(campaign_at(library, "the_grand_vault"))
    seat.tab("Bag")
    assert shows(seat.window, "Since The Apiary: add Elder Thing ×1.")
    seat.tab("Victory && notes")
    assert shows(seat.window, "You have Hand, Sum; 3 to find.")
    assert shows(seat.window, "Special rules")
    assert not shows(seat.window, "Dreams")
    click(seat.window, "Scenario interlude")
    assert seat.window.rail.current() == "guide"


@pytest.mark.parametrize("chapter", ["the_apiary", "the_grand_vault"])
def test_the_interlude_button_opens_the_interlude(sit, library, qtbot, chapter):
    seat = sit(campaign_at(library, chapter))
    [interlude] = [one.intro for one in seat.window.session.state.during_play if one.intro]
    seat.tab("Victory && notes")
    click(seat.window, "Scenario interlude")
    title = next(one for one in visible(seat.window.page, QLabel) if one.text() == interlude.title)
    qtbot.waitUntil(lambda: not title.visibleRegion().isEmpty())


def test_between_scenarios_the_bag_is_the_campaigns(sit, library):
    seat = sit(save_before(library, WEST, "the_western_wall"))
    assert shows(seat.window, "Since One Last Job: add Cultist ×1; remove Tablet ×1.")


def test_a_standalone_bag_is_an_approximation_that_can_be_edited(sit, library):
    seat = sit(started_at(library, "the_apiary", standalone=True))
    seat.tab("Bag")
    assert shows(seat.window, "This bag is an approximation")
    with in_dialog(lambda dialog: (click(dialog, "Increase −7 tokens"), click(dialog, "Done"))):
        click(seat.window, "Add or remove…")
    seat.come_back()
    seat.draw("-7")
    assert seat.hand == ["−7"]


def test_dice_are_rolled_with_exact_odds(sit, library):
    seat = sit(other_game(library, "legends_untold", None))
    seat.enter("Difficulty", 11)
    assert seat.chance == "50.0%"
    click(seat.window, "Test with Mastery")
    assert seat.chance == "73.1%"
    seat.press(" ", giving=[1, 4, 3, 5])
    assert seat.result == "Success with 12"
    assert named(seat.window, "d6: 1, dropped")
    click(seat.window, "Take back")
    assert seat.result == "Ready"


@pytest.mark.parametrize("guide", ["runescape_kingdoms", "legends_untold", "conan_shadow_kingdom", "sleeping_dragons"])
def test_no_arkham_word_shows_in_another_game(sit, library, guide):
    seat = sit(other_game(library, guide, None))
    for _ in range(5):
        seat.press(" ", "t")
        shown = " ".join(texts(seat.window.page))
        assert shown
        assert not re.search("chaos|investigator|bless|curse|elder|flood|cannot be worked out", shown, re.IGNORECASE)


BARE_GUIDE = """
id: bare
title: Bare
first: only
chapters:
  only:
    title: The only chapter
    steps:
      - {ask: done, kind: flag, prompt: "Are you done?"}
      - end: That is all.
"""


def test_a_chapter_with_nothing_for_the_table_says_so(sit, library, data_folder):
    folder = data_folder / "guides" / "bare"
    folder.mkdir(parents=True)
    (folder / "guide.yaml").write_text(BARE_GUIDE)
    seat = sit(other_game(library, "bare", None))
    assert shows(seat.window, "Nothing for the table")
    click(seat.window, "Go to the guide")
    assert seat.window.rail.current() == "guide"


def test_a_players_own_dice_follow_a_long_list_of_steps(sit, library, data_folder):
    table = """
table:
  counters:
    weather: {label: Weather, steps: [Clear skies, Steady drizzle, Howling storm]}
  dice:
    sail: {label: Sail, sides: 6, count: 1 + 20 * weather, target: 5, judge: each}
"""
    folder = data_folder / "guides" / "sailing"
    folder.mkdir(parents=True)
    (folder / "guide.yaml").write_text(BARE_GUIDE.replace("id: bare", "id: sailing") + table)
    seat = sit(other_game(library, "sailing", None))
    assert seat.chance == "33.3%"
    named(seat.window, "Weather", QComboBox).setFocus()
    seat.press(Qt.Key.Key_Down, Qt.Key.Key_Down, " ")
    assert shows(seat.window, "That is 41 dice with 6 sides; the limit is 30.")
    assert seat.result == "Ready"
