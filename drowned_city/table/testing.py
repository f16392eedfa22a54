"""Taking skill tests: setting one up, drawing for it, and judging it. Each belongs to its tester."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from random import Random

from drowned_city.arkham.bag import BagState, Role, choosing, counting
from drowned_city.arkham.odds import TokenEffect, resolve_chain
from drowned_city.arkham.tokens import MAX_BAG, token_name
from drowned_city.errors import NotAllowed
from drowned_city.table.bag import ChaosBag
from drowned_city.table.events.skill_tests import BOON_USED, Drew, Overridden, Rescored, Returned, SetUp
from drowned_city.table.skill_test import MAX_VALUE, SkillTest
from drowned_city.table.state import Score, TakenTest
from drowned_city.text import tr


class Testing:
    """`who` is an investigator's id; by default, whoever the window has as testing."""

    __test__ = False  # for pytest

    def __init__(self, bag: ChaosBag, random: Random) -> None:
        self._bag, self._history, self._game, self._random = bag, bag.history, bag.game, random

    def next_test(self, who: str | None = None, phone: str | None = None) -> SkillTest:
        member = self._game.member(who) if self._game else None
        return SkillTest(self._history.state, self._game, self._bag.lasting, member, phone)

    def tester_of(self, test: TakenTest) -> SkillTest:
        """The first release left the first of the party unnamed. Someone who has since left has no abilities."""
        party = self._game.party if self._game else []
        member = next((one for one in party if test.who in (one.id, "")), None)
        return SkillTest(self._history.state, self._game, self._bag.lasting, member, test.by)

    def open_test(self, who: str | None = None) -> TakenTest | None:
        """That tester's, or else the latest of anyone's."""
        return next((test for test in self._history.state.open_tests if who in (None, test.who)), None)

    # Judging

    def score_of(self, test: TakenTest) -> Score:
        """Of an open test. One that the first release drew is judged by the table as it is now."""
        return test.score or self._judged(self._blank(self.tester_of(test)), self._history.state.bag, test.number)

    def _blank(self, tester: SkillTest) -> Score:
        return Score(tester.skill, tester.value, tester.difficulty, tester.effects, None)

    def _judged(self, score: Score, bag: BagState, number: int) -> Score:
        hand = bag.hands[number]
        score = replace(score, effects={one.token: score.effects[one.token] for one in hand}, result=None)
        if not hand or choosing(hand):
            return score
        result = resolve_chain(counting(hand), score.effects, score.value, score.difficulty)
        # Ignoring a token leaves none owed in its place.
        owed = result.reveal_another and hand[-1].role == "counts" and score.effects[hand[-1].token].again
        return replace(score, result=replace(result, reveal_another=owed and bool(bag.inside(self._bag.lasting))))

    def _just_drawn(self, tester: SkillTest) -> TakenTest | None:
        test = self.open_test(tester.who)
        return test if test and not test.settled else None

    def rescore(self, test: TakenTest) -> None:
        """With the tester's skill, difficulty and token values as they are now."""
        score = self._judged(self._blank(self.tester_of(test)), self._history.state.bag, test.number)
        self._history.do(Rescored(test=test.number, score=score))

    # Setting up

    def set_up(
        self, who: str | None, skill: str | None = None, bonus: int | None = None, difficulty: int | None = None
    ) -> None:
        """A new bonus, and nothing else, also counts for the test just drawn."""
        tester = self.next_test(who)
        skill = skill if skill and tester.member else tester.skill
        if bonus is not None:
            bonus = min(max(bonus, -MAX_VALUE), MAX_VALUE)
        if difficulty is not None:
            difficulty = min(max(difficulty, 0), MAX_VALUE)
        bonus = None if bonus == tester.bonus_for(skill) else bonus
        difficulty = None if difficulty == tester.difficulty else difficulty
        event = SetUp(who=tester.who, skill=skill, bonus=bonus, difficulty=difficulty)
        if skill == tester.skill and difficulty is None:
            if bonus is None:
                return
            if test := self._just_drawn(tester):
                score = replace(self.score_of(test), value=tester.printed(skill) + bonus)
                score = self._judged(score, self._history.state.bag, test.number)
                event = event.model_copy(update={"test": test.number, "score": score})
        self._history.do(event)

    def override(self, who: str | None, token: str, effect: TokenEffect | None, *, for_all: bool) -> None:
        """None brings back the printed value. The test just drawn takes the new one."""
        tester = self.next_test(who)
        event = Overridden(key=token if for_all else f"{token}/{tester.who}", effect=effect)
        if test := self._just_drawn(tester):
            after, score = event.apply(self._history.state), self.score_of(test)
            now = SkillTest(after, self._game, self._bag.lasting, tester.member).effects[token]
            score = self._judged(replace(score, effects={**score.effects, token: now}), after.bag, test.number)
            event = event.model_copy(update={"test": test.number, "score": score})
        self._history.do(event)

    # Drawing

    def draw(self, who: str | None = None, token: str | None = None) -> None:
        """Begins a test. `token` is the one that came out of a real bag."""
        self._draw(self.next_test(who), None, given=token)

    def reveal_another(self, test: TakenTest, token: str | None = None) -> None:
        self._draw(self.tester_of(test), test, role="offered" if choosing(test.hand) else "counts", given=token)

    def draw_several(self, who: str | None = None) -> None:
        """Offers two tokens, or one more than are on offer."""
        tester = self.next_test(who)
        if (test := self.open_test(tester.who)) and choosing(test.hand):
            self.reveal_another(test)
        else:
            self._draw(tester, None, role="offered", wanted=2)

    def keep(self, test: TakenTest, place: int) -> None:
        if test.hand[place].role not in ("offered", "ignored"):
            raise NotAllowed(tr("That token cannot be kept."))
        self._mark(test, place, "counts", draws=self._reveals_another(test, place))

    def ignore(self, test: TakenTest, place: int) -> None:
        if test.hand[place].role != "counts":
            raise NotAllowed(tr("That token does not count in this test."))
        self._mark(test, place, "ignored", draws=False)

    def cancel(self, test: TakenTest, place: int | None = None) -> None:
        """Puts a token back, by default the last that counts, and draws in its stead."""
        places = [index for index, one in enumerate(test.hand) if one.role == "counts"]
        if not places or place not in (None, *places):
            raise NotAllowed(tr("There is no token to cancel."))
        place = places[-1] if place is None else place
        # A token that it has already brought out stands as the new draw.
        replaced = place < places[-1] and self._reveals_another(test, place)
        by_boon = test.hand[place].token == "auto_fail" and self.tester_of(test).boon_ready
        self._mark(test, place, "cancelled", draws=not replaced, numbers={BOON_USED: 1} if by_boon else {})

    def put_back(self, test: TakenTest) -> None:
        self._history.do(Returned(test=test.number))

    def _reveals_another(self, test: TakenTest, place: int) -> bool:
        return self.score_of(test).effects[test.hand[place].token].again

    def _mark(
        self, test: TakenTest, place: int, role: Role, *, draws: bool, numbers: Mapping[str, int] | None = None
    ) -> None:
        mark = place, role, test.hand[place].token
        self._draw(self.tester_of(test), test, wanted=int(draws), mark=mark, numbers=numbers)

    def _draw(
        self,
        tester: SkillTest,
        test: TakenTest | None,
        *,
        role: Role = "counts",
        wanted: int = 1,
        given: str | None = None,
        mark: tuple[int, Role, str] | None = None,
        numbers: Mapping[str, int] | None = None,
    ) -> None:
        state, score = self._history.state, self._blank(tester)
        if test:
            so_far = self.score_of(test)
            score = replace(so_far, effects={**score.effects, **so_far.effects})
        event = Drew(
            phone=self._history.phone,
            who=tester.who,
            test=test.number if test else None,
            role=role,
            mark=mark,
            numbers=dict(numbers or {}),
        )
        before, number = event.before(state)
        source = before.bag.inside(self._bag.lasting)
        _require_drawable(source, given, may_be_empty=bool(mark))
        counted = counting(before.bag.hands.get(number, ()))
        tokens = [given] if given else self._take(source, wanted, score, counted if role == "counts" else None)
        score = self._judged(score, before.bag.revealed(number, tokens, source, role), number)
        self._history.do(event.model_copy(update={"tokens": tuple(tokens), "source": source, "score": score}))

    def _take(self, source: Mapping[str, int], wanted: int, score: Score, counted: list[str] | None) -> list[str]:
        """Tokens that count go on revealing others, until the test fails outright."""
        left, tokens = list(Counter(source).elements()), list[str]()
        while left and len(tokens) < wanted:
            tokens.append(self._random.choice(left))
            left.remove(tokens[-1])
            if counted is not None and score.effects[tokens[-1]].again:
                result = resolve_chain(counted + tokens, score.effects, score.value, score.difficulty)
                wanted += result.passed or not result.automatic
        return tokens


def _require_drawable(source: Mapping[str, int], given: str | None, *, may_be_empty: bool) -> None:
    if not source and not may_be_empty:
        raise NotAllowed(tr("The chaos bag is empty."))
    if sum(source.values()) > MAX_BAG:
        raise NotAllowed(tr("A chaos bag holds at most {limit} tokens.").format(limit=MAX_BAG))
    if given and given not in source:
        raise NotAllowed(tr("The bag has no {token}.").format(token=token_name(given)))
