"""A journal in the making, replayed as each action is added."""

from collections.abc import Iterable, Mapping
from typing import Any

from drowned_city.campaigns.actions import NewAction, answering, editing
from drowned_city.catalogue.guides import replay
from drowned_city.engine.fields import MAX_TEXT
from drowned_city.engine.journal import Adjustment, Entry
from drowned_city.errors import UserError
from drowned_city.guide.schema import Guide
from drowned_city.text import tr

XP, TRAUMA, MEMO = "xp_earned", ("physical", "mental"), "memo"
MAX_ACTIONS = 600

# By investigator and field.
Totals = dict[tuple[str, str], int]


def adding(field: str, who: str | None, value: Any) -> Adjustment:
    return Adjustment(op="add", field=field, who=who, value=value)


class Recorder:
    """`history` has the totals after each action, and `warnings` what the players should know of."""

    def __init__(self, guide: Guide, founding: NewAction) -> None:
        self.guide = guide
        self.actions = [founding]
        self.state = replay(guide, founding.entries)
        self.history = [self.totals()]
        self.warnings: list[str] = []

    @property
    def entries(self) -> list[Entry]:
        return [entry for action in self.actions for entry in action.entries]

    def totals(self) -> Totals:
        members = self.state.log.members
        return {(who, field): member.values[field] for who, member in members.items() for field in (XP, *TRAUMA)}

    def do(self, action: NewAction) -> NewAction:
        if len(self.actions) >= MAX_ACTIONS:
            raise UserError(tr("It is too long: the limit is {limit} steps.").format(limit=MAX_ACTIONS))
        self.actions.append(action)
        self.state = replay(self.guide, self.entries, like=self.state)
        self.history.append(self.totals())
        return action

    def answer(self, answers: Mapping[str, Any]) -> NewAction:
        return self.do(answering(self.state, answers))

    def edit(self, adjustments: Iterable[Adjustment], reason: str) -> NewAction | None:
        """Leaves out what adds nothing, and what concerns someone who never took part."""
        members = self.state.log.members
        changes = [one for one in adjustments if one.value and (one.who is None or one.who in members)]
        return self.do(editing(self.state, changes, reason)) if changes else None

    def note(self, lines: Iterable[str], reason: str) -> None:
        """Adds to the group's own notes."""
        if not (written := [line for line in lines if line]):
            return
        memo = "\n".join([self.state.log.values[MEMO], *written]).strip()
        if len(memo) > MAX_TEXT:
            self.warn(tr("The notes are cut off after {limit} characters.").format(limit=MAX_TEXT))
        self.edit([Adjustment(op="set", field=MEMO, value=memo[:MAX_TEXT])], reason)

    def warn(self, sentence: str) -> None:
        if sentence not in self.warnings:
            self.warnings.append(sentence)
