"""Taking skill tests. Each belongs to its tester, who can go on changing their last whatever others draw."""

from collections import Counter
from dataclasses import replace
from random import Random

from drowned_city.arkham.abilities import BagAction, bag_actions
from drowned_city.arkham.bag import Drawn, Hand, Role, choosing, counting, marked
from drowned_city.arkham.drawing.cards import card_with_id
from drowned_city.arkham.drawing.draw import CardChoice
from drowned_city.arkham.odds import effect_of
from drowned_city.arkham.tokens import MAX_BAG, token_name
from drowned_city.engine.log import Member
from drowned_city.errors import NotAllowed
from drowned_city.table.bag.contents import ChaosBag, code_of
from drowned_city.table.memo import Memo
from drowned_city.table.skill_checks.cards import used_key
from drowned_city.table.skill_checks.coming import ComingTest
from drowned_city.table.skill_checks.events import Drew, SetUp
from drowned_city.table.skill_checks.judging import Judged, score_for
from drowned_city.table.state import Score, TableState, TakenTest
from drowned_city.text import tr


class SkillChecks:
    """`who` is an investigator's id; by default, whoever the window has as testing."""

    def __init__(self, bag: ChaosBag, random: Random, memo: Memo) -> None:
        self._bag, self._history, self._game, self._random, self._memo = bag, bag.history, bag.game, random, memo

    def coming(self, who: str | None = None) -> ComingTest:
        """It is the same object for as long as nothing that bears on it changes."""
        return self._coming(self._game.member(who) if self._game else None, self._history.state)

    def _coming(self, member: Member | None, state: TableState) -> ComingTest:
        who = member.id if member else ""

        def in_this_state() -> ComingTest:
            bag = state.inside(self._bag.lasting, apart_from=who)
            source = state.settings, state.committed.get(who), bag, state.seals
            return self._memo.get(("coming", who), source, lambda: ComingTest(state, self._game, member, bag))

        return self._memo.get(("coming now", who), state, in_this_state)

    def tester_of(self, test: TakenTest) -> ComingTest:
        """Someone who is no longer in the party has no abilities."""
        party = self._game.party if self._game else []
        return self._coming(next((one for one in party if test.who in (one.id, "")), None), self._history.state)

    # Judging

    def judged(self, test: TakenTest, score: Score | None = None) -> Judged:
        """Of a tester's last test. One with no score is judged by the table as it is now."""
        if (score := score or test.score) is None:
            score = score_for(self.tester_of(test), picking=False)
            again = sum(effect_of(token, score.effects).again for token in counting(test.hand))
            score = replace(score, extra=max(sum(one.role != "cancelled" for one in test.hand) - 1 - again, 0))
        state = self._history.state
        inside = state.inside(self._bag.lasting, holding=test)
        return Judged.of(score, test.hand, inside, state.away(apart_from=test.who))

    def elder_sign_actions(self, test: TakenTest) -> list[BagAction]:
        """What the tester's Elder Sign has still to put in the bag."""
        if test.gave or not (actions := bag_actions(code_of(self.tester_of(test).member))):
            return []
        judged = self.judged(test)
        if not (result := judged.score.result) or "elder_sign" not in judged.counting:
            return []
        due = ("elder_sign", "elder_sign_passes") if result.passed else ("elder_sign",)
        return [action for action in actions if action.when in due]

    # What is possible now

    def being_picked_for(self, who: str) -> TakenTest | None:
        """That tester's last test, while it has several tokens on offer."""
        test = self._history.state.last.get(who)
        return test if test and test.open and choosing(test.hand) else None

    def can_draw_several(self, who: str | None = None) -> bool:
        tester = self.coming(who)
        return self.judged(test).can_reveal if (test := self.being_picked_for(tester.who)) else tester.drawable

    def can_seal(self, test: TakenTest, drawn: Drawn) -> bool:
        """A decided test's tokens are back in the bag, where another test or a seal may have taken them."""
        return drawn.out and (test.open or drawn.spent or drawn.token in self._bag.inside)

    # Drawing

    def draw(self, setting: SetUp, token: str | None = None, *, several: bool = False) -> None:
        """Begins a test, which follows the tester's cards. `token` is the first that came out of a real bag.

        With `several` it offers two tokens to keep one of, whatever cards the tester has.
        """
        before = self._history.state
        state = setting.apply(before)
        tester = self._coming(self.coming(setting.who or None).member, state)
        event = Drew(
            who=tester.who,
            role="offered" if several else "counts",
            numbers={key: value for key, value in state.numbers.items() if before.numbers.get(key) != value},
            picks={key: value for key, value in state.picks.items() if before.picks.get(key) != value},
        )
        score = replace(score_for(tester, picking=not several), extra=int(several))
        self._draw(event, score, given=token, at_least=2 * several)

    def reveal_another(self, test: TakenTest, token: str | None = None) -> None:
        judged = self.judged(test)
        if judged.must_pick:
            raise NotAllowed(tr("Pick the tokens to keep first."))
        score = judged.score if judged.to_reveal else replace(judged.score, extra=judged.score.extra + 1)
        event = Drew(who=test.who, test=test.number, role="offered" if choosing(test.hand) else "counts")
        self._draw(event, score, given=token, at_least=1)

    def choose(self, test: TakenTest, choice: CardChoice) -> None:
        """Picks the tokens that a card keeps, or uses a card on one."""
        judged = self.judged(test)
        if self._used_up(choice) or not judged.allows(choice):
            raise NotAllowed(tr("That card cannot be used like that just now."))
        self._change(test, judged.chose(choice).hand, card=choice.card)

    def choices(self, test: TakenTest) -> tuple[CardChoice, ...]:
        return tuple(one for one in self.judged(test).choices if not self._used_up(one))

    def _used_up(self, choice: CardChoice) -> bool:
        """Another's test may since have used what works once a game."""
        return bool(self._history.state.numbers.get(used_key(choice.card)))

    def mark(self, test: TakenTest, place: int, role: Role) -> None:
        """By hand, for a reason that none of the cards gives."""
        self._change(test, marked(test.hand, place, role), mark=(role, test.hand[place].token))

    def _change(self, test: TakenTest, hand: Hand, card: str = "", mark: tuple[Role, str] | None = None) -> None:
        used = card_with_id(card)
        numbers = {used_key(card): 1} if used and used.once_a_game else {}
        event = Drew(who=test.who, test=test.number, hand=hand, card=card, mark=mark, numbers=numbers)
        self._draw(event, self.judged(test).score)
        self._bag.keep_to_the_limits()

    def _draw(self, event: Drew, score: Score, given: str | None = None, at_least: int = 0) -> None:
        """Reveals tokens until the test is decided, or its tester has a choice. From a real bag, only the one given."""
        before, test = event.before(self._history.state)
        source = before.inside(self._bag.lasting, holding=test)
        if not source and event.hand is None:
            raise NotAllowed(tr("The chaos bag is empty."))
        if sum(source.values()) > MAX_BAG:
            raise NotAllowed(tr("A chaos bag holds at most {limit} tokens.").format(limit=MAX_BAG))
        if given and given not in source:
            raise NotAllowed(tr("The bag has no {token}.").format(token=token_name(given)))
        score, left, tokens = replace(score, real=score.real or bool(given)), Counter(source), list[str]()
        judged = Judged.of(score, test.hand, source, before.away(apart_from=test.who))
        while left.total() and (len(tokens) < max(at_least, bool(given)) or judged.goes_on):
            token = given or self._random.choice([*left.elements()])
            left[token] -= 1
            tokens.append(token)
            judged = judged.revealed([token], event.role)
        plain = judged.hand == (*test.hand, *(Drawn(token, event.role) for token in tokens))
        after = None if plain else judged.hand
        outcome = {"tokens": tuple(tokens), "source": source, "after": after, "score": judged.score}
        self._history.do(event.model_copy(update=outcome))
