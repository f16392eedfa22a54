"""The list of keyboard shortcuts."""

from collections.abc import Iterable

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from drowned_city.campaigns.library import Library
from drowned_city.session import Session as CoreSession
from drowned_city.text import tr
from drowned_city.ui.kit.dialogs import Dialog
from drowned_city.ui.kit.layouts import CardGrid, Grow, column, holder, row
from drowned_city.ui.kit.panels import Card
from drowned_city.ui.kit.text import label
from drowned_city.ui.pages.table.keys import table_keys
from drowned_city.ui.pages.table.link import TableLink
from drowned_city.ui.session import WindowSession
from drowned_city.ui.shell.actions import Actions


def show_shortcuts(parent: QWidget, actions: Actions, library: Library, session: WindowSession | None) -> None:
    file, edit, view, go, help_ = (_keys_of(menu) for menu in actions.menus.values())
    anywhere = [(tr("Next control"), _native("Tab")), (tr("Press a button"), _native("Return"))]
    turning = [(tr("Turn the page"), _native("Space")), (tr("Turn back"), _native("Left"))]
    link = TableLink(session.core if session else CoreSession(library.store, None))
    cards = [
        [_card(tr("Campaign"), file + edit), _card(tr("Anywhere"), anywhere + help_)],
        [_card(tr("Pages"), go), _card(tr("View"), view + turning + _keys_of([actions["leave_reading"]]))],
        [_card(tr("At the table"), [(line.purpose, line.shown) for line in table_keys(link)])],
    ]
    dialog = Dialog(parent, tr("Keyboard shortcuts"), width=1160)
    dialog.add(CardGrid(*(holder(column(*stack)) for stack in cards), min_width=320, max_columns=3))
    dialog.add_close().setFocus()
    dialog.run()


def _plain(text: str) -> str:
    """Without the mnemonic, the ellipsis, or the name of the step to undo."""
    return text.replace("&", "").removesuffix("…").partition(":")[0]


def _native(key: QKeySequence | str) -> str:
    return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)


def _keys_of(actions: Iterable[QAction]) -> list[tuple[str, str]]:
    return [(_plain(one.text()), _native(one.shortcut())) for one in actions if one.shortcuts() and one.isVisible()]


def _card(title: str, keys: list[tuple[str, str]]) -> Card:
    rows = [row(Grow(label(what, "muted")), label(key, "strong")) for what, key in keys]
    return Card(title).add(column(*rows, spacing=2))
