"""Text that shows as it was typed and wraps wherever it must."""

from html import escape
from math import ceil

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QTextLayout, QTextOption
from PySide6.QtWidgets import QLabel, QWidget

from drowned_city.ui.kit.painting import Painted
from drowned_city.ui.kit.theme import colours, font, px

_UNBOUNDED = 100_000
_LINE_HEIGHT = {"title": 1.22, "heading": 1.28, "subheading": 1.3, "number": 1.2, "story": 1.52}
_ROLE_COLOUR = {
    "title": "story_text",
    "heading": "story_text",
    "story": "story_text",
    "recap": "story_text",
    "overline": "accent",
    "muted": "muted",
    "small": "muted",
    "good": "good",
    "warning": "warning",
    "danger": "danger",
}


def no_mnemonic(text: str) -> str:
    """For a stock button, check box, tab or menu item, where "&" would mark a shortcut."""
    return text.replace("&", "&&")


def plain_tooltip(text: str) -> str:
    """For setToolTip, which would otherwise take a player's text for HTML."""
    return f'<p style="white-space: pre-wrap">{escape(text, quote=False)}</p>' if text else ""


def set_tooltip(widget: QWidget, text: str) -> None:
    widget.setToolTip(plain_tooltip(text))
    widget.setAccessibleDescription(text)


def reveal(widget: QWidget, shown: bool) -> None:
    if not shown or (widget.isHidden() and widget.parentWidget()):  # Shown with no parent, it would be a window.
        widget.setVisible(shown)


def break_lines(layout: QTextLayout, width: int, step: int, top: int = 0) -> QSize:
    """Sets its lines `step` apart, down from `top`. Returns how far they reach."""
    widest = 0.0
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(max(width, 1))
        line.setPosition(QPointF(0, top + round((step - line.height()) / 2)))
        widest = max(widest, line.naturalTextWidth())
        top += step
    layout.endLayout()
    return QSize(ceil(widest) + 1, top)


def wrapping_layout(text: str, font: QFont, align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft) -> QTextLayout:
    layout, option = QTextLayout(text, font), QTextOption(align)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    layout.setCacheEnabled(True)
    return layout


class TextBlock:
    """Measures and draws wrapped text. Unlike QLabel, it breaks a word too long for its line."""

    def __init__(
        self, text: str, role: str = "body", align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft, struck: bool = False
    ) -> None:
        self._struck = struck
        self._text, self._role, self._align = text.replace("\n", "\u2028"), role, align
        self._font: QFont | None = None
        self._sizes: dict[int, QSize] = {}
        self._layout = QTextLayout()
        self._laid_at: int | None = None

    def size(self, width: int = _UNBOUNDED) -> QSize:
        self._follow_zoom()
        if width not in self._sizes:
            natural = self._sizes.get(_UNBOUNDED)
            if natural is not None and natural.width() <= width:
                return natural
            self._sizes[width] = self._lay_out(width)
        return self._sizes[width]

    def draw(self, painter: QPainter, x: float, y: float, width: int, colour: str) -> None:
        self._follow_zoom()
        if width != self._laid_at:
            self._lay_out(width)
        painter.setPen(QColor(colour))
        self._layout.draw(painter, QPointF(x, y))

    def _follow_zoom(self) -> None:
        current = font(self._role)
        if current is not self._font:
            self._font, self._sizes, self._laid_at = current, {}, None
            if self._struck:
                current = QFont(current)
                current.setStrikeOut(True)
            self._layout = wrapping_layout(self._text, current, self._align)

    def _lay_out(self, width: int) -> QSize:
        step = round(font(self._role).pixelSize() * _LINE_HEIGHT.get(self._role, 1.45))
        self._laid_at = width
        return break_lines(self._layout, width, step)


class Label(Painted, QLabel):
    """Plain text in one of the kit's roles."""

    def __init__(self, text: str = "", role: str = "body", *, centred: bool = False) -> None:
        super().__init__()
        self._role = role
        self._align = Qt.AlignmentFlag.AlignHCenter if centred else Qt.AlignmentFlag.AlignLeft
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setText(text)

    def setText(self, text: str) -> None:
        self._block = TextBlock(text, self._role, self._align)
        super().setText(text)
        self.updateGeometry()
        self.update()

    def say(self, text: str) -> None:
        """It is hidden while it has no text. Setting a text lays the page out again, so only a new one is set."""
        if text != self.text():
            self.setText(text)
        reveal(self, bool(text))

    def set_role(self, role: str) -> None:
        self._role = role
        self.setText(self.text())

    def sizeHint(self) -> QSize:
        self._block.size()
        return self._block.size(px(640))

    def minimumSizeHint(self) -> QSize:
        natural = self._block.size()
        return QSize(min(natural.width(), px(90)), natural.height())

    def heightForWidth(self, width: int) -> int:
        return self._block.size(width).height()

    def paint(self, painter: QPainter) -> None:
        colour = getattr(colours(), _ROLE_COLOUR.get(self._role, "text") if self.isEnabled() else "disabled")
        top = max(0, (self.height() - self.heightForWidth(self.width())) // 2)
        self._block.draw(painter, 0, top, self.width(), colour)


def label(text: str = "", role: str = "body", *, centred: bool = False) -> Label:
    return Label(text, role, centred=centred)
