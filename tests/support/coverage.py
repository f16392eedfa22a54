"""Records which of a guide's steps and options have been reached."""

from functools import partial

from drowned_city.catalogue.games import rules_of
from drowned_city.engine.replay import Replay
from drowned_city.engine.transcript import Playthrough
from drowned_city.guide.parts import parts
from drowned_city.guide.steps import Ask, Play, Step


class Watched(Replay):
    """A replay that skims, and tells `coverage` of each step that it runs."""

    def __init__(self, guide, entries, coverage):
        super().__init__(Playthrough.unbegun(guide), entries, rules_of(guide).piles, "skim")
        self.coverage = coverage

    def ready(self, block):
        return [(step, partial(self.runs, step, condition), *rest) for step, condition, *rest in super().ready(block)]

    def runs(self, step, condition, scope):
        if holds := not condition or condition(scope):
            self.coverage.watch(step)
        return holds


class Coverage:
    """Give it to a `Watched` replay, and each finished state to `note`. `missed()` lists where nobody has been."""

    def __init__(self, guide):
        self._steps, self._options = set(), set()
        self._places = {id(part): where for where, part in parts(guide)}
        boxes = guide.fields | guide.characters.fields
        blocks = {chapter: list(guide.steps_of(chapter)) for chapter in ("campaign", *guide.chapters)}
        blocks[None] = list(
            guide.walk([*guide.hosting.steps(), *(one for box in boxes.values() for one in box.on_edit)])
        )
        self._wanted, self._picks = {id(step) for steps in blocks.values() for step in steps}, {}
        for chapter, steps in blocks.items():
            for step in steps:
                name = step.ask if isinstance(step, Ask) else "resolution"
                chooses = isinstance(step, Ask) and step.kind in ("choice", "choices", "draw")
                options = step.options if chooses else step.resolutions if isinstance(step, Play) else {}
                for key, option in ((key, one) for key, one in options.items() if key != "each"):
                    self._picks.setdefault(id(option), set()).add((chapter, name, key))
        self._all_picks = set().union(*self._picks.values())

    def watch(self, step: Step):
        self._steps.add(id(step))

    def note(self, state):
        for question, answer in state.answered.values():
            for value in answer.values() if isinstance(answer, dict) else [answer]:
                for picked in value if isinstance(value, list) else [value]:
                    self._options |= {(at, question.id, picked) for at in (question.chapter, None)} & self._all_picks

    def missed(self):
        unpicked = (option for option, picks in self._picks.items() if not picks & self._options)
        return sorted((self._places[part] for part in (*self._wanted - self._steps, *unpicked)), key=str)
