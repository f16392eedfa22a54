"""What a guide says about the course of a game: its agendas and acts, what scores, and how characters leave it."""

from pydantic import Field

from drowned_city.guide.steps import Conditional, Expression, Id, Model, Text, Words


class Reminder(Conditional):
    """Said at the end of each round. With `who`, it is said of each character for whom that holds."""

    text: Text
    who: Expression = ""


class Consequence(Conditional):
    """Part of advancing. Every `if` and `to` is worked out before anything changes.

    It sets a `counter` `to` a value, `raises` every level on the map, starts an `agenda`, puts the foe's parts into
    the state numbered `parts`, or makes everyone still in the game `leave` by the exit that it gives.
    """

    counter: Id | None = None
    to: Expression = "0"
    raises: int = 0
    agenda: Id | None = None
    parts: int | None = Field(None, ge=0, le=1)
    leave: Expression = ""


class Stage(Conditional):
    """An act, or the common part of an agenda. It is followed by one of `next`, or else by the next one written.

    Advancing says `then`. While it `repeats` it says `again` instead, and stays. It is passed once `over` holds.
    """

    title: Words
    detail: Text = ""
    reminders: list[Reminder] = []
    next: list[Id] | None = None
    over: Expression = "false"
    repeats: Expression = "false"
    then: Text = ""
    again: Text = ""
    changes: list[Consequence] = []


class Agenda(Stage):
    """`doom` is its threshold. With a `counter`, that stands in for the doom on it, and other doom is left alone."""

    doom: Expression
    start: Expression = "0"
    counter: Id | None = None


class Prize(Conditional):
    """A card to tick. It is listed `once` any of those acts, agendas or locations has been reached.

    `records` makes the tick an option of a question asked during play. `gives` names such options that come from
    the card but are ticked by themselves. `fills` names a question asked afterwards: a flag, or one that has this id
    among its options.
    """

    name: Words
    points: int = Field(1, ge=0)
    copies: int = Field(1, ge=1, le=9)
    once: list[Id] = []
    records: dict[Id, Id] = Field({}, max_length=1)
    gives: dict[Id, list[Id]] = Field({}, max_length=1)
    fills: Id | None = None


class Exit(Conditional):
    """A way out of the game. It is the character's answer to the question that it `fills`, which has it as an option.

    `everyone` names a flag that is ticked when they all left this way.
    """

    label: Text
    fills: Id | None = None
    everyone: Id | None = None


class FoePart(Model):
    """`hits` is the damage and horror that it adds to an attack."""

    name: Words
    detail: Words = ""
    points: int = Field(0, ge=0)
    hits: tuple[int, int] = (0, 0)


class Foe(Model):
    """An enemy in several parts. The `states` are unhurt, turned over (when it has `health`) and beaten.

    `detail` may use `arg.damage` and `arg.horror`, the hits of the parts not beaten.
    """

    title: Words
    states: list[Words] = Field(min_length=3, max_length=3)
    health: Expression
    detail: Text = ""
    parts: dict[Id, FoePart]
