title: The Awakening
kind: Interlude III
page: 40
steps:
  - title: The Awakening 1
    page: 40
    story: >-
      The beach bucks under your feet. Out through the doors of the spire crawls a green mountain on ragged wings,
      stinking of the deep, and not entirely solid. Your knees hit the sand. Your mouth opens by itself, and you hear
      your own voice chanting his name.
  - if: artifacts
    then:
      - found: You have earned an artifact, so he has business with you.
      - title: The Awakening 2
        page: 40
        story: >-
          Ruby screams at you not to look, but she is kneeling like the rest. Cthulhu turns over your thoughts as a man
          turns out a drawer, and finds what you have taken from his city. A fifth eye opens. You have been marked to die.
    else:
      - found: You have no artifact, so his anger falls elsewhere.
      - title: The Awakening 3
        page: 40
        story: >-
          Ruby screams at you not to look, but she is kneeling like the rest. Cthulhu turns over your thoughts as a man
          turns out a drawer, and finds a jade idol on a desk in Arkham. His great head swings to the north. That thief
          has been marked to die.
  - use: cthulhu_stirs_the_bag
  - title: The Awakening 4
    page: 40
    story: >-
      Somehow you tear your mind loose and drag the others to the boat, with tentacles smashing the surf on either side.
      The Cassandra scrapes out through the reefs. Cthulhu bellows once and slides into the sea. For half an hour you
      watch the water, but nothing comes, and you have no idea where he has gone.
  - recap: Cthulhu woke, and you barely escaped R’lyeh.
  - next: return_to_arkham
