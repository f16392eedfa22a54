"""A large button that holds other widgets."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLabel

from drowned_city.ui.kit.buttons import Pressable
from drowned_city.ui.kit.choices import let_wrap
from drowned_city.ui.kit.layouts import Box
from drowned_city.ui.kit.theme import colours, px


class LibraryTile(Pressable):
    """One that is `outlined` has the stronger edge of a choice. One that takes no focus does not light up."""

    outlined = False

    def fill(self, body: Box, *description: str) -> None:
        self._body = body
        self.setLayout(body)
        for text in self.findChildren(QLabel):
            text.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setAccessibleDescription(". ".join(filter(None, description)))
        let_wrap(self)

    def sizeHint(self) -> QSize:
        return self._body.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._body.minimumSize()

    def paint(self, painter: QPainter) -> None:
        c, lit = colours(), self.lit and self.focusPolicy() != Qt.FocusPolicy.NoFocus
        edge = c.accent if lit else c.outline if self.outlined else c.border
        self.draw_face(painter, px(10), c.raised if lit else c.surface, edge)
