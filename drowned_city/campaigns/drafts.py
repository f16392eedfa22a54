"""What is entered but is no step of the journal: open forms and dialogs, a setup's ticks, the page being read."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from pydantic import JsonValue

from drowned_city.errors import UserError
from drowned_city.storage.store import Store

PLACE = "reading"  # The key of the page being read.


class Drafts:
    """JSON by key, for one campaign or for none. Only what has changed is written, so two processes can share them.

    Saving never raises: what cannot be saved stays here, and `fault` says why until it can.
    """

    def __init__(self, store: Store, campaign_id: str | None, on_change: Callable[[], None] = lambda: None) -> None:
        self._store, self._campaign_id, self._on_change = store, campaign_id, on_change
        self._saved = store.drafts(campaign_id)
        self._unsaved: dict[str, JsonValue] = {}
        self.fault = ""

    def get(self, key: str) -> JsonValue:
        return self._unsaved[key] if key in self._unsaved else self._saved.get(key)

    def under(self, prefix: str) -> dict[str, JsonValue]:
        """By the rest of their keys."""
        every = (self._saved | self._unsaved).items()
        return {key.removeprefix(prefix): value for key, value in every if key.startswith(prefix) and value is not None}

    def put(self, key: str, value: JsonValue, *, quietly: bool = False) -> None:
        """None discards it. `quietly` is for what no other screen shows."""
        if value == self.get(key):
            return
        self._unsaved[key] = value
        if value == self._saved.get(key):
            del self._unsaved[key]
        if not quietly:
            self._on_change()

    @property
    def unsaved(self) -> list[str]:
        return list(self._unsaved)

    def save(self) -> None:
        try:
            if self._unsaved:
                self._store.save_drafts(self._campaign_id, self._unsaved)
        except UserError as error:
            self.fault = str(error)
        else:
            self._saved, self._unsaved, self.fault = self.under(""), {}, ""

    @contextmanager
    def transaction(self) -> Iterator[None]:
        before = dict(self._unsaved)
        try:
            yield
        except UserError:
            self._unsaved = before
            raise

    def catch_up(self) -> None:
        """Takes in what another process has written."""
        before, self._saved = self._saved, self._store.drafts(self._campaign_id)
        if self._saved != before:
            self._on_change()
