"""Visits every part of a guide together with its place in the files."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, Literal, get_args, get_origin

from drowned_city.guide.steps import Model

Where = tuple[str | int, ...]
Finding = tuple[Where, str]


def _marked(annotation: Any, marks: tuple[str, ...]) -> bool:
    if get_origin(annotation) is Literal:
        return False
    return annotation in marks or any(_marked(inner, marks) for inner in get_args(annotation))


@cache
def marked_fields(model: type[Model], *marks: str) -> frozenset[str]:
    """Those whose annotation has one of these marks anywhere in it, as `list[Words]` has "words"."""
    model.model_rebuild()
    fields = model.model_fields.items()
    return frozenset(
        name for name, info in fields if any(_marked(one, marks) for one in (*info.metadata, info.annotation))
    )


def written(part: Model, *marks: str) -> Iterator[tuple[str, Any]]:
    """The keys that the author gave it, with their values. With `marks`, only those that have one."""
    model = type(part)
    wanted = part.model_fields_set & marked_fields(model, *marks) if marks else part.model_fields_set
    return ((info.alias or name, getattr(part, name)) for name, info in model.model_fields.items() if name in wanted)


def _leaves(entries: Iterable[tuple[str | int, Any]], where: Where = ()) -> Iterator[tuple[Where, Any]]:
    for key, value in entries:
        if isinstance(value, dict | list):
            yield from _leaves(value.items() if isinstance(value, dict) else enumerate(value), (*where, key))
        else:
            yield (*where, key), value


def marked_strings(part: Model, mark: str) -> Iterator[tuple[Where, str]]:
    """Those written directly in this part, each with its path from it."""
    return _leaves(written(part, mark))


def children(part: Model) -> Iterator[tuple[Where, Model]]:
    """The parts written directly inside this one, each with its path from it."""
    return ((path, one) for path, one in _leaves(written(part)) if isinstance(one, Model) and not one.derived)


def parts(part: Model, where: Where = ()) -> Iterator[tuple[Where, Model]]:
    yield where, part
    for path, child in children(part):
        yield from parts(child, (*where, *path))
