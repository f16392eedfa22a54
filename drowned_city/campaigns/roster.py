"""Makes the characters that a guide is played with."""

import uuid
from collections.abc import Iterable

from drowned_city.arkham.abilities import starting_xp
from drowned_city.arkham.investigators import investigator_with_code, original, shown_name
from drowned_city.arkham.spelling import card_code, name_key
from drowned_city.campaigns.actions import clean_name
from drowned_city.campaigns.veterans import variant_among
from drowned_city.catalogue.games import rules_of
from drowned_city.engine.journal import Character
from drowned_city.guide.schema import Guide
from drowned_city.text import tr


def character_named(guide: Guide, name: str | int, player: str = "") -> Character:
    """An official investigator by code or name; in another game, anyone at all."""
    if roster := rules_of(guide).roster:
        return roster.find(name, player)
    name = clean_name(str(name), tr("Each {character}").format(character=guide.characters.one))
    return Character(id=name, name=name, player=player)


def home_made(name: str, facts: dict[str, int | str | list[str]], player: str = "") -> Character:
    """`facts` has the keys that `arkham.investigators.as_character` gives."""
    code = f"custom-{uuid.uuid4().hex[:8]}"
    name = clean_name(name, tr("An investigator"))
    return Character(id=code, name=name, player=player, facts={**facts, "code": code})


def identify(characters: Iterable[Character], typed: object) -> str:
    """The id of whoever is meant by a name, or the code of any printing. What matches nobody comes back as typed."""
    text = str(typed).strip()
    known = list(characters)
    code, key = card_code(text), name_key(text)
    found = [one for one in known if text in (one.id, one.name) or code == one.id]
    if not found and code and (card := investigator_with_code(code)):
        found = [one for one in known if one.facts.get("original") == original(card).code]
    found = found or [one for one in known if key and key in (name_key(one.name), name_key(shown_name(one)))]
    return found[0].id if len(found) == 1 else text


def xp_from_card(character: Character) -> int:
    """What a few investigators start with. It is only offered, and a transferred veteran has had it already."""
    return 0 if variant_among([character]) == "transfer" else starting_xp(str(character.facts.get("code", "")))
