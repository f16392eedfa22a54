"""Draws on paper and in files: the log sheet, the story, the ending, and the pictures for the web page."""

import sys
from collections.abc import Callable
from datetime import datetime
from functools import partial
from math import ceil

from PySide6.QtCore import QBuffer, QMarginsF, QRectF, Qt
from PySide6.QtGui import (
    QGuiApplication,
    QImage,
    QImageWriter,
    QPagedPaintDevice,
    QPageLayout,
    QPageSize,
    QPainter,
    QPdfWriter,
)

from drowned_city.campaigns.sheet.log_sheet import Chart, LogSheet
from drowned_city.errors import UserError
from drowned_city.look.palette import DARK, LIGHT, Palette
from drowned_city.text import tr
from drowned_city.ui.art.tokens import paint_token
from drowned_city.ui.pages.dates import day_words
from drowned_city.ui.print.ending_page import ending_column
from drowned_city.ui.print.log_pages import log_pages
from drowned_city.ui.print.log_parts import draw_chart
from drowned_city.ui.print.page_flow import PageFlow, draw_column, face, height_of, lines
from drowned_city.ui.print.story_pages import story_pages
from drowned_city.ui.shell.settings import Settings
from drowned_city.views.ending import Ending
from drowned_city.views.story.telling import Telling

_FOOTER = 24
_PICTURE_WIDTH, _PICTURE_MARGIN = 820, 30


def page_layout(paper: str | None = None) -> QPageLayout:
    """`paper` is "a4" or "letter"; by default, the player's setting."""
    letter = (paper or Settings().paper) == "letter"
    size = QPageSize(QPageSize.PageSizeId.Letter if letter else QPageSize.PageSizeId.A4)
    return QPageLayout(size, QPageLayout.Orientation.Portrait, QMarginsF(42, 38, 42, 32))


class SheetPrinter:
    """Turns views into files. The application must have been started."""

    def pdf(self, sheet: LogSheet, paper: str | None = None) -> bytes:
        return _pdf(sheet.name, partial(log_pages, sheet), paper)

    def story(self, story: Telling, ending: Ending | None, paper: str | None = None) -> bytes:
        return _pdf(story.sheet.name, partial(story_pages, story, ending), paper)

    def ending(self, ending: Ending, palette: Palette = DARK) -> bytes:
        """A PNG file, at twice the size that it has on a screen."""
        column = ending_column(ending, _PICTURE_WIDTH - 2 * _PICTURE_MARGIN, palette)

        def draw(painter: QPainter, area: QRectF) -> None:
            painter.fillRect(area, palette.window)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(2, 2)
            draw_column(painter, column, _PICTURE_MARGIN, _PICTURE_MARGIN)

        return _png(2 * _PICTURE_WIDTH, 2 * ceil(height_of(column) + 2 * _PICTURE_MARGIN), draw)

    def chart(self, chart: Chart) -> bytes:
        return _png(1008, 560, lambda painter, area: draw_chart(chart, area, LIGHT, painter))

    def token(self, token: str) -> bytes:
        return _png(84, 84, lambda painter, area: paint_token(painter, area, token))


def printer_without_display() -> SheetPrinter:
    if QGuiApplication.instance() is None:
        # Windows and macOS always have a display, and their offscreen platform may find no fonts.
        QGuiApplication(["drowned-city", *(["-platform", "offscreen"] if sys.platform == "linux" else [])])
    return SheetPrinter()


def _png(width: int, height: int, draw: Callable[[QPainter, QRectF], None]) -> bytes:
    image, buffer = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied), QBuffer()
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        draw(painter, QRectF(image.rect()))
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def print_sheet(sheet: LogSheet, device: QPagedPaintDevice) -> None:
    _print(partial(log_pages, sheet), device)


def _print(set_pages: Callable[[float, float], PageFlow], device: QPagedPaintDevice) -> None:
    area = device.pageLayout().paintRect(QPageLayout.Unit.Inch)
    width, height = area.width() * 96, area.height() * 96
    flow, today = set_pages(width, height - _FOOTER), day_words(datetime.now())
    painter = QPainter()
    if not painter.begin(device):
        raise UserError(tr("The printer, or its file, could not be opened."))
    with painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(device.logicalDpiX() / 96, device.logicalDpiY() / 96)
        for number, page in enumerate(flow.pages, 1):
            if number > 1:
                device.newPage()
            for strip, x, y in page:
                draw_column(painter, [strip.scaled(flow.scale)], x * flow.scale, y * flow.scale)
            footer = tr("{date}  ·  page {number} of {count}").format(date=today, number=number, count=len(flow.pages))
            draw_column(painter, lines(footer, face(10), LIGHT.muted, width, centred=True), 0, height - 13)


def _pdf(title: str, set_pages: Callable[[float, float], PageFlow], paper: str | None) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setCreator("Drowned City")
    writer.setPageLayout(page_layout(paper))
    _print(set_pages, writer)
    return bytes(buffer.data().data())
