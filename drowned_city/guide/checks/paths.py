"""Follows a guide's paths: every step can be reached, every path ends, and none runs on without a question."""

from collections.abc import Callable, Iterator, Mapping
from graphlib import CycleError, TopologicalSorter

from drowned_city.guide import steps
from drowned_city.guide.checks.outline import Outline
from drowned_city.guide.parts import Finding, Where
from drowned_city.guide.schema import Chapter, reachable
from drowned_city.guide.steps import RESOLUTION, Step, blocks_in
from drowned_city.text import tr

_START = ""


def _silent_loop(where: Where, links: Mapping[str, set[str]], within: Mapping[str, list[Step]]) -> Iterator[Finding]:
    silent = [name for name in links if not any(isinstance(step, steps.Ask | steps.Play) for step in within[name])]
    try:
        TopologicalSorter({name: sorted(links[name]) for name in silent}).prepare()
    except CycleError as cycle:
        loop = cycle.args[1][::-1]
        yield (*where, loop[0]), tr("{path} loops without a question").format(path=" → ".join(loop[:9]))


class _Paths:
    def __init__(self, outline: Outline) -> None:
        self.outline, self.guide = outline, outline.guide
        self.routine_leaves: dict[str, bool] = {}

    def leaves(self, step: Step) -> bool:
        """Whether the story is sure to go elsewhere after this step."""
        if isinstance(step, steps.Branch):
            return self.block_leaves(step.then) and (not step.if_ or self.block_leaves(step.else_))
        if step.if_:
            return False
        match step:
            case steps.Ask(kind="choice", per_character=False) if step.options and not step.from_:
                return self.block_leaves(step.then) or all(self.block_leaves(one.then) for one in step.options.values())
            case steps.Ask(kind="flag", per_character=False):
                return self.block_leaves(step.then) and self.block_leaves(step.else_)
            case steps.Play():
                return all(self.block_leaves(one.then) for one in step.resolutions.values())
            case steps.Form(form=block) | steps.Setup(setup=block):
                return self.block_leaves(block)
            case steps.Use():
                if step.use not in self.routine_leaves:
                    self.routine_leaves[step.use] = self.block_leaves(self.guide.routines[step.use])
                return self.routine_leaves[step.use]
        return isinstance(step, steps.Go | steps.Next | steps.End)

    def block_leaves(self, block: list[Step]) -> bool:
        return any(map(self.leaves, block))

    def dead_steps(self, block: list[Step]) -> Iterator[Finding]:
        for step, after in zip(block, [*block[1:], None], strict=False):
            for inner in blocks_in(step):
                yield from self.dead_steps(inner)
            if after and self.leaves(step):
                yield self.outline.place(after), tr("this step can never be reached: the one before it always leaves")
                return

    def chapter_faults(self, chapter_id: str, chapter: Chapter) -> Iterator[Finding]:
        blocks = {_START: chapter.steps, **chapter.sections}
        within = {name: list(self.guide.walk(block)) for name, block in blocks.items()}
        resolutions = self.outline.resolutions_in(chapter_id)
        targets = {name: {step.go for step in found if isinstance(step, steps.Go)} for name, found in within.items()}
        links = {
            name: gone - {RESOLUTION} | resolutions if RESOLUTION in gone else gone for name, gone in targets.items()
        }
        reached = reachable([_START], links)
        for name, block in blocks.items():
            where: Where = ("chapters", chapter_id, *(("sections", name) if name else ("steps",)))
            yield from self.dead_steps(block)
            if name not in reached:
                yield where, tr("the section “{name}” can never be reached").format(name=name)
            elif not self.block_leaves(block):
                yield (*where, max(len(block) - 1, 0)), tr("a path ends nowhere: close it with go, next or end")
        yield from _silent_loop(("chapters", chapter_id, "sections"), links, within)


def _route_faults(outline: Outline) -> Iterator[Finding]:
    guide = outline.guide
    links = {name: {step.next for step in outline.steps_in([name], steps.Next)} for name in guide.chapters}
    back = {name: {other for other in links if name in links[other]} for name in links}
    reached = reachable([guide.first, *guide.late_starts], links)
    can_end = reachable([name for name in links if outline.steps_in([name], steps.End)], back)
    for name in guide.chapters:
        if name not in reached:
            yield ("chapters", name), tr("the chapter “{name}” can never be reached").format(name=name)
        elif name not in can_end:
            yield ("chapters", name), tr("no path from “{name}” ever comes to an end").format(name=name)
    yield from _silent_loop(("chapters",), links, outline.steps)


def path_faults(outline: Outline, inherits: Callable[[Where], bool]) -> Iterator[Finding]:
    paths, used = _Paths(outline), {step.use for _, step in outline.every(steps.Use)}
    for name, block in outline.guide.routines.items():
        yield from paths.dead_steps(block)
        if name not in used and not inherits(("routines", name)):
            yield ("routines", name), tr("the routine “{name}” is never used").format(name=name)
    for chapter_id, chapter in outline.guide.chapters.items():
        yield from paths.chapter_faults(chapter_id, chapter)
    yield from _route_faults(outline)
