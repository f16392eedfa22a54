"""The scrolling page that every screen is built on."""

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QFrame, QScrollArea, QVBoxLayout, QWidget

from drowned_city.ui.kit.layouts import Item, clear_layout, column
from drowned_city.ui.kit.theme import Zoomable, px
from drowned_city.ui.kit.widgets import application

READING_WIDTH = 760  # about 70 characters of story to a line


def finish_layout() -> None:
    """A new height takes one pass to reach a page's content, and another to reach its scroll bar."""
    for _ in range(2):
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


class ScrollPage(QScrollArea, Zoomable):
    """A centred column, `body`, no wider than `max_width`, that scrolls and keeps the focused control in view."""

    def __init__(self, max_width: int = 1040, *, spacing: int = 16, margin: int = 28) -> None:
        super().__init__()
        self._max_width, self._margin = max_width, margin
        self.body = column(spacing=spacing)
        self._content = QWidget()
        self._frame = QVBoxLayout(self._content)
        self._frame.setSpacing(0)
        self._frame.addLayout(self.body)
        self._frame.addStretch(1)
        self.setViewport(QWidget())  # Looking up the type of one that Qt made would add 10 ms to start-up.
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setWidgetResizable(True)
        self.setWidget(self._content)
        self.rezoom()
        application().focusChanged.connect(self._focus_moved)

    def add(self, *items: Item) -> None:
        """Append to `body`. On a page in view this is much quicker than `body.add`."""
        self.body.add(*items)
        if not self.isVisible():
            return
        # Left alone, Qt shows new widgets one by one, and lays the whole page out again for each.
        self._frame.setEnabled(False)
        for widget in self._content.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly):
            if not widget.isWindow() and not widget.testAttribute(Qt.WidgetAttribute.WA_WState_ExplicitShowHide):
                widget.show()
        self._frame.setEnabled(True)
        self._frame.update()

    def fill(self) -> None:
        """Give the spare height to `body`, for content that scrolls by itself."""
        self._frame.setStretch(0, 1)
        self._frame.setStretch(1, 0)

    def clear(self) -> None:
        clear_layout(self.body)

    def reveal(self, widget: QWidget) -> None:
        """Scroll to a widget, once whatever was just added has been laid out."""
        QTimer.singleShot(0, widget, lambda: self._scroll_to(widget))

    def _scroll_to(self, widget: QWidget) -> None:
        finish_layout()
        if widget.height() > self.viewport().height():
            top = widget.mapTo(self.viewport(), widget.rect().topLeft()).y()
            self.verticalScrollBar().setValue(self.verticalScrollBar().value() + top - px(16))
        else:
            self.ensureWidgetVisible(widget, 0, px(32))

    def _focus_moved(self, _old: QWidget | None, new: QWidget | None) -> None:
        # Scrolling under a pressed mouse button would move the control out from under the click.
        clicking = QApplication.mouseButtons() != Qt.MouseButton.NoButton
        if new is not None and not clicking and self.viewport().isAncestorOf(new):
            QTimer.singleShot(0, self, self._show_focus)

    def _show_focus(self) -> None:
        focused = QApplication.focusWidget()
        by_mouse = not getattr(focused, "shows_focus", True)
        if focused is not None and not by_mouse and self.viewport().isAncestorOf(focused):
            self._scroll_to(focused)

    def set_max_width(self, width: int) -> None:
        if width != self._max_width:
            self._max_width = width
            self.rezoom()

    def rezoom(self) -> None:
        # Measured from the whole page, so that the column stays put when the scroll bar comes.
        side = max(min(px(self._margin), self.width() // 22), (self.width() - px(self._max_width)) // 2)
        bar = self.width() - self.viewport().width()
        self._frame.setContentsMargins(side, px(self._margin * 0.85), max(side - bar, px(4)), px(self._margin))
        self.verticalScrollBar().setSingleStep(px(28))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.rezoom()
        super().resizeEvent(event)
