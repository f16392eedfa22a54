"""The table in use, as its panels and keys share it."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from drowned_city.errors import NotAllowed
from drowned_city.session import Session
from drowned_city.session.commands.command import Command
from drowned_city.session.commands.from_json import read_command
from drowned_city.session.commands.steps import RedoAtTable, SwitchTo, UndoAtTable
from drowned_city.table.live import LiveTable
from drowned_city.ui.kit.text import no_mnemonic
from drowned_city.ui.kit.widgets import popup_menu
from drowned_city.ui.session import attempt, may_undo
from drowned_city.views.table.offers import TableOffer
from drowned_city.views.table.results import TakenView, last_test
from drowned_city.views.table.step_names import step_name

# A command, or one as JSON, is sent; a name is what the screen is asked for; and a function is called.
Action = Command | dict[str, object] | str | Callable[[], object]


class MenuEntry(NamedTuple):
    """With no action it is disabled."""

    text: str
    action: Action | None
    ticked: bool | None = None


# None is a separator.
MenuEntries = Iterable[MenuEntry | TableOffer | None]


class TableLink(QObject):
    """`changed` follows each change, and each command that changed nothing, so that its control can go back.

    Those are counted in `refusals`, and `refusal` says why. `wanted` carries a name for the screen to act on.
    """

    changed = Signal()
    wanted = Signal(str)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session, self.refusal, self.refusals = session, "", 0
        self._turned_to: tuple[str, int] | None = None

    @property
    def table(self) -> LiveTable:
        return self.session.table

    def send(self, command: Command) -> None:
        seen = self.session.revision

        def quietly() -> None:
            try:
                self.session.send(command.model_copy(update={"seen": command.seen or seen}))
            except NotAllowed as refused:
                self.refusal = str(refused)

        self.refusal = ""
        attempt(quietly)
        if self.refusal or self.session.revision == seen:
            self.refusals += 1
            self.changed.emit()

    def undo(self) -> None:
        """It is refused if another step comes in while the question is open."""
        step, command = self.table.history.next_undo, UndoAtTable(seen=self.session.revision)
        if not (step and step.phone) or may_undo(step_name(self.table, step) or ""):
            self.send(command)

    def act(self, action: Action) -> None:
        if isinstance(action, Command):
            self.send(action)
        elif isinstance(action, dict):
            self.send(read_command(action, None))
        elif isinstance(action, str):
            self.wanted.emit(action)
        else:
            action()

    def acting(self, action: Action) -> Callable[[], None]:
        """For a button."""
        return partial(self.act, action)

    def offer(self, anchor: QWidget, entries: MenuEntries) -> None:
        """Opens a menu below `anchor`."""
        menu = popup_menu(anchor.window())
        for entry in entries:
            if entry is None:
                menu.addSeparator()
                continue
            text, action, ticked = entry[:3]
            item = menu.addAction(no_mnemonic(text), self.acting(action or ""))
            item.setEnabled(action is not None)
            item.setCheckable(ticked is not None)
            item.setChecked(bool(ticked))
        menu.popup(anchor.mapToGlobal(anchor.rect().bottomLeft()))

    def turn_to(self, who: str) -> None:
        """Makes them the tester, and brings their last test into view."""
        self._turned_to = who, self.table.history.state.turns
        self.send(SwitchTo(who=who))

    @property
    def shown_test(self) -> TakenView | None:
        """The latest, unless the window has since turned to someone, or its own tester's is still open."""
        table = self.table
        state, own = table.history.state, last_test(table, table.checks.coming().who)
        if own and (self._turned_to == (own.who, state.turns) or (own.open and not own.by_phone)):
            return own
        return last_test(table)


class TableUndo:
    """While a view with this is shown, the window's Undo and Redo are the table's."""

    link: TableLink

    def undo(self) -> None:
        self.link.undo()

    def redo(self) -> None:
        self.link.send(RedoAtTable())

    def undo_label(self) -> str | None:
        return step_name(self.link.table, self.link.table.history.next_undo)

    def redo_label(self) -> str | None:
        return step_name(self.link.table, self.link.table.history.next_redo)
