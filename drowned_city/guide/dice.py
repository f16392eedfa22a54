"""What a guide says about dice, and about what follows from a roll, a button or a counter at the table."""

from collections.abc import Iterator
from typing import Literal

from pydantic import Field

from drowned_city.guide.steps import Conditional, Expression, Id, Model, Text, Words


class Effect(Conditional):
    """Changes counters, or fields of the log. Every amount is worked out before any is changed."""

    add: dict[Id, Expression] = {}
    remove: dict[Id, Expression] = {}
    set: dict[Id, Expression] = {}

    def operations(self) -> Iterator[tuple[Literal["add", "remove", "set"], str, str]]:
        yield from (("add", name, amount) for name, amount in self.add.items())
        yield from (("remove", name, amount) for name, amount in self.remove.items())
        yield from (("set", name, amount) for name, amount in self.set.items())


class Band(Model):
    """A named result. It runs `from` a score up to the next band's, and one with no `from` takes all that is lower."""

    label: Words
    from_: Expression = Field("", alias="from")
    tone: Literal["good", "bad", "plain"] = "plain"
    detail: Text = ""


class Dice(Conditional):
    """A roll. `sum` adds the best `keep` dice and `bonus`; `each` holds every die, with `bonus`, to the target.

    The chance shown is that of the `target`, or else of the good `bands`; `aim` names it. `with` fixes counters for
    this roll. `answers` gives, by question, what the roll answers if the guide is asking it.
    """

    label: Words
    sides: int = Field(ge=2, le=100)
    count: Expression = "1"
    keep: Expression = ""
    bonus: Expression = "0"
    target: Expression = ""
    judge: Literal["sum", "each"] = "sum"
    succeed: Literal["at_least", "at_most"] = "at_least"
    detail: Text = ""
    only_when_called: bool = False
    aim: Words = ""
    bands: dict[Id, Band] = {}
    with_: dict[Id, Expression] = Field({}, alias="with")
    then: list[Effect] = []
    answers: dict[Id, Expression] = {}


class Preset(Conditional):
    """Other dice under another name, with a condition and effects of its own in place of theirs."""

    like: Id
    label: Words
    detail: Text = ""
    with_: dict[Id, Expression] = Field({}, alias="with")
    then: list[Effect] = []

    def over(self, dice: Dice) -> Dice:
        return dice.model_copy(update={name: value for name, value in self if name != "like"})


class Button(Conditional):
    """A piece of bookkeeping, such as the end of a turn."""

    label: Words
    detail: Text = ""
    then: list[Effect]
