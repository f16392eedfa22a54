"""What can happen at the table. Each event holds its own outcome, so the state is a fold that needs nothing else."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, TypeAdapter, ValidationError

from drowned_city.arkham.bag import BagState, Role, Seal
from drowned_city.arkham.odds import TokenEffect
from drowned_city.arkham.tokens import MAX_BAG, TOKENS
from drowned_city.engine.journal import Stored
from drowned_city.table.dice import MAX_DICE, Roll

RECENT = 40


def _known_token(token: str) -> str:
    if token not in TOKENS:
        raise ValueError("not a chaos token")
    return token


Token = Annotated[str, AfterValidator(_known_token)]
Counts = dict[Token, Annotated[int, Field(ge=1, le=10 * MAX_BAG)]]
Number = Annotated[int, Field(ge=-(10**9), le=10**9)]


@dataclass(frozen=True)
class PastTest:
    tokens: tuple[str, ...]
    about: str


@dataclass(frozen=True)
class TableState:
    """`numbers` and `picks` hold only what was changed from its starting value. The latest test or roll is first.

    `filled` replaces the lasting bag, where there is no campaign to give one.
    """

    numbers: Mapping[str, int] = field(default_factory=dict)
    picks: Mapping[str, str] = field(default_factory=dict)
    overrides: Mapping[str, TokenEffect] = field(default_factory=dict)
    filled: Mapping[str, int] | None = None
    bag: BagState = field(default_factory=BagState)
    tests: tuple[PastTest, ...] = ()
    rolls: tuple["Rolled", ...] = ()
    turns: int = 0


class Step(Stored):
    """One thing done, under the name that undo gives it. A change of meaning takes a new `version`."""

    version: Literal[1] = 1
    label: str

    def apply(self, state: TableState) -> TableState:
        return state


class Set(Step):
    kind: Literal["set"] = "set"
    numbers: dict[str, Number] = Field(default_factory=dict)
    picks: dict[str, str] = Field(default_factory=dict)

    def apply(self, state: TableState) -> TableState:
        return replace(state, numbers={**state.numbers, **self.numbers}, picks={**state.picks, **self.picks})


class Overridden(Step):
    kind: Literal["override"] = "override"
    key: str
    effect: TokenEffect | None

    def apply(self, state: TableState) -> TableState:
        others = {key: effect for key, effect in state.overrides.items() if key != self.key}
        return replace(state, overrides=others | ({self.key: self.effect} if self.effect else {}))


class Adjusted(Step):
    kind: Literal["adjust"] = "adjust"
    token: Token
    by: Number

    def apply(self, state: TableState) -> TableState:
        return replace(state, bag=state.bag.adjusted(self.token, self.by))


class Drew(Step):
    """A `fresh` draw ends the test before it. `mark` first gives a token already drawn a new role."""

    kind: Literal["draw"] = "draw"
    fresh: bool = False
    mark: tuple[int, Role] | None = None
    tokens: tuple[Token, ...] = Field((), max_length=MAX_BAG)
    source: Counts = Field(default_factory=dict)
    role: Role = "counts"
    about: str = ""
    numbers: dict[str, Number] = Field(default_factory=dict)

    def before(self, bag: BagState) -> BagState:
        """The bag as the tokens are about to come out."""
        bag = bag.returned() if self.fresh else bag
        return bag.marked(*self.mark) if self.mark else bag

    def apply(self, state: TableState) -> TableState:
        bag = self.before(state.bag).revealed(self.tokens, self.source, self.role)
        test = PastTest(tuple(one.token for one in bag.hand), self.about)
        tests = (test, *state.tests[0 if self.fresh else 1 : RECENT])[:RECENT]
        numbers = {**state.numbers, **self.numbers}
        return replace(state, bag=bag, tests=tests, turns=state.turns + self.fresh, numbers=numbers)


class Returned(Step):
    kind: Literal["return"] = "return"

    def apply(self, state: TableState) -> TableState:
        return replace(state, bag=state.bag.returned())


class Sealed(Step):
    kind: Literal["seal"] = "seal"
    token: Token
    card: str
    place: int | None = None

    def apply(self, state: TableState) -> TableState:
        return replace(state, bag=state.bag.sealed(Seal(self.token, self.card), self.place))


class Released(Step):
    kind: Literal["release"] = "release"
    token: Token
    card: str

    def apply(self, state: TableState) -> TableState:
        return replace(state, bag=state.bag.released(Seal(self.token, self.card)))


class Rolled(Step):
    kind: Literal["roll"] = "roll"
    about: str
    roll: Roll
    faces: tuple[Number, ...] = Field(min_length=1, max_length=MAX_DICE)

    def apply(self, state: TableState) -> TableState:
        return replace(state, rolls=(self, *state.rolls)[:RECENT], turns=state.turns + 1)


class Cleared(Step):
    kind: Literal["clear"] = "clear"
    filled: Counts | None = None

    def apply(self, state: TableState) -> TableState:
        return TableState(filled=self.filled)


class Moved(Stored):
    version: Literal[1] = 1
    kind: Literal["undo", "redo"]


@cache
def _reader() -> TypeAdapter[Step | Moved]:
    events = Set | Overridden | Adjusted | Drew | Returned | Sealed | Released | Rolled | Cleared | Moved
    return TypeAdapter(Annotated[events, Field(discriminator="kind")])


def read_event(payload: Mapping[str, Any]) -> Step | Moved | None:
    """None for one that is damaged, or from a later release."""
    try:
        return _reader().validate_python(payload)
    except ValidationError:
        return None
