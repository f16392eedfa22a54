counters:
  activated: {label: Activated locations, of: track, max: 11, start: 1 if power_diverted else 3}
  flood: {label: Flood here, of: character, steps: [Dry, Partial, Full], detail: "With a Diving Suit, count a full flood as partial."}
symbols:
  easy:
    skull: {value: -(activated // 2), rule: −1 for every two activated locations.}
    cultist: {value: -3, on_fail: "Deactivate your location, or take 1 damage, or take 1 horror."}
    tablet: {value: -2 - flood, rule: "−2 dry, −3 partially flooded, −4 fully flooded."}
    elder_thing: {value: -4, on_fail: A Still Behind You in the discards goes to the victory display.}
  hard:
    skull: {value: -activated, rule: −1 for each activated location.}
    cultist: {value: -4, always: "Deactivate your location, or take 1 damage and 1 horror."}
    tablet: {value: -3 - flood, rule: "−3 dry, −4 partially flooded, −5 fully flooded."}
    elder_thing: {value: -5, on_fail: Draw a Still Behind You from the discards.}
layouts:
  vault:
    title: The vault
    levels: [Dry, Partial, Full]
    mark: Activated
    counts: activated
    caption: The platform connects with whatever shares an edge with it.
    row_levels: [0, 0, 1]
    rows:
      - [., "?", "?", {name: "?", marked: not power_diverted}, .]
      - [{name: Great Stair, kind: start}, {name: Moving Platform, fixed: true}, {name: Core of the Vault, fixed: true}, "?", Sealed Chamber]
      - [., {name: "?", marked: true}, "?", {name: "?", marked: not power_diverted}, .]
