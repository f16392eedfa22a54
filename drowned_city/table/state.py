"""What the table's events add up to."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Self

from drowned_city.arkham.bag import BagState, Hand
from drowned_city.arkham.odds import ChainResult, TokenEffect

if TYPE_CHECKING:
    from drowned_city.table.events.dice import Rolled

RECENT = 40


@dataclass(frozen=True)
class Score:
    """A test as it was judged. `value` is the skill with its bonus. There is no result while a token is to be kept.

    `effects` are the tokens' own, where those are not the usual. Of the `cards`, the `unasked` were not switched on.
    `named` is Defiance's symbol, and `extra` counts the tokens that the tester revealed by hand. The tokens of a
    `real` test come from a real bag.
    """

    skill: str
    value: int
    difficulty: int
    effects: Mapping[str, TokenEffect]
    result: ChainResult | None
    cards: tuple[str, ...] = ()
    unasked: tuple[str, ...] = ()
    named: str = ""
    extra: int = 0
    real: bool = False


@dataclass(frozen=True)
class TakenTest:
    """`who` takes it, and `by` is the phone that drew it. Once it is `settled`, a new bonus is for the next test.

    The first release stored no score, only the sentence `about`.
    """

    number: int
    who: str
    by: str | None
    hand: Hand = ()
    score: Score | None = None
    settled: bool = False
    about: str = ""

    @property
    def decided(self) -> bool:
        result = self.score.result if self.score else None
        return result is not None and not result.reveal_another


@dataclass(frozen=True)
class TableState:
    """`numbers` and `picks` hold only what was changed from its starting value. The latest test or roll is first.

    `filled` replaces the lasting bag, where there is no campaign to give one.
    """

    numbers: Mapping[str, int] = field(default_factory=dict)
    picks: Mapping[str, str] = field(default_factory=dict)
    overrides: Mapping[str, TokenEffect] = field(default_factory=dict)
    filled: Mapping[str, int] | None = None
    bag: BagState = field(default_factory=BagState)
    tests: tuple[TakenTest, ...] = ()
    rolls: tuple["Rolled", ...] = ()
    turns: int = 0

    @property
    def open_tests(self) -> list[TakenTest]:
        """Those whose tokens have not gone back."""
        return [test for test in self.tests if test.number in self.bag.hands]

    def ended_by(self, who: str, by: str | None, alongside: Collection[int] = ()) -> list[int]:
        """The tests that a new one ends: the tester's last, the same screen's last, and any other that is decided."""
        return [
            test.number
            for test in self.open_tests
            if test.who == who or (test.number not in alongside and (test.by == by or test.decided))
        ]

    def beginning(self, who: str, by: str | None, alongside: Collection[int] = ()) -> Self:
        """With a new test, whose number is `turns`."""
        bag = self.bag.returned(self.ended_by(who, by, alongside))
        kept = (test for age, test in enumerate(self.tests, 1) if age < RECENT or test.number in bag.hands)
        return replace(self, bag=bag, tests=(TakenTest(self.turns + 1, who, by), *kept), turns=self.turns + 1)

    def with_bag(self, bag: BagState) -> Self:
        """Each open test keeps a copy of its hand, for when the tokens have gone back."""
        tests = (
            replace(test, hand=bag.hands[test.number]) if test.number in bag.hands else test for test in self.tests
        )
        return replace(self, bag=bag, tests=tuple(tests))

    def scored(self, number: int | None, score: Score | None, about: str = "") -> Self:
        tests = (replace(test, score=score, about=about) if test.number == number else test for test in self.tests)
        return replace(self, tests=tuple(tests))

    def settling(self, numbers: list[int]) -> Self:
        return replace(self, tests=tuple(replace(t, settled=True) if t.number in numbers else t for t in self.tests))

    def setting(self, numbers: Mapping[str, int] | None = None, picks: Mapping[str, str] | None = None) -> Self:
        return replace(self, numbers={**self.numbers, **(numbers or {})}, picks={**self.picks, **(picks or {})})
