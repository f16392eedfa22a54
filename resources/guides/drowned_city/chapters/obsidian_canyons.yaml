title: Obsidian Canyons
kind: Scenario
page: 32
gather:
  - items: [Obsidian Canyons, Cosmic Legacy, Elder Mist, The Inescapable, R’lyeh, Star Spawn]
  - {if: headed_west, items: [Ancient Evils]}
  - items: [Chilling Cold, Nightgaunts, Striking Fear]
standalone: [use: approximate_bag]
steps:
  - if: headed_west
    then:
      - found: The expedition headed west, so this is the way back to the beach.
      - title: Obsidian Canyons 1
        page: 32
        story: >-
          There are the gates above your landing place, tiny with distance, beyond a wilderness of warped towers and
          poisonous fog. Andy opens his waterproof bag to take a picture, and pours out a pint of seawater. Every
          photograph is ruined, and his front page with them.
    else:
      - found: The expedition headed east, so this is your way into the city.
      - title: Obsidian Canyons 2
        page: 32
        story: >-
          You waste hours wading through stinking streets that lead nowhere. At last you rope your way up to the heights
          and sight a dome, far off across the rooftops. Ruby peers over the edge and remarks that at least the fall
          would give you time to think.
  - title: Obsidian Canyons 3
    page: 32
    story: >-
      From up here you can see rubble floating in the air, coral hanging under bridges, and wrecked ships perched on
      the tops of towers. A gust nearly throws you into the gulf; to the south a storm is flickering green. When you
      look up again, the city has rearranged itself.
  - each: task == 'dreams_of_destruction'
    then:
      - title: "{name}: Dreams of Destruction"
        page: 32
        story: >-
          The voices come all at once and bring you to your knees. You see a giant in agony, branded with shining signs,
          and fire falling from the sky, and the long ages of the city under the sea. Something here is grieving. It
          wants you to grieve with it.
      - ask: dreams_of_destruction
        name: Dreams of Destruction
        prompt: "{name}, do you listen?"
        options:
          drown_out:
            label: Drown out the whispers
            detail: Erase 1 progress and suffer 1 mental trauma. You alone earn 2 XP.
            then: [{remove: {progress: 1}, add: {mental: 1, xp_earned: 2}}]
          let_in:
            label: Let it in
            detail: Mark 2 progress. Everyone draws an encounter card as their first turn begins.
            then:
              - add: {progress: 2}
              - later: Everyone draws an encounter card as their first turn begins, from {name}’s Task.
  - each: task == 'prove_your_worth'
    then:
      - title: "{name}: Prove Your Worth"
        page: 32
        story: >-
          Not one of this crew has any idea what you are capable of. Nobody has asked you to look over the climbing
          ropes, but then nobody ever does ask. This could be your moment.
      - ask: prove_your_worth
        name: Prove Your Worth
        prompt: "{name}, do you step in?"
        options:
          ropes:
            label: Redo the ropes
            detail: Help someone without asking. Everyone starts with 2 fewer resources.
            then:
              - ask: helped
                kind: character
                who: task != 'prove_your_worth' or players == 1
                name: who was helped
                prompt: "{name}, whose ropes do you redo? Do not consult them."
              - later: Everyone starts with 2 fewer resources, from {name}’s Task.
          trust:
            label: Trust their handiwork
            detail: Everyone starts with 1 more resource.
            then: [later: "Everyone starts with 1 more resource, from {name}’s Task."]
  - say: The setup below is printed on page 33, and its grids on page 35. Those for later acts are on the Table page too.
  - setup:
      - if: headed_west
        do:
          - Set aside the 14 cards of Ancient Evils, Chilling Cold and Striking Fear. Facedown, they are open sky.
          - Box Ancient Dome.
          - Set aside R’lyeh Streets, Central Spire, Floating Spire, Aerial Waterfall, Glyph Orrery and Western Wall.
      - if: not headed_west
        do:
          - Set aside the 11 cards of Chilling Cold and Striking Fear. Facedown, they are open sky.
          - Box Western Wall and Floating Spire.
          - Set aside R’lyeh Streets, Central Spire, Aerial Waterfall, Glyph Orrery and Ancient Dome.
      - do:
          - Shuffle the other Summit locations, unrevealed side up, to make the Summit deck.
          - Lay out R’lyeh Streets and four open sky as below, and fill each “?” from the bottom of the Summit deck. Everyone starts at R’lyeh Streets.
      - diagram: act_1
      - do:
          - Shuffle Central Spire in with the top three cards of the Summit deck.
      - if: headed_west
        then:
          - do: Put the two-sided Winds story card into play, Eastern Winds side up.
        else:
          - do: Put the two-sided Winds story card into play, Western Winds side up.
      - do:
          - Put 1 resource on the reference card as Storm Intensity.
          - Set aside the two-sided Sky Relic and Eroded Frieze, and Obsidian Claw.
      - if: headed_west
        then:
          - do:
              - Use agenda 1a, Encroaching Storms, with acts 1a, Scouring the Spires, 2a, Deadly Skies, and 3a, Return to the Shoreline. Box the others.
              - Shuffle the Star Spawn enemies and box two at random.
          - if: creature_defeated
            then: [use: creature_gone]
            else:
              - found: The creature still lives, so it has followed you up here.
              - do: Spawn The Inescapable, exhausted, as far from everyone as it can be.
          - use: artifact_or_item
        else:
          - do:
              - Use agenda 1a, Otherworldly Storms, with acts 1a, Searching the Spires, and 2a, To The Ancient Dome! Box the others.
              - Shuffle the Star Spawn enemies and box three at random.
              - Box one Star Vampire.
              - Set aside the whole of The Inescapable set.
          - use: expedition_item
      - use: encounter_deck
      - use: ready_the_investigators
  - play: [use: glyphs]
    resolutions:
      R1: {if: headed_west}
      R2: {if: not headed_west}
      no_resolution: {detail: Everyone was defeated.}
  - form:
      - use: game_over
      - if: answer.resolution != 'no_resolution'
        ask: artifact
        kind: flag
        prompt: Someone held the Obsidian Claw at the end
        default: false
  - use: on_to_the_resolution
sections:
  no_resolution:
    - title: No resolution
      story: >-
        The storm is not from this world, and it gets into your lungs and your eyes. You see things that cannot be
        there, and then you see nothing. When you come round your companions are bending over you, and you cannot
        remember falling, or how you came to this place.
    - ask: weaknesses
      kind: draw
      from: basic_weaknesses
      traits: [Madness, Omen]
      name: basic weakness
      prompt: Everyone adds a random Madness or Omen basic weakness to their deck.
      per_character: true
      blank: Draw it later
      then: [add: {cards: =answer}]
      else: [add: {owed: a_random_madness_or_omen_basic_weakness}]
    - recap: The storm over the Obsidian Canyons struck you down, and left its mark.
    - go: over
  R1:
    - title: Resolution 1
      story: >-
        The last chasm is behind you. Andy nurses his arm and reckons up his great story: eaten by worms, blown away by
        storms and drowned in a bag. Still, he says, it is nice to be alive. You gather up the party and turn towards
        the beach.
    - recap: You crossed the Obsidian Canyons and made for the beach.
    - go: over
  R2:
    - title: Resolution 2
      story: >-
        You join Ruby on the lip of a broken roof a quarter of a mile across. Beneath it a hall plunges out of sight,
        with galleries circling a great lift and five wings spreading from it like a star. It is a long way down. With
        that storm coming on, down looks the safer choice.
    - recap: You crossed the Obsidian Canyons to the roof of an ancient court.
    - go: over
  over:
    - {use: keep_the_artifact, with: {artifact: obsidian_claw}}
    - use: cross_off_the_map
    - each: task == 'prove_your_worth'
      then:
        - if: answer.helped
          then:
            - found: "{name} helped with the ropes, so they are put to the test."
            - title: "{name}: Prove Your Worth"
              story: >-
                Your ropes are a triumph; you could hear the others screaming your name all the way up. It is a pity that
                several of them gave way, and that someone has a broken leg. One cannot be blamed for shoddy equipment.
            - {add: {physical: 1, xp_earned: 2}, who: id == answer.helped}
            - add: {progress: 2}
          else:
            - found: "{name} left the ropes alone, so somebody else takes charge."
            - title: "{name}: Prove Your Worth"
              story: >-
                Yet again, one of the crew leans over to show you how it is done. You bite back what you would like to
                say, and it burns all the way down. These people were never worth impressing.
            - {remove: {progress: 1}, add: {mental: 1}}
            - {add: {xp_earned: 1}, who: task != 'prove_your_worth'}
    - use: victory_xp
    - use: end_if_standalone
    - {if: westward, then: [next: sepulchre_of_the_sleeper], else: [next: court_of_the_ancients]}
table:
  counters:
    storm: {label: Storm Intensity, of: track, start: 1, max: 20}
    sky: {label: Adjacent open sky, of: character, max: 4, start: 2}
    enemy_here: {label: An enemy is here, of: character, steps: [No, Yes]}
  symbols:
    easy:
      skull: {value: -storm, rule: Minus the Storm Intensity.}
      cultist: {value: -4, on_fail: Put 1 doom on the nearest enemy.}
      tablet: {value: -sky, rule: −1 for each adjacent open sky.}
      elder_thing: {value: -2, again: enemy_here, rule: "−2. With an enemy here, reveal another."}
    hard:
      skull: {value: -storm - 2, rule: "Minus the Storm Intensity, and −2 more."}
      cultist: {value: -6, always: Put 1 doom on the nearest enemy.}
      tablet: {value: -2 * sky, rule: −2 for each adjacent open sky.}
      elder_thing: {value: -4, again: enemy_here, rule: "−4. With an enemy here, reveal another."}
  layouts:
    act_1:
      title: Act 1
      caption: &summit Each “?” comes from the bottom of the Summit deck.
      rows:
        - ["?", &sky {name: Open sky, kind: empty}, "?", "?"]
        - [*sky, "?", *sky, "?"]
        - [{name: R’lyeh Streets, kind: start}, *sky, "?", "?"]
    act_2:
      title: Act 2
      caption: *summit
      rows:
        - ["?", *sky, "?", "?", *sky]
        - [Central Spire, "?", *sky, "?", "?"]
        - [*sky, "?", "?", "?", *sky]
    act_3:
      if: headed_west
      title: Act 3
      caption: *summit
      rows:
        - [Floating Spire, *sky, "?", *sky, "?"]
        - [*sky, "?", "?", "?", "?"]
        - ["?", *sky, "?", "?", "?"]
        - ["?", "?", *sky, "?", "?"]
