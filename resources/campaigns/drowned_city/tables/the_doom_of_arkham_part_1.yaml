counters:
  searched: {label: Locations with no card beneath, of: track, start: 1, max: 10}
  flooded_here: {label: Flooded here, of: character, max: 1}
symbols:
  easy:
    skull: {value: -((searched + 1) // 2), rule: "Minus half the locations with no scenario card beneath, rounded up."}
    cultist: {value: -3, on_fail: Put 1 doom on the nearest enemy that has none.}
    tablet: {value: -3, on_fail: Drop 1 clue at your location.}
    elder_thing: {value: -2, again: flooded_here, rule: "−2. If flooded, reveal another."}
  hard:
    skull: {value: -searched, rule: −1 for each location with no scenario card beneath.}
    cultist: {value: -5, on_fail: Put 1 doom on the nearest enemy that has none.}
    tablet: {value: -5, on_fail: Drop 1 clue at your location.}
    elder_thing: {value: -4, again: flooded_here, rule: "−4. If flooded, reveal another."}
layouts:
  arkham:
    title: Arkham
    levels: [Dry, Partial, Full]
    water: true
    fills: flooded
    marks:
      mark: {label: No card beneath, counts: searched, at: [rivertown]}
    feeds: {flooded_here: level}
    links:
      northside: [downtown, miskatonic_university]
      easttown: [downtown, rivertown]
      miskatonic_university: [rivertown, st_marys_hospital, southside]
      southside: [rivertown, st_marys_hospital]
    rows:
      - [{name: Northside, id: northside}, {name: Downtown, id: downtown}, {name: Easttown, id: easttown}]
      - [{name: Miskatonic University, id: miskatonic_university}, {name: Rivertown, id: rivertown, kind: start}, .]
      - - {name: St. Mary’s Hospital, id: st_marys_hospital}
        - {name: Southside, id: southside}
        - name: Tillinghast Esoterica
          id: shop
          optional: true
          faces: [northside, downtown, easttown, miskatonic_university, st_marys_hospital, southside]
agendas:
  the_coming_storm:
    title: The Coming Storm
    doom: 14
    start: players
    detail: Anyone may resign, anywhere.
    reminders: [The new doom raises the water where the lead investigator stands.]
    leave: resigned
    ends: no_resolution
acts:
  the_phantom_shop:
    title: The Phantom Shop
    detail: Search beneath the locations for the shop, which connects only to the one that hid it.
    reminders: [The act may advance if someone in the shop held an artifact as the round ended.]
    ends: R1
victory:
  northside: Northside
  miskatonic_university: Miskatonic University
  arkham_asylum: {name: Downtown (Arkham Asylum), once: [downtown]}
  shop: Tillinghast Esoterica
  randall_tillinghast: Randall Tillinghast
  both_star_spawn: {if: difficulty != 'easy', name: Star Spawn, copies: 2}
  star_spawn: {if: difficulty == 'easy', name: Star Spawn}
marks:
  held:
    label: Held when the game ends
    items:
      barrier_node: {if: "'barrier_node' in artifacts", name: Barrier Node, fills: artifacts}
      grisly_mask: {if: "'grisly_mask' in artifacts", name: Grisly “Mask”, fills: artifacts}
      tidal_tablet: {if: "'tidal_tablet' in artifacts", name: Tidal Tablet, fills: artifacts}
      shard_of_ychlecht: {if: "'shard_of_ychlecht' in artifacts", name: Shard of Y’ch’lecht, fills: artifacts}
      obsidian_claw: {if: "'obsidian_claw' in artifacts", name: Obsidian Claw, fills: artifacts}
      horror_in_clay: {name: Horror in Clay, fills: artifacts}
