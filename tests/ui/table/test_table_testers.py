"""Cards, a real bag and a large window, as a player meets them."""

from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLabel, QScrollArea

from drowned_city.campaigns.actions import editing
from drowned_city.engine.journal import Adjustment
from drowned_city.ui.art.tokens import BagView
from tests.support.player import click, in_dialog, named, settle, shows, visible
from tests.support.scripts import AGNES, DAISY, ROLAND, WENDY
from tests.support.table import campaign_at, started_at


def back_at_the_table(seat):
    seat.window.activateWindow()
    assert QTest.qWaitForWindowActive(seat.window)


def test_a_card_is_switched_on_and_the_draw_follows_it(sit, library):
    seat = sit(started_at(library, "one_last_job"))

    def tick(dialog):
        click(dialog, "Grotesque Statue")
        click(dialog, "Mask of Silenus")
        assert shows(dialog, "not computed together")
        click(dialog, "Done")

    with in_dialog(tick):
        seat.press("k")
    back_at_the_table(seat)
    # Six of 16 pass, so both of two fail 10 × 9 times in 16 × 15.
    assert seat.chance == "62.5%"
    assert shows(seat.window, "37.5% without cards")
    seat.draw("-4", "+1")
    seat.press("y")
    assert (seat.hand, seat.result) == (["−4, ignored", "+1"], "Passed by 1")
    click(seat.window, "Grotesque Statue")
    assert seat.chance == "37.5%"


def test_wendys_amulet_and_her_redraw(sit, library):
    seat = sit(started_at(library, "one_last_job", party=(WENDY,)))
    seat.enter("Difficulty", 9)
    click(seat.window, "Wendy’s Amulet is in play")
    assert seat.chance == "6.2%"
    seat.draw("-2")
    seat.press("y", giving=["elder_sign"])
    assert seat.result.startswith("Automatic success")


def test_a_token_from_a_real_bag_is_clicked_and_several_are_sealed_at_once(sit, library):
    seat = sit(started_at(library, "one_last_job"))
    seat.press(*"bbb")
    seat.tab("Bag")
    for token in ("bless", "-1"):
        click(visible(seat.window, BagView)[0].buttons[token])
    assert (seat.hand, seat.result) == (["Bless, +2", "−1"], "Passed by 1")

    def seal(dialog):
        for name in ("Bless", "Bless", "Skull"):
            click(dialog, f"Increase {name} to seal")
        click(dialog, "Seal")

    with in_dialog(seal):
        seat.press("l")
    assert shows(seat.window, "15 in the bag · 3 sealed")
    assert shows(seat.window, "Release one")


def test_a_screen_reader_gets_the_values_and_hears_a_draw(sit, library, monkeypatch):
    seat, heard = sit(started_at(library, "one_last_job")), []
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda event: heard.append(event.message()))
    seat.draw("-1")
    seat.draw("-1")
    seat.press("2")
    assert heard == ["Roland Banks, Willpower 3 against 3: −1. Failed by 1."] * 2
    names = {
        QAccessible.queryAccessibleInterface(one).text(QAccessible.Text.Name) for one in visible(seat.window, QLabel)
    }
    assert {"Result: Failed by 1", "Chance of success: 37.5%", "16 in the bag"} <= names
    assert named(seat.window, "Roland Banks").accessibleDescription() == "Willpower 3 against 3: 37.5%"


def test_a_large_window_shows_odds_bag_map_and_tasks_together(sit, library):
    seat = sit(campaign_at(library, "the_drowned_quarter"))
    parts = ("Chance by skill minus difficulty", "Count out", "Times healed")
    assert [shows(seat.window, part) for part in parts] == [True, False, False]
    seat.window.resize(1920, 1080)
    settle()
    assert all(shows(seat.window, part) for part in parts)
    assert seat.window.page.focusProxy().tabs.areas["map"].isVisible()
    seat.window.resize(1280, 720)
    settle()
    assert [shows(seat.window, part) for part in parts] == [True, False, False]


def test_an_offer_fits_a_small_window_and_leaves_draw_where_it_was(sit, library):
    seat = sit(started_at(library, "the_western_wall", party=(WENDY, ROLAND, DAISY, AGNES)))
    draw = named(seat.window, "Draw", QAbstractButton)
    place = draw.mapTo(seat.window, draw.rect().center())
    seat.draw("skull")
    assert shows(seat.window, "Discard a card and draw again")
    main = next(one for one in visible(seat.window.page, QScrollArea) if one.isAncestorOf(draw))
    assert (main.verticalScrollBar().maximum(), draw.mapTo(seat.window, draw.rect().center())) == (0, place)


def test_a_dialog_outlives_a_change_to_the_campaign_from_elsewhere(sit, library, qtbot):
    seat = sit(started_at(library, "one_last_job"))
    session = seat.window.session

    def seal(dialog):
        click(dialog, "Increase Skull to seal")
        session.core.do(editing(session.state, [Adjustment(op="add", field="chaos_bag", value=["-8"])]))
        settle()
        click(dialog, "Seal")

    with in_dialog(seal):
        seat.press("l")
    qtbot.waitUntil(lambda: shows(seat.window, "16 in the bag · 1 sealed"))
