"""A list of choices that drops down."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QComboBox

from drowned_city.engine.questions import Choice
from drowned_city.text import tr
from drowned_city.ui.kit.fields import DropDown


def choice_combo(name: str) -> QComboBox:
    combo = DropDown(name)
    combo.narrow_to(14)
    return combo


def fill_combo(combo: QComboBox, choices: Sequence[Choice], current: object, blank: str = "") -> None:
    """The first line stands for no choice, and holds "". Emits nothing."""
    with QSignalBlocker(combo):
        combo.clear()
        combo.addItem(blank or tr("Choose…"), "")
        for choice in choices:
            combo.addItem(f"{choice.label}  ({choice.detail})" if choice.detail else choice.label, choice.id)
        combo.setCurrentIndex(max(0, combo.findData(current)))
