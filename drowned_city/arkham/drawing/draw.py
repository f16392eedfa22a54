"""A real draw that follows the cards: what to reveal, what may be chosen, the best choice and the result.

All that changes is `hand`, which is plain data: store it, and make the draw again from it. No token is drawn here.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Self

from drowned_city.arkham.bag import Drawn, Hand, Role, choosing, put_in
from drowned_city.arkham.drawing.attempt import Attempt, NotComputed
from drowned_city.arkham.drawing.cards import BagCard
from drowned_city.arkham.drawing.curves import SURE
from drowned_city.arkham.drawing.draw_state import DrawState
from drowned_city.arkham.drawing.kinds import Budget, Kinds
from drowned_city.arkham.drawing.reacting import Reacting
from drowned_city.arkham.odds import ChainResult, TokenEffect
from drowned_city.arkham.tokens import token_name
from drowned_city.text import listed, tr


@dataclass(frozen=True)
class CardChoice:
    """With a card that reveals several, the places in the hand to keep. With any other, the place to use it on."""

    card: str
    places: tuple[int, ...]


@dataclass(frozen=True)
class CardDraw:
    """Reveal `to_reveal` tokens from `inside` or take one of the `choices`, until there are neither.

    While `picking`, a choice must be made. Any other is an offer, declined by revealing or by ending the test.
    `extra` tokens are revealed for some reason that none of the cards gives.
    """

    attempt: Attempt
    skill: int
    difficulty: int
    hand: Hand = ()
    extra: int = 0

    # Revealing

    @cached_property
    def inside(self) -> Counter[str]:
        out = Counter(one.token for one in self.hand if one.role != "cancelled")
        return Counter(self.attempt.bag) + put_in(self.hand) - out

    @property
    def picking(self) -> bool:
        return choosing(self.hand)

    @property
    def to_reveal(self) -> int:
        return max(self._opening - len(self.hand), int(bool(self.result and self.result.reveal_another)))

    @property
    def revealing_for(self) -> BagCard | None:
        """The card that will offer the next token."""
        return self.attempt.opening.revealing(len(self.hand)) if len(self.hand) < self._opening else None

    def revealed(self, tokens: Sequence[str], role: Role = "counts") -> Self:
        """They take that `role`, unless a card offers them. A pick that leaves no choice makes itself."""
        draw = self
        for token in tokens:
            card = draw.revealing_for
            drawn = Drawn(token, "offered", card=card.id) if card else Drawn(token, role)
            draw = replace(draw, hand=(*draw.hand, drawn))
            if card and len(draw.choices) == 1:
                draw = draw.chose(draw.choices[0])
        return draw

    # Choosing

    @cached_property
    def choices(self) -> tuple[CardChoice, ...]:
        """Picks of the same tokens are listed once."""
        tokens, opening = tuple(one.token for one in self.hand), self.attempt.opening
        if self.picking:
            picks = sorted(opening.picks(tokens), reverse=True) if opening.cards and not self.to_reveal else []
            distinct = {tuple(sorted(tokens[at] for at in pick)): pick for pick in picks}
            return tuple(CardChoice(opening.cards[0].id, pick) for pick in sorted(distinct.values()))
        state = self._total_and_state(self._fresh)[1]
        found = [CardChoice(card.id, (at,)) for at in self._fresh for card in state.offers(self.attempt, tokens[at])]
        if (result := self.result) and not (result.reveal_another or result.automatic):
            found += [CardChoice(card.id, (self._free[0],)) for card in self._earned if card.succeeds]
        return tuple(found)

    def allows(self, choice: CardChoice) -> bool:
        """Which of two like tokens is kept makes no difference."""

        def kept(one: CardChoice) -> tuple[str, list[str]]:
            return one.card, sorted(self.hand[place].token for place in set(one.places))

        return kept(choice) in map(kept, self.choices) if self.picking else choice in self.choices

    def chose(self, choice: CardChoice) -> Self:
        card, hand = next(card for card in self.attempt.cards if card.id == choice.card), list(self.hand)
        for place, one in enumerate(hand):
            if card.reveals and place in choice.places:
                hand[place] = replace(one, role="counts", card="")
            elif card.reveals:
                hand[place] = replace(one, role="ignored", card=one.card or card.id)
            elif place in choice.places and card.redraws == "back":
                hand[place] = Drawn(one.token, "cancelled", False, card.id)
            elif place in choice.places:
                hand[place] = replace(one, role="ignored" if card.redraws else "counts", card=card.id)
        return replace(self, hand=tuple(hand))

    @cached_property
    def chances(self) -> dict[CardChoice | None, Fraction]:
        """Of passing after each choice, and under None after declining them all. Empty if they are not computed."""
        if not self.choices:
            return {}
        attempt = replace(self.attempt, cards=(*self.attempt.cards, *self._uncounted))
        try:
            solver = Reacting(attempt, Kinds(attempt, self.extra + len(self.hand)), Budget(attempt))
            chances: dict[CardChoice | None, Fraction] = {}
            if result := self.result:
                chances[None] = self._chance(solver, ()) if result.reveal_another else Fraction(result.passed)
            draws = {choice: self.chose(choice) for choice in self.choices}
            return chances | {choice: draw._chance(solver, draw._fresh) for choice, draw in draws.items()}
        except NotComputed:
            return {}

    @property
    def best(self) -> CardChoice | None:
        """The likeliest to pass, then the highest total. None if it is as good to use no card."""

        def merit(choice: CardChoice | None) -> tuple[Fraction, bool, bool, int]:
            result = self.chose(choice).result if choice else None
            over = bool(result and result.passed and not result.reveal_another)
            return self.chances[choice], choice is None, over, result.margin if result else 0

        return max(self.chances, key=merit, default=None)

    # The outcome

    @cached_property
    def result(self) -> ChainResult | None:
        """As it stands. None until there is a token to go by."""
        if not self.hand or self.picking:
            return None
        difficulty, state = max(self.difficulty, 0), self._total_and_state()[1]
        if state.failed:
            return ChainResult(total=0, passed=False, margin=-difficulty, reveal_another=False, automatic=True)
        effects = [self.attempt.effect_with(one.token, one.used) for one in self.hand if one.role == "counts"]
        # A success is the player's to take, unless every token has a card on it and the choice has no place.
        effects += [TokenEffect(card.adds, succeeds=card.succeeds and not self._free) for card in self._earned]
        out = Counter(one.token for one in self.hand if one.role != "cancelled" and not one.pooled)
        # What several tokens take from the skill is taken only once.
        added = sum(one.modifier + one.each * out[one.reads] + one.takes for one in effects) - state.taken
        total, succeeds = max(self.skill + added, 0), any(one.succeeds for one in effects)
        margin = total if succeeds else total - difficulty
        return ChainResult(total, margin >= 0, margin, state.owed > 0 and bool(self.inside), automatic=succeeds)

    @property
    def counting(self) -> list[str]:
        """The tokens that resolve, each as what it counts as."""
        return [(one.used and one.used.counts_as) or one.token for one in self.hand if one.role == "counts"]

    @property
    def remarks(self) -> list[str]:
        """Which tokens are a second card's, and what has happened to the cards without anyone choosing it."""
        said, inner = [], self.attempt.opening.inner
        if inner and self.picking and len(self.attempt.opening.cards) > 1:
            if its := [token_name(one.token) for one in self.hand[self.attempt.opening.own :]]:
                said.append(tr("For {card}: {tokens}.").format(card=inner.title, tokens=listed(its)))
            if card := self.revealing_for:
                said.append(tr("The next token is for {card}.").format(card=card.title))
        said += [tr("Exhaust {card} for +{n}.").format(card=one.title, n=one.adds) for one in self._earned if one.adds]
        for card, uses in Counter(one.used for one in self.hand if one.used and one.used.undone_by).items():
            if uses < card.copies and card not in self._total_and_state()[1].ready:
                said.append(tr("{card} leaves play.").format(card=card.title))
        return said

    @cached_property
    def _opening(self) -> int:
        """How many tokens come out together at first."""
        return min(self.attempt.opening.size([one.token for one in self.hand]), sum(self.attempt.bag.values()))

    @cached_property
    def _fresh(self) -> list[int]:
        """The places of the tokens that can still be reacted to."""
        first = 0 if len(self.hand) <= self._opening + self.extra else len(self.hand) - 1
        return [place for place in self._free if place >= first]

    @cached_property
    def _free(self) -> list[int]:
        return [place for place, one in enumerate(self.hand) if one.role == "counts" and not one.card]

    @property
    def _earned(self) -> list[BagCard]:
        return [card for card, tokens in self.attempt.bonuses if tokens <= set(self.counting)]

    @cached_property
    def _uncounted(self) -> list[BagCard]:
        """The odds count on only so many redraws, but more can be paid for."""
        counted = Counter(card for card in self.attempt.reactions if card.counts)
        return [card for card, count in counted.items() for _ in range(card.copies - count)]

    def _total_and_state(self, apart: Collection[int] = ()) -> tuple[int, DrawState]:
        """With the total modifier. The tokens at those places are out, but not yet resolved."""
        attempt, total = self.attempt, 0
        state = DrawState(attempt.extra + self.extra, (*attempt.reactions, *self._uncounted))
        for place, one in enumerate(self.hand):
            card, modifier = one.used, 0
            state = state.drawn(one.token) if place >= self._opening else state
            if (one.role == "counts" and place not in apart) or (card and card.redraws):
                modifier, state = state.after(attempt, one.token, card)
            elif one.role == "cancelled":
                state = state._replace(owed=state.owed + 1)
            total += modifier
        return total, state

    def _chance(self, solver: Reacting, fresh: Sequence[int]) -> Fraction:
        total, state = self._total_and_state(fresh)
        ready = tuple((Counter(state.ready) - Counter(self._uncounted)).elements())
        margin = total + (self.skill - self.difficulty if self.difficulty > 0 else SURE)
        tokens = [self.hand[place].token for place in fresh]
        return Fraction(0) if state.failed else solver.chance(self.inside, state._replace(ready=ready), tokens, margin)
