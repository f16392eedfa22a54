"""The table's one cache."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from drowned_city.text import wording

T = TypeVar("T")


class Memo:
    def __init__(self) -> None:
        self._made: dict[Hashable, tuple[object, Any]] = {}

    def get(self, key: Hashable, source: object, make: Callable[[], T]) -> T:
        """Made again only when its `source` differs. It may hold words, so each language has its own."""
        kept = self._made.get(key := (key, wording()))
        if kept is None or (kept[0] is not source and kept[0] != source):
            self._made[key] = kept = source, make()
        made: T = kept[1]
        return made
