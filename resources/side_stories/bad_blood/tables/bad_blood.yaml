counters:
  memories: {label: Agnes’s memories, max: 9}
  elspeths_memories: {label: Elspeth’s memories, of: track, max: 9}
symbols:
  easy:
    skull: {value: -memories, rule: −1 for each memory that Agnes Baker has.}
    cultist: {value: -2, always: Elspeth Baudin readies and patrols.}
    tablet: {value: -3, on_fail: &left "If Elspeth Baudin’s location has a memory, this token goes on it."}
    elder_thing: {value: -6, always: &blood "Agnes Baker may take up to 3 damage, each for +2 to your skill value."}
  hard:
    skull: {value: -memories - 1, rule: "−1 for each memory that Agnes Baker has, and −1 more."}
    cultist: {value: -3, always: "Elspeth Baudin readies and patrols. If she is engaged, she attacks."}
    tablet: {value: -5, on_fail: *left}
    elder_thing: {value: -8, always: *blood}
layouts:
  arkham:
    map: false
    title: Arkham
    rows:
      - [., ., Town Hall, ., .]
      - [Curiositie Shoppe, Northside, Downtown, Easttown, {name: Velma’s Diner, kind: start}]
      - [., Miskatonic University, Rivertown, ., .]
agendas:
  hyperborean_blood:
    title: Hyperborean Blood
    doom: 8
    detail: After each enemy phase, if Elspeth is ready and at a memory, put a random chaos token there. At a total of 6 she takes it.
    repeats: true
    again: Elspeth Baudin attacks everyone in player order, wherever they are, even if she is exhausted. Turn the agenda back.
acts:
  a_walk_down_memory_lane:
    title: A Walk Down Memory Lane
    detail: For {2 * players} clues, Agnes takes the memory at her location. Advance when all 9 are taken. If she is defeated, it is Resolution 2.
    then: It is Resolution 1 if Agnes has more memories than Elspeth, and otherwise Resolution 2.
    ends: "'R1' if memories >= 5 else 'R2'"
victory:
  northside: {name: Northside, shown: true}
  miskatonic_university: {name: Miskatonic University, shown: true}
  curiositie_shoppe: {name: Curiositie Shoppe, shown: true}
  town_hall: {name: Town Hall, shown: true}
  eztli_exhibit: {name: Eztli Exhibit, shown: true}
  black_cave: {name: Black Cave, shown: true}
  arkham_police_station: {name: Arkham Police Station, shown: true}
fills: {memories: memories}
