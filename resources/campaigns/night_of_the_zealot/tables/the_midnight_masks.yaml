counters:
  cultist_doom: {if: not hard_side, label: Most doom on one Cultist, max: 20, start: players > 1}
  no_cultists: {if: hard_side, label: No Cultist is in play, max: 1, start: players == 1}
  # Each Cultist that the setup spawns comes with 1.
  other_doom: {if: false, label: Doom on other cards, start: players - 1}
spare_doom: other_doom
symbols:
  easy:
    skull: {value: -cultist_doom, rule: Minus the most doom that is on any one Cultist enemy.}
    cultist: {value: -2, always: Put 1 doom on the nearest Cultist enemy.}
    tablet: {value: -3, on_fail: Drop 1 of your clues on your location.}
  hard:
    skull: {value: -doom, rule: Minus all the doom in play.}
    cultist:
      value: -2
      again: no_cultists
      rule: "−2, and reveal another token if no Cultist enemy is in play."
      always: Put 1 doom on every Cultist enemy.
    tablet: {value: -4, on_fail: Drop all your clues on your location.}
layouts:
  with_house:
    map: false
    title: Arkham
    rows:
      - &north [Northside, Downtown, Easttown]
      - [Miskatonic University, Rivertown, Graveyard]
      - [St. Mary’s Hospital, Southside, {name: Your House, kind: start}]
  without_house:
    map: false
    title: Arkham
    rows:
      - *north
      - [Miskatonic University, {name: Rivertown, kind: start}, Graveyard]
      - [St. Mary’s Hospital, Southside, .]
agendas:
  predator_or_prey: {if: not return_to, title: "Predator or Prey?", doom: 6, then: "Its back is The Masked Hunter, who engages whoever has the most clues."}
  either_predator: {if: return_to, title: "Predator or Prey?", doom: 6, then: "Its back is an enemy, who engages their prey."}
  time_is_running_short: {title: Time Is Running Short, doom: 8, ends: R2}
acts:
  uncovering_the_conspiracy:
    title: Uncovering the Conspiracy
    detail: An action and {2 * players} clues draw from the Cultist deck. Get six unique Cultists into the victory display.
    ends: R1
victory:
  northside: {if: not return_to, name: Northside, shown: true}
  miskatonic_university: {if: not return_to, name: Miskatonic University, shown: true}
  graveyard: {name: Graveyard, shown: true}
  arkham_asylum: {name: Downtown (Arkham Asylum), shown: true}
  core_northside: {if: return_to, name: Northside, shown: true}
  core_university: {if: return_to, name: Miskatonic University, shown: true}
  police_station: {if: return_to, name: Easttown (Arkham Police Station), shown: true}
  wolf_man_drew: {name: “Wolf-Man” Drew, fills: interrogated}
  herman_collins: {name: Herman Collins, fills: interrogated}
  peter_warren: {name: Peter Warren, fills: interrogated}
  victoria_devereux: {name: Victoria Devereux, fills: interrogated}
  ruth_turner: {name: Ruth Turner, fills: interrogated}
  jeremiah_pierce: {if: return_to, name: Jeremiah Pierce, fills: interrogated}
  billy_cooper: {if: return_to, name: Billy Cooper, fills: interrogated}
  alma_hill: {if: return_to, name: Alma Hill, fills: interrogated}
  the_masked_hunter: {name: The Masked Hunter, points: 2, once: [time_is_running_short], fills: interrogated}
  narogath: {if: return_to, name: Narôgath, points: 2, once: [time_is_running_short], fills: interrogated}
  ghoul_priest: {if: priest_alive, name: Ghoul Priest, points: 2, fills: priest}
