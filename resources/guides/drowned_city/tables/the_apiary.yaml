counters:
  doom: {label: Doom on enemies and assets, max: 30}
  cultist_here: {label: A Cultist is here, of: character, steps: [No, Yes]}
symbols:
  easy:
    skull: {value: "-min(doom // 2, 4)", rule: "−1 for every 2 doom on enemies and assets, to −4."}
    cultist: {value: -1, again: cultist_here, rule: "−1. With a Cultist enemy here, reveal another."}
    tablet: {value: -3, on_fail: Put 1 doom on an enemy here that has none.}
    elder_thing: {value: -4, on_fail: Take 1 damage or 1 horror.}
  hard:
    skull: {value: "-min(doom, 8)", rule: "−1 for each doom on enemies and assets, to −8."}
    cultist: {value: -3, again: cultist_here, rule: "−3. With a Cultist enemy here, reveal another."}
    tablet: {value: -5, on_fail: "Put 1 doom on an enemy here, one with none if you can."}
    elder_thing: {value: -6, on_fail: Take 1 damage or 1 horror.}
layouts:
  ring:
    if: answer.hive_mind
    title: The ring
    caption: Central Chamber connects only with the location that it faces, at first Acidic Coelom.
    rows:
      - [., Grasping Corridor, .]
      - [Starving Corridor, Central Chamber, Apiary Entrance]
      - [., Acidic Coelom, .]
