title: Return to Arkham
kind: Interlude IV
page: 41
steps:
  - if: artifacts
    then:
      - found: You have earned an artifact, so Tillinghast is pleased.
      - title: Return to Arkham 1
        page: 41
        story: >-
          Nobody sleeps well on the long voyage home. In Arkham, Tillinghast handles the artifacts like a child at
          Christmas and makes you tell him everything twice. Your debts are cancelled, he says. You shall have all that
          he promised.
    else:
      - found: You have no artifact, so Tillinghast is not pleased.
      - title: Return to Arkham 2
        page: 41
        story: >-
          Nobody sleeps well on the long voyage home. In Arkham, Tillinghast looks at what you have brought and goes
          white with rage, and only Andy’s glyph stone calms him at all. Your debts are cancelled, he says through his
          teeth. You shall have what he promised, and not a crumb more.
  - {add: {xp_earned: progress}, who: task_state == 'open', why: 1 XP for each Task progress}
  # As printed, Toe the Line draws its tokens after Dreams of Destruction has added one.
  - {each: task_state == 'open' and task != 'toe_the_line', then: [use: homecoming]}
  - {each: task_state == 'open', then: [use: homecoming]}
  - recap: You came home to Arkham, and Tillinghast paid what he owed.
  - next: the_doom_of_arkham_part_1
