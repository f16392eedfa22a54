title: The Doom of Arkham, Part I
kind: Finale
page: 44
gather:
  - items: [The Doom of Arkham Part I, Deep Ones, Domination, Dreams, Star Spawn, Agents of Cthulhu, The Midnight Masks]
standalone:
  - ask: artifacts_brought
    kind: choices
    from: artifacts
    where: item != 'horror_in_clay'
    name: artifacts
    prompt: Choose one to five artifacts to count as earned.
    min: 1
    then: [add: {artifacts: =answer}]
  - use: cthulhu_stirs_the_bag
  - use: approximate_bag
steps:
  - title: One month later
    page: 44
    story: >-
      Every night you are chased through R’lyeh, and every morning there is still no word of Ruby or Andy. The paper
      reports people who cannot be woken, and there is talk of others who walk in their sleep. The whole town seems too
      tired to care. You have not seen the last of Cthulhu, and you know it.
  - title: The Doom of Arkham, Part I
    story: >-
      The pounding on your door is Andy and Ruby, and with them Inspector Legrasse, who hunts cults. The idol was his,
      on its way to Miskatonic: that first errand of yours was a robbery. As for the other two, they stepped through a
      door in Tillinghast’s shop and have spent a month getting back from Tibet. The rain is coming down in sheets as
      you all set out to find the man and the artifacts.
  - ask: ally
    kind: character
    name: Inspector Legrasse
    prompt: Who adds John Raymond Legrasse to their deck?
    detail: The card does not count towards deck size.
    then: [add: {cards: john_raymond_legrasse}]
  - setup:
      - do: From The Midnight Masks take only the locations and treacheries. Its acts and agendas stay in the box.
      - use: two_of_each_district
      - do:
          - Lay out the seven districts as below (printed on page 45). Everyone starts at Rivertown.
          - Set aside Graveyard and Your House.
      - diagram: arkham
      - do:
          - Shuffle the one-sided Tillinghast Esoterica with the Midnight Masks treacheries. Slide one card under every location but Rivertown.
      - if: difficulty == 'easy'
        then:
          - do: Shuffle the Star Spawn enemies and box three at random.
        else:
          - do: Shuffle the Star Spawn enemies and box two at random.
      - if: artifacts
        then: [do: "Set aside Randall Tillinghast, Horror in Clay and your artifacts: {artifacts}."]
        else: [do: Set aside Randall Tillinghast and Horror in Clay.]
      - do:
          - Legrasse starts in play with {names(id == answer.ally)}. He takes no ally slot in either part.
          - Put {players} doom on the agenda (1 per investigator).
      - use: flood_tokens
      - use: encounter_deck
      - use: tasks_in_the_finale
      - use: ready_the_investigators
  - play: [use: glyphs]
    resolutions:
      R1: {detail: "The act advanced, even if its card points to Resolution 2."}
      no_resolution: {detail: Everyone resigned or was defeated.}
  - form:
      - use: game_over
      - ask: artifacts
        kind: choices
        from: artifacts
        where: item in artifacts or item == 'horror_in_clay'
        name: artifacts held
        prompt: Which artifacts did you hold at the end?
        default: []
      - ask: flooded
        kind: choices
        from: flooded
        name: Flooded Neighborhoods
        prompt: Which locations were flooded, partially or fully?
        default: []
  - use: on_to_the_resolution
sections:
  no_resolution:
    - title: No resolution
      story: >-
        People run past you screaming, and one of Cthulhu’s brood comes wading after them. There is no safe place left
        in Arkham. You stumble through the drowned streets, calling for Ruby, Andy and Legrasse.
    - ask: weaknesses
      kind: draw
      from: basic_weaknesses
      traits: [Injury, Madness]
      name: basic weakness
      prompt: Everyone adds a random Injury or Madness basic weakness to their deck.
      detail: It does not count towards deck size.
      per_character: true
      blank: Draw it later
      then: [add: {cards: =answer}]
      else: [add: {owed: a_random_injury_or_madness_basic_weakness}]
    - go: R1
  R1:
    - if: answer.resolution == 'R1' and count(answer.artifacts) < 5
      then:
        - found: The act advanced with fewer than five artifacts in your hands, so it pays 1 bonus XP.
        - {add: {xp_earned: 1}, why: The act’s bonus}
    - title: Resolution 1
      story: >-
        The Miskatonic bulges, and Cthulhu stands up out of it with a roar that breaks every window in town. One step
        flattens a whole block of Rivertown. Your allies stare, with the screams rising all around, until Andy finds
        his voice and says that somebody has to do something.
    - cross_out: {artifacts: "=without(artifacts, answer.artifacts)"}
    - add: {artifacts: =answer.artifacts, flooded: =answer.flooded}
    - use: victory_xp
    - recap: You hunted Tillinghast through a flooding Arkham, and Cthulhu rose from the river.
    - use: end_if_standalone
    - ask: break
      name: taking a break
      prompt: Do you play Part II now?
      detail: You may upgrade your decks either way.
      default: false
      options:
        false:
          label: We are ready to fight
          detail: Clear the table and go straight on.
          then:
            - title: Resolution 2
              story: >-
                There is nobody else. Whatever stands between Arkham and the end of it is standing here in the rain.
                You go to meet him without stopping for breath.
        true:
          label: We need more time
          detail: Clear the table, and begin Part II next time.
          then:
            - title: Resolution 3
              story: >-
                Charging in now would only get everyone killed, and at last you make the others see it. You fall back to
                bind your wounds and gather what you can. There will be only one chance.
    - next: the_doom_of_arkham_part_2
table:
  counters:
    searched: {label: Locations with no card beneath, of: track, start: 1, max: 10}
    flooded_here: {label: Flooded here, of: character, steps: [No, Yes]}
  symbols:
    easy:
      skull: {value: -((searched + 1) // 2), rule: "Minus half the locations with no scenario card beneath, rounded up."}
      cultist: {value: -3, on_fail: Put 1 doom on the nearest enemy that has none.}
      tablet: {value: -3, on_fail: Drop 1 clue at your location.}
      elder_thing: {value: -2, again: flooded_here, rule: "−2. If flooded, reveal another."}
    hard:
      skull: {value: -searched, rule: −1 for each location with no scenario card beneath.}
      cultist: {value: -5, on_fail: Put 1 doom on the nearest enemy that has none.}
      tablet: {value: -5, on_fail: Drop 1 clue at your location.}
      elder_thing: {value: -4, again: flooded_here, rule: "−4. If flooded, reveal another."}
  layouts:
    arkham:
      title: Arkham
      levels: [Dry, Partial, Full]
      fills: flooded
      rows:
        - [{name: Northside, id: northside}, {name: Downtown, id: downtown}, {name: Easttown, id: easttown}]
        - [{name: Miskatonic University, id: miskatonic_university}, {name: Rivertown, id: rivertown, kind: start}, .]
        - [{name: St. Mary’s Hospital, id: st_marys_hospital}, {name: Southside, id: southside}, .]
