counters:
  fires: {label: Copies of Fire! in play, max: 5}
  risen: {if: false, label: Agenda 3 has taken the act’s place, of: track, max: 1}
  against_cultist: {label: Attacking or evading a Cultist, of: character, max: 1}
  at_the_site: {label: You are at a Ritual Site, of: character, max: 1}
symbols:
  easy:
    skull: {value: -fires, rule: −1 for each Fire! in play.}
    cultist: {value: -2, again: against_cultist, rule: "−2, and reveal another token if you are attacking or evading a Cultist."}
    tablet: {value: -4 if at_the_site else -2, rule: "−2, or −4 at a Ritual Site."}
    elder_thing: {value: -3, on_fail: &kindled Draw the topmost Fire! in the encounter discards.}
  hard:
    skull: {value: -2 * fires, rule: −2 for each Fire! in play.}
    cultist: {value: -3, again: against_cultist, rule: "−3, and reveal another token if you are attacking or evading a Cultist."}
    tablet: {value: -4, fails: at_the_site, rule: "−4. At a Ritual Site, you fail instead."}
    elder_thing: {value: -5, on_fail: *kindled}
layouts:
  sewers:
    map: false
    title: The sewers
    rows:
      - [., ., Underground Cistern, ., .]
      - [Sewer Tunnels, Sewer Tunnels, Sewer Tunnels, Sewer Tunnels, Sewer Tunnels]
      - [., ., {name: Sewer Culvert, kind: start}, ., .]
agendas:
  a_gathering:
    title: A Gathering
    doom: 6
    start: time_lost
    detail: &shielded An enemy cannot be damaged while its location has a Fire! on it.
    then: If the Servant of Flame is set aside, spawn them at the Underground Cistern. Everyone tests willpower (4), and takes 1 direct horror if they fail.
  a_ritual:
    title: A Ritual
    doom: 10
    detail: *shielded
    then: Turn Elokoss to Mother of Flame. If she is not in play, reveal the Underground Cistern and spawn her there. The next card is both agenda and act.
    changes: {set: {risen: 1}}
  brethren_of_ash:
    title: Brethren of Ash
    doom: 0
    doom_a_round: 0
    detail: Defeat Elokoss, for Resolution 1. Whenever doom would be placed, everyone takes 1 direct damage instead.
    reminders: [The mythos phase places no doom. Everyone takes 1 direct damage instead.]
    leave: killed
    ends: no_resolution
acts:
  search_the_sewers:
    if: not risen
    title: Search the Sewers
    detail: Enter the Underground Cistern, which costs {3 * players} clues.
    then: >-
      Spawn Elokoss (Faint Embers) there. Whoever entered draws a Fire!. Shuffle the other copies, the Queen’s Knight
      and the Herald of Flame into the encounter deck. Put Sluice Control into play.
  stop_the_rite:
    if: not risen
    title: Stop the Rite
    detail: Defeat Elokoss. Her card and Sluice Control each offer another way.
    reminders: [Each Cultist enemy moves one location toward the Underground Cistern.]
    ends: R1
victory:
  flooded_crypt: Sewer Tunnels (Flooded Crypt)
  toxic_waste_pit: Sewer Tunnels (Toxic Waste Pit)
  elokoss: {name: Elokoss, points: 5, once: [stop_the_rite, brethren_of_ash]}
  servant_of_flame: {if: not servant_killed, name: Servant of Flame, points: 2, once: [a_ritual]}
  queens_knight: Queen’s Knight
  herald_of_flame: Herald of Flame
  dark_magician: Dark Magician
exits:
  resigned: {label: Resigned, everyone: all_resigned, fills: escaped}
