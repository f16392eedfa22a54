"""A passage's paragraphs in story type, with the sentence being spoken marked. It needs no session."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QLabel, QSizePolicy

from drowned_city.look.palette import mix
from drowned_city.ui.kit.choices import let_wrap
from drowned_city.ui.kit.fonts import serif
from drowned_city.ui.kit.painting import Painted
from drowned_city.ui.kit.text import break_lines, wrapping_layout
from drowned_city.ui.kit.theme import colours, font, px
from drowned_city.views.story.reading import Mark

_LINE_HEIGHT, _PARAGRAPH_GAP = 1.45, 0.6
_LONGEST_LINE = 34  # in type sizes: about 75 letters


class _TypeSet:
    """Paragraphs laid out at one size and width."""

    def __init__(self, paragraphs: Sequence[str], size: int, width: int) -> None:
        self.layouts = [wrapping_layout(text, serif(size)) for text in paragraphs]
        self.width, self.height, top = width, 0, 0
        for layout in self.layouts:
            self.height = break_lines(layout, width, round(size * _LINE_HEIGHT), top).height()
            top = self.height + round(size * _PARAGRAPH_GAP)

    def boxes(self, mark: Mark) -> list[QRectF]:
        """One for each line that the marked words are on."""
        layout, boxes = self.layouts[mark[0]], []
        start, end = (len(layout.text()[:place].encode("utf-16-le")) // 2 for place in mark[1:])  # as Qt counts
        for line in map(layout.lineAt, range(layout.lineCount())):
            first, last = max(start, line.textStart()), min(end, line.textStart() + line.textLength())
            if first < last:
                left, right = (line.cursorToX(place)[0] for place in (first, last))  # type: ignore[index]
                boxes.append(QRectF(left, line.y(), right - left, line.height()))
        return boxes


class PassageText(Painted, QLabel):
    """As tall as it needs to be, and at the story's usual size until it is given another. `ink` names a colour."""

    def __init__(self, paragraphs: Sequence[str] = (), ink: str = "story_text") -> None:
        super().__init__()
        self._ink, self._size = ink, 0
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.paragraphs: tuple[str, ...] = ()
        self.mark: Mark | None = None
        self._type_sets: dict[tuple[int, int], _TypeSet] = {}
        let_wrap(self)
        self.set_paragraphs(paragraphs)

    def set_paragraphs(self, paragraphs: Sequence[str]) -> None:
        if tuple(paragraphs) != self.paragraphs:
            self.paragraphs, self.mark, self._type_sets = tuple(paragraphs), None, {}
            self.setText("\n".join(paragraphs))

    def set_type_size(self, pixels: int) -> None:
        if pixels != self._size:
            self._size = pixels
            self.updateGeometry()

    def set_mark(self, mark: Mark | None) -> None:
        self.mark = mark if mark and 0 <= mark[0] < len(self.paragraphs) else None
        self.update()

    def marked_area(self) -> QRect:
        type_set, corner = self._placed()
        area = QRectF()
        for box in type_set.boxes(self.mark) if self.mark else ():
            area = area.united(box)
        return area.translated(corner).toRect()

    def _set(self, size: int, width: int) -> _TypeSet:
        if (size, width) not in self._type_sets:
            if len(self._type_sets) > 12:
                self._type_sets.clear()
            self._type_sets[size, width] = _TypeSet(self.paragraphs, size, width)
        return self._type_sets[size, width]

    def _placed(self) -> tuple[_TypeSet, QPointF]:
        return self._set(self._size or font("story").pixelSize(), self.width()), QPointF()

    def heightForWidth(self, width: int) -> int:
        return self._set(self._size or font("story").pixelSize(), width).height

    def sizeHint(self) -> QSize:
        return QSize(px(640), self.heightForWidth(px(640)))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(90), px(16))

    def paint(self, painter: QPainter) -> None:
        c, (type_set, corner) = colours(), self._placed()
        painter.translate(corner)
        for box in type_set.boxes(self.mark) if self.mark else ():
            painter.fillRect(box, QColor(mix(c.story_surface, c.accent, 0.2)))
            painter.fillRect(QRectF(box.left(), box.bottom() - px(2), box.width(), px(2)), QColor(c.accent))
        painter.setPen(QColor(getattr(c, self._ink)))
        for layout in type_set.layouts:
            layout.draw(painter, QPointF())


class FittedPassage(PassageText):
    """In the largest type that fits the room that it is given: for the reading mode and a TV."""

    def __init__(self) -> None:
        super().__init__()
        self.setWordWrap(False)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def hasHeightForWidth(self) -> bool:
        return False

    def heightForWidth(self, width: int) -> int:
        return -1

    def type_size(self) -> int:
        fits, too_large = 8, max(self.width() // 24, 9) + 1
        while too_large - fits > 1:
            size = (fits + too_large) // 2
            fits, too_large = (size, too_large) if self._at(size).height <= self.height() else (fits, size)
        return fits

    def _at(self, size: int) -> _TypeSet:
        return self._set(size, min(self.width(), size * _LONGEST_LINE))

    def _placed(self) -> tuple[_TypeSet, QPointF]:
        type_set = self._at(self.type_size())
        return type_set, QPointF((self.width() - type_set.width) // 2, (self.height() - type_set.height) * 2 // 5)
