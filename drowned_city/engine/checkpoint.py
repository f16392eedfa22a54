"""A replay as it stood before its latest chapter, so that an answer there need not replay the chapters before."""

from collections.abc import Mapping
from typing import NamedTuple

from drowned_city.engine.entries import Entries, visit_of
from drowned_city.engine.journal import Answer, Entry
from drowned_city.engine.transcript import Playthrough


class Checkpoint(NamedTuple):
    next_chapter: str
    so_far: Playthrough
    made_from: tuple[Entry, ...]
    unapplied: frozenset[str]
    askings: Mapping[str, int]

    @classmethod
    def before(cls, chapter: str, so_far: Playthrough, entries: Entries, askings: Mapping[str, int]) -> "Checkpoint":
        return cls(chapter, so_far.copy(), entries.all, frozenset(entries.unapplied), dict(askings))

    def serves(self, entries: Entries, until: str | None) -> bool:
        """Only if the entries differ by nothing but answers in the chapters still to come."""
        *earlier, last = (visit.key for visit in self.so_far.visits)
        old, new = self.made_from, entries.all
        same = next((n for n, pair in enumerate(zip(old, new, strict=False)) if pair[0] is not pair[1]), None)
        same = min(len(old), len(new)) if same is None else same
        return until not in earlier and all(
            isinstance(entry, Answer) and visit_of(entry.key) not in (*earlier, last)
            for entry in (*old[same:], *new[same:])
        )
