"""What can be worked out from a guide alone, kept for every replay of it. Nothing here depends on a journal.

An attribute of a pydantic model takes about ten times as long to read as a plain one, so a replay reads few.
"""

from collections.abc import Callable, Collection
from typing import Any, TypeVar

from drowned_city.engine.fields import blank_sheet
from drowned_city.guide.expressions import names_in
from drowned_city.guide.schema import Characters, Guide

Part = TypeVar("Part")
Made = TypeVar("Made")
_MOST_KEPT = 32


def _harmless(conditions: Collection[str], people: Characters) -> set[str]:
    """The fields that none of them turns on. Empty unless they read nothing but a character's own sheet and facts."""
    read = {name for one in conditions for name in names_in(one)} - {*people.facts}
    written = {name for name, field in people.fields.items() if not field.formula}
    return written - read if read <= written and not any("(" in one or "." in one for one in conditions) else set()


class Prepared:
    """`shared` are the campaign's fields, `personal` each character's, and `lists` the items that each list knows."""

    def __init__(self, guide: Guide) -> None:
        self.guide, self.shared, self.personal = guide, guide.fields, guide.characters.fields
        fields = self.personal | self.shared
        self.lists = [field.items for field in fields.values() if field.kind == "list" or field.fields]
        self.blank_sheet = blank_sheet(self.personal)
        self.at_setup = [
            [(name, field.at_setup) for name, field in sheet.items() if field.at_setup]
            for sheet in (self.shared, self.personal)
        ]
        people = guide.characters
        self.fates = {name: fate.when for name, fate in people.fates.items() if fate.when}
        self.harmless = _harmless(self.fates.values(), people)
        self.recast = {name for name, chapter in guide.chapters.items() if chapter.stand_ins}
        self._parts: dict[int, tuple[Any, Any]] = {}

    def part(self, part: Part, prepare: Callable[[Part, Guide], Made]) -> Made:
        """A step or layout, prepared when it is first reached. It is kept too, so that its `id` stays its own."""
        try:
            made: Made = self._parts[id(part)][0]
        except KeyError:
            made = prepare(part, self.guide)
            self._parts[id(part)] = made, part
        return made


_kept: dict[int, Prepared] = {}


def prepared_for(guide: Guide) -> Prepared:
    found = _kept[id(guide)] = _kept.pop(id(guide)) if id(guide) in _kept else Prepared(guide)
    if len(_kept) > _MOST_KEPT:
        del _kept[next(iter(_kept))]
    return found
