"""A card that opens at a press of its heading, and builds what is inside only then."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from drowned_city.ui.kit.buttons import Pressable
from drowned_city.ui.kit.choices import let_wrap
from drowned_city.ui.kit.icons import paint_icon
from drowned_city.ui.kit.layouts import Item, column
from drowned_city.ui.kit.painting import Painted, draw_box
from drowned_city.ui.kit.refill import Refillable
from drowned_city.ui.kit.text import TextBlock
from drowned_city.ui.kit.theme import colours, px


class _FoldHeading(Pressable):
    def __init__(self) -> None:
        super().__init__()
        self.setCheckable(True)
        let_wrap(self)
        self.set_words("", "")

    def set_words(self, title: str, detail: str) -> None:
        self._title, self._detail = TextBlock(title, "subheading"), TextBlock(detail, "small")
        self.setText(title)
        self.setAccessibleDescription(detail)
        self.updateGeometry()
        self.update()

    def heightForWidth(self, width: int) -> int:
        return sum(block.size(width - px(60)).height() for block in (self._title, self._detail)) + px(22)

    def sizeHint(self) -> QSize:
        return QSize(px(320), self.heightForWidth(px(640)))

    def paint(self, painter: QPainter) -> None:
        c, width, half = colours(), self.width() - px(60), px(9)
        self.draw_face(painter, px(9), c.raised if self.lit else None)
        self._title.draw(painter, px(44), px(10), width, c.story_text)
        self._detail.draw(painter, px(44), px(11) + self._title.size(width).height(), width, c.muted)
        painter.translate(px(23), px(22))
        painter.rotate(90 if self.isChecked() else 0)
        paint_icon(painter, QRectF(-half, -half, 2 * half, 2 * half), "next", c.accent, 2)


class Fold(Painted, QWidget):
    """Whoever is told of a press fills the fold, or empties it."""

    def __init__(self, key: str, on_press: Callable[[], object]) -> None:
        super().__init__()
        self.heading, self._inside = _FoldHeading(), Refillable(spacing=0)
        self.heading.setObjectName(key)
        self.heading.on_click(on_press)
        self.setLayout(column(self.heading, self._inside, spacing=0, margins=1))

    def show_inside(self, items: Sequence[Item]) -> None:
        self.heading.setChecked(bool(items))
        self._inside.fill(column(*items, spacing=0, margins=(14, 2, 14, 8)) if items else None)

    def paint(self, painter: QPainter) -> None:
        draw_box(painter, self.rect(), px(10), colours().surface, colours().border)
