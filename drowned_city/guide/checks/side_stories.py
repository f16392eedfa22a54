"""Checks that a side story can be mounted in any host, and that a host's own steps can run in any side story."""

from collections.abc import Iterator

from drowned_city.guide import steps
from drowned_city.guide.checks.outline import Outline, missing
from drowned_city.guide.files.loader import bare_guide
from drowned_city.guide.parts import Finding
from drowned_city.text import tr

LEAVING = steps.Play | steps.Setup | steps.Go | steps.Next | steps.End | steps.Diagram


def side_story_faults(outline: Outline, side_stories: list[str]) -> Iterator[Finding]:
    """`side_stories` are the ids of those that are installed."""
    guide = outline.guide
    if any(isinstance(step, LEAVING) for step in guide.walk(guide.hosting.steps())):
        yield ("hosting",), tr("this step belongs in a chapter")
    for where, step in outline.every(steps.Next):
        yield from missing(where, "side_story", step.by_way_of, () if guide.side_story else side_stories)
    if not guide.side_story:
        return
    base, start = bare_guide(guide.extends), f"{guide.side_story.prefix}_"
    for section, names in guide.ids().items():
        for name in names:
            if name not in base.ids()[section] and not name.startswith((start, guide.id)):
                yield (*section, name), tr("in this side story, an id must start with “{start}”").format(start=start)
    if guide.table != base.table:
        yield ("table",), tr("a side story plays on its host’s table, so give this to each chapter’s own")
    yield from missing(("side_story", "swaps"), "field", guide.side_story.swaps, base.fields)
