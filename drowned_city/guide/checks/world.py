"""Checks that a world has its fields, that its links lead somewhere, and that its calendar can interrupt anywhere."""

from collections.abc import Iterator

from drowned_city.guide import steps
from drowned_city.guide.checks.outline import Outline, missing
from drowned_city.guide.checks.side_stories import LEAVING
from drowned_city.guide.parts import Finding
from drowned_city.text import tr

_KINDS = {"clock": "number", "here": "choice", "stops": "list", "past": "list"}


def world_faults(outline: Outline) -> Iterator[Finding]:
    guide, world = outline.guide, outline.guide.world
    for where, ask in outline.every(steps.Ask):
        plain = ask.kind == "choice" and not (ask.per_character or ask.look_up or ask.where or ask.group)
        if ask.journey and not (world and plain and ask.from_ == world.here):
            yield where, tr("a journey is a plain choice “from” the field that the world names as “here”")
    if not world:
        return
    if guide.side_story:
        yield ("world",), tr("a side story cannot have a world")
    for key, kind in _KINDS.items():
        field = guide.fields.get(getattr(world, key))
        if not field or field.kind != kind or field.formula:
            yield ("world", key), tr("this must name a field of the campaign that is a {kind}").format(kind=kind)
    for name, place in world.places.items():
        yield from missing(("world", "places", name, "links"), "item", place.links, world.places, world.here)
        if any(measure > most for measure, most in zip(place.at, world.size, strict=True)):
            yield ("world", "places", name, "at"), tr("this lies outside the world’s “size”")
    if any(isinstance(step, LEAVING | steps.Rewind) for step in guide.walk(guide.calendar_steps())):
        yield ("world", "calendar"), tr("this step belongs in a chapter")
