"""Choosing a guide's dice, and rolling them."""

from typing import Literal

from drowned_city.session.commands.command import Id, PersonalCommand, offered
from drowned_city.session.live import Session


class ChooseDice(PersonalCommand):
    kind: Literal["choose_dice"] = "choose_dice"
    dice: Id

    def run(self, session: Session) -> None:
        game = session.table.game
        offered(game.dice(game.member(self.actor)), self.dice)
        game.choose_dice(self.dice)


class RollDice(PersonalCommand):
    kind: Literal["roll_dice"] = "roll_dice"
    dice: Id

    def run(self, session: Session) -> None:
        game = session.table.game
        member = game.member(self.actor)
        offered(game.dice(member), self.dice)
        game.roll(self.dice, member)
