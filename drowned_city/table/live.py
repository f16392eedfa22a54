"""The table of the game in progress, with all its parts."""

from functools import cached_property
from random import SystemRandom

from pydantic import JsonValue

from drowned_city.engine.transcript import Playthrough
from drowned_city.errors import NotAllowed
from drowned_city.storage.store import Store
from drowned_city.table.bag.contents import ChaosBag
from drowned_city.table.game import TableGame, game_key
from drowned_city.table.history import TableHistory
from drowned_city.table.memo import Memo
from drowned_city.table.skill_checks.drawing import SkillChecks
from drowned_city.table.steps import Recorded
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

    def record_answer(self, key: str, before: JsonValue, after: JsonValue) -> None:
        """Makes an answer in the guide one of the table's steps too."""
        self.history.do(Recorded(key=key, before=before, after=after))


def table_of(
    store: Store, campaign_id: str | None, state: Playthrough | None, earlier: LiveTable | None = None
) -> LiveTable:
    """While the game is that of the `earlier` table, its history is not read again."""
    key = game_key(state) if state else PLAIN_GAME
    history = earlier.history if earlier and earlier.history.game == key else TableHistory(store, campaign_id, key)
    return LiveTable(history, state)
