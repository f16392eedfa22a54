"""The map and the trackers, worked as a player works them."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QMenu, QTabBar, QToolButton

from drowned_city.ui.art.game_map.canvas import MapCanvas
from drowned_city.views.table.maps import map_view
from tests.support.in_play import in_play
from tests.support.player import click, named, settle, shows, visible
from tests.support.scripts import DAISY, EAST, ROLAND
from tests.support.table import campaign_at, game_of, started_at

LEFT, SHIFT = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier


def canvas(seat):
    return visible(seat.window, MapCanvas)[0]


def use_corner(seat, place_id, tool):
    button = canvas(seat).places[place_id]
    QTest.mouseClick(button, LEFT, pos=button.zones()[tool].center().toPoint())
    settle()


def choose(seat, text):
    (menu,) = visible(seat.window, QMenu)
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(next(a for a in menu.actions() if a.text() == text)).center())
    settle()


@pytest.fixture
def wall(sit, library):
    seat = sit(in_play(library, "the_western_wall"))
    seat.tab("Map")
    return seat


def test_a_click_moves_the_tester_and_the_odds_follow(wall):
    click(canvas(wall).places["l4b"])
    wall.draw("elder_thing")
    assert (wall.hand, wall.number("Your level").value()) == (["Elder Thing, −5"], 4)
    click(wall.window, "Name this place…")
    choose(wall, "Drowned Shanty")
    assert canvas(wall).places["l4b"].accessibleName() == "Drowned Shanty, Full, Roland Banks"


def test_dragging_moves_whoever_is_dragged(wall):
    pawn, target = canvas(wall).pawns[DAISY], canvas(wall).places["l3b"].geometry().center()
    QTest.mousePress(pawn, LEFT)
    QTest.mouseMove(pawn, pawn.mapFromParent(target - QPoint(0, 5)))
    QTest.mouseRelease(pawn, LEFT, pos=pawn.mapFromParent(target))
    assert wall.number("Your level").value() == 1
    click(canvas(wall).pawns[DAISY])
    assert wall.number("Your level").value() == 3


def test_keys_move_and_flood_with_the_map_out_of_view(wall):
    wall.tab("Odds")
    for _ in range(2):
        QTest.keyClick(wall.window, Qt.Key.Key_Down, SHIFT)
    wall.press("f")
    wall.draw("elder_thing")
    assert (wall.hand, wall.number("Your level").value()) == (["Elder Thing, −5"], 3)
    wall.press("m")
    for key in (Qt.Key.Key_Up, Qt.Key.Key_Return):
        QTest.keyClick(QApplication.focusWidget(), key)
    assert QApplication.focusWidget().accessibleName() == "Treacherous Path (Level 2), Partial, Roland Banks"


def test_activating_a_chamber_feeds_the_skull(sit, library):
    seat = sit(started_at(library, "the_grand_vault"))
    seat.tab("Map")
    use_corner(seat, "top_left", "mark")
    use_corner(seat, "top_left", "level")
    seat.draw("skull")
    assert (seat.number("Activated locations").value(), seat.hand) == (4, ["Skull, −2"])
    assert canvas(seat).places["top_left"].accessibleName().endswith("Unrevealed, Partial, Activated")


def test_the_trackers_stay_out_of_sight_until_they_are_used(sit, library):
    seat = sit(campaign_at(library, "the_western_wall", EAST))
    assert not shows(seat.window, "Round")
    assert not visible(named(seat.window, "More for this game", QTabBar), QToolButton), "the tabs do not fit"
    seat.press("e")
    assert shows(seat.window, "Round 2 · Doom")
    assert shows(seat.window, "Roland Banks is fully flooded")


def test_ending_a_tracked_game_is_a_resolution_and_confirm(wall):
    before = wall.window.session.state.log.members[ROLAND].values["xp_earned"]
    wall.tab("Game")
    for card in ("Voltaic Eel", "Seafloor Frieze"):
        click(wall.window, card)
    QTest.keyClick(named(wall.window, "How Daisy Walker left the game", QComboBox), Qt.Key.Key_Down)
    QTest.keyClick(named(wall.window, "How Daisy Walker left the game", QComboBox), Qt.Key.Key_Down)
    wall.press("g")
    click(wall.window, "Resolution 1")
    click(wall.window, "Confirm")
    log = wall.window.session.state.log
    assert (log.members[ROLAND].values["xp_earned"] - before, log.members[DAISY].values["physical"]) == (2, 1)
    assert "w" in log.values["glyphs"]


def test_a_display_grows_with_its_room(qtbot, library):
    display = MapCanvas()
    qtbot.addWidget(display)
    display.show_map(map_view(game_of(started_at(library, "the_drowned_quarter"))))
    display.resize(1500, 900)
    display.show()
    assert display.places["core"].height() > 200
    assert all(display.rect().contains(one.geometry()) for one in (*display.places.values(), *display.pawns.values()))
