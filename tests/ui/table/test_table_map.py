"""The map and the trackers, worked as a player works them."""

from unittest.mock import Mock

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QFontMetricsF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QLabel

from drowned_city.session import Session
from drowned_city.session.commands.rounds import Advance
from drowned_city.ui.art.game_map.canvas import MapCanvas
from drowned_city.views.table.maps import map_view
from tests.support.in_play import in_play
from tests.support.player import click, in_dialog, named, right_click, settle, shows, visible
from tests.support.scripts import DAISY, EAST, ROLAND, WEST
from tests.support.table import campaign_at, started_at

LEFT, SHIFT = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier


def canvas(seat):
    return visible(seat.window, MapCanvas)[0]


def use_corner(seat, place_id, tool):
    button = canvas(seat).places[place_id]
    QTest.mouseClick(button, LEFT, pos=button.zones()[tool].center().toPoint())
    settle()


@pytest.fixture
def wall(sit, library):
    seat = sit(in_play(library, "the_western_wall"))
    seat.tab("Map")
    return seat


def test_a_long_word_goes_under_the_level_of_a_low_card_rather_than_break(sit, library):
    seat = sit(campaign_at(library, "court_of_the_ancients", EAST))
    card, painter = canvas(seat).places["west_antechamber"], Mock()
    card.resize(round(120 * card.unit), round(54 * card.unit))
    card._paint_words(painter)
    area, face = painter.drawText.call_args.args[0], painter.setFont.call_args.args[0]
    assert area.top() >= card.zones()["level"].bottom() - card.unit
    assert area.width() >= QFontMetricsF(face).horizontalAdvance("Antechamber")


def test_a_click_moves_the_tester_and_the_odds_follow(wall):
    click(canvas(wall).places["l4b"])
    wall.draw("elder_thing")
    assert (wall.hand, wall.number("Your level").value()) == (["Elder Thing, −5"], 4)
    click(wall.window, "Name this place…")
    wall.choose("Drowned Shanty")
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
    wall.tab("Bag")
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
    use_corner(seat, "top_left", "mark/mark")
    use_corner(seat, "top_left", "level")
    seat.draw("skull")
    assert (seat.number("Activated locations").value(), seat.hand) == (4, ["Skull, −2"])
    assert canvas(seat).places["top_left"].accessibleName().endswith("Unrevealed, Partial, Activated")


def test_ending_a_round_changes_no_tab_and_says_what_is_due(sit, library):
    seat = sit(campaign_at(library, "the_western_wall", EAST))
    seat.press("e")
    assert (seat.number("Round").value(), canvas(seat).isVisible()) == (2, True)
    assert shows(seat.window, "Fully flooded: Roland Banks")


def test_the_last_agenda_asks_first_and_then_leads_to_its_resolution(wall):
    with in_dialog(lambda dialog: click(dialog, "Cancel")):
        click(wall.window, "Advance the agenda")
    assert shows(wall.window, "The game is over")
    with in_dialog(lambda dialog: click(dialog, "Advance")):
        click(wall.window, "Advance the agenda")
    click(wall.window, "On to: No resolution")
    assert wall.window.session.state.answered["the_western_wall.resolution"].answer == "no_resolution"


def test_ending_a_tracked_game_is_a_resolution_and_confirm(wall):
    before = wall.window.session.state.log.members[ROLAND].values["xp_earned"]
    wall.tab("Victory && notes")
    click(wall.window, "List them all")
    for card in ("Voltaic Eel", "Seafloor Frieze"):
        click(wall.window, card)
    click(wall.window, "Daisy Walker")
    wall.choose("Daisy Walker: Defeated: Physical trauma", under="Resigned or defeated")
    wall.press("g")
    click(wall.window, "Resolution 1")
    click(wall.window, "Confirm")
    log = wall.window.session.state.log
    assert (log.members[ROLAND].values["xp_earned"] - before, log.members[DAISY].values["physical"]) == (2, 1)
    assert "w" in log.values["glyphs"]


def test_a_display_grows_with_its_room(qtbot, library):
    display = MapCanvas("tv")
    qtbot.addWidget(display)
    display.show_map(map_view(Session.of(started_at(library, "the_drowned_quarter")).table))
    display.resize(1500, 900)
    display.show()
    assert display.places["core"].height() > 200
    assert all(display.rect().contains(one.geometry()) for one in (*display.places.values(), *display.pawns.values()))


def test_a_marker_on_the_bottom_row_is_whole(wall):
    board = canvas(wall)
    click(max(board.places.values(), key=lambda place: place.y()))
    assert board.rect().contains(board.pawns[ROLAND].geometry())


def test_the_last_act_of_the_finale_is_readable_in_a_small_window(sit, library):
    seat = sit(in_play(library, "the_doom_of_arkham_part_2", WEST))
    for _ in range(2):
        seat.window.session.send(Advance(deck="act", sure=True))
    flooded = canvas(seat).places["southside"].zones()
    assert flooded["mark/sigil"].width() > flooded["mark/sigil"].height()  # its name, not its initial
    assert flooded["mark/sigil"].right() <= flooded["level"].left()
    assert not seat.scrolls
    seat.window.resize(1280, 660)
    news = next(one for one in visible(seat.window, QLabel) if "parts return Enraged" in one.text())
    claw = named(seat.window, "Wicked Claw", QComboBox)
    assert claw.mapTo(seat.window, claw.rect().bottomLeft()).y() < news.mapTo(seat.window, QPoint()).y()


def from_menu(seat, place_id, entry):
    right_click(canvas(seat).places[place_id])
    seat.choose(entry)


def test_a_place_is_added_and_turned_and_leaves_nothing_behind_when_taken_off(sit, library):
    seat = sit(started_at(library, "the_doom_of_arkham_part_1"))
    seat.tab("Map")
    seat.choose("Tillinghast Esoterica", under="Add a place…")
    for entry in ("Connect it with Downtown", "No card beneath", "Move everyone here"):
        from_menu(seat, "shop", entry)
    assert tuple(map_view(seat.window.session.core.table).place("shop").leads_to) == ("downtown",)
    assert seat.number("Locations with no card beneath").value() == 2
    from_menu(seat, "shop", "Take it off the map")
    assert seat.number("Locations with no card beneath").value() == 1
    seat.choose("Tillinghast Esoterica", under="Add a place…")
    assert "Roland Banks" in canvas(seat).places["rivertown"].accessibleName()


def test_an_earlier_layout_can_be_picked_again(sit, library):
    seat = sit(in_play(library, "obsidian_canyons", EAST))
    seat.tab("Map")
    seat.window.session.send(Advance(deck="act", sure=True))
    assert shows(canvas(seat), "Central Spire") and not shows(canvas(seat), "R’lyeh Streets")
    seat.choose("Act 1", under="Layout…")
    assert shows(canvas(seat), "R’lyeh Streets")
