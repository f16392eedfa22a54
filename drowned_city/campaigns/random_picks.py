"""Random picks made for the group. Their outcome is shown or journalled, so nothing is ever rolled twice."""

from random import Random, SystemRandom

from drowned_city.engine.questions import Question
from drowned_city.engine.transcript import Instruction

_SYSTEM = SystemRandom()


def draw_at_random(question: Question, who: str | None, rng: Random = _SYSTEM) -> list[str]:
    drawn: list[str] = []
    while len(drawn) < question.count and (pile := question.next_draws(who, drawn)):
        drawn.append(rng.choices(pile, [choice.weight for choice in pile])[0].id)
    return drawn


def is_die(question: Question, who: str | None) -> bool:
    """Its options are numbered from 1, and each can come up again."""
    faces = [choice.id for choice in question.next_draws(who, [])]
    numbered = faces == [str(number) for number in range(1, len(faces) + 1)]
    return numbered and len(question.next_draws(who, faces[:1])) == len(faces)


def roll_for(instruction: Instruction, rng: Random = _SYSTEM) -> list[str]:
    return rng.sample(instruction.roll, max(0, min(instruction.pick, len(instruction.roll))))
