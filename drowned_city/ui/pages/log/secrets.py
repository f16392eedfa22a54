"""A record of secrets: a box for each, in its place."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from drowned_city.campaigns.sheet.checklists import SecretBox
from drowned_city.campaigns.sheet.log_sheet import SheetSection
from drowned_city.look.palette import mix
from drowned_city.text import listed, tr
from drowned_city.ui.kit.buttons import Pressable
from drowned_city.ui.kit.choices import let_wrap
from drowned_city.ui.kit.fonts import sans, serif
from drowned_city.ui.kit.layouts import Grow, Item
from drowned_city.ui.kit.painting import LEFT, RIGHT, draw_line_of_text, fits_on_a_line, inset, pen, text_width
from drowned_city.ui.kit.text import set_tooltip
from drowned_city.ui.kit.theme import colours, px
from drowned_city.ui.pages.log.field_views import FieldView

_LEAST = QSize(104, 37)
_GAP = 3


class _BoxTile(Pressable):
    """The letter and the place, the word once it is held, and under them what gives it."""

    def __init__(self, box: SecretBox, name: str) -> None:
        super().__init__(name)
        self._box = box

    def paint(self, painter: QPainter) -> None:
        c, box = colours(), self._box
        size = min(max(1.0, min(self.height() / px(42), self.width() / px(130))), 1.3)
        gutter = QRectF(px(2), self.height() / 2 - px(15 * size), px(20 * size), px(17 * size))
        words = QRectF(gutter.right() + px(1), px(1), self.width() - gutter.right() - px(3), self.height() - px(2))
        edge = c.accent if self.lit else mix(c.surface, c.accent, 0.45) if box.secret else c.border
        self.draw_face(painter, px(6), c.tint("accent") if box.secret else c.raised if box.source else None, edge)
        if box.needed_by and not self.shows_focus:
            painter.setPen(pen(c.warning, 1, Qt.PenStyle.DashLine))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(inset(self.rect(), 0.5), px(6), px(6))
        ink = c.warning if box.needed_by else c.text if box.source else c.muted
        draw_line_of_text(painter, gutter, box.letter, sans(px(13 * size), bold=True), ink)
        place, figures = str(box.place), sans(px(9 * size))
        corner = QRectF(0, px(1), self.width() - px(4), px(12 * size))
        draw_line_of_text(painter, corner, place, figures, c.muted, RIGHT)
        self._draw_words(painter, words, size, text_width(place, figures) + px(3))

    def _draw_words(self, painter: QPainter, room: QRectF, size: float, corner: int) -> None:
        c, box, small = colours(), self._box, sans(px(10 * size))
        wrapped = int(LEFT) | Qt.TextFlag.TextWordWrap
        room = room if box.secret else room.adjusted(0, 0, -corner, 0)
        needs = QFontMetricsF(small).boundingRect(room, wrapped, box.source).height()
        if box.secret:
            word, line = serif(px(15 * size), bold=True), px(19 * size)
            while text_width(box.secret, word) > room.width() - corner and word.pixelSize() > px(11):
                word = serif(word.pixelSize() - 1, bold=True)
            needs = needs if needs + line <= room.height() else QFontMetricsF(small).height()
            top = room.center().y() - (needs + line) / 2
            draw_line_of_text(painter, QRectF(room.x(), top, room.width(), line), box.secret, word, c.accent, LEFT)
            room = QRectF(room.x(), top + line, room.width(), needs)
            if needs < 2 * small.pixelSize():  # A single line has the room under the letter too.
                room.setLeft(px(5))
        if room.height() + 1 < 2 * small.pixelSize() or needs > room.height() + px(2):
            source, words = box.source, box.source.split()
            while len(words) > 1 and not fits_on_a_line(source, small, room.width()):  # The tooltip has it whole.
                words.pop()
                source = " ".join(words).rstrip(",:") + "…"
            draw_line_of_text(painter, room, source, small, c.muted, LEFT)
        else:
            painter.setFont(small)
            painter.setPen(c.muted)
            painter.drawText(room, wrapped, box.source)


class _Boxes(QWidget):
    """In as few rows as fit, filling whatever height there is."""

    def __init__(self, tiles: Sequence[_BoxTile]) -> None:
        super().__init__()
        self._tiles = tiles
        for tile in tiles:
            tile.setParent(self)
        let_wrap(self)

    def _rows(self, width: int) -> int:
        return ceil(len(self._tiles) / max(1, min(7, (width + px(_GAP)) // px(_LEAST.width() + _GAP))))

    def heightForWidth(self, width: int) -> int:
        return self._rows(width) * px(_LEAST.height() + _GAP) - px(_GAP)

    def sizeHint(self) -> QSize:
        return QSize(px(800), self.heightForWidth(px(800)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        rows, gap = self._rows(self.width()), px(_GAP)
        columns = ceil(len(self._tiles) / rows)
        width, height = (self.width() + gap) / columns, (self.height() + gap) // rows
        for place, tile in enumerate(self._tiles):
            down, across = divmod(place, columns)
            tile.setGeometry(round(across * width), down * height, int(width) - gap, height - gap)


class SecretsView(FieldView):
    def build(self, content: SheetSection) -> list[Item]:
        return [Grow(_Boxes([self._tile(box) for box in content.boxes]))]

    def summary(self) -> str:
        boxes = self.section().boxes
        count = {"known": sum(bool(box.secret) for box in boxes), "all": len(boxes)}
        return tr("{what}: {known} of {all}").format(what=self.field.unit or tr("Recorded"), **count)

    def _tile(self, box: SecretBox) -> _BoxTile:
        if box.secret:
            name = tr("“{secret}” ({item})").format(secret=box.secret, item=box.source)
        elif box.source:
            name = tr("{item}: not recorded").format(item=box.source)
        else:
            name = tr("{field}, number {place}: not come to yet").format(field=self.name, place=box.place)
        tile = _BoxTile(box, name)
        place = tr("{letter}, number {place}").format(letter=box.letter, place=box.place) if box.letter else ""
        needed = tr("Still needed by {items}").format(items=listed(box.needed_by)) if box.needed_by else ""
        set_tooltip(tile, "\n".join(filter(None, (place, name, needed))))
        tile.setObjectName(f"{self.name} {box.id}")
        tile.on_click(self.explainer(box.id if box.source else None))
        return tile
