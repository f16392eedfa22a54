"""One small invented deck in each format: Roland with 7 cards, one undrawn weakness, Amnesia, a Task and Andy."""

import json
import re
from collections import Counter

from drowned_city.arkham.player_cards import cards_named
from drowned_city.exchange.decks.reading import read_deck

SLOTS = {"01006": 1, "01087": 2, "01000": 1, "01596": 1, "11758a": 1, "11766": 1}


def deck_json(**changes):
    deck = {
        "id": 1,
        "name": "Kōhaku 🐙 <img src=x> R&D",
        "investigator_code": "01001",
        "slots": SLOTS,
        "sideSlots": {"01088": 2},
        "ignoreDeckLimitSlots": {"11766": 1},
        "xp": 7,
        "xp_spent": 5,
        "xp_adjustment": 1,
        "meta": "",
        "next_deck": None,
    }
    return json.dumps(deck | changes, indent=2, ensure_ascii=False)


TEXT = """Night shift

Roland Banks
Packs: From Core Set to The Drowned City

Assets
1x Roland's .38 Special (Core Set)
2x Flashlight (Core Set (2026))
1x Do No Harm (The Drowned City)
1x Andy Van Nortwick :Ambitious Journalist (The Drowned City)

Treacheries
1x Random Basic Weakness (Core Set)
1x Amnesia (Core Set)
"""

OCTGN = """<?xml version="1.0" encoding="utf-8" standalone="yes"?>
<deck game="a6d114c7-2e2a-4896-ad8c-0330605c90bf" sleeveid="0">
  <section name="Investigator" shared="False">
    <card qty="1" id="">Roland Banks</card>
    <card qty="1" id="">Roland Banks</card>
  </section>
  <section name="Asset" shared="False">
    <card qty="1" id="">Roland's .38 Special</card>
    <card qty="2" id="">Flashlight</card>
    <card qty="1" id="">Do No Harm</card>
    <card qty="1" id="">Andy Van Nortwick</card>
  </section>
  <section name="Weakness" shared="False">
    <card qty="1" id="">Random Basic Weakness</card>
    <card qty="1" id="">Amnesia</card>
  </section>
  <section name="Sideboard" shared="False"><card qty="2" id="">Emergency Cache</card></section>
  <section name="Basic Weaknesses" shared="False"><card qty="2" id="">Paranoia</card></section>
  <notes><![CDATA[]]></notes>
</deck>
"""


def fan_made_deck(hidden=False):
    """As arkham.build exports it or, hidden, as it saves it on ArkhamDB."""
    diver, hose, bends = (f"0b7e2c1a-55d0-4c6e-9f3b-7a1d2e3f4a5{last}" for last in "abc")
    skills = {"skill_willpower": 2, "skill_intellect": 3, "skill_combat": 3, "skill_agility": 4}
    cards = {
        diver: {
            "name": "The Diver",
            "faction_code": "survivor",
            "traits": "Wayfarer. Cursed.",
            "health": 8,
            "sanity": 5,
        }
        | skills,
        hose: {"name": "Air Hose", "type_code": "asset", "xp": 2},
        bends: {"name": "The Bends", "type_code": "treachery", "subtype_code": "basicweakness"},
    }
    meta, own = {"fan_made_content": {"cards": cards}}, {hose: 2, bends: 1}
    if hidden:
        meta["hidden_slots"] = {"slots": own, "investigator_code": diver}
        return deck_json(investigator_code="89001", slots={"01086": 2}, meta=json.dumps(meta))
    return deck_json(investigator_code=diver, slots={"01086": 2} | own, meta=json.dumps(meta))


def code_of(title):
    """“Shrivelling 3” is that card at level 3, and a title alone is its lowest. A code stands for itself."""
    name, _, level = title.rpartition(" ")
    if title[:5].isdigit():
        return title
    found = [card for card in cards_named(name) if str(card.level) == level]
    return (found or sorted(cards_named(title), key=lambda card: card.level or 0))[0].code


def codes(cards):
    """From “2 Knife; Shotgun 4”."""
    counted = (re.fullmatch(r"(?:(\d+) )?(.+)", one.strip()) for one in cards.split(";") if one.strip())
    return {code_of(one[2]): int(one[1] or 1) for one in counted}


def written(cards, who="01001", exiled="", ignored="", meta=None, **fields):
    exile = ",".join(Counter(codes(exiled)).elements())
    deck = {"investigator_code": who, "slots": codes(cards), "exile_string": exile, "meta": json.dumps(meta or {})}
    return json.dumps(deck | {"ignoreDeckLimitSlots": codes(ignored)} | fields)


def deck_of(cards, who="01001", **fields):
    return read_deck(written(cards, who, **fields))


# Thirty cards that Roland may take, with his signature cards and a weakness.
NEUTRAL = (
    "2 Knife; 2 Flashlight; 2 Emergency Cache; 2 Guts; 2 Perception; 2 Overpower; 2 Manual Dexterity; "
    "2 Unexpected Courage; 2 Kukri; 2 Fine Clothes"
)
ROLANDS = f"{NEUTRAL}; 2 Machete; 2 Beat Cop; 2 Vicious Blow; 2 Magnifying Glass; 2 Deduction; 01006; 01007; Amnesia"
