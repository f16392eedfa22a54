title: The Grand Vault
kind: Scenario
page: 24
gather:
  - items: [The Grand Vault, Alien Machinery, Flood, The Inescapable, R’lyeh, Star Spawn]
standalone: [record: power_diverted, use: approximate_bag]
steps:
  - if: headed_west
    then:
      - found: The expedition headed west, so you come up from the tunnels.
      - title: The Grand Vault 1
        page: 24
        story: >-
          For hours the rock has been throbbing like an engine. Then the cramped passage simply ends, and you are on a
          ledge high above an immense cavern. A maze of machine rooms fills it from wall to wall, and somewhere far
          below, water is roaring.
    else:
      - found: The expedition headed east, so you come down from the court.
      - title: The Grand Vault 2
        page: 24
        story: >-
          The stair winds down into a noise of engines, and lets you out on a ledge high above an immense cavern. A maze
          of machine rooms fills it from wall to wall. Somewhere far below, water is roaring.
  - title: The Grand Vault 3
    page: 24
    story: >-
      You have found the engine room of R’lyeh. Channels as wide as rivers pour the sea from one reservoir to the next,
      and that, it seems, is the power that is lifting the city. If there are artifacts anywhere, they will be here.
  - add: {chaos_bag: elder_thing}
  - each: task == 'toe_the_line'
    then:
      - title: "{name}: Toe the Line"
        page: 25
        story: >-
          Over supper one of the crew lets slip that they still laugh about you at your old workplace. If you went back,
          it would be to fetch and carry. Unless, of course, Tillinghast’s bribes and bruisers were to clear your old
          boss out of the way.
      - ask: toe_the_line
        name: Toe the Line
        prompt: "{name}, how badly do you want it?"
        options:
          old_job:
            label: My old job, whatever it takes
            detail: Erase 1 progress. You get +1 to every skill during the first agenda.
            then:
              - remove: {progress: 1}
              - {later: "{name} gets +1 to every skill during the first agenda.", personal: true}
          high_road:
            label: Take the high road
            detail: Mark 2 progress and suffer 1 mental trauma. You get −1 to every skill during the first agenda.
            then:
              - add: {progress: 2, mental: 1}
              - {later: "{name} gets −1 to every skill during the first agenda.", personal: true}
  - setup:
      - do:
          - Lay out Great Stair, Moving Platform, Core of the Vault and Sealed Chamber as below. Everyone starts at Great Stair.
          - Box one random Otherworldly Mechanisms. That name is on the revealed side of some Vault Chambers.
          - Shuffle the other Vault Chambers and deal them into the seven spaces marked “?”.
      - if: power_diverted
        then:
          - found: The power was diverted, so only one chamber is running.
          - do: Activate the bottom left Vault Chamber by putting a resource on it.
        else:
          - found: The power was not diverted, so three chambers are running.
          - do: Activate the bottom left, bottom right and top right Vault Chambers by putting a resource on each.
      - use: flood_tokens
      - do: Partially flood the three Vault Chambers of the bottom row.
      - diagram: vault
      - do:
          - Shuffle the Star Spawn enemies, box two at random and set the others aside.
          - Set aside every two-sided Ancient Vault, every Vault Attendant, Tidal Tablet and the whole of The Inescapable set.
      - use: artifact_or_item
      - use: encounter_deck
      - use: ready_the_investigators
  - play:
      - ask: vault_core
        name: The Vault Core
        prompt: "Scenario interlude: The Vault Core"
        detail: Open it when Core of the Vault tells you to.
        intro:
          title: The Vault Core
          page: 26
          story: >-
            The great console wakes under your hands and draws a map of R’lyeh, with power running out to every
            district. One switch burns red. It sits beneath a pair of tower doors, and you have seen those doors before,
            above the beach where you landed.
        options:
          push: {label: Push the button, detail: Whatever it opens will stay open., then: [record: sanctum_unsealed]}
          leave: {label: Leave it alone, detail: Everyone earns 1 XP., then: [add: {xp_earned: 1}]}
      - ask: creature_defeated
        kind: flag
        name: the creature
        prompt: The creature was defeated
        detail: Core of the Vault tells you when to record this.
        default: false
        then: [record: creature_defeated]
      - use: glyphs
    resolutions:
      R1: {if: headed_west}
      R2: {if: not headed_west}
      no_resolution: {detail: "Everyone resigned during act 1, or was defeated."}
  - form:
      - use: game_over
      - {ask: artifact, kind: flag, prompt: Someone held the Tidal Tablet at the end, default: false}
  - use: on_to_the_resolution
sections:
  no_resolution:
    - title: No resolution
      story: >-
        Hands haul you out of the flood, more dead than alive. Back on the ledge you are astonished to meet the other
        half of the expedition, and for one night the camp is almost merry. Ruby and Andy put their findings together
        into a rough chart of the city. In the morning you part again.
    - recap: You were dragged out of the Grand Vault’s flood, and met the other party.
    - go: camp
  R1:
    - title: Resolution 1
      story: >-
        Both parties camp together that night, in high spirits, with Andy doing the cooking. Ruby advises you to climb
        out through the court, since the factories she came by have probably fallen in. But watch yourselves, she adds.
        Some feverish pilgrims who escaped from a nest were heading the same way.
    - recap: You came through the Grand Vault, and shared a camp with Ruby.
    - go: camp
  R2:
    - title: Resolution 2
      story: >-
        Both parties camp together that night, and Ruby relieves the newcomers of their wages. Andy tells of climbing
        down a wall, of a tomb full of mummified monsters, and of a dying pilgrim who prayed to Cthulhu. You have heard
        that name in your dreams. You catch yourself murmuring it as you fall asleep.
    - recap: You came through the Grand Vault, and shared a camp with Andy.
    - go: camp
  camp:
    - use: cross_off_the_map
    - {use: keep_the_artifact, with: {artifact: tidal_tablet}}
    - each: task == 'good_money'
      then:
        - title: "{name}: Good Money"
          story: >-
            You lie awake thinking of Carl Sanford. The master of the Silver Twilight Lodge offered twice Tillinghast’s
            fee for any relics and research that might go astray, and he is not a man who likes to be refused. Keep them
            both happy, and you could be paid three times over.
        - ask: good_money
          name: Good Money
          prompt: "{name}, whom do you work for?"
          options:
            safe:
              label: Play it safe
              detail: Erase 1 progress. You start the next scenario with 3 more resources.
              then:
                - remove: {progress: 1}
                - use: good_money_safe
            both_sides:
              label: Play both sides
              detail: Mark 2 progress. In the next scenario you gain no resources in upkeep.
              then:
                - add: {progress: 2}
                - use: good_money_both_sides
    - use: victory_xp
    - use: end_if_standalone
    - {if: westward, then: [next: court_of_the_ancients], else: [next: the_apiary]}
table:
  counters:
    activated: {label: Activated locations, of: track, max: 11, start: 1 if power_diverted else 3}
    flood: {label: Flood here, of: character, steps: [Dry, Partial, Full], detail: "With a Diving Suit, count a full flood as partial."}
  symbols:
    easy:
      skull: {value: -(activated // 2), rule: −1 for every two activated locations.}
      cultist: {value: -3, on_fail: "Deactivate your location, or take 1 damage, or take 1 horror."}
      tablet: {value: -2 - flood, rule: "−2 dry, −3 partially flooded, −4 fully flooded."}
      elder_thing: {value: -4, on_fail: A Still Behind You in the discards goes to the victory display.}
    hard:
      skull: {value: -activated, rule: −1 for each activated location.}
      cultist: {value: -4, always: "Deactivate your location, or take 1 damage and 1 horror."}
      tablet: {value: -3 - flood, rule: "−3 dry, −4 partially flooded, −5 fully flooded."}
      elder_thing: {value: -5, on_fail: Draw a Still Behind You from the discards.}
  layouts:
    vault:
      title: The vault
      levels: [Dry, Partial, Full]
      mark: Activated
      counts: activated
      caption: The platform connects with whatever shares an edge with it.
      row_levels: [0, 0, 1]
      rows:
        - [., "?", "?", {name: "?", marked: not power_diverted}, .]
        - [{name: Great Stair, kind: start}, {name: Moving Platform, fixed: true}, {name: Core of the Vault, fixed: true}, "?", Sealed Chamber]
        - [., {name: "?", marked: true}, "?", {name: "?", marked: not power_diverted}, .]
