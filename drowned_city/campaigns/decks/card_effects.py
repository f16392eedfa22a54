"""Cards that change the log as they come into a deck. The field `card_effects` lists those that have."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from drowned_city.arkham.decks.deck import Deck
from drowned_city.arkham.decks.pricing import worth
from drowned_city.arkham.player_cards import PlayerCard, card_name
from drowned_city.campaigns.sheet.values import earns_xp
from drowned_city.engine.journal import Adjustment
from drowned_city.engine.transcript import Playthrough
from drowned_city.guide.schema import Guide
from drowned_city.text import listed, signed, tr

DONE = "card_effects"
# By code: its id in that field, and each way in which it can be taken.
_EFFECTS: dict[str, tuple[str, tuple[dict[str, int], ...]]] = {
    "08125": (
        "in_the_thick_of_it",
        ({"physical": 1, "mental": 1, "xp_earned": 3}, {"physical": 2, "xp_earned": 3}, {"mental": 2, "xp_earned": 3}),
    ),
    "53013": ("offer_you_cannot_refuse", ({"xp_earned": 2},)),
    "11095": ("ascetic", ({"xp_earned": 10},)),
    "04109": ("arcane_research", ({"mental": 1},)),
    "11098": ("spiritual_healing", ({"physical": -1}, {"mental": -1})),
}


class CardEffect(NamedTuple):
    """For all the copies that came in."""

    card: PlayerCard
    items: tuple[str, ...]
    ways: tuple[dict[str, int], ...]

    @property
    def xp(self) -> int:
        return self.ways[0].get("xp_earned", 0)

    def words(self, guide: Guide) -> list[str]:
        """For each way."""
        fields = guide.characters.fields
        form = (
            tr("{card}: {changes}, and no more XP after that") if "ascetic" in self.items else tr("{card}: {changes}")
        )
        changes = (listed(f"{signed(n)} {fields[name].unit}" for name, n in way.items()) for way in self.ways)
        return [form.format(card=card_name(self.card), changes=one) for one in changes]

    def adjustments(self, who: str, way: int) -> list[Adjustment]:
        changes = self.ways[way if way in range(len(self.ways)) else 0].items()
        numbers = [Adjustment(op="add", field=name, who=who, value=amount) for name, amount in changes]
        return [*numbers, Adjustment(op="add", field=DONE, who=who, value=list(self.items))]


def effects_in(deck: Deck, had: Mapping[str, int] | None = None, done: Sequence[str] = ()) -> list[CardEffect]:
    """Of the copies that it has beyond those that they `had`, and beyond those that are `done`."""
    effects = []
    for code, (item, ways) in _EFFECTS.items():
        if (copies := min(deck.slots.get(code, 0), 2) - max((had or {}).get(code, 0), done.count(item))) > 0:
            scaled = tuple({name: amount * copies for name, amount in way.items()} for way in ways)
            effects.append(CardEffect(deck.card_at(code), (item,) * copies, scaled))
    return effects


def without_xp(effects: Iterable[CardEffect]) -> list[CardEffect]:
    """For someone who cannot earn any."""
    left = []
    for effect in effects:
        ways = ({name: n for name, n in way.items() if name != "xp_earned"} for way in effect.ways)
        left.append(effect._replace(ways=tuple(filter(None, ways))))
    return [effect for effect in left if effect.ways]


def effects_due(state: Playthrough, who: str, old: Deck | None, new: Deck) -> list[CardEffect]:
    """Without XP that cannot be earned, or healing of trauma that they do not have."""
    values, due = state.log.members[who].values, []
    effects = effects_in(new, old.slots if old else None, values[DONE])
    for effect in effects if earns_xp(state, who) else without_xp(effects):
        if possible := tuple(way for way in effect.ways if all(values[name] + n >= 0 for name, n in way.items())):
            due.append(effect._replace(ways=possible))
    return due


def with_starting_deck(
    values: Mapping[str, Any], deck: Deck, taken: Iterable[tuple[CardEffect, int]]
) -> dict[str, Any]:
    """What a newcomer's fields start at, once its cards have acted and their starting XP has paid for them."""
    start = dict(values)
    for effect, way in taken:
        start[DONE] = [*start.get(DONE, ()), *effect.items]
        start |= {name: max(start.get(name, 0) + n, 0) for name, n in effect.ways[way].items()}
    if spent := min(worth(deck), start.get("xp_earned", 0)):
        start["xp_spent"] = spent
    return start
