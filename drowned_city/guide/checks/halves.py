"""Checks that whatever one half of a guide waits for, the other can give."""

from collections.abc import Iterator

from drowned_city.guide.checks.outline import Outline, missing
from drowned_city.guide.near_misses import with_near_miss
from drowned_city.guide.parts import Finding, Where
from drowned_city.guide.schema import Chapter
from drowned_city.guide.steps import Ask, Form, Play, Tell
from drowned_city.text import tr


def _untold(where: Where, name: str | None, known: set[str]) -> Iterator[Finding]:
    if name and name not in known:
        yield where, with_near_miss(tr("nothing ever tells “{name}”").format(name=name), name, known)


def half_faults(outline: Outline) -> Iterator[Finding]:
    guide = outline.guide
    if guide.halves and (len(guide.halves) != 2 or guide.side_story):
        yield ("halves",), tr("a campaign has two halves or none, and a side story none")
    told = {name for _, step in outline.every(Tell) for name in step.tell}
    for where, part in outline.parts:
        match part:
            case Tell() if not guide.halves:
                yield where, tr("only a guide with “halves” has anyone to tell")
            case Ask(heard=True):
                yield from _untold(where, part.ask, told)
            case Form(form=block) | Play(play=block):
                for ask in (step for step in block if isinstance(step, Ask) and step.heard):
                    yield (
                        outline.place(ask),
                        tr("a question that is “heard” stands by itself, outside any form or game"),
                    )
            case Chapter():
                yield from missing((*where, "half"), "item", [part.half], guide.halves, "halves")
                yield from _untold((*where, "after"), part.after, told | {*guide.chapters})
