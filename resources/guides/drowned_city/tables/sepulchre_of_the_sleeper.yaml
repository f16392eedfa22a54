counters:
  disturbance: {label: Disturbance, of: track, max: 20, detail: "Cthulhu wakes at {8 if players <= 2 else 6}."}
symbols:
  easy:
    skull: {value: "-min(disturbance, 6)", rule: "Minus the Disturbance, to −6."}
    cultist: {value: -4, on_fail: &encounter "Draw an encounter card. If you failed by 3 or more, it has peril and surge."}
    tablet: {value: -4, on_fail: &toll "For each point you failed by, take 1 horror or discard a card."}
    elder_thing: {value: -3, again: true}
  hard:
    skull: {value: -disturbance, rule: Minus the Disturbance.}
    cultist: {value: -6, on_fail: *encounter}
    tablet: {value: -6, on_fail: *toll}
    elder_thing: {value: -4, again: true}
