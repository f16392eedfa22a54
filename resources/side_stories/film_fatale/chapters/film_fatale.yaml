title: Film Fatale
kind: Side story
gather:
  - items: [Film Fatale]
steps:
  - {if: standalone, use: starting_weaknesses}
  - title: Lot C
    story: >-
      It began with small thefts, according to the letter: a lens, a camera, a crate of props. After those came the
      accidents, so many that the studio nearly shut down Lot C. The extras said that the pictures were cursed, which
      everybody found very funny until one of the cast turned up dead.

      The letter was signed André Patel. You have seen that name in lights. Now, on a hot afternoon in Hollywood, you
      find its owner talking with three men in werewolf suits. He comes across the lot with his cane under his arm and
      makes you a low bow.

      He shows you around himself. Three pictures are shooting here at once. A Cosmic Journey has a plywood rocket, a
      wizard and a crowd of Saturnites in rubber masks. Next door, stagehands are wheeling a paper dinosaur between the
      painted pyramids of The Forgotten Island. The last stage belongs to The Abominable Contessa. A woman is screaming
      in there, but no one so much as turns to look.

      “This is more than bad luck,” André says, once you are out of earshot. “The crew knows it. But I am the star, you
      understand, so whenever I ask, everything is wonderful. They may tell a stranger the truth. Go around the sets and
      find out what they are afraid of.”

      Because a photographer is coming, he puts his smile back on.
  - setup:
      - if: not standalone
        then:
          - say: This scenario has a chaos bag of its own. The app remembers yours, and gives it back at the end.
          - use: film_bag
      - do:
          - Put Central Lot into play on its Quiet on Set side, with Space Set, Jungle Set and Gothic Set. Everyone starts at Central Lot.
          - Shuffle the three Prop assets, and stack them facedown under Central Lot.
          - "Set aside André Patel, and three whole sets: Cosmic Journey, Forgotten Island and Abominable Contessa."
      - use: encounter_deck
      - use: ready_the_investigators
  - play:
      - ask: interlude
        look_up: listed
        name: interlude
        prompt: When the act sends you to the interlude
        options:
          take_two:
            label: Take Two
            then: [use: film_take_two]
    resolutions:
      R1: {offered: "answer.prop not in ['staff', 'cape']"}
      R2: {offered: "answer.prop not in ['staff', 'cape']"}
      R3: {offered: "answer.prop not in ['telescope', 'cape']"}
      R4: {offered: "answer.prop not in ['telescope', 'staff']"}
      no_resolution: {detail: Everyone was defeated.}
  - form:
      - {use: how_the_game_ended, with: {no_resigning: true}}
      - ask: call_time
        kind: flag
        name: call time
        prompt: The investigators made their call time
        detail: Agenda 1 told you to remember that, if it advanced after act 1 did.
        default: false
      - if: answer.resolution != 'R1'
        ask: andre_stayed
        kind: flag
        name: André Patel in play
        prompt: An investigator controlled André Patel when the game ended
        default: false
  - use: on_to_the_resolution
sections:
  no_resolution:
    - title: No resolution
      story: >-
        When someone calls your name, you wait to see who will answer to it. You can remember coming to Hollywood, but the
        memory has no sound and no color. Perhaps it was only a part that you once played.

        You are still trying to think of your next line when the picture begins to fade.
    - ask: lost_in_the_part
      kind: draw
      from: basic_weaknesses
      traits: [Madness, Flaw]
      name: basic weakness
      prompt: Everyone adds a random Madness or Flaw basic weakness to their deck, for good.
      detail: It does not count toward the deck’s size.
      per_character: true
      blank: Draw it later
      then: [add: {cards: =answer}]
      else: [add: {owed: a_random_madness_or_flaw_basic_weakness}]
    - recap: The madness on Lot C took hold of you, until you lost track of who you were.
    - {if: standalone, result: lose}
    - go: fin
  R1:
    - title: Resolution 1
      story: >-
        The Monarch swings the telescope across the lot. Whatever its beam touches, scenery or people, is simply gone. You
        run for the gate. When you look back, André is standing in a wash of colored light. In the next instant the
        place is empty.

        From the street you can still hear the Saturnite clicking. It takes you a while to understand that it is laughing.
    - do: Remove André Patel from the game.
    - recap: The Saturnite Monarch seized the Helios Telescope, and André Patel vanished in its beam.
    - {if: standalone, result: lose}
    - go: fin
  R2:
    - title: Resolution 2
      story: >-
        The telescope has gone cold in your hands. It is a brass tube with a cracked lens, which shows you nothing but the
        far wall of the stage.

        “Bien joué,” André says, wiping his eyes. “Alone, I should have died out there.”

        A Cosmic Journey will open in the spring, with Saturn painted on a bedsheet. You will stay away, because you have
        stood under the real rings and know what lives there.
    - recap: You turned the Helios Telescope on the Saturnite Monarch to send it home.
    - go: R5
  R3:
    - title: Resolution 3
      story: >-
        The gem in the staff bursts, scattering green splinters over your shoes. The ferns around you are cloth again.

        “The size of them!” André cries. “To think that they truly walked the earth, and that I have seen it! You were
        magnificent. I shall be in your debt all my life.”

        He seems hardly shaken. You stay where you are a little longer, listening for heavy feet.
    - recap: You shattered the Staff of the Serpent, which sent the jungle back to its own age.
    - go: R5
  R4:
    - title: Resolution 4
      story: >-
        The cape lies empty on the boards. André lifts one edge of it with his cane, then begins beating the grave dirt out
        of his vest.

        “I believe that the picture has lost its leading lady,” he says. His hands are not steady. “I could not tell you
        what she was. I am only thankful that I did not meet her alone.”
    - recap: You destroyed the Contessa, and broke the spell of her cape.
    - go: R5
  R5:
    - title: Resolution 5
      story: >-
        It is dark by the time you find Erika Strand, the producer who bought the three props. She is sitting on the floor
        against a wall, holding her head. André has brought her a cup of tea.

        “What happened to me?” Erika asks. “I hurt all over. I can’t remember a thing since breakfast.”

        He studies her face for a long moment before he decides that it is really hers. When he has told her the whole
        story, she does not argue with any of it.

        “You were not yourself,” André says. “I would very much like to know who you were. Somebody arranged all this, and
        I mean to find him.” He collects his hat and cane. At the door he turns back to you. “Nous nous reverrons. We
        shall meet again.”
    - {if: standalone, result: win}
    - go: fin
  fin:
    - title: Fin
      story: >-
        Far off, somewhere above the lights, an unseen watcher laughs for a long time.

        “Cut!” the voice calls. “That’s a wrap.”
    - {if: answer.call_time, add: {xp_earned: 1}, why: You made your call time}
    - use: victory_xp
    - if: answer.andre_stayed
      ask: andre
      kind: characters
      name: André Patel
      prompt: Who adds André Patel to their deck?
      detail: One investigator may. He does not count toward its size.
      max: 1
      then: [add: {cards: andre_patel}]
    - end: You take the night train out of Los Angeles.
