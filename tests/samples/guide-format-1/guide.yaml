# Frozen: players have guides like this one, so every release must read and play it as it stands.
format: 1
id: the_crossing
title: The Crossing
game: A sample
about: Get over the river.
first: bank
late_starts: [ford]
characters:
  one: traveller
  many: travellers
  max: 3
  fields:
    wounds: {label: Wounds, tone: bad, max: 3, show: [overview]}
    pack: {label: Pack, kind: list}
  fates:
    drowned: {label: Drowned, when: wounds >= 3}
fields:
  coins: {label: Coins, start: 5, on_edit: [{if: coins == 0, record: broke}]}
  toll: {label: Toll, formula: 2 * players}
  weather: {label: Weather, kind: choice, items: &skies {dry: Dry, wet: Wet}}
  seen: {label: Skies seen, kind: checklist, items: *skies}
  stones: {label: Stones, kind: pool, items: {black: Black, white: White}}
notes:
  broke: the purse is empty
  paid: the ferryman was paid
  led: "{name} led the way"
terms:
  rich: coins >= toll
opening:
  - ask: weather
    prompt: How is the sky?
    from: weather
    default: dry
    then: [{set: {weather: =answer}, add: {seen: =answer, stones: [black, white, white]}}]
routines:
  soak:
    - {add: {wounds: 1}, why: "{arg.why}"}
table:
  counters:
    depth: {label: Depth, of: track, start: 2, max: 6}
  dice:
    wade: {label: Wade, sides: 6, count: 2, bonus: -wounds, target: 5 + depth}
rules:
  wading: {title: Wading, text: Roll two dice.}
achievements:
  dry_feet: {title: Dry Feet, text: Pay the ferryman., proof: paid}
