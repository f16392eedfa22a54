"""A line or a box to type in, and a list that drops down. Each needs a name for a screen reader."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox, QLineEdit, QPlainTextEdit

from drowned_city.engine.fields import MAX_TEXT
from drowned_city.ui.kit.widgets import named


def line_edit(name: str, placeholder: str = "", text: str = "", *, most: int = MAX_TEXT) -> QLineEdit:
    return named(QLineEdit(text, maxLength=most, placeholderText=placeholder), name)


class TextArea(QPlainTextEdit):
    """It wraps, so it needs no bar across. With one, the two bars could show and hide each other without end."""

    def __init__(self, text: str = "") -> None:
        super().__init__(text, tabChangesFocus=True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)


class DropDown(QComboBox):
    """`options` are pairs of a value and its words. It starts on `value`, or else on the first."""

    def __init__(self, name: str, options: Iterable[tuple[object, str]] = (), value: object = None) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMaxVisibleItems(20)
        for one, words in options:
            self.addItem(words, one)
        self.setCurrentIndex(max(self.findData(value), 0))

    def narrow_to(self, letters: int) -> None:
        """Otherwise it is as wide as its longest option."""
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(letters)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling a page must not change what passes under the pointer
