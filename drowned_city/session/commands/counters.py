"""Setting a guide's counters and tallies."""

from typing import Literal

from pydantic import Field

from drowned_city.session.commands.command import Id, PersonalCommand, offered
from drowned_city.session.live import Session
from drowned_city.table.game import MAX_TALLY


class SetCounter(PersonalCommand):
    """A value past the counter's limits stops at them."""

    kind: Literal["set_counter"] = "set_counter"
    counter: Id
    value: int

    def run(self, session: Session) -> None:
        game = session.table.game
        member, counter = game.member(self.actor), offered(game.table.counters, self.counter)
        least, most = game.limits(game.scope(member), counter)
        game.set_counter(self.counter, member, min(max(self.value, least), most))


class SetTally(PersonalCommand):
    kind: Literal["set_tally"] = "set_tally"
    tally: Id
    count: int = Field(ge=0, le=MAX_TALLY)

    def run(self, session: Session) -> None:
        game = session.table.game
        member = game.member(self.actor)
        progress = offered({one.id: one for one in game.tallies() if one.member is member}, self.tally)
        game.set_tally(progress.id, progress.member, self.count)
