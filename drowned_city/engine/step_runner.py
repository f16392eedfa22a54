"""What each kind of step does."""

from collections.abc import Callable, Sequence
from typing import Any

from drowned_city.engine.asking import Asking, passage
from drowned_city.engine.boards import board_for
from drowned_city.engine.changes import Writings
from drowned_city.engine.fields import Misfit
from drowned_city.engine.question_runner import QuestionRunner
from drowned_city.engine.questions import Passage
from drowned_city.engine.rewinding import log_before
from drowned_city.engine.runner import Jump, Ready, Run
from drowned_city.engine.scope import Called, Scope, meanings_of
from drowned_city.engine.transcript import Instruction, Line
from drowned_city.guide import steps
from drowned_city.guide.expressions import Compiled
from drowned_city.guide.schema import Guide
from drowned_city.guide.steps import RESOLUTION, Step
from drowned_city.text import listed, tr


class StepRunner(QuestionRunner):
    def ready(self, block: list[Step]) -> Sequence[Ready]:
        return self.moment.prepared.part(block, _ready)

    def show(self, blocks: Sequence[Any], scope: Scope) -> None:
        """Those that read the same for every group. Each is copied, as views tell blocks apart by identity."""
        for block in blocks:
            self.visit.blocks.append(tuple.__new__(type(block), block))

    def do(self, step: steps.Do, scope: Scope) -> None:
        roll, pick = (tuple(step.roll), scope.number(step.pick)) if step.roll else ((), 1)
        for line in step.do:
            self.emit(Instruction(scope.text(line), roll, pick))

    def change(self, change: Writings, scope: Scope) -> None:
        change.write(scope, self.writer, self.source)
        if change.moves_clock:
            self.fall_due(telling=True)

    def use(self, routine: tuple[list[Step], dict[str, str]], scope: Scope) -> Jump | None:
        block, arguments = routine
        return self.block(block, scope.passing(arguments))

    def branch(self, ways: tuple[Compiled, list[Step], list[Step]], scope: Scope) -> Jump | None:
        condition, then, otherwise = ways
        return self.block(then if condition(scope) else otherwise, scope)

    def story(self, step: steps.Story, scope: Scope) -> None:
        self.read(passage(step, scope), scope)

    def read(self, story: Passage, scope: Scope) -> None:
        self.show([story], scope)
        if story.title:
            self.source = self.source._replace(why=story.title)

    def tell(self, step: steps.Tell, scope: Scope) -> None:
        self.moment.told |= {name: scope.evaluate(value) for name, value in step.tell.items()}

    def diagram(self, step: steps.Diagram, scope: Scope) -> None:
        layouts = self.guide.table.layouts | self.guide.chapters[self.moment.chapter].table.layouts
        self.visit.blocks.append(board_for(step.diagram, layouts[step.diagram], scope))

    def call(self, step: steps.Call, scope: Scope) -> None:
        rollers = [one for one in scope.party() if one.holds(step.who)] if step.who else [scope]
        self.moment.called = Called(step.dice, tuple(one.me.id for one in rollers if one.me))

    def go(self, step: steps.Go, scope: Scope) -> Jump:
        if step.go == RESOLUTION and RESOLUTION not in self.moment.answers:
            raise Misfit(tr("it goes to the resolution before any game is played"))
        return Jump(self.moment.answers.get(RESOLUTION) if step.go == RESOLUTION else step.go)

    def next(self, step: steps.Next, scope: Scope) -> Jump:
        return Jump(None, step.next, step.by_way_of)

    def rewind(self, step: steps.Rewind, scope: Scope) -> None:
        source = self.source._replace(why=scope.text(step.why) or self.source.why)
        self.writer.go_back_to(log_before(step.rewind, self.out, self.entries.all), source)

    def result(self, step: steps.Result, scope: Scope) -> None:
        self.log.result = step.result or self.log.result
        self.log.epilogue = step.epilogue or self.log.epilogue

    def end(self, step: steps.End, scope: Scope) -> Jump:
        self.emit(Line("say" if self.moment.side_story and not self.log.result else "end", scope.text(step.end)))
        return Jump()

    def remark(self, step: steps.Remark, scope: Scope) -> None:
        if step.heading:
            self.emit(Line("heading", scope.text(step.heading)))
        if step.found:
            self.emit(Line("found", scope.text(step.found)))
        if step.say:
            self.emit(Line("say", scope.text(step.say)))
        if step.recap:
            self.visit.recaps.append(scope.text(step.recap))
        if step.retitle:
            self.visit.title = scope.text(step.retitle) or self.visit.title
        if step.later:
            effect = scope.text(step.later)
            self.log.waiting.append((effect, scope.me.id if step.personal and scope.me else None))
            self.emit(Line("say", tr("Noted for the coming setup: {effect}").format(effect=effect)))

    def each(self, loop: tuple[Callable[[Scope], list[Scope]], Compiled, list[Step]], scope: Scope) -> Jump | None:
        (turns, condition, then), source = loop, self.source
        for inner in turns(scope):
            if condition(inner) and (jump := self.block(then, inner)):
                return jump
            self.source = source
        return None

    def setup(self, step: steps.Setup, scope: Scope) -> Jump | None:
        self.moment.fading.clear()
        # A story just read may have taken the last player, and a newcomer joins here.
        key = f"{self.visit.key}.setup"
        self.apply(self.entries.take_at(key))
        self.need_players(key)
        self.emit(Line("heading", tr("Setup"), scope.text(step.page)))
        if gathered := scope.gather(self.moment.chapter):
            line = tr("{instruction}: {items}.").format(instruction=self.guide.gather_label, items=listed(gathered))
            self.emit(Instruction(line, gathers=tuple(gathered)))
        jump = self.block(step.setup, scope) or self.block(self.hosting.setup, scope)
        for owner in (scope, *scope.playing()):
            for name, line in self.moment.prepared.at_setup[owner is not scope]:
                if owner.value(name):
                    self.emit(Instruction(owner.text(line)))
        self.visit.effects, self.log.waiting = self.log.effects, []
        for effect in self.visit.effects:
            self.emit(Instruction(effect))
        return jump


def _ready(block: list[Step], guide: Guide) -> list[Ready]:
    """A branch always runs, as it has its `else`."""
    compiled = meanings_of(guide).expression
    return [
        (step, compiled(step.if_) if step.if_ and type(step) is not steps.Branch else None, *_how_to_run(step, guide))
        for step in block
    ]


def _turns(step: steps.Each, guide: Guide) -> Callable[[Scope], list[Scope]]:
    if not (name := step.of):
        return (lambda scope: [*scope.playing(), *scope.fallen()]) if step.even_fallen else Scope.playing

    def for_items(scope: Scope) -> list[Scope]:
        held, passed = scope.value(name), scope.local.get("arg", {})
        items = ((key, one) for key, one in guide.fields[name].items.items() if key in held)
        return [scope.having({"item": key, "arg": passed | {"detail": one.detail}}) for key, one in items]

    return for_items


def _how_to_run(step: Step, guide: Guide) -> tuple[Run, Any]:
    compiled = meanings_of(guide).expression
    match step:
        case steps.Ask():
            return StepRunner.hear if step.heard else StepRunner.ask, Asking(step, guide)
        case steps.Branch():
            return StepRunner.branch, (compiled(step.if_ or "true"), step.then, step.else_)
        case steps.Change():
            return StepRunner.change, Writings(step, guide)
        case steps.Each():
            return StepRunner.each, (_turns(step, guide), compiled(step.each or "true"), step.then)
        case steps.Story() if "{" not in step.story + step.title:
            return StepRunner.read, Passage(step.story, step.title, step.page, step)
        case steps.Use():
            return StepRunner.use, (guide.routines[step.use], step.with_)
        case steps.Do() if not step.roll and not any("{" in line for line in step.do):
            return StepRunner.show, [Instruction(line) for line in step.do]
    return _RUNNERS[type(step)], step


_RUNNERS: dict[type, Run] = {
    steps.Call: StepRunner.call,
    steps.Diagram: StepRunner.diagram,
    steps.Do: StepRunner.do,
    steps.End: StepRunner.end,
    steps.Form: StepRunner.ask_together,
    steps.Go: StepRunner.go,
    steps.Next: StepRunner.next,
    steps.Play: StepRunner.play,
    steps.Remark: StepRunner.remark,
    steps.Result: StepRunner.result,
    steps.Rewind: StepRunner.rewind,
    steps.Setup: StepRunner.setup,
    steps.Story: StepRunner.story,
    steps.Tell: StepRunner.tell,
}
