"""What can happen at the table. Each event holds its own outcome, so the state is a fold that needs nothing else.

To add one, subclass `Step` (or `Set`) with a new `kind`, in any module of this folder.
"""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from pydantic import ValidationError

from drowned_city.table.events.step import KINDS, Moved, Step


@cache
def _kinds() -> Mapping[str, type[Step | Moved]]:
    for module in iter_modules(__path__):
        import_module(f"{__name__}.{module.name}")
    return {**KINDS, "undo": Moved, "redo": Moved}


def read_event(payload: Mapping[str, Any]) -> Step | Moved | None:
    """None for one that is damaged, or from a later release."""
    kind = _kinds().get(str(payload.get("kind")))
    try:
        return kind.model_validate(payload) if kind else None
    except ValidationError:
        return None
