counters:
  nameless: {label: Acolytes and Wizards in the victory display, of: victory, max: 4}
  held: {label: A Cultist is engaged with you, of: character, max: 1}
marks:
  arrested:
    label: Cultists in the victory display
    items:
      wolf_man_drew: {name: “Wolf-Man” Drew, fills: enemy_points}
      herman_collins: {name: Herman Collins, fills: enemy_points}
      peter_warren: {name: Peter Warren, fills: enemy_points}
      victoria_devereux: {name: Victoria Devereux, fills: enemy_points}
      ruth_turner: {name: Ruth Turner, fills: enemy_points}
      jeremiah_pierce: {if: answer.return_cards, name: Jeremiah Pierce, fills: enemy_points}
      billy_cooper: {if: answer.return_cards, name: Billy Cooper, fills: enemy_points}
      alma_hill: {if: answer.return_cards, name: Alma Hill, fills: enemy_points}
      mr_grey: {name: Mr. Grey, once: [your_deadline_nears], fills: enemy_points}
symbols:
  easy:
    skull: {value: "-min(5, count(arrested) + nameless)", rule: "−1 for each Cultist in the victory display, and −5 at worst."}
    cultist: {value: -2, again: held, rule: "−2, and reveal another token if a Cultist is engaged with you."}
    tablet: {value: -3, always: Every Cultist engaged with you readies.}
    elder_thing: {value: -4, on_fail: Roland Banks takes 1 damage.}
  hard:
    skull: {value: -count(arrested) - nameless - 1, rule: "−1 for each Cultist in the victory display, and −1 more."}
    cultist: {value: -3, again: held, rule: "−3, and reveal another token if a Cultist is engaged with you."}
    tablet: {value: -4, always: Every Cultist engaged with you readies.}
    elder_thing: {value: -5, on_fail: Roland Banks takes 1 damage.}
layouts:
  arkham:
    map: false
    title: Arkham
    rows:
      - [Northside, Downtown, {name: Arkham Police Station, kind: start}]
      - [Miskatonic University, Rivertown, Easttown]
      - [St. Mary’s Hospital, Southside, Graveyard]
agendas:
  a_covert_conspiracy:
    title: A Covert Conspiracy
    doom: 6
    detail: &alive A Cultist that would be defeated is left with 1 health, unless it is a weakness. If Roland is defeated, it is Resolution 2.
    then: Its back is Mr. Grey, who engages Roland Banks.
  your_deadline_nears:
    title: Your Deadline Nears
    doom: 8
    detail: *alive
    then: One Cultist in the victory display is removed from the game. It must be Mr. Grey if he is there.
    ends: R1
acts:
  capture_the_conspirators:
    title: Capture the Conspirators
    detail: For {players} in clues, turn up the conspirator at your location. Parley with Cultists at the Police Station. Advance with 10 in the victory display.
    ends: R1
victory:
  northside: {name: Northside, shown: true, fills: location_points}
  miskatonic_university: {name: Miskatonic University, shown: true, fills: location_points}
  graveyard: {name: Graveyard, shown: true, fills: location_points}
  arkham_asylum: {name: Downtown (Arkham Asylum), shown: true, fills: location_points}
  relentless_dark_young: {name: Relentless Dark Young, fills: enemy_points}
fills:
  grey: "'mr_grey' in arrested"
  arrests: >-
    'ten' if count(arrested) + nameless >= 10 else 'eight' if count(arrested) + nameless >= 8 else
    'six' if count(arrested) + nameless >= 6 else 'four' if count(arrested) + nameless >= 4 else 'few'
