"""Two small charts: totals over the chapters, and the chance of success by margin."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QTransform
from PySide6.QtWidgets import QSizePolicy, QWidget

from drowned_city.look.palette import Palette, mix
from drowned_city.text import percent, signed, tr
from drowned_city.ui.kit.icons import outline
from drowned_city.ui.kit.painting import LEFT, RIGHT, draw_box, draw_line_of_text, painting, pen, text_width
from drowned_city.ui.kit.theme import colours, font, px

_MARKERS = ("O0 0 4.5", "M-4 -4 L4 -4 4 4 -4 4 Z", "M0 -5.5 L5.5 4 -5.5 4 Z", "M0 -5.5 L5.5 0 0 5.5 -5.5 0 Z")
_STROKES = (Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine, Qt.PenStyle.DashDotLine)


@dataclass(frozen=True)
class Series:
    """One value for each label of the chart; None where there is none, as before someone joined.

    `faction` is the investigator class whose colour it takes.
    """

    name: str
    values: Sequence[int | None]
    faction: str = ""


def axis_ticks(low: int, high: int) -> range:
    """A few round whole numbers that span the values and zero."""
    low, high = min(low, 0), max(high, 1)
    step = next(unit * 10**power for power in count() for unit in (1, 2, 5) if unit * 10**power * 5 >= high - low)
    return range(low // step * step, high + step, step)


def _wrapped(text: str, width: float) -> list[str]:
    """An axis label on up to three lines. Empty if it cannot be made to fit."""
    lines: list[str] = []
    for word in text.split():
        if lines and text_width(f"{lines[-1]} {word}", font("small")) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines if len(lines) <= 3 and all(text_width(line, font("small")) <= width for line in lines) else []


def _draw_marker(painter: QPainter, at: QPointF, index: int, colour: str) -> None:
    scale = px(100) / 100
    marker = QTransform().translate(at.x(), at.y()).scale(scale, scale).map(outline(_MARKERS[index % 4]))
    painter.strokePath(marker, pen(colours().surface, px(2)))
    painter.fillPath(marker, QColor(colour))


def series_colours(series: Sequence[Series], palette: Palette) -> list[str]:
    """Each takes the colour of its class. A later one of the same class takes a stronger or a weaker shade of it."""
    taken: list[str] = []
    for index, each in enumerate(series):
        # From the fifth series on, colour shifts against shape, so that no two look alike.
        own = palette.classes.get(each.faction.lower()) or palette.series[(index + index // 4) % 4]
        shades = (own, mix(own, palette.surface, 0.4), mix(own, palette.text, 0.7), mix(own, palette.accent, 0.6))
        taken.append(next((shade for shade in shades if shade not in taken), own))
    return taken


class LineChart(QWidget):
    def __init__(
        self, labels: Sequence[str] = (), series: Sequence[Series] = (), *, stepped: bool = False, name: str = ""
    ) -> None:
        super().__init__()
        self._stepped = stepped
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)
        self.set_data(labels, series)

    def set_data(self, labels: Sequence[str], series: Sequence[Series]) -> None:
        self._labels, self._series = labels, series
        lines = []
        for each in series:
            points = (f"{value} ({at})" for at, value in zip(labels, each.values, strict=False) if value is not None)
            lines.append(f"{each.name}: {', '.join(points)}")
        self.setAccessibleDescription("; ".join(lines))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(420), px(290))

    def paintEvent(self, event: QPaintEvent) -> None:
        c, small = colours(), font("small")
        values = [value for each in self._series for value in each.values if value is not None]
        ticks = axis_ticks(min(values, default=0), max(values, default=0))
        slots = max(1, len(self._labels))
        wrapped = [_wrapped(text, (self.width() - px(44)) / slots - px(6)) for text in self._labels]
        slanted = not all(wrapped)
        reach = min(max((text_width(text, small) for text in self._labels), default=0), px(170))
        with painting(self) as painter:
            plot = QRectF(self.rect()).adjusted(px(40), self._draw_legend(painter) + px(14), -px(4), -px(26))
            if slanted:
                plot.adjust(px(24), 0, 0, -reach * 0.55)
            else:
                plot.adjust(0, 0, 0, -px(16) * (max(map(len, wrapped), default=1) - 1))
            slot = plot.width() / slots

            def point(index: float, value: float) -> QPointF:
                share = (value - ticks[0]) / (ticks[-1] - ticks[0])
                return QPointF(plot.left() + slot * (index + 0.5), plot.bottom() - share * plot.height())

            for tick in ticks:
                y = round(point(0, tick).y())
                painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), c.border if tick else c.outline)
                area = QRectF(0, y - px(8), plot.left() - px(8), px(16))
                draw_line_of_text(painter, area, str(tick).replace("-", "−"), small, c.muted, RIGHT)
            for index, text in enumerate(self._labels):
                x = point(index, 0).x()
                painter.save()
                painter.translate(x, plot.bottom() + px(15))
                if slanted:
                    painter.rotate(-35)
                    room = min(reach, x / 0.85)
                    # The parts of one story differ only in how their titles end.
                    shown = QFontMetrics(small).elidedText(text, Qt.TextElideMode.ElideMiddle, int(room))
                    draw_line_of_text(painter, QRectF(-room, -px(8), room, px(16)), shown, small, c.muted, RIGHT)
                else:
                    for depth, line in enumerate(wrapped[index]):
                        area = QRectF(-slot / 2, px(16) * depth - px(8), slot, px(16))
                        draw_line_of_text(painter, area, line, small, c.muted)
                painter.restore()
            for number, each in enumerate(self._series):
                # A party often earns alike; a slight shift keeps one marker from hiding the rest.
                shift = (number - (len(self._series) - 1) / 2) * min(px(7) / max(slot, 1), 0.6 / len(self._series))
                points = [None if value is None else point(at + shift, value) for at, value in enumerate(each.values)]
                self._draw_series(painter, number, points)

    def _draw_legend(self, painter: QPainter) -> int:
        """Returns its height."""
        x, y = 0, 0
        for number, each in enumerate(self._series):
            width = min(text_width(each.name, font("small")), self.width() - px(20))
            if x and x + width + px(20) > self.width():
                x, y = 0, y + px(20)
            _draw_marker(
                painter, QPointF(x + px(8), y + px(10)), number, series_colours(self._series, colours())[number]
            )
            area = QRectF(x + px(20), y, width, px(20))
            draw_line_of_text(painter, area, each.name, font("small"), colours().text, LEFT)
            x += width + px(36)
        return y + px(20)

    def _draw_series(self, painter: QPainter, number: int, points: Sequence[QPointF | None]) -> None:
        path, last, colour = QPainterPath(), None, series_colours(self._series, colours())[number]
        for point in points:
            if point is not None and last is None:
                path.moveTo(point)
            elif point is not None and last is not None:
                if self._stepped:
                    path.lineTo(point.x(), last.y())
                path.lineTo(point)
            last = point
        painter.strokePath(path, pen(colour, px(2), _STROKES[number % 4]))
        for point in points:
            if point is not None:
                _draw_marker(painter, point, number, colour)


def _bare_percent(chance: float) -> str:
    """For a bar too narrow for the sign. Rounding never turns a possibility into a certainty."""
    return "<1" if 0 < chance < 0.01 else ">99" if 0.99 < chance < 1 else str(round(100 * chance))


class ChanceChart(QWidget):
    """A bar for each margin (skill less difficulty), with the one in play picked out."""

    margin_clicked = Signal(int)

    def __init__(self, chances: Mapping[int, float] | None = None, highlight: int | None = None) -> None:
        super().__init__()
        self.setAccessibleName(tr("Chance of success by margin"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)
        self.set_data(chances or {}, highlight)

    def set_data(self, chances: Mapping[int, float], highlight: int | None = None) -> None:
        self._bars, self._highlight = sorted((margin, float(p)) for margin, p in chances.items()), highlight
        self.setAccessibleDescription("; ".join(f"{signed(margin)}: {percent(p, 0)}" for margin, p in self._bars))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(420), px(170))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = int(event.position().x() * len(self._bars) / self.width())
        if event.button() == Qt.MouseButton.LeftButton and 0 <= index < len(self._bars):
            self.margin_clicked.emit(self._bars[index][0])

    def paintEvent(self, event: QPaintEvent) -> None:
        c, slot = colours(), self.width() / max(1, len(self._bars))
        base, tallest = self.height() - px(26), self.height() - px(48)
        small = font("small")
        stride = int(text_width("−10", small) // slot) + 1
        signs = slot >= text_width(">99%", small)
        figures = slot >= text_width(">99", small)
        with painting(self) as painter:
            for index, (margin, chance) in enumerate(self._bars):
                picked = margin == self._highlight
                bar = QRectF(slot * (index + 0.12), base - chance * tallest, slot * 0.76, chance * tallest)
                draw_box(painter, bar, px(3), c.accent if picked else mix(c.surface, c.info, 0.5))
                over = QRectF(bar.center().x() - px(30), bar.top() - px(19), px(60), px(18))
                under = QRectF(over.x(), base + px(5), px(60), px(20))
                if picked or figures:
                    text = percent(chance, 0) if signs or not figures else _bare_percent(chance)
                    draw_line_of_text(painter, over, text, small, c.text if picked else c.muted)
                if picked:
                    half = (text_width(signed(margin), small) + px(8)) / 2
                    draw_box(painter, under.adjusted(px(30) - half, 0, half - px(30), 0), px(6), c.accent)
                if (margin - (self._highlight or 0)) % stride == 0:
                    draw_line_of_text(painter, under, signed(margin), small, c.on_accent if picked else c.muted)
            painter.fillRect(0, base, self.width(), 1, c.outline)
