retelling: true
first: folly_stakeout
opening: [use: difficulty_and_variants]

routines:
  starting_bag:
    - {if: difficulty == 'standard', add: {chaos_bag: [+1, 0, 0, -1, -2, -2, -3, -3, -4, -5]}}
    - {if: difficulty == 'hard', add: {chaos_bag: [0, 0, -1, -1, -2, -2, -3, -3, -6, -7]}}
    - add: {chaos_bag: [skull, skull, cultist, tablet, elder_thing, auto_fail, elder_sign]}
  folly_choose_roles:
    - if: players > 1
      then: [do: "Each investigator takes one Role asset, on its Unpracticed side. Remove the rest from the game."]
      else: [do: "Take two Role assets, on their Unpracticed sides. Remove the rest from the game."]

fields:
  difficulty:
    items: {easy: {label: Easy, offered: false}, expert: {label: Expert, offered: false}}
  folly_way_in:
    if: false
    label: How the heist begins
    kind: choice
    show: [never]
    items: {skipped: With no stakeout, at_once: Straight from the stakeout, after_a_break: After a break}
  folly_remembered:
    label: Remembered from the stakeout
    kind: checklist
    show: [never]
    items:
      vent: Found a vent
      high_roller: Impersonated a high roller
      isamara: Convinced Isamara to participate in the heist
      uniform: Obtained an employee uniform
      keys: Stole Abarran’s keys
      house: Cleaned out the house
  folly_weary: {label: In need of rest, kind: flag, show: [never]}
  folly_wellspring_clues: {if: folly_way_in == 'after_a_break', label: Clues on The Wellspring of Fortune}
  folly_stash: {if: folly_way_in == 'after_a_break', label: Stashed, kind: list}

terms:
  # The notes of a first playing stay in the log, so a later one goes by what it remembers.
  folly_notes_count: "'fortune_and_folly' not in side_stories"
  folly_with_isamara: "(folly_notes_count and folly_convinced_isamara) or 'isamara' in folly_remembered"
  folly_with_the_cart: "(folly_notes_count and folly_cleaned_out_the_house) or 'house' in folly_remembered"
  folly_rests_first: (folly_notes_count and folly_need_rest) or folly_weary

characters:
  fields:
    cards:
      items:
        deck_of_possibilities: Deck of Possibilities
        isamara_ordonez: Isamara Ordoñez
    folly_alarm: {if: "folly_way_in in ['at_once', 'after_a_break']", label: Alarm level, start: 1, min: 1, max: 10}
    folly_roles:
      if: folly_way_in == 'after_a_break'
      label: Roles
      kind: list
      items:
        face: The Face
        muscle: The Muscle
        thief: The Thief
        grifter: The Grifter
        face_practiced: The Face (Practiced)
        muscle_practiced: The Muscle (Practiced)
        thief_practiced: The Thief (Practiced)
        grifter_practiced: The Grifter (Practiced)
    folly_possibilities:
      if: folly_possibilities
      label: Possibilities not yet drawn
      kind: list
      at_setup: "{name} shuffles the possibilities deck: {folly_possibilities}. Take a card off that list on the Log once it has been drawn."
      items:
        jack_of_spades: J♠
        jack_of_hearts: J♥
        jack_of_diamonds: J♦
        jack_of_clubs: J♣
        queen_of_diamonds: Q♦
        queen_of_spades: Q♠
        king_of_clubs: K♣
        king_of_hearts: K♥
        ace_of_spades: A♠

notes:
  folly_found_a_vent: the investigators found a vent
  folly_high_roller: the investigators impersonated a high roller
  folly_convinced_isamara: the investigators convinced Isamara to participate in the heist
  folly_uniform: the investigators obtained an employee uniform
  folly_stole_keys: the investigators stole Abarran’s keys
  folly_cleaned_out_the_house: the investigators cleaned out the house
  folly_need_rest: the investigators need time to rest
  folly_bad_luck: Fortune’s Chosen have bound you with bad luck
