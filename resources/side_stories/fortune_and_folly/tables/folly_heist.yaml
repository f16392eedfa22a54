counters:
  alarm: {label: Alarm level, of: character, start: folly_alarm, min: 1, max: 10}
  takes_the_risk: {label: You raise your alarm level to pass on an Elder Thing, of: character, max: 1}
symbols:
  easy:
    skull: {value: -((alarm + 1) // 2), rule: "Minus half your alarm level, rounded up."}
    cultist: &noticed {again: true, on_fail: Raise your alarm level by 1.}
    tablet: {value: -3, on_fail: &approach The nearest enemy moves once toward you.}
    elder_thing: {value: -5, succeeds: takes_the_risk, rule: "−5, or raise your alarm level by 1 to succeed automatically."}
  hard:
    skull: {value: -alarm, rule: Minus your alarm level.}
    cultist: *noticed
    tablet: {value: -4, always: *approach}
    elder_thing: {value: -6, succeeds: takes_the_risk, rule: "−6, or raise your alarm level by 1 to succeed automatically."}
layouts:
  public_hub:
    map: false
    title: The Public locations
    caption: Patrols go around this ring.
    rows:
      - [High Roller’s Table, ., Casino Lounge]
      - [Baccarat Table, ., Roulette Wheel]
      - [Poker Table, {name: Casino Floor, kind: start}, Slot Machines]
  restricted_hub:
    map: false
    title: The Restricted locations
    caption: Patrols go around the ring below Relic Room.
    rows:
      - [., Relic Room, .]
      - [., Vault Door, .]
      - [Owner’s Office, ., Counting Room]
      - [Security Office, ., Guard Room]
      - [., Staff Access Hallway, .]
marks:
  done:
    label: Tasks
    items:
      medallion: Won a cultist medallion
      staff: Observed the staff
      sigil: Found Abarran’s sigil
      schematic: Obtained a schematic
      guard: Impersonated a guard
      out_of_sight: Stayed out of sight
      package: Delivered a decoy package
      song: Isamara mesmerized the guards with her song
agendas:
  opening_hand:
    title: Opening Hand
    number: 2
    doom: 5
    start: 1 if folly_rests_first else 0
    detail: &watched Raise your alarm level when you begin the enemy phase with a ready Casino enemy at your location, or defeat one.
    then: >-
      Spawn the Dimensional Shambler at Roulette Wheel. Shuffle the rest of Plan in Shambles, and the discards, into the encounter
      deck. Everyone raises their alarm level by 1.
    changes: &alarmed {who: true, add: {alarm: 1}}
  the_turn:
    title: The Turn
    doom: 3
    detail: *watched
    then: Resolve one of the three Fortune’s Disfavor cards, at random. Everyone raises their alarm level by 1.
    changes: *alarmed
  all_bets_down: {title: All Bets Down, doom: 12, detail: *watched, leave: physical, ends: R3}
acts:
  the_take:
    title: The Take
    number: 2
    detail: Take control of the Wellspring. Vault Door needs four tasks. Each game that you play takes 1 clue off the Wellspring, or 2 if it pays out.
    then: If Abarran is in play, move him to Relic Room. If he is in the victory display, everyone tests agility (3), and takes 2 damage on a failure.
  the_exit:
    title: The Exit
    detail: Whoever has the Wellspring must resign. Anyone who is still inside then is defeated, so mark who resigns. Casino enemies now hunt its bearer.
    leave: physical
    ends: R1
victory:
  casino_lounge: {name: Casino Lounge, shown: true}
  security_office: {name: Security Office, shown: true}
  owners_office: {name: Owner’s Office, shown: true}
  relic_room: {name: Relic Room, shown: true}
  abarran_arrigorriagakoa: {name: Abarran Arrigorriagakoa, shown: true}
  dimensional_shambler: {name: Dimensional Shambler, once: [the_turn]}
fills: {tasks: count(done)}
