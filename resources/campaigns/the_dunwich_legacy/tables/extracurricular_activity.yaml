counters:
  many_discards: {label: 10 or more cards in your discard pile, of: character, max: 1}
  discarded_cost:
    if: chaos_bag['elder_thing']
    label: Your guess at the Elder Thing’s X
    detail: X is not known before the draw, so the odds go by this.
    of: character
    max: 30
  at_the_dormitories: {if: agenda == 3, label: The Experiment has entered the Dormitories, of: track, max: 1}
symbols:
  easy:
    skull: {value: -1, on_fail: Discard the top 3 cards of your deck.}
    cultist: {value: -3 if many_discards else -1, rule: "−1, or −3 with 10 or more cards in your discard pile."}
    elder_thing:
      value: -discarded_cost
      always: Discard the top 2 cards of your deck. It is minus their total cost, so correct the result if that is not {discarded_cost}.
  hard:
    skull: {value: -2, on_fail: Discard the top 5 cards of your deck.}
    cultist: {value: -5 if many_discards else -1, rule: "−1, or −5 with 10 or more cards in your discard pile."}
    elder_thing:
      value: -discarded_cost
      always: Discard the top 3 cards of your deck. It is minus their total cost, so correct the result if that is not {discarded_cost}.
layouts:
  campus:
    if: not return_to
    map: false
    title: Miskatonic University
    rows:
      - [Orne Library, &quad {name: Miskatonic Quad, kind: start}, Science Building]
      - &south [Humanities Building, Student Union, Administration Building]
  campus_with_observatory:
    if: return_to
    map: false
    title: Miskatonic University
    rows:
      - [Orne Library or Warren Observatory, *quad, Science Building]
      - *south
agendas:
  quiet_halls:
    if: not club_first
    title: Quiet Halls
    doom: 7
    then: Whoever has 5 or more cards in their discard pile takes 1 horror, or 2 with 10 or more.
  quiet_halls_late:
    if: club_first
    title: Quiet Halls
    doom: 7
    then: >-
      Whoever has 5 or more cards in their discard pile takes 1 horror, or 2 with 10 or more. Agenda 2 then advances at
      once. Put the Dormitories into play. The Experiment moves toward them, or spawns in the Science Building if it is not in play.
  dead_of_night:
    title: Dead of Night
    doom: 3
    over: club_first
    detail: In upkeep, your maximum hand size is 3 lower.
    then: Put the Dormitories into play. The Experiment moves one location toward them, or spawns in the Science Building if it is not in play.
  the_beast_unleashed:
    title: The Beast Unleashed
    doom: 2
    detail: It advances only when The Experiment enters the Dormitories.
    repeats: not at_the_dormitories
    again: Clear all doom, and move The Experiment one location toward the Dormitories.
    then: Everyone takes 3 horror.
    ends: R4
acts:
  after_hours:
    title: After Hours
    detail: Spend {3 * players} clues.
    then: Shuffle “Jazz” Mulligan and the discards into the encounter deck.
  rices_whereabouts:
    title: Rice’s Whereabouts
    detail: Take control of “Jazz” Mulligan. An action and a clue discard the top {10 if players == 1 else 5} encounter cards.
    then: Put the Alchemy Labs into play. Before agenda 3, The Experiment spawns there. {the_concoction}
  campus_safety:
    title: Campus Safety
    detail: Other cards have objectives of their own. This one advances if The Experiment is defeated.
    ends: R3
victory:
  orne_library: {if: not return_to, name: Orne Library, shown: true}
  library_if_drawn: {if: return_to, name: Orne Library, shown: true}
  warren_observatory: {if: return_to, name: Warren Observatory, shown: true}
  dormitories: Dormitories
  faculty_offices: {if: not club_first, name: Faculty Offices}
  the_experiment: {name: The Experiment, points: 2, once: [the_beast_unleashed, campus_safety]}
  wizard_of_yog_sothoth: Wizard of Yog-Sothoth
  yithian_observer: {if: not return_to, name: Yithian Observer, copies: 2}
  vassal_of_the_lurker: {if: return_to, name: Vassal of the Lurker, copies: 2}
