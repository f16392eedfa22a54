# Ultimatums and Boons. Those without a detail change only how you play, and are shown as reminders.
fields:
  ultimatums:
    if: ultimatums
    label: Ultimatums
    kind: checklist
    detail: This list has not been checked against the official FAQ.
    items:
      agony: Ultimatum of Agony
      broken_promises: {label: Ultimatum of Broken Promises, detail: The bag starts without the Elder Sign.}
      the_broken_veil: Ultimatum of the Broken Veil
      chaos: Ultimatum of Chaos
      disaster: {label: Ultimatum of Disaster, detail: Everyone starts with one more random basic weakness.}
      dread: Ultimatum of Dread
      exile: Ultimatum of Exile
      failure: {label: Ultimatum of Failure, detail: The bag starts with a second Auto-fail.}
      finality: {label: Ultimatum of Finality, detail: "Defeat by damage kills, and defeat by horror drives insane."}
      forbidden_knowledge: Ultimatum of Forbidden Knowledge
      hardship: Ultimatum of Hardship
      the_highlander: Ultimatum of the Highlander
      induction: {label: Ultimatum of Induction, detail: "No XP is earned, and decks hold only level 0 cards."}
      malevolence: {label: Ultimatum of Malevolence, detail: Reference cards use their Hard/Expert side.}
      orthodoxy: Ultimatum of Orthodoxy
      the_scream: {label: Ultimatum of the Scream, detail: A unique ally who is defeated is banned from then on.}
      the_spiral: {label: Ultimatum of the Spiral, detail: Each defeat adds a random basic weakness.}
      survival: {label: Ultimatum of Survival, detail: The killed and the insane are not replaced.}
      ultimatums: Ultimatum of Ultimatums
  boons:
    if: boons
    label: Boons
    kind: checklist
    detail: This list has not been checked against the official FAQ.
    items:
      the_ancients: {label: Boon of the Ancients, detail: Everyone starts with 5 XP.}
      athena: {label: Boon of Athena, detail: Your first Auto-fail in each game may be drawn again.}
      the_child: Boon of the Child
      destiny: Boon of Destiny
      the_explorer: Boon of the Explorer
      hades: Boon of Hades
      hermes: Boon of Hermes
      the_morrigan: Boon of the Morrígan
      osiris: {label: Boon of Osiris, detail: "Your first defeat in a game gives its trauma, but you heal and play on."}
      persephone: {label: Boon of Persephone, detail: A scenario in which you were defeated pays 3 more XP.}
      thoth: Boon of Thoth

routines:
  # Goes inside the opening form, after the question that fills the bag.
  choose_variants:
    - ask: ultimatums
      kind: choices
      from: ultimatums
      name: Ultimatums
      prompt: Ultimatums
      detail: Optional rules that make the campaign harder. This list has not been checked against the official FAQ.
      default: []
      then: [add: {ultimatums: =answer}]
      options:
        broken_promises: {then: [remove: {chaos_bag: elder_sign}]}
        failure: {then: [add: {chaos_bag: auto_fail}]}
    - ask: boons
      kind: choices
      from: boons
      name: Boons
      prompt: Boons
      detail: Optional rules that make it easier. This list has not been checked against the official FAQ.
      default: []
      then: [add: {boons: =answer}]
      options:
        the_ancients: {then: [{if: not start, add: {xp_earned: 5}, why: Boon of the Ancients}]}

  # Goes at the head of the first chapter.
  starting_weaknesses:
    - if: "'disaster' in ultimatums"
      ask: weaknesses
      kind: draw
      from: basic_weaknesses
      name: Ultimatum of Disaster
      prompt: Everyone starts with one more random basic weakness.
      per_character: true
      blank: Draw it later
      then: [add: {cards: =answer}]
      else: [add: {owed: a_random_basic_weakness}]
