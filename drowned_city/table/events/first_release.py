"""Events that only the first release wrote. It had one hand of tokens, and stored its words in English."""

from typing import Literal

from pydantic import Field

from drowned_city.arkham.bag import Role, Seal, marked
from drowned_city.arkham.tokens import MAX_BAG
from drowned_city.table.events.step import Counts, Number, Set, Step, Token
from drowned_city.table.state import TableState


class LabelledSet(Set):
    kind: Literal["set"] = "set"


class LabelledDraw(Step):
    kind: Literal["draw"] = "draw"
    fresh: bool = False
    mark: tuple[int, Role] | None = None
    tokens: tuple[Token, ...] = Field((), max_length=MAX_BAG)
    source: Counts = Field(default_factory=dict)
    role: Role = "counts"
    about: str = ""
    numbers: dict[str, Number] = Field(default_factory=dict)

    def apply(self, state: TableState) -> TableState:
        if self.fresh or not state.open_tests:
            state = state.beginning(state.picks.get("who", ""), None)
        test = state.tests[0].number
        bag = state.bag.holding(test, marked(state.bag.hands.get(test, ()), *self.mark)) if self.mark else state.bag
        state = state.with_bag(bag.revealed(test, self.tokens, self.source, self.role))
        return state.scored(test, None, self.about).setting(self.numbers)


class LabelledSeal(Step):
    kind: Literal["seal"] = "seal"
    token: Token
    card: str
    place: int | None = None

    def apply(self, state: TableState) -> TableState:
        taken_from = (state.tests[0].number, self.place) if state.tests and self.place is not None else None
        return state.with_bag(state.bag.sealed(Seal(self.token, self.card), taken_from))
