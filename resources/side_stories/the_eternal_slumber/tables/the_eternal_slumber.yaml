counters:
  strength: {label: Strength of the abyss, start: players, plus: abyss_fed}
  last_agenda: {label: The last agenda advanced, max: 1, if: false}
  feeds_it: {label: You add strength to pass on an Elder Thing, of: character, max: 1}
symbols:
  easy:
    skull: {value: -strength, rule: Minus the strength of the abyss.}
    cultist: {again: true, on_fail: "Add 1 strength to the abyss, if it has 3 or less."}
    tablet: {value: 0, no_bonuses: true, rule: "0, and you lose every bonus to your skill."}
    elder_thing: {value: -5, succeeds: feeds_it, rule: "−5, or add 1 strength to the abyss to succeed automatically."}
  hard:
    skull: {value: -strength - 1, rule: "Minus the strength of the abyss, and −1 more."}
    cultist: {again: true, on_fail: "Add 1 strength to the abyss, if it has 5 or less."}
    tablet: {value: -2, no_bonuses: true, rule: "−2, and you lose every bonus to your skill."}
    elder_thing: {value: -6, succeeds: feeds_it, rule: "−6, or add 1 strength to the abyss to succeed automatically."}
layouts:
  cairo:
    map: false
    title: Cairo
    rows:
      - [., Temple Courtyard, ., .]
      - [Cairo Bazaar, {name: Streets of Cairo, kind: start}, Outskirts of Cairo, Expedition Camp]
      - [., Museum of Egyptian Antiquities, ., .]
agendas:
  jessies_request:
    title: Jessie’s Request
    doom: 7
    detail: To spawn a random agent from under the reference card, the group spends clues, {players} in all.
    then: >-
      Put every Brotherhood enemy in play back under the reference card. Shuffle the Abyssal Revenants, and the discards, into the encounter
      deck. The abyss gains 1 strength. If it is act 1, advance the act.
    changes: &grows {add: {strength: 1}}
  curse_of_the_abyss:
    title: Curse of the Abyss
    doom: 6
    detail: If the strength of the abyss falls to 0, it goes back to 1. Everyone then draws 1 card and heals 1 horror.
    then: Shuffle the discards into the encounter deck. The abyss gains 1 strength.
    changes: *grows
  garden_of_shadows:
    title: Garden of Shadows
    doom: 5
    detail: If the strength of the abyss falls below 2, it goes back to 2. Everyone then draws 1 card or heals 1 horror.
    then: The abyss gains 1 strength, and takes everyone who has not resigned. It gains 1 more for each of them.
    changes:
      - {add: {strength: 1}, set: {last_agenda: 1}}
      - {who: not abyss_taken_by_a_card, add: {strength: 1}}
    leave: no_trauma
    ends: no_resolution
acts:
  curse_of_endless_sleep:
    title: Curse of Endless Sleep
    detail: Get as many of the six agents into the victory display as you can, before the agenda advances. Each has evidence on its back.
    then: Build the exploration deck as the back of the card says. Everyone loses their clues, and so does every Cairo location.
  secrets_in_the_sand:
    title: Secrets in the Sand
    detail: Explore from an Expedition location. The group spends clues, {3 * players} in all.
    then: Put damage tokens on each Cairo location as dreamers, {players} on each. Neith enters play in the Streets of Cairo.
  the_hour_of_judgment:
    title: The Hour of Judgment
    detail: Bring Neith to no health. Each dreamer that you wake deals her 1 damage.
    then: Decide whether to destroy Neith and free the sleepers (Resolution 1), or spare her and learn about Xzharah (Resolution 2).
victory:
  el_masri: {name: Dr. Layla El Masri, shown: true}
  moore: {name: Dr. Wentworth Moore, shown: true}
  nimr: {name: Nadia Nimr, shown: true}
  farid: {name: Farid, shown: true}
  nassor: {name: Nassor, shown: true}
  taylor: {name: Professor Nathaniel Taylor, shown: true}
  neith: {name: Neith, once: [the_hour_of_judgment]}
  the_black_wind: {name: The Black Wind, copies: 2}
fills: {dreamers: strength, swept: last_agenda}
