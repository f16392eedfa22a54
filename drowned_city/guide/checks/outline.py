"""A guide, walked once for all the checks."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import TypeVar

from drowned_city.guide.near_misses import no_such
from drowned_city.guide.parts import Finding, Where, parts, written
from drowned_city.guide.schema import OPENING, Guide
from drowned_city.guide.steps import Ask, Model, Play, Step

Kind = TypeVar("Kind", bound=Model)


class Outline:
    """`steps` are all that each chapter, and the opening, could run. `questions` are ids, wherever they stand."""

    def __init__(self, guide: Guide) -> None:
        self.guide, self.fields = guide, guide.fields | guide.characters.fields
        self.parts = list(parts(guide))
        self.steps = {name: list(guide.steps_of(name)) for name in (OPENING, *guide.chapters)}
        self.questions = {ask.ask for _, ask in self.every(Ask)}
        self.table_names = guide.table.names.union(*(chapter.table.names for chapter in guide.chapters.values()))
        self._places = {id(part): where for where, part in self.parts}

    def every(self, kind: type[Kind]) -> list[tuple[Where, Kind]]:
        return [(where, part) for where, part in self.parts if type(part) is kind]

    def place(self, step: Step) -> Where:
        return self._places[id(step)]

    def steps_in(self, chapters: Iterable[str], kind: type[Kind]) -> list[Kind]:
        return [step for name in chapters for step in self.steps.get(name, ()) if type(step) is kind]

    def questions_in(self, *chapters: str) -> set[str]:
        return {ask.ask for ask in self.steps_in(chapters, Ask)}

    def resolutions_in(self, *chapters: str) -> set[str]:
        return {name for play in self.steps_in(chapters, Play) for name in play.resolutions}


def missing(
    where: Where, kind: str, names: Iterable[str | None], known: Collection[str], owner: str | None = None
) -> Iterator[Finding]:
    return ((where, no_such(kind, name, known, owner)) for name in names if name is not None and name not in known)


def missing_ids(where: Where, part: Model, by_mark: Mapping[str, Collection[str]]) -> Iterator[Finding]:
    """Among those that the schema marks as naming a kind of thing. `by_mark` holds the known ids of each kind."""
    for kind, known in by_mark.items():
        for key, names in written(part, kind):
            yield from missing((*where, key), kind, [names] if isinstance(names, str) else names or (), known)
