"""Spending what a character has earned, such as XP: a number typed in, an upgrade, or putting either right."""

from typing import Literal

from pydantic import Field

from drowned_city.campaigns.actions import NewAction, editing
from drowned_city.campaigns.decks.ledger import EFFECTS_OF, held_back, ledger_of, unspent
from drowned_city.campaigns.doubts import with_doubts
from drowned_city.campaigns.sheet.fields import spending_field
from drowned_city.engine.journal import Adjustment, Edit, Entry, Retraction
from drowned_city.engine.transcript import Playthrough
from drowned_city.errors import NotAllowed
from drowned_city.session.commands.command import Command, Id
from drowned_city.session.live import Session
from drowned_city.text import tr

MOST_SPENT = 999


class Overspent(NotAllowed):
    """Ask the player, and send it again with `anyway`."""


class SpendingCommand(Command):
    """`who` is by default the phone's investigator. Spending more than they have takes `anyway`."""

    from_phones = True

    who: Id | None = None
    anyway: bool = False

    @property
    def spender(self) -> str:
        return self.who or self.by or ""

    def touches(self, session: Session) -> str | None:
        return self.spender

    def run(self, session: Session) -> None:
        with session.transaction():
            state = session.campaign.state
            if not spending_field(state.guide) or self.spender not in state.log.members:
                raise NotAllowed(tr("There is nothing to spend."))
            self.spend(session, state)

    def spend(self, session: Session, state: Playthrough) -> None:
        raise NotImplementedError

    def require(self, state: Playthrough, amount: int) -> None:
        if amount > 0 and (refusal := held_back(state, self.spender)):
            raise NotAllowed(refusal)
        if (left := unspent(state, self.spender)) is not None and amount > max(left, 0) and not self.anyway:
            words = tr("That is {amount} more, and {name} has only {left} left.")
            raise Overspent(words.format(amount=amount, name=state.log.members[self.spender].name, left=max(left, 0)))


class Spend(SpendingCommand):
    """Adds to the field that has `show: [spend]`."""

    kind: Literal["spend"] = "spend"
    amount: int = Field(ge=1, le=MOST_SPENT)
    note: Id = ""

    def spend(self, session: Session, state: Playthrough) -> None:
        self.require(state, self.amount)
        spent = Adjustment(op="add", field=spending_field(state.guide) or "", who=self.spender, value=self.amount)
        session.do(editing(state, [spent], self.note))


class CorrectSpend(SpendingCommand):
    """Gives one of their own spendings another amount or note. With no amount it is taken back, cards and all."""

    kind: Literal["correct_spend"] = "correct_spend"
    entry: Id
    amount: int | None = Field(None, ge=0, le=MOST_SPENT)
    note: Id | None = None

    def spend(self, session: Session, state: Playthrough) -> None:
        ledger, who, field = ledger_of(state, self.spender), self.spender, spending_field(state.guide) or ""
        found = next((one for one in ledger.spendings if one.edit.id == self.entry), None)
        if not found or not ledger.can_change(found, who):
            raise NotAllowed(tr("That can no longer be changed here."))
        entries: list[Entry] = [Retraction(id=self.entry), Retraction(id=EFFECTS_OF + self.entry)]
        if self.amount is not None:
            self.require(state, self.amount - found.xp)
            spent = (Adjustment(op="add", field=field, who=who, value=self.amount),)
            note = found.edit.reason if self.note is None else self.note.strip()
            entries = [Edit.model_validate(dict(found.edit) | {"adjustments": spent, "reason": note})]
        session.do(with_doubts(state, NewAction("spending", tuple(entries))))


Commands = Spend | CorrectSpend
