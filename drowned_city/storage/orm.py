"""The SQLModel tables, loaded on first use. With the ORM under them they would be a sixth of start-up, so what a
campaign needs for opening is read in plain SQL."""

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any

__all__ = ["load", "tables"]


def load() -> ModuleType:
    return import_module("drowned_city.storage.tables")


class _OnFirstUse:
    def __getattr__(self, name: str) -> Any:
        return getattr(load(), name)


if TYPE_CHECKING:
    from drowned_city.storage import tables
else:
    tables = _OnFirstUse()
