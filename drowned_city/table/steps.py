"""What every event at the table has, and those that belong to no feature.

Each holds its own outcome, so the state is a fold that needs nothing else. Its name is made when it is shown.
"""

from collections.abc import Set
from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, JsonValue

from drowned_city.arkham.odds import TokenEffect
from drowned_city.arkham.tokens import MAX_BAG, TOKENS
from drowned_city.engine.journal import Stored
from drowned_city.table.state import TableState


def _known_token(token: str) -> str:
    if token not in TOKENS:
        raise ValueError("not a chaos token")
    return token


Token = Annotated[str, AfterValidator(_known_token)]
Counts = dict[Token, Annotated[int, Field(ge=1, le=10 * MAX_BAG)]]
Number = Annotated[int, Field(ge=-(10**9), le=10**9)]


class Event(Stored):
    """`phone` is the investigator whose phone did it, or None for the window."""

    version: Literal[2] = 2
    kind: str = ""
    phone: str | None = None

    def payload(self) -> dict[str, Any]:
        return {"kind": self.kind, "version": self.version} | self.model_dump(mode="json", exclude_defaults=True)


class Moved(Event):
    kind: Literal["undo", "redo"]


class Step(Event):
    """One thing done. It may set the state's numbers and picks, and give tokens other values.

    The key of an override is a token, or `token/who` for one investigator. One for everyone replaces each one's own.
    """

    label: str = ""
    numbers: dict[str, Number] = Field(default_factory=dict)
    picks: dict[str, str] = Field(default_factory=dict)
    overrides: dict[str, TokenEffect | None] = Field(default_factory=dict)

    def apply(self, state: TableState) -> TableState:
        for changed, effect in self.overrides.items():
            others = {key: one for key, one in state.overrides.items() if changed not in (key, key.partition("/")[0])}
            state = replace(state, overrides=others | ({changed: effect} if effect else {}))
        return state.setting(self.numbers, self.picks)


class Linked(Step):
    """`counters` are those that it went on to change. `action` is the sequence number of what it wrote in the journal,
    which holds the `edit` and the answers to the `answered` keys."""

    counters: dict[str, Number] = Field(default_factory=dict)
    action: int = Field(0, ge=0)
    edit: str = ""
    answered: tuple[str, ...] = ()


class TakenBack(Linked):
    """Its links are those of the step that it takes back: doing this undoes them. `unset` is what that first set."""

    unset: tuple[str, ...] = ()

    def apply(self, state: TableState) -> TableState:
        numbers = {key: one for key, one in state.numbers.items() if key not in self.unset}
        picks = {key: one for key, one in state.picks.items() if key not in self.unset}
        return super().apply(replace(state, numbers=numbers, picks=picks))

    @staticmethod
    def parts(step: Linked, keys: Set[str], before: TableState) -> dict[str, Any]:
        """For one that puts those numbers and picks back as they were `before` the step."""
        return {
            "numbers": {key: one for key, one in before.numbers.items() if key in keys},
            "picks": {key: one for key, one in before.picks.items() if key in keys},
            "unset": tuple(sorted(keys - {*before.numbers, *before.picks})),
            "action": step.action,
            "edit": step.edit,
        }


class Labelled(Step):
    kind: Literal["set"] = "set"


class Switched(Step):
    """The window turns to another character. `call` marks the roll that the guide was asking for, if any."""

    kind: Literal["switch"] = "switch"
    who: str
    call: str = ""

    def apply(self, state: TableState) -> TableState:
        return state.setting(picks={"who": self.who, f"who{self.call}": self.who})


class Recorded(Step):
    """The answers to a during-play question before and after, so that the table's undo reaches them in their turn."""

    kind: Literal["recorded"] = "recorded"
    key: str
    before: JsonValue
    after: JsonValue


class Cleared(Step):
    """`refilled` says that the plain bag was started anew."""

    kind: Literal["clear"] = "clear"
    filled: Counts | None = None
    refilled: bool = False

    def apply(self, state: TableState) -> TableState:
        return TableState(filled=self.filled)


Events = Moved | Labelled | Switched | Recorded | Cleared
