"""A list of choices that drops down."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox

from drowned_city.engine.questions import Choice
from drowned_city.text import tr


class _Combo(QComboBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling the page must not change an answer that passes under the pointer


def choice_combo(name: str) -> QComboBox:
    combo = _Combo()
    combo.setAccessibleName(name)
    combo.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    combo.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    combo.setMinimumContentsLength(14)
    return combo


def fill_combo(combo: QComboBox, choices: Sequence[Choice], current: object, blank: str = "") -> None:
    """The first line stands for no choice, and holds "". Emits nothing."""
    combo.blockSignals(True)
    combo.clear()
    combo.addItem(blank or tr("Choose…"), "")
    for choice in choices:
        combo.addItem(f"{choice.label}  ({choice.detail})" if choice.detail else choice.label, choice.id)
    combo.setCurrentIndex(max(0, combo.findData(current)))
    combo.blockSignals(False)
