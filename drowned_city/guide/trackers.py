"""What a guide says about the course of a game: its agendas and acts, what is ticked, and how characters leave it."""

import re
from typing import Annotated

from pydantic import BeforeValidator, Field

from drowned_city.guide.annotations import (
    CounterId,
    ExitId,
    Expression,
    Id,
    QuestionId,
    StageId,
    Text,
    Words,
    short_for,
)
from drowned_city.guide.effects import Effects
from drowned_city.guide.steps import Conditional

# An id as it stands, or an expression that gives one.
Pick = Annotated[
    str, "expression", BeforeValidator(lambda one: f"'{one}'" if re.fullmatch(r"[\w+-]+", str(one)) else one)
]


class Reminder(Conditional):
    """Said at the end of each round. With `who`, it is said of each character for whom that holds.

    `together` says it once for them all, with `{name}` as their names.
    """

    text: Text
    who: Expression = ""
    together: bool = False


Reminders = list[Annotated[Reminder, short_for(Reminder, "text")]]


class Stage(Conditional):
    """An act, or the common part of an agenda. It is followed by one of `next`, or else by the next one written.

    Advancing makes its `changes` and says `then`; everyone still in the game may `leave` by an exit, and the game
    `ends` with a resolution. While it `repeats` it only makes its changes, says `again`, and stays. It is passed once
    `over` holds.
    """

    title: Words
    number: int | None = None  # As printed, where that is not one more than the card before.
    detail: Text = ""
    reminders: Reminders = []
    next: list[Id] | None = None
    over: Expression = "false"
    repeats: Expression = "false"
    then: Text = ""
    again: Text = ""
    changes: Effects = []
    leave: Pick = ""
    ends: Pick = ""


class Agenda(Stage):
    """`doom` is its threshold, or 0 for none. A `counter` stands in for its doom, and other doom is then left alone."""

    doom: Expression
    start: Expression = "0"
    doom_a_round: Expression = "1"
    each_round: dict[CounterId, Expression] = {}  # What the end of a round adds to counters.
    keeps_doom: bool = False  # Advancing it leaves the doom that is on other cards.
    counter: CounterId | None = None


class Mark(Conditional):
    """Something to tick. It is listed `once` any of those acts, agendas or locations has been reached.

    `records` makes the tick an option of a question asked during play. `gives` names such options that come from
    the card but are ticked by themselves. `fills` names a question asked afterwards: a flag, a number that it counts
    towards, or one that has this id among its options.
    """

    name: Words
    copies: int = Field(1, ge=1, le=9)
    once: list[StageId] = []
    records: dict[QuestionId, Id] = Field({}, max_length=1)
    gives: dict[QuestionId, list[Id]] = Field({}, max_length=1)
    fills: QuestionId | None = None


class Marks(Conditional):
    label: Words
    items: dict[Id, Annotated[Mark, short_for(Mark, "name")]]


class VictoryCard(Mark):
    """Unless it is `shown` from the start, it is hidden until it is met. With `when`, it scores while that holds."""

    points: int = Field(1, ge=0)
    shown: bool = False
    when: Expression = ""


class Exit(Conditional):
    """A way out of the game. It is the character's answer to the question that it `fills`, which has it as an option.

    `everyone` names a flag that is ticked when they all left this way. An act or agenda that sends them this way
    sends them by the exit `by_card`, where that one is offered.
    """

    label: Text
    fills: QuestionId | None = None
    everyone: QuestionId | None = None
    by_card: ExitId | None = None
