"""What every event at the table has."""

from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import AfterValidator, Field

from drowned_city.arkham.tokens import MAX_BAG, TOKENS
from drowned_city.engine.journal import Stored
from drowned_city.table.state import TableState
from drowned_city.text import tr

if TYPE_CHECKING:
    from drowned_city.table.game import TableGame

KINDS: dict[str, type["Step"]] = {}


def _known_token(token: str) -> str:
    if token not in TOKENS:
        raise ValueError("not a chaos token")
    return token


Token = Annotated[str, AfterValidator(_known_token)]
Counts = dict[Token, Annotated[int, Field(ge=1, le=10 * MAX_BAG)]]
Number = Annotated[int, Field(ge=-(10**9), le=10**9)]


class Event(Stored):
    """`phone` is the investigator whose phone did it, or None for the window. A new meaning takes a new `kind`."""

    version: Literal[1] = 1
    kind: str = ""
    phone: str | None = None

    def payload(self) -> dict[str, Any]:
        return {"kind": self.kind, "version": self.version} | self.model_dump(mode="json", exclude_defaults=True)


class Step(Event):
    """One thing done. Only the first release stored a `label`; a step's name is now made by `words`."""

    label: str = ""

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if (kind := vars(cls).get("kind")) and KINDS.setdefault(kind, cls) is not cls:
            raise TypeError(f"Two table events are of the kind {kind}")

    def apply(self, state: TableState) -> TableState:
        return state

    def words(self, game: "TableGame | None") -> str:
        """What Undo calls it. It may raise LookupError for an id that a corrected guide no longer has."""
        return tr("A step that cannot be read")


class Set(Step):
    """Changes the state's numbers and picks. A subclass adds the ids that its `words` need."""

    numbers: dict[str, Number] = Field(default_factory=dict)
    picks: dict[str, str] = Field(default_factory=dict)

    def apply(self, state: TableState) -> TableState:
        return state.setting(self.numbers, self.picks)


class Moved(Event):
    kind: Literal["undo", "redo"]


def in_campaign(game: "TableGame | None") -> "TableGame":
    """For the words of a step that the plain bag never has."""
    if game is None:
        raise LookupError
    return game
