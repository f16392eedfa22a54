"""Checks what joins the table to the rest of a guide: called rolls, effects, and the questions that it fills."""

from collections.abc import Iterator, Mapping

from drowned_city.guide.checks.references import missing
from drowned_city.guide.dice import Dice, Effect, Preset
from drowned_city.guide.parts import Finding, Where, parts
from drowned_city.guide.schema import OPENING, Guide
from drowned_city.guide.steps import RESOLUTION, Call
from drowned_city.guide.table import Table
from drowned_city.text import tr


def _table_faults(guide: Guide, at: Where, table: Table, chapters: list[str]) -> Iterator[Finding]:
    """`chapters` are those that the table is used in."""
    tables = [guide.table, *(guide.chapters[name].table for name in chapters)]
    counters = {name for one in tables for name in one.counters}
    dice = {name for one in tables for name in one.dice}
    questions = {RESOLUTION, *(ask for name in chapters for ask in guide.questions_of(name))}
    fields = {name for name, field in (guide.fields | guide.characters.fields).items() if not field.formula}
    yield from missing((*at, "fills"), "question", table.fills, questions)
    for where, part in parts(table, at):
        if isinstance(part, Effect):
            yield from missing(where, "target", (name for _, name, _ in part.operations()), counters | fields)
        elif isinstance(part, Preset):
            yield from missing((*where, "like"), "dice", [part.like], dice)
        elif isinstance(part, Dice):
            yield from missing((*where, "answers"), "question", part.answers, questions)
            if part.bands and sum(not band.from_ for band in part.bands.values()) != 1:
                yield (*where, "bands"), tr("give every band a “from”, apart from the lowest")
        if isinstance(part, Dice | Preset):
            yield from missing((*where, "with"), "counter", part.with_, counters)


def _call_faults(guide: Guide, chapter_id: str, places: Mapping[int, Where]) -> Iterator[Finding]:
    tables = [guide.table] if chapter_id == OPENING else [guide.table, guide.chapters[chapter_id].table]
    dice = {name for table in tables for name in (*table.dice, *table.presets)}
    for step in guide.steps_of(chapter_id):
        if isinstance(step, Call):
            yield from missing(places[id(step)], "dice", [step.dice], dice)


def link_faults(guide: Guide) -> Iterator[Finding]:
    yield from _table_faults(guide, ("table",), guide.table, list(guide.chapters))
    for name, chapter in guide.chapters.items():
        yield from _table_faults(guide, ("chapters", name, "table"), chapter.table, [name])
    places = {id(part): where for where, part in parts(guide)}
    for name in (OPENING, *guide.chapters):
        yield from _call_faults(guide, name, places)
