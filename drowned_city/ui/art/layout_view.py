"""A diagram of how the locations are set up."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPainterPath, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from drowned_city.look.palette import mix
from drowned_city.text import tr
from drowned_city.ui.art.scenery import ripple
from drowned_city.ui.kit.buttons import Pressable
from drowned_city.ui.kit.fonts import sans, serif
from drowned_city.ui.kit.icons import paint_icon
from drowned_city.ui.kit.painting import (
    CENTRE,
    RIGHT,
    draw_box,
    draw_line_of_text,
    inset,
    painting,
    pen,
    text_width,
)
from drowned_city.ui.kit.text import set_tooltip
from drowned_city.ui.kit.theme import Zoomable, colours, font, px

_CELL_WIDTH, _CELL_HEIGHT, _GAP = 148, 76, 8


@dataclass(frozen=True)
class Cell:
    text: str = ""
    kind: Literal["normal", "hidden", "sky", "start"] = "normal"
    level: int = 0  # drawn as water, from 0 to 2
    marked: bool = False
    level_name: str = ""
    mark_name: str = ""


Rows = Sequence[Sequence[Cell | None]]


class _CellButton(Pressable):
    def set_cell(self, cell: Cell) -> None:
        self._cell = cell
        kinds = {"hidden": tr("Unrevealed"), "sky": tr("Open sky"), "start": tr("Start")}
        self._words = cell.text or kinds.get(cell.kind, "")
        parts = (cell.text, kinds.get(cell.kind), cell.level_name, cell.marked and cell.mark_name)
        self.setText(", ".join(part for part in parts if part))
        set_tooltip(self, self.caption)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        c, cell = colours(), self._cell
        with painting(self) as painter:
            if cell.kind == "sky":
                painter.setPen(pen(c.outline, 1, Qt.PenStyle.DashLine))
                painter.drawRoundedRect(inset(self.rect(), 0.5), px(8), px(8))
            else:
                draw_box(painter, self.rect(), px(8), c.field if cell.kind == "hidden" else c.flood[0])
                if cell.level:
                    self._paint_water(painter)
                start = cell.kind == "start"
                draw_box(painter, self.rect(), px(8), None, c.accent if start else c.outline, px(2) if start else 1)
            self._paint_words(painter)
            if cell.marked:
                token = QRectF(self.width() - px(21), px(4), px(17), px(17))
                draw_box(painter, token, px(9), c.accent)
                paint_icon(painter, inset(token, px(1)), "tick", c.on_accent, 3)

    def _paint_water(self, painter: QPainter) -> None:
        c, level = colours(), self._cell.level
        surface = ripple(0, self.height() * (0.68 if level == 1 else 0.13), self.width(), 4, px(4))
        water, card = QPainterPath(surface), QPainterPath()
        water.lineTo(self.width(), self.height())
        water.lineTo(0, self.height())
        card.addRoundedRect(inset(self.rect(), 0.5), px(8), px(8))
        painter.fillPath(water.intersected(card), QColor(c.flood[level]))
        painter.strokePath(surface, pen(mix(c.flood[level], c.info, 0.5)))

    def _paint_words(self, painter: QPainter) -> None:
        c, cell = colours(), self._cell
        note = " · ".join(filter(None, (tr("Start") if cell.kind == "start" else "", cell.level_name)))
        area = self.rect().adjusted(px(5), px(6), -px(5), -px(18 if note else 6))
        foot = QRect(px(3), self.height() - px(20), self.width() - px(6), px(17))
        draw_line_of_text(painter, foot, note, sans(px(11), bold=True), c.text)
        words = self._words
        if cell.kind == "hidden":
            if cell.text in ("", "?"):
                draw_line_of_text(painter, area, "?", serif(px(28), bold=True), c.text if cell.level else c.muted)
                return
            painter.setFont(font("strong"))
            painter.setPen(QColor(c.text if cell.level else c.muted))
            painter.drawText(QRect(px(4), px(3), px(14), px(18)), CENTRE, "?")
        flags = int(CENTRE) | Qt.TextFlag.TextWordWrap
        for size in (15, 14, 13, 12, 11):
            face = serif(px(size), bold=cell.kind != "sky")
            if area.contains(QFontMetrics(face).boundingRect(area, flags, words)):
                break
        else:
            flags |= Qt.TextFlag.TextWrapAnywhere
        painter.setFont(face)
        painter.setPen(QColor(c.muted if cell.kind == "sky" else c.text))
        painter.drawText(area, flags, words)


class LayoutView(QWidget, Zoomable):
    """Rows of cells, None being a gap."""

    def __init__(self, rows: Rows, row_labels: Sequence[str] = (), *, centred: bool = False) -> None:
        super().__init__()
        self._labels, self._centred = row_labels, centred
        self.buttons: dict[tuple[int, int], _CellButton] = {}
        self.setAccessibleName(tr("Location layout"))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.set_rows(rows)

    def set_rows(self, rows: Rows) -> None:
        self._lengths = [len(cells) for cells in rows]
        cells = {(y, x): cell for y, line in enumerate(rows) for x, cell in enumerate(line) if cell is not None}
        for gone in self.buttons.keys() - cells.keys():
            self.buttons.pop(gone).deleteLater()
        for position, cell in cells.items():
            if position not in self.buttons:
                self.buttons[position] = self._new_button()
            self.buttons[position].set_cell(cell)
        self.rezoom()
        self.updateGeometry()

    def _new_button(self) -> _CellButton:
        button = _CellButton()
        button.setParent(self)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        button.unsetCursor()
        button.show()
        return button

    def _label_width(self) -> int:
        return max((min(text_width(text, font("small")), px(110)) + px(12) for text in self._labels), default=0)

    def _size_for(self, cell_width: int) -> QSize:
        width = self._label_width() + max(self._lengths, default=0) * px(cell_width + _GAP)
        return QSize(width, max(0, len(self._lengths) * px(_CELL_HEIGHT + _GAP) - px(_GAP)))

    def sizeHint(self) -> QSize:
        return self._size_for(_CELL_WIDTH)

    def minimumSizeHint(self) -> QSize:
        return self._size_for(64)

    def _left(self) -> int:
        return max(0, (self.width() - self.sizeHint().width()) // 2)

    def rezoom(self) -> None:
        columns, left = max([1, *self._lengths]), self._left() + self._label_width()
        step = min(px(_CELL_WIDTH + _GAP), (self.width() - left + px(_GAP)) // columns)
        for (y, x), button in self.buttons.items():
            indent = (columns - self._lengths[y]) * step // 2 if self._centred else 0
            button.setGeometry(left + indent + x * step, y * px(_CELL_HEIGHT + _GAP), step - px(_GAP), px(_CELL_HEIGHT))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.rezoom()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            for y, text in enumerate(self._labels):
                area = QRect(self._left(), y * px(_CELL_HEIGHT + _GAP), self._label_width() - px(12), px(_CELL_HEIGHT))
                draw_line_of_text(painter, area, text, font("small"), colours().muted, RIGHT)
