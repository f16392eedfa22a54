"""Rows, columns, flows and grids whose gaps follow the zoom. Sizes are given at 100%."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QLayout, QLayoutItem, QSizePolicy, QWidget

from drowned_city.ui.kit.theme import Zoomable, px


class Stretch:
    """Takes up the spare room in a row or column."""


class Grow(NamedTuple):
    """An item of a row or column that takes a share of the spare room."""

    item: QWidget | QLayout | None
    share: int = 1


STRETCH = Stretch()
Item = QWidget | QLayout | Stretch | Grow | None
Margins = int | tuple[int, int, int, int]
_SNUG = (QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Maximum)


class Box(QBoxLayout, Zoomable):
    def __init__(self, direction: QBoxLayout.Direction, spacing: int, margins: Margins) -> None:
        super().__init__(direction)
        self._vertical = direction == QBoxLayout.Direction.TopToBottom
        self._spacing = spacing
        self._margins = (margins,) * 4 if isinstance(margins, int) else margins
        self.rezoom()

    def rezoom(self) -> None:
        self.setSpacing(px(self._spacing))
        self.setContentsMargins(*map(px, self._margins))

    def add(self, *items: Item) -> "Box":
        """Append widgets, layouts and STRETCH. None is skipped, so that an item can be conditional."""
        for given in items:
            item, share = given if isinstance(given, Grow) else (given, 0)
            if isinstance(item, QWidget):
                # Unaligned, one snug widget would hold the whole column to its own width.
                if self._vertical and item.sizePolicy().horizontalPolicy() in _SNUG:
                    self.addWidget(item, share, Qt.AlignmentFlag.AlignLeft)
                else:
                    self.addWidget(item, share)
            elif isinstance(item, QLayout):
                self.addLayout(item, share)
            elif item is not None:
                self.addStretch(1)
        return self

    def refill(self, *items: Item) -> None:
        """In place of all that it holds, which is deleted."""
        clear_layout(self)
        self.add(*items)


def row(*items: Item, spacing: int = 8, margins: Margins = 0) -> Box:
    return Box(QBoxLayout.Direction.LeftToRight, spacing, margins).add(*items)


def column(*items: Item, spacing: int = 10, margins: Margins = 0) -> Box:
    return Box(QBoxLayout.Direction.TopToBottom, spacing, margins).add(*items)


def grid(*shares: int, across: int, down: int) -> QGridLayout:
    """`shares` say how its first columns divide the spare width. `across` and `down` are its gaps."""
    layout = QGridLayout()
    layout.setHorizontalSpacing(px(across))
    layout.setVerticalSpacing(px(down))
    layout.setContentsMargins(0, 0, 0, 0)
    for place, share in enumerate(shares):
        layout.setColumnStretch(place, share)
    return layout


def holder(layout: QLayout) -> QWidget:
    """A bare widget round a layout, to show, hide or put in a grid as one."""
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def clear_layout(layout: QLayout) -> None:
    """Empty a layout. Deletion waits for the event loop, so a button may clear the layout that holds it."""
    while layout.count() and (item := layout.takeAt(layout.count() - 1)) is not None:
        if (widget := item.widget()) is not None:
            widget.hide()
            widget.deleteLater()
        elif (inner := item.layout()) is not None:
            clear_layout(inner)
            inner.deleteLater()


class _WrappingLayout(QLayout):
    """Lays widgets out in lines, so that its height depends on its width."""

    def __init__(self, *widgets: QWidget | None, spacing: int = 8) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []
        self._gap = spacing
        # Qt asks the same questions dozens of times in one pass, so answers are kept until invalidate().
        self._sizes: tuple[QSize, QSize] | None = None
        self._placed: dict[int, list[tuple[QLayoutItem, QRect]]] = {}
        self.setContentsMargins(0, 0, 0, 0)
        self.add(*widgets)

    def add(self, *widgets: QWidget | None) -> None:
        for widget in widgets:
            if widget is not None:
                self.addWidget(widget)

    def refill(self, *widgets: QWidget | None) -> None:
        """In place of all that it holds, which is deleted."""
        clear_layout(self)
        self.add(*widgets)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)
        self.invalidate()

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        if not 0 <= index < len(self._items):
            return None
        item = self._items.pop(index)
        self.invalidate()
        return item

    def hasHeightForWidth(self) -> bool:
        return True

    def invalidate(self) -> None:
        self._sizes, self._placed = None, {}
        super().invalidate()

    def heightForWidth(self, width: int) -> int:
        places = self._places(width)
        return places[-1][1].bottom() + 1 if places else 0

    def minimumSize(self) -> QSize:
        return self._measure()[0]

    def sizeHint(self) -> QSize:
        return self._measure()[1]

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        for item, place in self._places(rect.width()):
            item.setGeometry(place.translated(rect.topLeft()))

    def _shown(self) -> list[QLayoutItem]:
        return [item for item in self._items if not item.isEmpty()]

    def _measure(self) -> tuple[QSize, QSize]:
        """The least size, and the size on one line."""
        if self._sizes is None:
            least, width, height = QSize(0, 0), 0, 0
            for item in self._shown():
                least, hint = least.expandedTo(item.minimumSize()), item.sizeHint()
                width, height = width + hint.width() + px(self._gap), max(height, hint.height())
            self._sizes = least, QSize(max(0, width - px(self._gap)), height)
        return self._sizes

    def _places(self, width: int) -> list[tuple[QLayoutItem, QRect]]:
        if width in self._placed:
            return self._placed[width]
        places, top, gap = [], 0, px(self._gap)
        for line in self._lines(width):
            height = max(
                item.heightForWidth(share) if item.hasHeightForWidth() else item.sizeHint().height()
                for item, share in line
            )
            left = 0
            for item, share in line:
                places.append((item, QRect(left, top, share, height)))
                left += share + gap
            top += height + gap
        self._placed[width] = places
        return places

    def _lines(self, width: int) -> Iterator[list[tuple[QLayoutItem, int]]]:
        """Each line's items, with their widths."""
        raise NotImplementedError


class FlowLayout(_WrappingLayout):
    """Widgets at their own widths, wrapping like words."""

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation(0)

    def _lines(self, width: int) -> Iterator[list[tuple[QLayoutItem, int]]]:
        line: list[tuple[QLayoutItem, int]] = []
        used = 0
        for item in self._shown():
            share = min(item.sizeHint().width(), width)
            if line and used + share > width:
                yield line
                line, used = [], 0
            line.append((item, share))
            used += share + px(self._gap)
        if line:
            yield line


class CardGrid(_WrappingLayout):
    """Equal columns, as many as fit, in rows of equal height."""

    def __init__(self, *widgets: QWidget | None, min_width: int = 280, max_columns: int = 4, spacing: int = 14) -> None:
        super().__init__(*widgets, spacing=spacing)
        self._min_width, self._max_columns = min_width, max_columns

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation.Horizontal

    def _lines(self, width: int) -> Iterator[list[tuple[QLayoutItem, int]]]:
        items, gap = self._shown(), px(self._gap)
        columns = max(1, min(self._max_columns, (width + gap) // (px(self._min_width) + gap)))
        if len(items) == 4 and columns == 3:  # a party of four sits two and two
            columns = 2
        share = (width - gap * (columns - 1)) // columns
        for start in range(0, len(items), columns):
            yield [(item, share) for item in items[start : start + columns]]
