"""The printed investigator cards."""

import json
from dataclasses import dataclass, replace
from functools import cache

from drowned_city.arkham.spelling import card_code, name_key, quoted, suggestion
from drowned_city.engine.journal import Character
from drowned_city.errors import UserError
from drowned_city.folders import resource


@dataclass(frozen=True)
class Investigator:
    """One printing. `elder_sign` is a modifier such as "+1", or "variable", or "auto_success"."""

    code: str
    name: str
    title: str
    faction: str
    traits: tuple[str, ...]
    health: int
    sanity: int
    willpower: int
    intellect: int
    combat: int
    agility: int
    elder_sign: str
    product: str
    cycle: str
    same_as: str | None = None
    parallel_of: str | None = None

    @property
    def label(self) -> str:
        """The name, with as much added as tells this card from others of that name."""
        if self.parallel_of:
            return f"{self.name} (parallel)"
        namesakes = originals_named(self.name)
        if self.same_as is None and len(namesakes) == 1:
            return self.name
        shares_a_box = sum(other.product == self.product for other in namesakes) > 1
        return f"{self.name} ({self.faction.title() if shares_a_box else self.cycle})"


@cache
def all_investigators() -> tuple[Investigator, ...]:
    """Every printing, in order of code."""
    cards = []
    for cycle, entries in json.loads(resource("arkham", "investigators.json").read_bytes())["cycles"].items():
        for entry in entries:
            code, name, title = entry["card"]
            willpower, intellect, combat, agility = entry["skills"]
            card = Investigator(
                code=code,
                name=name,
                title=title,
                faction=entry["faction"],
                traits=tuple(entry["traits"]),
                health=entry["health"],
                sanity=entry["sanity"],
                willpower=willpower,
                intellect=intellect,
                combat=combat,
                agility=agility,
                elder_sign=entry["elder_sign"],
                product=entry.get("product", cycle),
                cycle=cycle,
                parallel_of=entry.get("parallel_of"),
            )
            cards.append(card)
            for reprint, product, reprint_cycle in entry.get("reprints", ()):
                cards.append(replace(card, code=reprint, product=product, cycle=reprint_cycle, same_as=code))
    return tuple(sorted(cards, key=lambda card: card.code))


def choosable() -> tuple[Investigator, ...]:
    """The cards that play differently from each other: no reprints or promos. Show each by its `label`."""
    return tuple(card for card in all_investigators() if card.same_as is None)


def investigator_with_code(code: str) -> Investigator | None:
    return next((card for card in all_investigators() if card.code == code), None)


def originals_named(name: str) -> tuple[Investigator, ...]:
    """The cards of that name, leaving out reprints, promos and parallels."""
    return _originals_by_name().get(name_key(name), ())


def find_investigator(code_or_name: str | int) -> Investigator:
    """The card meant by a code, a name or a label, however it is spaced, quoted or accented."""
    typed = str(code_or_name)
    if code := card_code(typed):
        if card := investigator_with_code(code):
            return card
        raise UserError(f"No investigator has the code {code}.")
    key = name_key(typed)
    matches = originals_named(typed) or [card for card in choosable() if name_key(card.label) == key]
    if len(matches) == 1:
        return matches[0]
    if matches:
        codes = " or ".join(f"{card.code} for {card.label}" for card in matches)
        raise UserError(f"More than one investigator is called {matches[0].name}. Give the code: {codes}.")
    raise UserError(f"No investigator is called {quoted(typed)}." + suggestion(typed, (c.name for c in choosable())))


def original(investigator: Investigator) -> Investigator:
    """The first printing of the same person: what a reprint, promo or parallel is a version of."""
    return find_investigator(investigator.same_as or investigator.parallel_of or investigator.code)


def as_character(investigator: Investigator, player: str = "") -> Character:
    return Character(
        id=investigator.code,
        name=investigator.name,
        player=player,
        facts={
            "code": investigator.code,
            "original": original(investigator).code,
            "title": investigator.title,
            "faction": investigator.faction,
            "traits": list(investigator.traits),
            "health": investigator.health,
            "sanity": investigator.sanity,
            "willpower": investigator.willpower,
            "intellect": investigator.intellect,
            "combat": investigator.combat,
            "agility": investigator.agility,
            "elder_sign": investigator.elder_sign,
            "cycle": investigator.cycle,
        },
    )


@cache
def _originals_by_name() -> dict[str, tuple[Investigator, ...]]:
    by_name: dict[str, tuple[Investigator, ...]] = {}
    for card in choosable():
        if card.parallel_of is None:
            key = name_key(card.name)
            by_name[key] = (*by_name.get(key, ()), card)
    return by_name
