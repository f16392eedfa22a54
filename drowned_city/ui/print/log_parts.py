"""The parts of the printed log, each as a column of a given width."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from drowned_city.campaigns.sheet.checklists import SecretBox
from drowned_city.campaigns.sheet.log_sheet import Chart, Figure, SheetEntry, SheetPanel, SheetSection, Token
from drowned_city.look.palette import LIGHT, Palette, mix
from drowned_city.text import tr
from drowned_city.ui.art.route_map import paint_route_map
from drowned_city.ui.art.tokens import paint_token
from drowned_city.ui.kit.painting import draw_box
from drowned_city.ui.print.page_flow import Column, Strip, boxed, draw_column, face, grid, lines, rule, small_heading
from drowned_city.views.paper_sheet import is_out

WRITING_LINE = 23  # 6 mm, as on narrow-ruled paper
_RULE = mix(LIGHT.outline, "#ffffff", 0.45)


def writing_lines(width: float, count: int) -> Column:
    return [Strip(WRITING_LINE - 0.5), rule(width, 0.5, _RULE)] * count


def _name(panel: SheetPanel, width: float) -> Column:
    """Someone who is out for good is struck through, with the reason in red."""
    out = is_out(panel)
    stripe = LIGHT.muted if out else LIGHT.classes.get(panel.faction.lower(), LIGHT.accent)
    font, ink = (face(12, bold=True), LIGHT.danger) if out else (face(12, italic=True), LIGHT.muted)
    return [
        rule(width, 2, stripe, 4, leads=True),
        *lines(panel.title, face(18, bold=True, struck=out), LIGHT.muted if out else LIGHT.text, width, leads=True),
        *lines(panel.subtitle, font, ink, width),
    ]


def panel_top(panel: SheetPanel, width: float) -> Column:
    column = _name(panel, width)
    if panel.figures:
        across = _even_rows(len(panel.figures), width // 52)
        column += [Strip(4), *grid(panel.figures, _figure, min(width, across * 120), across, 3, _frame)]
    for fact in panel.facts:
        column += _ruled(SheetEntry(_labelled(fact.label, fact.value)), width)
    return column


def departed(panel: SheetPanel, width: float) -> Column:
    """In a few lines, with no room to write."""
    said = [_labelled(one.label, one.value) for one in (*panel.figures, *panel.facts) if one.number != 0 and one.value]
    said += [
        _labelled(one.title, "; ".join(entry.text for entry in one.entries)) for one in panel.sections if one.entries
    ]
    return _name(panel, width) + lines("  ·  ".join(said), face(10), LIGHT.muted, width)


def section(part: SheetSection, width: float, blank_lines: int) -> Column:
    column = [Strip(9), *small_heading(part.title, LIGHT.accent, width)]
    if part.chart:
        return [*column, Strip(3, leads=True), chart_strip(part.chart, width, 215, LIGHT)]
    if part.boxes:
        across = _even_rows(len(part.boxes), width // 74)
        return [*column, Strip(3, leads=True), *grid(part.boxes, _box, width, across, 3, _frame)]
    if part.tokens:
        return column + grid(part.tokens, _token, width, max(1, int(width // 54)), 0)
    return (
        column + [strip for entry in part.entries for strip in _ruled(entry, width)] + writing_lines(width, blank_lines)
    )


def chart_strip(chart: Chart, width: float, height: float, palette: Palette) -> Strip:
    return Strip(height, partial(draw_chart, chart, QRectF(0, 0, width, height), palette))


def draw_chart(chart: Chart, area: QRectF, palette: Palette, painter: QPainter) -> None:
    paint_route_map(painter, area, palette, chart, 0.66)


def _even_rows(count: int, room_for: float) -> int:
    """How many go in each row, if there are as few rows as will fit."""
    return ceil(count / ceil(count / max(1, room_for)))


def _labelled(label: str, value: str) -> str:
    return tr("{label}: {value}").format(label=label, value=value)


def _frame(painter: QPainter, area: QRectF, _: object) -> None:
    draw_box(painter, area, 4, None, LIGHT.outline, 0.6)


def _figure(figure: Figure, width: float) -> Column:
    """The number keeps to the top left, so that a new one can be pencilled in beside it."""
    ink = LIGHT.danger if figure.tone == "danger" else LIGHT.text
    value = lines(figure.value.replace(" ", ""), face(16, bold=True), ink, width - 8)
    return boxed([*value, Strip(4), *lines(figure.label, face(9), LIGHT.muted, width - 8)], 4, 2)


def _box(box: SecretBox, width: float) -> Column:
    secret = lines(box.secret or " ", face(12, bold=True), LIGHT.text, width - 8)
    source = lines(" " if box.secret else box.source or " ", face(8, italic=True), LIGHT.muted, width - 8)
    return boxed([*lines(box.heading or " ", face(9, bold=True), LIGHT.accent, width - 8), *secret, *source], 4, 2)


def _token(token: Token, _: float) -> Sequence[Strip]:
    def draw(painter: QPainter) -> None:
        paint_token(painter, QRectF(0, 3, 28, 28), token.id)
        draw_column(painter, lines(f"×{token.count}", face(12), LIGHT.text, 26), 30, 9)

    return [Strip(33, draw)]


def _ruled(entry: SheetEntry, width: float) -> Column:
    ink, font = LIGHT.muted if entry.crossed_out else LIGHT.text, face(12, struck=entry.crossed_out)
    return [Strip(1), *lines(entry.with_needs, font, ink, width), rule(width, 0.5, _RULE, 0.5)]
