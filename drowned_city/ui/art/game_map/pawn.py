"""An investigator's counter, or the banner of a mark that roams. Either can be clicked or dragged."""

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QFont, QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication

from drowned_city.text import tr
from drowned_city.ui.kit.buttons import Pressable
from drowned_city.ui.kit.fonts import sans, serif
from drowned_city.ui.kit.painting import draw_box, draw_line_of_text, inset, text_width
from drowned_city.ui.kit.text import set_tooltip
from drowned_city.ui.kit.theme import colours
from drowned_city.views.table.maps import FigureView


class Pawn(Pressable):
    """The keyboard reaches what it does through the places, so it takes no focus."""

    dropped = Signal(object, QPoint)  # the figure, and where on the canvas

    def __init__(self) -> None:
        super().__init__()
        self.dragging = False
        self._held_at: QPoint | None = None
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.OpenHandCursor)

    def show_figure(self, figure: FigureView) -> None:
        self.figure = figure
        self.setText(tr("{name}’s marker").format(name=figure.name))
        set_tooltip(self, figure.name)
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held_at = event.position().toPoint() if event.button() == Qt.MouseButton.LeftButton else None
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._held_at is None:
            return
        way = event.position().toPoint() - self._held_at
        self.dragging = self.dragging or way.manhattanLength() >= QApplication.startDragDistance()
        if self.dragging:
            self.raise_()
            self.move(self.pos() + way)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        dragged, self.dragging, self._held_at = self.dragging, False, None
        if dragged:
            self.setDown(False)
            self.dropped.emit(self.figure, self.mapToParent(event.position().toPoint()))
        else:
            super().mouseReleaseEvent(event)

    def _banner_face(self, height: int) -> QFont:
        return serif(round(height * 0.72), bold=True)

    def width_for(self, height: int) -> int:
        return text_width(self.figure.name, self._banner_face(height)) + height

    def paint(self, painter: QPainter) -> None:
        c, figure, size = colours(), self.figure, self.width()
        radius, fill = size / 2, c.class_colour(figure.faction)
        if figure.roams:
            draw_box(painter, self.rect(), self.height() / 6, c.text)
            draw_line_of_text(painter, self.rect(), figure.name, self._banner_face(self.height()), c.window)
            return
        draw_box(painter, self.rect(), radius, c.window, c.text if figure.active else None, size / 14)
        draw_box(painter, inset(self.rect(), size / (8 if figure.active else 14)), radius * 0.8, fill)
        draw_line_of_text(painter, self.rect(), figure.initials, sans(round(size * 0.38), bold=True), c.window)
