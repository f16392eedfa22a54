"""Records which of a guide's steps and options have been reached."""

from drowned_city.guide.parts import parts
from drowned_city.guide.steps import Ask, Play, Step


class Coverage:
    """Give `watch` to the replay, and each finished state to `note`. `missed()` lists where nobody has been."""

    def __init__(self, guide):
        self.guide = guide
        self._steps, self._options = set(), set()

    def watch(self, step: Step):
        self._steps.add(id(step))

    def note(self, state):
        for answered in state.answered.values():
            question, answer = answered.question, answered.answer
            values = answer.values() if isinstance(answer, dict) else [answer]
            for value in values:
                for picked in value if isinstance(value, list) else [value]:
                    self._options |= {(question.chapter, question.id, picked)}

    def missed(self):
        places = {id(part): ".".join(map(str, where)) for where, part in parts(self.guide)}
        boxes = self.guide.fields | self.guide.characters.fields
        missed, picked = {id(step) for box in boxes.values() for step in self.guide.walk(box.on_edit)}, set()
        for chapter in ("campaign", *self.guide.chapters):
            for step in self.guide.steps_of(chapter):
                missed.add(id(step))
                name = step.ask if isinstance(step, Ask) else "resolution"
                chooses = isinstance(step, Ask) and step.kind in ("choice", "choices", "draw")
                options = step.options if chooses else step.resolutions if isinstance(step, Play) else {}
                missed |= {id(option) for option in options.values()}
                picked |= {id(option) for key, option in options.items() if (chapter, name, key) in self._options}
        return sorted(places[part] for part in missed - self._steps - picked)
