"""Picking a journey on the map, with the mouse and the keyboard, while the TV follows."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from drowned_city.engine.journeys import Due
from drowned_city.ui.art.world_map import paint_calendar
from drowned_city.ui.forms.journey import WorldMap
from drowned_city.ui.kit.theme import colours
from drowned_city.ui.tv.window import TvWindow
from tests.support import menus
from tests.support.player import click, in_dialog, named, settle, shows, visible
from tests.support.scripts import save
from tests.support.sheet import pick, press
from tests.support.world import add_islands, voyage


@pytest.fixture
def window(open_window, library, tmp_path):
    add_islands(tmp_path)
    return open_window(save(library, voyage(at_sea={})), "guide")


def point_at(window, place):
    [chart] = visible(window.page, WorldMap)
    QTest.mouseClick(chart, Qt.MouseButton.LeftButton, pos=chart.spots()[place].toPoint())
    settle()
    return chart


def test_a_click_shows_the_time_and_the_leads_and_only_confirm_travels(window):
    point_at(window, "cove")
    assert shows(window.page, "2 days. By way of Buoy.")
    point_at(window, "reef")
    assert shows(window.page, "Gulls circle it.") and not shows(window.page, "The Secret of the Reef")
    assert window.session.state.log.values["days"] == 0
    click(window.page, "Confirm")
    assert shows(window.page, "Continue: The Secret of the Reef")


def test_a_closed_place_can_only_be_passed(window):
    point_at(window, "wreck")
    assert shows(window.page, "You cannot stop here at present.") and not named(window.page, "Confirm").isEnabled()
    click(window.page, "Sail past")
    assert shows(window.page, "4 days, with Storm on the way. By way of Reef.")
    click(window.page, "Confirm")
    assert shows(window.page, "The glass falls.")


def test_arrows_letters_and_the_list_all_pick(window):
    [chart] = visible(window.page, WorldMap)
    press(chart, Qt.Key.Key_Up)
    assert "Reef: 1 days" in chart.accessibleName()
    press(chart, Qt.Key.Key_Down)
    press(chart, Qt.Key.Key_Right)
    assert "Cove: 2 days" in chart.accessibleName()
    press(chart, Qt.Key.Key_B)
    assert chart.picked == "buoy"
    pick(window.page, "Place", "Reef")
    assert chart.picked == "reef"


def test_the_tv_shows_the_journey_that_is_being_weighed(window):
    menus.press(window, "Ctrl+T")
    [tv] = (one for one in QApplication.topLevelWidgets() if isinstance(one, TvWindow) and one.isVisible())

    def words():
        tv.grab()
        return [line for one in visible(tv, QLabel) for line in one.accessibleName().splitlines()]

    assert words() == ["Where to?", "Days gone: 0. To come: Storm at 3 and Winter at 12."]
    point_at(window, "cove")
    assert words() == ["Cove", "2 days. By way of Buoy."]
    tv.close()


def test_the_overview_has_the_map_to_read_and_travels_nowhere(window):
    click(window.rail.buttons["overview"])

    def read(dialog):
        pick(dialog, "Place", "Reef")
        assert shows(dialog, "Gulls circle it.") and not shows(dialog, "Sail past")
        click(dialog, "Close")

    with in_dialog(read):
        click(window.page, "Open the map")
    assert window.session.state.anchor == "at_sea.course"


def test_dates_that_share_the_last_box_stay_on_the_calendar(window):
    [chart] = visible(window.page, WorldMap)
    view = replace(chart.view, end=35, dates=(Due(35, "a", "Θ", past=False), Due(35, "b", "Ω", past=False)))
    image = QImage(800, 40, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        paint_calendar(painter, QRectF(0, 0, 700, 40), colours(), view)
    inked = {x for x in range(800) for y in range(18) if image.pixel(x, y)}
    assert inked and max(inked) <= 700
