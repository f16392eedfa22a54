# What every campaign of Arkham Horror: The Card Game keeps. A guide gets it with `extends: arkham`.
gather_label: Gather these encounter sets

characters:
  one: investigator
  many: investigators
  key: investigators
  max: 4
  roster: arkham
  facts: [code, original, title, faction, traits, health, sanity, willpower, intellect, combat, agility, elder_sign, cycle]
  may_replace: "'survival' not in ultimatums"
  fates:
    killed: {label: Killed, when: physical >= health}
    insane: {label: Driven insane, when: mental >= sanity}
  fields:
    xp_earned:
      label: XP earned
      unit: XP
      tone: good
      frozen: "'induction' in ultimatums or 'ascetic' in card_effects"
      show: [chart, side_story, newcomer]
    xp_spent: {label: XP spent, unit: XP spent, portable: true, show: [spend]}
    xp:
      label: Unspent XP
      formula: xp_earned - xp_spent
      warn_if: xp < 0
      warning: "{name} has spent {-xp} XP more than they earned."
      show: [overview]
    physical: {label: Physical trauma, unit: physical trauma, tone: bad, max: 99, show: [overview, chart, side_story, newcomer]}
    mental: {label: Mental trauma, unit: mental trauma, tone: bad, max: 99, show: [overview, chart, side_story, newcomer]}
    cards:
      label: Story cards and weaknesses
      unit: Deck
      kind: list
      show: [side_story, deck]
      # The basic weaknesses. A guide adds its own story cards.
      items:
        accursed_follower: Accursed Follower
        amnesia: Amnesia
        arm_injury: Arm Injury
        atychiphobia: Atychiphobia
        back_injury: Back Injury
        blood_drinker: Blood Drinker
        chronophobia: Chronophobia
        damned: Damned
        dark_pact: Dark Pact
        day_of_reckoning: Day of Reckoning
        dendromorphosis: Dendromorphosis
        disruptive_poltergeist: Disruptive Poltergeist
        doomed: Doomed
        down_and_out: Down and Out
        drawing_the_sign: Drawing the Sign
        dread_curse: Dread Curse
        ectoplasmic_horror: Ectoplasmic Horror
        frenzied: Frenzied
        haunted: Haunted
        hemophobia: Hemophobia
        hypochondria: Hypochondria
        indebted: Indebted
        internal_injury: Internal Injury
        kleptomania: Kleptomania
        leg_injury: Leg Injury
        lethal_curiosity: Lethal Curiosity
        lurker_in_the_dark: Lurker in the Dark
        maimed_hand: Maimed Hand
        mob_enforcer: Mob Enforcer
        morbid_curiosity: Morbid Curiosity
        narcolepsy: Narcolepsy
        nihilism: Nihilism
        obsessive: Obsessive
        offer_you_cannot_refuse: {label: Offer You Cannot Refuse, brings: {xp_earned: 2, card_effects: offer_you_cannot_refuse}}
        overconfident: Overconfident
        overzealous: Overzealous
        panic: Panic
        paranoia: Paranoia
        pay_your_due: Pay Your Due
        psychosis: Psychosis
        pursued: Pursued
        quantum_paradox: Quantum Paradox
        reckless: Reckless
        self_centered: Self-Centered
        self_destructive: Self-Destructive
        silver_twilight_acolyte: Silver Twilight Acolyte
        stubborn_detective: Stubborn Detective
        stupor: Stupor
        syndicate_obligations: Syndicate Obligations
        the_13th_vision: The 13th Vision
        the_devil_xv: The Devil • XV
        the_gold_bug: The Gold Bug
        the_nameless_lurker: The Nameless Lurker
        the_silver_moth: The Silver Moth
        the_thing_that_follows: The Thing That Follows
        the_tower_xvi: The Tower • XVI
        through_the_gates: Through the Gates
        unaware: Unaware
        underprepared: Underprepared
        unspeakable_oath_bloodthirst: Unspeakable Oath (Bloodthirst)
        unspeakable_oath_cowardice: Unspeakable Oath (Cowardice)
        unspeakable_oath_curiosity: Unspeakable Oath (Curiosity)
        vow_of_drzytelech: Vow of Drzytelech
        wounded: Wounded
        your_worst_nightmare: Your Worst Nightmare
    owed:
      if: owed
      label: Weaknesses still to draw
      unit: Still to draw
      kind: list
      tone: bad
      items: {a_random_basic_weakness: a random basic weakness}
    card_effects:
      if: card_effects
      label: Cards that have changed this log
      unit: Card’s effect
      kind: list
      items:
        arcane_research: Arcane Research
        ascetic: Ascetic
        in_the_thick_of_it: In the Thick of It
        offer_you_cannot_refuse: Offer You Cannot Refuse
        spiritual_healing: Spiritual Healing
    own_xp: {label: XP beyond the victory points, show: [never]}
    veteran_of: {if: veteran_of, label: Veteran of, kind: text}
    earlier_xp: {if: earlier_xp, label: XP earned in earlier campaigns, unit: XP in earlier campaigns}

fields:
  difficulty:
    label: Difficulty
    kind: choice
    show: [never]
    items: {easy: {label: Easy}, standard: {label: Standard}, hard: {label: Hard}, expert: {label: Expert}}
  chaos_bag:
    label: Chaos bag
    kind: pool
    items:
      {+1: +1, 0: 0, -1: −1, -2: −2, -3: −3, -4: −4, -5: −5, -6: −6, -7: −7, -8: −8,
       skull: Skull, cultist: Cultist, tablet: Tablet, elder_thing: Elder Thing, auto_fail: Auto-fail,
       elder_sign: Elder Sign, bless: Bless, curse: Curse, frost: Frost}
  veterans:
    if: veterans
    label: Veterans came by
    kind: choice
    items:
      transfer:
        label: Transfer
        detail: From the FAQ. Decks, unspent XP, trauma, story cards and weaknesses all stay as they are.
      epic:
        label: Epic Campaign Mode
        detail: >-
          From the Grimoire. Trauma, story cards and weaknesses stay. Cards of level 1 to 5 go, and the XP earned is
          kept only as a score.
  packs: {label: Packs owned, kind: list, portable: true, show: [never]}
  # Only the story sets it, so its condition is one that keeps the Log from offering to.
  xp_locked: {if: xp_locked and players, label: XP may not be spent yet, unit: XP is held back, kind: flag}
  banned_allies: {if: "'the_scream' in ultimatums", label: Allies banned by the Scream, kind: list}

terms:
  hard_side: (difficulty in ['hard', 'expert'] and 'nodens' not in boons) or 'malevolence' in ultimatums
  fell: id in answer.defeated
  victory_share: answer.victory + own_xp
