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
