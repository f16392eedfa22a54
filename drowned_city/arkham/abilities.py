"""What an investigator's card does beyond its numbers, found by code: the Elder Sign, tokens added, starting XP."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from drowned_city.arkham.investigators import front_code, investigator_with_code
from drowned_city.arkham.odds import TokenEffect
from drowned_city.arkham.tokens import LIMITS, parse_number
from drowned_city.folders import resource
from drowned_city.text import signed, tr


@dataclass(frozen=True)
class ElderSign:
    """`printed` is a modifier such as "+1", or "variable", or "auto_success".

    `counts` names a number that only the players know, and `succeeds_if` a switch that makes it an automatic success.
    Show those two through `tr`.
    """

    printed: str
    line: str = ""
    counts: str = ""
    succeeds_if: str = ""
    each_in_bag: tuple[str, int] | None = None
    each_revealed: tuple[str, int] | None = None

    @property
    def open(self) -> bool:
        """It has no value until the players give one."""
        return self.printed == "variable" and not (self.each_in_bag or self.each_revealed)

    @property
    def summary(self) -> str:
        """Its value and all else that it does, in a line."""
        line, modifier = self.line and tr(self.line), parse_number(self.printed)
        if self.printed == "auto_success":
            value = tr("You pass automatically.")
        elif modifier is not None:
            value = f"{signed(modifier)}."
        else:
            value = self.counts and tr("Adds the number that you enter for “{what}”.").format(what=tr(self.counts))
        return f"{value} {line}".strip()

    def effect(self, bag: Mapping[str, int], counted: int = 0, holds: bool = False) -> TokenEffect:
        """`bag` is as the test begins. `counted` is the number that `counts` names; `holds` answers `succeeds_if`."""
        if self.printed == "auto_success" or (holds and self.succeeds_if):
            return TokenEffect(succeeds=True)
        if self.each_in_bag:
            token, each = self.each_in_bag
            return TokenEffect(each * bag.get(token, 0), reads=token, each=-each)
        if self.each_revealed:
            return TokenEffect(reads=self.each_revealed[0], each=self.each_revealed[1])
        return TokenEffect((parse_number(self.printed) or 0) + counted)


@dataclass(frozen=True)
class BagAction:
    """Tokens that an investigator adds or removes. Show `label` through `tr`."""

    id: str
    when: Literal["setup", "any_time", "elder_sign", "elder_sign_passes"]
    label: str
    changes: Mapping[str, int]
    no_more_than: str = ""  # a token is added only while the bag has no more of it than of this one
    each_round: bool = False  # the end of a round offers it

    def possible(self, inside: Mapping[str, int], in_play: Mapping[str, int]) -> dict[str, int]:
        """The changes that can be made now, or none. `in_play` includes the sealed and drawn tokens."""
        for token, by in self.changes.items():
            held = inside.get(token, 0)
            if held + by < 0 or (self.no_more_than and held > inside.get(self.no_more_than, 0)):
                return {}
        room = {token: max(LIMITS[token] - in_play.get(token, 0), 0) for token in self.changes}
        return {token: fits for token, by in self.changes.items() if (fits := min(by, room[token]))}


def elder_sign(code: str, printed: str = "variable") -> ElderSign:
    """`printed` is for a home-made investigator, whom no table knows."""
    card, entry = investigator_with_code(code), _table()["elder_signs"].get(front_code(code), {})
    fields: dict[str, Any] = {key: tuple(value) if isinstance(value, list) else value for key, value in entry.items()}
    return ElderSign(card.elder_sign if card else printed, **fields)


def bag_actions(code: str) -> tuple[BagAction, ...]:
    return tuple(BagAction(**entry) for entry in _table()["bag_actions"].get(front_code(code), ()))


def starting_xp(back: str) -> int:
    """By the code of the card's back, which can be another printing's than its front."""
    return int(_table()["starting_xp"].get(front_code(back), 0))


@cache
def _table() -> Any:
    return json.loads(resource("arkham", "abilities.json").read_bytes())
