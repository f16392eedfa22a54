"""The foot of a long form, which stays in view for as long as the form is."""

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer
from PySide6.QtGui import QColor, QMoveEvent, QPainter, QShowEvent
from PySide6.QtWidgets import QApplication, QLayout, QScrollArea, QWidget

from drowned_city.ui.kit.painting import Painted
from drowned_city.ui.kit.theme import colours, px
from drowned_city.ui.kit.widgets import application


class StickyBar(Painted, QWidget):
    """Make it the last item of a form's own column, anywhere in a scroll area.

    It covers the form's `controls` only while they fill half of the view, where it is plain that they go on.
    """

    def __init__(self, layout: QLayout, controls: QWidget) -> None:
        super().__init__()
        self._controls = controls
        self._area: QScrollArea | None = None
        self.setLayout(layout)

    def showEvent(self, event: QShowEvent) -> None:
        form = ancestor = self.parentWidget()
        while ancestor and not isinstance(ancestor, QScrollArea):
            ancestor = ancestor.parentWidget()
        if self._area is None and form and isinstance(ancestor, QScrollArea):
            self._area = ancestor
            ancestor.verticalScrollBar().valueChanged.connect(self._stick)
            ancestor.verticalScrollBar().rangeChanged.connect(self._stick)
            form.installEventFilter(self)
            application().focusChanged.connect(self._focus_moved)
        self.raise_()
        self._stick()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Move, QEvent.Type.Resize):
            self._stick()
        return False

    def moveEvent(self, event: QMoveEvent) -> None:
        self._stick()

    def _stick(self) -> None:
        if self._area and (form := self.parentWidget()) and self.isVisible():
            view = self._area.viewport()
            in_view = form.mapFrom(view, QPoint(0, view.height())).y() - self.height()
            below = self._controls.mapTo(form, QPoint(0, self._controls.height())).y()
            highest = min(below, view.height() // 2)
            self.move(self.x(), min(max(in_view, highest), form.height() - self.height()))

    def _focus_moved(self, _old: QWidget | None, new: QWidget | None) -> None:
        form = self.parentWidget()
        by_key = QApplication.mouseButtons() == Qt.MouseButton.NoButton
        if new and form and by_key and form.isAncestorOf(new) and not self.isAncestorOf(new):
            QTimer.singleShot(0, self, self._uncover_focus)

    def _uncover_focus(self) -> None:
        focused = QApplication.focusWidget()
        if self._area and focused and getattr(focused, "shows_focus", True) and self._area.isAncestorOf(focused):
            view, bar = self._area.viewport(), self._area.verticalScrollBar()
            covered = focused.mapTo(view, QPoint(0, focused.height() + px(8))).y() - view.height() + self.height()
            bar.setValue(bar.value() + max(covered, 0))

    def paint(self, painter: QPainter) -> None:
        painter.fillRect(self.rect(), QColor(colours().window))
        if (form := self.parentWidget()) and self.geometry().bottom() + 1 < form.height():
            painter.fillRect(0, 0, self.width(), 1, QColor(colours().outline))
