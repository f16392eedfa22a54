"""A layout as it lies now. What is stored of a cell goes by its id, or failing that by its row and column."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from drowned_city.guide.effects import Slide
from drowned_city.guide.maps import FACE_DOWN, Cell, Layout, Location, PlaceMark, Reading
from drowned_city.table.game import TableGame

# What a cell's stored card may be, besides FACE_DOWN and the id of a location.
UNNAMED, EMPTY = "!", "."
Side = Literal["down", "up", "empty"]


@dataclass(frozen=True)
class Spot:
    """A cell in play. `card` is the location that it turned out to be, and `highest` the level that it can reach."""

    id: str
    cell: Cell
    row: int
    column: int
    side: Side
    card: str | None
    level: int
    highest: int
    marks: tuple[str, ...]
    anchored: bool

    def touches(self, other: "Spot") -> bool:
        return abs(self.row - other.row) + abs(self.column - other.column) == 1


def offered_layouts(game: TableGame) -> dict[str, Layout]:
    stages, picked, layouts = game.stages(), game.table_state.picks.get("board"), game.table.layouts.items()
    met = {key: one for key, one in layouts if one.map and (stages.has_met(one.once) or key == picked)}
    return game.scope().applying(met)


def map_of(game: TableGame) -> "GameMap | None":
    """The layout in use."""

    def make() -> GameMap | None:
        offered, picked = offered_layouts(game), game.table_state.picks.get("board", "")
        return GameMap(game, picked if picked in offered else next(iter(offered))) if offered else None

    return game.memo.get("map", game.table_state.settings, make)


class GameMap:
    def __init__(self, game: TableGame, layout_id: str) -> None:
        self.game, self.id, self.layout = game, layout_id, game.table.layouts[layout_id]
        self.state, self.stages, self.scope = game.table_state, game.stages(), game.scope()
        self.marks = {key: one for key, one in self.layout.marks.items() if self.stages.has_met(one.once)}
        self._cells = self.layout.cells()
        self.spots = {key: self._spot(key) for key, (_, _, cell) in self._cells.items() if self._in_play(key, cell)}

    def key(self, what: str, whose: str) -> str:
        return f"{what}/{self.id}/{whose}"

    def _in_play(self, cell_id: str, cell: Cell) -> bool:
        if cell.optional:
            return bool(self.state.numbers.get(self.key("added", cell_id)))
        return self.stages.has_met(cell.once)

    def _spot(self, cell_id: str) -> Spot:
        (y, x, cell), layout, scope, numbers = self._cells[cell_id], self.layout, self.scope, self.state.numbers

        def stored(what: str) -> int | None:
            return numbers.get(self.key(what, cell_id), numbers.get(self.key(what, f"{y}/{x}")))

        def has(name: str, mark: PlaceMark) -> bool:
            if mark.roams and (at := self.state.picks.get(self.key("stands", name))):
                return at == cell_id
            return scope.holds(mark.at.get(cell_id, "false")) if (on := stored(f"mark/{name}")) is None else bool(on)

        dealt = FACE_DOWN if cell.name == FACE_DOWN else EMPTY if cell.kind == "empty" else UNNAMED
        card = self.state.picks.get(self.key("card", cell_id), dealt)
        location = self.game.table.locations.get(card)
        marks = tuple(name for name, mark in self.marks.items() if has(name, mark))
        highest = 0 if cell.fixed or card == EMPTY else max(len(layout.levels) - 1, 0)
        highest = min([highest, *(self.marks[name].highest.get(cell_id, highest) for name in marks)])
        if cell.fixed or (level := stored("level")) is None:
            rows = [] if cell.optional else layout.row_levels[y : y + 1]
            level = max(scope.number(one) for one in (cell.level, *rows))
        return Spot(
            id=cell_id,
            cell=cell,
            row=numbers.get(self.key("row", cell_id), y),
            column=numbers.get(self.key("column", cell_id), x),
            side="down" if card == FACE_DOWN else "empty" if card == EMPTY else "up",
            card=card if location else None,
            level=min(max(level, 0), max(len(layout.levels) - 1, 0) if cell.fixed else highest),
            highest=highest,
            marks=marks,
            anchored=cell.anchored or bool(location and location.anchored),
        )

    def in_row(self, row: int) -> list[Spot]:
        return sorted((one for one in self.spots.values() if one.row == row), key=lambda one: one.column)

    # Who stands where

    def where(self, who: str) -> Spot | None:
        if spot := self.spots.get(self.state.picks.get(self.key("stands", who), "")):
            return spot
        places = [one for one in self.spots.values() if one.side != "empty"]
        return min(places, key=lambda one: (one.cell.kind != "start", not one.cell.anchored), default=None)

    def is_placed(self, who: str) -> bool:
        """Whether someone has said just where they stand, and not only in which row."""
        return bool(self.state.numbers.get(f"placed/{who}"))

    def reading(self, what: Reading, who: str) -> int | None:
        if what == "revealed":
            return sum(one.side == "up" for one in self.spots.values())
        if (spot := self.where(who)) is None:
            return None
        if what == "empty_beside":
            return sum(one.side == "empty" and one.touches(spot) for one in self.spots.values())
        if what == "to_the_right":
            return sum(one.side != "empty" and one.column > spot.column for one in self.in_row(spot.row))
        if what == "row":
            return next(iter(self.layout.row_numbers[spot.row :]), spot.row + 1)
        return spot.level

    # Connections

    def faced(self, spot: Spot) -> str | None:
        faces = spot.cell.faces
        return faces[self.state.numbers.get(self.key("turned", spot.id), 0) % len(faces)] if faces else None

    def _joined_by(self, spot: Spot, at: dict[tuple[int, int], str]) -> Iterator[str | None]:
        """The connections that this place makes. They run both ways."""
        yield from (*self.layout.links.get(spot.id, ()), self.faced(spot))
        if self.layout.connects == "rows":
            yield from (one.id for one in self.in_row(spot.row + 1))
        if spot.cell.reaches or self.layout.connects == "edges":
            yield from (at.get((spot.row, spot.column + way)) for way in (-1, 1))
        if "edges" in (spot.cell.reaches, self.layout.connects):
            yield from (at.get((spot.row + way, spot.column)) for way in (-1, 1))

    @cached_property
    def connections(self) -> dict[str, list[str]]:
        """Where one can go from each place, in reading order. Nobody can step into an empty cell."""
        at = {(one.row, one.column): key for key, one in self.spots.items() if one.side != "empty"}
        ways = {key: set(self.layout.one_way.get(key, ())) for key in at.values()}
        for key in ways:
            for other in self._joined_by(self.spots[key], at):
                if other and other in ways:
                    ways[key].add(other)
                    ways[other].add(key)
        places = {key: place for place, key in at.items()}
        return {key: sorted(ends & places.keys(), key=places.__getitem__) for key, ends in ways.items()}

    # What an effect stores

    def raised(self, spot: Spot, by: int) -> dict[str, int]:
        level = min(max(spot.level + by, 0), spot.highest)
        return {self.key("level", spot.id): level} if by and spot.highest else {}

    def to_safety(self, lost: list[Spot]) -> dict[str, str]:
        """Whoever stood on those goes to an anchored place."""
        safe = next((one.id for one in self.spots.values() if one.anchored and one not in lost), "")
        return {self.key("stands", one.id): safe for one in self.game.party if self.where(one.id) in lost}

    def slid(self, slide: Slide) -> tuple[dict[str, int], dict[str, str]]:
        """Anchored places stay, and the others pass them."""
        numbers, lost = dict[str, int](), []
        for row in slide.rows:
            loose = [one for one in self.in_row(row - 1) if not one.anchored][:: 1 if slide.towards == "left" else -1]
            lost += loose[:1]
            numbers |= {self.key("column", spot.id): loose[place - 1].column for place, spot in enumerate(loose)}
        dealt_anew = {self.key("card", one.id): FACE_DOWN for one in lost if self.is_dealt(one)}
        return numbers, dealt_anew | self.to_safety(lost)

    # What may be changed

    def is_dealt(self, spot: Spot) -> bool:
        """Whether the players say what lies there."""
        return spot.cell.name == FACE_DOWN or (spot.cell.kind == "empty" and bool(self.layout.empty))

    @cached_property
    def _locations(self) -> dict[str, Location]:
        stages, locations = self.stages, self.scope.applying(self.game.table.locations).items()
        return {key: one for key, one in locations if stages.has_met(one.once) and stages.reached.isdisjoint(one.until)}

    def could_be(self, spot: Spot) -> list[str]:
        """The locations that could lie there, given those named elsewhere."""
        if not (self._locations and self.is_dealt(spot)):
            return []
        named = Counter(one.card for one in self.spots.values() if one.card and one is not spot)
        groups = Counter(self.game.table.locations[card].group for card in named.elements())
        left = {
            key: one
            for key, one in self._locations.items()
            if named[key] < one.copies
            and (not one.cells or spot.id in one.cells)
            and groups[one.group] < self.game.table.dealt.get(one.group or "", len(self.spots))
        }
        certain = [key for key, one in left.items() if one.cells and self._all_named(set(one.cells) - {spot.id})]
        return certain or list(left)

    def _all_named(self, cell_ids: set[str]) -> bool:
        return all(self.spots[key].card for key in cell_ids if key in self.spots)

    def additions(self) -> dict[str, tuple[int, Cell]]:
        """The optional cells that could come into play, with their rows. Of several with one name, only one does."""
        present = {one.cell.name for one in self.spots.values() if one.cell.optional}
        return {
            key: (y, cell)
            for key, (y, _, cell) in self._cells.items()
            if cell.optional
            and cell.name not in present
            and self.stages.has_met(cell.once)
            and (not cell.near or any(one.card == cell.near and abs(one.row - y) == 1 for one in self.spots.values()))
        }

    def shifts(self, spot: Spot) -> Iterator[tuple[int, int]]:
        """The rows and columns that a cell that `moves` could move to."""
        if spot.cell.moves == "swap":
            yield from (
                (one.row, one.column) for one in self.spots.values() if one.touches(spot) and self.is_dealt(one)
            )
        elif spot.cell.moves == "column":
            taken = {one.row for one in self.spots.values() if one.column == spot.column}
            yield from ((row, spot.column) for row in range(len(self.layout.rows)) if row not in taken)
