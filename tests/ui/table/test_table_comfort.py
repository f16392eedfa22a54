"""Getting to the table and on from it, and how it looks in each game."""

import pytest
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QScrollArea

from drowned_city.campaigns.actions import editing
from drowned_city.engine.journal import Adjustment
from drowned_city.errors import UserError
from drowned_city.ui.art.banner import HeaderBanner
from drowned_city.ui.art.dice import DieView
from drowned_city.ui.kit.buttons import Segmented
from drowned_city.ui.kit.theme import apply_theme
from tests.support.player import click, named, settle, shows, visible
from tests.support.table import campaign_at, other_game

GUIDE = """
id: own
title: Own
first: only
chapters:
  only:
    title: The only chapter
    steps:
      - {ask: done, kind: flag, prompt: "Are you done?"}
      - end: That is all.
table:
  counters:
"""


@pytest.fixture
def with_counters(library, data_folder):
    def start(*counters):
        folder = data_folder / "guides" / "own"
        folder.mkdir(parents=True)
        (folder / "guide.yaml").write_text(GUIDE + "".join(f"    {line}\n" for line in counters))
        return other_game(library, "own", None)

    return start


def focused():
    settle()
    return QApplication.focusWidget()


@pytest.mark.parametrize("first", ["Draw", "Roll"])
def test_the_table_always_opens_on_the_draw_or_the_roll(sit, library, first):
    seat = sit(campaign_at(library, "the_apiary") if first == "Draw" else other_game(library, "legends_untold", None))
    assert focused().accessibleName() == first
    named(seat.window, "More for the table").setFocus()
    seat.window.show_page("log")
    seat.window.show_page("table")
    assert focused().accessibleName() == first


@pytest.mark.parametrize("by_key", [True, False])
def test_the_end_of_the_game_leads_to_the_resolution(sit, library, qtbot, by_key):
    seat = sit(campaign_at(library, "the_grand_vault"))
    seat.press("g") if by_key else click(seat.window, "The game is over")
    assert seat.window.rail.current() == "guide"
    card = named(seat.window.page, "No resolution", QAbstractButton)
    qtbot.waitUntil(lambda: not card.visibleRegion().isEmpty())


def test_dice_tumble_when_thrown_but_not_when_taken_back(sit, library, qapp, qtbot):
    seat = sit(other_game(library, "legends_untold", None))
    seat.press(" ", giving=[2, 2, 2])
    at_rest = visible(seat.window, DieView)[0].grab().toImage()
    apply_theme(qapp, "dark", reduce_motion=False)
    named(seat.window, "Roll", QAbstractButton).setFocus()
    seat.random.queue += [2, 2, 2]
    focused().click()
    die = seat.window.findChildren(DieView)[-1]
    assert die.grab().toImage() != at_rest
    qtbot.waitUntil(lambda: die.grab().toImage() == at_rest)
    seat.press("z")
    assert visible(seat.window, DieView)[0].grab().toImage() == at_rest


def test_every_step_of_a_counter_can_be_read(sit, with_counters):
    seat = sit(
        with_counters(
            "wide: {label: Wide, steps: [WWWWWW, MMMMMM, WWWWWW]}",
            "many: {label: Many, steps: [a, b, c, d, e, f]}",
            "few: {label: Few, steps: [Calm, Rough, Storm]}",
            f"long: {{label: Long, steps: [Short, {'very ' * 40}long]}}",
        )
    )
    assert {"Wide", "Long"} <= {one.accessibleName() for one in visible(seat.window.page, QComboBox)}
    assert all(one.width() >= one.sizeHint().width() for one in visible(seat.window.page, Segmented))
    assert not any(one.horizontalScrollBar().maximum() for one in visible(seat.window.page, QScrollArea))


def test_a_counters_limit_can_follow_another(sit, with_counters):
    seat = sit(with_counters("crew: {label: Crew, start: 3}", "oars: {label: Oars, start: 9, max: 2 * crew}"))
    assert seat.number("Oars").value() == 6
    seat.enter("Crew", 1)
    assert (seat.number("Oars").value(), seat.number("Oars").maximum()) == (2, 2)


@pytest.mark.parametrize(("limit", "fault"), [("1", "is above max"), ("nonsense", "nonsense")])
def test_a_counters_limit_is_checked(with_counters, limit, fault):
    with pytest.raises(UserError, match=fault):
        with_counters(f"oars: {{label: Oars, min: 2, max: {limit}}}")


@pytest.mark.parametrize(("size", "hitpoints"), [(1, 11), (2, 14), (3, 17), (5, 20)])
def test_a_runescape_party_heals_no_further_than_it_began(sit, library, size, hitpoints):
    seat = sit(other_game(library, "runescape_kingdoms", "vampyre_slayer", [f"Player {n}" for n in range(size)]))
    assert (seat.number("Party hitpoints").value(), seat.number("Party hitpoints").maximum()) == (hitpoints, hitpoints)
    seat.window.resize(1280, 660)  # what a title bar and a task bar leave of 720
    seat.press(" ")
    assert not seat.scrolls


def test_another_game_has_neither_the_bag_nor_the_skyline(open_window, library):
    def pictures(window) -> list[QImage]:
        [banner] = visible(window.page, HeaderBanner)
        return [window.rail.buttons["table"].grab().toImage(), banner.grab().toImage().copy(700, 10, 200, 100)]

    window = open_window(campaign_at(library, "the_apiary"), "overview")
    arkham = pictures(window)
    window.open_campaign(other_game(library, "sleeping_dragons", None).id)
    assert all(ours != theirs for ours, theirs in zip(arkham, pictures(window), strict=True))


def test_hope_fades_is_among_the_last_scenarios_rules(sit, library):
    seat = sit(campaign_at(library, "the_doom_of_arkham_part_2"))
    seat.tab("Victory && notes")
    assert shows(seat.window, "seals the Elder Sign until the act advances")


def test_conans_tokens_and_winner_are_reached_from_the_table(sit, library):
    campaign = other_game(library, "conan_shadow_kingdom", None)
    campaign.answer({one.key: one.default for one in campaign.state.open if one.default is not None})
    seat = sit(campaign)
    assert seat.number("Turn").maximum() == 8
    assert shows(seat.window, "Which tokens have been flipped?")
    click(seat.window, "Record what happened")
    click(seat.window.page, "The Overlord")
    assert shows(seat.window, "The winner: The Overlord")
    seat.window.show_page("table")
    assert shows(seat.window, "Nothing for the table")


@pytest.mark.parametrize("page", ["table", "log"])
def test_a_characters_counters_leave_the_table_with_them(sit, with_counters, page):
    seat = sit(with_counters("wounds: {label: Wounds, of: character}"))
    campaign = seat.window.session.campaign
    assert seat.number("Player 2: Wounds")
    seat.window.show_page(page)
    campaign.do(editing(campaign.state, [Adjustment(op="set", field="status", who="Player 2", value="retired")]))
    seat.window.show_page("table")
    assert seat.number("Player 1: Wounds") and not shows(seat.window.page, "Player 2")
