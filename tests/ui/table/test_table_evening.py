"""What a group of four meets over an evening: glyphs, moving together, the round's Bless, and crowded offers."""

from PySide6.QtWidgets import QApplication, QLabel, QMenu, QScrollArea

from drowned_city.ui.art.game_map.canvas import MapCanvas
from drowned_city.ui.tv.window import TvWindow
from drowned_city.views.table.maps import map_view
from drowned_city.views.table.tracking import victory_view
from tests.support.player import click, shows, visible
from tests.support.scripts import ROLAND, WENDY
from tests.support.table import started_at

JIM, MATEO, MARY = "02004", "04004", "07001"
FOUR = (JIM, MATEO, WENDY, ROLAND)
WALL, GLYPH_OF = "the_western_wall", "Which cards have given you a glyph?: "


def pick_at(seat, place, entry):
    seat.tab("Map")
    visible(seat.window, MapCanvas)[0].places[place].used.emit(place, "menu")
    (menu,) = visible(seat.window, QMenu)
    actions = [action for one in (menu, *menu.findChildren(QMenu)) for action in one.actions()]
    menu.close()
    next(one for one in actions if one.text() == entry).trigger()
    seat.window.activateWindow()


def test_a_glyph_card_is_listed_once_it_can_have_been_met(sit, library):
    seat = sit(started_at(library, WALL))
    seat.tab("Scenario")
    assert shows(seat.window, "Shattered Ruins") and not shows(seat.window, "Undersea Vault")
    seat.window.show_page("guide")
    assert shows(seat.window, "A card is missing…")
    seat.window.show_page("table")
    pick_at(seat, "l2", "Sunken Stairway")
    seat.tab("Scenario")
    assert shows(seat.window, "Undersea Vault") and not shows(seat.window, "A card is missing…")


def test_a_group_that_tracks_nothing_can_tick_any_glyph(sit, library):
    seat = sit(started_at(library, WALL))
    seat.tab("Scenario")
    click(seat.window, "A card is missing…")
    click(seat.window, "Undersea Vault")
    assert shows(seat.window, "Undersea Vault · “City”")


def test_a_locations_glyph_is_ticked_beside_its_point_but_does_not_score(sit, library):
    seat = sit(started_at(library, WALL))
    seat.tab("Game")
    click(seat.window, GLYPH_OF + "Shattered Ruins")
    assert shows(seat.window, "Shattered Ruins · “Stranger”")
    assert victory_view(seat.window.session.core.table.game).total == 0
    seat.press("z")
    assert not shows(seat.window, "Stranger")


def test_moving_everyone_is_one_step(sit, library):
    seat = sit(started_at(library, WALL, party=FOUR))
    pick_at(seat, "l4a", "Move everyone here")
    game = seat.window.session.core.table.game
    assert [one.place for one in map_view(game).figures] == ["l4a"] * 4
    seat.press("4")
    assert seat.number("Your level").value() == 4
    seat.press("z", "z")
    assert [one.place for one in map_view(game).figures] == ["start"] * 4


def test_the_end_of_a_round_offers_sister_marys_bless_once(sit, library):
    seat, offer = sit(started_at(library, WALL, party=(ROLAND, MARY))), "End of the round: add a Bless"
    seat.tab("Game")
    assert not shows(seat.window, offer)
    seat.press("e")
    click(seat.window, offer)
    assert seat.window.session.core.table.bag.in_play["bless"] == 3  # she brings 2
    assert not shows(seat.window, offer)
    seat.press("e")
    assert shows(seat.window, offer)


def test_two_offers_need_no_scrolling(sit, library):
    seat = sit(started_at(library, WALL, party=FOUR))
    seat.press("3")
    seat.draw("auto_fail")
    assert shows(seat.window, "Count it as an Elder Sign") and shows(seat.window, "draw again")
    main = next(one for one in visible(seat.window.page, QScrollArea) if one.isAncestorOf(seat.number("Difficulty")))
    assert main.verticalScrollBar().maximum() == 0


def test_the_tv_shows_cthulhus_board(sit, library):
    seat = sit(started_at(library, "the_doom_of_arkham_part_2"))
    click(seat.window, "TV")
    tv = next(one for one in QApplication.topLevelWidgets() if isinstance(one, TvWindow) and one.isVisible())
    tv.grab()
    assert any("Hoary Wings: Calm" in one.accessibleName() for one in visible(tv, QLabel))


def test_a_large_window_makes_room_for_an_offer(sit, library, qtbot):
    seat = sit(started_at(library, "the_grand_vault", party=FOUR))
    seat.window.resize(1920, 1080)
    main = next(one for one in visible(seat.window.page, QScrollArea) if one.isAncestorOf(seat.number("Difficulty")))
    qtbot.wait(50)
    seat.draw("auto_fail")
    qtbot.wait(50)
    assert main.verticalScrollBar().maximum() == 0
