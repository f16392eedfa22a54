"""Checks a guide's expressions and `{placeholders}`: their form, their names, and the work they could take."""

import ast
from collections.abc import Iterator

from drowned_city.guide.expressions import CONSTANTS, GROUPS, OVER_PARTY, PLACEHOLDER, ExpressionError, compiled, parse
from drowned_city.guide.parts import Finding, Where, parts
from drowned_city.guide.schema import NOTES, Guide
from drowned_city.guide.steps import RESOLUTION, Amount, Ask, Change, Model
from drowned_city.guide.table import Layout

BUILT_IN = {"id", "name", "status", "players", "chapter", "start", "standalone", "played", "result"}
LOCAL = {"answer", "item", "tally"}
MAX_WORK = 2_000
MAX_TERM_DEPTH = 20


def _in_amount(guide: Guide, field: str, amount: Amount) -> Iterator[str]:
    box = guide.field(field)
    if isinstance(amount, dict):
        yield from amount.values()
    elif isinstance(amount, str) and (amount.startswith("=") or (box and box.kind in ("number", "flag"))):
        yield amount
    else:
        yield from PLACEHOLDER.findall(amount if isinstance(amount, str) else " ".join(amount))


def _expressions(guide: Guide, where: Where, part: Model) -> Iterator[tuple[Where, str]]:
    for name, info in type(part).model_fields.items():
        value, here = getattr(part, name), (*where, info.alias or name)
        if "expression" in info.metadata and value and name in part.model_fields_set:
            yield here, value
        elif "text" in info.metadata:
            for text in [value] if isinstance(value, str) else value:
                yield from ((here, source) for source in PLACEHOLDER.findall(text))
    if isinstance(part, Guide):
        yield from ((("terms", name), source) for name, source in part.terms.items())
    elif isinstance(part, Layout):
        yield from (((*where, "row_levels"), source) for source in part.row_levels)
    elif isinstance(part, Change):
        for op, field, amount in part.operations():
            yield from (((*where, op, field), source) for source in _in_amount(guide, field, amount))
    elif isinstance(part, Ask) and isinstance(part.default, str) and part.computes_default:
        yield (*where, "default"), part.default


class _Reader:
    def __init__(self, guide: Guide) -> None:
        self.guide = guide
        everything = [part for _, part in parts(guide)]
        self.questions = {RESOLUTION, *(part.ask for part in everything if isinstance(part, Ask))}
        changes = [part for part in everything if isinstance(part, Change)]
        self.written = {change.record for change in changes} | {str(change.add.get(NOTES)) for change in changes}
        boxes = guide.fields | guide.characters.fields
        self.defined = guide.terms | {name: box.formula for name, box in boxes.items() if box.formula}
        self.names = {*BUILT_IN, *LOCAL, *CONSTANTS, *boxes, *guide.notes, *guide.terms, *guide.characters.facts}
        self.work_of: dict[str, int] = {}

    def check(self, source: str, where: Where) -> None:
        compiled(source)
        tree, counters = parse(source), set()
        if "table" in where[:3]:
            counters = {*self.guide.table.counters}
            for chapter_id, chapter in self.guide.chapters.items():
                counters |= {*chapter.table.counters} if where[0] == "table" or where[1] == chapter_id else set()
        self.check_names(tree, self.names | counters)
        if self.work(tree, ()) > MAX_WORK:
            raise ExpressionError(f"working this out could take over {MAX_WORK:,} operations")

    def check_names(self, node: ast.AST, names: set[str]) -> None:
        inner = list(ast.iter_child_nodes(node))
        match node:
            case ast.Name(name) if name not in names:
                raise ExpressionError(f"“{name}” is not a note, a box of the log or a term of this guide")
            case ast.Name(name) if name in self.guide.notes and name not in self.written:
                raise ExpressionError(f"the note “{name}” is read here, but nothing ever records it")
            case ast.Attribute(ast.Name(group), name) if group in GROUPS:
                known = self.guide.chapters if group == RESOLUTION else self.questions
                if group != "arg" and name not in known:
                    raise ExpressionError(f"there is no {'chapter' if group == RESOLUTION else 'question'} “{name}”")
                inner = []
            case ast.Call(ast.Name(function), arguments):
                box = self.guide.field(ast.unparse(arguments[0]))
                if function == "ever" and not (box and box.kind == "checklist"):
                    raise ExpressionError("ever() takes the name of a checklist")
                inner = list(arguments)
            case ast.Compare(ast.Name(name), _, [ast.Constant(str(item))]) | ast.Compare(
                ast.Constant(str(item)), _, [ast.Name(name)]
            ):
                box = self.guide.field(name)
                if item and box and box.items and item not in box.items:
                    raise ExpressionError(f"{name} has no item “{item}”")
        for child in inner:
            self.check_names(child, names)

    def work(self, node: ast.AST, within: tuple[str, ...]) -> int:
        if isinstance(node, ast.Name) and node.id in self.defined:
            if node.id in within or len(within) > MAX_TERM_DEPTH:
                raise ExpressionError(f"“{node.id}” is defined by way of itself, or over {MAX_TERM_DEPTH} terms deep")
            if node.id not in self.work_of:
                self.work_of[node.id] = 1 + self.work(parse(self.defined[node.id]), (*within, node.id))
            return self.work_of[node.id]
        over_party = isinstance(node, ast.Call) and ast.unparse(node.func) in OVER_PARTY
        inside = sum(self.work(child, within) for child in ast.iter_child_nodes(node) if isinstance(child, ast.expr))
        return 1 + inside * (self.guide.characters.max if over_party else 1)


def expression_faults(guide: Guide) -> Iterator[Finding]:
    reader = _Reader(guide)
    taken: dict[str, str] = dict.fromkeys((*BUILT_IN, *LOCAL, *CONSTANTS, *GROUPS, NOTES), "a word of the language")
    sections: dict[Where, list[str]] = {
        ("characters", "facts"): guide.characters.facts,
        ("characters", "fields"): list(guide.characters.fields),
        ("fields",): list(guide.fields),
        ("notes",): list(guide.notes),
        ("terms",): list(guide.terms),
    }
    for section, names in sections.items():
        for name in names:
            if name in taken:
                yield (*section, name), f"the id “{name}” is already {taken[name]}"
            taken[name] = f"used in {'.'.join(map(str, section))}"
    for where, part in parts(guide):
        for here, source in _expressions(guide, where, part):
            try:
                reader.check(source, here)
            except ExpressionError as error:
                yield here, str(error)
