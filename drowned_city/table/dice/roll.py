"""What a roll of dice comes to, and the exact odds of each result."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import comb
from typing import Literal

from drowned_city.errors import NotAllowed
from drowned_city.text import tr, trn

MAX_DICE = 30
_MAX_FACES = 600  # keeps the odds of the best few of many large dice instant


@dataclass(frozen=True)
class Roll:
    """Only the best `keep` dice count: the highest, or the lowest where the aim is `at_most`.

    The score of a `sum` is their total with the bonus. That of `each` is how many meet the target, each with the
    bonus added but never passing the die's own faces; one is enough to succeed.
    """

    sides: int
    count: int
    keep: int
    bonus: int = 0
    target: int | None = None
    judge: Literal["sum", "each"] = "sum"
    succeed: Literal["at_least", "at_most"] = "at_least"

    @property
    def fault(self) -> str:
        """Why it cannot be rolled, if it cannot."""
        most = min(MAX_DICE, _MAX_FACES // self.sides)
        if self.count < 1 or self.keep < 1:
            return tr("There are no dice to roll.")
        if self.count <= most:
            return ""
        words = trn(
            "That is {count} die with {sides} sides; the limit is {most}.",
            "That is {count} dice with {sides} sides; the limit is {most}.",
            self.count,
        )
        return words.format(count=self.count, sides=self.sides, most=most)

    def check(self) -> None:
        if fault := self.fault:
            raise NotAllowed(fault)

    @property
    def counts_hits(self) -> bool:
        return self.judge == "each" and self.target is not None

    @property
    def notation(self) -> str:
        bonus = f" {'+' if self.bonus > 0 else '−'} {abs(self.bonus)}" if self.bonus else ""
        return f"{self.count}d{self.sides}{bonus}"

    def meets(self, number: int) -> bool:
        if self.target is None:
            return False
        return number >= self.target if self.succeed == "at_least" else number <= self.target

    def hits(self, face: int) -> bool:
        return self.counts_hits and self.meets(min(max(face + self.bonus, 1), self.sides))

    def kept(self, faces: Sequence[int]) -> list[int]:
        """The positions of the dice that count."""
        ranked = sorted(range(len(faces)), key=faces.__getitem__, reverse=self.succeed == "at_least")
        return sorted(ranked[: self.keep])

    def score(self, faces: Sequence[int]) -> int:
        kept = [faces[place] for place in self.kept(faces)]
        return sum(map(self.hits, kept)) if self.counts_hits else sum(kept) + self.bonus

    def passes(self, score: int) -> bool:
        return score > 0 if self.counts_hits else self.meets(score)


@lru_cache(maxsize=64)
def score_odds(roll: Roll) -> Mapping[int, Fraction]:
    """The chance of every possible score, lowest first."""
    roll.check()
    faces = range(roll.sides, 0, -1) if roll.succeed == "at_least" else range(1, roll.sides + 1)
    keep, bonus = min(roll.keep, roll.count), 0 if roll.counts_hits else roll.bonus
    scores: Counter[int] = Counter()
    # Faces are dealt out best first, so the first `keep` dice to get one are those that count.
    partial = Counter({(0, bonus): 1})
    for dealt, face in enumerate(faces, 1):
        worth, worse = int(roll.hits(face)) if roll.counts_hits else face, roll.sides - dealt
        grown: Counter[tuple[int, int]] = Counter()
        for (placed, score), ways in partial.items():
            left, wanted = roll.count - placed, keep - placed
            for showing in range(wanted):
                grown[placed + showing, score + showing * worth] += ways * comb(left, showing)
            scores[score + wanted * worth] += ways * _ways_to_fill(left, wanted, worse)
        partial = grown
    return {score: Fraction(ways, roll.sides**roll.count) for score, ways in sorted(scores.items())}


@lru_cache(maxsize=1024)
def _ways_to_fill(dice: int, wanted: int, worse: int) -> int:
    """The ways for at least `wanted` dice to show one given face, and the others any of `worse` faces."""
    return sum(comb(dice, showing) * worse ** (dice - showing) for showing in range(wanted, dice + 1))
