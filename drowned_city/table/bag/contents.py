"""What the table's chaos bag holds, and adding to it within its limits."""

from collections import Counter
from collections.abc import Mapping
from functools import cached_property

from drowned_city.arkham.abilities import BagAction, bag_actions
from drowned_city.arkham.bag import STARTING_BAGS
from drowned_city.arkham.tokens import LIMITS, MAX_BAG, token_name
from drowned_city.engine.log import Member
from drowned_city.errors import NotAllowed
from drowned_city.table.bag.events import Adjusted
from drowned_city.table.game import TableGame
from drowned_city.table.history import TableHistory
from drowned_city.text import tr


def code_of(member: Member | None) -> str:
    return str(member.character.facts.get("code", "")) if member else ""


class ChaosBag:
    """With no `game` it is the plain bag, which starts as Standard."""

    def __init__(self, history: TableHistory, game: TableGame | None) -> None:
        self.history, self.game = history, game

    @property
    def lasting(self) -> Mapping[str, int]:
        if self.game and self.game.table.bag:
            tokens: Mapping[str, int] = self.game.state.log.values[self.game.table.bag]
            added = [Counter(action.changes) for _, action in self.set_up_by_abilities]
            added += [Counter({one: self.game.scope().number(count)}) for one, count in self.game.table.tokens.items()]
            return sum(added, Counter(tokens)) if added else tokens
        return self.history.state.filled or STARTING_BAGS["standard"]

    @cached_property
    def abilities(self) -> list[tuple[Member, BagAction]]:
        return [(one, action) for one in (self.game.party if self.game else ()) for action in bag_actions(code_of(one))]

    @property
    def set_up_by_abilities(self) -> list[tuple[Member, BagAction]]:
        """What investigators put in the bag as a scenario begins, unless the players have."""
        game = self.game
        if not (game and game.visit and game.table.symbols) or "set_up_by_hand" in self.history.state.numbers:
            return []
        return [(one, action) for one, action in self.abilities if action.when == "setup"]

    @property
    def in_play(self) -> dict[str, int]:
        return self.history.state.in_play(self.lasting)

    @property
    def inside(self) -> dict[str, int]:
        return self.history.state.inside(self.lasting)

    def add(self, token: str, by: int) -> None:
        """For this game only. The limits count the tokens that are sealed or drawn."""
        in_play, name = self.in_play, token_name(token)
        had = in_play.get(token, 0)
        if by > 0 and had + by > LIMITS.get(token, had + by):
            words = tr("There can be only {limit} {token} tokens, sealed ones included.")
            raise NotAllowed(words.format(limit=LIMITS[token], token=name))
        if by > 0 and sum(in_play.values()) + by > MAX_BAG:
            raise NotAllowed(tr("A chaos bag holds at most {limit} tokens.").format(limit=MAX_BAG))
        if -by > self.inside.get(token, 0):
            words = tr("No {token} is in the bag to remove. Release or return it first.")
            raise NotAllowed((words if had else tr("The bag has no {token}.")).format(token=name))
        if by:
            self.history.do(Adjusted(token=token, by=had + by - self.history.state.balance(self.lasting)[token]))

    def keep_to_the_limits(self) -> None:
        """A spent token that comes back may have been replaced since."""
        for token, count in self.in_play.items():
            if count > LIMITS.get(token, count) and count > self.lasting.get(token, 0):
                self.add(token, max(LIMITS[token] - count, -self.inside.get(token, 0)))

    def changes_by(self, action: BagAction) -> dict[str, int]:
        """Those that it can make now."""
        return action.possible(self.inside, self.in_play)
