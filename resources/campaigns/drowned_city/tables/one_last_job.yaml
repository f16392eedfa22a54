counters:
  criminals: {label: Criminals in play, max: 20}
  criminal_here: {label: A Criminal is here, of: character, max: 1}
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
    caption: The shop connects to Miskatonic University. Downtown and Rivertown are not connected.
    links:
      northside: [downtown, miskatonic_university]
      easttown: [downtown, rivertown, hibbs_roadhouse]
      miskatonic_university: [rivertown, shop]
      downtown: [la_bella_luna]
    rows:
      - [., ., {name: La Bella Luna, id: la_bella_luna, once: [obannion_gang]}, .]
      - [., {name: Northside, id: northside}, {name: Downtown, id: downtown}, {name: Easttown, id: easttown}]
      - - {name: Tillinghast Esoterica, id: shop, kind: start}
        - {name: Miskatonic University, id: miskatonic_university}
        - {name: Rivertown, id: rivertown}
        - {name: Hibb’s Roadhouse, id: hibbs_roadhouse, once: [sheldon_gang]}
agendas:
  arkham_nightlife:
    title: Arkham Nightlife
    doom: 7
    then: A Gang Enforcer engages whoever has the most clues. Shuffle the discards into the encounter deck.
    changes: {add: {criminals: 1}}
  long_night:
    title: Long Night
    doom: 7
    leave: physical
    ends: no_resolution
acts:
  questioning_the_gangs:
    title: Questioning the Gangs
    detail: Parley with Criminals until it holds {players + 2} clues.
    reminders: ["The act advances if it held {players + 2} clues as the round ended."]
    next: [sheldon_gang, obannion_gang]
    then: The act card becomes the gang’s hideout, and their boss comes into play.
    changes: {add: {criminals: 1}}
  sheldon_gang:
    title: The Sheldon Gang
    detail: Damage Sadie Sheldon, or parley until she holds 3 clues.
    next: [face_the_music]
    then: &rivals The rival boss arrives at the hideout, with a Gang Enforcer and a Gang Soldier.
    changes: &arrivals {add: {criminals: 3}}
  obannion_gang:
    title: The O’Bannion Gang
    detail: Damage Naomi O’Bannion, or parley until she holds 3 clues.
    then: *rivals
    changes: *arrivals
  face_the_music:
    title: Face the Music
    detail: Get an Elite enemy into the victory display.
    reminders: [The act advances if an Elite enemy was in the victory display as the round ended.]
    ends: R1
victory:
  northside: Northside
  miskatonic_university: Miskatonic University
  arkham_asylum: {name: Downtown (Arkham Asylum), once: [downtown]}
  hibbs_roadhouse: {name: Hibb’s Roadhouse, once: [sheldon_gang]}
  la_bella_luna: {name: La Bella Luna, once: [obannion_gang]}
  sadie_sheldon: {name: Sadie Sheldon, once: [sheldon_gang, face_the_music]}
  naomi_obannion: {name: Naomi O’Bannion, once: [obannion_gang, face_the_music]}
  gang_enforcer: {name: Gang Enforcer, copies: 2, once: [long_night, face_the_music]}
