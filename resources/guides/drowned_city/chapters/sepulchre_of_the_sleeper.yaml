title: Sepulchre of the Sleeper
kind: Scenario
page: 38
gather:
  - if: second_gate
    items: [Sepulchre of the Sleeper, Domination, Dreams, R’lyeh, Star Spawn, Ancient Evils, Striking Fear]
standalone:
  - add:
      artifacts: [barrier_node, grisly_mask, tidal_tablet, shard_of_ychlecht, obsidian_claw]
      glyphs: [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z]
  - record: sanctum_unsealed
  - use: approximate_bag
steps:
  - {if: standalone, go: inside}
  - title: Sepulchre of the Sleeper 1
    page: 38
    story: >-
      The two parties meet again in the fog of the beach, and nobody cheers. Starving pilgrims have been at the stores,
      and killed the woman who was guarding the boat. The Cassandra is sound, and there may be just enough food to get
      home. While the crew load her, Andy and Ruby sit down to compare notes.
  - if: not first_gate
    then:
      - if: count(artifacts) == 1
        found: You have 1 artifact and {count(glyphs)} of the 26 glyphs, so the notes tell you nothing more.
      - if: count(artifacts) != 1
        found: You have {count(artifacts)} artifacts and {count(glyphs)} of the 26 glyphs, so the notes tell you nothing more.
      - recap: The expedition regrouped on the beach.
      - next: the_awakening
  - found: You have an artifact and at least 10 glyphs, so Andy has something to work with.
  - title: Sepulchre of the Sleeper 2
    page: 38
    story: >-
      At dusk Ruby remembers a bloodstained note that was found on a dead pilgrim. Andy works through it with the glyph
      stone, one sign at a time, and it turns out to be a couplet. It speaks of something that is not dead, only
      waiting, and that can wait until death itself is over.
  - if: not second_gate
    then:
      - found: You lack some artifact, some glyph or the way into the sanctum, so the rest stays hidden. What you did learn steadies you.
      - add: {chaos_bag: 0}
      - recap: On the beach, Andy translated a warning about something that only waits.
      - next: the_awakening
  - found: You have all five artifacts and all 26 glyphs, and the inner sanctum was unsealed, so the whole story is yours.
  - title: Sepulchre of the Sleeper 3
    page: 38
    story: >-
      Piece by piece it comes together: settlers from the stars, a war before time, a city sunk, and a promise that
      Cthulhu will wake and take back all that was stolen from it. The doors of the spire swung open last week, and the
      one man who went in has not come out. Andy is sure that the Sleeper lies inside. Ruby gets to her feet and asks who
      will help her shut him in for good.
  - ask: confront
    name: confronting the Sleeper
    prompt: Do you go in?
    options:
      true: {label: Lay it to rest, detail: Play Sepulchre of the Sleeper. The campaign ends there either way., then: [go: inside]}
      false:
        label: Leave it undisturbed
        detail: Everyone marks 1 progress under their Task.
        then:
          - {add: {progress: 1}, who: task}
          - record: did_not_confront
          - recap: You learned where Cthulhu sleeps, and chose not to go in.
          - next: the_awakening
sections:
  inside:
    - say: The setup below is printed on page 39.
    - setup:
        - do: Put Dreamer’s Rest and all five Sigil-Carved Alcoves into play. Everyone starts at Dreamer’s Rest.
        - use: expedition_item
        - do:
            - "Share out your artifacts as evenly as you can, and put them into play: {artifacts}."
            - There are no acts, and just two agendas. Put Beneath the City on top of Cthulhu Awakened.
            - Disturbance starts at 0.
        - use: encounter_deck
        - use: ready_the_investigators
    - play: [use: glyphs]
      resolutions:
        R1: {}
        no_resolution: {detail: Everyone was defeated.}
    - form:
        - {use: how_the_game_ended, with: {no_xp: no_resolution}}
        - use: expedition_questions
    - if: anyone(fell or answer.resolution == 'no_resolution')
      then:
        - title: "Investigator Defeat: {names(fell or answer.resolution == 'no_resolution')}"
          story: >-
            You fall, broken, at the feet of Cthulhu, while all R’lyeh shakes. He scarcely notices you. Whatever is
            carried out of this place will have your face, but your mind is staying here.
        - {set: {status: insane}, who: fell or answer.resolution == 'no_resolution'}
    - {if: players == 0, go: no_resolution}
    - use: on_to_the_resolution
  no_resolution:
    - recap: You faced Cthulhu in his tomb, and it broke you all.
    - result: lose
    - if: standalone
      then:
        - end: Nobody came out of the Sepulchre sane. The scenario is lost.
      else:
        - end: Nobody came out of the Sepulchre sane. The campaign is lost.
  R1:
    - title: Resolution 1
      story: >-
        Cthulhu topples backwards into his pool, and the water closes over him. You sail at sunset with the artifacts in
        the hold, and behind you R’lyeh begins to sink. Andy wonders what Tillinghast really wanted with them; Ruby says
        money, what else? Tonight, you think, you may sleep without dreaming.
    - record: halted_awakening
    - use: victory_xp
    - {add: {xp_earned: 10}, why: Halting Cthulhu’s awakening}
    - add: {mental: 2}
    - recap: You faced Cthulhu in his tomb and sent him back to sleep.
    - result: win
    - use: end_if_standalone
    - next: epilogue
table:
  counters:
    disturbance: {label: Disturbance, of: track, max: 20, detail: "Cthulhu wakes at {8 if players <= 2 else 6}."}
  symbols:
    easy:
      skull: {value: "-min(disturbance, 6)", rule: "Minus the Disturbance, to −6."}
      cultist: {value: -4, on_fail: &encounter "Draw an encounter card. If you failed by 3 or more, it has peril and surge."}
      tablet: {value: -4, on_fail: &toll "For each point you failed by, take 1 horror or discard a card."}
      elder_thing: {value: -3, again: true}
    hard:
      skull: {value: -disturbance, rule: Minus the Disturbance.}
      cultist: {value: -6, on_fail: *encounter}
      tablet: {value: -6, on_fail: *toll}
      elder_thing: {value: -4, again: true}
