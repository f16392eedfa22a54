title: The Apiary
kind: Scenario
page: 19
gather:
  - items: [The Apiary, Cosmic Legacy, Elder Mist, The Inescapable]
  - {if: headed_west, items: [Pilgrims, Dark Cult]}
  - {if: not headed_west, items: [Star Spawn, Stowaways]}
  - items: [Striking Fear]
standalone: [use: approximate_bag]
steps:
  - if: headed_west
    then:
      - found: The expedition headed west, so you come in from the seabed.
      - title: The Apiary 1
        page: 19
        story: >-
          Under R’lyeh the passages fork and fork again, dripping, lit by lumps that glow in the walls. On the third
          night you camp at a wide place, and Andy writes up his notes. The talk comes round to how each of you fell
          in with Tillinghast.
      - each: original == '04002'
        then:
          - title: "{name}"
            page: 19
            story: >-
              Andy tells how he first met you, and you and Jake keep breaking in to correct him. The laughter thins when
              the story reaches the Amazon. Jake rubs the place where his leg used to be, and neither of you says any more.
      - page: 19
        story: >-
          Andy came for the scoop of a lifetime, he admits, and for his bar bill at Hibb’s. He thinks the city is still
          rising, and mutters about shipwrecks and a dream that keeps coming back. Next day you reach a cave riddled with
          holes, where a bloody rag lies before a passage that oozes like a wound. Something down there eats people, and
          you doubt that it has left any alive.
    else:
      - found: The expedition headed east, so you come down from the heart of the city.
      - title: The Apiary 2
        page: 19
        story: >-
          Past mile after mile of dead workshops, Ruby tells you how Tillinghast caught her robbing him and hired her on
          the spot. She is saving to retire. The story stops at a cave riddled with holes, where another corpse in a
          patched robe has used its own blood to beg for rescue. The way on looks very like a throat, and for once Ruby
          has no joke.
  - use: route_token
  - each: task == 'walk_in_faith'
    then:
      - title: "{name}: Walk in Faith"
        page: 19
        story: >-
          Among torn robes and the glass of a broken lamp, someone has chalked a ward on the floor. At its centre is
          the emblem of your own faith. Were these your brothers and sisters, called here just as you were? It did not
          save them.
      - ask: walk_in_faith
        name: Walk in Faith
        prompt: "{name}, does your faith hold?"
        options:
          doubt:
            label: I doubt
            detail: Erase 1 progress. Everyone may swap their first encounter card for a card from their deck.
            then:
              - remove: {progress: 1}
              - later: In place of their first encounter draw, everyone may draw 1 card from their own deck, from {name}’s Task.
          resolve:
            label: I hold firm
            detail: Mark 2 progress and suffer 1 mental trauma. Everyone’s first encounter card surges.
            then:
              - add: {progress: 2, mental: 1}
              - later: Everyone’s first encounter card gains surge, from {name}’s Task.
  - say: The setup below is printed on page 20.
  - setup:
      - {if: not headed_west, do: "From Star Spawn take only Infected Star Spawn, and box the rest."}
      - do: Put Apiary Entrance into play, (Beckoning Light) side up. Everyone starts there.
      - if: headed_west
        then:
          - do:
              - Use act 1a, Unsettling Signs, and act 2a, Lost Pilgrims. Box the other act.
              - Box Mother.
              - Set aside all the other Apiary locations.
              - Set aside Grotesque Amalgam, the two-sided Squamous Parasite, Maria Rivera, Ancient Relic, Grisly “Mask” and every Parasitic Transformation.
        else:
          - do:
              - Use act 1a, Unsettling Signs, and act 2a, The Hive Mind. Box the other act.
              - Box Maria Rivera.
              - Set aside all the other Apiary locations.
              - Set aside Grotesque Amalgam, the two-sided Squamous Parasite, Mother, Ancient Relic, Grisly “Mask” and every Parasitic Transformation.
      - if: headed_west
        then: [do: Set aside the whole Pilgrims set and the whole of The Inescapable set.]
        else:
          - if: creature_defeated
            then: [use: creature_gone]
            else:
              - found: The creature still lives, so it waits in the tunnels.
              - do: Set aside the whole of The Inescapable set.
      - use: artifact_or_item
      - do:
          - Make the encounter deck by shuffling what is left with Growing Fields and both Fleshy Paths.
      - if: headed_west
        then:
          - do: Then shuffle Luminous Tunnels in among its bottom 10 cards.
        else:
          - do: Then shuffle Grasping Corridor in among its bottom 10 cards.
      - use: ready_the_investigators
  - play:
      - if: headed_west
        ask: lost_pilgrims
        kind: flag
        name: Lost Pilgrims
        prompt: "Scenario interlude: Lost Pilgrims"
        detail: Open it when the act tells you to.
        default: false
        intro:
          title: Lost Pilgrims
          page: 21
          story: >-
            A grey, feverish woman gives her name as Maria Rivera. Her people were called here in dreams, she says, and
            Lady Dao bade them wait for Cthulhu, but they have woken something in this nest. The man they sent for help
            never came back, and some other horror has been hunting them all over the city. She begs you to lead them
            out. Andy has said yes before you can speak.
        then:
          - do:
              - Turn Apiary Entrance over to (Dangerous Exit).
              - "Collect every Cultist enemy that is not a weakness, wherever it is: deck, discards, in play or out of it. Shuffle them facedown under Lost Campsite."
              - One of you takes control of Maria Rivera. She counts as a Cultist to be saved.
              - Spawn The Inescapable, exhausted, as far from everyone as it can be. Shuffle the rest of its set and the encounter discards into the encounter deck.
              - Top up every revealed location that has no victory X to its clue value, and play on.
      - if: not headed_west
        ask: hive_mind
        kind: flag
        name: The Hive Mind
        prompt: "Scenario interlude: The Hive Mind"
        detail: Open it when the act tells you to.
        default: false
        intro:
          title: The Hive Mind
          page: 22
          story: >-
            Another mind closes over yours, and you remember being Mother. You came here as a tiny worm inside a winged
            traveller, and you have bred from host to host ever since. Then Ruby’s knife goes through the cord at your
            neck, and you see her as she is: a giant carcass grown into the wall, and starving. Ruby says that the thing
            has to die.
        then:
          - do:
              - Move Apiary Entrance, Grasping Corridor, Starving Corridor and Acidic Coelom into a ring, as below.
              - Any other location that has victory X and no clues goes to the victory display. Discard whatever was on it.
              - Box all other locations, whether in play, in the encounter deck or in its discards.
              - Put Central Chamber inside the ring, its bottom edge towards Acidic Coelom, and spawn Mother there.
          - diagram: ring
          - if: not creature_defeated
            do: Spawn The Inescapable as far from everyone as it can be. Shuffle the rest of its set and the encounter discards into the encounter deck.
          - do: Top up every revealed location that has no victory X to its clue value, and play on.
      - use: glyphs
    resolutions:
      R1: {if: headed_west}
      R2: {if: headed_west}
      R3: {if: not headed_west}
      no_resolution: {detail: Everyone resigned or was defeated.}
  - form:
      - {use: how_the_game_ended, with: {own_fate: killed}}
      - use: expedition_questions
      - {ask: artifact, kind: flag, prompt: Someone held the Grisly “Mask” at the end, default: false}
  - if: answer.defeated
    then:
      - title: "Investigator Defeat: {names(fell)}"
        story: >-
          It does not hurt. Your name goes first, then your memories, then the idea that you were ever separate at all.
          Down in the warm dark beneath R’lyeh, the many have become one more.
      - if: anyone(not fell) and anyone(fell and guide_card in cards)
        then:
          - {remove: {cards: =guide_card}, who: fell}
          - {set: {status: killed}, who: fell}
          - ask: ally
            kind: character
            name: expedition leader
            prompt: Which survivor takes {guide_card} into their deck?
            detail: The card does not count towards deck size.
            then: [add: {cards: =guide_card}]
        else: [{set: {status: killed}, who: fell}]
      - if: players == 0
        then:
          - recap: The Apiary swallowed the whole expedition.
          - result: lose
          - if: standalone
            then:
              - end: Nobody came out of the Apiary. The scenario is lost.
            else:
              - end: Nobody came out of the Apiary. The campaign is lost.
  - use: on_to_the_resolution
sections:
  no_resolution:
    - title: No resolution
      story: >-
        You run blindly until the walls are stone again. Something is moving at your collar, and you tear a live worm
        from your neck and stamp on it. You can only hope that you found it in time.
    - recap: You fled the Apiary, perhaps not alone in your own skins.
    - go: infected
  R1:
    - title: Resolution 1
      story: >-
        One by one the pilgrims stumble out alive. Weeping with thanks, they show you the way they came from the centre
        of the city. Andy scrapes the slime off his camera and mourns another roll of pictures that would have made him
        famous.
    - record: pilgrims_saved
    - {add: {xp_earned: 2}, why: Saving the pilgrims}
    - recap: You led the pilgrims out of the Apiary.
    - go: out
  R2:
    - title: Resolution 2
      story: >-
        You reach the first cave in a daze, and no pilgrims follow. Andy crouches over a trail of blood and says that
        whoever left it was walking, not being dragged. It may lead to the centre of the city that Maria spoke of.
    - record: pilgrims_devoured
    - recap: The Apiary devoured the pilgrims, and left something in you.
    - go: infected
  R3:
    - title: Resolution 3
      story: >-
        The last of the parasites stops twitching, and you walk back the way you came, soaked to the elbows. There is
        an itch at your neck that you try not to think about. Scraps of Mother’s memories keep surfacing among your
        own. You will never be quite who you were.
    - record: parasites_exterminated
    - recap: You destroyed Mother and her brood in the Apiary.
    - go: out
  infected:
    - add: {cards: parasitic_transformation}
    - do: Everyone adds a Parasitic Transformation, from The Apiary set, to their deck. It does not count towards deck size.
    - go: out
  out:
    - use: cross_off_the_map
    - {use: keep_the_artifact, with: {artifact: grisly_mask}}
    - use: victory_xp
    - use: end_if_standalone
    - {if: westward, next: the_grand_vault}
    - title: Resolution 4
      story: >-
        Days later a round door yields to its glyphs, and you step out on a dry path across the bottom of the sea. At
        the end of it stands a dome of light. A falling rock drops clean through, so the barrier stops water and nothing
        else. Ruby can smell loot from here, but the surface is a long way up.
    - ask: next
      name: where next
      prompt: Where do you go?
      options:
        the_drowned_quarter: {label: Explore the dome, detail: Play The Drowned Quarter., then: [next: the_drowned_quarter]}
        the_western_wall: {label: Climb for the surface, detail: Leave the dome for good and play The Western Wall., then: [next: the_western_wall]}
table:
  counters:
    doom: {label: Doom on enemies and assets, max: 30}
    cultist_here: {label: A Cultist is here, of: character, steps: [No, Yes]}
  symbols:
    easy:
      skull: {value: "-min(doom // 2, 4)", rule: "−1 for every 2 doom on enemies and assets, to −4."}
      cultist: {value: -1, again: cultist_here, rule: "−1. With a Cultist enemy here, reveal another."}
      tablet: {value: -3, on_fail: Put 1 doom on an enemy here that has none.}
      elder_thing: {value: -4, on_fail: Take 1 damage or 1 horror.}
    hard:
      skull: {value: "-min(doom, 8)", rule: "−1 for each doom on enemies and assets, to −8."}
      cultist: {value: -3, again: cultist_here, rule: "−3. With a Cultist enemy here, reveal another."}
      tablet: {value: -5, on_fail: "Put 1 doom on an enemy here, one with none if you can."}
      elder_thing: {value: -6, on_fail: Take 1 damage or 1 horror.}
  layouts:
    ring:
      if: answer.hive_mind
      title: The ring
      caption: Central Chamber connects only with the location that it faces, at first Acidic Coelom.
      rows:
        - [., Grasping Corridor, .]
        - [Starving Corridor, Central Chamber, Apiary Entrance]
        - [., Acidic Coelom, .]
