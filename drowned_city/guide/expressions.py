"""The small language of a guide's conditions, amounts and `{placeholders}`.

Python's parser reads the text, and only the forms listed here are given a meaning. Nothing is ever run as Python.
"""

import ast
import operator
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sized
from functools import lru_cache, partial, reduce
from typing import Any, Protocol

from drowned_city.text import tr, trn

MAX_LENGTH = 400
MAX_NUMBER = 10**9
PLACEHOLDER = re.compile(r"\{([^{}]+)\}")

GROUPS = frozenset({"answer", "outcome", "arg", "resolution"})
OVER_PARTY = frozenset({"anyone", "how_many", "total", "names", "fallen"})
CONSTANTS = {"true": True, "false": False}


class ExpressionError(ValueError):
    pass


class NameSource(Protocol):
    """What the names in an expression mean at one moment of a campaign."""

    def value(self, name: str) -> Any: ...
    def member(self, group: str, name: str) -> Any: ...
    def ever(self, checklist: str) -> Any: ...
    def noted(self, note: str) -> Any: ...
    def logged(self, package: str, name: str) -> Any: ...
    def having(self, local: Mapping[str, Any]) -> "NameSource": ...
    def party(self) -> Iterable["NameSource"]: ...
    def fallen(self) -> Iterable["NameSource"]: ...


Compiled = Callable[[Any], Any]  # It takes a `NameSource`.
Reader = Callable[[str], Compiled]  # Says how a name is read.


def number(value: Any) -> int:
    """A question that was never asked counts as 0."""
    if isinstance(value, int) and abs(value) <= MAX_NUMBER:
        return +value  # A flag counts as 1 or 0.
    if value is None:
        return 0
    raise ExpressionError(tr("expected a number up to {limit:,}, not {value!r}").format(limit=MAX_NUMBER, value=value))


def _divide(left: int, right: int) -> int:
    if right == 0:
        raise ExpressionError(tr("division by zero"))
    return left // right


def _contains(item: Any, collection: Any) -> bool:
    try:
        return collection is not None and item in collection
    except TypeError:
        raise ExpressionError(
            tr("cannot look for {item!r} in {collection!r}").format(item=item, collection=collection)
        ) from None


def _count(collection: Any) -> int:
    if collection is None or isinstance(collection, Sized):
        return len(collection or ())
    raise ExpressionError(tr("cannot count {collection!r}").format(collection=collection))


def _without(whole: Any, part: Any) -> list[Any]:
    return [item for item in whole if not _contains(item, part)] if _count(whole) else []


def _shares(some: Any, others: Any) -> bool:
    return len(_without(some, others)) < _count(some)


def _on_numbers(function: Callable[[int, int], Any]) -> Callable[[Any, Any], Any]:
    return lambda left, right: function(number(left), number(right))


_OPERATORS: Mapping[type[ast.AST], Callable[[Any, Any], Any]] = {
    ast.Add: _on_numbers(operator.add),
    ast.Sub: _on_numbers(operator.sub),
    ast.Mult: _on_numbers(operator.mul),
    ast.FloorDiv: _on_numbers(_divide),
    ast.Mod: _on_numbers(lambda left, right: left - _divide(left, right) * right),
    ast.Lt: _on_numbers(operator.lt),
    ast.LtE: _on_numbers(operator.le),
    ast.Gt: _on_numbers(operator.gt),
    ast.GtE: _on_numbers(operator.ge),
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.In: _contains,
    ast.NotIn: lambda item, collection: not _contains(item, collection),
}


def _over_party(function: str, each: Compiled) -> Compiled:
    if function == "anyone":
        return lambda scope: any(each(one) for one in scope.party())
    if function == "how_many":
        return lambda scope: sum(1 for one in scope.party() if each(one))
    if function == "total":
        return lambda scope: sum(number(each(one)) for one in scope.party())
    if function == "fallen":
        return lambda scope: [one.value("name") for one in scope.fallen() if each(one)]
    return lambda scope: [one.value("name") for one in scope.party() if each(one)]


def _call(function: str, arguments: list[ast.expr], reader: Reader) -> Compiled:
    build = partial(_build, reader=reader)
    match function, arguments:
        case "ever", [ast.Name(checklist)]:
            return lambda scope: scope.ever(checklist)
        case "noted", [ast.Name(note)]:
            return lambda scope: scope.noted(note)
        case "those", [ast.Name(checklist), condition]:
            meets = build(condition)
            return lambda scope: [
                one for one in _without(scope.value(checklist), None) if meets(scope.having({"item": one}))
            ]
        case "about", [which, expression]:
            item, inner = build(which), build(expression)
            return lambda scope: inner(scope.having({"item": item(scope)}))
        case "logged", [ast.Constant(str(package)), ast.Constant(str(name))]:
            return lambda scope: scope.logged(package, name)
        case "count", [collection]:
            counted = build(collection)
            return lambda scope: _count(counted(scope))
        case "first", [collection]:
            whole_list = build(collection)
            return lambda scope: next(iter(_without(whole_list(scope), None)), None)
        case "split", [text]:
            typed = build(text)
            return lambda scope: [part for one in str(typed(scope) or "").split(",") if (part := one.strip())]
        case "without", [whole, part]:
            these, those = build(whole), build(part)
            return lambda scope: _without(these(scope), those(scope))
        case "shares", [some, others]:
            these, those = build(some), build(others)
            return lambda scope: _shares(these(scope), those(scope))
        case "min" | "max", [_, _, *_]:
            pick, parts = (min if function == "min" else max), [build(part) for part in arguments]
            return lambda scope: pick(number(part(scope)) for part in parts)
        case _, [condition] if function in OVER_PARTY:
            return _over_party(function, build(condition))
    raise ExpressionError(
        trn(
            "there is no function {function}() of {count} argument",
            "there is no function {function}() of {count} arguments",
            len(arguments),
        ).format(function=function, count=len(arguments))
    )


def _both(first: Compiled, second: Compiled) -> Compiled:
    return lambda scope: bool(first(scope) and second(scope))


def _either(first: Compiled, second: Compiled) -> Compiled:
    return lambda scope: bool(first(scope) or second(scope))


def _applied(apply: Callable[[Any, Any], Any], left: ast.expr, right: ast.expr, reader: Reader) -> Compiled:
    """One side is most often a constant, which saves a call."""
    first, second = _build(left, reader), _build(right, reader)
    match left, right:
        case ast.Constant(constant), _:
            return lambda scope: apply(constant, second(scope))
        case _, ast.Constant(constant):
            return lambda scope: apply(first(scope), constant)
    return lambda scope: apply(first(scope), second(scope))


def _build(node: ast.expr, reader: Reader) -> Compiled:
    build = partial(_build, reader=reader)
    match node:
        case ast.Constant(int() | str() as constant):
            return lambda scope: constant
        case ast.Name(name) if name in CONSTANTS:
            return lambda scope: CONSTANTS[name]
        case ast.Name(name):
            return reader(name)
        case ast.Attribute(ast.Name(group), name) if group in GROUPS:
            return lambda scope: scope.member(group, name)
        case ast.List(elements) if all(isinstance(one, ast.Constant) for one in elements):
            constants = [build(element)(None) for element in elements]
            return lambda scope: list(constants)
        case ast.List(elements):
            items = [build(element) for element in elements]
            return lambda scope: [item(scope) for item in items]
        case ast.Subscript(ast.Name() | ast.Attribute() as table, key):
            rows, row = build(table), build(key)
            return lambda scope: _look_up(rows(scope), row(scope))
        case ast.UnaryOp(ast.Not(), operand):
            negated = build(operand)
            return lambda scope: not negated(scope)
        case ast.UnaryOp(ast.USub() | ast.UAdd() as sign, operand):
            factor, signed = (-1 if isinstance(sign, ast.USub) else 1), build(operand)
            return lambda scope: factor * number(signed(scope))
        case ast.BoolOp(joint, operands):
            return reduce(_both if isinstance(joint, ast.And) else _either, map(build, operands))
        case ast.BinOp(left, symbol, right) | ast.Compare(left, [symbol], [right]) if type(symbol) in _OPERATORS:
            return _applied(_OPERATORS[type(symbol)], left, right, reader)
        case ast.IfExp(test, body, orelse):
            holds, then, otherwise = build(test), build(body), build(orelse)
            return lambda scope: then(scope) if holds(scope) else otherwise(scope)
        case ast.Call(ast.Name(function), arguments, []):
            return _call(function, arguments, reader)
    raise ExpressionError(tr("“{source}” is not something a guide can say").format(source=ast.unparse(node)))


def _look_up(table: Any, key: Any) -> Any:
    """Naming `dict` spares the commonest case the slow check of an abstract class."""
    return table.get(key) if isinstance(table, (dict, Mapping)) and isinstance(key, str) else None


@lru_cache(maxsize=4096)
def parse(source: str) -> ast.expr:
    if len(source) > MAX_LENGTH:
        raise ExpressionError(tr("an expression may have at most {limit} characters").format(limit=MAX_LENGTH))
    if "\\" in source:
        raise ExpressionError(tr("an expression cannot hold a backslash: “{source}”").format(source=source))
    try:
        return ast.parse(source.removeprefix("=").replace("\n", " ").strip(), mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        if re.search("[‘’“”]|[^=!<>]=[^=]", source):
            cause = tr("cannot read the expression “{source}”; use straight quotes, and == to compare")
        else:
            cause = tr("cannot read the expression “{source}”")
        raise ExpressionError(cause.format(source=source)) from None


def compiled(source: str, reader: Reader = lambda name: lambda scope: scope.value(name)) -> Compiled:
    """A `reader` that knows the guide can settle beforehand what each name stands for."""
    try:
        return _build(parse(source), reader)
    except RecursionError:
        raise ExpressionError(tr("the expression “{source}” is nested too deeply").format(source=source)) from None


def _names(node: ast.AST) -> Iterator[str]:
    if isinstance(node, ast.Name):
        yield node.id
    elif not isinstance(node, ast.Attribute):
        for inner in node.args if isinstance(node, ast.Call) else ast.iter_child_nodes(node):
            yield from _names(inner)


@lru_cache(maxsize=4096)
def names_in(expression: str) -> frozenset[str]:
    """The fields, notes, terms and counters that it reads: no function, quoted text or `answer.ID`."""
    return frozenset(_names(parse(expression))).difference(CONSTANTS) if expression else frozenset()
