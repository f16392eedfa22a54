"""What follows from a roll, a button, a counter, an advance or a revealed place at the table."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import BeforeValidator

from drowned_city.guide.annotations import Expression, Id, TargetId, Text, Words
from drowned_city.guide.steps import Conditional, Model


class Slide(Model):
    """Moves whole rows of the map, counted from 1, by one place. What is pushed off comes back face down."""

    rows: list[int]
    towards: Literal["left", "right"]


class Effect(Conditional):
    """Changes counters or fields of the log, `raises` levels on the map, slides its rows, or starts an `agenda`.

    With `who` it is made for each character who meets that. With `at` it raises only those cells.
    With `afresh` the deck turns back to an `agenda` that was reached before.
    """

    who: Expression = ""
    add: dict[TargetId, Expression] = {}
    remove: dict[TargetId, Expression] = {}
    set: dict[TargetId, Expression] = {}
    raises: int = 0
    at: list[Id] = []
    slide: Slide | None = None
    agenda: Id | None = None
    afresh: bool = False

    def operations(self) -> Iterator[tuple[Literal["add", "remove", "set"], str, str]]:
        yield from (("add", name, amount) for name, amount in self.add.items())
        yield from (("remove", name, amount) for name, amount in self.remove.items())
        yield from (("set", name, amount) for name, amount in self.set.items())


Effects = Annotated[
    list[Effect],
    BeforeValidator(lambda one: [one] if isinstance(one, dict) else one, json_schema_input_type=Effect | list[Effect]),
]


class Reaction(Model):
    then: Effects = []
    says: Text = ""


class TableButton(Reaction, Conditional):
    """A piece of bookkeeping, such as the end of a turn. With `roll`, it names one of those at random."""

    label: Words
    detail: Text = ""
    roll: dict[Id, Words] = {}
