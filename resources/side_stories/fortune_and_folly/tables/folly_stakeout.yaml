counters:
  alarm:
    label: Alarm level
    of: character
    start: 1
    min: 1
    max: 10
    on_edit: {set: {folly_alarm: arg.new}}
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
marks:
  done:
    label: Tasks
    items:
      vent: {name: Found a vent, records: {tasks: vent}}
      high_roller: {name: Impersonated a high roller, records: {tasks: high_roller}}
      isamara: {name: Convinced Isamara to participate in the heist, records: {tasks: isamara}}
      uniform: {name: Obtained an employee uniform, records: {tasks: uniform}}
      keys: {name: Stole Abarran’s keys, records: {tasks: keys}}
      house: {name: Cleaned out the house, records: {tasks: house}}
agendas:
  the_house_always_watches:
    title: The House Always Watches
    doom: 8
    detail: Raise your alarm level when you begin the enemy phase with a ready Casino enemy at your location, or defeat one.
    then: &house If the group has {10 * players} or more resources, you cleaned out the house.
    ends: R1
acts:
  casing_the_joint:
    title: Casing the Joint
    detail: Do what tasks you can, then all resign. Each game that you play takes 1 clue off the Wellspring, or 2 if it pays out.
    then: *house
    ends: R2
exits:
  resigned: {label: Resigned, everyone: all_resigned, fills: resigned}
