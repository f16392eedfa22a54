"""The next skill test of one tester: what each token means for them, and their chance."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from drowned_city.arkham.boons import BOONS, redraws_auto_fail
from drowned_city.arkham.odds import FIXED_SYMBOLS, Odds, TokenEffect, bag_odds, effect_of
from drowned_city.arkham.skills import SKILLS, printed_skill
from drowned_city.arkham.tokens import MAX_BAG, TOKENS, numeric_value, parse_number
from drowned_city.engine.log import Member
from drowned_city.table.events.skill_tests import BOON_USED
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


@lru_cache(maxsize=32)
def _odds(bag: tuple[tuple[str, int], ...], effects: tuple[tuple[str, TokenEffect], ...], redraw: bool) -> Odds:
    return bag_odds(dict(bag), dict(effects), redraw_auto_fail=redraw)


def _elder_sign(member: Member | None) -> Meaning:
    printed = str(member.character.facts.get("elder_sign", "variable")) if member else ""
    if printed == "auto_success":
        return Meaning(TokenEffect(succeeds=True), personal=True)
    modifier = parse_number(printed) if member else 1
    return Meaning(TokenEffect(modifier or 0), open=modifier is None or member is None, personal=True)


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
        self.who = who = member.id if member else ""
        # The odds are those of the next test, when the tokens of those that it ends have gone back.
        self.bag = state.bag.returned(state.ended_by(who, phone)).inside(lasting)
        # The first release kept one skill and one difficulty for everyone.
        picked = state.picks.get(f"skill/{who}", state.picks.get("skill", ""))
        self.skill = picked if picked in SKILLS else SKILLS[0]
        self.difficulty = state.numbers.get(f"difficulty/{who}", state.numbers.get("difficulty", _USUAL))
        self.bonus = self.bonus_for(self.skill)
        self.value = self.printed(self.skill) + self.bonus

    def printed(self, skill: str) -> int:
        return printed_skill(self.member.character.facts, skill) if self.member else 0

    def bonus_for(self, skill: str) -> int:
        return self.state.numbers.get(f"bonus/{self.who}/{skill}", 0 if self.member else _USUAL)

    @cached_property
    def has_boon(self) -> bool:
        game = self._game
        return bool(game and BOONS in game.state.guide.fields and redraws_auto_fail(game.state.scope().value(BOONS)))

    @property
    def boon_ready(self) -> bool:
        return self.has_boon and not self.state.numbers.get(BOON_USED)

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
        meanings |= {"elder_sign": _elder_sign(self.member), **self._from_the_guide()}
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
    def odds(self) -> Odds | None:
        """None if the bag is empty, or past the limit."""
        if not 0 < sum(self.bag.values()) <= MAX_BAG:
            return None
        return _odds(tuple(self.bag.items()), tuple(self.effects.items()), self.boon_ready)
