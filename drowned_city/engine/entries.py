"""The journal's entries as a replay needs them: the latest word on each, and which are still to be used."""

from collections import defaultdict
from collections.abc import Container, Iterable
from typing import Any, TypeGuard

from drowned_city.engine.journal import (
    UNOFFERED,
    Anchored,
    Answer,
    Edit,
    Entry,
    Link,
    Retraction,
    SideStory,
    StartAt,
    Tick,
)
from drowned_city.engine.questions import BEGIN
from drowned_city.guide.schema import OPENING, STATUS, Guide


def visit_of(key: str) -> str:
    return key.partition(".")[0]


def is_guided(entry: Anchored) -> TypeGuard[SideStory]:
    return isinstance(entry, SideStory) and bool(entry.story)


class Entries:
    """An entry that supersedes another keeps the place of the first, so a correction never reorders the past."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self.all = tuple(entries)
        self.start: StartAt | None = None
        self.link: Link | None = None
        self.answers: dict[str, Answer] = {}
        self.unapplied: dict[str, Anchored] = {}
        self.place: dict[str, int] = {}
        self._made_after: dict[str, str] = {}
        self.doubted: set[str] = set()
        furthest = OPENING
        for place, entry in enumerate(self.all):
            if isinstance(entry, Answer):
                if self.place.setdefault(key := entry.key, place) == place:
                    furthest = key
                self.answers[key] = entry
                self.doubted.discard(key)
            elif isinstance(entry, StartAt):
                self.start = entry
            elif isinstance(entry, Link):
                self.link = entry
            elif isinstance(entry, Retraction):
                self.unapplied.pop(entry.id, None)
                if entry.id.startswith(UNOFFERED):
                    self.doubted.add(entry.id.removeprefix(UNOFFERED))
            elif not isinstance(entry, Tick):
                self.place.setdefault(entry.id, place)
                self._made_after[entry.id] = visit_of(furthest)
                self.unapplied[entry.id] = entry
        self.answers = {key: answer for key, answer in self.answers.items() if answer.value is not None}
        self.first_answer: dict[str, int] = {}
        for key in self.answers:
            self.first_answer.setdefault(visit_of(key), self.place[key])
        self._anchored_at: dict[str, list[Anchored]] = defaultdict(list)
        for anchored in self.unapplied.values():
            self._anchored_at[anchored.at].append(anchored)

    def value(self, key: str) -> Any:
        return self.answers[key].value if key in self.answers else None

    def keep_only(self, unapplied: Container[str]) -> None:
        self.unapplied = {name: entry for name, entry in self.unapplied.items() if name in unapplied}

    def _take(self, entries: Iterable[Anchored]) -> list[Anchored]:
        """A guided side story waits for a pause of the campaign's own."""
        return [self.unapplied.pop(one.id) for one in list(entries) if one.id in self.unapplied and not is_guided(one)]

    def take_at(self, key: str, before: str | None = None) -> list[Anchored]:
        """Those made at this question; with `before`, only those made before that other answer was first given."""
        if not (here := self._anchored_at.get(key)):
            return []
        return self._take(one for one in here if before is None or self.place[one.id] < self.place[before])

    def take_left_in(self, visit: str) -> list[Anchored]:
        """Those made at a question of this visit that is no longer asked."""
        return self._take(one for key, here in self._anchored_at.items() if visit_of(key) == visit for one in here)

    def take_in_pause(self, visit: str, previous: str, guide: Guide, *, hosting: bool) -> list[Anchored]:
        """Those made before this visit began. When `hosting`, they end with the first guided side story, if any.

        What happened outside the story, in a chapter now off the route, moves to the first one begun after it.
        So does an edit made in the pause after `previous`, whichever chapter was to come next.
        """
        begun = self.first_answer.get(visit)
        carried = []
        for entry in self.unapplied.values():
            if begun is not None and self.place[entry.id] > begun:
                break
            in_this_pause = entry.at.endswith(f".{BEGIN}") and self._made_after[entry.id] == previous
            if visit_of(entry.at) != visit and (in_this_pause or _portable(entry, guide)):
                carried.append(entry)
        due = [*carried, *(one for one in self._anchored_at.get(f"{visit}.{BEGIN}", ()) if one.id in self.unapplied)]
        if carried and any("/" in one for one in self.doubted):
            # Such doubts go by who is in play at each entry. A journal with none keeps the log that it was saved with.
            due.sort(key=lambda one: self.place[one.id])
        if not (stories := [self.place[one.id] for one in due if is_guided(one) and hosting]):
            return self._take(due)
        story = next(one for one in due if self.place[one.id] == min(stories))
        return [*self._take(one for one in due if self.place[one.id] < min(stories)), self.unapplied.pop(story.id)]

    def visits_before(self, story: SideStory) -> dict[str, int]:
        """By chapter, the number of the last visit answered before this was entered, on the route or off it."""
        earlier = (visit.partition("#") for visit, place in self.first_answer.items() if place < self.place[story.id])
        return dict(sorted((chapter, int(number) if number.isdecimal() else 1) for chapter, _, number in earlier))


def _portable(entry: Anchored, guide: Guide) -> bool:
    if not isinstance(entry, Edit):
        return True
    return all(
        one.field == STATUS or ((field := guide.field(one.field)) and field.portable) for one in entry.adjustments
    )
