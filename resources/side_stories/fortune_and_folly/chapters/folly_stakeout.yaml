title: "Part I: The Stakeout"
kind: Side story
gather:
  - items: [Fortune and Folly]
steps:
  - {if: standalone, use: starting_weaknesses}
  - title: Long odds
    story: >-
      The first clipping is about a man who broke the bank at Monte Carlo. He had gone ten steps from the casino door with
      his winnings when lightning struck him. While the doorman was running to help, it struck him again.

      You would have put that down to an editor’s thirst for readers, except that the clippings keep coming. Each tells of a
      death that could hardly happen once in a million years. Every one of them took place in the same casino, or within
      sight of it.

      It is called Défis de la Roulette. A year ago there was no such house. It seems to have gone up almost overnight. When
      you write to ask who owns it, the authorities in Monaco reply that they are unable to say. Coincidence will
      stretch only so far. You book a passage.
  - if: campaign == 'the_scarlet_keys'
    then:
      - title: The Flor de Nicaragua
        story: >-
          The Foundation suspects a Key. It has given you a flower to wear and the name of a contact: Isamara Ordoñez, who
          sings at the casino as the Flor de Nicaragua. For a month she has been quietly asking for help, from anyone who
          might give it, because of what she has seen behind the scenes.

          You take a table in the lounge. The lights go down on a woman in a red dress. For the next half hour you forget
          what you came for. She is already leaving the stage when you think to lift your hand. Her glance passes over you,
          stops at the flower, and comes back.

          She sits down with the smile that she keeps for admirers.

          “If they sent you, say nothing here,” Isamara murmurs. A card slides under your glass. “That café, in one hour.”
          She rises and smooths her skirt. “You are too kind,” she says, loudly enough for the next table. “Do come and hear
          me again.”
    else:
      - title: The singer
        story: >-
          You spend several days asking questions in the town and learn nothing. In the casino itself you see only rich
          people losing money, though you notice that the attendants have begun to notice you. On the last evening you sit in
          the lounge, adding up the cost of a wasted trip, while a woman in a red dress sings so beautifully that the talk
          dies away.

          The program calls her Isamara Ordoñez. When the song is over she comes straight to your table and sits down, smiling.

          “Half the staff are watching you,” Isamara says through the smile. “If you want the truth, stop asking for it
          here.” A card slides under your glass. “That café, in one hour.” She rises and smooths her skirt. “You are too
          kind,” she says, loudly enough for the next table. “Do come and hear me again.”
  - title: The café
    story: >-
      She comes in a dark blue overcoat, with her hair pushed up under a wide hat, and takes the chair that faces the door.

      “The tables are honest enough,” Isamara says. “It is the house that is rotten. It belongs to a cult, the Fortune’s Chosen.
      You can tell them from the ordinary staff by the coins that they wear around their necks. Anyone who crosses them has an
      accident. So does anyone who finds out what I am telling you.”

      You ask whether the owner knows.

      “Abarran?” She laughs, without any pleasure. “He is their priest. He built the casino to house the thing that they pray
      to. It is down in the vault. They call it the Wellspring of Fortune. I do not know where he got it. Whoever holds it
      can bend chance any way he likes, no matter who gets hurt. He lets the faithful have a little of that luck, which is why
      they would die for him. He has asked me to join them. For some reason he trusts me, or thinks that I could be useful.”

      You ask what she wants of you.

      “Steal it,” says Isamara. “Take it so far away that he never finds it. He uses it more every night, and every night the
      things that happen in that building are a little less possible. I am afraid of what will come in the end, with the rooms
      full of people.”

      You find that you have already agreed. As you reach for your coat, she lays a hand on your sleeve.

      “He has lovely manners,” she says. “Do not believe them. I once saw his face when a guest wandered too near the vault. If
      he thinks that you are after his prize, he will pull you apart with his hands.”
  - ask: approach
    name: the stakeout
    prompt: Do you stake out the casino first?
    suggested: stakeout
    options:
      stakeout: {label: Play the stakeout}
      heist:
        label: Skip it, and go straight to the heist
        detail: That makes the heist much harder.
        then:
          - {set: {folly_way_in: skipped}, unsaid: true}
          - recap: Isamara Ordoñez asked you to steal the Wellspring of Fortune from her employer’s vault. You went in without a stakeout.
          - next: folly_heist
  - title: One night to look around
    story: >-
      A few days later Isamara brings you a floor plan, drawn on the back of a sheet of music. You will go in once as ordinary
      guests, to prepare the ground. She goes over everything that might be of use on the night itself.

      “You will not have time for all of it,” Isamara warns you. “Choose, and get out before they learn your face.”
  - heading: What Isamara suggests
  - say: Spend freely at the High Roller’s Table. The house will do favors for someone that it takes for rich.
  - say: Get hold of an employee’s uniform, so that you can pass for staff.
  - say: Talk to Isamara. She is afraid to take part in the heist herself, but might be persuaded.
  - say: Win a great deal of money. The casino will then need its cash carts, which are big enough to hide in.
  - say: Find the vent that leads from the public rooms to the staff’s, around the guarded door.
  - say: Abarran carries his office keys on his rounds. Lifting them is risky, but saves breaking in.
  - say: Stash assets under the Casino Floor. They will be waiting for you when the heist begins.
  - say: Gamble. Every game that you play loosens the Wellspring, so that it can be taken more quickly.
  - say: Gather clues about how the house is run. They will help you to lie low, and to practice your roles.
  - setup:
      - do:
          - Use only agenda 1 and act 1. Set the others aside.
          - "Set aside two whole sets, Fortune’s Chosen and Plan in Shambles, and every Restricted location."
          - Put the Public locations into play. Casino Floor, Casino Lounge and High Roller’s Table show their Calm Night sides.
      - diagram: public_hub
      - do:
          - Everyone starts at Casino Floor. Put The Stakeout story card beside it.
          - Put Isamara Ordoñez (Lounge Singer) at Baccarat Table, on her Inconspicuous side.
          - Spawn Abarran Arrigorriagakoa at High Roller’s Table, as The Man with the Ruby Ring.
          - Spawn a Casino Guard at Roulette Wheel, and attach If the Uniform Fits… to it. That card is the back of Package Delivery.
      - use: folly_choose_roles
      - do:
          - Attach The Wellspring of Fortune to the act deck, Stable side up, with {7 * players} clues on it. Treat its text as blank.
          - Set aside the three Fortune’s Disfavor cards, Cash Cart, Deck of Possibilities and Isamara Ordoñez (The Torch Singer).
          - Give each investigator 1 doom token, for an alarm level of 1. It is not doom.
      - use: encounter_deck
      - use: ready_the_investigators
  - play:
      - ask: tasks
        kind: choices
        name: tasks of the stakeout
        prompt: Tasks that you have completed
        from: folly_remembered
        then: [add: {folly_remembered: =answer}]
    resolutions:
      R1: {}
      R2: {}
      no_resolution: {detail: Everyone was defeated.}
  - form:
      - {use: how_the_game_ended, with: {no_xp: "R1, R2, no_resolution", no_resigning: true}}
      - if: answer.resolution == 'R1'
        ask: resigned
        kind: characters
        name: who resigned
        prompt: Who had resigned?
        default: []
  - use: on_to_the_resolution
sections:
  no_resolution: [go: R1]
  R1:
    - title: Resolution 1
      story: >-
        Two large men in evening dress walk you to a side door and down the steps, faster than your feet can manage. A third
        stands under the lamp, writing in a little book. By morning every employee of the house will have your description.
    - {who: "not answer.resigned or id not in answer.resigned", add: {folly_alarm: 2}, why: Thrown out}
    - do: Everyone who did not resign raises their alarm level by 2.
    - recap: Isamara Ordoñez asked you to steal the Wellspring of Fortune. Your stakeout of the casino ended with your being thrown out.
    - go: checkpoint
  R2:
    - title: Resolution 2
      story: >-
        The doorman wishes you a good night and hopes to see you again. You listen for footsteps all the way down the hill,
        but no one has followed. To the house, you were only part of the evening’s crowd. You cannot tell yet whether you
        have learned enough.
    - {who: fell, add: {folly_alarm: 2}, why: Defeated in the stakeout}
    - {if: anyone(fell), do: "Everyone who was defeated raises their alarm level by 2, if they have not done so for the act."}
    - recap: Isamara Ordoñez asked you to steal the Wellspring of Fortune. You staked out the casino without being noticed.
    - go: checkpoint
  checkpoint:
    - {set: {xp_locked: true}, unsaid: true}
    - say: Nobody may spend XP or change their deck before the heist. Leave the table as it is for now.
    - next: folly_plan
