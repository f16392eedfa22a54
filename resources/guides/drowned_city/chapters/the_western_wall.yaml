title: The Western Wall
kind: Scenario
page: 12
gather:
  - items: [The Western Wall, Cosmic Legacy, Deep Ones, Flood, R’lyeh, Star Spawn, The Inescapable, Undersea Creatures, Agents of Cthulhu]
standalone: [use: approximate_bag]
steps:
  - if: headed_west
    then:
      - found: The expedition headed west, so you go down the wall.
      - title: The Western Wall 1
        page: 12
        story: >-
          The beach curves too evenly, and by noon you understand why: you are walking on the rim of a colossal
          rampart. Far down through the green water you can make out a round plaza. The ruins on the wall’s face still
          hold pockets of air. From one to the next, with care, you might climb all the way to the bottom.
    else:
      - found: The expedition headed east, so you go up the wall.
      - title: The Western Wall 2
        page: 12
        story: >-
          R’lyeh is still rising, and its stonework groans and sloughs away around you. The only road home is up the
          face of the great rampart, from the seabed to the sky. To swim straight for the surface would kill you with
          the bends. You will have to creep from one pocket of trapped air to the next.
  - each: task == 'do_no_harm'
    then:
      - title: "{name}: Do No Harm"
        page: 12
        story: >-
          A stranger in a patched robe lies near the foot of your path, his skin ringed with round, festering wounds.
          You clean and bind them, and at last his eyes flutter open. He has strength for only one word: “Mother.”
      - ask: do_no_harm
        name: Do No Harm
        prompt: "{name}, what becomes of him?"
        options:
          help:
            label: Bring him along
            detail: He will slow you down. The agenda starts with 1 doom.
            then:
              - record: helped_pilgrim
              - later: Once all else is set up, add 1 doom to the agenda, for the wounded pilgrim.
          leave:
            label: Leave him behind
            detail: Your starting location gets no clues.
            then:
              - record: left_pilgrim
              - later: You left the pilgrim, so the starting location gets no clues when it is revealed.
  - say: The setup below is printed on page {13 if headed_west else 14}.
  - setup:
      - if: headed_west
        then:
          - do:
              - Put Western Wall on level 1. Everyone starts there.
              - Set aside Obsidian Foundations, Drowned Shanty, Sunken Stairway, Shattered Ruins and Undersea Vault.
              - Of the other Walkway locations, box two at random. Five remain.
              - Shuffle Drowned Shanty, Sunken Stairway and Shattered Ruins in with those five. Deal six, unrevealed, onto levels 2 to 4, below the start.
              - Shuffle Obsidian Foundations in with the last two, and deal all three, unrevealed, onto level 5.
        else:
          - do:
              - Put Obsidian Foundations on level 1. Everyone starts there.
              - Set aside Western Wall, Drowned Shanty, Sunken Stairway, Shattered Ruins and Undersea Vault.
              - Of the other Walkway locations, box two at random. Five remain.
              - Shuffle Drowned Shanty, Sunken Stairway and Shattered Ruins in with those five. Deal six, unrevealed, onto levels 2 to 4, above the start.
              - Shuffle Western Wall in with the last two, and deal all three, unrevealed, onto level 5.
      - use: flood_tokens
      - if: headed_west
        then:
          - do: Partially flood levels 2 and 3, and fully flood levels 4 and 5. Level 1 is dry.
          - diagram: descent
          - do:
              - Use act 1a, Descend into the Abyss, and box the other act.
              - Set aside The Inescapable enemy.
        else:
          - do: Fully flood levels 1 and 2, and partially flood levels 3 and 4. Level 5 is dry.
          - diagram: ascent
          - do: Use act 1a, Ascend the Wall, and box the other act.
          - if: creature_defeated
            then: [use: creature_gone]
            else: [found: "The creature still lives, so The Inescapable set goes in the encounter deck."]
      - do:
          - Set aside the Hunting Parasite weakness and the two-sided Seafloor Frieze.
          - Set aside Coral Star Spawn, and box the rest of the Star Spawn set.
      - {if: headed_west, then: [use: expedition_item], else: [use: artifact_or_item]}
      - use: encounter_deck
      - use: ready_the_investigators
  - play: [use: glyphs]
    resolutions:
      R1: {if: headed_west}
      R2: {if: not headed_west}
      no_resolution: {detail: Everyone was defeated.}
  - form: [use: game_over]
  - use: on_to_the_resolution
sections:
  no_resolution:
    - title: No resolution
      story: >-
        Your companions half carry you along the wall, stopping to let you breathe in each hollow of stale air. Outside,
        misshapen things circle in the gloom and keep pace with you. You will be seeing them in your sleep.
    - recap: You had to be carried across the Western Wall.
    - go: across
  R1:
    - title: Resolution 1
      story: >-
        Your boots touch the floor of the ocean. Pallid weeds sway around you, and fish from the morning of the world
        drift between them. One, with eyes like lamps, comes straight for your throat, and sheers away at the last
        instant from a wall of force that is holding back the sea.
    - recap: You climbed down the Western Wall to the ocean floor.
    - go: across
  R2:
    - title: Resolution 2
      story: >-
        You drag yourselves over the top as another tremor shoves the city higher. Ruby, who bet Andy that she would be
        back first, develops a sudden and convincing limp. Nobody could hold an injured woman to a wager. Together you
        start along the sand towards the Cassandra.
    - recap: You scaled the Western Wall and came back to the light.
    - go: across
  across:
    - use: cross_off_the_map
    - each: task == 'do_no_harm'
      then:
        - if: helped_pilgrim
          then:
            - found: The expedition helped the pilgrim, so he is still with you.
            - title: "{name}: Do No Harm"
              story: >-
                He weakens with every yard of the crossing, and nothing you try is any use. As you set him down at the
                far side, his skin splits and toothed worms come boiling out. The dead man sits up. He reaches for you.
            - add: {cards: hunting_parasite, progress: 2}
            - do: "{name} adds the set-aside Hunting Parasite to their deck for good. It does not count towards deck size."
          else:
            - found: The expedition did not help the pilgrim, so he weighs on your mind.
            - title: "{name}: Do No Harm"
              story: >-
                The wall is behind you, but the stranger is not. Perhaps he could have been saved. At the very least,
                he need not have died alone.
            - {add: {mental: 1}, remove: {progress: 1}}
    - use: victory_xp
    - use: end_if_standalone
    - {if: not westward, next: sepulchre_of_the_sleeper}
    - title: Resolution 3
      story: >-
        A dome of pale light stands on the seabed ahead. A falling rock drops clean through it, so the barrier stops
        water and nothing else, and whatever powers it from the middle is just what Tillinghast would pay for. Nearer
        at hand, a round doorway leads into the roots of the city.
    - ask: next
      name: where next
      prompt: Where do you go?
      options:
        the_drowned_quarter: {label: Explore the dome, detail: Play The Drowned Quarter., then: [next: the_drowned_quarter]}
        the_apiary: {label: Go underground, detail: Leave the dome for good and play The Apiary., then: [next: the_apiary]}
table:
  counters:
    level: {label: Your level, of: character, min: 1, max: 5, start: 1}
    flood:
      label: Flood here
      of: character
      steps: [Dry, Partial, Full]
      start: 0 if headed_west else 2
      detail: With a Diving Suit, count a full flood as partial.
  symbols:
    easy:
      skull: {value: -level, rule: Minus your level.}
      cultist: {value: -3, on_fail: Take 1 damage if your location is fully flooded.}
      tablet: {value: -3, on_fail: The flood rises at your location.}
      elder_thing: {value: -5 if flood == 2 else -3, rule: "−3, or −5 if fully flooded."}
    hard:
      skull: {value: -level - 2, rule: "Minus your level, and −2 more."}
      cultist: {value: -5, always: Take 1 damage if your location is fully flooded.}
      tablet: {value: -5, always: The flood rises at your location.}
      elder_thing: {value: -5, fails: flood == 2, rule: "−5, or an automatic failure if fully flooded."}
  layouts:
    descent:
      if: headed_west
      title: Down the wall
      centred: true
      levels: [Dry, Partial, Full]
      row_labels: [Level 1, Level 2, Level 3, Level 4, Level 5]
      row_levels: [0, 1, 1, 2, 2]
      caption: Each location connects to the rows above and below it.
      rows: [[{name: Western Wall, kind: start}], ["?"], ["?", "?"], ["?", "?", "?"], ["?", "?", "?"]]
    ascent:
      if: not headed_west
      title: Up the wall
      centred: true
      levels: [Dry, Partial, Full]
      row_labels: [Level 5, Level 4, Level 3, Level 2, Level 1]
      row_levels: [0, 1, 1, 2, 2]
      caption: Each location connects to the rows above and below it.
      rows: [["?", "?", "?"], ["?", "?", "?"], ["?", "?"], ["?"], [{name: Obsidian Foundations, kind: start}]]
