"""Visits every part of a guide together with its place in the files."""

from collections.abc import Iterator
from typing import Any

from drowned_city.guide.steps import Model

Where = tuple[str | int, ...]
Finding = tuple[Where, str]


def parts(value: Any, where: Where = ()) -> Iterator[tuple[Where, Model]]:
    if isinstance(value, Model):
        yield where, value
        for name, info in type(value).model_fields.items():
            if name in value.model_fields_set:
                yield from parts(getattr(value, name), (*where, info.alias or name))
    elif isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            if not isinstance(inner, str):
                yield from parts(inner, (*where, key))
