"""Small widgets and wordings that the table's panels share."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QFont, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from drowned_city.look.palette import mix
from drowned_city.text import tr
from drowned_city.ui.kit.buttons import Button, Kind
from drowned_city.ui.kit.fonts import sans, serif
from drowned_city.ui.kit.layouts import column, holder
from drowned_city.ui.kit.painting import LEFT, draw_box, draw_line_of_text, painting, text_width
from drowned_city.ui.kit.text import Label, label, set_tooltip
from drowned_city.ui.kit.theme import colours, font, px


def say(target: QLabel, text: str) -> None:
    """Setting a label's text lays the page out again, so it is done only when the text is new."""
    if target.text() != text:
        target.setText(text)


def announce(source: QWidget, words: str) -> None:
    """Has a screen reader say it, wherever the focus is."""
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, words))


def captioned(caption: str, control: QWidget, detail: str = "") -> QWidget:
    if detail:
        set_tooltip(control, detail)
    return holder(column(label(caption, "small"), control, spacing=2))


class Readout(QLabel):
    """One line to be read from across the table. It shrinks to fit, so a new text never moves anything else."""

    def __init__(self, size: int, align: Qt.AlignmentFlag = LEFT, *, display: bool = True) -> None:
        super().__init__()
        self._size, self._align, self._display, self._ink = size, align, display, "text"
        self._name = ""
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_text(self, text: str, ink: str = "text") -> None:
        """`ink` names a colour of the palette."""
        if (text, ink) != (self.text(), self._ink):
            self._ink = ink
            self.setText(text)
            self.setAccessibleName(self._name)
            self.update()

    def setAccessibleName(self, name: str) -> None:
        """A name would hide the text from a screen reader, so the text follows it."""
        self._name = name
        super().setAccessibleName(tr("{name}: {value}").format(name=name, value=self.text()) if name else "")

    def sizeHint(self) -> QSize:
        return QSize(px(40), px(self._size * 1.3))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def _face(self, size: float) -> QFont:
        return serif(px(size), bold=True) if self._display else sans(px(size))

    def paintEvent(self, event: QPaintEvent) -> None:
        share = self.width() / max(text_width(self.text(), self._face(self._size)), 1)
        size = self._size if share >= 1 else max(int(self._size * share) - 1, self._size // 2, 12)
        with painting(self) as painter:
            ink = getattr(colours(), self._ink)
            draw_line_of_text(painter, self.rect(), self.text(), self._face(size), ink, self._align)


class Remarks(Label):
    """Keeps room for two lines, so that what is below does not jump from one draw to the next."""

    _room = 40

    def set_compact(self, compact: bool) -> None:
        if (room := 0 if compact else Remarks._room) != self._room:
            self._room = room
            self.updateGeometry()

    def heightForWidth(self, width: int) -> int:
        return max(super().heightForWidth(width), px(self._room))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(90), px(self._room))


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
        return QSize(self._content_width() + self._cap_width() + px(26), px(38))

    def paintEvent(self, event: QPaintEvent) -> None:
        fill, edge, ink = self._colours()
        cap = QRectF(self.width() - self._cap_width() - px(9), (self.height() - px(19)) / 2, self._cap_width(), px(19))
        faint = mix(ink, fill or colours().window, 0.25)
        with painting(self) as painter:
            self.draw_face(painter, px(7), fill, edge)
            words = QRectF(px(11), int(self.isDown()), cap.left() - px(15), self.height())
            draw_line_of_text(painter, words, self.caption, font(self._role()), ink, LEFT)
            draw_box(painter, cap, px(4), None, mix(ink, fill or colours().window, 0.6))
            draw_line_of_text(painter, cap, self._key, font("small"), faint)
