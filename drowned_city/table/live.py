"""The table of the game in progress, with all its parts."""

from functools import cached_property
from random import SystemRandom

from drowned_city.engine.transcript import Playthrough
from drowned_city.errors import NotAllowed
from drowned_city.table.bag.contents import ChaosBag
from drowned_city.table.game import TableGame
from drowned_city.table.history import TableHistory
from drowned_city.table.memo import Memo
from drowned_city.table.skill_checks.drawing import SkillChecks
from drowned_city.text import tr

PLAIN_GAME = "plain"


class LiveTable:
    """With no `state` it is the plain chaos bag. `campaign_game` is then None, and `game` refuses."""

    def __init__(self, history: TableHistory, state: Playthrough | None) -> None:
        self.history, self.random = history, SystemRandom()
        self.campaign_game = game = TableGame(state, history) if state else None
        self.memo = game.memo if game else Memo()
        self.has_bag = game is None or bool(game.table.bag)

    @property
    def game(self) -> TableGame:
        if self.campaign_game is None:
            raise NotAllowed(tr("That needs a campaign."))
        return self.campaign_game

    @cached_property
    def bag(self) -> ChaosBag:
        if not self.has_bag:
            raise NotAllowed(tr("This game has no bag to draw from."))
        return ChaosBag(self.history, self.campaign_game)

    @cached_property
    def checks(self) -> SkillChecks:
        return SkillChecks(self.bag, self.random, self.memo)
