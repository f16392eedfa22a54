counters:
  haunted: {label: Your location is haunted, of: character, max: 1}
symbols:
  easy:
    skull: {value: -3 if haunted else -1, rule: "−1, or −3 at a haunted location."}
    tablet: {value: -2, on_fail: &haunt "In an attack or an evasion, resolve your location’s haunted abilities."}
    elder_thing: {value: -2, always: Take 1 damage if a Spectral enemy is at your location.}
  hard:
    skull: {value: -4 if haunted else -2, rule: "−2, or −4 at a haunted location."}
    tablet: {value: -3, always: *haunt}
    elder_thing: {value: -4, always: Take 1 damage and 1 horror if a Spectral enemy is at your location.}
layouts:
  manor:
    map: false
    title: Josef Meiger’s manor
    rows:
      - &top [., ., Office, ., .]
      - &middle [Billiards Room, Trophy Room, Victorian Halls, Master Bedroom, Balcony]
      - [., ., {name: Entry Hall, kind: start}, ., .]
  with_cellar:
    map: false
    title: Josef Meiger’s manor
    rows: [*top, *middle, [., Wine Cellar, {name: Entry Hall, kind: start}, ., .]]
agendas:
  justice:
    title: JUSTICE • XI
    doom: 8
    detail: "A Monster that you draw is set aside, and adds 1 doom."
    then: Read Interlude I before you take any clues off the locations.
  over_the_threshold:
    title: Over the Threshold
    doom: 11
    leave: "'physical' if act == 3 else ''"
    ends: "'no_resolution' if act == 3 else 'R3'"
acts:
  hidden_agendas: {title: Hidden Agendas, detail: "Gather clues, most of all where the missing were last seen. Advance only when told to."}
  the_spectral_realm: {title: The Spectral Realm, detail: "It takes {4 * players} clues."}
  escape_the_cage:
    title: Escape the Cage
    detail: Everyone who is left must resign.
    reminders: ["Silver Twilight enemies in the Entry Hall go beneath it. Ready, aloof ones move one step toward it."]
    ends: R1
victory:
  billiards_room: {name: Billiards Room, once: [the_spectral_realm]}
  master_bedroom: {name: Master Bedroom, once: [the_spectral_realm]}
  spectral_office: {name: Office, points: 2, once: [the_spectral_realm]}
  josef_meiger: {name: Josef Meiger, points: 2}
  nether_mist: Nether Mist
fills: {last_act: act if act > 1 else ''}
exits:
  resigned: {label: Resigned, everyone: all_resigned, fills: resigned}
