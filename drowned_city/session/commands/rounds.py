"""Keeping the round, the doom and the act, and who has left the game."""

from typing import Literal

from pydantic import Field

from drowned_city.errors import NotAllowed
from drowned_city.session.commands.command import Id, PersonalCommand, SharedCommand, offered
from drowned_city.session.linked_steps import follow_step, take_step
from drowned_city.session.live import Session
from drowned_city.table.rounds import course
from drowned_city.table.rounds.decks import DeckName
from drowned_city.table.rounds.events import Left, Trackable
from drowned_city.text import tr


class SetTracked(SharedCommand):
    """It is set to `value`, or changed by `more`, so that two who add to it together both count."""

    kind: Literal["set_tracked"] = "set_tracked"
    what: Trackable
    value: int | None = Field(None, ge=0, le=course.MAX_TRACKED)
    more: int = 0

    def run(self, session: Session) -> None:
        if step := course.tracked(session.table.game, self.what, self.value, self.more):
            session.table.history.do(step)


class EndRound(SharedCommand):
    """`round` is the one that the sender saw, so that two people who end it together end it once."""

    kind: Literal["end_round"] = "end_round"
    round: int | None = None

    def run(self, session: Session) -> None:
        if self.round in (None, course.round_of(game := session.table.game)):
            game.history.do(course.end_of_round(game))


class Advance(SharedCommand):
    """`to` is needed only where several cards could come next.

    It is refused short of the threshold, or if it would end the game, unless the group is `sure`.
    """

    kind: Literal["advance"] = "advance"
    deck: DeckName
    to: Id | None = None
    sure: bool = False

    def run(self, session: Session) -> None:
        with session.transaction():
            game = session.table.game
            seen = self.seen.table if self.seen else game.history.sequence
            if game.history.advanced_at > seen:
                raise NotAllowed(tr("An act or agenda advanced in the meantime. Look again before you go on."))
            step, aftermath = course.advanced(game, self.deck, self.to)
            if not self.sure and (warning := course.advance_warning(game, self.deck)):
                raise NotAllowed(warning)
            take_step(session, step, aftermath)


class TakeBackAdvance(SharedCommand):
    """`stage` is the card that the sender saw it would bring back."""

    kind: Literal["take_back_advance"] = "take_back_advance"
    stage: Id

    def run(self, session: Session) -> None:
        with session.transaction():
            step = course.advance_taken_back(session.table.game, self.by)
            if step is None or step.stage != self.stage:
                raise NotAllowed(tr("Something else was done at the table in the meantime."))
            session.table.history.do(step)
            follow_step(session, step, undone=True)


class Leave(PersonalCommand):
    """How an investigator left the game. With no `way`, they are in it after all."""

    kind: Literal["leave"] = "leave"
    way: Id = ""

    def run(self, session: Session) -> None:
        game = session.table.game
        if (member := game.member(self.actor)) and self.way != game.exit_of(member):
            if self.way:
                offered(game.scope(member).applying(game.table.exits), self.way)
            game.history.do(Left(who=member.id, way=self.way))


Commands = SetTracked | EndRound | Advance | TakeBackAdvance | Leave
