"""A test with its tokens out: its result, whether it owes another token, and what its tester may choose."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Self

from drowned_city.arkham.bag import Hand, put_in
from drowned_city.arkham.drawing.attempt import Attempt
from drowned_city.arkham.drawing.cards import card_with_id
from drowned_city.arkham.drawing.draw import CardChoice, CardDraw
from drowned_city.arkham.odds import TokenEffect, effect_of
from drowned_city.table.skill_checks.coming import ComingTest
from drowned_city.table.state import Score


def unusual(effects: Mapping[str, TokenEffect]) -> dict[str, TokenEffect]:
    return {token: effect for token, effect in effects.items() if effect != effect_of(token, {})}


def score_for(tester: ComingTest, *, picking: bool = True) -> Score:
    """Before any token is drawn. Without `picking`, a card that reveals several is left out."""
    cards = (*tester.cards.counted, *tester.cards.unasked)
    return Score(
        tester.skill,
        tester.value,
        tester.difficulty,
        unusual(tester.effects),
        result=None,
        cards=tuple(card.id for card in cards if picking or not card.reveals),
        unasked=tuple(card.id for card in tester.cards.unasked),
        named=tester.named,
        committed=tester.committed,
        unset=tester.unset,
    )


def attempt_of(score: Score) -> Attempt:
    """With no bag."""
    return Attempt({}, score.effects, tuple(filter(None, map(card_with_id, score.cards))), score.named)


@dataclass(frozen=True, kw_only=True)
class Judged(CardDraw):
    """The draw of a test at the table, which was `set_up` like that."""

    set_up: Score

    @classmethod
    def of(cls, score: Score, hand: Hand, inside: Mapping[str, int], away: Mapping[str, int]) -> Self:
        """`inside` is what the bag holds with this hand out, and `away` what seals and other tests hold."""
        bag = Counter(inside) + Counter(one.token for one in hand if one.role != "cancelled") - put_in(hand)
        attempt = replace(attempt_of(score), bag=bag, sealed=away)
        return cls(attempt, score.value, score.difficulty, hand, score.extra, set_up=score)

    @cached_property
    def score(self) -> Score:
        return replace(self.set_up, result=self.result)

    @property
    def must_pick(self) -> bool:
        """A card has revealed all its tokens, and no more may come until some are kept."""
        return self.picking and bool(self.choices)

    @property
    def can_reveal(self) -> bool:
        return bool(self.inside) and not self.must_pick

    def can_keep_alone(self, place: int) -> bool:
        """Of several on offer. A card that revealed them may keep more than one, or only certain ones."""
        pickers = self.attempt.opening.cards
        return not pickers or self.allows(CardChoice(pickers[0].id, (place,)))

    @property
    def goes_on(self) -> bool:
        """Whether the next token comes without asking. It waits for a card that was switched on, and for a real bag."""
        asked = any(choice.card not in self.set_up.unasked for choice in self.choices)
        return bool(self.to_reveal) and not asked and not self.set_up.real

    @property
    def advice(self) -> tuple[Mapping[CardChoice | None, Fraction], CardChoice | None]:
        """The chance after each choice, and the best. None if they are not computed, or a symbol has no value."""
        if not self.choices or self.set_up.unset:
            return {}, None
        # An ability that is not switched on is not counted on for later, any more than in the odds.
        in_use = {one.card for one in self.choices} | {one.card for one in self.hand}
        cards = tuple(one for one in self.attempt.cards if one.id in in_use or one.id not in self.set_up.unasked)
        draw = replace(self, attempt=replace(self.attempt, cards=cards))
        return draw.chances, draw.best
