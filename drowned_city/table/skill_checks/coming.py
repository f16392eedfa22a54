"""One tester's coming skill test: their skill, what each token means for them, and their chance."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from drowned_city.arkham.abilities import ElderSign, elder_sign
from drowned_city.arkham.drawing.attempt import Attempt, NotComputed
from drowned_city.arkham.drawing.odds import attempt_odds, best_named
from drowned_city.arkham.odds import FIXED_SYMBOLS, Odds, TokenEffect, effect_of
from drowned_city.arkham.skills import SKILLS
from drowned_city.arkham.tokens import MAX_BAG, TOKENS, numeric_value
from drowned_city.engine.log import Member
from drowned_city.guide.table import SkillChange, SymbolRule
from drowned_city.table.bag.contents import code_of
from drowned_city.table.game import TableGame
from drowned_city.table.scope import TableScope
from drowned_city.table.skill_checks.cards import TesterCards
from drowned_city.table.state import TableState

MAX_VALUE = 99
_USUAL = 3


@dataclass(frozen=True)
class Meaning:
    """What a token does for whoever is testing. Nothing printed gives an `open` one a value, so the players must."""

    effect: TokenEffect
    rule: str = ""
    on_fail: str = ""
    on_pass: str = ""
    always: str = ""
    open: bool = False
    personal: bool = False
    overridden: bool = False
    takes_away: bool = False  # some of the skill, so its worth depends on the test


_PLAIN = {
    token: Meaning(effect_of(token, {}), open=numeric_value(token) is None and token not in FIXED_SYMBOLS)
    for token in TOKENS
}


def named_key(who: str, naming: str) -> str:
    """Among the table's picks."""
    return f"named/{who}/{naming}"


class ComingTest:
    """`value` is the printed `skill` as the log has it, with its standing bonus and what is `committed`.

    The plain bag has no `member`, and its bonus is the whole skill. A setting with no owner is everyone's default.
    """

    def __init__(
        self, state: TableState, game: TableGame | None, member: Member | None, bag: Mapping[str, int]
    ) -> None:
        self._game, self._state, self.member, self.bag = game, state, member, bag
        self.cards = TesterCards(state, game, member)
        self.who = who = member.id if member else ""
        picked = state.picks.get(f"skill/{who}", state.picks.get("skill", ""))
        self.skill = picked if picked in SKILLS else SKILLS[0]
        self.difficulty = state.numbers.get(f"difficulty/{who}", state.numbers.get("difficulty", _USUAL))
        self.committed = state.committed.get(who, 0)
        self.value = self.skill_value(self.skill) + self.committed

    def at(self, skill: str, value: int, committed: int) -> "ComingTest":
        """The same test with another skill or total, where a token's worth depends on them."""
        if not any(one.takes_away for one in self.meanings.values()):
            return self
        other = ComingTest(self._state, self._game, self.member, self.bag)
        other.skill, other.value, other.committed = skill, value, committed
        return other

    @cached_property
    def _skill_changes(self) -> list[SkillChange]:
        game = self._game
        return [*game.scope(self.member).applying(game.table.skills).values()] if game and self.member else []

    def printed(self, skill: str) -> int:
        if not (self._game and self.member):
            return 0
        scope, value = self._game.scope(self.member), self.member.character.facts.get(skill)
        values = [value if isinstance(value, int) else 0]
        values += [scope.number(one.set[skill]) for one in self._skill_changes if skill in one.set]
        return values[-1] + sum(scope.number(one.add[skill]) for one in self._skill_changes if skill in one.add)

    def changed_by(self, skill: str) -> list[str]:
        """What in the log makes it other than the card's."""
        return [one.label for one in self._skill_changes if skill in one.set | one.add]

    def bonus(self, skill: str) -> int:
        return self._state.numbers.get(f"bonus/{self.who}/{skill}", 0 if self.member else _USUAL)

    def skill_value(self, skill: str) -> int:
        return self.printed(skill) + self.bonus(skill)

    @cached_property
    def sign(self) -> ElderSign | None:
        if self.member is None:
            return None
        return elder_sign(code_of(self.member), str(self.member.character.facts.get("elder_sign", "variable")))

    @cached_property
    def side(self) -> str:
        """Which side of the reference card counts. It is empty where there is no card."""
        if (game := self._game) is None or not game.table.symbols:
            return ""
        return str(game.scope(self.member).value(game.table.side) or next(iter(game.table.symbols)))

    @cached_property
    def meanings(self) -> dict[str, Meaning]:
        sign, overrides = self.sign, self._state.overrides
        own_sign = Meaning(sign.effect(self.bag) if sign else TokenEffect(1), open=not sign or sign.open, personal=True)
        meanings = _PLAIN | {"elder_sign": own_sign, **self._from_the_guide()}
        for token, meaning in meanings.items():
            own = overrides.get(f"{token}/{self.who}")
            if effect := own or overrides.get(token):
                meanings[token] = replace(meaning, effect=effect, overridden=True, personal=bool(own))
        return meanings

    def _from_the_guide(self) -> dict[str, Meaning]:
        if (game := self._game) is None:
            return {}
        scope = game.scope(self.member)
        return {
            symbol.token or key: self._meaning(symbol, scope, personal=personal)
            for personal, symbols in ((False, game.table.symbols.get(self.side, {})), (True, game.table.overrides))
            for key, symbol in scope.applying(symbols).items()
            if (symbol.token or key) in TOKENS
        }

    def _meaning(self, symbol: SymbolRule, scope: TableScope, *, personal: bool) -> Meaning:
        no_bonuses, no_icons = scope.holds(symbol.no_bonuses), scope.holds(symbol.no_icons)
        raised = self.value - self.printed(self.skill) if no_bonuses else self.committed * no_icons
        lost = max(raised, 0) if self.member else 0
        effect = TokenEffect(
            scope.number(symbol.value) - lost,
            again=scope.holds(symbol.again),
            fails=scope.holds(symbol.fails),
            succeeds=scope.holds(symbol.succeeds),
            frosty=scope.holds(symbol.frosty),
            fails_with=symbol.fails_with or "",
            takes=lost,
        )
        rule, on_fail, on_pass, always = map(scope.text, (symbol.rule, symbol.on_fail, symbol.on_pass, symbol.always))
        return Meaning(effect, rule, on_fail, on_pass, always, personal=personal, takes_away=no_bonuses or no_icons)

    @cached_property
    def unset(self) -> tuple[str, ...]:
        """The symbols in the bag whose value nobody knows. One that a reference card leaves out does nothing."""
        open_ones = (token for token, one in self.meanings.items() if one.open and not one.overridden)
        return () if self.side else tuple(token for token in open_ones if token in self.bag and token != "elder_sign")

    @cached_property
    def effects(self) -> dict[str, TokenEffect]:
        return {token: meaning.effect for token, meaning in self.meanings.items()}

    @cached_property
    def attempt(self) -> Attempt:
        """With the cards that count. It names only what the player chose."""
        sealed = self._state.away(apart_from=self.who)
        attempt = Attempt(self.bag, self.effects, self.cards.counted, sealed=sealed)
        picks = self._state.picks
        return attempt.naming({one.key: picks.get(named_key(self.who, one.key), "") for one in attempt.namings})

    @property
    def drawable(self) -> bool:
        return 0 < sum(self.bag.values()) <= MAX_BAG

    @cached_property
    def named(self) -> str:
        """All that is declared before the draw: what the player chose, or else the best."""
        return best_named(self.attempt, self.value, self.difficulty) if self.drawable else self.attempt.named

    @cached_property
    def odds(self) -> Odds | None:
        """None if the bag is empty or past the limit, a symbol is unset, or they are not computed for these cards."""
        return self._odds(self.attempt)

    @property
    def odds_without_cards(self) -> Odds | None:
        return self._odds(Attempt(self.bag, self.effects, self.cards.always))

    def _odds(self, attempt: Attempt) -> Odds | None:
        with suppress(NotComputed):
            return attempt_odds(attempt) if self.drawable and not self.unset else None
        return None
