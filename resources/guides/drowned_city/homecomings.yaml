# How each Task ends, in Interlude IV. Their changes to the bag are in `task_marks_the_bag`.
routines:
  homecoming:
    - if: progress >= 5
      found: "{name} has {progress} progress, and needed 5, so {task} is complete."
    - if: progress < 5
      found: "{name} has {progress} progress, and needed 5, so {task} is failed."
    - if: progress >= 5
      then: [use: stories_of_success, use: task_completed]
      else: [use: stories_of_failure]

  stories_of_success:
    - if: task == 'walk_in_faith'
      title: &title "{name}: {task}"
      page: &page 41–43
      story: >-
        Your whole congregation has been having the same dream, and they greet you as a seer. They have taken to patched
        robes, and sing hymns in a language that none of them knows. R’lyeh has only made your belief stronger. When
        they ask you to lead them, you say yes.
    - if: task == 'good_money'
      title: *title
      page: *page
      story: >-
        Sanford thinks you are his creature, Tillinghast thinks you are his, and both have paid in full. You have enough
        to begin again anywhere in the world. It is just as well, for Sanford’s circle seems to be falling apart.
    - if: task == 'dreams_of_destruction'
      title: *title
      page: *page
      story: >-
        Your reward is a stack of occult primers that a schoolboy would scorn. But that night the voices of R’lyeh
        return, and they explain what the books cannot: your visions are warnings, sent by the wandering dead. The
        disaster is probably certain. That is no reason not to fight it.
    - if: task == 'no_place_like_home'
      title: *title
      page: *page
      story: >-
        There is still the matter of your board and lodging, says Tillinghast, which a few more months should settle.
        This time you see the hook. You take your pay and walk out, and find that belonging never depended on him, or
        on any address at all.
    - if: task == 'do_no_harm'
      title: *title
      page: *page
      story: >-
        A woman lies crumpled in Independence Square, and for a moment you are back beside the pilgrim and his wounds.
        You run to her anyway. She is alive, and this time there is something you can do. This is what you are for.
    - if: task == 'toe_the_line'
      title: *title
      page: *page
      story: >-
        A word from Tillinghast, and New Horizons Industries wants you to build its new meat plant in Arkham and then to
        run it. There will be an office with your name on the door. You stand a little straighter, and reach for the pen.
    - if: task == 'prove_your_worth'
      title: *title
      page: *page
      story: >-
        A few nights later you stand above a crowd of admirers, explaining how you did it all single-handed. The fame
        has cost you a few more promises to Tillinghast, and is cheap at the price. Next, you will see to everyone who
        ever doubted you.
    - if: task == 'plumb_the_depths'
      title: *title
      page: *page
      story: >-
        Miskatonic begs you for a lecture and murmurs about a professorship. The applause rings hollow, now that you
        carry an alien’s memories and know how little mankind matters. Still, you decide, you may as well enjoy the
        dinners.

  stories_of_failure:
    - if: task == 'walk_in_faith'
      then:
        - title: *title
          page: *page
          story: >-
            Strangers in robes have won over your congregation and daubed its sanctuary with their signs. You were led,
            all right, like a calf. On a bridge over the Miskatonic you take out your holy keepsake, and let it drop.
        - use: task_failed
        - add: {mental: 1}
        - do: From now on, {name} treats the Elder Thing token as an Auto-fail.
    - if: task == 'good_money'
      then:
        - title: *title
          page: *page
          story: >-
            You leave Sanford’s with the money under your arm, and Tillinghast’s collectors are waiting round the first
            corner. It seems that he knew all along. There are a great many of them, so you put down the case and raise
            your fists.
        - use: task_failed
        - add: {physical: 1}
        - ask: weaknesses
          kind: draw
          from: basic_weaknesses
          traits: [Injury, Criminal]
          random: false
          name: basic weakness
          prompt: "{name} chooses an Injury or Criminal basic weakness."
          detail: It does not count towards deck size.
          per_character: true
          who: task == 'good_money'
          blank: Choose it later
          then: [add: {cards: =answer}]
          else: [add: {owed: an_injury_or_criminal_basic_weakness}]
    - if: task == 'dreams_of_destruction'
      then:
        - title: *title
          page: *page
          story: >-
            You have not heard the voices once since you came home. You expected peace, but the quiet is far worse.
            Either your gift has left you, or the dead no longer think you worth warning.
        - use: task_failed
        - add: {mental: 1}
    - if: task == 'no_place_like_home'
      then:
        - title: *title
          page: *page
          story: >-
            There is still the matter of your board and lodging, says Tillinghast, which a few more months should settle.
            You thank him for his patience. Walking past Ma’s Boarding House, hungry, you look in at the lighted windows
            and tell yourself that your day will come.
        - use: task_failed
        - ask: trauma
          name: trauma suffered
          prompt: "{name}, which trauma do you suffer?"
          options:
            physical: {label: 1 physical trauma, then: [add: {physical: 1}]}
            mental: {label: 1 mental trauma, then: [add: {mental: 1}]}
    - if: task == 'do_no_harm'
      then:
        - title: *title
          page: *page
          story: >-
            On your first night home you jerk awake, drenched in sweat. They are all there in the dark, everyone you
            left behind, and the pilgrim is still calling for Mother. You wonder whether helping people has ever made
            the slightest difference.
        - use: task_failed
        - add: {mental: 1}
    - if: task == 'toe_the_line'
      then:
        - title: *title
          page: *page
          story: >-
            Tillinghast leans on the right people, and you have your old desk back. The boss is all smiles; your old
            friends flinch when you pass. It is exactly what you asked for, and it tastes of nothing.
        - use: task_failed
        - ask: tokens
          kind: draw
          from: numbers_to_lower
          count: 2
          name: tokens lowered
          prompt: Draw two numbered tokens from the bag. Each is swapped for one that is 2 lower.
          detail: Draw past symbols, and past any number for which the box has no spare token 2 lower.
          then: [{add: {chaos_bag: =outcome.tokens}, remove: {chaos_bag: =answer}}]
        - add: {physical: 1}
    - if: task == 'prove_your_worth'
      then:
        - title: *title
          page: *page
          story: >-
            On the night you come home, your old set turn their backs, and you hear them laughing. Tillinghast has been
            telling everyone how useless you were. The worst of it is that every word is true.
        - use: task_failed
        - add: {mental: 1}
        - do: "{name} removes cards of level 1 to 5 worth at least 10 XP from their deck, may never buy them again, and refills the deck to a legal size."
    - if: task == 'plumb_the_depths'
      then:
        - title: *title
          page: *page
          story: >-
            By the fire in the Orne Library you read the verdict again: your translations are fiction, and your career
            is over. An odd cipher in a margin catches your eye, and the old itch stirs. You close the book.
        - use: task_failed
        - add: {mental: 1}
