counters:
  tomes: {label: Tomes that Daisy controls, max: 40}
symbols:
  easy:
    skull: {value: -tomes, rule: −1 for each Tome asset that Daisy Walker controls.}
    cultist: {again: true, on_fail: Discard 2 cards from the top of your deck.}
    tablet: {value: -2, always: "If you are fighting or evading Namer of the Dead, it attacks you unless you succeed by 2 or more."}
    elder_thing: {value: -3, on_fail: Daisy Walker takes 1 horror.}
  hard:
    skull: {value: -tomes - 1, rule: "−1 for each Tome asset that Daisy Walker controls, and −1 more."}
    cultist: {again: true, on_fail: Discard 3 cards from the top of your deck.}
    tablet: {value: -3, always: "If you are fighting or evading Namer of the Dead, it attacks you unless you succeed by 3 or more."}
    elder_thing: {value: -5, on_fail: Daisy Walker takes 1 horror.}
layouts:
  campus:
    map: false
    title: Miskatonic University
    rows:
      - [{name: Orne Library, kind: start}, Miskatonic Quad, Science Building, .]
      - [Humanities Building, Student Union, Administration Building, Faculty Offices]
      - [., Dormitories, ., .]
agendas:
  mortal_inquiry: {title: Mortal Inquiry, doom: 12, ends: R2}
acts:
  speed_reading:
    title: Speed Reading
    detail: For {players} in clues, Daisy shuffles a Tome from beneath her location into her deck. With 4 in play, not counting weaknesses, she may parley with the Namer.
    ends: R1
victory:
  orne_library: {name: Orne Library, shown: true}
  dormitories: {name: Dormitories, shown: true}
  faculty_offices: {name: Faculty Offices, shown: true}
  wizard_of_yog_sothoth: Wizard of Yog-Sothoth
  yithian_observer: {name: Yithian Observer, copies: 2}
fills: {tomes: tomes}
