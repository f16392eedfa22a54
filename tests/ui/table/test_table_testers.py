"""Cards, a real bag and a large window, as a player meets them."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QSpinBox

from drowned_city.campaigns.actions import editing
from drowned_city.engine.journal import Adjustment
from tests.support.player import click, in_dialog, named, settle, shows, type_into, visible
from tests.support.scripts import AGNES, DAISY, ROLAND, WENDY
from tests.support.table import started_at


def test_a_card_is_switched_on_and_the_draw_follows_it(sit, library):
    seat = sit(started_at(library, "one_last_job"))

    def tick(dialog):
        click(dialog, "Grotesque Statue")
        click(dialog, "Eyes of the Dreamer")
        assert not named(dialog, "Mask of Silenus").isEnabled()
        assert shows(dialog, "not computed together")
        click(dialog, "Eyes of the Dreamer")
        click(dialog, "Done")

    with in_dialog(tick):
        seat.press("k")
    seat.come_back()
    # Six of 16 pass, so both of two fail 10 × 9 times in 16 × 15.
    assert seat.chance == "62.5%"
    assert shows(seat.window, "37.5% without cards")
    seat.draw("-4", "+1")
    seat.press("y")
    assert (seat.hand, seat.result) == (["−4, ignored", "+1"], "Passed by 1")
    click(seat.window, "Grotesque Statue")
    assert seat.chance == "37.5%"


def test_charges_are_counted_and_a_token_is_named_before_the_draw(sit, library):
    seat = sit(started_at(library, "one_last_job"))

    def tick(dialog):
        click(dialog, "Eyes of the Dreamer")
        type_into(named(dialog, "Eyes of the Dreamer: Charges to spend", QSpinBox), 1)
        click(dialog, "Recall the Future")
        assert shows(dialog, "Recall the Future names −1.")
        QTest.keyClicks(named(dialog, "Token for Recall the Future to name", QComboBox), "S")
        click(dialog, "Done")

    with in_dialog(tick):
        seat.press("k")
    seat.come_back()
    seat.draw("-4", "skull")
    seat.press("y")
    assert (seat.result, shows(seat.window, "Exhaust Recall the Future for +2.")) == ("Passed by 2", True)


def test_wendys_amulet_and_her_redraw(sit, library):
    seat = sit(started_at(library, "one_last_job", party=(WENDY,)))
    click(seat.window, "Difficulty: 9")
    click(seat.window, "Wendy’s Amulet is in play")
    assert seat.chance == "6.2%"
    seat.draw("-2")
    seat.press("y", giving=["elder_sign"])
    assert seat.result.startswith("Automatic success")


def test_a_token_from_a_real_bag_is_clicked_and_several_are_sealed_at_once(sit, library):
    seat = sit(started_at(library, "one_last_job"))
    seat.press(*"bbb")
    seat.tab("Bag")
    seat.choose("We draw from a real bag", under="Other ways to draw")
    for token in ("Bless", "−1"):
        click(seat.window, f"I drew {token}")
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
    draw = "Roland Banks, Willpower 3 against 3: −1. Failed by 1."
    assert heard == [draw, draw, "Daisy Walker, Willpower 3 against 3, 37.5%"]
    names = {
        QAccessible.queryAccessibleInterface(one).text(QAccessible.Text.Name) for one in visible(seat.window, QLabel)
    }
    assert {"Result: Failed by 1", "Chance of success: 37.5%"} <= names
    assert named(seat.window, "Roland Banks").accessibleDescription() == f"Failed {heard[0]}"


def test_someone_who_has_left_the_game_looks_it(sit, library):
    seat = sit(started_at(library, "one_last_job"))
    before = named(seat.window, "Roland Banks", QAbstractButton).grab().toImage()
    seat.choose("Roland Banks: Resigned", under="Resigned or defeated")
    roland = named(seat.window, "Roland Banks", QAbstractButton)
    assert (roland.accessibleDescription(), roland.grab().toImage() != before) == ("Resigned Out of the game", True)


def test_wendy_keeps_her_redraw_while_another_draws(sit, library):
    seat = sit(started_at(library, "one_last_job", party=(WENDY, ROLAND)))
    seat.draw("-4")
    seat.press("2")
    seat.draw("0")
    assert named(seat.window, "Wendy Adams", QAbstractButton).accessibleDescription().startswith("Has a choice")
    seat.press("1", "y", giving=["+1"])
    assert seat.result == "Passed by 2"


def test_an_offer_fits_a_small_window_and_leaves_draw_where_it_was(sit, library):
    seat = sit(started_at(library, "the_western_wall", party=(WENDY, ROLAND, DAISY, AGNES)))
    draw = named(seat.window, "Draw", QAbstractButton)
    place = draw.mapTo(seat.window, draw.rect().center())
    seat.draw("skull")
    assert shows(seat.window, "Discard a card and draw again")
    assert (seat.scrolls, draw.mapTo(seat.window, draw.rect().center())) == (False, place)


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
    seat.tab("Bag")
    qtbot.waitUntil(lambda: shows(seat.window, "16 in the bag · 1 sealed"))


def test_a_screen_reader_hears_each_key_that_sets_up_a_test_and_then_only_the_result(sit, library, monkeypatch):
    seat, heard = sit(started_at(library, "one_last_job")), []
    for module in ("keys", "result"):
        monkeypatch.setattr(f"drowned_city.ui.pages.table.{module}.announce", lambda _, words: heard.append(words))
    seat.press("c", "+", "d")
    assert len(heard) == 3 and heard[-1] == f"Roland Banks, Combat 5 against 4, {seat.chance}"
    seat.draw("0")
    assert len(heard) == 4 and heard[-1].endswith("Passed by 1.")


def test_the_arrows_pick_along_a_row(sit, library):
    seat = sit(started_at(library, "one_last_job"))
    named(seat.window, "Willpower 3", QAbstractButton).setFocus()
    seat.press(*[Qt.Key.Key_Right] * 4, Qt.Key.Key_Left)
    assert shows(seat.window, "Combat 4 against 3") and named(seat.window, "Combat 4", QAbstractButton).hasFocus()


def test_the_boon_of_athena_is_switched_off_by_hand(sit, library):
    seat = sit(started_at(library, "the_western_wall", boons=["athena"]))
    assert seat.chance == "26.6%"  # 4 of 16 tokens pass, and the Auto-fail is drawn again: 1/4 + 1/16 * 1/4
    click(seat.window, "Boon of Athena")
    assert seat.chance == "25.0%"
