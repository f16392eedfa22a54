"""One small invented deck in each format: Roland with 7 cards, one undrawn weakness, Amnesia, a Task and Andy."""

import json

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
