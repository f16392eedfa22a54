"""Setting a skill test up, drawing for it and ending it."""

from dataclasses import replace
from typing import TYPE_CHECKING, Literal

from pydantic import Field

from drowned_city.arkham.bag import Hand, Role
from drowned_city.arkham.drawing.cards import ATHENA, card_with_id
from drowned_city.arkham.odds import TokenEffect
from drowned_city.arkham.skills import skill_name
from drowned_city.arkham.tokens import MAX_BAG, token_name
from drowned_city.table.events.step import Counts, Number, Set, Step, Token, in_campaign
from drowned_city.table.state import Score, TableState
from drowned_city.text import signed, tr

if TYPE_CHECKING:
    from drowned_city.table.game import TableGame


def used_key(card_id: str) -> str:
    """Among the table's numbers, for something that works once a game."""
    return "boon_used" if card_id == ATHENA else f"used/{card_id}"


def _title(card_id: str) -> str:
    if (card := card_with_id(card_id)) is None:
        raise LookupError(card_id)
    return card.title


class Switched(Step):
    """The window turns to another character."""

    kind: Literal["switch"] = "switch"
    who: str
    call: str = ""  # Marks the roll that the guide was asking for, if any.

    def apply(self, state: TableState) -> TableState:
        drawn_here = [test.number for test in state.open_tests if test.by is None]
        return state.setting(picks={"who": self.who, f"who{self.call}": self.who}).settling(drawn_here)

    def words(self, game: "TableGame | None") -> str:
        return tr("Switch to {name}").format(name=in_campaign(game).name_of(self.who))


class Rescoring(Step):
    """A step that may judge the open test numbered `test` again."""

    test: int | None = None
    score: Score | None = None

    def apply(self, state: TableState) -> TableState:
        return state.scored(self.test, self.score)


class Rescored(Rescoring):
    kind: Literal["rescore"] = "rescore"

    def words(self, game: "TableGame | None") -> str:
        return tr("Score the test again")


class SetUp(Rescoring):
    """One tester's next test. A bonus is for the `skill` given with it."""

    kind: Literal["set_up"] = "set_up"
    who: str
    skill: str
    bonus: Number | None = None
    difficulty: Number | None = None

    def apply(self, state: TableState) -> TableState:
        numbers = {f"bonus/{self.who}/{self.skill}": self.bonus, f"difficulty/{self.who}": self.difficulty}
        state = state.setting(
            {key: value for key, value in numbers.items() if value is not None}, {f"skill/{self.who}": self.skill}
        )
        if self.score:
            return super().apply(state)
        return state.settling([test.number for test in state.open_tests if test.who == self.who])

    def words(self, game: "TableGame | None") -> str:
        if self.difficulty is not None:
            return tr("Difficulty: {difficulty}").format(difficulty=self.difficulty)
        if self.bonus is None:
            return tr("Switch to {name}").format(name=skill_name(self.skill))
        if self.who:
            return tr("Bonus: {bonus}").format(bonus=signed(self.bonus))
        return tr("Skill: {skill}").format(skill=self.bonus)


class Overridden(Rescoring):
    """`key` is a token, or `token/who` for one investigator. A value for everyone replaces each one's own."""

    kind: Literal["override"] = "override"
    key: str
    effect: TokenEffect | None

    def apply(self, state: TableState) -> TableState:
        others = {key: one for key, one in state.overrides.items() if self.key not in (key, key.partition("/")[0])}
        return super().apply(replace(state, overrides=others | ({self.key: self.effect} if self.effect else {})))

    def words(self, game: "TableGame | None") -> str:
        words = tr("Change the value of {token}") if self.effect else tr("Restore the value of {token}")
        return words.format(token=token_name(self.key.partition("/")[0]))


class BoonSet(Step):
    kind: Literal["boon"] = "boon"
    ready: bool

    def apply(self, state: TableState) -> TableState:
        return state.setting({used_key(ATHENA): int(not self.ready)})

    def words(self, game: "TableGame | None") -> str:
        return tr("Boon of Athena: ready") if self.ready else tr("Boon of Athena: used")


class CardSwitched(Step):
    """How many copies count in one tester's tests."""

    kind: Literal["card"] = "card"
    who: str
    card: str
    copies: Number

    def apply(self, state: TableState) -> TableState:
        return state.setting({f"card/{self.who}/{self.card}": self.copies})

    def words(self, game: "TableGame | None") -> str:
        return (tr("Switch on {card}") if self.copies else tr("Switch off {card}")).format(card=_title(self.card))


class SymbolNamed(Step):
    """For Defiance. With no `token`, the best is named."""

    kind: Literal["name"] = "name"
    who: str
    token: Token | None = None

    def apply(self, state: TableState) -> TableState:
        return state.setting(picks={f"named/{self.who}": self.token or ""})

    def words(self, game: "TableGame | None") -> str:
        return tr("Name {token}").format(token=token_name(self.token)) if self.token else tr("Name the best symbol")


class Drew(Set):
    """With no `test`, it begins a new one, `alongside` those that it leaves open.

    First the tokens already out become `hand`: by a `card`, or because one was given a new role, as `mark` says.
    """

    kind: Literal["drew"] = "drew"
    who: str
    test: int | None = None
    alongside: tuple[int, ...] = ()
    hand: Hand | None = None
    card: str = ""
    mark: tuple[Role, Token] | None = None
    tokens: tuple[Token, ...] = Field((), max_length=MAX_BAG)
    source: Counts = Field(default_factory=dict)
    role: Role = "counts"
    score: Score | None = None

    def before(self, state: TableState) -> tuple[TableState, int]:
        """The table as the tokens are about to come out, and the number of their test."""
        if self.test is None:
            return state.beginning(self.who, self.phone, self.alongside), state.turns + 1
        return state.with_bag(state.bag.holding(self.test, self.hand)) if self.hand else state, self.test

    def apply(self, state: TableState) -> TableState:
        state, test = self.before(super().apply(state))
        return state.with_bag(state.bag.revealed(test, self.tokens, self.source, self.role)).scored(test, self.score)

    def words(self, game: "TableGame | None") -> str:
        if self.card:
            return tr("Use {card}").format(card=_title(self.card))
        if self.mark:
            marks = {"counts": tr("Keep {token}"), "cancelled": tr("Cancel {token}")}
            return marks.get(self.mark[0], tr("Ignore {token}")).format(token=token_name(self.mark[1]))
        words = tr("Draw {tokens}") if self.test is None or self.role == "offered" else tr("Reveal {tokens}")
        return words.format(tokens=", ".join(map(token_name, self.tokens)))


class Returned(Step):
    """With no `test`, every one is over."""

    kind: Literal["return"] = "return"
    test: int | None = None

    def apply(self, state: TableState) -> TableState:
        return replace(state, bag=state.bag.returned(None if self.test is None else [self.test]))

    def words(self, game: "TableGame | None") -> str:
        return tr("Return the tokens")
