"""Small widgets that the table's panels share."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QFont, QPainter
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from drowned_city.look.palette import mix
from drowned_city.text import labelled, tr
from drowned_city.ui.kit.buttons import Button, Kind
from drowned_city.ui.kit.fonts import sans, serif
from drowned_city.ui.kit.painting import LEFT, Painted, draw_box, draw_line_of_text, draw_lines_of_text, text_width
from drowned_city.ui.kit.text import set_tooltip
from drowned_city.ui.kit.theme import colours, font, px


def announce(source: QWidget, words: str) -> None:
    """Has a screen reader say it, wherever the focus is."""
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, words))


class Readout(Painted, QLabel):
    """Text that shrinks to fit its place, so a new one never moves anything else. Of several `lines`, it wraps."""

    def __init__(self, size: int, name: str = "", *, display: bool = False, lines: int = 1) -> None:
        super().__init__()
        self._size, self._name, self._display, self._lines = size, name, display, lines
        self._text, self._ink = "", "text"
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setSizePolicy(
            QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed if lines == 1 else QSizePolicy.Policy.Preferred
        )

    def text(self) -> str:
        return self._text

    def show_text(self, text: str, ink: str = "text") -> None:
        """`ink` names a colour of the palette."""
        if (text, ink) != (self._text, self._ink):
            self._text, self._ink = text, ink
            self.setAccessibleName(labelled(self._name, text) if self._name else text)
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, px(self._size * 1.3 * self._lines))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def _face(self, size: float) -> QFont:
        return serif(px(size), bold=True) if self._display else sans(px(size))

    def paint(self, painter: QPainter) -> None:
        ink, face = getattr(colours(), self._ink), self._face(self._size)
        if self._lines > 1:
            draw_lines_of_text(painter, QRectF(self.rect()), self._text, face, ink, Qt.AlignmentFlag.AlignLeft)
            return
        if (share := self.width() / text_width(self._text, face)) < 1:
            face = self._face(max(int(self._size * share), self._size // 2, 11))
        draw_line_of_text(painter, self.rect(), self._text, face, ink, LEFT)


class KeyButton(Button):
    """A button that shows the key that does the same."""

    def __init__(self, text: str, key: str, action: Callable[[], object], kind: Kind = "normal") -> None:
        super().__init__(text, kind)
        self._key = key
        self.on_click(action)
        set_tooltip(self, tr("Key: {key}").format(key=key))

    def _cap_width(self) -> int:
        return max(text_width(self._key, font("small")) + px(8), px(18))

    def sizeHint(self) -> QSize:
        return QSize(self._content_width() + self._cap_width() + px(28), px(44 if self._kind == "primary" else 34))

    def paint(self, painter: QPainter) -> None:
        fill, edge, ink = self._colours()
        cap = QRectF(self.width() - self._cap_width() - px(9), (self.height() - px(19)) / 2, self._cap_width(), px(19))
        faint = mix(ink, fill or colours().window, 0.25)
        self.draw_face(painter, px(7), fill, edge)
        words = QRectF(px(12), int(self.isDown()), cap.left() - px(15), self.height())
        draw_line_of_text(painter, words, self.caption, font(self._role()), ink, LEFT)
        draw_box(painter, cap, px(4), None, mix(ink, fill or colours().window, 0.6))
        draw_line_of_text(painter, cap, self._key, font("small"), faint)
