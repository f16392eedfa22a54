"""A journal in the making, replayed as each action is added."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal, NamedTuple

from drowned_city.campaigns.actions import NewAction, answering, editing, state_after
from drowned_city.catalogue.guides import replay
from drowned_city.engine.fields import MAX_TEXT
from drowned_city.engine.journal import Adjustment
from drowned_city.errors import UserError
from drowned_city.exchange.arkham_cards.scenarios import Reply
from drowned_city.guide.schema import Guide
from drowned_city.text import tr

XP, SPENT, TRAUMA, MEMO = "xp_earned", "xp_spent", ("physical", "mental"), "memo"
MAX_ACTIONS = 1500

# By investigator and field.
Totals = dict[tuple[str, str], int]


def adding(field: str, who: str | None, value: Any) -> Adjustment:
    return Adjustment(op="add", field=field, who=who, value=value)


class XpDifference(NamedTuple):
    """`amount` is their figure less ours, and `edit` is the action that keeps theirs."""

    name: str
    amount: int
    reason: str
    edit: NewAction


class Recorder:
    """`history` has the totals after each action. `actions` include the edit of each of the `differences`.

    `warnings` are for the players to check, and `remarks` need no more than reading.
    `stand_ins` are never stored: the campaign waits at that question, and goes on by itself once it is answered.
    """

    def __init__(self, guide: Guide, founding: NewAction) -> None:
        self.guide = guide
        self.actions = [founding]
        self.state = replay(guide, founding.entries)
        self.history = [self.totals()]
        self.warnings: list[str] = []
        self.remarks: list[str] = []
        self.stand_ins: list[NewAction] = []
        self.differences: list[XpDifference] = []
        self.exiled: dict[str, list[str]] = {}

    @property
    def chapter(self) -> str:
        return self.state.visits[-1].title

    def totals(self) -> Totals:
        """As their app counts them: a side story's fee comes off the XP earned."""
        totals: Totals = {}
        for who, member in self.state.log.members.items():
            totals[who, XP] = member.values[XP] - member.values[SPENT]
            totals |= {(who, kind): member.values[kind] for kind in TRAUMA}
        return totals

    def do(self, action: NewAction) -> NewAction:
        if len(self.actions) >= MAX_ACTIONS:
            raise UserError(tr("It is too long: the limit is {limit} steps.").format(limit=MAX_ACTIONS))
        self.actions.append(action)
        self.state = state_after(self.state, action.entries)
        self.history.append(self.totals())
        return action

    def answer(self, answers: Mapping[str, Any]) -> NewAction:
        return self.do(answering(self.state, answers))

    def stand_in(self, answers: Mapping[str, Any], among: list[NewAction]) -> bool:
        """Whether they fit."""
        try:
            among.append(self.answer(answers))
        except UserError:
            return False
        return True

    def withdraw(self, actions: list[NewAction]) -> None:
        if actions:
            self.actions = [action for action in self.actions if not any(action is one for one in actions)]
            self.state = replay(self.guide, [entry for action in self.actions for entry in action.entries])

    def edit(
        self, adjustments: Iterable[Adjustment], reason: str = "", cause: Literal["deck"] | None = None
    ) -> NewAction | None:
        """Leaves out what adds nothing, and what concerns someone who never took part."""
        members = self.state.log.members
        changes = [one for one in adjustments if one.value and (one.who is None or one.who in members)]
        reason = reason or tr("Entered in Arkham Cards")
        return self.do(editing(self.state, changes, reason, cause)) if changes else None

    def note(self, lines: Iterable[str]) -> None:
        """Adds to the group's own notes."""
        if not (written := [line for line in lines if line]):
            return
        memo = "\n".join([self.state.log.values[MEMO], *written]).strip()
        if len(memo) > MAX_TEXT:
            self.warn(tr("The notes are cut off after {limit} characters.").format(limit=MAX_TEXT))
        self.edit([Adjustment(op="set", field=MEMO, value=memo[:MAX_TEXT])])

    def leave_out(self, *replies: Reply, chapter: str = "") -> None:
        message = tr("{chapter}: the step “{step}” is not known here, or its answer is not. It was left out.")
        for reply in replies[:10]:
            self.warn(message.format(chapter=chapter or self.chapter, step=(reply.written or reply.step)[:80]))

    def warn(self, sentence: str) -> None:
        if sentence not in self.warnings:
            self.warnings.append(sentence)
