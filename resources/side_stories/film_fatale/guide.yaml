retelling: true
first: film_fatale
opening: [use: difficulty_and_variants]

routines:
  starting_bag: [use: film_bag]
  # One step, so that only the difference from a campaign's bag is to be handled. Alone, the opening adds the Ultimatums.
  film_bag:
    - set:
        chaos_bag:
          {+1: 0 if film_hard else 1, 0: 2, -1: 3, -2: 1 if film_hard else 2, -3: 1, -4: 1, -5: 0, -6: 1 if film_hard else 0,
           -7: 0, -8: 0, skull: 2, cultist: 0, tablet: 0, elder_thing: 0, bless: 0, curse: 0, frost: 0,
           auto_fail: "2 if not standalone and 'failure' in ultimatums else 1",
           elder_sign: "0 if not standalone and 'broken_promises' in ultimatums else 1"}

terms:
  film_hard: "difficulty in ['hard', 'expert']"

fields:
  difficulty:
    items: {easy: {label: Easy, offered: false}, expert: {label: Expert, offered: false}}

characters:
  fields:
    cards:
      items: {andre_patel: André Patel}
    owed:
      items: {a_random_madness_or_flaw_basic_weakness: a random Madness or Flaw basic weakness}

rules:
  film_own_bag:
    title: The bag in Film Fatale
    text: >-
      In a campaign, put your bag aside and play with the scenario’s: its Standard bag on Easy or Standard, and its Hard bag
      on Hard or Expert. Afterward yours comes back exactly as you left it.

      The app applies the Ultimatums of Failure and Broken Promises to this bag too.
  film_combination_tests:
    title: Combination tests
    text: >-
      A test of two skills added together counts as a test of each. Icons of either skill match it. On the Table, pick one
      of the two and enter the other as a bonus.
  film_props:
    title: Props
    text: >-
      A Prop that is defeated goes to the victory display. If its controller is defeated, the nearest investigator takes it.

      Once a round, as a free ability, you may hand a Prop to another investigator at your location.
  film_vehicles:
    title: Vehicles
    if: answer.prop == 'telescope'
    text: >-
      Put your mini-card on a vehicle to show that you are in it. You are then at its location too, and move when it moves,
      but cannot move by yourself. Enemies move and engage as though it were not there.

      Once a round, as a free ability, you may get into or out of a vehicle at your location.
