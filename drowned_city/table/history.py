"""One game's table, as saved step by step, with an undo of its own."""

from drowned_city.campaigns.campaign import now
from drowned_city.errors import UserError
from drowned_city.storage.errors import StaleWrite
from drowned_city.storage.records import TableEvent
from drowned_city.storage.store import Store
from drowned_city.table.events import Moved, Step, TableState, read_event


class NotAllowed(UserError):
    """The rules, or the state of the table, do not allow it. Nothing has gone wrong."""


class TableHistory:
    """`state` changes only once the step is on the disk. `unreadable` counts the stored steps passed over."""

    def __init__(self, store: Store, campaign_id: str | None, game: str) -> None:
        self._store, self._campaign_id, self.game = store, campaign_id, game
        self._read()

    def _read(self) -> None:
        stored = self._store.table_events(self._campaign_id, self.game)
        # Each step is kept with the state that it led to, so neither doing nor undoing folds the history again.
        self._done: list[tuple[Step, TableState]] = [(Step(label=""), TableState())]
        self._undone: list[tuple[Step, TableState]] = []
        self._sequence = stored[-1].sequence if stored else 0
        self.unreadable = 0
        for event in stored:
            self._take(read_event(event.payload) or self._stand_in())

    def _stand_in(self) -> Step:
        """It changes nothing, but keeps its place, so that the undos after it still meet the right steps."""
        self.unreadable += 1
        return Step(label="A step that cannot be read")

    def _take(self, event: Step | Moved) -> None:
        if isinstance(event, Step):
            self._done.append((event, event.apply(self.state)))
            self._undone.clear()
        elif event.kind == "undo" and self.used:
            self._undone.append(self._done.pop())
        elif event.kind == "redo" and self._undone:
            self._done.append(self._undone.pop())

    @property
    def state(self) -> TableState:
        return self._done[-1][1]

    @property
    def used(self) -> bool:
        return len(self._done) > 1

    @property
    def undo_label(self) -> str | None:
        return self._done[-1][0].label if self.used else None

    @property
    def redo_label(self) -> str | None:
        return self._undone[-1][0].label if self._undone else None

    def undo(self) -> None:
        if not self.used:
            raise NotAllowed("There is nothing to undo at the table.")
        self.do(Moved(kind="undo"))

    def redo(self) -> None:
        if not self._undone:
            raise NotAllowed("There is nothing to redo at the table.")
        self.do(Moved(kind="redo"))

    def do(self, event: Step | Moved) -> None:
        stored = TableEvent(self.game, self._sequence + 1, now(), event.model_dump(mode="json"))
        try:
            self._store.append_table_event(self._campaign_id, stored)
        except StaleWrite:
            self._read()
            raise
        self._sequence += 1
        self._take(event)
