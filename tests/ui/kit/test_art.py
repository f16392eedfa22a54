from itertools import combinations, product
from pkgutil import iter_modules

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication

from drowned_city.campaigns.sheet.log_sheet import Chart, ChartSpot
from drowned_city.engine.transcript import Board, Place
from drowned_city.look.palette import DARK, LIGHT
from drowned_city.text import percent
from drowned_city.ui.art import scenes
from drowned_city.ui.art.app_icon import app_icon
from drowned_city.ui.art.banner import HeaderBanner
from drowned_city.ui.art.dice import DieView
from drowned_city.ui.art.game_map.canvas import MapCanvas
from drowned_city.ui.art.route_map import RouteMap
from drowned_city.ui.art.tokens import BagView, paint_token
from drowned_city.views.table.maps import setup_map

LEFT = Qt.MouseButton.LeftButton
SYMBOLS = ["skull", "cultist", "tablet", "elder_thing", "auto_fail", "elder_sign", "bless", "curse", "frost"]


def silhouette(token):
    """The pixels of a small token that differ in brightness from its face, whatever its colours."""
    image = QImage(24, 24, QImage.Format.Format_RGB32)
    image.fill(0)
    with QPainter(image) as painter:
        paint_token(painter, image.rect(), token)
    face = image.pixelColor(4, 6).lightness()
    middle = [(x, y) for x in range(5, 19) for y in range(5, 19)]
    return {at for at in middle if abs(image.pixelColor(*at).lightness() - face) > 60}


def test_small_tokens_differ_by_shape(themed):
    shapes = {token: silhouette(token) for token in SYMBOLS}
    assert [pair for pair in combinations(SYMBOLS, 2) if len(shapes[pair[0]] ^ shapes[pair[1]]) < 25] == []


def test_the_bag_keeps_the_focus_when_its_tokens_change(show, qtbot):
    bag = BagView({"-1": 2, "skull": 1})
    show(bag)
    bag.buttons["skull"].setFocus()
    bag.set_counts({"+1": 1, "-1": 2, "skull": 3})
    QApplication.processEvents()
    assert QApplication.focusWidget().accessibleName() == "Skull ×3"
    with qtbot.waitSignal(bag.token_clicked) as clicked:
        qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    assert clicked.args == ["skull"]


def test_the_bag_shows_a_guides_own_tokens_too(show):
    bag = BagView({"skull": 1, "moon": 2})
    show(bag)
    assert [one.accessibleName() for one in bag.buttons.values() if one.isVisible()] == ["Skull ×1", "moon ×2"]


def test_a_place_is_clickable_and_is_redrawn_when_crossed_out(show, qtbot):
    chart = RouteMap(
        Chart(
            (ChartSpot("wall", "Wall", 0, 0, "unvisited"), ChartSpot("vault", "Vault", 1, 1, "unvisited")),
            ("wall", "unknown"),
        )
    )
    show(chart)
    with qtbot.waitSignal(chart.place_clicked) as clicked:
        qtbot.mouseClick(chart.buttons["vault"], LEFT)
    before = chart.grab().toImage()
    chart = RouteMap(
        Chart((ChartSpot("wall", "Wall", 0, 0, "unvisited"), ChartSpot("vault", "Vault", 1, 1, "crossed")), ("wall",))
    )
    show(chart)
    assert clicked.args == ["vault"]
    assert chart.grab().toImage() != before
    assert chart.buttons["vault"].accessibleName() == "Vault: crossed out"


def layout(*rows, labels=()):
    canvas = MapCanvas("setup")
    canvas.show_map(setup_map(Board("board", "Board", rows, labels, False, ("Dry", "Partial", "Full"), True, "")))
    return canvas


def test_a_cell_of_a_layout_says_what_it_shows(show):
    view = layout((None, None), (None, None, Place("C", None, "start", 2, ("Lit",))))
    show(view)
    assert view.places["1/2"].accessibleName() == "C, Full, Start, Lit"


def test_chart_figures():
    assert [percent(chance, 0) for chance in (0, 0.001, 0.625001, 0.999, 1)] == ["0%", "<1%", "63%", ">99%", "100%"]


@pytest.mark.parametrize(
    "make",
    [
        lambda: RouteMap(Chart((), ())),
        lambda: layout(*[(Place("W" * 60, None, "start", 1, ()),) * 5] * 5, labels=("W" * 60,)),
        lambda: HeaderBanner("W" * 60, "W" * 60),
        lambda: DieView(10, 10, "success"),
    ],
)
def test_empty_or_awkward_data_paints_within_the_page(show, make):
    page = show(make(), size=(600, 600))
    page.grab()
    assert page.horizontalScrollBar().maximum() == 0


def test_the_app_icon_ships(themed):
    assert app_icon().pixmap(256).width() == 256


def test_every_scene_paints_a_picture_of_its_own(themed):
    names, pictures = [one.name for one in iter_modules(scenes.__path__)], set()
    for name, theme in product(names, (DARK, LIGHT)):
        image = QImage(400, 80, QImage.Format.Format_ARGB32)
        image.fill(0)
        with QPainter(image) as painter:
            scenes.paint_scene(painter, 400, 80, theme, name)
        assert all(image.pixelColor(x, y).alpha() == 255 for x in (0, 399) for y in (0, 79)), name
        pictures.add(bytes(image.constBits()))
    assert len(pictures) == 2 * len(names)
