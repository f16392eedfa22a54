"""The next skill test of one tester: what each token means for them, and their chance."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from drowned_city.arkham.abilities import ElderSign, elder_sign
from drowned_city.arkham.drawing.attempt import Attempt, NotComputed
from drowned_city.arkham.drawing.cards import BagCard
from drowned_city.arkham.drawing.odds import attempt_odds, best_symbol
from drowned_city.arkham.odds import FIXED_SYMBOLS, Odds, TokenEffect, effect_of
from drowned_city.arkham.skills import SKILLS, printed_skill
from drowned_city.arkham.tokens import MAX_BAG, TOKENS, numeric_value
from drowned_city.engine.log import Member
from drowned_city.table.cards import TesterCards, code_of
from drowned_city.table.game import TableGame
from drowned_city.table.state import TableState

MAX_VALUE = 99
_USUAL = 3


@dataclass(frozen=True)
class Meaning:
    """What a token does for whoever is testing. Nothing printed gives an `open` one a value, so the players must."""

    effect: TokenEffect
    rule: str = ""
    on_fail: str = ""
    always: str = ""
    open: bool = False
    personal: bool = False
    overridden: bool = False


@lru_cache(maxsize=64)
def _odds(
    bag: tuple[tuple[str, int], ...],
    effects: tuple[tuple[str, TokenEffect], ...],
    cards: tuple[BagCard, ...],
    named: str,
) -> Odds | None:
    """A refusal is remembered too, since it takes the longest."""
    try:
        return attempt_odds(Attempt(dict(bag), dict(effects), cards, named))
    except NotComputed:
        return None


class SkillTest:
    """A reading of one state of the table, for a draw on that `phone` or at the window.

    `value` is the printed `skill` with its `bonus`.
    """

    def __init__(
        self,
        state: TableState,
        game: TableGame | None,
        lasting: Mapping[str, int],
        member: Member | None,
        phone: str | None = None,
    ) -> None:
        self._game, self.state, self.member = game, state, member
        self.cards = TesterCards(state, game, member)
        self.who = who = member.id if member else ""
        # The odds are those of the next test, when the tokens of those that it ends have gone back.
        self.bag = state.bag.returned(state.ended_by(who, phone)).inside(lasting)
        # The first release kept one skill and one difficulty for everyone.
        picked = state.picks.get(f"skill/{who}", state.picks.get("skill", ""))
        self.skill = picked if picked in SKILLS else SKILLS[0]
        self.difficulty = state.numbers.get(f"difficulty/{who}", state.numbers.get("difficulty", _USUAL))
        self.bonus = self.bonus_for(self.skill)
        self.value = self.printed(self.skill) + self.bonus

    def holds_in(self, state: TableState, lasting: Mapping[str, int], phone: str | None) -> bool:
        """Whether it is also the reading of that state, as it is after most draws."""
        if state is not self.state:
            if replace(state, bag=self.state.bag, tests=self.state.tests, turns=self.state.turns) != self.state:
                return False
            if state.bag.returned(state.ended_by(self.who, phone)).inside(lasting) != self.bag:
                return False
            self.state = state
        return True

    def printed(self, skill: str) -> int:
        return printed_skill(self.member.character.facts, skill) if self.member else 0

    def bonus_for(self, skill: str) -> int:
        return self.state.numbers.get(f"bonus/{self.who}/{skill}", 0 if self.member else _USUAL)

    @cached_property
    def sign(self) -> ElderSign | None:
        member = self.member
        return (
            elder_sign(code_of(member), str(member.character.facts.get("elder_sign", "variable"))) if member else None
        )

    @cached_property
    def side(self) -> str:
        """Which side of the reference card counts."""
        game = self._game
        if game is None or not game.table.side:
            return next(iter(game.table.symbols), "") if game else ""
        return str(game.read(lambda: game.scope(self.member).evaluate(game.table.side), ""))

    @cached_property
    def meanings(self) -> dict[str, Meaning]:
        meanings = {
            token: Meaning(effect_of(token, {}), open=numeric_value(token) is None and token not in FIXED_SYMBOLS)
            for token in TOKENS
        }
        sign = self.sign
        own_sign = Meaning(sign.effect(self.bag) if sign else TokenEffect(1), open=not sign or sign.open, personal=True)
        meanings |= {"elder_sign": own_sign, **self._from_the_guide()}
        for token, meaning in meanings.items():
            own = self.state.overrides.get(f"{token}/{self.who}")
            if effect := own or self.state.overrides.get(token):
                meanings[token] = replace(meaning, effect=effect, overridden=True, personal=bool(own))
        return meanings

    def _from_the_guide(self) -> dict[str, Meaning]:
        game, meanings = self._game, {}
        if game is None:
            return {}
        scope = game.scope(self.member)
        for personal, symbols in ((False, game.table.symbols.get(self.side, {})), (True, game.table.overrides)):
            for token, symbol in symbols.items():
                if token in TOKENS and game.holds(scope, symbol.if_):
                    again, fails = game.holds(scope, symbol.again), game.holds(scope, symbol.fails)
                    rule, on_fail, always = (
                        game.text(scope, text) for text in (symbol.rule, symbol.on_fail, symbol.always)
                    )
                    effect = TokenEffect(game.number(scope, symbol.value), again, fails)
                    meanings[token] = Meaning(effect, rule, on_fail, always, personal=personal)
        return meanings

    @cached_property
    def effects(self) -> dict[str, TokenEffect]:
        return {token: meaning.effect for token, meaning in self.meanings.items()}

    @cached_property
    def attempt(self) -> Attempt:
        """With the cards that count. It names a symbol only if the player chose one."""
        attempt = Attempt(self.bag, self.effects, self.cards.counted)
        named = self.state.picks.get(f"named/{self.who}", "")
        return replace(attempt, named=named) if named in attempt.nameable else attempt

    @property
    def drawable(self) -> bool:
        return 0 < sum(self.bag.values()) <= MAX_BAG

    @cached_property
    def named(self) -> str:
        """The symbol that a Defiance names."""
        return self.attempt.named or (best_symbol(self.attempt, self.value, self.difficulty) if self.drawable else "")

    @cached_property
    def odds(self) -> Odds | None:
        """None if the bag is empty or past the limit, or if they are not computed for these cards."""
        return self.odds_with(self.cards.counted)

    def odds_with(self, cards: tuple[BagCard, ...]) -> Odds | None:
        if not self.drawable:
            return None
        return _odds(tuple(self.bag.items()), tuple(self.effects.items()), cards, self.attempt.named)
