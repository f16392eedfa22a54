"""Choosing a guide's dice, rolling them, and putting a roll right."""

from typing import Literal

from pydantic import Field

from drowned_city.errors import NotAllowed
from drowned_city.session.commands.command import Id, PersonalCommand, offered
from drowned_city.session.linked_steps import follow_step, take_step
from drowned_city.session.live import Session
from drowned_city.table.dice.events import DiceChosen, Rolled
from drowned_city.table.dice.rolling import (
    ComingRoll,
    TakenRoll,
    answers_by,
    can_take_back,
    last_roll,
    offered_dice,
    taken_back,
)
from drowned_city.table.effects import aftermath_of
from drowned_city.table.game import within_limits
from drowned_city.text import tr


class ChooseDice(PersonalCommand):
    kind: Literal["choose_dice"] = "choose_dice"
    dice: Id

    def run(self, session: Session) -> None:
        game = session.table.game
        offered(offered_dice(game, member := game.member(self.actor)), self.dice)
        game.history.do(DiceChosen(who=member.id if member else "", dice=self.dice, call=game.call))


def _roll(
    session: Session, who: str | None, dice_id: str, settings: dict[str, int], faces: tuple[int, ...] = ()
) -> None:
    """With all that the guide says follows from it. `faces` are those already thrown."""
    game = session.table.game
    dice = offered(offered_dice(game, member := game.member(who)), dice_id)
    own = {name: game.table.counters[name] for name in game.personal}
    settings = {name: within_limits(game.scope(member), offered(own, name), value) for name, value in settings.items()}
    coming = ComingRoll(game, dice_id, member, settings)
    roll = coming.roll
    roll.check()
    thrown = (session.table.random.randint(1, roll.sides) for _ in range(roll.count - len(faces)))
    faces = (*faces[: roll.count], *thrown)
    results = coming.results(faces)
    answers = answers_by(game, dice, coming.scope.having({"arg": results}), session.campaign.journal.entries)
    aftermath = aftermath_of(game, dice.then, coming.scope.having({"arg": results | {"answered": bool(answers)}}))
    numbers = {game.counter_key(name, member): value for name, value in settings.items()}
    step = Rolled(
        who=member.id if member else "", dice=dice_id, band=results["band"], roll=roll, faces=faces, numbers=numbers
    )
    take_step(session, step, aftermath, answers)


class RollDice(PersonalCommand):
    """`settings` are values for the roller's own counters, which are set with the roll."""

    kind: Literal["roll_dice"] = "roll_dice"
    dice: Id
    settings: dict[Id, int] = Field(default_factory=dict, max_length=50)

    def run(self, session: Session) -> None:
        with session.transaction():
            _roll(session, self.actor, self.dice, self.settings)


class LastRollCommand(PersonalCommand):
    """`roll` is the number of one character's last roll."""

    roll: int

    def take_back(self, session: Session) -> TakenRoll:
        game = session.table.game
        roll = last_roll(game.history, self.roll)
        if roll is None or self.actor not in (None, roll.rolled.who):
            raise NotAllowed(tr("That roll can no longer be changed."))
        if not can_take_back(game, roll):
            raise NotAllowed(tr("The guide has gone on from that roll. Correct its answer there."))
        game.history.do(taken_back(game, roll))
        follow_step(session, roll.rolled, undone=True)
        return roll


class TakeBackRoll(LastRollCommand):
    kind: Literal["take_back_roll"] = "take_back_roll"

    def run(self, session: Session) -> None:
        with session.transaction():
            self.take_back(session)


class CorrectRoll(LastRollCommand):
    """Judges the same faces by the roller's settings as they are now, and as other `dice` if those are given."""

    kind: Literal["correct_roll"] = "correct_roll"
    dice: Id | None = None

    def run(self, session: Session) -> None:
        with session.transaction():
            rolled = self.take_back(session).rolled
            dice = offered(session.table.game.table.dice, name := self.dice or rolled.dice)
            if dice.sides != rolled.roll.sides:
                raise NotAllowed(tr("Those are other dice. Take the roll back, and roll them."))
            _roll(session, rolled.who or None, name, {}, rolled.faces)


Commands = ChooseDice | RollDice | TakeBackRoll | CorrectRoll
