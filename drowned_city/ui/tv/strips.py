"""The edges of the game's picture: its heading, the bag, a guide's counters, the foe, and the test to come."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from drowned_city.table.tracking.foe import BEATEN, TURNED
from drowned_city.text import tr
from drowned_city.ui.kit.painting import LEFT, RIGHT, draw_box, pen
from drowned_city.ui.kit.theme import colours
from drowned_city.ui.tv.part import Part, draw_coin, draw_line
from drowned_city.views.table.tracking import CourseView, FoeView, PartView, doom_words
from drowned_city.views.tv import Coming

_MOST_PIPS = 16
Pairs = tuple[tuple[str, str], ...]
Bag = tuple[str, tuple[tuple[str, int], ...]]


def _stages(course: CourseView | None) -> str:
    return " · ".join(one.title for one in (course.agenda, course.act) if one) if course else ""


class Heading(Part[tuple[str, CourseView | None]]):
    def words(self, view: tuple[str, CourseView | None]) -> tuple[str, ...]:
        title, course = view
        return title, _stages(course), doom_words(course) if course else ""

    def draw(self, painter: QPainter, area: QRectF, view: tuple[str, CourseView | None]) -> None:
        c, (title, course) = colours(), view
        if course is None:
            draw_line(painter, area, title, 72, c.story_text, LEFT, display=True)
            return
        half, ink = area.width() / 2, c.danger if course.due else c.accent
        draw_line(painter, QRectF(0, 0, half - 20, 80), title, 64, c.story_text, LEFT, display=True)
        draw_line(painter, QRectF(0, 78, half + 100, 44), _stages(course), 34, c.muted, LEFT)
        draw_line(painter, QRectF(half, 0, half, 80), doom_words(course), 64, ink, RIGHT, display=True)
        for pip in range(course.threshold if course.agenda and course.threshold <= _MOST_PIPS else 0):
            painter.setPen(pen(ink, 3))
            painter.setBrush(QColor(ink if pip < course.total else c.window))
            painter.drawEllipse(QPointF(area.width() - 18 - (course.threshold - 1 - pip) * 44, 100), 15, 15)


class BagStrip(Part[Bag]):
    def words(self, view: Bag) -> tuple[str, ...]:
        return view[:1]

    def draw(self, painter: QPainter, area: QRectF, view: Bag) -> None:
        c, (summary, tokens) = colours(), view
        draw_box(painter, area, 20, c.surface, c.border, 2)
        draw_line(painter, QRectF(24, 8, area.width() - 48, 44), summary, 32, c.muted)
        step = min((area.width() - 40) / max(len(tokens), 1), 124)
        side, left = min(step - 10, 88), (area.width() - step * len(tokens)) / 2
        for place, (token, count) in enumerate(tokens):
            x = left + place * step
            draw_coin(painter, QRectF(x + (step - side) / 2, 100 - side / 2, side, side), token)
            words = tr("×{count}").format(count=count)
            draw_line(painter, QRectF(x, 146, step, 46), words, 38, c.text, display=True)


class Counters(Part[Pairs]):
    def words(self, view: Pairs) -> tuple[str, ...]:
        return tuple(tr("{name}: {value}").format(name=name, value=value) for name, value in view)

    def draw(self, painter: QPainter, area: QRectF, view: Pairs) -> None:
        c, step = colours(), area.width() / len(view)
        draw_box(painter, area, 20, c.surface, c.border, 2)
        for place, (name, value) in enumerate(view):
            draw_line(painter, QRectF(place * step + 12, 14, step - 24, 116), value, 96, c.accent, display=True)
            draw_line(painter, QRectF(place * step + 12, 130, step - 24, 52), name, 36, c.text)


def _state_words(foe: FoeView, part: PartView) -> str:
    state = foe.states[part.state]
    return f"{state} {part.damage}/{foe.health}" if part.state == TURNED else state


class FoeStrip(Part[FoeView]):
    def words(self, view: FoeView) -> tuple[str, ...]:
        return tuple(tr("{name}: {value}").format(name=one.name, value=_state_words(view, one)) for one in view.parts)

    def draw(self, painter: QPainter, area: QRectF, view: FoeView) -> None:
        c, step = colours(), area.width() / max(len(view.parts), 1)
        draw_box(painter, area, 20, c.surface, c.border, 2)
        for place, part in enumerate(view.parts):
            ink = {TURNED: c.danger, BEATEN: c.good}.get(part.state, c.text)
            draw_line(painter, QRectF(place * step + 12, 6, step - 24, 42), part.name, 32, c.muted)
            draw_line(
                painter, QRectF(place * step + 12, 46, step - 24, 58), _state_words(view, part), 46, ink, display=True
            )


class NextUp(Part[Coming]):
    def words(self, view: Coming) -> tuple[str, ...]:
        return view.words, view.chance

    def draw(self, painter: QPainter, area: QRectF, view: Coming) -> None:
        c, wide = colours(), area.width() - 210
        painter.setPen(pen(c.border, 2))
        painter.drawLine(QPointF(0, 1), QPointF(area.width(), 1))
        draw_line(painter, QRectF(0, 12, wide, 34), tr("Next"), 28, c.muted, LEFT)
        draw_line(painter, QRectF(0, 52, area.width(), 38), view.words, 34, c.text, LEFT)
        draw_line(painter, QRectF(wide, 7, 210, 50), view.chance, 48, c.accent, RIGHT, display=True)
