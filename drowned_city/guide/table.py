"""What a guide says about the table during a game: counters, token values, dice, layouts and tallies."""

from typing import Literal

from drowned_city.guide.dice import Button, Dice, Effect, Preset
from drowned_city.guide.maps import Layout, Location
from drowned_city.guide.steps import Conditional, Expression, Id, Model, Text, Words
from drowned_city.guide.trackers import Agenda, Exit, Foe, Prize, Reminder, Stage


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
    locations: dict[Id, Location] = {}
    dealt: dict[Id, int] = {}  # By group of locations: how many of them are in play.
    agendas: dict[Id, Agenda] = {}
    acts: dict[Id, Stage] = {}
    reminders: list[Reminder] = []
    spare_doom: Id | None = None  # The counter that holds the doom on cards other than the agenda.
    victory: dict[Id, Prize] = {}
    victory_fills: Id | None = None
    held: dict[Id, Prize] = {}
    exits: dict[Id, Exit] = {}
    foe: Foe | None = None
    tallies: dict[Id, Tally] = {}
    tallies_title: Words = ""
