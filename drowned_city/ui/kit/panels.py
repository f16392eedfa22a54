"""Surfaces that hold or announce things."""

from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGroupBox, QLayout, QSizePolicy, QWidget

from drowned_city.look.palette import Tone, mix
from drowned_city.ui.kit.choices import let_wrap
from drowned_city.ui.kit.icons import paint_icon
from drowned_city.ui.kit.layouts import STRETCH, FlowLayout, Grow, Item, column, row
from drowned_city.ui.kit.painting import Painted, draw_box
from drowned_city.ui.kit.text import Label, label, reveal
from drowned_city.ui.kit.theme import colours, px


def draw_card(painter: QPainter, rect: QRect, stripe: str) -> None:
    c = colours()
    draw_box(painter, rect, px(10), c.surface, c.border)
    if stripe:
        painter.setClipRect(0, 0, rect.width(), px(3))
        draw_box(painter, rect, px(10), c.class_colour(stripe))


class Card(Painted, QWidget):
    """A panel with an optional title, and widgets beside it. Fill `body`. `stripe` is an investigator class."""

    def __init__(self, title: str = "", *side: QWidget, stripe: str = "") -> None:
        super().__init__()
        self._stripe = stripe
        self.title = label(title, "subheading")
        self.body = column()
        header = row(Grow(self.title), *side) if title or side else None
        layout = column(header, self.body, margins=(18, 15, 18, 16))
        layout.addStretch()
        self.setLayout(layout)
        self.setAccessibleName(title)

    def add(self, *items: Item) -> "Card":
        self.body.add(*items)
        return self

    def paint(self, painter: QPainter) -> None:
        draw_card(painter, self.rect(), self._stripe)


class NamedGroup(QGroupBox):
    """It draws nothing. A screen reader says its name when the focus first comes inside, as for no plain widget."""

    def __init__(self, name: str = "", layout: QLayout | None = None) -> None:
        super().__init__()
        self.setAccessibleName(name)
        if layout:
            self.setLayout(layout)


class StoryPanel(Painted, QWidget):
    """Words to read aloud, set apart from instructions."""

    def __init__(self, text: QWidget) -> None:
        super().__init__()
        self.setLayout(column(text, margins=(28, 18, 24, 18)))

    def paint(self, painter: QPainter) -> None:
        draw_box(painter, self.rect(), px(8), colours().story_surface)
        painter.setClipRect(0, 0, px(3), self.height())
        draw_box(painter, self.rect(), px(4), colours().accent)


class Divider(Painted, QWidget):
    """A hairline; with `ornament`, a lozenge sits in its middle."""

    def __init__(self, *, ornament: bool = False) -> None:
        super().__init__()
        self._ornament = ornament
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(40), px(14) if self._ornament else 1)

    def paint(self, painter: QPainter) -> None:
        x, y, reach = self.width() / 2, self.height() // 2, px(3)
        painter.fillRect(0, y, self.width(), 1, colours().border)
        if self._ornament:
            painter.translate(x, y + 0.5)
            painter.rotate(45)
            painter.fillRect(QRectF(-reach, -reach, 2 * reach, 2 * reach), colours().accent)


class ReceiptPill(Label):
    """A small pill for something that the app recorded."""

    def __init__(self, text: str, tone: Tone = "neutral") -> None:
        super().__init__(text, "small")
        self._tone = tone
        let_wrap(self, QSizePolicy.Policy.Maximum)

    def sizeHint(self) -> QSize:
        return self._block.size() + QSize(2 * px(11), 2 * px(4))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(px(90), px(26)))

    def heightForWidth(self, width: int) -> int:
        return self._block.size(width - 2 * px(11)).height() + 2 * px(4)

    def paint(self, painter: QPainter) -> None:
        c, height = colours(), self.heightForWidth(self.width())
        pill = QRectF(0, (self.height() - height) // 2, self.width(), height)
        ink = c.text if self._tone == "neutral" else c.tone(self._tone)
        draw_box(painter, pill, px(13), c.tint(self._tone), mix(c.surface, c.tone(self._tone), 0.35))
        self._block.draw(painter, px(11), pill.y() + px(4), self.width() - 2 * px(11), ink)


class Icon(Painted, QWidget):
    """One of the line icons, as decoration."""

    def __init__(self, name: str, tone: Tone = "neutral", size: int = 20) -> None:
        super().__init__()
        self._name, self._tone, self._size = name, tone, size
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(self._size), px(self._size))

    def paint(self, painter: QPainter) -> None:
        paint_icon(painter, self.rect(), self._name, colours().tone(self._tone), 1.8 if self._size < 32 else 1)


class Banner(Painted, QWidget):
    """A notice across the page, with the buttons that deal with it."""

    def __init__(self, text: str, tone: Tone = "info", *actions: QWidget) -> None:
        super().__init__()
        self._tone = tone
        self.message = label(text)
        icon = Icon(tone if tone in ("good", "warning", "danger") else "info", tone)
        buttons = FlowLayout(*actions) if actions else None
        self.setLayout(row(icon, Grow(self.message), buttons, spacing=12, margins=(14, 10, 12, 10)))

    def say(self, text: str) -> None:
        """It is hidden while it has no text."""
        self.message.setText(text)
        reveal(self, bool(text))

    def paint(self, painter: QPainter) -> None:
        c = colours()
        draw_box(painter, self.rect(), px(9), c.tint(self._tone), mix(c.surface, c.tone(self._tone), 0.5))


class EmptyState(QWidget):
    """Says why there is nothing here yet, and what to do about it."""

    def __init__(self, title: str, hint: str = "", *actions: QWidget, icon: str = "waves") -> None:
        super().__init__()
        self.setLayout(
            column(
                STRETCH,
                row(STRETCH, Icon(icon, "accent", 48), STRETCH),
                label(title, "heading", centred=True),
                label(hint, "muted", centred=True) if hint else None,
                row(STRETCH, *actions, STRETCH, margins=(0, 8, 0, 0)) if actions else None,
                STRETCH,
                margins=24,
            )
        )
