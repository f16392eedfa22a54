"""The side rail that leads to each page."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from drowned_city.text import tr
from drowned_city.ui.kit.buttons import Pressable
from drowned_city.ui.kit.icons import paint_icon
from drowned_city.ui.kit.layouts import STRETCH, column, holder
from drowned_city.ui.kit.painting import LEFT, Painted, draw_box, draw_line_of_text
from drowned_city.ui.kit.panels import Divider
from drowned_city.ui.kit.text import label, set_tooltip
from drowned_city.ui.kit.theme import Zoomable, colours, font, px

_COLLAPSE_BELOW = 940  # window width at 100%


class _Entry(Pressable):
    def __init__(self, picture: str, text: str) -> None:
        super().__init__(text)
        self.picture = picture
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)

    def nextCheckState(self) -> None:
        """The rail decides which entry is current."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def sizeHint(self) -> QSize:
        return QSize(px(44), px(42))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(36), px(24))

    def paint(self, painter: QPainter) -> None:
        c, on = colours(), self.isChecked()
        ink = c.disabled if not self.isEnabled() else c.text if on or self.lit else c.muted
        self.draw_face(painter, px(8), c.selected if on else c.surface if self.lit else None)
        if on and not self.shows_focus:
            draw_box(painter, QRectF(0, self.height() / 4, px(3), self.height() / 2), px(2), c.accent)
        paint_icon(painter, QRectF(px(12), 0, px(21), self.height()), self.picture, c.accent if on else ink)
        if self.width() > px(90):
            area = self.rect().adjusted(px(44), 0, -px(4), 0)
            draw_line_of_text(painter, area, self.caption, font("body"), ink, LEFT)


class SideRail(Painted, QWidget, Zoomable):
    """`selected` carries the page that the player asked for. In a narrow window only the icons show."""

    selected = Signal(str)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        names = {
            "overview": tr("Overview"),
            "guide": tr("Guide"),
            "log": tr("Log"),
            "table": tr("Table"),
            "history": tr("History"),
            "achievements": tr("Achievements"),
            "rules": tr("Rules"),
            "library": tr("Library"),
        }
        self.buttons = {page: _Entry(page, text) for page, text in names.items()}
        self.collapsed = False
        self._title = label(tr("The Drowned City"), "heading")
        self._heading = holder(column(self._title, Divider(ornament=True), margins=(12, 10, 12, 10)))
        *pages, library = self.buttons.values()
        self.setLayout(column(self._heading, *pages, STRETCH, library, spacing=3, margins=(9, 10, 10, 10)))
        for page, entry in self.buttons.items():
            entry.on_click(partial(self._select, page))
        self.setAccessibleName(tr("Pages"))
        window.installEventFilter(self)
        self.rezoom()

    def current(self) -> str | None:
        return next((page for page, entry in self.buttons.items() if entry.isChecked()), None)

    def set_current(self, page: str) -> None:
        """Mark a page without emitting `selected`."""
        for key, entry in self.buttons.items():
            entry.setChecked(key == page)

    def set_heading(self, text: str) -> None:
        self._title.say(text)

    def set_icon(self, page: str, icon: str) -> None:
        self.buttons[page].picture = icon
        self.buttons[page].update()

    def _select(self, page: str) -> None:
        self.set_current(page)
        self.selected.emit(page)

    def rezoom(self) -> None:
        self.collapsed = self.window().width() < px(_COLLAPSE_BELOW)
        self.setFixedWidth(px(64 if self.collapsed else 188))
        self._heading.setVisible(not self.collapsed)
        for entry in self.buttons.values():
            set_tooltip(entry, entry.caption if self.collapsed else "")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and self.collapsed != (self.window().width() < px(_COLLAPSE_BELOW)):
            self.rezoom()
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        entries = [entry for entry in self.buttons.values() if entry.isEnabled() and entry.isVisible()]
        focused = self.focusWidget()
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down) and isinstance(focused, _Entry):
            step = 1 if event.key() == Qt.Key.Key_Down else -1
            entries[(entries.index(focused) + step) % len(entries)].setFocus(Qt.FocusReason.TabFocusReason)
        else:
            super().keyPressEvent(event)

    def paint(self, painter: QPainter) -> None:
        painter.fillRect(self.rect(), colours().rail)
        painter.fillRect(self.width() - 1, 0, 1, self.height(), colours().border)
