"""A campaign that is still being set up: what to ask, what its bag would be, and making it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from drowned_city.campaigns.actions import NewAction, founding
from drowned_city.campaigns.sheet.values import earns_xp, value_of
from drowned_city.catalogue.games import rules_of
from drowned_city.catalogue.guides import replay
from drowned_city.engine.journal import Character, Link, StartAt
from drowned_city.engine.questions import Question
from drowned_city.engine.transcript import Playthrough
from drowned_city.guide.schema import HALF, OPENING, Guide


@dataclass(frozen=True)
class CampaignPlan:
    """The party may still be too small: stand-ins fill it for a preview. `values` are `founding`'s.

    `half` is the one chosen, of a guide that has two.
    """

    guide: Guide
    party: Sequence[Character]
    start: StartAt | None = None
    values: Mapping[str, Mapping[str, Any]] | None = None
    half: str = ""
    linked: bool = False

    def first_action(self, answers: Mapping[str, Any], stand_ins: Sequence[Character] = ()) -> NewAction:
        link = Link(half=self.half) if self.linked else None
        is_asked = self.half and not link and not (self.start and self.guide.chapters[self.start.chapter].half)
        given = {**({f"{OPENING}.{HALF}": self.half} if is_asked else {}), **answers}
        return founding(self.guide, [*self.party, *stand_ins], given, self.start, self.values, link)

    def _preview(self, answers: Mapping[str, Any]) -> Playthrough:
        missing = range(self.guide.characters.min - len(self.party))
        stand_ins = [_stand_in(self.guide, number) for number in missing]
        return replay(self.guide, self.first_action(answers, stand_ins).entries)

    def questions(self) -> tuple[Question, ...]:
        """The guide's opening form. One that is about the characters waits until they are settled."""
        asked = self._preview({}).open
        waits = any(q.chapter != OPENING or q.subjects or q.kind in ("character", "characters", "draw") for q in asked)
        return () if waits else asked

    def variants(self, answers: Mapping[str, Any]) -> tuple[Question, ...]:
        """The optional rules that these answers leave open, in the opening form or in one that follows it."""
        asked = self._preview(answers).open if self.questions() else ()
        return tuple(question for question in asked if question.chapter == OPENING and is_optional(question))

    def bag(self, answers: Mapping[str, Any]) -> dict[str, int]:
        """In the guide's order of tokens. Empty where the game has no bag."""
        if not (field := self.guide.table.bag):
            return {}
        counts = Counter(value_of(self._preview(answers), field))
        return {token: counts[token] for token in self.guide.fields[field].items if counts[token]}

    def earns_xp(self, answers: Mapping[str, Any]) -> bool:
        return earns_xp(self._preview(answers))


def is_optional(question: Question) -> bool:
    """A list of variants, of which most groups take none."""
    return question.kind == "choices" and question.default == [] and question.min == 0


def _stand_in(guide: Guide, number: int) -> Character:
    name = f"\N{HORIZONTAL ELLIPSIS}{number}"
    roster = rules_of(guide).roster
    return Character(id=name, name=name, facts=dict(roster.stand_in_facts) if roster else {})
