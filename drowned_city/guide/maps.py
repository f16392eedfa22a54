"""What a guide says about a game's map: its layouts, and the locations that may lie face down on them."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from drowned_city.guide.annotations import CounterId, Expression, Id, LocationId, StageId, Text, Words, short_for
from drowned_city.guide.effects import Reaction
from drowned_city.guide.steps import Conditional, Model

GAP, FACE_DOWN = ".", "?"
Reading = Literal["level", "row", "to_the_right", "revealed", "empty_beside"]


class Location(Conditional):
    """A card that a face-down cell may turn out to be. With `cells`, it is certain to lie in one of those.

    It is offered `once` any of those acts or agendas has been reached, and `until` one of those.
    Naming it `raises` its level.
    """

    name: Words
    subtitle: Words = ""
    copies: int = Field(1, ge=1)
    group: Id | None = None
    cells: list[Id] = []
    once: list[StageId] = []
    until: list[Id] = []
    raises: int = 0
    anchored: bool = False


class Cell(Model):
    """A place on a layout. `.` is a gap and `?` a place that starts face down. A `fixed` one never changes level.

    An `optional` one is not there until the players add it, which needs the location that it is `near`.
    """

    name: Words
    id: Id | None = None
    kind: Literal["place", "start", "empty"] = "place"
    level: Expression = "0"
    fixed: bool = False
    optional: bool = False
    near: LocationId | None = None
    once: list[StageId] = []
    reaches: Literal["edges", "sides"] | None = None
    faces: list[Id] = []
    moves: Literal["swap", "column"] | None = None
    anchored: bool = False


class PlaceMark(Model):
    """Something that places can have. One that `roams` is at one place at a time, as an enemy is.

    It starts `at` the cells whose condition holds, and never comes to or leaves those that are `fixed`. `highest` is,
    by cell, the most that its level can be once marked. The counter that it `counts` goes up and down with it.
    """

    label: Words
    at: Annotated[
        dict[str, Expression],
        BeforeValidator(
            lambda cells: dict.fromkeys(map(str, cells), "true") if isinstance(cells, list) else cells,
            json_schema_input_type=list[str] | dict[str, str],
        ),
    ] = {}
    roams: bool = False
    fixed: list[str] = []
    highest: dict[str, Annotated[int, Field(ge=0)]] = {}
    counts: CounterId | None = None
    once: list[StageId] = []


class Layout(Conditional):
    """`fills` names a question whose options are the ids of the cells above level 0.

    `feeds` names the counters that are read off the map. `back` is what a face-down cell is called, and `empty` what
    any cell may be replaced by.
    """

    title: Words
    rows: list[list[Annotated[Cell, short_for(Cell, "name")]]]
    row_labels: list[Words] = []
    row_levels: list[Expression] = []
    row_numbers: list[int] = []
    centred: bool = False
    map: bool = True  # Whether the table has it too, or only the setup.
    levels: list[Words] = []
    water: bool = False
    marks: dict[Id, PlaceMark] = {}
    caption: Text = ""
    fills: Id | None = None
    once: list[StageId] = []
    feeds: dict[CounterId, Reading] = {}
    connects: Literal["edges", "rows"] | None = None
    links: dict[Id, list[Id]] = {}
    one_way: dict[Id, list[Id]] = {}
    back: Words = ""
    empty: Words = ""
    on_reveal: Reaction | None = None

    def cells(self) -> dict[str, tuple[int, int, Cell]]:
        """By id, with their row and column. One that has no id, or repeats another's, goes by its place."""
        cells: dict[str, tuple[int, int, Cell]] = {}
        for y, row in enumerate(self.rows):
            for x, cell in enumerate(row):
                if cell.name != GAP:
                    cells[cell.id if cell.id and cell.id not in cells else f"{y}/{x}"] = y, x, cell
        return cells
