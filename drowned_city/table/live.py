"""The table of the game in progress, with all its parts."""

from random import SystemRandom

from drowned_city.engine.transcript import Playthrough
from drowned_city.errors import NotAllowed
from drowned_city.table.bag import ChaosBag
from drowned_city.table.game import TableGame
from drowned_city.table.history import TableHistory
from drowned_city.table.testing import Testing
from drowned_city.text import tr

PLAIN_GAME = "plain"


class LiveTable:
    """With no `state` it is the plain chaos bag. `campaign_game` is then None, and `game` refuses."""

    def __init__(self, history: TableHistory, state: Playthrough | None) -> None:
        random = SystemRandom()
        self.history = history
        self.campaign_game = TableGame(state, history, random) if state else None
        self.has_bag = self.campaign_game is None or bool(self.campaign_game.table.bag)
        self._bag = ChaosBag(history, self.campaign_game)
        self._testing = Testing(self._bag, random)

    @property
    def game(self) -> TableGame:
        if self.campaign_game is None:
            raise NotAllowed(tr("That needs a campaign."))
        return self.campaign_game

    @property
    def bag(self) -> ChaosBag:
        self._require_bag()
        return self._bag

    @property
    def testing(self) -> Testing:
        self._require_bag()
        return self._testing

    def _require_bag(self) -> None:
        if not self.has_bag:
            raise NotAllowed(tr("This game has no bag to draw from."))
