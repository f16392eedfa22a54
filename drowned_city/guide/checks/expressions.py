"""Checks a guide's expressions and `{placeholders}`: their form, their names, and the work they could take."""

import ast
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from drowned_city.guide.checks.outline import Outline
from drowned_city.guide.checks.sizes import turns_over
from drowned_city.guide.expressions import CONSTANTS, GROUPS, OVER_PARTY, PLACEHOLDER, ExpressionError, compiled, parse
from drowned_city.guide.near_misses import no_such, with_near_miss
from drowned_city.guide.parts import Finding, Where, marked_strings
from drowned_city.guide.schema import NOTES, Guide
from drowned_city.guide.steps import RESOLUTION, Amount, Ask, Change, Model, Wording
from drowned_city.guide.table import Table
from drowned_city.text import tr

BUILT_IN = {"id", "name", "status", "players", "chapter", "start", "standalone", "played", "result"}
# A guide may give one of these names to something of its own.
OF_SIDE_STORIES = {"campaign", "side_story", "side_stories"}
LOCAL = {"answer", "item", "tally"}
_WORDS = {*BUILT_IN, *LOCAL, *CONSTANTS, *GROUPS}
MAX_WORK = 2_000
MAX_DEPTH = 50


def _refuse_too_deep(depth: int) -> None:
    if depth > MAX_DEPTH:
        cause = tr("this is defined by way of itself, or nests over {limit} deep with its terms written out")
        raise ExpressionError(cause.format(limit=MAX_DEPTH))


class _Cost(NamedTuple):
    work: int
    depth: int


def _in_amount(guide: Guide, field_id: str, amount: Amount) -> Iterator[str]:
    field = guide.field(field_id) or guide.column(field_id)
    if isinstance(amount, dict):
        yield from amount.values()
    if isinstance(amount, str) and (amount.startswith("=") or (field and field.kind in ("number", "flag"))):
        yield amount
    else:
        yield from PLACEHOLDER.findall(amount if isinstance(amount, str) else " ".join(amount))


def placeholders_in(where: Where, part: Model) -> Iterator[tuple[Where, str]]:
    for path, text in marked_strings(part, "text"):
        yield from (((*where, *path), source.strip()) for source in PLACEHOLDER.findall(text))


def expressions_in(guide: Guide, where: Where, part: Model) -> Iterator[tuple[Where, str]]:
    """A placeholder that names a phrase is no expression. One phrase cannot hold another.

    An empty expression is one left out, unless it stands in a list or a mapping.
    """
    yield from (((*where, *path), source) for path, source in marked_strings(part, "expression") if source or path[1:])
    for here, source in placeholders_in(where, part):
        if source not in guide.phrases or isinstance(part, Wording):
            yield here, source
    if isinstance(part, Change):
        for op, field, amount in part.operations():
            yield from (((*where, op, field), source) for source in _in_amount(guide, field, amount))
    elif isinstance(part, Ask) and isinstance(part.default, str) and part.computes_default:
        yield (*where, "default"), part.default


class _Reader:
    def __init__(self, outline: Outline) -> None:
        self.guide = guide = outline.guide
        self.counters = outline.table_names
        self.questions = {RESOLUTION, *outline.questions}
        self.asked_in = {name: {RESOLUTION, *outline.questions_in(name)} for name in guide.chapters}
        changes = [change for _, change in outline.every(Change)]
        self.written = {str(note) for one in changes for note in (one.record, one.add.get(NOTES), one.set.get(NOTES))}
        fields = outline.fields | {name: column for name in guide.columns if (column := guide.column(name))}
        self.defined = guide.terms | {name: field.formula for name, field in fields.items() if field.formula}
        self.names = {*BUILT_IN, *LOCAL, *CONSTANTS, *OF_SIDE_STORIES, "attached_cards"}
        self.names.update(fields, guide.notes, guide.terms, guide.characters.facts)
        self.cost_of: dict[str, _Cost] = {}

    def knows(self, name: str, where: Where) -> bool:
        match where:
            case _ if name in self.names:
                return True
            case ("table", *_):
                return name in self.counters
            case ("chapters", str(chapter), "table", *_):
                return name in self.guide.table.names | self.guide.chapters[chapter].table.names
        return False

    def name_faults(self, node: ast.AST, where: Where) -> Iterator[str]:
        guide, inner = self.guide, list(ast.iter_child_nodes(node))
        match node:
            case ast.Name(name) if not self.knows(name, where):
                cause = tr("“{name}” is not a note, a field of the log or a term of this guide").format(name=name)
                yield with_near_miss(cause, name, (self.names | self.counters) - {name})
            case ast.Name(name) if name in guide.notes and name not in self.written:
                yield tr("the note “{name}” is read here, but nothing ever records it").format(name=name)
            case ast.Name(name) if name in guide.columns and name not in self.counters:
                yield tr("“{name}” belongs to a record; say which, as in {name}[item]").format(name=name)
            case ast.Subscript(ast.Name(name), record) if name in guide.columns:
                inner = [record]
            case ast.Attribute(ast.Name(group), name):
                yield from self.member_faults(group, name, where)
                inner = []
            case ast.Call(ast.Name(function), arguments):
                field = guide.field(ast.unparse(arguments[0]))
                if function in ("ever", "those") and not (field and field.kind == "checklist"):
                    yield tr("{function}() takes the name of a checklist").format(function=function)
                if function == "noted" and ast.unparse(arguments[0]) not in guide.notes:
                    yield tr("noted() takes the id of a note")
                inner = list(arguments)
            case ast.Compare(ast.Name(name), _, [ast.Constant(str(item))]) | ast.Compare(
                ast.Constant(str(item)), _, [ast.Name(name)]
            ):
                field = guide.field(name)
                if item and field and field.items and field.kind != "list" and item not in field.items:
                    cause = tr("{name} has no item “{item}”").format(name=name, item=item)
                    yield with_near_miss(cause, item, field.items)
        for child in inner:
            yield from self.name_faults(child, where)

    def member_faults(self, group: str, name: str, where: Where) -> Iterator[str]:
        in_chapter = where[0] == "chapters" and where[2] in ("steps", "sections")
        if group == RESOLUTION and name not in self.guide.chapters:
            yield no_such("chapter", name, self.guide.chapters)
        elif group in ("answer", "outcome") and name not in self.questions:
            yield no_such("question", name, self.questions)
        elif group in ("answer", "outcome") and in_chapter and name not in self.asked_in[str(where[1])]:
            yield tr("“{name}” is not asked in this chapter; keep its answer in a note or a field").format(name=name)

    def cost(self, node: ast.AST, above: int = 0) -> _Cost:
        """With every term and formula written out."""
        _refuse_too_deep(above)
        if isinstance(node, ast.Name) and node.id in self.defined:
            if node.id not in self.cost_of:
                self.cost_of[node.id] = self.cost(parse(self.defined[node.id]), above + 1)
            inside = [self.cost_of[node.id]]
        elif isinstance(node, ast.Attribute):
            inside = []
        else:
            nodes = node.args if isinstance(node, ast.Call) else ast.iter_child_nodes(node)
            inside = [self.cost(child, above + 1) for child in nodes if isinstance(child, ast.expr)]
        turns = 1
        if isinstance(node, ast.Call) and (function := ast.unparse(node.func)) in (*OVER_PARTY, "those"):
            turns = turns_over(self.guide, ast.unparse(node.args[0]) if function == "those" else None)
        work = 1 + sum(one.work for one in inside) * turns
        depth = 1 + max((one.depth for one in inside), default=0)
        _refuse_too_deep(depth)
        if work > MAX_WORK:
            raise ExpressionError(tr("working this out could take over {limit:,} operations").format(limit=MAX_WORK))
        return _Cost(work, depth)


def _id_faults(outline: Outline) -> Iterator[Finding]:
    """An expression must be able to tell what each name means."""
    guide, reserved = outline.guide, tr("the id “{name}” is already a word of the language")
    taken: dict[str, str] = {}
    sections: dict[str, Iterable[str]] = {
        "characters.facts": guide.characters.facts,
        "characters.fields": guide.characters.fields,
        "fields": guide.fields,
        "columns": guide.columns,
        "notes": guide.notes,
        "terms": guide.terms,
        "phrases": guide.phrases,
    }
    for section, names in sections.items():
        for name in names:
            where = (*section.split("."), name)
            if name in _WORDS or name == NOTES:
                yield where, reserved.format(name=name)
            elif name in taken:
                yield where, tr("the id “{name}” is already used in {key}").format(name=name, key=taken[name])
            taken[name] = section
    for here, table in outline.every(Table):
        for key, names in (("counters", table.counters), ("marks", table.marks)):
            yield from (((*here, key, name), reserved.format(name=name)) for name in names if name in _WORDS)


def expression_faults(outline: Outline) -> Iterator[Finding]:
    reader = _Reader(outline)
    yield from _id_faults(outline)
    for where, part in outline.parts:
        for here, source in expressions_in(outline.guide, where, part):
            try:
                compiled(source)
                reader.cost(tree := parse(source))
            except ExpressionError as error:
                yield here, str(error)
            else:
                yield from ((here, cause) for cause in islice(reader.name_faults(tree, here), 1))
