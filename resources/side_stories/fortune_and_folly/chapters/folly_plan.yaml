title: "Checkpoint: The Plan"
kind: Interlude
steps:
  - title: The plan
    story: >-
      It has to be Saturday. That is the night when the rooms are fullest, so the staff will be too busy to look twice at
      anyone.

      You go over it until you can say it in your sleep. You will walk in at the front door, as before, to do what must be done
      among the tables. From there you will slip through to the back of the house, where guests are not allowed. The vault lies
      at the far end. Guards patrol the way to it, along with the Fortune’s Chosen themselves.

      “The door is solid steel,” Isamara says. “But that is not what holds it shut. I put my hand near it once, and the hair stood
      up on my arm.”

      No plan will cover everything, so the rest will have to be made up as you go. There are tools to buy and parts to rehearse,
      with only a few days to do it in. If the stakeout has left you hurt, you may have to go in hurt.
  - heading: What the stakeout earned
  - if: players > 1
    then:
      - do: >-
          For every {players} clues on The Stakeout, the group picks one reward: lower everyone’s alarm level by 1, or turn a Role
          that someone controlled to its Practiced side.
    else:
      - do: "For each clue on The Stakeout, pick one reward: lower your alarm level by 1, or turn one of your Roles to its Practiced side."
  - ask: when
    name: when to play Part II
    prompt: When will you play Part II?
    options:
      at_once: {label: Now, detail: The casino stays on the table.}
      after_a_break: {label: Another day, detail: "The app keeps what matters, so that you can pack up."}
    then: [{set: {folly_way_in: =answer}, unsaid: true}]
  - form:
      - ask: tasks
        kind: choices
        name: tasks of the stakeout
        prompt: Which tasks did you complete?
        detail: You cleaned out the house if the group had {10 * players} or more resources when the act or agenda advanced.
        from: folly_remembered
        default: =folly_remembered
        then: [set: {folly_remembered: =answer}]
        else: [set: {folly_remembered: []}]
      - ask: weary
        kind: flag
        name: needing rest
        prompt: An investigator has 6 or more damage and horror, counted together
        default: false
        then: [set: {folly_weary: true}]
      - ask: alarm
        kind: number
        name: alarm level
        prompt: Alarm level, after those rewards
        per_character: true
        min: 1
        max: 10
        default: folly_alarm
        then: [set: {folly_alarm: answer}]
  - if: answer.when == 'at_once'
    then:
      - do:
          - Take back the assets stashed under Casino Floor. Each owner sets theirs aside.
          - >-
            Leave every location in play, and clear it of tokens and cards. Only Isamara Ordoñez, Abarran Arrigorriagakoa and The
            Wellspring of Fortune stay, and the Wellspring keeps its clues.
          - Reset the investigators’ decks and the encounter deck. Keep your Roles and alarm levels.
    else:
      - {if: "'vent' in folly_remembered", record: folly_found_a_vent}
      - {if: "'high_roller' in folly_remembered", record: folly_high_roller}
      - {if: "'isamara' in folly_remembered", record: folly_convinced_isamara}
      - {if: "'uniform' in folly_remembered", record: folly_uniform}
      - {if: "'keys' in folly_remembered", record: folly_stole_keys}
      - {if: "'house' in folly_remembered", record: folly_cleaned_out_the_house}
      - {if: folly_weary, record: folly_need_rest}
      # From here on the notes count, so that they can be corrected on the Log.
      - {if: folly_notes_count, set: {folly_remembered: [], folly_weary: false}}
      - form:
          - ask: role
            name: Roles
            prompt: Which Role did each investigator control?
            per_character: true
            unique: true
            alike: {face_practiced: face, muscle_practiced: muscle, thief_practiced: thief, grifter_practiced: grifter}
            on_credit: true
            blank: None
            from: folly_roles
            then: [add: {folly_roles: =answer}]
          - if: players == 1
            ask: second_role
            name: second Role
            prompt: And the second Role?
            per_character: true
            blank: None
            from: folly_roles
            then: [add: {folly_roles: =answer}]
          - ask: wellspring
            kind: number
            name: clues on the Wellspring
            prompt: Clues on The Wellspring of Fortune
            max: 99
            default: 7 * players
            then: [set: {folly_wellspring_clues: answer}]
          - ask: stash
            kind: text
            name: the stash
            prompt: Which assets are stashed under Casino Floor?
            detail: Put commas between them, and name a card once for each copy.
            default: ""
            then: [add: {folly_stash: =split(answer)}]
      - do: Put the stashed assets back in their decks, and pack up.
  - recap: You planned the heist for Saturday night.
  - next: folly_heist
