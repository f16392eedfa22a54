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
