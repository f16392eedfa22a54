"""The slim bar over a page: the campaign's name, undo and redo by name, and whether all is saved."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from drowned_city.text import tr
from drowned_city.ui.kit.buttons import Button
from drowned_city.ui.kit.layouts import Grow, row
from drowned_city.ui.kit.painting import LEFT, Painted, draw_line_of_text
from drowned_city.ui.kit.text import Label, set_tooltip
from drowned_city.ui.kit.theme import colours, font, px
from drowned_city.ui.kit.widgets import hidden
from drowned_city.ui.shell.actions import Actions
from drowned_city.ui.shell.saved_note import SavedNote


class _Name(Label):
    """One line, cut short where it must be."""

    def __init__(self) -> None:
        super().__init__()
        self.setWordWrap(False)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(200), px(28))

    def paint(self, painter: QPainter) -> None:
        draw_line_of_text(painter, self.rect(), self.text(), font("strong"), colours().muted, LEFT)


class _StepButton(Button):
    """Follows an action. It takes no focus from a click, so that the keys still reach the page."""

    _cut = Qt.TextElideMode.ElideMiddle  # A step's name ends with whose phone took it.

    def __init__(self, action: QAction, icon: str, most: int = 300) -> None:
        super().__init__("", "quiet", icon)
        self._action, self._widest, self._most = action, 0, most
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(action.trigger)
        action.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        text = self._action.text().replace("&&", "&")
        self.setText(text)
        set_tooltip(self, text)
        self.setEnabled(self._action.isEnabled())
        self._widest *= self.isEnabled()
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        """It does not shrink while in use, so that what stands beside it stays put from step to step."""
        self._widest = max(self._widest, super().sizeHint().width())
        return QSize(min(self._widest, px(self._most), self.window().width() * self._most // 1200), px(28))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(48), px(28))


class _OfferButton(_StepButton):
    """It is there only while its action can be used, and says what that stands at."""

    def _follow(self) -> None:
        self.setText(self._action.iconText())
        if self.parent():  # Shown with no parent, it would be a window.
            self.setVisible(self._action.isEnabled())
        self.updateGeometry()


class TopBar(Painted, QWidget):
    def __init__(self, menu: Actions, saved: SavedNote) -> None:
        super().__init__()
        self.name, self.saved = _Name(), saved
        self.undo, redo = _StepButton(menu["undo"], "undo", 450), _StepButton(menu["redo"], "redo")
        menu["invite_phones"].setIconText(tr("Invite phones"))
        self.phones = _OfferButton(menu["invite_phones"], "phone")
        buttons = (hidden(_OfferButton(menu["other_half"], "next")), self.phones, self.undo, redo)
        self.setLayout(
            row(Grow(self.name), *buttons, row(saved, margins=(10, 0, 0, 0)), spacing=6, margins=(18, 3, 18, 4))
        )
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def paint(self, painter: QPainter) -> None:
        painter.fillRect(0, self.height() - 1, self.width(), 1, colours().border)
