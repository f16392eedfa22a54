"""Draws the log sheet on paper or in a PDF, and the pictures for its web page."""

import sys
from functools import partial
from itertools import chain
from math import ceil

from PySide6.QtCore import QBuffer, QDate, QLocale, QMarginsF, QRectF, Qt
from PySide6.QtGui import (
    QFont,
    QGuiApplication,
    QImage,
    QImageWriter,
    QPagedPaintDevice,
    QPageLayout,
    QPageSize,
    QPainter,
    QPdfWriter,
)

from drowned_city.errors import UserError
from drowned_city.text import tr
from drowned_city.ui.art.route_map import Place, paint_route_map
from drowned_city.ui.art.tokens import paint_token
from drowned_city.ui.kit.painting import draw_box
from drowned_city.ui.kit.palette import LIGHT
from drowned_city.ui.print.page_flow import Column, PageFlow, Strip, draw_column, face, height_of, lines
from drowned_city.ui.shell.settings import Settings
from drowned_city.views.log_sheet import Chart, Entry, Figure, LogSheet, Panel, Section, Token

_GUTTER, _FOOTER = 28, 24


def page_layout(paper: str | None = None) -> QPageLayout:
    """`paper` is "a4" or "letter"; by default, the player's setting."""
    letter = (paper or Settings().paper) == "letter"
    size = QPageSize(QPageSize.PageSizeId.Letter if letter else QPageSize.PageSizeId.A4)
    return QPageLayout(size, QPageLayout.Orientation.Portrait, QMarginsF(42, 38, 42, 32))


class SheetPrinter:
    """Turns a log sheet into files. The application must have been started."""

    def pdf(self, sheet: LogSheet, paper: str | None = None) -> bytes:
        buffer = QBuffer()
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        writer = QPdfWriter(buffer)
        writer.setTitle(sheet.name)
        writer.setCreator("Drowned City")
        writer.setPageLayout(page_layout(paper))
        print_sheet(sheet, writer)
        return bytes(buffer.data().data())

    def chart(self, chart: Chart) -> bytes:
        image = _blank(1008, 560)
        with QPainter(image) as painter:
            _draw_chart(chart, QRectF(image.rect()), painter)
        return _png(image)

    def token(self, token: str) -> bytes:
        image = _blank(84, 84)
        with QPainter(image) as painter:
            paint_token(painter, image.rect(), token)
        return _png(image)


def printer_without_display() -> SheetPrinter:
    if QGuiApplication.instance() is None:
        # Windows and macOS always have a display, and their offscreen platform may find no fonts.
        QGuiApplication(["drowned-city", *(["-platform", "offscreen"] if sys.platform == "linux" else [])])
    return SheetPrinter()


def _blank(width: int, height: int) -> QImage:
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    return image


def _png(image: QImage) -> bytes:
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def print_sheet(sheet: LogSheet, device: QPagedPaintDevice) -> None:
    area = device.pageLayout().paintRect(QPageLayout.Unit.Inch)
    width, height = area.width() * 96, area.height() * 96
    pages = _set(sheet, width, height - _FOOTER).pages
    painter = QPainter()
    if not painter.begin(device):
        raise UserError(tr("The printer, or its file, could not be opened."))
    with painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(device.logicalDpiX() / 96, device.logicalDpiY() / 96)
        for number, page in enumerate(pages, 1):
            if number > 1:
                device.newPage()
            for strip, x, y in page:
                draw_column(painter, [strip], x, y)
            words = tr("Drowned City  ·  {0}  ·  page {1} of {2}")
            footer = words.format(QLocale().toString(QDate.currentDate(), "d MMMM yyyy"), number, len(pages))
            draw_column(painter, lines(footer, face(10), LIGHT.muted, width, centred=True), 0, height - 13)


def _set(sheet: LogSheet, width: float, height: float) -> PageFlow:
    flow, half = PageFlow(height), (width - _GUTTER) / 2
    edges = (0, half + _GUTTER)
    heading = [
        *lines(sheet.guide.upper(), _overline(12), LIGHT.accent, width, centred=True),
        *lines(sheet.name, face(28 if len(sheet.name) < 80 else 20, bold=True), LIGHT.text, width, centred=True),
        *lines(sheet.standing, face(14, italic=True), LIGHT.muted, width, centred=True),
        Strip(16),
    ]
    flow.add((0, heading))
    people = [_person(panel, half if len(sheet.people) > 1 else width) for panel in sheet.people]
    for first in range(0, len(people), 2):
        flow.add(*zip(edges, people[first : first + 2], strict=False))

    top = _panel_top(sheet.campaign, width)
    left, right = _balanced([_section(section, half) for section in sheet.campaign.sections])
    needed = height_of(top) + max(height_of(left), height_of(right))
    if flow.room < needed and (needed <= height or flow.room < height / 4):
        flow.turn_page()
    flow.add((0, top))

    # A map takes the whole width where that costs no further page.
    maps = [strip for section in sheet.campaign.sections if section.chart for strip in _section(section, width)]
    rest = _balanced([_section(section, half) for section in sheet.campaign.sections if not section.chart])
    if maps and height_of(maps) + max(map(height_of, rest)) <= flow.room:
        flow.add(*zip(edges, rest, strict=True))
        flow.add((0, maps))
    else:
        flow.add((edges[0], left), (edges[1], right))
    return flow


def _balanced(sections: list[Column]) -> tuple[Column, Column]:
    """Each goes under the shorter column."""
    columns: tuple[Column, Column] = ([], [])
    for section in sections:
        min(columns, key=height_of).extend(section)
    return columns


def _overline(size: int) -> QFont:
    font = face(size, bold=True)
    font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, 0.6)
    return font


def _rule(width: float, thickness: float, colour: str, below: float, *, leads: bool = False) -> Strip:
    return Strip(thickness + below, lambda painter: painter.fillRect(QRectF(0, 0, width, thickness), colour), leads)


def _panel_top(panel: Panel, width: float) -> Column:
    column = [_rule(width, 2, LIGHT.classes.get(panel.faction.lower(), LIGHT.accent), 5, leads=True)]
    column += lines(panel.title, face(18, bold=True), LIGHT.text, width, leads=True)
    if panel.subtitle:
        column += lines(panel.subtitle, face(12, italic=True), LIGHT.muted, width)
    if panel.figures:
        rows = ceil(len(panel.figures) / max(1, width // 53))
        across = ceil(len(panel.figures) / rows)
        column.append(Strip(4))
        for first in range(0, len(panel.figures), across):
            column.append(_figures(panel.figures[first : first + across], min(110, (width + 3) / across)))
    for fact in panel.facts:
        column += _ruled(Entry(f"{fact.label}: {fact.value}"), width)
    return column


def _person(panel: Panel, width: float) -> Column:
    return [*_panel_top(panel, width), *chain.from_iterable(_section(one, width) for one in panel.sections), Strip(18)]


def _figures(figures: list[Figure], step: float) -> Strip:
    cells = [
        lines(figure.value, face(17, bold=True), LIGHT.text, step - 9, centred=True)
        + lines(figure.label, face(9), LIGHT.muted, step - 9, centred=True)
        for figure in figures
    ]
    height = max(map(height_of, cells)) + 6

    def draw(painter: QPainter) -> None:
        for place, cell in enumerate(cells):
            draw_box(painter, QRectF(place * step, 0, step - 3, height), 4, None, LIGHT.outline, 0.6)
            draw_column(painter, cell, place * step + 3, 3)

    return Strip(height + 3, draw)


def _section(section: Section, width: float) -> Column:
    column = [Strip(8), *lines(section.title.upper(), _overline(10), LIGHT.accent, width, leads=True)]
    if section.chart:
        area = QRectF(0, 3, width, width * 5 / 9)
        return [*column, Strip(area.bottom() + 3, partial(_draw_chart, section.chart, area))]
    if section.tokens:
        across = int(width // 54)
        rows = (section.tokens[first : first + across] for first in range(0, len(section.tokens), across))
        return [*column, *(Strip(34, partial(_draw_tokens, row)) for row in rows)]
    column += chain.from_iterable(_ruled(entry, width) for entry in section.entries)
    # An empty field gets lines to write on.
    return column if section.entries else column + _ruled(Entry(" "), width) * 4


def _ruled(entry: Entry, width: float) -> Column:
    ink = LIGHT.muted if entry.crossed_out else LIGHT.text
    return [*lines(entry.text, face(12, struck=entry.crossed_out), ink, width), _rule(width, 0.5, LIGHT.border, 1.5)]


def _draw_tokens(tokens: tuple[Token, ...], painter: QPainter) -> None:
    for place, token in enumerate(tokens):
        paint_token(painter, QRectF(place * 54, 3, 28, 28), token.id)
        draw_column(painter, lines(f"×{token.count}", face(12), LIGHT.text, 26), place * 54 + 30, 9)


def _draw_chart(chart: Chart, area: QRectF, painter: QPainter) -> None:
    paint_route_map(painter, area, LIGHT, [Place(**vars(spot)) for spot in chart.spots], chart.route)
