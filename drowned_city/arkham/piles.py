"""What an Arkham guide can draw from: basic weaknesses, and numbered tokens to swap for lower ones."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, partial

from drowned_city.arkham.attached_deck import printed_weaknesses
from drowned_city.arkham.tokens import SUPPLY, numeric_value, token_name
from drowned_city.arkham.weaknesses import weaknesses_with
from drowned_city.engine.asking import Piles
from drowned_city.engine.fields import item_label
from drowned_city.engine.questions import Choice, Pile
from drowned_city.engine.scope import Scope
from drowned_city.guide.schema import ABSENT, ACTIVE, id_of_name
from drowned_city.guide.steps import Ask
from drowned_city.text import tr


def weakness_pile(scope: Scope, traits: Sequence[str] = ()) -> Pile:
    """A card with no copy left is never drawn at random, but can be entered: the group may own more."""
    log = scope.moment.log
    factions = {member.id: member.character.faction for member in log.members.values()}
    cards = scope.moment.guide.characters.fields["cards"]
    players, asker = len(log.playing), scope.me.id if scope.me else ""
    holders = [(one.character, one.values["cards"]) for one in log.members.values() if one.status in (ACTIVE, ABSENT)]

    @cache
    def held() -> Counter[str]:
        """A card that is both in the log and in the attached deck is one card."""
        each = (
            Counter[str](logged) | Counter(id_of_name(one.name) for one in printed_weaknesses(character))
            for character, logged in holders
        )
        return Counter(card for copies in each for card in copies.elements())

    def pile(who: str | None, drawn: Sequence[str]) -> list[Choice]:
        gone = held() + Counter(drawn)
        return [
            Choice(
                card := id_of_name(one.name),
                item_label(cards, card),
                ", ".join(one.traits),
                weight=max(one.copies(log.values["packs"]) - gone[card], 0),
                shared=True,
            )
            for one in weaknesses_with(traits, faction=factions.get(who or asker, ""), players=players)
        ]

    return pile


def _lowered(token: str, by: int) -> str:
    value = numeric_value(token)
    return "" if value is None else str(value - by)


def _numbers_to_lower(by: int, ask: Ask, scope: Scope) -> Pile:
    """No token is drawn twice, and one with no spare of the lower value is drawn past.

    The token that has just been swapped in is not offered. It is still accepted, as format 1 allowed it.
    """
    start = scope.moment.log.values["chaos_bag"]

    def pile(who: str | None, drawn: Sequence[str]) -> list[Choice]:
        bag = Counter(start) + Counter(_lowered(one, by) for one in drawn) - Counter(drawn)
        undrawn = Counter[str](start) - Counter(drawn)
        return [
            Choice(
                token,
                token_name(token),
                tr("becomes {token}").format(token=token_name(lower)),
                offered=token in undrawn,
                weight=undrawn[token],
                outcome=lower,
            )
            for token in SUPPLY
            if bag[token] and bag[lower := _lowered(token, by)] < SUPPLY.get(lower, 0)
        ]

    return pile


PILES: Piles = {
    "basic_weaknesses": lambda ask, scope: weakness_pile(scope, ask.traits),
    "numbers_to_lower": partial(_numbers_to_lower, 2),
    "numbers_to_lower_by_one": partial(_numbers_to_lower, 1),
}
