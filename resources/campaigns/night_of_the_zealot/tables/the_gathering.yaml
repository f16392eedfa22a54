counters:
  ghouls_here: {label: Ghouls at your location, of: character, max: 9}
symbols:
  easy:
    skull: {value: -ghouls_here, rule: −1 for each Ghoul enemy at your location.}
    cultist: {value: -1, on_fail: Take 1 horror.}
    tablet: {value: -2, always: "With a Ghoul at your location, take 1 damage."}
  hard:
    skull: {value: -2, on_fail: "Afterward, draw a Ghoul enemy from the encounter deck or its discards, and shuffle the deck."}
    cultist: {again: true, on_fail: Take 2 horror.}
    tablet: {value: -4, always: "With a Ghoul at your location, take 1 damage and 1 horror."}
layouts:
  upstairs:
    if: return_to
    map: false
    title: The house
    rows:
      - [., Bedroom]
      - [{name: Study (Aberrant Gateway), kind: start}, Guest Hall]
      - [., Bathroom]
agendas:
  whats_going_on:
    title: What’s Going On?!
    doom: 3
    then: The lead investigator takes 2 horror, or has everyone discard a card at random.
  rise_of_the_ghouls:
    title: Rise of the Ghouls
    doom: 7
    then: Shuffle the discards into the encounter deck. The lead investigator draws its first Ghoul enemy, discarding what lies above it.
  theyre_getting_out:
    title: They’re Getting Out!
    doom: 10
    detail: After the enemy phase, each unengaged Ghoul moves one location toward the Parlor.
    reminders: [Add 1 doom for each Ghoul in the Hallway or the Parlor.]
    leave: "'physical' if act == 3 else ''"
    ends: "'no_resolution' if act == 3 else 'R3'"
acts:
  mysterious_gateway:
    if: return_to
    title: Mysterious Gateway
    detail: Those in the Guest Hall spend {3 * players} clues.
    then: >-
      Put the Hole in the Wall into play. Someone in the Guest Hall moves there, tests willpower (4), and discards a card
      at random for each point that they fail by.
  trapped:
    if: not return_to
    title: Trapped
    detail: Spend {2 * players} clues.
    then: Put the set-aside locations into play. Everyone moves to the Hallway. Remove the Study, and discard the enemies there.
  the_barrier:
    title: The Barrier
    detail: As a round ends, those in the Hallway may spend {3 * players} clues.
    then: Reveal the Parlor and put Lita Chantler there. The Ghoul Priest spawns in the Hallway.
  what_have_you_done:
    title: What Have You Done?
    detail: Defeat the Ghoul Priest.
    then: The lead investigator decides whether the house burns (Resolution 1) or stands (Resolution 2).
victory:
  attic: {if: not return_to, name: Attic, once: [the_barrier]}
  cellar: {if: not return_to, name: Cellar, once: [the_barrier]}
  core_attic: {if: return_to, name: Attic}
  core_cellar: {if: return_to, name: Cellar}
  field_of_graves: {if: return_to, name: Field of Graves}
  ghoul_pits: {if: return_to, name: Ghoul Pits}
  ghoul_priest: {name: Ghoul Priest, points: 2, once: [what_have_you_done]}
  flesh_eater: Flesh-Eater
  icy_ghoul: Icy Ghoul
  corpse_hungry_ghoul: {if: return_to, name: Corpse-Hungry Ghoul}
  ghoul_from_the_depths: {if: return_to, name: Ghoul from the Depths}
exits:
  resigned: {label: Resigned, everyone: all_resigned, fills: resigned}
