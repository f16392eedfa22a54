"""The list of keyboard shortcuts."""

from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from drowned_city.ui.kit.dialogs import Dialog
from drowned_city.ui.kit.layouts import CardGrid, column, holder, row
from drowned_city.ui.kit.panels import Card
from drowned_city.ui.kit.text import label
from drowned_city.ui.shell.actions import Actions


class ShortcutsDialog(Dialog):
    def __init__(self, parent: QWidget, actions: Actions) -> None:
        super().__init__(parent, QCoreApplication.translate("ShortcutsDialog", "Keyboard shortcuts"), width=1040)
        file, edit, view, go, help_ = ((_plain(title), _keys_of(menu)) for title, menu in actions.menus.items())
        view[1].extend(_keys_of([actions["leave_reading"]]))
        anywhere = [
            (self.tr("Next control"), _native("Tab")),
            (self.tr("Previous control"), _native("Shift+Tab")),
            (self.tr("Press or tick"), _native("Space")),
        ]
        columns = (
            [file, edit, help_],
            [go, view],
            [(self.tr("At the table"), self._table_keys()), (self.tr("Anywhere"), anywhere)],
        )
        stacks = [holder(column(*(_card(*group) for group in groups))) for groups in columns]
        self.add(CardGrid(*stacks, min_width=280, max_columns=3))
        self.add_button(self.tr("Close"), "primary", self.accept).setFocus()

    def _table_keys(self) -> list[tuple[str, str]]:
        return [(self.tr("Draw a token"), _native("Space"))]


def _plain(text: str) -> str:
    """Without the mnemonic, the ellipsis, or the name of the step to undo."""
    return text.replace("&", "").removesuffix("…").partition(":")[0]


def _native(key: QKeySequence | str) -> str:
    return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)


def _keys_of(actions: Iterable[QAction]) -> list[tuple[str, str]]:
    return [(_plain(one.text()), _native(one.shortcut())) for one in actions if one.shortcuts() and one.isVisible()]


def _card(title: str, keys: list[tuple[str, str]]) -> Card:
    rows = [row().add(label(what, "muted"), stretch=1).add(label(key, "strong")) for what, key in keys]
    return Card(title).add(column(*rows, spacing=2))
