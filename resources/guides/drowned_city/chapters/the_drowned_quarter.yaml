title: The Drowned Quarter
kind: Scenario
page: 16
gather:
  - items: [The Drowned Quarter, Alien Machinery, Cosmic Legacy, Deep Ones, Elder Mist, Flood, R’lyeh, Undersea Creatures]
standalone: [use: approximate_bag]
steps:
  - title: The Drowned Quarter 1
    page: 16
    story: >-
      The air inside the dome hums like a power line. Waterlogged channels cross a ruined square, and jellyfish drift
      overhead where the clouds should be. A skin of light is all that lies between you and the whole weight of the
      ocean.
  - if: headed_west
    then:
      - found: The expedition headed west, so Andy is with you.
      - title: The Drowned Quarter 2
        page: 16
        story: >-
          Andy follows the hum to a building at the centre, where brass planets wheel about a glowing sphere. His
          hands are shaking, but he is certain that this is the prize Tillinghast sent you for. He begins to try the
          controls. There must be some way to take the thing and live.
    else:
      - found: The expedition headed east, so Ruby is with you.
      - title: The Drowned Quarter 3
        page: 16
        story: >-
          At the heart of the barrier, a machine of wheeling planets turns about a glowing sphere. Ruby walks round it
          once and declares it a pumping station. Steal the sphere, she warns, and the sea may come down on all of
          you. Then she cracks her knuckles and starts on the controls.
  - each: task == 'no_place_like_home'
    then:
      - title: "{name}: No Place Like Home"
        page: 17
        story: >-
          You know this pattern: the stars stood just so on the night Tillinghast took you in. All at once you see his
          charity for what it was, a way of hiring cheap. He has never wanted anything but your usefulness. There will
          always be one more last errand.
      - ask: no_place_like_home
        name: No Place Like Home
        prompt: "{name}, do you still trust him?"
        options:
          trust:
            label: He has been good to me
            detail: Heal 1 trauma, and erase 1 progress.
            then:
              - remove: {progress: 1}
              - if: physical and mental
                then:
                  - ask: heal
                    name: trauma healed
                    prompt: "{name}, which trauma heals?"
                    options:
                      physical: {label: Physical, then: [remove: {physical: 1}]}
                      mental: {label: Mental, then: [remove: {mental: 1}]}
                else: [remove: {physical: 1, mental: 1}]
          alone:
            label: I can trust nobody
            detail: Mark 2 progress and suffer 1 mental trauma. Everyone starts with 2 fewer cards.
            then:
              - add: {progress: 2, mental: 1}
              - later: Everyone’s opening hand has 2 fewer cards, from {name}’s Task.
  - setup:
      - do:
          - Put Barrier Core in the middle, (Inactive) side up. Everyone starts there.
          - From the Sea Floor locations, box one random Coral Reef and one random Drowned Acropolis.
          - Shuffle the other eight and deal them round the Core to make a square, three by three.
      - diagram: dome
      - do: Set aside Barrier Node, and the two-sided Undersea Parasite and Obsidian Relic.
      - use: artifact_or_item
      - use: flood_tokens
      - if: headed_east
        then:
          - found: The expedition headed east, so the rising city has already cracked the dome.
          - if: players == 1
            then:
              - do: Raise the flood one step on 1 Sea Floor location (1 per investigator).
            else:
              - do: Raise the flood one step on {players} Sea Floor locations (1 per investigator).
      - use: encounter_deck
      - use: ready_the_investigators
  - play: [use: glyphs]
    resolutions:
      R1: {}
      R2: {}
      no_resolution: {detail: Everyone resigned or was defeated.}
  - form: [use: game_over]
  - use: on_to_the_resolution
sections:
  no_resolution:
    - title: No resolution
      story: >-
        The sea takes the dome in the space of a breath. You tumble through the entrance with the water at your heels,
        and turn to watch the quarter vanish behind the last barrier. You have nothing to show for it but your lives.
    - {remove: {progress: 1}, who: task}
    - recap: The Drowned Quarter flooded, and you fled with nothing.
    - go: R3
  R1:
    - title: Resolution 1
      story: >-
        You wrench the node free and run, and its glow turns aside the falling rubble while the dome caves in behind
        you. Only when you stop do you notice the dark threads it has sent into the hand that holds it. They slide out
        again without a mark. Tillinghast is welcome to it.
    - add: {artifacts: barrier_node}
    - recap: You stole the Barrier Node and let the sea have the Drowned Quarter.
    - go: R3
  R2:
    - title: Resolution 2
      story: >-
        The core shudders into life, and in minutes the streets are drained. For hours you wander among majestic ruins
        that no one has walked in ages, while fish cruise past an arm’s length beyond the light. It is hard to make
        yourselves move on.
    - record: power_diverted
    - {add: {xp_earned: 2}, why: Studying the Drowned Quarter}
    - recap: You diverted the power and drained the Drowned Quarter.
    - go: R3
  R3:
    - title: Resolution 3
      story: >-
        The passage back to the city is still shielded from the sea. Above you R’lyeh heaves itself a little higher,
        shedding slabs of its foundations into the deep. It is time to go.
    - use: cross_off_the_map
    - use: victory_xp
    - use: end_if_standalone
    - {if: westward, then: [next: the_apiary], else: [next: the_western_wall]}
table:
  counters:
    revealed: {label: Revealed locations, of: track, min: 1, max: 9, start: 1}
    flood: {label: Flood here, of: character, steps: [Dry, Partial, Full]}
  symbols:
    easy:
      skull: {value: -(revealed // 2), rule: −1 for every two revealed locations.}
      cultist: {value: -2, on_fail: Take 1 damage if your location is fully flooded.}
      tablet: {value: -4, on_fail: Drop 1 clue at your location.}
      elder_thing: {value: -3 if flood else -5, rule: "−3, or −5 if not flooded."}
    hard:
      skull: {value: -revealed, rule: −1 for each revealed location.}
      cultist: {value: -3, always: Take 1 damage if your location is flooded.}
      tablet: {value: -4, on_fail: Drop 1 clue for each point you failed by.}
      elder_thing: {value: -4 if flood else -6, rule: "−4, or −6 if not flooded."}
  layouts:
    dome:
      title: The dome
      levels: [Dry, Partial, Full]
      caption: Locations that share an edge are connected.
      rows: [["?", "?", "?"], ["?", {name: Barrier Core, kind: start}, "?"], ["?", "?", "?"]]
