"""Changes to what the chaos bag holds."""

from dataclasses import replace
from typing import TYPE_CHECKING, Literal

from pydantic import Field

from drowned_city.arkham.bag import Seal
from drowned_city.arkham.tokens import MAX_BAG, token_name
from drowned_city.table.events.step import Counts, Number, Step, Token, in_campaign
from drowned_city.table.state import TableState
from drowned_city.text import listed, tr

if TYPE_CHECKING:
    from drowned_city.table.game import TableGame

SET_UP_BY_HAND = "set_up_by_hand"


class Adjusted(Step):
    kind: Literal["adjust"] = "adjust"
    token: Token
    by: Number

    def apply(self, state: TableState) -> TableState:
        if self.label and self.token == "bless":  # the first release left Sister Mary's tokens to the players
            state = state.setting({SET_UP_BY_HAND: 1})
        return replace(state, bag=state.bag.adjusted(self.token, self.by))

    def words(self, game: "TableGame | None") -> str:
        if abs(self.by) > 1:
            words = tr("Add {token} ×{count}") if self.by > 0 else tr("Remove {token} ×{count}")
        else:
            words = tr("Add {token}") if self.by > 0 else tr("Remove {token}")
        return words.format(token=token_name(self.token), count=abs(self.by))


class AbilityUsed(Step):
    """An investigator adds or removes tokens. `test` is the one whose Elder Sign allowed it."""

    kind: Literal["ability"] = "ability"
    who: str
    changes: dict[Token, Number]
    test: int | None = None

    def apply(self, state: TableState) -> TableState:
        bag = state.bag
        for token, by in self.changes.items():
            bag = bag.adjusted(token, by)
        return replace(state, bag=bag).setting({f"elder_sign/{self.who}": self.test} if self.test else {})

    def words(self, game: "TableGame | None") -> str:
        return tr("{name}’s ability").format(name=in_campaign(game).name_of(self.who))


class Sealed(Step):
    """`taken_from` gives, for each token that was not in the bag, its test and its place in that hand."""

    kind: Literal["sealed"] = "sealed"
    tokens: tuple[Token, ...] = Field(min_length=1, max_length=MAX_BAG)
    card: str = ""
    taken_from: dict[int, tuple[int, int]] = Field(default_factory=dict)

    def apply(self, state: TableState) -> TableState:
        bag = state.bag
        for index, token in enumerate(self.tokens):
            bag = bag.sealed(Seal(token, self.card), self.taken_from.get(index))
        return state.with_bag(bag)

    def words(self, game: "TableGame | None") -> str:
        words = tr("Seal {tokens} on {card}") if self.card else tr("Seal {tokens}")
        return words.format(tokens=listed(map(token_name, self.tokens)), card=self.card)


class Released(Step):
    kind: Literal["release"] = "release"
    token: Token
    card: str

    def apply(self, state: TableState) -> TableState:
        return replace(state, bag=state.bag.released(Seal(self.token, self.card)))

    def words(self, game: "TableGame | None") -> str:
        words = tr("Release {token} from {card}") if self.card else tr("Release {token}")
        return words.format(token=token_name(self.token), card=self.card)


class Cleared(Step):
    """`refilled` says that the plain bag was started anew."""

    kind: Literal["clear"] = "clear"
    filled: Counts | None = None
    refilled: bool = False

    def apply(self, state: TableState) -> TableState:
        return TableState(filled=self.filled)

    def words(self, game: "TableGame | None") -> str:
        return tr("New bag") if self.refilled else tr("Clear the table")
