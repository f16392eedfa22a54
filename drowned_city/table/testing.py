"""Taking skill tests: setting one up, drawing for it, and judging it. Each belongs to its tester."""

from collections.abc import Collection
from dataclasses import replace
from random import Random

from drowned_city.arkham.abilities import BagAction, bag_actions
from drowned_city.arkham.bag import Drawn, Hand, Role, choosing, counting, marked
from drowned_city.arkham.drawing.cards import ATHENA, card_with_id
from drowned_city.arkham.drawing.draw import Choice
from drowned_city.arkham.odds import TokenEffect, effect_of
from drowned_city.arkham.tokens import MAX_BAG, token_name
from drowned_city.errors import NotAllowed
from drowned_city.table.bag import ChaosBag
from drowned_city.table.cards import code_of
from drowned_city.table.events.skill_tests import Drew, Overridden, Rescored, Returned, SetUp, used_key
from drowned_city.table.judging import Judged, score_for, unusual
from drowned_city.table.skill_test import MAX_VALUE, SkillTest
from drowned_city.table.state import Score, TakenTest
from drowned_city.text import tr


class Testing:
    """`who` is an investigator's id; by default, whoever the window has as testing."""

    __test__ = False  # for pytest

    def __init__(self, bag: ChaosBag, random: Random) -> None:
        self._bag, self._history, self._game, self._random = bag, bag.history, bag.game, random
        self._next: dict[tuple[str | None, str | None], SkillTest] = {}

    def next_test(self, who: str | None = None, phone: str | None = None) -> SkillTest:
        """It is the same object for as long as nothing that bears on it changes."""
        test = self._next.get((who, phone))
        if test is None or not test.holds_in(self._history.state, self._bag.lasting, phone):
            member = self._game.member(who) if self._game else None
            self._next[who, phone] = test = SkillTest(self._history.state, self._game, self._bag.lasting, member, phone)
        return test

    def tester_of(self, test: TakenTest) -> SkillTest:
        """The first release left the first of the party unnamed. Someone who has since left has no abilities."""
        party = self._game.party if self._game else []
        member = next((one for one in party if test.who in (one.id, "")), None)
        return (
            self.next_test(member.id, test.by)
            if member
            else SkillTest(self._history.state, self._game, self._bag.lasting, None, test.by)
        )

    def open_test(self, who: str | None = None) -> TakenTest | None:
        """That tester's, or else the latest of anyone's."""
        return next((test for test in self._history.state.open_tests if who in (None, test.who)), None)

    # Judging

    def judged(self, test: TakenTest, score: Score | None = None) -> Judged:
        """Of an open test. One that the first release drew is judged by the table as it is now."""
        if (score := score or test.score) is None:
            score = score_for(self.tester_of(test), picking=False)
            again = sum(effect_of(token, score.effects).again for token in counting(test.hand))
            score = replace(score, extra=max(sum(one.role != "cancelled" for one in test.hand) - 1 - again, 0))
        return Judged(score, test.hand, self._bag.inside)

    def score_of(self, test: TakenTest) -> Score:
        return test.score or self.judged(test).score

    def elder_sign_actions(self, test: TakenTest) -> list[BagAction]:
        """What the tester's Elder Sign has still to put in the bag."""
        # A card can make another token count as one.
        if all(one.token != "elder_sign" and not one.card for one in test.hand):
            return []
        member, judged = self.tester_of(test).member, self.judged(test)
        result, taken = judged.score.result, self._history.state.numbers.get(f"elder_sign/{test.who}")
        if not member or not result or taken == test.number or "elder_sign" not in judged.draw.counting:
            return []
        due = ("elder_sign", "elder_sign_passes") if result.passed else ("elder_sign",)
        return [action for action in bag_actions(code_of(member)) if action.when in due]

    def _just_drawn(self, tester: SkillTest) -> TakenTest | None:
        test = self.open_test(tester.who)
        return test if test and not test.settled else None

    def rescore(self, test: TakenTest) -> None:
        """With the tester's skill, difficulty and token values as they are now."""
        now = self.tester_of(test)
        score = replace(
            self.score_of(test),
            skill=now.skill,
            value=now.value,
            difficulty=now.difficulty,
            effects=unusual(now.effects),
        )
        self._history.do(Rescored(test=test.number, score=self.judged(test, score).score))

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
                score = self.judged(test, score).score
                event = event.model_copy(update={"test": test.number, "score": score})
        self._history.do(event)

    def override(self, who: str | None, token: str, effect: TokenEffect | None, *, for_all: bool) -> None:
        """None brings back the printed value. The test just drawn takes the new one."""
        tester = self.next_test(who)
        event = Overridden(key=token if for_all else f"{token}/{tester.who}", effect=effect)
        if test := self._just_drawn(tester):
            after, score = event.apply(self._history.state), self.score_of(test)
            now = SkillTest(after, self._game, self._bag.lasting, tester.member).effects[token]
            score = self.judged(test, replace(score, effects={**score.effects, token: now})).score
            event = event.model_copy(update={"test": test.number, "score": score})
        self._history.do(event)

    # Drawing

    def draw(self, who: str | None = None, token: str | None = None, alongside: Collection[int] = ()) -> None:
        """Begins a test, which follows the tester's cards. `token` is the first that came out of a real bag."""
        tester = self.next_test(who, self._history.phone)
        self._draw(Drew(who=tester.who, alongside=tuple(alongside)), score_for(tester), given=token)

    def draw_several(self, who: str | None = None, alongside: Collection[int] = ()) -> None:
        """Offers two tokens, or one more than are on offer, whatever cards the tester has."""
        tester = self.next_test(who, self._history.phone)
        if (test := self.open_test(tester.who)) and choosing(test.hand):
            self.reveal_another(test)
        else:
            score = replace(score_for(tester, picking=False), extra=1)
            self._draw(Drew(who=tester.who, alongside=tuple(alongside), role="offered"), score, at_least=2)

    def reveal_another(self, test: TakenTest, token: str | None = None) -> None:
        judged = self.judged(test)
        if judged.draw.attempt.picker and choosing(test.hand) and not judged.owed:
            raise NotAllowed(tr("Pick the tokens to keep first."))
        score = judged.score if judged.owed else replace(judged.score, extra=judged.score.extra + 1)
        event = Drew(who=test.who, test=test.number, role="offered" if choosing(test.hand) else "counts")
        self._draw(event, score, given=token, at_least=1)

    def choose(self, test: TakenTest, choice: Choice) -> None:
        """Picks the tokens that a card keeps, or uses a card on one."""
        judged = self.judged(test)
        if (hand := judged.after(choice)) is None:
            raise NotAllowed(tr("That card cannot be used like that just now."))
        self._change(test, hand, card=choice.card)

    def keep(self, test: TakenTest, place: int) -> None:
        if test.hand[place].role not in ("offered", "ignored"):
            raise NotAllowed(tr("That token cannot be kept."))
        if choosing(test.hand) and (picker := self.judged(test).draw.attempt.picker):
            self.choose(test, Choice(picker.id, (place,)))
        else:
            self._mark(test, place, "counts")

    def ignore(self, test: TakenTest, place: int) -> None:
        if test.hand[place].role != "counts":
            raise NotAllowed(tr("That token does not count in this test."))
        self._mark(test, place, "ignored")

    def cancel(self, test: TakenTest, place: int | None = None) -> None:
        """Puts a token back, by default the last that counts, and draws in its stead."""
        places = [index for index, one in enumerate(test.hand) if one.role == "counts"]
        if not places or place not in (None, *places):
            raise NotAllowed(tr("There is no token to cancel."))
        place = places[-1] if place is None else place
        if (by_boon := Choice(ATHENA, (place,))) in self.judged(test).choices:
            self.choose(test, by_boon)
        else:
            self._mark(test, place, "cancelled")

    def put_back(self, test: TakenTest) -> None:
        self._history.do(Returned(test=test.number))

    def _mark(self, test: TakenTest, place: int, role: Role) -> None:
        self._change(test, marked(test.hand, place, role), mark=(role, test.hand[place].token))

    def _change(self, test: TakenTest, hand: Hand, card: str = "", mark: tuple[Role, str] | None = None) -> None:
        used = card_with_id(card) if card else None
        numbers = {used_key(card): 1} if used and used.once_a_game else {}
        event = Drew(who=test.who, test=test.number, hand=hand, card=card, mark=mark, numbers=numbers)
        self._draw(event, self.score_of(test))

    def _draw(self, event: Drew, score: Score, given: str | None = None, at_least: int = 0) -> None:
        """Reveals tokens until the test is decided, or its tester has a choice. From a real bag, only the one given."""
        event = event.model_copy(update={"phone": self._history.phone})
        before, number = event.before(self._history.state)
        source = before.bag.inside(self._bag.lasting)
        _require_drawable(source, given, may_be_empty=event.hand is not None)
        judged = Judged(replace(score, real=score.real or bool(given)), before.bag.hands.get(number, ()), source)
        picker, tokens = judged.draw.attempt.picker, list[str]()
        role = "offered" if picker and not judged.hand and judged.owed > picker.keeps else event.role
        while judged.inside and (len(tokens) < max(at_least, bool(given)) or judged.goes_on):
            tokens.append(given or self._random.choice([*judged.inside.elements()]))
            judged = judged.revealing(Drawn(tokens[-1], role))
        outcome = {"tokens": tuple(tokens), "source": source, "role": role, "score": judged.score}
        self._history.do(event.model_copy(update=outcome))


def _require_drawable(source: dict[str, int], given: str | None, *, may_be_empty: bool) -> None:
    if not source and not may_be_empty:
        raise NotAllowed(tr("The chaos bag is empty."))
    if sum(source.values()) > MAX_BAG:
        raise NotAllowed(tr("A chaos bag holds at most {limit} tokens.").format(limit=MAX_BAG))
    if given and given not in source:
        raise NotAllowed(tr("The bag has no {token}.").format(token=token_name(given)))
