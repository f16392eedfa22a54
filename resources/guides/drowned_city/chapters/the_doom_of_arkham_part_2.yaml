title: The Doom of Arkham, Part II
kind: Finale
gather:
  - items: [The Doom of Arkham Part II, Domination, Elder Mist, Flood, Star Spawn, Agents of Cthulhu, The Midnight Masks]
steps:
  - title: The Doom of Arkham 1
    story: >-
      Rivertown is gone. Gas mains burn above the floodwater, and Cthulhu’s brood are climbing out into the streets.
      Ruby says bitterly that Tillinghast meant you to wake him all along. Andy says that there has to be something
      that will stop him, and they both turn to you.
  - ask: plan
    prompt: How do you face him?
    options:
      stand:
        label: Make a last stand
        detail: Drive him out with sheer firepower.
        then:
          - title: The Doom of Arkham 2
            story: >-
              Legrasse nods, and goes to call in every policeman who owes him a favour. Ruby points out the best rooftops
              and says that it is the stupidest plan she ever heard; you have never seen her frightened before. If you
              can only make him angry enough, he may turn from the town to you.
          - record: stood_together
      ritual:
        label: There must be another way
        detail: Turn the artifacts against him.
        requires: count(artifacts) >= 5
        locked: This needs 5 artifacts that are not crossed out, and you have {count(artifacts)}.
        then:
          - title: The Doom of Arkham 3
            story: >-
              In an empty diner Andy spreads his translations across the counter. Cthulhu is bound to R’lyeh, he says,
              and with the artifacts set out around Arkham, the right words could send him back. Someone will have to
              hold his attention meanwhile. Legrasse goes to rally the police and get people out, and Ruby says how
              lovely it is to be bait.
          - record: allies_have_plan
  - {add: {chaos_bag: elder_thing}, why: "The Doom of Arkham {3 if allies_have_plan else 2}"}
  - setup:
      - do: From The Midnight Masks take only the locations.
      - use: two_of_each_district
      - do:
          - Use this scenario’s Rivertown (Ruined), and box the other Rivertown.
          - Lay out the districts and both Rooftops as below (printed on page 49). Set the other locations aside.
          - Put the one-sided Cthulhu (Ancient Evil) at Rivertown. Everyone starts there too.
      - use: flood_tokens
      - if: flooded
        then: [do: "Partially flood your Flooded Neighborhoods: {flooded}."]
        else: [found: "You have no Flooded Neighborhoods, so the town starts dry."]
      - diagram: arkham
      - do:
          - Put the Cthulhu Board above the act and agenda, Cthulhu side up. Fit Hoary Wings, Fierce Visage and Wicked Claw into the picture, none of them Enraged.
          - Shuffle the 18 Cthulhu cards into their own deck, beside the board.
      - if: allies_have_plan
        then:
          - found: Your allies have a plan, so they are busy elsewhere.
          - do:
              - Use agenda 1a, The Doom of Arkham, with act 1a, Banish Him! Set The Final Seal aside, and box the others.
              - Find John Raymond Legrasse, Ruby Standish and Andy Van Nortwick, in whatever deck or set they are, and set them aside.
        else:
          - found: The investigators stood together, so your allies fight beside you.
          - do:
              - Use agenda 1a, The Doom of Arkham, with act 1a, Fight Back! Box the others.
              - Find John Raymond Legrasse, Ruby Standish and Andy Van Nortwick, in whatever deck or set they are. Put them into play with whomever you like; they take no ally slots.
      - {if: artifacts, do: "Share out your artifacts as evenly as you can, and put them into play: {artifacts}."}
      - do:
          - Set aside the Star Spawn set.
      - if: players <= 2
        then:
          - do: Put 2 resources on the reference card as Cthulhu’s Rage.
        else:
          - do: Put 1 resource on the reference card as Cthulhu’s Rage.
      - if: "'the_sleeper' in ultimatums"
        do: By the Ultimatum of the Sleeper, each Enraged part of Cthulhu has health equal to his Rage times {players}.
      - use: encounter_deck
      - use: tasks_in_the_finale
      - use: ready_the_investigators
  - play: [use: glyphs]
    resolutions:
      R1: {}
      R2: {}
      R3: {}
      no_resolution: {detail: Everyone resigned or was defeated.}
  - form:
      - {use: how_the_game_ended, with: {no_xp: no_resolution}}
      - use: expedition_questions
  - use: on_to_the_resolution
sections:
  no_resolution:
    - title: No resolution
      story: >-
        It ends just as it did in your dreams. Cthulhu leans over you without the least interest, and his tentacles go
        through the wreckage after what is his. There is nobody left to resist him. By morning there is no Arkham.
    - record: arkham_annihilated
    - set: {status: killed}
    - recap: Cthulhu annihilated Arkham, and you with it.
    - result: lose
    - next: epilogue
  R1:
    - title: Resolution 1
      story: >-
        After a night without end you stand face to face with him, and Legrasse gives the word. Every gun and bomb in
        Arkham goes off at once. Cthulhu bleeds; he hesitates; he turns and wades back into the river with his brood
        behind him. The survivors are cheering, and you have not the heart to tell them that it is only for now.
    - record: driven_away
    - add: {physical: 3, mental: 3}
    - recap: You drove Cthulhu back into the river.
    - go: won
  R2:
    - title: Resolution 2
      story: >-
        Andy begins the chant, Ruby takes it up, and you shout the last words together. Cthulhu goes rigid, and is drawn
        away through a rift full of stars. Rivertown is under water, with much of the Merchant District, but Arkham is
        still standing. On a moonlit roof Andy gets to his feet and says that there are people down there who need help.
    - record: banished
    - add: {physical: 1, mental: 1}
    - do: Everyone may take one random basic weakness out of their deck, whatever their deckbuilding rules say.
    - recap: You banished Cthulhu and saved Arkham.
    - go: won
  R3:
    - title: Resolution 3
      story: >-
        The chant is finished, and Cthulhu goes rigid and is drawn away through a rift full of stars. Then you look
        round. Rivertown is drowned, Independence Square and most of the town are rubble, and nobody will ever count the
        dead. On a moonlit roof Ruby is crying, and seems astonished that she cares.
    - record: banished_arkham_destroyed
    - add: {physical: 2, mental: 2}
    - {add: {xp_earned: 5}, why: Banishing Cthulhu}
    - recap: You banished Cthulhu, but Arkham was destroyed.
    - go: won
  won:
    - use: victory_xp
    - result: win
    - next: epilogue
table:
  counters:
    rage: {label: Cthulhu’s Rage, of: track, start: 2 if players <= 2 else 1, max: 20}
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
      caption: Each Rooftops connects with the three districts on its side of town, and never floods.
      rows:
        - [., {name: Northside, level: "'northside' in flooded"}, {name: Downtown, level: "'downtown' in flooded"}, {name: Easttown, level: "'easttown' in flooded"}]
        - - {name: Western Rooftops, fixed: true}
          - {name: Miskatonic University, level: "'miskatonic_university' in flooded"}
          - {name: Rivertown (Ruined), kind: start, level: "'rivertown' in flooded"}
          - {name: Eastern Rooftops, fixed: true}
        - [., {name: St. Mary’s Hospital, level: "'st_marys_hospital' in flooded"}, {name: Southside, level: "'southside' in flooded"}, .]
