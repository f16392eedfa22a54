"""Choosing a layout, moving on it, and changing its places."""

from typing import Any, Literal

from pydantic import Field

from drowned_city.errors import NotAllowed
from drowned_city.guide.maps import FACE_DOWN
from drowned_city.session.commands.command import Id, PersonalCommand, SharedCommand, TableCommand, offered
from drowned_city.session.linked_steps import take_step
from drowned_city.session.live import Session
from drowned_city.table.effects import aftermath_of
from drowned_city.table.map.events import NEWS, REVEALED, BoardChosen, Change, MapChanged
from drowned_city.table.map.names import spot_name
from drowned_city.table.map.readings import with_readings
from drowned_city.table.map.spots import EMPTY, UNNAMED, GameMap, Spot, map_of, offered_layouts
from drowned_city.table.rounds.decks import REACHED
from drowned_city.text import tr


def _map(session: Session) -> GameMap:
    if (board := map_of(session.table.game)) is None:
        raise NotAllowed(tr("This game has no map."))
    return board


def _step(board: GameMap, cell: str, did: Change, picks: dict[str, str] | None = None, **more: Any) -> MapChanged:
    """It clears the news of the change before."""
    return MapChanged(board=board.id, cell=cell, did=did, picks={NEWS: ""} | (picks or {}), **more)


def _require(possible: bool, board: GameMap, spot: Spot) -> None:
    if not possible:
        raise NotAllowed(tr("That cannot be done at {place}.").format(place=spot_name(board, spot)))


class ChooseBoard(TableCommand):
    kind: Literal["choose_board"] = "choose_board"
    board: Id

    def run(self, session: Session) -> None:
        offered(offered_layouts(game := session.table.game), self.board)
        game.history.do(with_readings(game, BoardChosen(picks={"board": self.board})))


class MoveTo(PersonalCommand):
    """An investigator, or `everyone` still in the game. It reveals a place that was face down.

    Cards can take a character anywhere, so no connection is needed.
    """

    kind: Literal["move_to"] = "move_to"
    place: Id
    everyone: bool = False

    def check(self, session: Session) -> None:
        super().check(session)
        if self.everyone and self.by:
            raise NotAllowed(tr("A phone can change only its own investigator."))

    def run(self, session: Session) -> None:
        with session.transaction():
            game, board = session.table.game, _map(session)
            spot, member = offered(board.spots, self.place), game.member(self.actor)
            if moving := [one.id for one in (game.remaining if self.everyone else [member]) if one]:
                _require(spot.side != "empty", board, spot)
                picks, reaction = {board.key("stands", who): spot.id for who in moving}, None
                if spot.side == "down":
                    picks |= {board.key("card", spot.id): UNNAMED, NEWS: REVEALED}
                    reaction = board.layout.on_reveal
                numbers = {f"placed/{who}": 1 for who in moving}
                step = _step(board, spot.id, "move", picks, numbers=numbers, figure=moving[0], others=moving[1:])
                aftermath = aftermath_of(game, reaction.then if reaction else (), game.scope(member), at=spot)
                take_step(session, step, aftermath, moved=moving)


class AddPlace(SharedCommand):
    """One that connects with a place of the players' choosing starts with the one where the sender stands."""

    kind: Literal["add_place"] = "add_place"
    place: Id

    def run(self, session: Session) -> None:
        game, board = session.table.game, _map(session)
        (_, cell), member = offered(board.additions(), self.place), game.member(self.by)
        numbers = {board.key("added", self.place): 1, REACHED + self.place: 1}
        if (here := board.where(member.id if member else "")) and here.id in cell.faces:
            numbers[board.key("turned", self.place)] = cell.faces.index(here.id)
        game.history.do(with_readings(game, _step(board, self.place, "add", numbers=numbers)))


class PlaceCommand(SharedCommand):
    """Changes a place that is on the map."""

    place: Id

    def run(self, session: Session) -> None:
        game, board = session.table.game, _map(session)
        game.history.do(with_readings(game, self.step(board, offered(board.spots, self.place))))

    def step(self, board: GameMap, spot: Spot) -> MapChanged:
        raise NotImplementedError


class SetLevel(PlaceCommand):
    kind: Literal["set_level"] = "set_level"
    level: int = Field(ge=0)

    def step(self, board: GameMap, spot: Spot) -> MapChanged:
        _require(spot.highest >= max(self.level, 1), board, spot)
        return _step(board, spot.id, "level", numbers={board.key("level", spot.id): self.level}, value=self.level)


class SetMark(PlaceCommand):
    """One that roams is moved there."""

    kind: Literal["set_mark"] = "set_mark"
    mark: Id
    on: bool = True

    def step(self, board: GameMap, spot: Spot) -> MapChanged:
        mark, game = offered(board.marks, self.mark), board.game
        _require(spot.id not in mark.fixed and (mark.roams or spot.side != "empty"), board, spot)
        if mark.roams:
            return _step(board, spot.id, "move", {board.key("stands", self.mark): spot.id}, figure=self.mark)
        numbers = {board.key(f"mark/{self.mark}", spot.id): int(self.on)}
        if self.on and spot.id in mark.highest:
            numbers[board.key("level", spot.id)] = min(spot.level, mark.highest[spot.id])
        if mark.counts:
            more = self.on - (self.mark in spot.marks)
            numbers[game.counter_key(mark.counts, game.active)] = board.scope.local[mark.counts] + more
        return _step(board, spot.id, "mark", numbers=numbers, figure=self.mark, value=int(self.on))


class NamePlace(PlaceCommand):
    """`card` is a location's id, or "?" for face down, "!" for revealed with no name, or "." for empty."""

    kind: Literal["name_place"] = "name_place"
    card: Id

    def step(self, board: GameMap, spot: Spot) -> MapChanged:
        sides = (FACE_DOWN, UNNAMED, EMPTY) if board.layout.empty else (FACE_DOWN, UNNAMED)
        _require(board.is_dealt(spot) and self.card in (*sides, *board.could_be(spot)), board, spot)
        numbers, picks = {}, {board.key("card", spot.id): self.card}
        if location := board.game.table.locations.get(self.card):
            numbers = {REACHED + self.card: 1} | board.raised(spot, 0 if spot.card else location.raises)
        elif self.card == EMPTY:
            picks |= board.to_safety([spot])
        return _step(board, spot.id, "name", picks, numbers=numbers)


class RemovePlace(PlaceCommand):
    """Its marks stop counting, and whoever stood there does not come back with it."""

    kind: Literal["remove_place"] = "remove_place"

    def step(self, board: GameMap, spot: Spot) -> MapChanged:
        _require(spot.cell.optional, board, spot)
        numbers = {board.key("added", spot.id): 0}
        for name in (one for one in spot.marks if board.marks[one].counts and spot.id not in board.marks[one].fixed):
            numbers |= SetMark(place=spot.id, mark=name, on=False).step(board, spot).numbers
        return _step(board, spot.id, "remove", board.to_safety([spot]), numbers=numbers)


class ShiftPlace(PlaceCommand):
    """Whatever lay there takes its place. Figures, levels and marks go with their cells."""

    kind: Literal["shift_place"] = "shift_place"
    row: int
    column: int

    def step(self, board: GameMap, spot: Spot) -> MapChanged:
        _require((self.row, self.column) in board.shifts(spot), board, spot)
        numbers = {board.key("row", spot.id): self.row, board.key("column", spot.id): self.column}
        for other in board.in_row(self.row):
            if other.column == self.column:
                numbers |= {board.key("row", other.id): spot.row, board.key("column", other.id): spot.column}
        return _step(board, spot.id, "shift", numbers=numbers)


class TurnPlace(PlaceCommand):
    kind: Literal["turn_place"] = "turn_place"
    towards: Id

    def step(self, board: GameMap, spot: Spot) -> MapChanged:
        _require(self.towards in spot.cell.faces, board, spot)
        turned = spot.cell.faces.index(self.towards)
        return _step(board, spot.id, "turn", numbers={board.key("turned", spot.id): turned})


Commands = ChooseBoard | MoveTo | SetLevel | SetMark | NamePlace | AddPlace | RemovePlace | ShiftPlace | TurnPlace
