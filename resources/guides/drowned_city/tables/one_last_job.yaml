counters:
  criminals: {label: Criminals in play, max: 20}
  criminal_here: {label: A Criminal is here, of: character, steps: [No, Yes]}
symbols:
  easy:
    skull: {value: "-min(max(criminals, criminal_here), 4)", rule: "−1 for each Criminal enemy in play, to −4."}
    tablet: {value: -4 if criminal_here else -2, rule: "−2, or −4 with a Criminal enemy here."}
    elder_thing: {value: -3, on_fail: Discard the top 3 encounter cards. A Criminal among them engages you.}
  hard:
    skull: {value: "-max(criminals, criminal_here) - 1", rule: "−1, and −1 more for each Criminal enemy in play."}
    tablet: {value: -5 if criminal_here else -3, rule: "−3, or −5 with a Criminal enemy here."}
    elder_thing: {value: -4, on_fail: Discard the top 6 encounter cards. A Criminal among them engages and attacks you.}
layouts:
  arkham:
    title: Arkham
    caption: The shop connects to Miskatonic University.
    rows:
      - [., Northside, Downtown, Easttown]
      - [{name: Tillinghast Esoterica, kind: start}, Miskatonic University, Rivertown, .]
