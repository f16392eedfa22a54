phrases:
  defeat_by_damage: [{if: "'finality' in ultimatums", text: Killed by damage}, text: Physical trauma]
  defeat_by_horror: [{if: "'finality' in ultimatums", text: Insane from horror}, text: Mental trauma]

routines:
  # Ends a setup.
  ready_the_investigators:
    - each: physical or mental
      then:
        - if: physical and mental
          do: "{name} starts with {physical} damage and {mental} horror, from trauma."
        - if: not mental
          do: "{name} starts with {physical} damage, from trauma."
        - if: not physical
          do: "{name} starts with {mental} horror, from trauma."
    - each: owed
      then:
        - do: "{name} has yet to add to their deck: {owed}."
    - if: ultimatums and boons
      do: "Remember what you took on: {ultimatums}; {boons}."
    - if: (ultimatums or boons) and not (ultimatums and boons)
      do: "Remember what you took on: {ultimatums}{boons}."
    - use: variants_at_setup
    - if: banned_allies
      do: "Nobody may bring {banned_allies}."
    - if: hard_side
      then:
        - do: Set the scenario reference card to its Hard/Expert side.
      else:
        - do: Set the scenario reference card to its Easy/Standard side.

  # Goes inside the form that follows a game. `no_xp` names a resolution that pays no XP. With `own_fate`, the
  # scenario itself takes the defeated out, so they must still be there for it.
  how_the_game_ended:
    - if: answer.resolution != arg.no_xp
      ask: victory
      kind: number
      name: victory points
      prompt: Victory points
      detail: The total Victory X in the victory display.
      max: 99
      default: 0
    - ask: defeated
      name: who was defeated
      prompt: Who was defeated?
      detail: Damage leaves physical trauma and horror leaves mental. An agenda or card says which it gives. Resigning is not defeat.
      per_character: true
      blank: Not defeated
      options:
        physical:
          label: "{defeat_by_damage}"
          then:
            - {add: {physical: 1}, why: Defeated}
            - {if: "'finality' in ultimatums and not arg.own_fate", set: {status: killed}, why: Ultimatum of Finality}
        mental:
          label: "{defeat_by_horror}"
          then:
            - {add: {mental: 1}, why: Defeated}
            - {if: "'finality' in ultimatums and not arg.own_fate", set: {status: insane}, why: Ultimatum of Finality}
        physical_by_card:
          if: "'finality' in ultimatums"
          label: Physical trauma, by a card
          then: [{add: {physical: 1}, why: Defeated}]
        mental_by_card:
          if: "'finality' in ultimatums"
          label: Mental trauma, by a card
          then: [{add: {mental: 1}, why: Defeated}]
        no_trauma: {label: "Defeated, no trauma"}
      then:
        - {if: "'persephone' in boons", add: {xp_earned: 3}, why: Boon of Persephone}
    - if: "'osiris' in boons"
      ask: osiris
      name: Boon of Osiris
      prompt: Who rose again by the Boon of Osiris?
      detail: That first defeat still leaves its trauma.
      per_character: true
      blank: Not used
      options:
        physical: {label: Physical trauma, then: [add: {physical: 1}]}
        mental: {label: Mental trauma, then: [add: {mental: 1}]}
    - if: "'the_scream' in ultimatums"
      ask: scream
      kind: text
      name: Ultimatum of the Scream
      prompt: Which unique allies were defeated?
      detail: Leave out story assets and weaknesses.
      default: ""
      then: [add: {banned_allies: =answer}]

  # Follows that form.
  on_to_the_resolution:
    - if: "'the_spiral' in ultimatums"
      ask: spiral_weaknesses
      kind: draw
      from: basic_weaknesses
      name: Ultimatum of the Spiral
      prompt: Each defeat costs a random basic weakness.
      per_character: true
      who: fell
      blank: Draw it later
      then: [add: {cards: =answer}]
      else: [add: {owed: a_random_basic_weakness}]
    - go: resolution

  victory_xp:
    - {add: {xp_earned: answer.victory}, why: Victory display}
