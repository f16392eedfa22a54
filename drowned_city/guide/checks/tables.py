"""Checks that the names in a table lead somewhere: to its own parts, to the log, and to the guide's questions."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from drowned_city.guide import table as tables
from drowned_city.guide.checks.outline import Outline, missing, missing_ids
from drowned_city.guide.dice import Dice
from drowned_city.guide.effects import Effect
from drowned_city.guide.expressions import ExpressionError, names_in
from drowned_city.guide.maps import Cell, Layout, Location, PlaceMark
from drowned_city.guide.parts import Finding, Where, parts
from drowned_city.guide.steps import RESOLUTION, Model
from drowned_city.guide.trackers import Agenda, Stage
from drowned_city.text import tr


def _literal(pick: str) -> list[str]:
    return [pick[1:-1]] if pick[:1] == "'" and pick.find("'", 1) == len(pick) - 1 else []


def _read_too_early(where: Where, known: set[str], *expressions: str) -> Iterator[Finding]:
    """The agenda, the act and the doom are themselves worked out from these."""
    for expression in expressions:
        try:
            early = names_in(expression) & {"agenda", "act", "doom"} - known
        except ExpressionError:
            continue
        yield from ((where, tr("“{name}” cannot be read here").format(name=name)) for name in sorted(early))


class _Names:
    """Those that a table can use. `chapters` are the ones that it is used in."""

    def __init__(self, outline: Outline, *chapters: str) -> None:
        guide = outline.guide
        used = [guide.table, *(guide.chapters[name].table for name in chapters)]
        counters, dice, locations, exits, self.agendas, self.acts = (
            {name for one in used for name in getattr(one, key)}
            for key in ("counters", "dice", "locations", "exits", "agendas", "acts")
        )
        self.cells = {name for one in used for layout in one.layouts.values() for name in layout.cells()}
        self.resolutions = outline.resolutions_in(*chapters)
        self.own = {*counters, *outline.fields, *guide.terms, *guide.notes}
        self.by_mark = {
            "counter": counters,
            "dice": dice,
            "exit": exits,
            "location": locations,
            "question": {RESOLUTION, *outline.questions_in(*chapters)},
            "stage": self.acts | self.agendas | locations | self.cells,
            "target": counters | {name for name, field in outline.fields.items() if not field.formula},
        }

    def faults(self, where: Where, part: Model) -> Iterator[Finding]:
        yield from missing_ids(where, part, self.by_mark)
        match part:
            case tables.Table():
                yield from _repeated_ids(where, part)
            case tables.Counter():
                yield from _read_too_early(where, self.own, part.start, part.max, part.restart_on)
            case Effect():
                yield from missing(where, "stage", [part.agenda], self.agendas)
                yield from missing(where, "cell", part.at, self.cells)
            case Dice() if part.bands and sum(not band.from_ for band in part.bands.values()) != 1:
                yield (*where, "bands"), tr("give every band a “from”, apart from the lowest")
            case Layout():
                yield from _missing_cells(where, part)
            case Location():
                yield from missing(where, "cell", part.cells, self.cells)
                yield from missing(where, "stage", part.until, self.acts | self.agendas)
            case Stage():
                deck, start = (self.agendas, part.start) if isinstance(part, Agenda) else (self.acts, "")
                yield from missing(where, "stage", part.next or (), deck)
                yield from missing((*where, "leave"), "exit", _literal(part.leave), self.by_mark["exit"])
                yield from missing((*where, "ends"), "resolution", _literal(part.ends), self.resolutions)
                yield from _read_too_early(where, self.own, start, part.if_, part.over)


def _missing_cells(where: Where, layout: Layout) -> Iterator[Finding]:
    cells = layout.cells()
    for key, links in (("links", layout.links), ("one_way", layout.one_way)):
        yield from missing((*where, key), "cell", chain(links, *links.values()), cells)
    for here, part in parts(layout, where):
        if isinstance(part, Cell):
            yield from missing(here, "cell", part.faces, cells)
        elif isinstance(part, PlaceMark):
            yield from missing(here, "cell", [*part.at, *part.fixed, *part.highest], cells)


def _repeated_ids(where: Where, table: tables.Table) -> Iterator[Finding]:
    ticks = [*table.victory, *(name for marks in table.marks.values() for name in marks.items)]
    for names, cause in (
        (
            [*table.agendas, *table.acts, *table.locations],
            tr("the id “{name}” is given to more than one agenda, act or location"),
        ),
        (ticks, tr("the id “{name}” is given to more than one victory card or mark")),
    ):
        yield from ((where, cause.format(name=name)) for name, count in Counter(names).items() if count > 1)


def table_faults(outline: Outline) -> Iterator[Finding]:
    chapters = outline.guide.chapters
    names: dict[Where, _Names] = {("chapters", name, "table"): _Names(outline, name) for name in chapters}
    names[("table",)] = _Names(outline, *chapters)
    for where, part in outline.parts:
        if known := names.get(where[:1]) or names.get(where[:3]):
            yield from known.faults(where, part)
