"""Checks that the names in a table's maps and trackers lead somewhere."""

from collections import Counter
from collections.abc import Iterator

from drowned_city.guide.checks.references import missing
from drowned_city.guide.maps import Cell, Layout, Location, Piece
from drowned_city.guide.parts import Finding, Where, parts
from drowned_city.guide.schema import Guide
from drowned_city.guide.table import Table
from drowned_city.guide.trackers import Agenda, Consequence, Exit, Prize, Stage
from drowned_city.text import tr


def _layout_faults(where: Where, layout: Layout, counters: set[str], locations: set[str]) -> Iterator[Finding]:
    cells = layout.cells()
    yield from missing((*where, "feeds"), "counter", layout.feeds, counters)
    for key, links in (("links", layout.links), ("one_way", layout.one_way)):
        yield from missing((*where, key), "cell", [*links, *(one for ends in links.values() for one in ends)], cells)
    for here, part in parts(layout, where):
        if isinstance(part, Cell):
            yield from missing(here, "cell", part.faces, cells)
            yield from missing(here, "location", [part.near], locations)
        elif isinstance(part, Piece):
            yield from missing(here, "cell", [part.at], cells)


def _table_faults(guide: Guide, at: Where, table: Table, chapters: list[str]) -> Iterator[Finding]:
    """`chapters` are those that the table is used in."""
    tables = [guide.table, *(guide.chapters[name].table for name in chapters)]
    counters = {name for one in tables for name in one.counters}
    locations = {name for one in tables for name in one.locations}
    agendas = {name for one in tables for name in one.agendas}
    acts = {name for one in tables for name in one.acts}
    cells = {name for one in tables for layout in one.layouts.values() for name in layout.cells()}
    questions = {ask for name in chapters for ask in guide.questions_of(name)}
    yield from missing((*at, "spare_doom"), "counter", [table.spare_doom], counters)
    yield from missing((*at, "victory_fills"), "question", [table.victory_fills], questions)
    for name, count in Counter([*table.agendas, *table.acts, *table.locations]).items():
        if count > 1:
            yield at, tr("the id “{name}” is given to more than one agenda, act or location").format(name=name)
    for where, part in parts(table, at):
        if isinstance(part, Layout | Cell | Location | Prize):
            yield from missing(where, "stage", part.once, acts | agendas | locations | cells)
        if isinstance(part, Agenda | Consequence):
            yield from missing(where, "counter", [part.counter], counters)
        match part:
            case Layout():
                yield from _layout_faults(where, part, counters, locations)
            case Location():
                yield from missing(where, "cell", part.cells, cells)
                yield from missing(where, "stage", part.until, acts | agendas)
            case Stage():
                yield from missing(where, "stage", part.next or (), agendas if isinstance(part, Agenda) else acts)
            case Consequence():
                yield from missing(where, "stage", [part.agenda], agendas)
            case Prize():
                yield from missing(where, "question", [part.fills, *part.records, *part.gives], questions)
            case Exit():
                yield from missing(where, "question", [part.fills, part.everyone], questions)


def tracker_faults(guide: Guide) -> Iterator[Finding]:
    yield from _table_faults(guide, ("table",), guide.table, list(guide.chapters))
    for name, chapter in guide.chapters.items():
        yield from _table_faults(guide, ("chapters", name, "table"), chapter.table, [name])
