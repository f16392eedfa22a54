"""Gives the names in a guide's expressions and texts their meaning at one moment of a campaign."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, partial
from typing import Any, NamedTuple

from drowned_city.engine.fields import MAX_TEXT, held, value_words
from drowned_city.engine.journal import Character, Link
from drowned_city.engine.log import Log, Member
from drowned_city.engine.prepared import prepared_for
from drowned_city.guide.expressions import PLACEHOLDER, Compiled, ExpressionError, compiled, number
from drowned_city.guide.mounting import stories_in
from drowned_city.guide.records import field_id
from drowned_city.guide.schema import ACTIVE, OPENING, Guide, LogField
from drowned_city.text import listed, tr

PLAIN_NUMBERS = {str(amount): amount for amount in (*range(21), 999)}  # Most amounts need no working out.


class Called(NamedTuple):
    """The roll that the guide is asking for, and of whom. With nobody named, anyone may roll it."""

    dice: str
    who: tuple[str, ...]


@dataclass
class Moment:
    """Where a replay stands. `fading` are those just taken out by a number, who still get the rest of the passage."""

    guide: Guide
    log: Log
    chapter: str = OPENING
    start: str = ""
    standalone: bool = False
    played: list[str] = field(default_factory=list)
    answers: dict[str, Any] = field(default_factory=dict)
    outcomes: dict[str, Any] = field(default_factory=dict)
    fading: set[str] = field(default_factory=set)
    called: Called | None = None
    side_story: str = ""  # The one that the campaign is in the middle of.
    side_stories: tuple[str, ...] = ()  # Those that it has come back from.
    link: Link | None = None
    told: dict[str, Any] = field(default_factory=dict)  # What this half has had to tell the other.

    def __post_init__(self) -> None:
        self.follow(self.guide)

    def follow(self, guide: Guide) -> None:
        self.guide, self.prepared, self.meanings = guide, prepared_for(guide), meanings_of(guide)

    def copy(self) -> "Moment":
        return replace(
            self,
            log=self.log.copy(),
            played=list(self.played),
            answers=dict(self.answers),
            outcomes=dict(self.outcomes),
            fading=set(self.fading),
            told=dict(self.told),
        )


class _Column(Mapping[str, Any]):
    """One field of all the records in a list, by record."""

    def __init__(self, scope: "Scope", name: str) -> None:
        guide = scope.moment.guide
        self._scope, self._name, self._records = scope, name, guide.fields[guide.columns[name]].items

    def __getitem__(self, record: str) -> Any:
        if record not in self._records:
            raise KeyError(record)
        return self._scope.value(field_id(record, self._name))

    def __iter__(self) -> Iterator[str]:
        return iter(self._records)

    def __len__(self) -> int:
        return len(self._records)


class Scope:
    """`me` is the current character. `local` holds names that only some expressions have, such as table counters."""

    __slots__ = ("local", "me", "moment")

    def __init__(self, moment: Moment, me: Member | None = None, local: Mapping[str, Any] | None = None) -> None:
        self.moment = moment
        self.me = me
        self.local = local or {}

    def of(self, me: Member | None) -> "Scope":
        return Scope(self.moment, me, self.local)

    def having(self, local: Mapping[str, Any]) -> "Scope":
        return Scope(self.moment, self.me, {**self.local, **local})

    def passing(self, arguments: Mapping[str, Any]) -> "Scope":
        """For a routine, which sees its own arguments alone."""
        return self.having({"arg": arguments}) if arguments or "arg" in self.local else self

    def evaluate(self, expression: str) -> Any:
        return self.moment.meanings.expression(expression)(self)

    def holds(self, condition: str) -> bool:
        """An empty condition holds."""
        return not condition or bool(self.moment.meanings.expression(condition)(self))

    def number(self, expression: str) -> int:
        return PLAIN_NUMBERS[expression] if expression in PLAIN_NUMBERS else number(self.evaluate(expression))

    def text(self, template: str) -> str:
        return self.moment.meanings.text(template)(self) if "{" in template else template

    def label(self, item: str) -> str:
        """As whichever list knows it. Players' own text stays as it is."""
        for items in self.moment.prepared.lists:
            if item in items:
                return items[item].label
        return item

    def _words(self, value: Any) -> str:
        if isinstance(value, (list, tuple)):
            return listed([self._words(str(one)) for one in value])
        if value is None:
            return ""
        text = str(value)
        for one in self.moment.log.members.values():
            if one.character.name == text:
                return one.name
        return self.label(text)

    def _sheet(self, name: str) -> dict[str, Any]:
        return self.moment.log.values if name in self.moment.prepared.shared else self._character(name).values

    def _character(self, name: str) -> Member:
        if self.me is None:
            raise ExpressionError(
                tr("“{name}” belongs to a character, and there is no current character here").format(name=name)
            )
        return self.me

    def value(self, name: str) -> Any:
        return self.moment.meanings.name(name)(self)

    def member(self, group: str, name: str) -> Any:
        if group == "answer":
            return self.moment.answers.get(name)
        if group == "resolution":
            return dict(self.moment.log.resolutions).get(name)
        if group == "arg":
            return self.local.get("arg", {}).get(name)
        return self.moment.outcomes.get(name)

    def ever(self, checklist: str) -> list[str]:
        return list(self._sheet(checklist)[checklist])

    def noted(self, note: str) -> list[str]:
        """The characters whom it is about."""
        return [one.who for one in self.moment.log.notes.values() if one.id == note and one.who and not one.crossed_out]

    def logged(self, package: str, name: str) -> Any:
        """A note or field of another package. None unless that is the host, or a side story that it has entered."""
        guide = self.moment.guide
        there = package in (guide.id, *stories_in(guide)) and (name in guide.notes or guide.field(name))
        return self.value(name) if there else None

    def party(self) -> list["Scope"]:
        moment = self.moment
        members = moment.log.members.values()
        return [Scope(moment, one, self.local) for one in members if one.status == ACTIVE or one.id in moment.fading]

    def playing(self) -> list["Scope"]:
        members = self.moment.log.members.values()
        return [Scope(self.moment, member, self.local) for member in members if member.status == ACTIVE]

    def fallen(self) -> Iterator["Scope"]:
        fates = self.moment.guide.characters.fates
        return (self.of(member) for member in self.moment.log.members.values() if member.status in fates)

    def as_played(self, member: Member) -> Member:
        """A stand-in has the member's seat and sheet, and none of their printed facts. Another body keeps the deck."""
        guide = self.moment.guide
        chapter = guide.chapters.get(self.moment.chapter)
        for one in (*(chapter.stand_ins.values() if chapter else ()), *guide.characters.stand_ins.values()):
            if self.of(member).holds(one.if_):
                if not one.name:
                    facts = {"faction": member.character.faction, **one.facts}
                    return replace(member, character=member.character.model_copy(update={"facts": facts}))
                character = Character(id=member.id, name=one.name, player=member.player, facts={**one.facts})
                return replace(member, character=character, name=one.name)
        return member

    def gather(self, chapter_id: str) -> list[str]:
        """What a chapter needs out of the box, for this group."""
        groups = self.moment.guide.chapters[chapter_id].gather
        return [item for group in groups if self.holds(group.if_) for item in group.items]


class Meanings:
    """How each of a guide's names, expressions and texts is read. Each is worked out once, for every replay."""

    def __init__(self, guide: Guide) -> None:
        self.name = cache(partial(_reader, guide))
        self.expression = cache(partial(compiled, reader=self.name))
        self.text = cache(partial(_filled, guide))


def meanings_of(guide: Guide) -> Meanings:
    return prepared_for(guide).part(guide, lambda *_: Meanings(guide))


def _reader(guide: Guide, name: str) -> Compiled:
    """A local name hides any other."""
    if (field := guide.field(name)) and not field.formula:
        return _box_reader(field, name, shared=name in guide.fields)
    meaning = _meaning(guide, name)
    return lambda scope: scope.local[name] if name in scope.local else meaning(scope)


def _box_reader(field: LogField, name: str, *, shared: bool) -> Compiled:
    checklist = field.kind == "checklist"

    def read(scope: Scope) -> Any:
        if name in scope.local:
            return scope.local[name]
        value = (scope.moment.log if shared else scope.me or scope._character(name)).values[name]
        return (held(field, value) if value else []) if checklist else value

    return read


def _meaning(guide: Guide, name: str) -> Callable[[Scope], Any]:
    if field := guide.field(name):
        return meanings_of(guide).expression(field.formula)
    if name in guide.notes:
        return lambda scope: scope.moment.log.has_note(name)
    if name in guide.terms:
        return meanings_of(guide).expression(guide.terms[name])
    if name in guide.columns:
        return lambda scope: _Column(scope, name)
    if name in guide.characters.facts:
        return lambda scope: (scope.me or scope._character(name)).character.facts.get(name)
    match name:
        case "name" | "attached_cards":
            return lambda scope: getattr(scope._character(name).character, name)
        case "id" | "status":
            return lambda scope: getattr(scope.me or scope._character(name), name)
        case "players":
            return lambda scope: len(scope.moment.log.playing)
        case "chapter" | "start" | "standalone" | "played" | "side_story" | "side_stories":
            return lambda scope: getattr(scope.moment, name)
        case "campaign":
            return lambda scope: guide.id
        case "result":
            return lambda scope: scope.moment.log.result

    def unknown(scope: Scope) -> Any:
        raise ExpressionError(tr("“{name}” means nothing here").format(name=name))

    return unknown


def _filled(guide: Guide, template: str) -> Callable[[Scope], str]:
    opening, *pieces = PLACEHOLDER.split(template)
    gaps = [(_placeholder(guide, gap.strip()), after) for gap, after in zip(pieces[::2], pieces[1::2], strict=True)]

    def fill(scope: Scope) -> str:
        text = opening
        for words, after in gaps:
            if len(text) > MAX_TEXT:
                break
            text += words(scope) + after
        return text[:MAX_TEXT]

    return fill


def _placeholder(guide: Guide, expression: str) -> Callable[[Scope], str]:
    if wordings := [(way.if_, way.text) for way in guide.phrases.get(expression, ())]:

        def phrase(scope: Scope) -> str:
            for condition, text in wordings:
                if scope.holds(condition):
                    return scope.text(text)
            return ""

        return phrase
    if (field := guide.field(expression)) and not field.formula:
        return lambda scope: value_words(scope.moment.log.with_party(field), scope._sheet(expression)[expression])
    if expression == "name":
        return lambda scope: scope._character(expression).name
    column, _, record = expression.removesuffix("]").partition("[")
    if column in guide.columns and expression.endswith("]") and "]" not in record:

        def of_record(scope: Scope) -> str:
            own = field_id(scope.evaluate(record), column)
            return _placeholder(guide, own)(scope) if own in guide.fields else scope._words(scope.evaluate(expression))

        return of_record
    return lambda scope: scope._words(scope.evaluate(expression))
