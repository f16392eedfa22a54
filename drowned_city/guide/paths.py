"""Follows a guide's paths: every step can be reached, every path ends, and none runs on without a question."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from graphlib import CycleError, TopologicalSorter

from drowned_city.guide import steps
from drowned_city.guide.parts import Finding, Where, parts
from drowned_city.guide.schema import Chapter, Guide
from drowned_city.guide.steps import MAX_STEPS, RESOLUTION, Step, blocks_in

MAX_ROUTINE_DEPTH = 10
_START = ""


def _written_in(block: list[Step]) -> Iterator[Step]:
    for step in block:
        yield step
        for inner in blocks_in(step):
            yield from _written_in(inner)


def _reachable(starts: Iterable[str], links: Mapping[str, Iterable[str]]) -> set[str]:
    found, ahead = set(starts), list(starts)
    while ahead:
        new = set(links.get(ahead.pop(), ())) - found
        found |= new
        ahead += new
    return found


class _Paths:
    def __init__(self, guide: Guide) -> None:
        self.guide = guide
        self.places = {id(part): where for where, part in parts(guide)}
        self.routine_leaves: dict[str, bool] = {}
        self.routine_length: dict[str, int] = {}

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
                return self.routine_leaves[step.use]
        return isinstance(step, steps.Go | steps.Next | steps.End)

    def block_leaves(self, block: list[Step]) -> bool:
        return any(map(self.leaves, block))

    def length(self, block: list[Step]) -> int:
        """The most steps that a block could run."""
        total = 0
        for step in block:
            inside = self.routine_length[step.use] if isinstance(step, steps.Use) else 0
            inside += sum(map(self.length, blocks_in(step)))
            total += 1 + inside * (self.guide.characters.max if isinstance(step, steps.Each) else 1)
        return total

    def routine_faults(self) -> Iterator[Finding]:
        routines = self.guide.routines
        uses = {
            name: {s.use for s in _written_in(block) if isinstance(s, steps.Use)} for name, block in routines.items()
        }
        try:
            order = list(TopologicalSorter(uses).static_order())
        except CycleError as cycle:
            yield ("routines", cycle.args[1][0]), f"routines use each other without end: {' → '.join(cycle.args[1])}"
            return
        depth: dict[str, int] = {}
        for name in order:
            depth[name] = 1 + max((depth[used] for used in uses[name]), default=0)
            self.routine_leaves[name] = self.block_leaves(routines[name])
            self.routine_length[name] = self.length(routines[name])
            if depth[name] > MAX_ROUTINE_DEPTH or self.routine_length[name] > MAX_STEPS:
                yield ("routines", name), f"routines may nest {MAX_ROUTINE_DEPTH} deep and run {MAX_STEPS:,} steps"
                return

    def dead_steps(self, block: list[Step]) -> Iterator[Finding]:
        for step, after in zip(block, [*block[1:], None], strict=False):
            for inner in blocks_in(step):
                yield from self.dead_steps(inner)
            if after and self.leaves(step):
                yield self.places[id(after)], "this step can never be reached: the one before it always leaves"
                return

    def chapter_faults(self, chapter_id: str, chapter: Chapter) -> Iterator[Finding]:
        blocks = {_START: chapter.steps, **chapter.sections}
        within = {name: list(self.guide.walk(block)) for name, block in blocks.items()}
        resolutions = {
            name for all_ in within.values() for s in all_ if isinstance(s, steps.Play) for name in s.resolutions
        }
        links: dict[str, set[str]] = {name: set() for name in blocks}
        for name, found in within.items():
            for step in found:
                if isinstance(step, steps.Go):
                    links[name] |= resolutions if step.go == RESOLUTION else {step.go}
        reached = _reachable([_START], links)
        for name, block in blocks.items():
            where: Where = ("chapters", chapter_id, *(("sections", name) if name else ("steps",)))
            yield from self.dead_steps(block)
            if name not in reached:
                yield where, f"the section “{name}” can never be reached"
            elif not self.block_leaves(block):
                yield (*where, max(len(block) - 1, 0)), "a path ends nowhere: close it with go, next or end"
            elif self.length(block) > MAX_STEPS:
                yield where, f"this could run over {MAX_STEPS:,} steps"
        silent = {n: to for n, to in links.items() if not any(isinstance(s, steps.Ask | steps.Play) for s in within[n])}
        try:
            TopologicalSorter(silent).prepare()
        except CycleError as cycle:
            loop = cycle.args[1]
            yield ("chapters", chapter_id, "sections", loop[0]), f"{' → '.join(loop)} loops without a question"

    def guide_faults(self) -> Iterator[Finding]:
        within = {name: list(self.guide.steps_of(name)) for name in self.guide.chapters}
        links = {name: {s.next for s in found if isinstance(s, steps.Next)} for name, found in within.items()}
        back = {name: {other for other in links if name in links[other]} for name in links}
        endings = [name for name, found in within.items() if any(isinstance(step, steps.End) for step in found)]
        reached, can_end = _reachable([self.guide.first], links), _reachable(endings, back)
        for name in self.guide.chapters:
            if name not in reached:
                yield ("chapters", name), f"the chapter “{name}” can never be reached"
            elif name not in can_end:
                yield ("chapters", name), f"no path from “{name}” ever comes to an end"


def path_faults(guide: Guide, inherits: Callable[[Where], bool]) -> Iterator[Finding]:
    paths = _Paths(guide)
    if faults := list(paths.routine_faults()):
        yield from faults
        return
    used = {part.use for _, part in parts(guide) if isinstance(part, steps.Use)}
    for name, block in guide.routines.items():
        yield from paths.dead_steps(block)
        if name not in used and not inherits(("routines", name)):
            yield ("routines", name), f"the routine “{name}” is never used"
    for chapter_id, chapter in guide.chapters.items():
        yield from paths.chapter_faults(chapter_id, chapter)
    yield from paths.guide_faults()
