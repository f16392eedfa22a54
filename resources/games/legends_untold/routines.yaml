routines:
  heal_fully:
    - {if: is_forgehand, set: {momentum: ready, smithing: ready, caving: ready}}
    - {if: is_performer, set: {defensive: ready, acrobat: ready, rough_upbringing: ready}}

  # Follows the form that picks the Scout, the Exit and the Pace.
  scout_the_location:
    - do:
        - Move the Party token towards the {brightness} Exit. On the Readiness Tracker, show {brightness} and {pace}. Ambient and March need no token.
    - if: retreated
      then:
        - do: Take the Location card that you left, {next_location}. Slide its footsteps under the corner with your Exit.
      else:
        - do: Turn up the top Location card, {next_location}. Slide its footsteps under the corner with your Exit.
    - if: not scouting_bonus
      do: "{names(place == 'scout')} makes the Scouting Test: roll three dice."
    - if: scouting_bonus > 0
      do: "{names(place == 'scout')} makes the Scouting Test: roll three dice and add {scouting_bonus}."
    - if: scouting_bonus < 0
      do: "{names(place == 'scout')} makes the Scouting Test: roll three dice and take off {-scouting_bonus}."
    - if: next_scouting > 0
      found: That counts the +{next_scouting} you carried into this Test.
    - if: next_scouting < 0
      found: That counts the −{-next_scouting} you carried into this Test.
    - {dice: scouting, who: place == 'scout'}
    - ask: readiness
      name: Scouting Test
      prompt: How did the Scouting Test go?
      detail: "{scouting_difficulty}"
      options:
        alert: {label: Alert, detail: 4 or more above the Difficulty.}
        bold: {label: Bold, detail: "Equal to the Difficulty, or up to 3 above."}
        careless: {label: Careless, detail: Below the Difficulty.}
      then:
        - set: {readiness: =answer}
    - {if: readiness != 'bold', do: "Put the Readiness token on the tracker, {readiness} side up."}
    - {if: readiness == 'bold', do: Leave the Readiness token off the tracker.}
    - {if: arg.after_first, do: "If you kept the Runestone or the Molog as a reminder, discard the Runestone and box the Molog."}
    - set: {next_scouting: 0}
    - if: pace != 'rush'
      then:
        - do: Spend {2 if pace == 'sneak' else 1} Time for your Pace. Each Time discards the top Event card, face down and unseen.
        - {add: {time: 2 if pace == 'sneak' else 1}, why: Scouting}
        - use: events

  marching_order:
    - ask: scout
      kind: character
      name: the Scout
      prompt: Who goes first, as Scout?
      detail: The Scout picks the Exit and the Pace. The other Hero is the Guard. Put the two tokens on their Occupation cards.
      who: not unconscious
      then:
        - {set: {place: "='scout' if id == answer else 'guard'"}, who: "true"}
    - ask: exit
      name: the Exit
      prompt: Which Exit?
      options:
        bright: {if: chapter != 'turn_1', label: Bright, detail: "Easiest to scout, but −2 to Surprise a Foe."}
        ambient: {label: Ambient, detail: Neither helps nor hinders.}
        dark: {label: Dark, detail: "Hardest to scout, but +2 to Surprise a Foe."}
      then: [set: {brightness: =answer}]
    - ask: pace
      name: the Pace
      prompt: At what Pace?
      options:
        sneak: {label: Sneak, detail: 2 Time. +2 on Scouting and Surprise Tests.}
        march: {label: March, detail: 1 Time. No modifier.}
        rush: {label: Rush, detail: No Time. −2 on Scouting and Surprise Tests.}
      then: [set: {pace: =answer}]

  # No scene takes over 8 Time, and each Time can bring one Event.
  events: [use: event, use: event, use: event, use: event, use: event, use: event, use: event, use: event]

  event:
    - if: time >= event_at
      then:
        - found: That Time reaches the last card of the Event Deck, so turn it over and resolve it.
        - if: not events
          then: [use: molog]
          else: [use: unknown_event]

  molog:
    - do: "The Event is A Molog Approaches. Make a Persuade (Charm) Basic Test against 12. Charm is 1 for the Forgehand and 3 for the Performer."
    - add: {events: a_molog_approaches}
    - {dice: molog, who: is_performer and not unconscious}
    - form:
        - ask: molog
          name: the Molog
          prompt: Did you persuade the Molog?
          detail: Keep the card until your next Scouting Test, then box it.
          options:
            passed: {label: Passed, detail: +2 on the next Scouting Test., then: [add: {next_scouting: 2}]}
            failed: {label: Failed, detail: −2 on the next Scouting Test., then: [remove: {next_scouting: 2}]}
        - {use: new_event_deck, with: {after: molog}}

  unknown_event:
    - do: Do what the card says. This guide lacks its text, so enter on the Log page any Time, Damage or modifier that it gives.
    - form:
        - ask: event
          kind: text
          name: the Event
          prompt: Which Event was it?
          detail: Flooded Caves, Darkness or Bat Swarm.
          default: ""
          then: [add: {events: =answer}]
          else: [add: {events: an_event}]
        - use: new_event_deck

  new_event_deck:
    - ask: event_deck
      kind: number
      name: the new Event Deck
      prompt: Shuffle the discarded Events into a new Event Deck. How many cards has it?
      detail: Go by your own count. The rulebook expects 2 the first time, although its setup leaves 3.
      min: 1
      max: 4
      default: 3 if arg.after == 'molog' else max(3 - count(events), 1)
      then: [add: {event_at: answer}]

  # Goes inside the form that follows a scene where Talents may be used or Drained.
  how_the_heroes_stand:
    - ask: exhausted
      kind: choices
      name: Exhausted Talents
      prompt: Which Talents are now Exhausted?
      detail: Those turned sideways.
      default: =exhausted_talents
      options: &talents
        momentum: {label: Momentum, detail: Forgehand}
        smithing: {label: Smithing, detail: Forgehand}
        caving: {label: Caving, detail: Forgehand}
        defensive: {label: Defensive, detail: Performer}
        acrobat: {label: Acrobat, detail: Performer}
        rough_upbringing: {label: Rough Upbringing, detail: Performer}
    - ask: drained
      kind: choices
      name: Drained Talents
      prompt: Which Talents are now Drained?
      detail: Those turned face down, one for each Damage.
      default: =drained_talents
      options: *talents
    - ask: unconscious
      kind: characters
      name: who fell Unconscious
      prompt: Was anyone knocked Unconscious?
      detail: It takes Damage when all three of a Hero’s Talents are already Drained.
      who: not unconscious
      default: []
      then: [set: {unconscious: true}]
    - if: "'discarded_food' in loot"
      ask: ate
      kind: flag
      name: the Discarded Food
      prompt: Did you use up the Discarded Food?
      default: false
      then: [remove: {loot: discarded_food}]

  # Follows that form.
  mark_the_talents:
    - who: is_forgehand
      set:
        momentum: ='drained' if unconscious or 'momentum' in answer.drained else 'exhausted' if 'momentum' in answer.exhausted else 'ready'
        smithing: ='drained' if unconscious or 'smithing' in answer.drained else 'exhausted' if 'smithing' in answer.exhausted else 'ready'
        caving: ='drained' if unconscious or 'caving' in answer.drained else 'exhausted' if 'caving' in answer.exhausted else 'ready'
    - who: is_performer
      set:
        defensive: ='drained' if unconscious or 'defensive' in answer.drained else 'exhausted' if 'defensive' in answer.exhausted else 'ready'
        acrobat: ='drained' if unconscious or 'acrobat' in answer.drained else 'exhausted' if 'acrobat' in answer.exhausted else 'ready'
        rough_upbringing: ='drained' if unconscious or 'rough_upbringing' in answer.drained else 'exhausted' if 'rough_upbringing' in answer.exhausted else 'ready'
    - {if: not anyone(not unconscious), use: defeat}

  cross_the_chasm:
    - {if: way_across == 'climb', dice: climb, who: is_forgehand == forgehand_is_crossing}
    - {if: way_across == 'throw', dice: throw, who: is_forgehand == forgehand_is_crossing}
    - {if: way_across == 'leap', dice: leap, who: is_forgehand == forgehand_is_crossing}
    - if: forgehand_is_crossing
      then:
        - {if: way_across == 'climb', do: "The Forgehand Climbs: the best three of four dice at +2, against 11. Exhaust Caving for +2 more."}
        - {if: way_across == 'throw', do: "The Forgehand Throws a line: the best three of four dice at +3, against 13. Exhaust Smithing for +1 more."}
        - {if: way_across == 'leap', do: "The Forgehand Leaps: the best three of four dice at +2, against 14."}
      else:
        - {if: way_across == 'climb', do: "The Performer Climbs: three dice at +1, against 11. Exhaust Acrobat to make it a Leap (Grace) Test at +2 instead."}
        - {if: way_across == 'throw', do: "The Performer Throws a line: three dice at +1, against 13."}
        - {if: way_across == 'leap', do: "The Performer Leaps: three dice at +2, against 14. Exhaust Acrobat for +1 more."}

  test_against_shug:
    - {if: answer.approach == 'performer_intrigues', dice: intrigue, who: is_performer}
    - {if: answer.approach == 'forgehand_intrigues', dice: intrigue, who: is_forgehand}
    - {if: answer.approach == 'performer_coerces', dice: coerce, who: is_performer}
    - {if: answer.approach == 'forgehand_coerces', dice: coerce, who: is_forgehand}

  rest_phase:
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
                  prompt: "{which_to_heal}"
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

  defeat:
    - say: With both Heroes Unconscious, the Adventure is lost.
    - recap: Both Heroes fell in the caves.
    - ask: again
      kind: flag
      name: starting again
      prompt: Start the Adventure again?
      default: false
      then: [next: setup]
      else:
        - result: lose
        - end: Master Shug waits in the dark, and nobody comes.
