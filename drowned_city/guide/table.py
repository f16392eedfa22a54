"""What a guide says about the table during a game: counters, token values, dice, layouts and tallies."""

from typing import Annotated, Literal

from pydantic import BeforeValidator

from drowned_city.guide.dice import Button, Dice, Effect, Preset
from drowned_city.guide.steps import Conditional, Expression, Id, Model, Text, Words


class Counter(Conditional):
    """A number kept during a game. With `steps`, its values from 0 up have names.

    A `track` belongs to the game; a `situation` describes the test or roll at hand; `character` is one each.
    """

    label: Words
    of: Literal["track", "situation", "character"] = "situation"
    start: Expression = "0"
    restart_on: Expression = ""  # It goes back to its start whenever this number takes a new value.
    min: int = 0
    max: Expression = "99"
    steps: list[Words] = []
    detail: Text = ""
    on_edit: list[Effect] = []


class Symbol(Conditional):
    """What a token drawn from a bag does: its modifier, whether another is drawn, and whether it fails outright."""

    value: Expression = "0"
    again: Expression = "false"
    fails: Expression = "false"
    rule: Text = ""
    on_fail: Text = ""
    always: Text = ""


class Cell(Model):
    """A place on a layout. `.` is a gap and `?` a place that starts face down."""

    name: Words
    id: Id | None = None
    kind: Literal["place", "start", "empty"] = "place"
    level: Expression = "0"
    marked: Expression = "false"
    fixed: bool = False


class Layout(Conditional):
    """`fills` names a question whose options are the ids of the cells above level 0.

    `counts` names a counter that goes up and down as cells gain and lose the `mark`.
    """

    title: Words
    rows: list[list[Annotated[Cell, BeforeValidator(lambda cell: {"name": cell} if isinstance(cell, str) else cell)]]]
    row_labels: list[Words] = []
    row_levels: list[Expression] = []
    centred: bool = False
    levels: list[Words] = []
    mark: Words = ""
    counts: Id | None = None
    caption: Text = ""
    fills: Id | None = None


class Tally(Conditional):
    """A count that a character keeps towards a goal. `fills` names the question that lists those who `met` it."""

    title: Words
    label: Words
    goal: Text
    met: Expression
    fills: Id | None = None


class Table(Model):
    """A chapter's table adds to the guide's. `side` picks which set of `symbols` counts; `overrides` beat both."""

    bag: Id | None = None
    side: Expression = ""
    counters: dict[Id, Counter] = {}
    symbols: dict[Id, dict[Id, Symbol]] = {}
    overrides: dict[Id, Symbol] = {}
    dice: dict[Id, Dice] = {}
    presets: dict[Id, Preset] = {}
    buttons: dict[Id, Button] = {}
    fills: dict[Id, Expression] = {}  # By question: the answer to offer.
    layouts: dict[Id, Layout] = {}
    tallies: dict[Id, Tally] = {}
    tallies_title: Words = ""
