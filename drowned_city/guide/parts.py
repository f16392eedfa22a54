"""Visits every part of a guide together with its place in the files."""

from collections.abc import Iterator
from typing import Any

from drowned_city.guide.steps import Model

Where = tuple[str | int, ...]
Finding = tuple[Where, str]


def _models(value: Any, where: Where) -> Iterator[tuple[Where, Model]]:
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            if not isinstance(inner, str):
                yield from _models(inner, (*where, key))
    elif not isinstance(value, str) and isinstance(value, Model):
        yield where, value


def children(part: Model) -> Iterator[tuple[Where, Model]]:
    """The parts written directly inside this one, each with its path from it."""
    written = part.model_fields_set
    for name, info in type(part).model_fields.items():
        if name in written:
            yield from _models(getattr(part, name), (info.alias or name,))


def parts(part: Model, where: Where = ()) -> Iterator[tuple[Where, Model]]:
    yield where, part
    for path, child in children(part):
        yield from parts(child, (*where, *path))
