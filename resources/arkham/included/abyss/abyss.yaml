# Both halves of Guardians of the Abyss include this, so that they share these boxes of the log.
retelling: true
opening: [use: difficulty_and_variants]

fields:
  difficulty:
    items: {easy: {label: Easy, offered: false}, expert: {label: Expert, offered: false}}
  abyss_taken:
    if: abyss_taken
    label: Taken by the abyss
    kind: list
    note: "{name} was taken by the abyss"
    at_setup: "Nobody may play anyone whom the abyss has taken: {abyss_taken}."
  abyss_dreamers: {if: abyss_dreamers, label: Dreamers in the abyss}
  abyss_escaped:
    if: abyss_escaped
    label: Brotherhood Agents Who Escaped
    kind: list
    items:
      el_masri: Dr. Layla El Masri
      moore: Dr. Wentworth Moore
      nimr: Nadia Nimr
      farid: Farid
      nassor: Nassor
      taylor: Professor Nathaniel Taylor

characters:
  fates:
    abyss_asleep: {label: Taken by the abyss}

terms:
  # The desert's last agenda leads to R1. Cairo's passes over those who had already been defeated.
  abyss_swept_away: >-
    answer.swept and fell and (answer.resolution == 'R1' or answer.defeated[id] == 'no_trauma')
  abyss_taken_by_a_card: answer.taken and id in answer.taken
  abyss_takes_them: abyss_taken_by_a_card or abyss_swept_away
  abyss_fed: count(answer.taken) + count(split(answer.allies))

routines:
  starting_bag:
    - {if: difficulty == 'standard', add: {chaos_bag: [+1, +1, 0, 0, -1, -1, -1, -2, -2, -3, -3, -4, -6]}}
    - {if: difficulty == 'hard', add: {chaos_bag: [+1, 0, 0, -1, -1, -1, -2, -2, -2, -3, -3, -4, -4, -5, -7]}}
    - add: {chaos_bag: [skull, skull, skull, cultist, tablet, elder_thing, auto_fail, elder_sign]}

  abyss_who_is_taken:
    - ask: taken
      kind: characters
      name: investigators taken
      prompt: Investigators whom a card has said are “taken by the abyss”
      detail: The abyss gains 1 strength for each, which the Table adds.
      then: [{if: name not in abyss_taken, add: {abyss_taken: "{name}"}, why: The abyss}]
    - ask: allies
      kind: text
      name: allies taken
      prompt: Unique allies who were taken by the abyss
      detail: Put commas between their names. The Table adds 1 strength for each. For an ally who is not unique, add it yourself.
      then: [{add: {abyss_taken: =split(answer)}, why: The abyss}]

  abyss_keeps_them:
    - {each: abyss_takes_them and name not in abyss_taken, then: [{add: {abyss_taken: "{name}"}, why: The abyss}]}
    - {who: abyss_takes_them, set: {status: abyss_asleep}, why: The abyss}

  abyss_gives_them_back:
    - if: abyss_taken or anyone(abyss_takes_them)
      found: All whom the abyss has taken wake up.
    - if: fallen(status == 'abyss_asleep')
      say: "{fallen(status == 'abyss_asleep')} can be played again. Bring them back from their card on the Log."
    - {set: {abyss_taken: []}, remove: {status: abyss_asleep}, why: The sleepers wake}

rules:
  abyss_explore:
    title: Exploring the desert
    text: >-
      To explore, draw from the exploration deck until you meet a treachery, or a location of the kind that the ability names.

      That location enters play with its clues, and you move to it: you have explored successfully. A treachery is resolved as usual,
      and goes to the encounter discards: you have not. If you run out of cards, it is neither.

      Shuffle any other locations that you drew back in.
  abyss_story_cards:
    title: Story cards in Egypt
    text: >-
      Some enemies and locations have a story card on the back. Do not look until you are told to resolve it. The card stays in play
      while you do.
  abyss_strength:
    title: Strength of the abyss
    text: It is the number of resources on the reference card. It does nothing by itself, but many cards and tokens grow worse with it.
  abyss_taken_rule:
    title: Taken by the abyss
    text: >-
      An investigator or ally who is taken falls into a sleep without end. Add 1 strength to the abyss, and log the name if it is unique.

      That investigator is out of the campaign, as though killed. No copy of that ally may be played for the rest of it.

      If a resolution crosses those names off, the app lets the investigators be played again, with their XP, cards and trauma.

      The last agenda of The Eternal Slumber takes those who are still in the game. That of The Night’s Usurper takes every defeated
      investigator, so the app counts those who fell earlier in that game too.
  abyss_tablet:
    title: The Tablet in Egypt
    text: >-
      It ignores every bonus to your skill. The Table takes off your standing bonus and all that you commit or add, and still counts
      other tokens, such as Bless.
