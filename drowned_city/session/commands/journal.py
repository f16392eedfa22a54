"""Writing in the journal by hand: edits, corrections, undo and redo."""

from typing import Literal

from pydantic import JsonValue

from drowned_city.campaigns.achievements import Trophies
from drowned_city.campaigns.actions import NewAction, editing
from drowned_city.campaigns.campaign import Campaign
from drowned_city.campaigns.corrections import Correction
from drowned_city.campaigns.doubts import with_doubts
from drowned_city.engine.journal import Adjustment, Answer, Retraction
from drowned_city.errors import NotAllowed
from drowned_city.session.commands.command import Command, Id
from drowned_city.session.live import Session
from drowned_city.text import tr


class JournalCommand(Command):
    """One undo step. It is made from the campaign as it is saved, whatever the sender was showing."""

    def action(self, campaign: Campaign) -> NewAction:
        raise NotImplementedError

    def run(self, session: Session) -> None:
        with session.transaction():
            session.do(self.action(session.campaign))


class EditLog(JournalCommand):
    kind: Literal["edit_log"] = "edit_log"
    adjustments: tuple[Adjustment, ...]
    reason: str = ""

    def action(self, campaign: Campaign) -> NewAction:
        return editing(campaign.state, self.adjustments, self.reason)


class WithdrawEntry(JournalCommand):
    """An edit or a side story. It stays in the journal, and undo brings it back."""

    kind: Literal["withdraw_entry"] = "withdraw_entry"
    entry: str

    def action(self, campaign: Campaign) -> NewAction:
        return with_doubts(campaign.state, NewAction("withdrawal", (Retraction(id=self.entry),)))


class CorrectAnswer(JournalCommand):
    """With `keep_story`, a route already played stands, and only the log is put right.

    `before` are answers to whatever comes before the question, and `then` to what it opens. All are one undo step.
    """

    kind: Literal["correct_answer"] = "correct_answer"
    key: Id
    value: JsonValue
    keep_story: bool = False
    before: tuple[Answer, ...] = ()
    then: tuple[Answer, ...] = ()

    def plan(self, campaign: Campaign) -> Correction:
        return campaign.plan_correction(self.key, self.value, self.before, self.then)

    def action(self, campaign: Campaign) -> NewAction:
        correction = self.plan(campaign)
        action = (correction.keep if self.keep_story and correction.keep else correction.follow).action
        return NewAction(action.kind, (*self.before, *action.entries))


class StepInJournal(Command):
    """Undo or redo. It is refused if another process has written since, for that would be a step unseen."""

    kind: Literal["undo", "redo"]

    def run(self, session: Session) -> None:
        campaign = session.campaign
        seen = campaign.journal
        with session.transaction():
            if campaign.journal is not seen:
                raise NotAllowed(tr("This campaign was changed elsewhere in the meantime, so that step was not saved."))
            (campaign.undo if self.kind == "undo" else campaign.redo)()


class AcceptGuideChanges(Command):
    kind: Literal["accept_guide_changes"] = "accept_guide_changes"

    def run(self, session: Session) -> None:
        session.campaign.accept_guide_changes()


class TickAchievement(Command):
    kind: Literal["tick_achievement"] = "tick_achievement"
    key: Id
    ticked: bool

    def run(self, session: Session) -> None:
        Trophies(session.campaign).tick(self.key, self.ticked)
