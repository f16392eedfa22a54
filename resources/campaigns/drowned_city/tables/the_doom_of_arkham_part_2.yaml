counters:
  rage:
    label: Cthulhu’s Rage
    of: track
    start: 2 if players <= 2 else 1
    max: 20
    detail: Each part of him has fight and evade {rage}.
  foe_hoary_wings:
    label: Hoary Wings
    of: track
    steps: &states [Calm, Enraged, Beaten]
    detail: Alert. As it turns Enraged, draw a Cthulhu card.
    on_edit: {set: {foe_hoary_wings_damage: 0}}
  foe_hoary_wings_damage:
    if: foe_hoary_wings == 1
    label: Damage
    of: track
    beside: foe_hoary_wings
    max: &health rage * players if 'the_sleeper' in ultimatums else rage
    on_edit: {if: &beaten arg.new == arg.max, set: {foe_hoary_wings: 2, foe_hoary_wings_damage: 0}}
  foe_fierce_visage:
    label: Fierce Visage
    of: track
    steps: *states
    detail: Alert, retaliate. Whoever turns it Enraged discards a random card.
    on_edit: {set: {foe_fierce_visage_damage: 0}}
  foe_fierce_visage_damage:
    if: foe_fierce_visage == 1
    label: Damage
    of: track
    beside: foe_fierce_visage
    max: *health
    on_edit: {if: *beaten, set: {foe_fierce_visage: 2, foe_fierce_visage_damage: 0}}
  foe_wicked_claw:
    label: Wicked Claw
    of: track
    steps: *states
    detail: Retaliate. As it turns Enraged, put 1 doom on it.
    on_edit: {set: {foe_wicked_claw_damage: 0}}
  foe_wicked_claw_damage:
    if: foe_wicked_claw == 1
    label: Damage
    of: track
    beside: foe_wicked_claw
    max: *health
    on_edit: {if: *beaten, set: {foe_wicked_claw: 2, foe_wicked_claw_damage: 0}}
  sigils: {if: agenda == 2, label: Sigils, of: track, max: 5}
  ruined: {if: false, label: Ruined locations, of: track, start: 1, max: 7}
  flood: {if: false, label: Flood here, of: character, steps: [Dry, Partial, Full], start: "'rivertown' in flooded"}
symbols:
  easy:
    skull: {value: -rage, rule: Minus Cthulhu’s Rage.}
    cultist: {value: -3, on_fail: Take 1 damage if your location is flooded.}
    tablet: {value: -3, on_fail: Drop 1 clue at your location.}
    elder_thing: {value: -1, again: true, on_fail: "Draw a Cthulhu card, at most once a round."}
  hard:
    skull: {value: -rage - 2, rule: "Minus Cthulhu’s Rage, and −2 more."}
    cultist: {value: -5, always: Take 1 damage if your location is flooded.}
    tablet: {value: -5, on_fail: Drop 1 clue at your location.}
    elder_thing: {value: -3, again: true, on_fail: "Draw a Cthulhu card, at most once a round."}
layouts:
  arkham:
    title: Arkham
    levels: [Dry, Partial, Full]
    water: true
    caption: Each Rooftops connects with the three districts on its side of town, and never floods.
    marks:
      mark:
        label: Ruined
        counts: ruined
        at: [rivertown]
        fixed: [rivertown, western_rooftops, eastern_rooftops]
        highest: {northside: 1, easttown: 1, miskatonic_university: 1, st_marys_hospital: 1}
      sigil: {label: Sigil, counts: sigils, once: [the_final_seal], fixed: [western_rooftops, eastern_rooftops]}
      cthulhu: {label: Cthulhu, roams: true, at: [rivertown]}
    feeds: {flood: level}
    links:
      northside: [downtown, miskatonic_university]
      easttown: [downtown, rivertown]
      miskatonic_university: [rivertown, st_marys_hospital, southside]
      southside: [rivertown, st_marys_hospital]
      western_rooftops: [northside, miskatonic_university, st_marys_hospital]
      eastern_rooftops: [easttown, rivertown, southside]
    rows:
      - - .
        - {name: Northside, id: northside, level: "'northside' in flooded"}
        - {name: Downtown, id: downtown, level: "'downtown' in flooded"}
        - {name: Easttown, id: easttown, level: "'easttown' in flooded"}
      - - {name: Western Rooftops, id: western_rooftops, fixed: true}
        - {name: Miskatonic University, id: miskatonic_university, level: "'miskatonic_university' in flooded"}
        - {name: Rivertown (Ruined), id: rivertown, level: "'rivertown' in flooded", kind: start}
        - {name: Eastern Rooftops, id: eastern_rooftops, fixed: true}
      - - .
        - {name: St. Mary’s Hospital, id: st_marys_hospital, level: "'st_marys_hospital' in flooded"}
        - {name: Southside, id: southside, level: "'southside' in flooded"}
        - .
agendas:
  the_doom_of_arkham:
    title: The Doom of Arkham
    doom: 3
    repeats: true
    next: []
    detail: >-
      He deals {(foe_hoary_wings < 2) + (foe_wicked_claw < 2)} damage and {(foe_hoary_wings < 2) + (foe_fierce_visage < 2)}
      horror. After the enemy phase, the water rises where he is, and you draw a Cthulhu card.
    reminders:
      - {who: flood == 2, together: true, text: "Fully flooded: {name}. Take 1 damage or 1 horror."}
    again: >-
      Cthulhu goes to the nearest fully flooded location that is not Ruined, and ruins it; its water falls to partial.
      If there is none, draw a Cthulhu card. With 7 Ruined locations everyone is killed, and you have {ruined}. Top up the
      clues on revealed locations that have no victory X. One Star Spawn and the discards join the encounter deck.
  the_final_seal:
    if: allies_have_plan
    title: The Final Seal
    doom: 10
    start: players
    detail: >-
      He deals {(foe_hoary_wings < 2) + (foe_wicked_claw < 2)} damage and {(foe_hoary_wings < 2) + (foe_fierce_visage < 2)}
      horror. After the enemy phase, draw a Cthulhu card. The flooding and the ruining have stopped.
    leave: no_trauma
    ends: no_resolution
acts:
  fight_back:
    if: not allies_have_plan
    title: Fight Back!
    detail: &clear Get all three parts of Cthulhu into the victory display.
    reminders: &cleared [The act advances if all three parts of Cthulhu were in the victory display as the round ended.]
    repeats: rage < 4
    again: &returns Cthulhu’s parts return to his board, no longer Enraged. His Rage is now {rage}.
    ends: R1
    changes:
      - &healed {set: {foe_hoary_wings_damage: 0, foe_fierce_visage_damage: 0, foe_wicked_claw_damage: 0}}
      - {add: {rage: 1}, set: &calm {foe_hoary_wings: 0, foe_fierce_visage: 0, foe_wicked_claw: 0}}
  banish_him:
    if: allies_have_plan
    title: Banish Him!
    detail: *clear
    reminders: *cleared
    repeats: rage < 3
    again: *returns
    then: >-
      Cthulhu’s parts return Enraged, and his Rage is now {rage}. Top up the clues on revealed locations that have no
      victory X. Everyone may take one of the allies that were set aside.
    changes:
      - *healed
      - {if: rage < 3, add: {rage: 1}, set: *calm}
      - if: rage >= 3
        set: {rage: 4 if players <= 2 else 5, foe_hoary_wings: 1, foe_fierce_visage: 1, foe_wicked_claw: 1}
        agenda: the_final_seal
  place_the_sigils:
    if: allies_have_plan
    title: The Final Seal
    detail: Put a sigil on 5 locations, and get all three parts of Cthulhu into the victory display.
    then: With at most 5 Ruined locations you reach Resolution 2, and with more, Resolution 3.
    ends: "'R2' if ruined <= 5 else 'R3'"
victory:
  northside: {name: "Northside, if not Ruined"}
  miskatonic_university: {name: "Miskatonic University, if not Ruined"}
  arkham_asylum: {name: "Downtown (Arkham Asylum), if not Ruined", once: [downtown]}
  hoary_wings: {name: Hoary Wings, points: 2, when: foe_hoary_wings == 2}
  fierce_visage: {name: Fierce Visage, points: 5, when: foe_fierce_visage == 2}
  wicked_claw: {name: Wicked Claw, points: 2, when: foe_wicked_claw == 2}
  star_spawn: {name: Star Spawn, copies: 4}
