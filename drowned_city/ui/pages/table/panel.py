"""The table in use, as its panels share it."""

from collections.abc import Callable, Hashable

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from drowned_city.table.history import NotAllowed, TableHistory
from drowned_city.ui.kit.layouts import clear_layout, column
from drowned_city.ui.session import attempt


class TableLink(QObject):
    """`changed` follows every attempt, so that a control whose change was refused goes back. `refusal` says why."""

    changed = Signal()

    def __init__(self, history: TableHistory) -> None:
        super().__init__()
        self.history = history
        self.refusal = ""

    def do(self, action: Callable[[], object]) -> None:
        def quietly() -> None:
            try:
                action()
            except NotAllowed as refused:
                self.refusal = str(refused)

        self.refusal = ""
        attempt(quietly)
        self.changed.emit()


class Panel(QWidget):
    """Part of the table. It is built again only when its `shape` changes, and otherwise brought up to date in place."""

    def __init__(self, link: TableLink, spacing: int = 12) -> None:
        super().__init__()
        self.link = link
        self.body = column(spacing=spacing)
        self.setLayout(self.body)
        self._built: tuple[Hashable] | None = None

    def shape(self) -> Hashable:
        return None

    def build(self) -> None:
        raise NotImplementedError

    def show_state(self) -> None:
        """Puts the table's state into what `build` made."""

    def refresh(self) -> None:
        if (shape := (self.shape(),)) != self._built:
            self._built = shape
            clear_layout(self.body)
            self.build()
        self.show_state()
