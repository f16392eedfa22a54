counters:
  strength: {label: Strength of the abyss, start: abyss_dreamers if abyss_after_cairo else players, plus: abyss_fed}
symbols:
  easy:
    skull: {value: -strength, rule: Minus the strength of the abyss.}
    cultist: {again: true, on_fail: "Add 1 strength to the abyss, if it has 3 or less."}
    tablet: {value: -1, no_bonuses: true, rule: "−1, and you lose every bonus to your skill."}
    elder_thing: {value: -4, on_pass: &weakens "Remove 1 strength from the abyss, if it has 4 or more."}
  hard:
    skull: {value: -strength - 1, rule: "Minus the strength of the abyss, and −1 more."}
    cultist: {again: true, on_fail: "Add 1 strength to the abyss, if it has 5 or less."}
    tablet: {value: -3, no_bonuses: true, rule: "−3, and you lose every bonus to your skill."}
    elder_thing: {value: -5, on_pass: *weakens}
agendas:
  the_brotherhood_bides_their_time:
    title: The Brotherhood Bides Their Time
    doom: 6
    then: >-
      In player order, each investigator is engaged by a random agent from under the reference card, while any are left. Spawn the rest at the
      empty locations farthest from the Expedition Camp. Shuffle the discards into the encounter deck. The abyss gains 1 strength.
    changes: {add: {strength: 1}}
  schemes_in_the_dark_beyond:
    title: Schemes in the Dark Beyond
    doom: 12
    detail: Brotherhood enemies cannot be parleyed with or turned over. Add 1 strength to the abyss after the 4th doom here, and after the 8th.
    then: Everyone who is still in the game is defeated. The abyss takes all of the defeated.
    leave: no_trauma
    ends: R1
acts:
  search_for_the_gate:
    title: Search for the Gate
    detail: Explore. The group spends clues, {2 * players} in all.
    then: Shuffle Eldritch Gate into the exploration deck.
  into_the_gate:
    title: Into the Gate
    detail: End a round with every undefeated investigator at Eldritch Gate, and spend clues, {players} in all.
    then: >-
      Everyone moves to A Dream Betwixt, revealed, where Xzharah spawns. Remove the other locations from the game. Shuffle the Dreaded Shantaks,
      and the discards, into the encounter deck. If the Ancient Ankh is in play, exhaust Xzharah and disengage him.
  the_nights_usurper:
    title: The Night’s Usurper
    detail: Find a way to stop Xzharah. While he is exhausted, someone at his location may advance, once a phase.
    repeats: true
    again: >-
      This is Resolution 2 if three of these four hold. Xzharah has no health left. The group has {3 * players} clues. The abyss has 4 strength
      or less. You remember all of “pled for help,” “freed the nightgaunts” and “warned the denizens of Sarkomand.” Otherwise turn the act back.
victory:
  the_great_abyss: {name: The Great Abyss, once: [the_nights_usurper]}
  el_masri: Dr. Layla El Masri
  moore: Dr. Wentworth Moore
  nimr: Nadia Nimr
  farid: Farid
  nassor: Nassor
  taylor: Professor Nathaniel Taylor
  the_black_wind: {name: The Black Wind, copies: 2}
