"""Finds what is almost surely a slip, but does not stop a guide from being played."""

import ast
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple, get_args

from drowned_city.guide.checks.expressions import expressions_in
from drowned_city.guide.checks.outline import Outline
from drowned_city.guide.expressions import PLACEHOLDER, parse
from drowned_city.guide.near_misses import no_such, with_near_miss
from drowned_city.guide.parts import Finding, Where, marked_strings
from drowned_city.guide.schema import ABSENT, ACTIVE, RETIRED, Guide, LogField, Note
from drowned_city.guide.steps import RESOLUTION, Ask, Model, Verdict
from drowned_city.guide.table import Table
from drowned_city.text import tr


class _Ids(NamedTuple):
    """All that some part of an expression can be, or hold."""

    kind: str
    known: Collection[str]
    owner: str | None = None


def quoted_results(node: ast.AST) -> Iterator[str]:
    """The quoted texts that an expression can come to, as against those that it only compares."""
    match node:
        case ast.Constant(str(text)):
            yield text
        case ast.IfExp(_, first, second):
            yield from (*quoted_results(first), *quoted_results(second))
        case ast.List(items) | ast.Call(ast.Name("without"), items):
            yield from (text for item in items for text in quoted_results(item))


class _Comparisons:
    def __init__(self, outline: Outline) -> None:
        self.outline, self.guide = outline, outline.guide
        self.ask_at = dict(outline.every(Ask))

    def asks(self, chapters: Iterable[str], name: str) -> list[Ask]:
        return [ask for ask in self.outline.steps_in(chapters, Ask) if ask.ask == name]

    def items(self, name: str) -> _Ids | None:
        field = self.guide.field(name)
        return _Ids("item", field.items, name) if field and field.items and field.kind != "list" else None

    def options(self, asks: list[Ask]) -> _Ids | None:
        known: set[str] = set()
        for ask in asks:
            items = self.items(ask.from_) if ask.from_ else _Ids("option", ask.options)
            if items is None or ask.kind not in ("choice", "choices", "draw"):
                return None
            known.update(items.known)
        return _Ids("option", known) if asks else None

    def ids(self, node: ast.AST, where: Where) -> _Ids | None:
        """None where it could be anything."""
        in_chapter = where[0] == "chapters" and where[2] != "standalone"
        chapters = [str(where[1])] if in_chapter else list(self.outline.steps)
        match node:
            case ast.Name("chapter" | "start" | "played"):
                return _Ids("chapter", self.outline.steps)
            case ast.Name("status"):
                return _Ids("status", {ACTIVE, ABSENT, RETIRED, *self.guide.characters.fates})
            case ast.Name("result"):
                return _Ids("result", get_args(Verdict))
            case ast.Name("answer" | "item" as word):
                around = (self.ask_at.get(where[:length]) for length in range(len(where) - 1, 0, -1))
                asks = [ask for ask in around if ask]
                # Only what follows from a question sees its answer.
                follows = asks and where[: len(where) - 1] not in self.ask_at and where[-3:-2] != ("options",)
                return self.options(asks[:1]) if word == "item" or follows else None
            case ast.Name(name) | ast.Call(ast.Name("ever" | "those"), [ast.Name(name), *_]):
                return self.items(self.guide.columns.get(name, name))
            case ast.Attribute(ast.Name("resolution"), name):
                return _Ids(RESOLUTION, self.outline.resolutions_in(name))
            case ast.Attribute(ast.Name("answer"), "resolution"):
                return _Ids(RESOLUTION, self.outline.resolutions_in(*chapters))
            case ast.Attribute(ast.Name("answer"), name):
                asks = self.asks(chapters, name)
                return None if any(ask.per_character for ask in asks) else self.options(asks)
            case ast.Subscript(ast.Name(name)) if (column := self.guide.column(name)) and column.kind != "list":
                return _Ids("item", column.items, name) if column.items else None
            case ast.Subscript(ast.Attribute(ast.Name("answer"), name)):
                return self.options(self.asks(chapters, name))
        return None

    def misspelt(self, source: str, where: Where) -> Iterator[str]:
        for node in ast.walk(parse(source)):
            match node:
                case ast.Compare(_, [ast.In() | ast.NotIn()], [ast.Constant()]):
                    continue  # It looks for a piece of that text.
                case ast.Compare(one, _, [other]) | ast.Call(ast.Name("shares" | "without"), [one, other]):
                    pairs = [(one, other), (other, one)]
                case ast.Subscript(ast.Name() as one, other):
                    pairs = [(one, other)]
                case _:
                    continue
            for known, typed in pairs:
                for text in filter(None, quoted_results(typed)):
                    if (ids := self.ids(known, where)) and text not in ids.known:
                        yield no_such(ids.kind, text, ids.known, ids.owner)


def _can_be(guide: Guide, node: ast.AST) -> set[str] | None:
    """None where it could be anything."""
    match node:
        case ast.Constant(str(text)):
            return {text}
        case ast.IfExp(_, first, second):
            one, other = _can_be(guide, first), _can_be(guide, second)
            return None if one is None or other is None else one | other
        case ast.Name(name) if name in guide.terms:
            return _can_be(guide, parse(guide.terms[name]))
        case ast.Name(name) if isinstance(field := guide.field(name), LogField) and field.kind == "choice":
            return set(field.items)
    return None


def _unused_sides(guide: Guide, where: Where, table: Table) -> Iterator[Finding]:
    tables = [table] if len(where) > 1 else [table, *(chapter.table for chapter in guide.chapters.values())]
    choices = [_can_be(guide, parse(one.side or guide.table.side or "''")) for one in tables]
    possible = {side for sides in choices for side in sides or ()}
    for side in table.symbols if None not in choices else ():
        if side not in possible:
            cause = tr("the table’s “side” is never “{side}”, so these token values are never used").format(side=side)
            sides = ", ".join(sorted(filter(None, possible)))
            if (hinted := with_near_miss(cause, side, possible)) == cause and sides:
                hinted = tr("{cause}; the sides are: {sides}").format(cause=cause, sides=sides)
            yield (*where, "symbols", side), hinted


def _literal_braces(where: Where, part: Model) -> Iterator[Finding]:
    for path, words in marked_strings(part, "words"):
        if found := PLACEHOLDER.search(words.replace("{name}", "") if isinstance(part, Note) else words):
            if isinstance(part, Note):
                cause = tr("{placeholder} will print as it stands: a note takes only {{name}}")
            else:
                cause = tr("{placeholder} will print as it stands: “{key}” takes no placeholders")
            yield (*where, *path), cause.format(placeholder=found[0], key=path[0])
    for path, text in marked_strings(part, "text"):
        if {"{", "}"} & set(PLACEHOLDER.sub("", text)):
            yield (*where, *path), tr("a brace will print as it stands: write a placeholder in one pair, as in {name}")


def warnings_of(outline: Outline) -> Iterator[Finding]:
    """For a guide that has passed the checker."""
    comparisons = _Comparisons(outline)
    for where, part in outline.parts:
        for here, source in expressions_in(outline.guide, where, part):
            yield from ((here, cause) for cause in comparisons.misspelt(source, here))
        yield from _literal_braces(where, part)
        if isinstance(part, Table):
            yield from _unused_sides(outline.guide, where, part)
