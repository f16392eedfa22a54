"""Reads a guide's expressions at the table."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from drowned_city.engine.log import Member
from drowned_city.engine.scope import Scope
from drowned_city.guide.expressions import ExpressionError
from drowned_city.guide.steps import Conditional

T = TypeVar("T")
Part = TypeVar("Part", bound=Conditional)


class TableScope:
    """A mistake in an expression is noted in `problems`, and the rest of the table still works."""

    def __init__(self, scope: Scope, problems: set[str]) -> None:
        self._scope, self._problems, self.me, self.local = scope, problems, scope.me, scope.local

    def having(self, local: Mapping[str, Any]) -> "TableScope":
        return TableScope(self._scope.having(local), self._problems)

    def _read(self, evaluate: Callable[[str], T], source: str, otherwise: T) -> T:
        try:
            return evaluate(source)
        except ExpressionError as error:
            if self.me:
                self._problems.add(str(error))
            return otherwise

    def number(self, expression: str) -> int:
        return self._read(self._scope.number, expression, 0)

    def value(self, expression: str) -> Any:
        return self._read(self._scope.evaluate, expression, None) if expression else None

    def holds(self, condition: str) -> bool:
        return self._read(self._scope.holds, condition, False)

    def applying(self, parts: Mapping[str, Part]) -> dict[str, Part]:
        """Those whose `if` holds."""
        return {key: part for key, part in parts.items() if self.holds(part.if_)}

    def as_played(self, member: Member) -> Member:
        try:
            return self._scope.as_played(member)
        except ExpressionError as error:
            self._problems.add(str(error))
            return member

    def text(self, template: str) -> str:
        return self._read(self._scope.text, template, "")
