"""What a guide says about dice."""

from typing import Literal

from pydantic import Field

from drowned_city.guide.annotations import CounterId, DiceId, Expression, Id, QuestionId, Text, Words
from drowned_city.guide.effects import Effects
from drowned_city.guide.steps import Conditional, Model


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
    with_: dict[CounterId, Expression] = Field({}, alias="with")
    then: Effects = []
    answers: dict[QuestionId, Expression] = {}

    @property
    def settings(self) -> list[str]:
        """The expressions whose counters a player may set for a roll."""
        read = [self.count, self.keep, self.bonus, self.target, *(band.from_ for band in self.bands.values())]
        return [*read, *(effect.if_ for effect in self.then)]


class Preset(Conditional):
    """Other dice under another name, with a condition and effects of its own in place of theirs."""

    like: DiceId
    label: Words
    detail: Text = ""
    with_: dict[CounterId, Expression] = Field({}, alias="with")
    then: Effects = []

    def over(self, dice: Dice) -> Dice:
        return dice.model_copy(update={name: value for name, value in self if name != "like"})
