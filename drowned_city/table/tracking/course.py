"""Rounds and doom, and advancing the act or the agenda."""

from drowned_city.engine.log import Member
from drowned_city.errors import NotAllowed
from drowned_city.guide.trackers import Consequence
from drowned_city.table.events.tracking import Advanced, Left, Tracked
from drowned_city.table.game import TableGame
from drowned_city.table.map.changes import raised
from drowned_city.table.map.feeding import record
from drowned_city.table.map.spots import map_of, offered_layouts
from drowned_city.table.tracking.foe import part_numbers
from drowned_city.table.tracking.stages import REACHED, DeckName, Stages
from drowned_city.text import tr

MAX_TRACKED = 999
# The pick that says what was last done that has something to tell: "round", or "then/ID" or "again/ID" of a stage.
NEWS = "tracking/news"


class Course(Stages):
    def __init__(self, game: TableGame) -> None:
        super().__init__(game)
        self.game, self.scope = game, game.scope(game.active)
        self._numbers, self._picks = game.history.state.numbers, game.history.state.picks

    @property
    def in_use(self) -> bool:
        """Whether the group keeps the round or the doom here."""
        return "round" in self._numbers

    @property
    def round(self) -> int:
        return self._numbers.get("round", 1)

    @property
    def news(self) -> str:
        return self._picks.get(NEWS, "")

    def _kept(self, counter_id: str | None, key: str, start: int = 0) -> tuple[str, int]:
        """Where a number is stored, and its value: in the guide's counter if there is one."""
        if counter_id in self.game.table.counters and counter_id:
            return self.game.counter_key(counter_id, self.game.active), self.scope.local[counter_id]
        return key, self._numbers.get(key, start)

    def _doom(self) -> tuple[str, int]:
        if (agenda := self.agendas.current) is None:
            return "doom", 0
        return self._kept(agenda.counter, f"doom/{self.agendas.id}", self.game.number(self.scope, agenda.start))

    def _spare_doom(self) -> tuple[str, int]:
        return self._kept(self.game.table.spare_doom, "spare_doom")

    @property
    def doom(self) -> int:
        return self._doom()[1]

    @property
    def spare_doom(self) -> int | None:
        """The doom on other cards, or None where it does not count."""
        agenda = self.agendas.current
        return None if agenda is None or agenda.counter else self._spare_doom()[1]

    @property
    def threshold(self) -> int:
        return self.game.number(self.scope, agenda.doom) if (agenda := self.agendas.current) else 0

    def set_number(self, what: str, value: int) -> None:
        key = {"doom": self._doom()[0], "spare_doom": self._spare_doom()[0]}.get(what, "round")
        numbers = {"round": self.round, key: max(value, key == "round")}
        self.game.history.do(Tracked.model_validate({"what": what, "value": numbers[key], "numbers": numbers}))

    def end_round(self) -> None:
        """The next round begins, and with it comes 1 doom. Advancing is left to the group, since cards can stop it."""
        key, doom = self._doom()
        numbers = {"round": min(self.round + 1, MAX_TRACKED)}
        if self.agendas.current and not self.agendas.finished:
            numbers[key] = min(doom + 1, MAX_TRACKED)
        self.game.history.do(Tracked(what="end_of_round", value=self.round, numbers=numbers, picks={NEWS: "round"}))

    # Who is still in the game

    def exit_of(self, member: Member) -> str | None:
        way = self._picks.get(f"left/{member.id}", "")
        return way if way in self.game.table.exits else None

    @property
    def remaining(self) -> list[Member]:
        return [one for one in self.game.party if not self.exit_of(one)]

    def leave(self, member: Member, way: str) -> None:
        self.game.history.do(Left(who=member.id, way=way, picks={f"left/{member.id}": way}))

    # Advancing

    def advance(self, name: DeckName, to: str | None = None) -> None:
        """`to` picks among several that could follow."""
        deck, game = self.deck(name), self.game
        if (stage := deck.current) is None or deck.finished:
            raise NotAllowed(tr("There is nothing left to advance."))
        repeats, following = game.holds(self.scope, stage.repeats), deck.following
        if not repeats and (to not in following if to else len(following) > 1):
            raise NotAllowed(tr("Say which card comes next."))
        numbers = {REACHED + key: 1 for key in deck.route}
        picks = {NEWS: f"{'again' if repeats else 'then'}/{deck.id}"}
        if not repeats:
            numbers[REACHED + (to or following[0]) if following else f"finished/{deck.id}"] = 1
        if name == "agenda":
            numbers["round"] = self.round
            if self.spare_doom is not None and (repeats or following):
                numbers |= {self._doom()[0]: 0, self._spare_doom()[0]: 0}
        for change in stage.changes:
            if game.holds(self.scope, change.if_):
                numbers |= self._numbers_after(change)
                picks |= self._leaving(change)
        picks |= self._new_layout(numbers)
        record(game, Advanced(stage=deck.id, numbers=numbers, picks=picks))

    def _numbers_after(self, change: Consequence) -> dict[str, int]:
        game, numbers = self.game, {}
        if change.counter and change.counter in game.table.counters:
            numbers[game.counter_key(change.counter, game.active)] = game.number(self.scope, change.to)
        if change.raises and (board := map_of(game)):
            for spot in board.spots.values():
                numbers |= raised(board, spot, change.raises)
        if change.agenda:
            numbers |= {REACHED + change.agenda: 1, self._spare_doom()[0]: 0}
        if change.parts is not None and game.table.foe:
            for part_id in game.table.foe.parts:
                numbers |= part_numbers(part_id, change.parts)
        return numbers

    def _leaving(self, change: Consequence) -> dict[str, str]:
        way = self.game.read(lambda: self.scope.evaluate(change.leave), "") if change.leave else ""
        return {f"left/{one.id}": way for one in self.remaining if isinstance(way, str) and way}

    def _new_layout(self, numbers: dict[str, int]) -> dict[str, str]:
        """A layout that this advance brings is the one shown."""
        game, before = self.game, self.game.history.state
        after = before.setting(numbers)
        old, new = offered_layouts(game, self, before), offered_layouts(game, Stages(game, after), after)
        return next(({"board": key} for key in new if key not in old), {})
