counters:
  storm: {label: Storm Intensity, of: track, start: 1, max: 20}
  sky: {label: Adjacent open sky, of: character, max: 4, start: 2}
  enemy_here: {label: An enemy is here, of: character, steps: [No, Yes]}
symbols:
  easy:
    skull: {value: -storm, rule: Minus the Storm Intensity.}
    cultist: {value: -4, on_fail: Put 1 doom on the nearest enemy.}
    tablet: {value: -sky, rule: −1 for each adjacent open sky.}
    elder_thing: {value: -2, again: enemy_here, rule: "−2. With an enemy here, reveal another."}
  hard:
    skull: {value: -storm - 2, rule: "Minus the Storm Intensity, and −2 more."}
    cultist: {value: -6, always: Put 1 doom on the nearest enemy.}
    tablet: {value: -2 * sky, rule: −2 for each adjacent open sky.}
    elder_thing: {value: -4, again: enemy_here, rule: "−4. With an enemy here, reveal another."}
layouts:
  act_1:
    title: Act 1
    caption: &summit Each “?” comes from the bottom of the Summit deck.
    rows:
      - ["?", &sky {name: Open sky, kind: empty}, "?", "?"]
      - [*sky, "?", *sky, "?"]
      - [{name: R’lyeh Streets, kind: start}, *sky, "?", "?"]
  act_2:
    title: Act 2
    caption: *summit
    rows:
      - ["?", *sky, "?", "?", *sky]
      - [Central Spire, "?", *sky, "?", "?"]
      - [*sky, "?", "?", "?", *sky]
  act_3:
    if: headed_west
    title: Act 3
    caption: *summit
    rows:
      - [Floating Spire, *sky, "?", *sky, "?"]
      - [*sky, "?", "?", "?", "?"]
      - ["?", *sky, "?", "?", "?"]
      - ["?", "?", *sky, "?", "?"]
