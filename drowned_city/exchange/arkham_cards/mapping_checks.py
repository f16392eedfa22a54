"""Checks that a mapping names only what its guide has."""

from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from drowned_city.exchange.arkham_cards.mapping import NOTHING, ImportMapping, Listed, StepRules, read_mapping
from drowned_city.guide.checks.expressions import expression_faults
from drowned_city.guide.checks.outline import Outline
from drowned_city.guide.files.source import GuideError
from drowned_city.guide.near_misses import no_such
from drowned_city.guide.parts import Finding, Where
from drowned_city.guide.schema import NOTES, OPENING, STATUS, Guide
from drowned_city.guide.steps import RESOLUTION, Ask, Change, Play, Step
from drowned_city.text import tr

# By question, the ids that it takes; None where only play can tell.
_Options = dict[str, set[str] | None]


def check_mapping(path: Path, guide: Guide) -> ImportMapping:
    mapping, sources = read_mapping(path, ImportMapping)
    if faults := [sources.fault(where, cause) for where, cause in _Checks(guide, mapping).faults()]:
        raise GuideError(faults)
    return mapping


class _Checks:
    def __init__(self, guide: Guide, mapping: ImportMapping) -> None:
        self.guide, self.mapping = guide, mapping
        self.expressions: list[tuple[Where, str]] = []

    def faults(self) -> Iterator[Finding]:
        guide, mapping = self.guide, self.mapping
        if guide.extends != "arkham":
            yield (), tr("only a guide with “extends: arkham” can take a campaign from Arkham Cards")
            return
        everywhere = self.options_in([OPENING, *guide.chapters])
        yield from self.rules((), mapping, everywhere)
        hosting = self.options_of(guide.walk([*guide.hosting.steps(), *guide.calendar_steps()]))
        yield from self.rules(("side_stories",), mapping.side_stories, hosting)
        yield from self.rules(("paper",), mapping.paper, self.options_in([OPENING]))
        for chapter, rules in mapping.chapters.items():
            if chapter != OPENING and chapter not in guide.chapters:
                yield ("chapters", chapter), no_such("chapter", chapter, guide.chapters)
            else:
                for note, one in rules.unrecorded.items():
                    yield from self.change(("chapters", chapter, "unrecorded"), Change(record=note, who=one.when))
                alone = chapter != OPENING and guide.chapters[chapter].standalone is not None
                yield from self.rules(("chapters", chapter), rules, self.options_in([chapter, *[OPENING] * alone]))
        for chapter in {chapter for order in mapping.paper.orders for chapter in order} - guide.chapters.keys():
            yield ("paper", "orders"), no_such("chapter", chapter, guide.chapters)
        known = {*guide.achievements, *(part for one in guide.achievements.values() for part in one.parts)}
        for theirs, ours in mapping.achievements.items():
            if ours not in known:
                yield ("achievements", theirs), tr("there is no achievement “{name}”").format(name=ours)
        yield from self.unanswered()
        yield from self.faults_of_expressions()

    def faults_of_expressions(self) -> Iterator[Finding]:
        """They are checked as though they were terms of the guide."""
        named = {f"import {place}": one for place, one in enumerate(self.expressions)}
        terms = self.guide.terms | {name: source for name, (_, source) in named.items()} | {"taken": "true"}
        for where, cause in expression_faults(Outline(self.guide.model_copy(update={"terms": terms}))):
            if found := named.get(str(where[-1])):
                yield found[0], cause

    def options_in(self, chapters: Collection[str]) -> _Options:
        return self.options_of(step for chapter in chapters for step in self.guide.steps_of(chapter))

    def options_of(self, steps: Iterable[Step]) -> _Options:
        found: _Options = {}
        for step in steps:
            if isinstance(step, Ask | Play):
                name = step.ask if isinstance(step, Ask) else RESOLUTION
                ids = self.ids_of(step) if isinstance(step, Ask) else {*step.resolutions}
                before = found.get(name, set())
                found[name] = None if ids is None or before is None else ids | before
        return found

    def ids_of(self, ask: Ask) -> set[str] | None:
        if ask.kind not in ("choice", "choices", "draw"):
            return {"true", "false"} if ask.kind == "flag" else None
        if not ask.from_:
            return {*ask.options}
        field = self.guide.field(ask.from_)
        return {*field.items} if field and field.kind != "list" else None

    def unanswered(self) -> Iterator[Finding]:
        """An import would stop at a question that has neither a default nor a rule."""
        for chapter in self.guide.chapters:
            if self.guide.side_story and chapter not in (self.guide.id, *self.mapping.chapters):
                yield ("chapters",), tr("a side story’s mapping must list the chapter “{name}”").format(name=chapter)
            steps, rules = list(self.guide.steps_of(chapter)), self.mapping.rules(chapter)
            in_play = [one for step in steps if isinstance(step, Play) for one in self.guide.walk(step.play)]
            for ask in (step for step in steps if isinstance(step, Ask) and step not in in_play):
                if ask.default is None and not ask.blank and ask.ask not in rules.questions:
                    cause = tr("nothing answers the question “{name}”, which has no default")
                    yield ("chapters", chapter), cause.format(name=ask.ask)

    def rules(self, where: Where, rules: StepRules, options: _Options) -> Iterator[Finding]:
        for question in rules.questions:
            here = (*where, "questions", question)
            if question not in options:
                yield here, no_such("question", question, options)
            for origin in rules.origins(question):
                self.expression(here, origin.expression, *(one.condition for one in origin.options))
                for ours in (*(str(one.ours) for one in origin.options), *origin.names.values()):
                    yield from self.option(here, ours, options.get(question))
        for step, event in rules.events.items():
            for listed in map(Listed.of, event if isinstance(event, list) else [event]):
                yield from self.event((*where, "events", step), listed, options)
        for place, difference in enumerate(rules.differences):
            here = (*where, "differences", place)
            if difference.after not in options:
                yield here, no_such("question", difference.after, options)
            yield from self.change(here, Change(add=dict(difference.add), who=difference.who))

    def option(self, where: Where, ours: str, ids: set[str] | None) -> Iterator[Finding]:
        if ids is not None and ours != NOTHING and ours not in ids:
            yield where, no_such("option", ours, ids)

    def event(self, where: Where, listed: Listed, options: _Options) -> Iterator[Finding]:
        self.expression(where, listed.condition)
        if isinstance(listed.ours, Change):
            yield from self.change(where, listed.ours)
            return
        question, _, option = listed.ours.partition(".")
        if question not in (known := {NOTHING, *options, *self.guide.notes}):
            yield where, no_such("question", question, known)
        elif option:
            yield from self.option(where, option, options.get(question))

    def change(self, where: Where, change: Change) -> Iterator[Finding]:
        fields = self.guide.fields | self.guide.characters.fields
        if change.record and change.record not in self.guide.notes:
            yield where, no_such("note", change.record, self.guide.notes)
        self.expression(where, change.who, change.of)
        for _, name, amount in change.operations():
            if not (field := fields.get(name) or (change.of and self.guide.column(name))):
                if name not in (NOTES, STATUS):
                    yield where, no_such("field", name, fields)
            elif isinstance(amount, str) and (amount.startswith("=") or field.kind in ("number", "flag")):
                self.expression(where, amount)
            elif field.kind in ("choice", "checklist", "pool"):
                for item in [amount] if isinstance(amount, str) else amount:
                    yield from self.option(where, item, {*field.items})

    def expression(self, where: Where, *sources: str) -> None:
        self.expressions += [(where, source) for source in sources if source]
