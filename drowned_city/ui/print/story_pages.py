"""Sets the story so far as a small book: a title page, the chapters, and the ending once there is one."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from drowned_city.look.palette import LIGHT
from drowned_city.text import tr
from drowned_city.ui.art.scenery import ripple
from drowned_city.ui.kit.painting import pen
from drowned_city.ui.print.ending_page import ending_column, scene_behind
from drowned_city.ui.print.page_flow import (
    Column,
    PageFlow,
    Strip,
    boxed,
    draw_column,
    face,
    height_of,
    lines,
    small_heading,
)
from drowned_city.views.ending import Ending
from drowned_city.views.paper_sheet import overline
from drowned_city.views.story.telling import Aside, Decision, Scene, Telling, ToldChapter

_MEASURE = 530  # about 75 characters to a line


def story_pages(story: Telling, ending: Ending | None, width: float, height: float) -> PageFlow:
    flow = PageFlow(height)
    starts: dict[int, int] = {}
    flow.run(0, _title_page(story, width, starts))
    flow.turn_page()
    for place, chapter in enumerate(story.chapters):
        flow.skip(34)
        starts[place] = flow.run((width - _MEASURE) / 2, _chapter(chapter))
    if ending:
        flow.turn_page()
        flow.run(0, _on_one_page(ending, width, height))
    return flow


def _on_one_page(ending: Ending, width: float, height: float) -> Column:
    """Smaller, where that makes it fit."""
    for scale in (1, 0.9, 0.8, 0.7):
        if height_of(column := ending_column(ending, width / scale, LIGHT)) * scale <= height:
            return [strip.scaled(scale) for strip in column]
    return ending_column(ending, width, LIGHT)


def _title_page(story: Telling, width: float, starts: Mapping[int, int]) -> Column:
    """`starts` gives each chapter's page by the time that this is drawn."""
    sheet, room = story.sheet, width * 0.62 - 30
    words = [
        *small_heading(overline(sheet.name, sheet.guide), LIGHT.accent, room, 13),
        *lines(sheet.name, face(40 if len(sheet.name) < 40 else 26, bold=True), LIGHT.text, room),
        *lines(sheet.whereabouts, face(16, italic=True), LIGHT.muted, room),
    ]
    column = [scene_behind(words, width, 290, LIGHT, story.scene), Strip(36)]
    for panel in sheet.people:
        column += lines(panel.title, face(19, bold=True), LIGHT.text, width, centred=True)
        column += [*lines(panel.subtitle, face(13, italic=True), LIGHT.muted, width, centred=True), Strip(6)]
    column += [Strip(14), _ornament(width), Strip(10)]

    def entry(place: int, title: Column, painter: QPainter) -> None:
        draw_column(painter, title, width / 2 - 160, 0)
        draw_column(painter, lines(str(starts[place]), face(15), LIGHT.muted, 40, centred=True), width / 2 + 130, 0)

    for place, chapter in enumerate(story.chapters):
        title = lines(chapter.title, face(15), LIGHT.story_text, 290)
        column.append(Strip(height_of(title), partial(entry, place, title)))
    return column


def _ornament(width: float) -> Strip:
    def draw(painter: QPainter) -> None:
        painter.strokePath(ripple(width / 2 - 30, 9, 60, 4, 4), pen(LIGHT.accent, 1.1))

    return Strip(22, draw, leads=True)


def _chapter(chapter: ToldChapter) -> Column:
    column = [
        *lines(chapter.title, face(26, bold=True), LIGHT.accent, _MEASURE, centred=True, leads=True),
        _ornament(_MEASURE),
    ]
    for part in chapter.parts:
        match part:
            case Scene(title, paragraphs):
                if title and title != chapter.title:
                    column += [Strip(8, leads=True), *small_heading(title, LIGHT.muted, _MEASURE, 11)]
                for paragraph in paragraphs:
                    column += [*_paragraph(paragraph), Strip(7)]
            case Decision(question, answer):
                asked = lines(question, face(13, italic=True), LIGHT.muted, _MEASURE - 40)
                column += _set_off(asked + lines(answer, face(14, bold=True), LIGHT.text, _MEASURE - 40))
            case Aside(text):
                column += _set_off(lines(text, face(14, italic=True), LIGHT.text, _MEASURE - 40))
    if chapter.recap:
        recap = tr("In short: {recap}").format(recap=chapter.recap)
        column += [Strip(4), *lines(recap, face(14, italic=True), LIGHT.accent, _MEASURE, centred=True)]
    return column


def _paragraph(text: str) -> Column:
    """Neither its first line nor its last is left alone on a page."""
    column = lines(text, face(15), LIGHT.story_text, _MEASURE, leading=1.45)
    return [replace(line, leads=place in (0, len(column) - 2) and len(column) > 1) for place, line in enumerate(column)]


def _set_off(words: Column) -> Column:
    def barred(strip: Strip) -> Strip:
        def draw(painter: QPainter) -> None:
            painter.fillRect(QRectF(6, 0, 2, strip.height + 0.3), LIGHT.accent)
            if strip.draw:
                strip.draw(painter)

        return Strip(strip.height, draw, leads=True)

    return [Strip(3), *map(barred, boxed(words, 20, 0)), Strip(11)]
