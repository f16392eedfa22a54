"""The printed investigator cards."""

import json
from functools import cache
from typing import NamedTuple

from drowned_city.arkham.printed_names import on_our_card
from drowned_city.arkham.spelling import card_code, name_key, quoted
from drowned_city.engine.journal import Character
from drowned_city.errors import UserError
from drowned_city.folders import resource
from drowned_city.guide.near_misses import did_you_mean, near_misses
from drowned_city.text import ENGLISH, card_language, either, speaking, tr, tr_later

_CLASS_NAMES = {
    "guardian": tr_later("Guardian"),
    "seeker": tr_later("Seeker"),
    "rogue": tr_later("Rogue"),
    "mystic": tr_later("Mystic"),
    "survivor": tr_later("Survivor"),
    "neutral": tr_later("Neutral"),
}
CLASSES = tuple(_CLASS_NAMES)


def class_name(faction: str) -> str:
    return tr(_CLASS_NAMES[faction]) if faction in _CLASS_NAMES else faction


class Investigator(NamedTuple):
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
    def summary(self) -> str:
        return " · ".join((class_name(self.faction), ", ".join(self.traits), self.cycle))

    @property
    def label(self) -> str:
        """The name, with as much added as tells this card from others of that name."""
        name = printed_name(self.name)
        if self.parallel_of:
            return tr("{name} (parallel)").format(name=name)
        namesakes = originals_named(self.name)
        if self.same_as is None and len(namesakes) <= 1:
            return name
        shares_a_box = sum(other.product == self.product for other in namesakes) > 1
        return f"{name} ({class_name(self.faction) if shares_a_box else self.cycle})"

    @property
    def english_label(self) -> str:
        """What a script or a command may call this card, in any language."""
        with speaking(ENGLISH):
            return self.label


@cache
def all_investigators() -> tuple[Investigator, ...]:
    """Every printing, in order of code."""
    return _read("cycles")


@cache
def transformations() -> tuple[Investigator, ...]:
    """The cards that an investigator can turn into, and that nobody starts as."""
    return _read("transformations")


def _read(section: str) -> tuple[Investigator, ...]:
    cards = []
    for cycle, entries in json.loads(resource("arkham", "investigators.json").read_bytes())[section].items():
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
                cards.append(card._replace(code=reprint, product=product, cycle=reprint_cycle, same_as=code))
    return tuple(sorted(cards, key=lambda card: card.code))


def choosable() -> tuple[Investigator, ...]:
    """The cards that play differently from each other: no reprints or promos. Show each by its `label`."""
    return tuple(card for card in all_investigators() if card.same_as is None)


def investigator_with_code(code: str) -> Investigator | None:
    return next((card for card in (*all_investigators(), *transformations()) if card.code == code), None)


def front_code(code: str) -> str:
    """The first printing of the same card: a reprint plays as that, and a parallel does not."""
    card = investigator_with_code(code)
    return (card and card.same_as) or code


def originals_named(name: str) -> tuple[Investigator, ...]:
    """The cards of that name, leaving out reprints, promos and parallels."""
    return _originals_by_name().get(name_key(name), ())


def find_investigator(code_or_name: str | int) -> Investigator:
    """The card meant by a code, a name or a label, however it is spaced, quoted or accented."""
    typed = str(code_or_name)
    if code := card_code(typed):
        if card := investigator_with_code(code):
            return card
        raise UserError(tr("No investigator has the code {code}.").format(code=code))
    key = name_key(typed)
    matches = originals_named(typed) or [
        card for card in choosable() if key in (name_key(card.english_label), name_key(card.label))
    ]
    if len(matches) == 1:
        return matches[0]
    if matches:
        codes = either(tr("{code} for {name}").format(code=card.code, name=card.label) for card in matches)
        message = tr("More than one investigator is called {name}. Give the code: {codes}.")
        raise UserError(message.format(name=matches[0].name, codes=codes))
    unknown = tr("No investigator is called {name}.").format(name=quoted(typed))
    raise UserError(did_you_mean(unknown, near_misses(typed, (card.name for card in choosable()))))


def original(investigator: Investigator) -> Investigator:
    """The first printing of the same person: what a reprint, promo or parallel is a version of."""
    return find_investigator(investigator.same_as or investigator.parallel_of or investigator.code)


def printed_name(name: str) -> str:
    """An investigator's English name as the group's cards have it. Any other text comes back as it is."""
    if card_language() == ENGLISH:
        return name
    return next((on_our_card(card.code, name) for card in originals_named(name) if card.name == name), name)


def shown_name(character: Character) -> str:
    """For people only. A home-made character keeps the name that the player typed."""
    printed = printed_name(character.name)
    official = printed != character.name and investigator_with_code(str(character.facts.get("code", "")))
    return printed if official else character.name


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
