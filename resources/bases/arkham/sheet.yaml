# What every campaign of Arkham Horror: The Card Game keeps. A guide gets it with `extends: arkham`.
game: "Arkham Horror: The Card Game"
gather_label: Gather these encounter sets
script_keys: [weaknesses]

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
      frozen: "'induction' in ultimatums"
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
    cards: {label: Story cards and weaknesses, unit: Deck, kind: list, show: [side_story]}
    owed: {if: owed, label: Weaknesses still to draw, unit: Still to draw, kind: list, tone: bad}

fields:
  difficulty:
    label: Difficulty
    kind: choice
    show: [never]
    items: {easy: Easy, standard: Standard, hard: Hard, expert: Expert}
  chaos_bag:
    label: Chaos bag
    kind: pool
    items:
      {+1: +1, 0: 0, -1: −1, -2: −2, -3: −3, -4: −4, -5: −5, -6: −6, -7: −7, -8: −8,
       skull: Skull, cultist: Cultist, tablet: Tablet, elder_thing: Elder Thing, auto_fail: Auto-fail,
       elder_sign: Elder Sign, bless: Bless, curse: Curse, frost: Frost}
  banned_allies: {if: "'the_scream' in ultimatums", label: Allies banned by the Scream, kind: list}

terms:
  hard_side: difficulty in ['hard', 'expert'] or 'malevolence' in ultimatums
  fell: id in answer.defeated

table:
  bag: chaos_bag
  side: "'hard' if hard_side else 'easy'"
