counters:
  level: {label: Your level, of: character, min: 1, max: 5, start: 1}
  flood:
    label: Flood here
    of: character
    steps: [Dry, Partial, Full]
    start: 0 if headed_west else 2
    detail: With a Diving Suit, count a full flood as partial.
symbols:
  easy:
    skull: {value: -level, rule: Minus your level.}
    cultist: {value: -3, on_fail: Take 1 damage if your location is fully flooded.}
    tablet: {value: -3, on_fail: The flood rises at your location.}
    elder_thing: {value: -5 if flood == 2 else -3, rule: "−3, or −5 if fully flooded."}
  hard:
    skull: {value: -level - 2, rule: "Minus your level, and −2 more."}
    cultist: {value: -5, always: Take 1 damage if your location is fully flooded.}
    tablet: {value: -5, always: The flood rises at your location.}
    elder_thing: {value: -5, fails: flood == 2, rule: "−5, or an automatic failure if fully flooded."}
layouts:
  descent:
    if: headed_west
    title: Down the wall
    centred: true
    levels: [Dry, Partial, Full]
    row_labels: [Level 1, Level 2, Level 3, Level 4, Level 5]
    row_levels: [0, 1, 1, 2, 2]
    caption: Each location connects to the rows above and below it.
    rows: [[{name: Western Wall, kind: start}], ["?"], ["?", "?"], ["?", "?", "?"], ["?", "?", "?"]]
  ascent:
    if: not headed_west
    title: Up the wall
    centred: true
    levels: [Dry, Partial, Full]
    row_labels: [Level 5, Level 4, Level 3, Level 2, Level 1]
    row_levels: [0, 1, 1, 2, 2]
    caption: Each location connects to the rows above and below it.
    rows: [["?", "?", "?"], ["?", "?", "?"], ["?", "?"], ["?"], [{name: Obsidian Foundations, kind: start}]]
