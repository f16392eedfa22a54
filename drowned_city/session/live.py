"""The one owner of the open campaign and its table."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from enum import Flag, auto
from typing import TYPE_CHECKING, Protocol, Self

from drowned_city.campaigns.actions import NewAction
from drowned_city.campaigns.campaign import Campaign
from drowned_city.campaigns.drafts import Drafts
from drowned_city.engine.journal import Answer
from drowned_city.engine.transcript import Answered
from drowned_city.errors import NotAllowed, UserError
from drowned_city.storage.errors import StaleWrite
from drowned_city.storage.store import Store
from drowned_city.text import speaking, tr

if TYPE_CHECKING:
    from drowned_city.session.reading import Reading
    from drowned_city.table.live import LiveTable

_ATTEMPTS = 20
# Starts the key of the draft of each part of an answer.
ANSWERS = "answer/"


class Changed(Flag):
    CAMPAIGN = auto()
    TABLE = auto()
    READING = auto()
    DRAFTS = auto()


@dataclass(frozen=True)
class Revision:
    """How far a screen has seen: the journal's actions, and the events of one game's table."""

    journal: int
    game: str
    table: int


class Sendable(Protocol):
    """All that the session needs to know of a command."""

    @property
    def by(self) -> str | None: ...
    def check(self, session: "Session") -> None: ...
    def run(self, session: "Session") -> None: ...


class Session:
    """Each listener hears once of each command, and of anything else that changes, after it is on the disk.

    Use it from the thread that opened the store.
    """

    def __init__(self, store: Store, campaign: Campaign | None) -> None:
        self.store, self._campaign = store, campaign
        self.listeners: list[Callable[[Changed], None]] = []
        self._table: LiveTable | None = None
        self._reading: Reading | None = None
        self._unheard, self._holding = Changed(0), 0
        self._command: Sendable | None = None
        self._seen_whole_at: str | None = None
        self.drafts = Drafts(store, campaign.id if campaign else None, lambda: self._changed(Changed.DRAFTS))
        if campaign:
            campaign.listeners.append(lambda: self._changed(Changed.CAMPAIGN))

    @classmethod
    def of(cls, campaign: Campaign) -> Self:
        return cls(campaign.store, campaign)

    @property
    def campaign(self) -> Campaign:
        """The plain chaos bag has none."""
        if self._campaign is None:
            raise NotAllowed(tr("That needs a campaign."))
        return self._campaign

    @property
    def table(self) -> "LiveTable":
        """Ask for it each time: it is made anew when the campaign changes."""
        campaign_id, state = (self._campaign.id, self._campaign.state) if self._campaign else (None, None)
        if self._table is None or (state and self._table.game.state is not state):
            from drowned_city.table.live import table_of  # Much to load, and the Overview needs none of it.

            self._table = table_of(self.store, campaign_id, state, self._table)
            self._table.history.on_change, self._table.history.phone = lambda: self._changed(Changed.TABLE), self._by
        return self._table

    @property
    def reading(self) -> "Reading":
        if self._reading is None:
            from drowned_city.session.reading import Reading  # Like the table, it belongs to another page.

            seen = self._seen_whole_at == self.campaign.state.anchor
            self._reading = Reading(self.campaign, self.drafts, lambda: self._changed(Changed.READING), seen_whole=seen)
        return self._reading

    def reach_the_end(self) -> None:
        """The group has seen how the chapter came out. Its pages are not made just to note that."""
        self._seen_whole_at = self.campaign.state.anchor
        if self._reading:
            self._reading.reach()

    @property
    def revision(self) -> Revision:
        history = self.table.history
        return Revision(len(self._campaign.journal.actions) if self._campaign else 0, history.game, history.sequence)

    @property
    def game_under_way(self) -> bool:
        """Reading as far as the setup does not start one, for a group may stop there for the night."""
        state = self.campaign.state
        if not state.in_game:
            return bool(state.typed_game and self.table.history.used)
        visit = state.visits[-1]
        events = (one for one in visit.blocks if isinstance(one, Answered) and one.question.during_play)
        answered = any(event.answer is not None for event in events)
        return answered or self.store.last_table_sequence(self.campaign.id, visit.key) > 0

    def send(self, command: Sendable) -> None:
        """Carries it out, or raises UserError saying why not."""
        with self._one_notification(), self._running(command):
            for attempts_left in reversed(range(_ATTEMPTS)):
                try:
                    command.check(self)
                    command.run(self)
                    break
                except StaleWrite:
                    # Another process wrote first, so the command is judged again by what it wrote.
                    self.catch_up()
                    if not attempts_left:
                        raise

    def do(self, action: NewAction) -> None:
        """Writes in the journal, in the name of whoever sent the command being run."""
        with self._one_notification():
            self.campaign.do(action, by=self._by)
            for key in (entry.key for entry in action.entries if isinstance(entry, Answer)):
                for part in self.drafts.under(f"{ANSWERS}{key}/"):
                    self.drafts.put(f"{ANSWERS}{key}/{part}", None, quietly=True)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """What is done inside sees all that is saved, and is saved whole or not at all."""
        with self._one_notification():
            try:
                with self.drafts.transaction(), self.store.transaction():
                    self.catch_up()
                    if self._command:  # It was checked before what another process wrote was taken in.
                        self._command.check(self)
                    yield
            except UserError:
                with suppress(UserError):
                    self.catch_up()
                raise

    def catch_up(self) -> None:
        """Takes in what another process has written."""
        with self._one_notification():
            if self._campaign:
                self._campaign.catch_up()
            if self._table:
                self._table.history.catch_up()
            self.drafts.catch_up()

    @property
    def _by(self) -> str | None:
        return self._command.by if self._command else None

    @contextmanager
    def _running(self, command: Sendable) -> Iterator[None]:
        self._act_for(command)
        try:
            yield
        finally:
            self._act_for(None)

    def _act_for(self, command: Sendable | None) -> None:
        self._command = command
        if self._table:
            self._table.history.phone = self._by

    @contextmanager
    def _one_notification(self) -> Iterator[None]:
        self._holding += 1
        try:
            yield
        finally:
            self._holding -= 1
            self._changed(Changed(0))

    def _changed(self, change: Changed) -> None:
        self._unheard |= change
        if self._unheard and not self._holding:
            with speaking(None):  # The window is no reader of the language that a phone is acting in.
                self._settle()
                change, self._unheard = self._unheard, Changed(0)
                for listener in list(self.listeners):
                    listener(change)

    def _settle(self) -> None:
        """What follows from a change is part of it, and is saved before anyone hears."""
        self._holding += 1
        try:
            if self._reading:
                self._reading.follow()
            self.drafts.save()
        finally:
            self._holding -= 1
