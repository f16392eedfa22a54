"""The ending, set at any width and in either palette: for the window, its picture and the story's last pages."""

from functools import lru_cache, partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QLinearGradient, QPainter

from drowned_city.campaigns.sheet.log_sheet import Figure
from drowned_city.look.palette import DARK, LIGHT, Palette, mix
from drowned_city.text import tr
from drowned_city.ui.art.scenes import paint_scene
from drowned_city.ui.art.tokens import paint_token
from drowned_city.ui.kit.icons import paint_icon
from drowned_city.ui.kit.painting import draw_box, faded
from drowned_city.ui.print.log_parts import chart_strip
from drowned_city.ui.print.page_flow import (
    Column,
    Strip,
    boxed,
    draw_column,
    face,
    grid,
    height_of,
    lines,
    rule,
    small_heading,
)
from drowned_city.views.ending import Achieved, Ending, Farewell, RouteStop
from drowned_city.views.luck import Luck

_BAR = 56


def ending_column(ending: Ending, width: float, c: Palette) -> Column:
    return outcome_and_fates(ending, width, c) + the_way_there(ending, width, c)


def _across(width: float) -> int:
    return 2 if width > 480 else 1


def outcome_and_fates(ending: Ending, width: float, c: Palette) -> Column:
    column = [_outcome(ending, width, c), Strip(14)]
    if ending.figures:
        column += [*grid(ending.figures, partial(_figure, c), width, len(ending.figures), 8), Strip(6)]
    column += _heading(tr("What became of them"), width, c)
    across = min(_across(width), len(ending.fates))
    return column + grid(ending.fates, partial(_fate, c), width, across, 10, partial(_card, c))


def the_way_there(ending: Ending, width: float, c: Palette) -> Column:
    """The route, the luck and the achievements. It may be empty."""
    column: Column = []
    if ending.route:
        column += _heading(tr("The route"), width, c)
        column += [chart_strip(ending.chart, width, min(260, width * 0.36), c), Strip(10)] if ending.chart else []
        stops = list(enumerate(ending.route, 1))
        column += grid(stops, partial(_stop, c), width, min(len(stops), max(1, int(width // 210))), 6)
    if luck := ending.luck:
        column += _heading(luck.title, width, c)
        column += lines(
            (" " if luck.tokens else "\n").join(luck.sentences), face(15), c.text, width, leads=bool(luck.tokens)
        )
        if luck.tokens:
            most = max(max(one.drawn, one.expected) for one in luck.tokens)
            column += grid(luck.tokens, partial(_token, c, most), width, min(len(luck.tokens), int(width // 34)), 2)
            key = tr("Each bar is how often the token came, and its notch what the odds expected.")
            column += lines(key, face(12, italic=True), c.muted, width)
    if ending.achievements:
        column += _heading(tr("Achievements"), width, c)
        column += grid(ending.achievements, partial(_achievement, c), width, _across(width), 10)
    return column


def scene_behind(words: Column, width: float, least_height: float, c: Palette, scene: str) -> Strip:
    """The words are to be no wider than 0.62 of it, which keeps them clear of the picture."""
    height = max(least_height, height_of(words) + 48)

    def draw(painter: QPainter) -> None:
        area = QRectF(0, 0, width, height)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(area, _scene(round(width), round(height), c.dark, scene))
        draw_box(painter, area, 0, None, c.border)
        draw_box(painter, area.adjusted(6, 6, -6, -6), 0, None, mix(c.surface, c.accent, 0.55), 0.8)
        draw_column(painter, words, 30, (height - height_of(words)) / 2)

    return Strip(height, draw)


@lru_cache(maxsize=2)
def _scene(width: int, height: int, dark: bool, scene: str) -> QImage:
    """As an image, since gradients that fade out come out solid in Qt's PDFs."""
    c, image = DARK if dark else LIGHT, QImage(2 * width, 2 * height, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(2, 2)
        paint_scene(painter, width, height, c, scene)
        veil = QLinearGradient(0, 0, width, 0)
        veil.setColorAt(0.25, faded(c.surface, 0.96))
        veil.setColorAt(0.8, faded(c.surface, 0))
        painter.fillRect(0, 0, width, height, veil)
    return image


def _outcome(ending: Ending, width: float, c: Palette) -> Strip:
    room = width * 0.62 - 30
    words = [
        *small_heading(ending.about, c.muted, room, 11),
        *lines(ending.name, face(22 if len(ending.name) < 60 else 17, bold=True), c.text, room),
        *lines(ending.headline, face(54, bold=True), c.danger if ending.result == "lose" else c.accent, room),
        *lines(ending.last_words, face(17, italic=True), c.story_text, room),
    ]
    return scene_behind(words, width, 230, c, ending.scene)


def _heading(title: str, width: float, c: Palette) -> Column:
    return [Strip(14), *small_heading(title, c.accent, width, 13), rule(width, 1, c.border, 9, leads=True)]


def _card(c: Palette, painter: QPainter, area: QRectF, fate: Farewell) -> None:
    draw_box(painter, area, 8, c.surface, c.border)
    stripe = QRectF(area.left(), area.top() + 12, 3, area.height() - 24)
    draw_box(painter, stripe, 1.5, c.class_colour(fate.faction))


def _fate(c: Palette, fate: Farewell, width: float) -> Column:
    room = width - 32
    column = lines(f"{fate.name} †" if fate.lost else fate.name, face(19, bold=True), c.text, room)
    column += lines(fate.player, face(13, italic=True), c.muted, room)
    column += lines(fate.fate, face(14, bold=True), c.danger if fate.lost else c.good, room)
    if fate.figures:
        column += [Strip(5), *grid(fate.figures, partial(_figure, c), room, max(3, len(fate.figures)), 4)]
    for remark in fate.remarks:
        column += lines(remark, face(13), c.story_text, room)
    return boxed(column, 16, 10)


def _figure(c: Palette, figure: Figure, width: float) -> Column:
    return lines(figure.value, face(20, bold=True), c.text, width) + lines(figure.label, face(11), c.muted, width)


def _stop(c: Palette, numbered: tuple[int, RouteStop], width: float) -> Column:
    number, stop = numbered
    words = lines(stop.title, face(14, bold=True), c.text, width - 30)
    words += lines(stop.outcome, face(12, italic=True), c.muted, width - 30)

    def draw(painter: QPainter) -> None:
        draw_box(painter, QRectF(0, 0, 23, 23), 12, None, c.accent)
        draw_column(painter, lines(str(number), face(12, bold=True), c.accent, 23, centred=True), 0, 4)
        draw_column(painter, words, 30, 2)

    return [Strip(max(25, height_of(words) + 2), draw)]


def _token(c: Palette, most: float, luck: Luck, width: float) -> Column:
    def draw(painter: QPainter) -> None:
        middle, foot, bar = width / 2, _BAR + 8, luck.drawn / most * _BAR
        draw_box(painter, QRectF(middle - 8, foot - bar, 16, bar), 2, mix(c.surface, c.info, 0.6))
        draw_box(painter, QRectF(middle - 12, foot - luck.expected / most * _BAR - 1, 24, 2), 1, c.accent)
        paint_token(painter, QRectF(middle - 15, foot + 4, 30, 30), luck.token)

    return [Strip(_BAR + 44, draw), *lines(str(luck.drawn), face(14, bold=True), c.text, width, centred=True)]


def _achievement(c: Palette, achieved: Achieved, width: float) -> Column:
    words = lines(achieved.title, face(15, bold=True), c.text, width - 34)
    words += lines(achieved.text, face(12), c.muted, width - 34)

    def draw(painter: QPainter) -> None:
        paint_icon(painter, QRectF(0, 2, 24, 24), "achievements", c.accent)
        draw_column(painter, words, 34, 0)

    return [Strip(height_of(words), draw)]
