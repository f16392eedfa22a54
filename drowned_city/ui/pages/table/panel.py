"""The table in use, as its panels share it."""

from collections.abc import Callable, Hashable

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from drowned_city.errors import NotAllowed
from drowned_city.session import Session
from drowned_city.session.commands.command import Command
from drowned_city.table.live import LiveTable
from drowned_city.ui.kit.layouts import clear_layout, column
from drowned_city.ui.session import attempt


class TableLink(QObject):
    """`changed` follows each change, and each refusal, so that the control goes back. `refusal` says why."""

    changed = Signal()
    tab_wanted = Signal(str)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.refusal = ""

    @property
    def table(self) -> LiveTable:
        return self.session.table

    def send(self, command: Command) -> None:
        seen = self.session.revision

        def quietly() -> None:
            try:
                self.session.send(command.model_copy(update={"seen": seen}))
            except NotAllowed as refused:
                self.refusal = str(refused)

        self.refusal = ""
        attempt(quietly)
        if self.refusal or self.session.revision == seen:
            self.changed.emit()

    def sender_of(self, command: Command) -> Callable[[], None]:
        """For a button or a key."""
        return lambda: self.send(command)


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
