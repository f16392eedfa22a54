"""One game's table, as saved step by step, with an undo of its own."""

from collections.abc import Callable
from datetime import UTC, datetime

from drowned_city.errors import NotAllowed
from drowned_city.storage.errors import StaleWrite
from drowned_city.storage.records import TableEvent
from drowned_city.storage.store import Store
from drowned_city.table.events import read_event
from drowned_city.table.events.step import Moved, Step
from drowned_city.table.state import TableState
from drowned_city.text import tr


class TableHistory:
    """`state` changes only once the step is on the disk. `unreadable` counts the stored steps passed over.

    `phone` is whose phone is acting just now, and is stored with each step. `sequence` counts the stored events, and
    `hand_changed` gives the one at which each tester's tokens last changed.
    """

    def __init__(self, store: Store, campaign_id: str | None, game: str) -> None:
        self._store, self._campaign_id, self.game = store, campaign_id, game
        self.phone: str | None = None
        self.on_change: Callable[[], None] = lambda: None
        self._fold(self._store.table_events(campaign_id, game))

    def _fold(self, stored: list[TableEvent]) -> None:
        # Each step is kept with the state that it led to, so neither doing nor undoing folds the history again.
        self._done: list[tuple[Step, TableState]] = [(Step(), TableState())]
        self._undone: list[tuple[Step, TableState]] = []
        self.hand_changed: dict[str, int] = {}
        self.sequence = self.unreadable = 0
        for event in stored:
            self._take(read_event(event.payload) or self._stand_in(), event.sequence)

    def catch_up(self) -> None:
        """Takes in what another process has written."""
        stored = self._store.table_events(self._campaign_id, self.game)
        if (stored[-1].sequence if stored else 0) != self.sequence:
            self._fold(stored)
            self.on_change()

    def _stand_in(self) -> Step:
        """It changes nothing, but keeps its place, so that the undos after it still meet the right steps."""
        self.unreadable += 1
        return Step()

    def _take(self, event: Step | Moved, sequence: int) -> None:
        before, self.sequence = self.state, sequence
        if isinstance(event, Step):
            self._done.append((event, event.apply(before)))
            self._undone.clear()
        elif event.kind == "undo" and self.used:
            self._undone.append(self._done.pop())
        elif event.kind == "redo" and self._undone:
            self._done.append(self._undone.pop())
        if (old := before.bag.hands) is not (new := self.state.bag.hands):
            for test in before.open_tests + self.state.open_tests:
                if old.get(test.number) != new.get(test.number):
                    self.hand_changed[test.who] = sequence

    @property
    def state(self) -> TableState:
        return self._done[-1][1]

    @property
    def steps(self) -> list[Step]:
        """Those that stand, in order."""
        return [step for step, _ in self._done[1:]]

    @property
    def used(self) -> bool:
        return len(self._done) > 1

    @property
    def next_undo(self) -> Step | None:
        return self._done[-1][0] if self.used else None

    @property
    def next_redo(self) -> Step | None:
        return self._undone[-1][0] if self._undone else None

    def undo(self) -> None:
        if not self.used:
            raise NotAllowed(tr("There is nothing to undo at the table."))
        self.do(Moved(kind="undo"))

    def redo(self) -> None:
        if not self._undone:
            raise NotAllowed(tr("There is nothing to redo at the table."))
        self.do(Moved(kind="redo"))

    def do(self, event: Step | Moved) -> None:
        event = event.model_copy(update={"phone": self.phone})
        stored = TableEvent(self.game, self.sequence + 1, datetime.now(UTC).replace(microsecond=0), event.payload())
        try:
            self._store.append_table_event(self._campaign_id, stored)
        except StaleWrite:
            self.catch_up()
            raise
        self._take(event, stored.sequence)
        self.on_change()
