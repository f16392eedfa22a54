"""The skill test set up at the table: who takes it, what each token means for them, and their chance."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from drowned_city.arkham.odds import FIXED_SYMBOLS, ChainResult, Odds, TokenEffect, bag_odds, effect_of, resolve_chain
from drowned_city.arkham.tokens import MAX_BAG, TOKENS, numeric_value, parse_number, token_name
from drowned_city.engine.log import Member
from drowned_city.table.events import Overridden, Set
from drowned_city.table.game import TableGame
from drowned_city.table.history import TableHistory

SKILLS = ("willpower", "intellect", "combat", "agility")
BOON_USED = "boon_used"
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
    """A reading of one state of the table. `member` replaces whoever the table has as testing."""

    def __init__(
        self, history: TableHistory, game: TableGame | None, lasting: Mapping[str, int], member: Member | None = None
    ) -> None:
        self._history, self._game, self.state = history, game, history.state
        self.member = member or (game.active if game else None)
        self._who = self.member.id if self.member else ""
        # The odds are those of the next test, when the tokens now drawn have gone back.
        self.bag = self.state.bag.returned().inside(lasting)
        picked = self.state.picks.get("skill", "")
        self.skill_name = picked if picked in SKILLS else SKILLS[0]
        self._bonus_key = f"bonus/{self._who}/{self.skill_name}"
        self.bonus = self.state.numbers.get(self._bonus_key, 0 if self.member else _USUAL)
        self.skill = self.printed(self.skill_name) + self.bonus
        self.difficulty = self.state.numbers.get("difficulty", _USUAL)

    def printed(self, skill_name: str) -> int:
        value = self.member.character.facts.get(skill_name) if self.member else 0
        return value if isinstance(value, int) else 0

    @cached_property
    def has_boon(self) -> bool:
        """The Boon of Athena: once a game, an auto-fail may be redrawn."""
        game = self._game
        return bool(game and "boons" in game.state.guide.fields and "athena" in game.state.scope().value("boons"))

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
            if effect := self.state.overrides.get(self._override_key(token, meaning)):
                meanings[token] = replace(meaning, effect=effect, overridden=True)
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

    def _override_key(self, token: str, meaning: Meaning) -> str:
        return f"{token}/{self._who}" if meaning.personal else token

    @cached_property
    def effects(self) -> dict[str, TokenEffect]:
        return {token: meaning.effect for token, meaning in self.meanings.items()}

    @cached_property
    def odds(self) -> Odds | None:
        """None if the bag is empty, or past the limit."""
        if not 0 < sum(self.bag.values()) <= MAX_BAG:
            return None
        return _odds(tuple(self.bag.items()), tuple(self.effects.items()), self.boon_ready)

    # What was drawn

    def resolve(self, tokens: Sequence[str]) -> ChainResult:
        return resolve_chain(tokens, self.effects, self.skill, self.difficulty)

    def stopped(self, tokens: Sequence[str]) -> bool:
        """Nothing more is revealed after an automatic failure."""
        result = self.resolve(tokens)
        return result.automatic and not result.passed

    @property
    def result(self) -> ChainResult | None:
        """None until there is a token to go by."""
        bag = self.state.bag
        if not bag.hand or bag.choosing:
            return None
        result = self.resolve(bag.counting)
        # Ignoring a token leaves none owed in its place.
        owed = result.reveal_another and bag.hand[-1].role == "counts" and self.effects[bag.hand[-1].token].again
        return replace(result, reveal_another=owed and sum(one.out for one in bag.hand) < self._drawable())

    def _drawable(self) -> int:
        bag = self.state.bag
        return sum(self.bag.values()) + sum(bag.changes.values()) - sum(bag.returned().changes.values())

    def side_effects(self) -> list[tuple[str, str]]:
        """Each token that has something more to say about this result, with what it says."""
        result = self.result
        said = []
        for token in self.state.bag.counting if result else ():
            meaning = self.meanings[token]
            why = meaning.rule if meaning.effect.fails and not meaning.overridden else ""
            texts = (why, meaning.always, meaning.on_fail if result and not result.passed else "")
            said += [(token, text) for text in texts if text]
        return said

    def summary(self, tokens: Sequence[str] | None) -> str:
        """A line for the history."""
        who = f"{self.member.name}, {self.skill_name.title()}" if self.member else "Skill"
        test = f"{who} {self.skill} against {self.difficulty}"
        if tokens is None:
            return test
        result = self.resolve(tokens)
        verdict = "passed" if result.passed else "failed"
        return f"{test}: {verdict} " + ("automatically" if result.automatic else f"by {abs(result.margin)}")

    # Setting it up

    def choose_skill(self, skill_name: str) -> None:
        if self.member and skill_name != self.skill_name:
            self._history.do(Set(label=f"Switch to {skill_name.title()}", picks={"skill": skill_name}))

    def set_bonus(self, bonus: int) -> None:
        bonus = min(max(bonus, -MAX_VALUE), MAX_VALUE)
        if bonus != self.bonus:
            label = f"Bonus: {bonus:+}" if self.member else f"Skill: {bonus}"
            self._history.do(Set(label=label, numbers={self._bonus_key: bonus}))

    def set_difficulty(self, difficulty: int) -> None:
        difficulty = min(max(difficulty, 0), MAX_VALUE)
        if difficulty != self.difficulty:
            self._history.do(Set(label=f"Difficulty: {difficulty}", numbers={"difficulty": difficulty}))

    def set_boon_ready(self, ready: bool) -> None:
        label = f"Boon of Athena: {'ready' if ready else 'used'}"
        self._history.do(Set(label=label, numbers={BOON_USED: int(not ready)}))

    def override(self, token: str, effect: TokenEffect | None) -> None:
        """None brings back the printed value. One investigator's own token is changed for them alone."""
        label = f"{'Change' if effect else 'Restore'} the value of {token_name(token)}"
        self._history.do(Overridden(label=label, key=self._override_key(token, self.meanings[token]), effect=effect))
