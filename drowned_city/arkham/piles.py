"""What an Arkham guide can draw from: basic weaknesses, and numbered tokens to swap for lower ones."""

from collections import Counter
from collections.abc import Sequence

from drowned_city.arkham.tokens import SUPPLY, numeric_value, token_name
from drowned_city.arkham.weaknesses import weaknesses_with
from drowned_city.engine.asking import Piles
from drowned_city.engine.fields import item_label
from drowned_city.engine.list_items import id_of_name
from drowned_city.engine.questions import Choice, Pile
from drowned_city.engine.scope import Scope
from drowned_city.guide.steps import Ask
from drowned_city.text import tr


def _basic_weaknesses(ask: Ask, scope: Scope) -> Pile:
    log = scope.moment.log
    factions = {member.id: str(member.character.facts.get("faction", "")) for member in log.members.values()}
    cards = scope.moment.guide.characters.fields["cards"]
    players, asker = len(log.playing), scope.me.id if scope.me else ""

    def pile(who: str | None, drawn: Sequence[str]) -> list[Choice]:
        weaknesses = weaknesses_with(ask.traits, faction=factions.get(who or asker, ""), players=players)
        return [
            Choice(card := id_of_name(one.name), item_label(cards, card), ", ".join(one.traits), weight=one.copies)
            for one in weaknesses
        ]

    return pile


def _two_lower(token: str) -> str:
    value = numeric_value(token)
    return "" if value is None else str(value - 2)


def _numbers_to_lower(ask: Ask, scope: Scope) -> Pile:
    """Each swap is made before the next draw. A token with no spare of the lower value is drawn past."""
    start = scope.moment.log.values["chaos_bag"]

    def pile(who: str | None, drawn: Sequence[str]) -> list[Choice]:
        bag = Counter(start) + Counter(map(_two_lower, drawn)) - Counter(drawn)
        return [
            Choice(
                token,
                token_name(token),
                tr("becomes {token}").format(token=token_name(lower)),
                weight=bag[token],
                outcome=lower,
            )
            for token in SUPPLY
            if bag[token] and bag[lower := _two_lower(token)] < SUPPLY.get(lower, 0)
        ]

    return pile


PILES: Piles = {"basic_weaknesses": _basic_weaknesses, "numbers_to_lower": _numbers_to_lower}
