"""Dialogs in the kit's look. Their text is always plain."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QDialog, QLayout, QLineEdit, QPlainTextEdit, QWidget

from drowned_city.text import tr
from drowned_city.ui.kit.buttons import ENTER_KEYS, Button, Kind, button
from drowned_city.ui.kit.choices import ChoiceCard
from drowned_city.ui.kit.fields import line_edit
from drowned_city.ui.kit.layouts import STRETCH, Grow, Item, column, row
from drowned_city.ui.kit.page import ScrollPage
from drowned_city.ui.kit.panels import Banner, Divider
from drowned_city.ui.kit.tab_order import set_tab_order, tab_stops
from drowned_city.ui.kit.text import label
from drowned_city.ui.kit.theme import px

_LARGEST = QSize(1200, 640)  # leaves room for a title bar and a task bar at 1280×720


class Dialog(QDialog):
    """A title over a scrolling `body`, and a row of buttons that is always in view.

    Enter in a field presses the primary button, unless there are more fields than `quick_fields`. Then it moves on.
    """

    quick_fields = 2
    # With room for all that may come into it, so that it need not grow and its buttons stay where they are.
    tall = False

    def __init__(self, parent: QWidget | None, title: str, *, width: int = 520) -> None:
        super().__init__(parent)
        self._width = width
        self.setWindowTitle(title)
        self.setAccessibleName(title)
        self.page = ScrollPage(10_000, spacing=12, margin=22)
        self.body = column(spacing=12)
        self.page.add(label(title, "heading"), self.body)
        self.footer = row(STRETCH, margins=(22, 12, 22, 14))
        self.setLayout(column(Grow(self.page), Divider(), self.footer, spacing=0))

    def add(self, *items: Item) -> None:
        self.body.add(*items)

    def add_button(self, text: str, kind: Kind = "normal", on_click: Callable[[], object] | None = None) -> Button:
        """Append a button to the footer."""
        result = button(text, kind, on_click)
        self.footer.add(result)
        result.setDefault(kind == "primary")
        return result

    def add_buttons(self, accept: str, on_click: Callable[[], object] | None = None) -> Button:
        """Cancel, and the primary button, which is returned. With no `on_click`, it accepts."""
        self.add_button(tr("Cancel"), "normal", self.reject)
        return self.add_button(accept, "primary", on_click or self.accept)

    def add_close(self) -> Button:
        """For a dialog that only shows something."""
        return self.add_button(tr("Close"), "primary", self.accept)

    def order_tabs(self) -> None:
        """After `body` has been filled again."""
        set_tab_order([*tab_stops(self.body), *tab_stops(self.footer)])

    def run(self) -> bool:
        """Show the dialog and say whether it was accepted. Read its fields straight away: it is then deleted."""
        accepted = self.exec() == QDialog.DialogCode.Accepted
        self.deleteLater()
        return accepted

    def keyPressEvent(self, event: QKeyEvent) -> None:
        fields = (one for kind in (QLineEdit, QComboBox, QPlainTextEdit) for one in self.findChildren(kind))
        if event.key() in ENTER_KEYS and sum(one.isVisible() for one in fields) > self.quick_fields:
            self.focusNextChild()
        else:
            super().keyPressEvent(event)

    def fit(self) -> None:
        """Grow, within the screen, to show what has been added since the dialog opened."""
        self.page.add()  # New widgets take up no room until they are shown.
        for layout in self.findChildren(QLayout):
            layout.invalidate()
        if self.isVisible() and (growth := self.sizeHint().height() - self.height()) > 0:
            top = max(self.screen().availableGeometry().top() + px(30), self.geometry().y() - growth // 2)
            self.setGeometry(self.geometry().x(), top, self.width(), self.height() + growth)

    def sizeHint(self) -> QSize:
        screen = self.screen().availableSize() - QSize(40, 70)
        largest = screen.boundedTo(_LARGEST * (px(100) / 100))
        width = min(px(self._width), largest.width())
        content = self.page.body.heightForWidth(width - 2 * px(22)) + 2 * px(22)
        height = content + self.footer.sizeHint().height() + px(4)
        return QSize(width, largest.height() if self.tall else min(height, largest.height()))

    def setVisible(self, visible: bool) -> None:
        # Qt's own first sizing would stop at two thirds of the screen.
        if visible and not self.isVisible():
            self.ensurePolished()
            for layout in self.findChildren(QLayout):  # they hold sizes from before the style sheet
                layout.invalidate()
            self.resize(self.sizeHint())
        super().setVisible(visible)


def show_error(parent: QWidget | None, title: str, text: str) -> None:
    tell(parent, title, Banner(text, "danger"))


def tell(parent: QWidget | None, title: str, *content: Item) -> None:
    dialog = Dialog(parent, title)
    dialog.add(*content)
    dialog.add_button(tr("OK"), "primary", dialog.accept).setFocus()
    dialog.run()


def ask(parent: QWidget | None, title: str, accept: str, *content: Item, width: int = 620) -> bool:
    """Shows what would follow, and says whether the player accepts it."""
    dialog = Dialog(parent, title, width=width)
    dialog.add(*content)
    dialog.add_buttons(accept).setFocus()
    return dialog.run()


def ask_which(parent: QWidget | None, title: str, cards: Mapping[str, tuple[str, str]], *content: Item) -> str | None:
    """The key of the card that is clicked, or None if the player cancels. Each has a title and a detail."""

    def pick(key: str) -> None:
        picked.append(key)
        dialog.accept()

    dialog, picked = Dialog(parent, title), list[str]()
    dialog.add(*content, *(ChoiceCard(*words, on_click=partial(pick, key)) for key, words in cards.items()))
    dialog.add_button(tr("Cancel"), "normal", dialog.reject)
    return picked[0] if dialog.run() else None


def show_message(parent: QWidget | None, title: str, text: str) -> None:
    tell(parent, title, label(text))


def confirm(parent: QWidget | None, title: str, text: str, accept: str, *, danger: bool = False) -> bool:
    """Ask before acting. For a dangerous action the focus starts on Cancel."""
    if not danger:
        return ask(parent, title, accept, label(text), width=480)
    dialog = Dialog(parent, title, width=480)
    dialog.add(label(text))
    dialog.add_button(tr("Cancel"), "normal", dialog.reject).setFocus()
    dialog.add_button(accept, "danger", dialog.accept)
    return dialog.run()


def ask_text(parent: QWidget | None, title: str, prompt: str, text: str = "", accept: str = "") -> str | None:
    """One line of text, trimmed, or None if the player cancels."""
    dialog, field = Dialog(parent, title, width=480), line_edit(prompt, text=text)
    dialog.add(label(prompt, "muted"), field)
    dialog.add_buttons(accept or tr("OK"))
    field.selectAll()
    field.setFocus()
    return field.text().strip() if dialog.run() else None
