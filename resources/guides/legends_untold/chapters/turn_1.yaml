title: "Turn 1: the Cross Roads"
steps:
  - heading: Scouting Phase
    say: You stand in the Cave Mouth. Its Dark Exit is at the bottom left and its Ambient Exit at the bottom right. Its campfire plays no part yet.
  - form: [use: marching_order]
  - {use: scout_the_location, with: {location: Cross Roads}}

  - heading: Adventure Phase
    say: An Obstacle bars the way in, and a Discovery lies beyond it. There is a campfire here, and no Foe. The Animals and the Gas do nothing for now.
  - heading: The Chasm
  - do:
      - Turn up the Chasm from the Obstacle Deck. One after the other, each Hero must pass one of its three Tests, trying again after a failure.
      - "Climb (Brawn) against 11: 1 Time for each try, pass or fail. Forgehand +2, and +2 more by Exhausting Caving. Performer +1, or Exhaust Acrobat to make it a Leap (Grace) Test at +2."
      - "Throw (Handle) against 13: 1 Damage for each failure. Forgehand +3, and +1 more by Exhausting Smithing. Performer +1."
      - "Leap (Grace) against 14: 1 Damage for each failure. Both Heroes +2, and the Performer +1 more by Exhausting Acrobat."
  - say: >-
      Caving gives the Forgehand Mastery here: roll four dice and keep the best three. Exhaust a Talent before you
      roll, and its bonus lasts for every try at that Test. If the first Hero passes by 2 or more, the second crosses
      with no roll and no cost. For each Damage, Drain a Talent.
  - {if: readiness == 'alert', found: "The Party is Alert, so add 2 to every one of these Tests."}
  - form:
      - ask: climbs
        kind: number
        name: Time at the Chasm
        prompt: How much Time did the crossing take?
        detail: One for each try at climbing. If the Event Deck ran out, its Event comes next.
        max: 8
        default: 0
        then: [{add: {time: answer}, why: The Chasm}]
      - use: how_the_heroes_stand
  - use: mark_the_talents
  - use: events
  - do:
      - Discard the Chasm, and move the Party token to the centre of the Cross Roads.
      - Turn up Adventure cards in search of a Discovery. First comes the Discarded Food. Set it aside, as it is not yours yet.
  - recap: You got over a chasm and reached the Cross Roads.

  - heading: The Spiked Pit
  - if: readiness == 'careless'
    then:
      - found: Next comes a Booby Trap. The Party is Careless, so it springs.
      - each: place == 'scout' and not unconscious
        then: [do: "{name}, the Scout, takes 1 Damage."]
      - each: place == 'guard' and not unconscious
        then: [do: "{name}, the Guard, makes a Leap (Grace) Test against 13 at +2, and takes 1 Damage on a failure."]
      - form: [use: how_the_heroes_stand]
      - use: mark_the_talents
      - recap: You blundered into a spiked pit.
    else:
      - found: Next comes a Booby Trap. The Party is not Careless, so just discard it.

  - heading: The Runestone
    say: >-
      The next card is your Discovery. It is a Curiosity, so you may pass it by. Otherwise one Hero makes a single
      Solve (Reason) Test: Forgehand +1, Performer +2. Neither has Mastery.
  - ask: runestone
    name: the Runestone
    prompt: What did the Solve Test come to?
    options:
      insight:
        label: 16 or more
        detail: Look ahead in the Location Deck.
        then: [do: "Look at the next three Location cards (only one is left), and put them back in any order. Discard the Runestone."]
      guided:
        label: 12 to 15
        detail: +2 on the next Scouting Test.
        then: [add: {next_scouting: 2}, do: Keep the Runestone as a reminder.]
      delayed:
        label: 10 or 11
        detail: Spend 1 Time.
        then: [add: {time: 1}, do: "Spend 1 Time, and discard the Runestone."]
      misled:
        label: 9 or less
        detail: Spend 1 Time, with −2 on the next Scouting Test.
        then: [{add: {time: 1}, remove: {next_scouting: 2}}, do: "Spend 1 Time, and keep the Runestone as a reminder."]
      ignored:
        label: We leave it alone
        detail: The Discarded Food stays here too.
        then: [do: "Pile the Runestone on the Discarded Food, beside the Cross Roads."]
  - if: answer.runestone != 'ignored'
    then:
      - add: {loot: discarded_food}
      - do: Take the Discarded Food. Discard it whenever you like to Heal up to two Talents.
      - recap: You puzzled over a runestone, and found some food.
      - use: events

  - heading: Exploration Phase
    say: This phase is for Barriers and Search Zones. The training scenario uses neither.

  - heading: Rest Phase
  - do: Restore every Exhausted Talent by turning it upright.
  - why: Rest
    set:
      momentum: ='ready' if momentum == 'exhausted' else momentum
      smithing: ='ready' if smithing == 'exhausted' else smithing
      caving: ='ready' if caving == 'exhausted' else caving
      defensive: ='ready' if defensive == 'exhausted' else defensive
      acrobat: ='ready' if acrobat == 'exhausted' else acrobat
      rough_upbringing: ='ready' if rough_upbringing == 'exhausted' else rough_upbringing
  - if: "'discarded_food' in loot and anyone(wounds and not unconscious)"
    ask: food_heals
    kind: choices
    name: eating the Discarded Food
    prompt: Eat the Discarded Food to Heal up to two Talents?
    detail: Pick none to keep it.
    max: 2
    default: []
    options:
      momentum:
        if: anyone(momentum == 'drained' and not unconscious)
        label: Momentum
        then: [{who: is_forgehand, set: {momentum: ready}}]
      smithing:
        if: anyone(smithing == 'drained' and not unconscious)
        label: Smithing
        then: [{who: is_forgehand, set: {smithing: ready}}]
      caving:
        if: anyone(caving == 'drained' and not unconscious)
        label: Caving
        then: [{who: is_forgehand, set: {caving: ready}}]
      defensive:
        if: anyone(defensive == 'drained' and not unconscious)
        label: Defensive
        then: [{who: is_performer, set: {defensive: ready}}]
      acrobat:
        if: anyone(acrobat == 'drained' and not unconscious)
        label: Acrobat
        then: [{who: is_performer, set: {acrobat: ready}}]
      rough_upbringing:
        if: anyone(rough_upbringing == 'drained' and not unconscious)
        label: Rough Upbringing
        then: [{who: is_performer, set: {rough_upbringing: ready}}]
    then: [remove: {loot: discarded_food}]
  - if: anyone(wounds or unconscious)
    ask: camp
    kind: number
    name: Camping
    prompt: How much Time do you spend in Camp?
    detail: By this campfire, each Time Heals one Drained Talent on both Heroes. An Unconscious Hero uses the first to wake. Healing now is wise.
    max: 4
    default: 0
  - if: answer.camp
    then:
      - {add: {time: answer.camp}, why: Camping}
      - each: wounds or unconscious
        then:
          - if: healing >= wounds
            then: [use: heal_fully]
            else:
              - if: healing
                ask: heal
                kind: choices
                name: Healing
                prompt: Which {'Talent' if healing == 1 else 'two Talents'} does {name} Heal?
                min: healing
                max: healing
                options:
                  momentum: {if: momentum == 'drained', label: Momentum, then: [set: {momentum: ready}]}
                  smithing: {if: smithing == 'drained', label: Smithing, then: [set: {smithing: ready}]}
                  caving: {if: caving == 'drained', label: Caving, then: [set: {caving: ready}]}
                  defensive: {if: defensive == 'drained', label: Defensive, then: [set: {defensive: ready}]}
                  acrobat: {if: acrobat == 'drained', label: Acrobat, then: [set: {acrobat: ready}]}
                  rough_upbringing: {if: rough_upbringing == 'drained', label: Rough Upbringing, then: [set: {rough_upbringing: ready}]}
          - set: {unconscious: false}
      - do: Spend {answer.camp} Time, and turn the Healed Talents face up.
      - use: events
  - next: turn_2
table:
  dice:
    scouting:
      if: pace
      label: Scouting Test
      sides: 6
      count: 3
      bonus: scouting_bonus
      target: difficulty
      detail: Your Pace, the Runestone and the Molog are counted for you.
