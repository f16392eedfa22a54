"""What the table's chaos bag holds: changing it, and sealing its tokens."""

from collections import Counter
from collections.abc import Mapping, Sequence

from drowned_city.arkham.abilities import BagAction, bag_actions
from drowned_city.arkham.bag import STARTING_BAGS, Seal
from drowned_city.arkham.tokens import LIMITS, MAX_BAG, token_name
from drowned_city.engine.log import Member
from drowned_city.errors import NotAllowed
from drowned_city.table.cards import code_of
from drowned_city.table.events.bag import SET_UP_BY_HAND, AbilityUsed, Adjusted, Cleared, Released, Sealed
from drowned_city.table.events.skill_tests import Returned
from drowned_city.table.game import TableGame
from drowned_city.table.history import TableHistory
from drowned_city.table.state import TakenTest
from drowned_city.text import tr


class ChaosBag:
    """With no `game` it is the plain bag, which starts as Standard."""

    def __init__(self, history: TableHistory, game: TableGame | None) -> None:
        self.history, self.game = history, game

    @property
    def lasting(self) -> Mapping[str, int]:
        if self.game and self.game.table.bag:
            tokens: Mapping[str, int] = self.game.state.log.values[self.game.table.bag]
            return sum((Counter(action.changes) for _, action in self.set_up_by_abilities), Counter(tokens))
        return self.history.state.filled or STARTING_BAGS["standard"]

    @property
    def set_up_by_abilities(self) -> list[tuple[Member, BagAction]]:
        """What investigators put in the bag as a scenario begins."""
        game = self.game
        if not (game and game.visit and game.table.symbols) or SET_UP_BY_HAND in self.history.state.numbers:
            return []
        return [(one, action) for one in game.party for action in bag_actions(code_of(one)) if action.when == "setup"]

    @property
    def in_play(self) -> dict[str, int]:
        """Less any bless or curse spent on a test that is still open."""
        return self.history.state.bag.returned().in_play(self.lasting)

    @property
    def inside(self) -> dict[str, int]:
        return self.history.state.bag.inside(self.lasting)

    def _own_tests(self) -> list[TakenTest]:
        """The open tests whose tokens the screen that is acting may take back."""
        phone = self.history.phone
        return [test for test in self.history.state.open_tests if test.by == phone or test.who == phone]

    def set_count(self, token: str, count: int) -> None:
        """For this game only. The count includes those sealed and those drawn."""
        in_play, name, state = self.in_play, token_name(token), self.history.state.bag
        had = in_play.get(token, 0)
        holding = [test.number for test in self._own_tests() if any(one.token == token for one in test.hand)]
        # A spent token can still be cancelled and go back in, so it counts towards the limit until its test ends.
        spent = state.in_play(self.lasting).get(token, 0) - had
        spent_by_others = state.returned(holding).in_play(self.lasting).get(token, 0) - had
        if count > had and token in LIMITS and count + spent_by_others > LIMITS[token]:
            words = tr("There can be only {limit} {token} tokens, sealed ones included.")
            raise NotAllowed(words.format(limit=LIMITS[token], token=name))
        if count > had and sum(in_play.values()) + count - had > MAX_BAG:
            raise NotAllowed(tr("A chaos bag holds at most {limit} tokens.").format(limit=MAX_BAG))
        if had - count > self.inside.get(token, 0):
            words = tr("No {token} is in the bag to remove. Release or return it first.")
            raise NotAllowed((words if had else tr("The bag has no {token}.")).format(token=name))
        if count == had:
            return
        if count > had and count + spent > LIMITS.get(token, MAX_BAG):
            for number in holding:
                self.history.do(Returned(test=number))
        # Measured from the lasting bag, which a correction may have left with fewer than were removed.
        by = count - self.lasting.get(token, 0) - state.returned().changes.get(token, 0)
        self.history.do(Adjusted(token=token, by=by))

    def add(self, token: str, by: int) -> None:
        self.set_count(token, self.in_play.get(token, 0) + by)

    def changes_by(self, action: BagAction) -> dict[str, int]:
        """Those that it can make now."""
        state, lasting = self.history.state, self.lasting
        decided = [test.number for test in state.open_tests if test.decided]
        inside = state.bag.returned(decided).inside(lasting)
        return action.possible(inside, state.bag.returned(decided).in_play(lasting))

    def use(self, member: Member, action: BagAction, test: TakenTest | None = None) -> None:
        if not (changes := self.changes_by(action)):
            raise NotAllowed(tr("The bag’s Bless and Curse tokens do not allow that just now."))
        self.history.do(AbilityUsed(who=member.id, changes=changes, test=test.number if test else None))

    def _drawn(self) -> dict[tuple[int, int], str]:
        hands = ((test.number, enumerate(test.hand)) for test in self._own_tests())
        return {(number, place): one.token for number, hand in hands for place, one in hand if one.out}

    def seal(self, tokens: Sequence[str], card: str = "") -> None:
        """From the bag, or from one's own open test once the bag has no more of a token."""
        left, drawn, taken_from = Counter(self.inside), self._drawn(), {}
        for index, token in enumerate(tokens):
            if left[token]:
                left[token] -= 1
            elif at := next((at for at, one in drawn.items() if one == token), None):
                taken_from[index] = at
                del drawn[at]
            else:
                words = tr("The bag has too few {token} tokens to seal.")
                raise NotAllowed(words.format(token=token_name(token)))
        self.history.do(Sealed(tokens=tuple(tokens), card=card, taken_from=taken_from))

    def seal_drawn(self, test: TakenTest, place: int, card: str = "") -> None:
        if not test.hand[place].out:
            raise NotAllowed(tr("That token is no longer out of the bag."))
        self.history.do(Sealed(tokens=(test.hand[place].token,), card=card, taken_from={0: (test.number, place)}))

    def release(self, seal: Seal) -> None:
        if seal not in self.history.state.bag.seals:
            raise NotAllowed(tr("That token is no longer sealed."))
        self.history.do(Released(token=seal.token, card=seal.card))

    def refill(self, difficulty: str) -> None:
        self.history.do(Cleared(filled=dict(STARTING_BAGS[difficulty]), refilled=True))
