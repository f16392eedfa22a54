"""A campaign on its way from an earlier format."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from drowned_city.catalogue.guides import MissingGuide, load_guide
from drowned_city.guide.schema import Guide

Json = dict[str, Any]


@dataclass
class OlderCampaign:
    """Plain JSON, laid out as in an export (docs/contributors/storage.md). A lift changes it in place."""

    format: int
    guide_id: str
    history: list[Json]
    table: list[Json]
    last_log: Json

    @cached_property
    def guide(self) -> Guide | None:
        """None for a player's own that is not installed. The campaign is lifted all the same."""
        try:
            return load_guide(self.guide_id)
        except MissingGuide:
            return None

    def entries(self, *kinds: str) -> Iterator[Json]:
        """Of these kinds, whether they stand or were undone."""
        return (entry for action in self.history for entry in action["entries"] if entry["kind"] in kinds)
