"""A package's import/arkham_cards.yaml, which says how their answers become ours. See docs/authors/import.md."""

# ruff: noqa: RUF012 - pydantic copies a mutable default

import re
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import Annotated, NamedTuple, TypeVar

from pydantic import BeforeValidator, ValidationError

from drowned_city.exchange.reading import read_text
from drowned_city.folders import resource
from drowned_city.guide.annotations import Id, Words
from drowned_city.guide.files.documents import Size
from drowned_city.guide.files.loader import Sources
from drowned_city.guide.files.source import GuideError, SourceFile
from drowned_city.guide.steps import Change, Model

# In place of one of our ids: there is nothing to record. In place of a step: they have no such question.
NOTHING = "_"

_OneOrMore = BeforeValidator(lambda value: value if isinstance(value, list) else [value])
_Names = Annotated[list[str], _OneOrMore]
_Rule = Annotated[list[str | dict[str, list[str] | dict[str, str]]], _OneOrMore]


class Listed(NamedTuple):
    """One of their options: `ours`, `(ours)` if they list it only while we offer it, or `ours if CONDITION`."""

    ours: str | Change
    while_offered: bool
    condition: str

    @classmethod
    def of(cls, written: str | Change) -> "Listed":
        if isinstance(written, Change):
            return cls(written, False, written.if_)
        name, _, condition = written.partition(" if ")
        return cls(name.strip("()"), name.startswith("("), condition)


class Origin(NamedTuple):
    """Where an answer is found: in a `step`, perhaps `only` one pick of it, or else by an `expression`."""

    step: str = ""
    only: str = ""
    options: tuple[Listed, ...] = ()
    names: dict[str, str] = {}
    expression: str = ""

    @classmethod
    def of(cls, written: str, values: list[str] | dict[str, str] | None = None) -> "Origin":
        if written.startswith("="):
            return cls(expression=written)
        step, _, only = written.partition("=")
        if isinstance(values, list):
            return cls(step, only, tuple(map(Listed.of, values)))
        return cls(step, only, names=values or {})

    @property
    def steps(self) -> list[str]:
        read = re.findall(r"\barg\.(\w+)", self.expression)
        return [mark + name for name in read for mark in ("", "$")] if self.expression else [self.step]


class Difference(Model):
    """What they give and we do not. `add` is worked out just before the question `after`, and `who` just after."""

    after: Id
    who: str = ""
    add: dict[Id, str]
    why: Words


class Unrecorded(Model):
    """A note that their app fails to write, where `when` holds at the end of the chapter."""

    when: str
    why: Words


class StepRules(Model):
    questions: dict[Id, _Rule] = {}
    events: dict[str, Change | list[str | Change]] = {}
    ignored: _Names = []
    differences: list[Difference] = []

    def origins(self, question: str) -> list[Origin]:
        parts = (part if isinstance(part, dict) else {part: None} for part in self.questions.get(question, ()))
        return [Origin.of(written, values) for part in parts for written, values in part.items()]

    def every_origin(self) -> list[Origin]:
        return [origin for question in self.questions for origin in self.origins(question)]

    def over(self, other: "StepRules") -> "StepRules":
        return StepRules.model_construct(
            questions=other.questions | self.questions,
            events=other.events | self.events,
            ignored=[*other.ignored, *self.ignored],
            differences=[*other.differences, *self.differences],
        )

    def hosting(self, story: "StepRules") -> "StepRules":
        """A host's buttons and log entries stand before the side story's own."""
        both = story.over(self)
        for step, first in self.events.items():
            if isinstance(first, list) and isinstance(then := story.events.get(step), list):
                both.events[step] = [*first, *then]
        return both


class ChapterRules(StepRules):
    theirs: _Names | None = None
    unrecorded: dict[Id, Unrecorded] = {}


class PaperRules(StepRules):
    """`orders` are the ways through the campaign, from which the next chapter is guessed."""

    orders: list[list[Id]] = []


class ImportMapping(StepRules):
    cycle: _Names = []
    names: dict[str, str] = {}
    chapters: dict[Id, ChapterRules] = {}
    side_stories: StepRules = StepRules()
    paper: PaperRules = PaperRules()
    achievements: dict[str, str] = {}
    counted: dict[str, int] = {}  # Those of their achievements that are a tally, with the number that earns each.

    def theirs(self, chapter: str) -> list[str]:
        """Their ids for one of our chapters."""
        named = self.chapters[chapter].theirs if chapter in self.chapters else None
        return [chapter] if named is None else named

    def covers(self, chapter: str, scenario: str) -> bool:
        return any(fnmatchcase(scenario, pattern) for pattern in self.theirs(chapter))

    def rules(self, chapter: str) -> StepRules:
        return self.chapters.get(chapter, StepRules()).over(self).over(common())


class CommonMapping(ImportMapping):
    """What their engine does alike in every campaign."""

    aliases: dict[str, str]
    party: list[str]
    deck_steps: list[str]
    deck_figures: list[str]


_Kind = TypeVar("_Kind", bound=ImportMapping)


def read_mapping(path: Path, kind: type[_Kind]) -> tuple[_Kind, Sources]:
    file = SourceFile(f"{path.parent.name}/{path.name}", read_text(path))
    sources = Sources((file,))
    try:
        return kind.model_validate(file.parse(Size())), sources
    except ValidationError as invalid:
        raise GuideError([sources.fault(error["loc"], error["msg"]) for error in invalid.errors()[:5]]) from None


@cache
def common() -> CommonMapping:
    return read_mapping(resource("arkham", "import", "arkham_cards.yaml"), CommonMapping)[0]
