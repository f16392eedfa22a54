title: Court of the Ancients
kind: Scenario
page: 28
gather:
  - items: [Court of the Ancients, Domination, Dreams, Elder Mist, The Inescapable, R’lyeh, Star Spawn]
  - {if: headed_west, items: [Stowaways]}
  - {if: not headed_west, items: [Pilgrims]}
standalone: [use: approximate_bag]
steps:
  - if: headed_west
    then:
      - found: The expedition headed west, so you enter from below.
      - title: Court of the Ancients 1
        page: 28
        story: >-
          You climb in silence for so long that Andy is ready to lie down on the steps and stay there. Then a hatch gives
          way overhead, and you rise into a hall like the nave of a cathedral. Galleries circle a great lift, and every
          wall burns with green script. It is a library, and libraries have treasures.
    else:
      - found: The expedition headed east, so you enter from above.
      - title: Court of the Ancients 2
        page: 28
        story: >-
          You drop onto the highest gallery of a tower whose every wall is written on. Ruby nearly trips over a man in a
          patched robe, so lately killed that he is still warm: you are not the first to come here. Far below, something
          bellows. Ruby suggests that you hurry.
  - use: route_token
  - each: task == 'plumb_the_depths'
    then:
      - title: "{name}: Plumb the Depths"
        page: 28
        story: >-
          The carvings tell of an exodus between the stars. You touch the eye of one graven monster, and its memories
          pour into you, age upon age of history from before there were people. It is everything you ever wanted to
          know. You are starting to forget who wanted it.
      - ask: plumb_the_depths
        name: Plumb the Depths
        prompt: "{name}, do you let go?"
        options:
          look_away:
            label: Look away
            detail: Erase 1 progress. Everyone starts with 1 clue.
            then:
              - remove: {progress: 1}
              - later: Everyone starts with 1 clue from the pool, from {name}’s Task.
          seek:
            label: Seek the truth
            detail: Mark 2 progress and suffer 1 mental trauma. Everyone starts with 1 fewer card.
            then:
              - add: {progress: 2, mental: 1}
              - later: Everyone’s opening hand has 1 fewer card, from {name}’s Task.
  - setup:
      - do:
          - Lay out Twisting Catwalks, West Antechamber, East Antechamber and Ancient Altar as below.
          - Shuffle the Crumbling Archives, box one at random, and deal the others into the five spaces marked “?”.
          - Put Great Lift on level {1 if headed_west else 4}, (Inactive) side up.
      - if: headed_west
        then:
          - do: Everyone starts at East Antechamber.
        else:
          - do: Everyone starts at Twisting Catwalks.
      - if: headed_west
        then:
          - diagram: from_below
          - do:
              - Use agendas 1a, Ruined Archives, and 2a, Unstable Foundations, with acts 1a, Steps of Giants, and 2a, Escape the Tower (v. I). Box the others.
              - Set aside Star Spawn Observer, and box two other Star Spawn cards at random.
        else:
          - use: flood_tokens
          - do: Fully flood level 1, and partially flood level 2.
          - diagram: from_above
          - do:
              - Use agendas 1a, Flooded Archives, and 2a, Unstable Foundations, with acts 1a, Steps of Giants, and 2a, Escape the Tower (v. II). Box the others.
              - Set aside Star Spawn Observer, and box the rest of the Star Spawn set.
      - do: Set aside Shard of Y’ch’lecht and Colossal Tyrant.
      - if: creature_defeated
        then: [use: creature_gone]
        else:
          - found: The creature still lives, so it is not far behind you.
          - do: Set aside The Inescapable enemy. The rest of its set goes in the encounter deck.
      - use: artifact_or_item
      - use: encounter_deck
      - use: ready_the_investigators
  - play: [use: glyphs]
    resolutions:
      R1: {if: headed_west}
      R2: {if: not headed_west}
      no_resolution: {detail: Everyone resigned or was defeated.}
  - form:
      - use: game_over
      - {ask: artifact, kind: flag, prompt: Someone held the Shard of Y’ch’lecht at the end, default: false}
  - use: on_to_the_resolution
sections:
  no_resolution:
    - title: No resolution
      story: >-
        Your companions find you standing entranced at the edge of a terrible drop. You remember nothing of the court,
        not one line of it. Behind you most of the tower is rubble, and all it knew has gone with it.
    - recap: The Court of the Ancients fell, and took your memory of it too.
    - go: away
  R1:
    - title: Resolution 1
      story: >-
        You scramble out through the broken roof as the tower comes apart beneath you. Andy counts heads twice, and
        everyone is there. Below, the spires of R’lyeh seem to bend and ripple in the gale.
    - recap: You climbed out of the Court of the Ancients as it fell.
    - go: away
  R2:
    - title: Resolution 2
      story: >-
        The slab in the floor grinds aside at last, and there are steps winding down beneath it. Masonry is crashing
        all around, and Ruby is shouting at you to move. You leave the library to its ruin and go underground.
    - recap: You escaped down through the Court of the Ancients as it fell.
    - go: away
  away:
    - use: cross_off_the_map
    - {use: keep_the_artifact, with: {artifact: shard_of_ychlecht}}
    - use: victory_xp
    - use: end_if_standalone
    - {if: westward, then: [next: obsidian_canyons], else: [next: the_grand_vault]}
table:
  counters:
    glyph_cards: {label: Glyph cards in the victory display, of: track, max: 10}
    stowaway_here: {label: A Stowaway is here, of: character, steps: [No, Yes]}
    flooded_here: {label: Flooded here, of: character, steps: [No, Yes]}
  symbols:
    easy:
      skull: {value: -glyph_cards, rule: −1 for each Glyph card in the victory display.}
      cultist: {value: -4 if stowaway_here else -2, rule: "−2, or −4 with a Stowaway enemy here."}
      tablet: {value: -2, again: flooded_here, rule: "−2. If flooded, reveal another."}
      elder_thing: {value: -4, always: "If you are fighting or evading, take 1 damage or 1 horror."}
    hard:
      skull: {value: -glyph_cards - 1, rule: "−1, and −1 more for each Glyph card in the victory display."}
      cultist: {value: -5 if stowaway_here else -3, rule: "−3, or −5 with a Stowaway enemy here."}
      tablet: {value: -3, again: flooded_here, rule: "−3. If flooded, reveal another."}
      elder_thing: {value: -5, always: "If you are fighting or evading, take 1 damage and 1 horror."}
  layouts:
    from_below:
      if: headed_west
      title: The tower
      row_labels: [Level 4, Level 3, Level 2, Level 1]
      caption: The lift slides up and down the middle, and connects to its left and right.
      rows:
        - [Twisting Catwalks, ., "?", .]
        - ["?", ., "?", .]
        - ["?", ., "?", .]
        - [West Antechamber, Great Lift, {name: East Antechamber, kind: start}, Ancient Altar]
    from_above:
      if: not headed_west
      title: The tower
      levels: [Dry, Partial, Full]
      row_labels: [Level 4, Level 3, Level 2, Level 1]
      row_levels: [0, 0, 1, 2]
      caption: The lift slides up and down the middle, and connects to its left and right.
      rows:
        - [{name: Twisting Catwalks, kind: start}, Great Lift, "?", .]
        - ["?", ., "?", .]
        - ["?", ., "?", .]
        - [West Antechamber, ., East Antechamber, Ancient Altar]
