counters:
  revealed: {label: Revealed locations, of: track, min: 1, max: 9, start: 1}
  flood: {label: Flood here, of: character, steps: [Dry, Partial, Full]}
symbols:
  easy:
    skull: {value: -(revealed // 2), rule: −1 for every two revealed locations.}
    cultist: {value: -2, on_fail: Take 1 damage if your location is fully flooded.}
    tablet: {value: -4, on_fail: Drop 1 clue at your location.}
    elder_thing: {value: -3 if flood else -5, rule: "−3, or −5 if not flooded."}
  hard:
    skull: {value: -revealed, rule: −1 for each revealed location.}
    cultist: {value: -3, always: Take 1 damage if your location is flooded.}
    tablet: {value: -4, on_fail: Drop 1 clue for each point you failed by.}
    elder_thing: {value: -4 if flood else -6, rule: "−4, or −6 if not flooded."}
layouts:
  dome:
    title: The dome
    levels: [Dry, Partial, Full]
    caption: Locations that share an edge are connected.
    rows: [["?", "?", "?"], ["?", {name: Barrier Core, kind: start}, "?"], ["?", "?", "?"]]
