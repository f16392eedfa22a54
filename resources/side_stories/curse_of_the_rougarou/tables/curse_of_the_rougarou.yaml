counters:
  in_the_bayou: {label: You are at a Bayou location, of: character, max: 1, start: 1}
  beast_here: {label: The Rougarou is at your location, of: character, max: 1}
symbols:
  easy:
    skull: {value: -4 if in_the_bayou else -2, rule: "−2, or −4 at a Bayou location."}
    cultist: {value: -2, again: beast_here, rule: "−2, and reveal another token if The Rougarou is here."}
    tablet: &mired {again: true, on_fail: You cannot move for the rest of the round.}
    elder_thing: {value: -4, always: The Rougarou attacks you if it is at your location.}
  hard:
    skull: {value: -6 if in_the_bayou else -3, rule: "−3, or −6 at a Bayou location."}
    cultist: {value: -3, again: beast_here, rule: "−3, and reveal another token if The Rougarou is here."}
    tablet: *mired
    elder_thing: {value: -4, always: The Rougarou attacks you if it is at your location or one connected to it.}
agendas:
  a_creature_of_the_bayou:
    title: A Creature of the Bayou
    doom: 5
    then: >-
      Shuffle the discards into the encounter deck. The Rougarou moves to the non-Bayou location with the fewest clues.
      If it is not in play, the next agenda starts with 1 doom.
  the_rougarou_feeds:
    title: The Rougarou Feeds
    doom: 6
    then: >-
      Shuffle each discarded On the Prowl back in. The Rougarou moves to the non-Bayou location with the fewest clues.
      If it is not in play, the next agenda starts with 1 doom.
  the_curse_spreads:
    title: The Curse Spreads
    doom: 8
    detail: After each investigation phase, add 1 doom unless The Rougarou is engaged.
    ends: R1
acts:
  finding_lady_esprit:
    title: Finding Lady Esprit
    detail: Those at a Bayou location spend clues, {players} in all.
    then: >-
      Put the set-aside locations into play, with Lady Esprit at a Bayou location and The Rougarou at any other kind.
      The lead investigator puts the Curse of the Rougarou weakness into their threat area. Shuffle the other encounter
      cards of that set, and the discards, into the encounter deck.
  hunting_the_rougarou:
    title: Hunting the Rougarou
    detail: Defeating The Rougarou is Resolution 2. Someone engaged with it may advance instead. It drops 1 clue on each location that it leaves.
    repeats: true
    again: >-
      This is Resolution 3 if the group holds {4 * players} clues, The Rougarou has a Trap attached and at least {players}
      damage, and you have found the binding stone or the strange doll. Otherwise turn the act back.
victory:
  broadmoor: {name: Broadmoor, shown: true}
  audubon_park: {name: Audubon Park, shown: true}
  twisted_underbrush: {name: Twisted Underbrush, shown: true}
  ritual_grounds: {name: Ritual Grounds, shown: true}
  dark_young_host: Dark Young Host
