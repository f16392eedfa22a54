title: "Part II: The Heist"
kind: Side story
gather:
  - {if: folly_way_in != 'at_once', items: [Fortune and Folly]}
steps:
  - title: Saturday
    story: >-
      With three hours to go, Isamara cannot keep still. At last she makes herself stop beside the table where
      the floor plan is spread. She takes a long breath, as she does before a song.

      “I still do not see how you can do it,” Isamara says. “But here is everything that I know.”
  - heading: What Isamara knows
  - say: The floor manager loves high-stakes poker. Beat him badly enough, and he may bet his cult medallion.
  - say: Abarran has a sigil that gives him power over the casino and the Wellspring. He will keep it somewhere close to him.
  - say: One of the men who count the money can be bribed. He has a schematic of the ducts.
  - say: The guards keep their gear in a room at the back. With that and an employee’s uniform, you could pass for one of them.
  - say: Somehow the house watches everything. Find out how, and you can watch its staff.
  - say: If you can get hold of a cash cart, you can hide in it.
  - say: The house stores its best patrons’ valuables in the vault. That is one way to send something in ahead of you.
  - say: If you found the vent during the stakeout, use it.
  - say: The vault opens only after four tasks. Any more than that may bring further rewards.
  - setup:
      - do: Use agendas 2 to 4, and acts 2 and 3.
      - {if: folly_rests_first, do: "You needed time to rest, so put 1 doom on agenda 2."}
      - if: folly_way_in == 'at_once'
        then: [use: folly_setup_from_the_checkpoint]
        else: [use: folly_setup_afresh]
      - if: folly_with_the_cart
        do: You cleaned out the house, so put the Cash Cart at High Roller’s Table.
      - do: Spawn a Casino Guard at High Roller’s Table, and a Security Patrol at Casino Lounge.
      - if: folly_way_in == 'at_once'
        then: [do: Shuffle the encounter deck.]
        else: [use: encounter_deck]
      - {if: not folly_notes_count, say: "You have been here before. What the Log notes of a stakeout does not count this time."}
      - {if: folly_remembered, say: "From the stakeout, remember: {folly_remembered}."}
      - use: ready_the_investigators
  - play: []
    resolutions:
      R1: {}
      R2: {offered: false}
      R3: {}
      no_resolution: {detail: Everyone resigned or was defeated.}
  - form:
      - use: how_the_game_ended
      - ask: tasks
        kind: number
        name: tasks of the heist
        prompt: How many of the tasks on The Heist did you complete?
        max: 8
        default: 0
  - use: on_to_the_resolution
sections:
  no_resolution:
    - {if: anyone(not fell), go: R2}
    - go: R3
  R1:
    - title: Resolution 1
      story: >-
        It lies on the table of a rented room, between your train tickets and Isamara’s hat. Most of the time it is only a coin,
        worn nearly smooth, from a kingdom that no one remembers. Now and then the air bends around it, reminding you of some of
        the things that you saw tonight.

        “He would never have stopped,” Isamara says. “He would have let that whole building die, and gone on playing. Thank you.”

        You are already packing. Some of the Fortune’s Chosen got out alive. By daylight they will be watching the station.

        “I saw him, at the very end,” she says. “He looked straight at me. He was dangerous before, when he had something to lose.”

        You point out that she brought down his whole house from the inside, without his ever suspecting it. Perhaps he is the one
        who ought to be afraid. She considers that. For the first time since you met her, the smile that comes is her own.

        You put the Wellspring in an inside pocket. The first train leaves at five, if your luck holds.
    - recap: You stole the Wellspring of Fortune from Abarran Arrigorriagakoa’s vault.
    - {if: standalone, result: win}
    - go: rewards
  R2:
    - title: Resolution 2
      story: >-
        You are alive, which is more than you expected an hour ago. You got past the guards and past the things that came out of
        the walls. But the Wellspring is still in its vault.

        For some days you talk of trying again. The chance never comes, because Défis de la Roulette does not reopen. Abarran has
        gone, taking the relic and all of the Fortune’s Chosen with him. You search the newspapers for some word of the
        monsters that hundreds of people saw. There is a paragraph about a gas leak.

        It takes powerful friends to keep such a night out of print. Whoever set Abarran up in Monte Carlo is looking after him
        still, and will set him up again somewhere else. You have no idea where. On the way to the station your bootlace breaks,
        so that you miss the train by a minute.
    - recap: You escaped from the casino, but Abarran Arrigorriagakoa got away with the Wellspring of Fortune.
    - {if: standalone, result: survived}
    - go: bad_luck
  R3:
    - title: Resolution 3
      story: >-
        When you wake on the carpet, the first thing you notice is the quiet. Chips lie scattered under the tables. There are no
        guests, no guards and no monsters, living or dead. You go through to the vault, although you know that it will be empty.

        Outside it is a fine morning. People are buying bread. None of them seems to have heard anything in the night.

        The casino never opens again. You find no trace of Abarran or his Chosen. Somewhere he still has the Wellspring. You
        wonder why he let you live, until you begin to notice how often your luck is bad.
    - recap: The heist failed. You woke in an empty casino, with Abarran Arrigorriagakoa and the Wellspring of Fortune gone.
    - {if: standalone, result: lose}
    - go: bad_luck
  bad_luck:
    - record: folly_bad_luck
    - ask: token
      name: the unlucky token
      prompt: Swap one number token in the bag for one that is 2 lower. Which?
      options:
        "+1": {label: +1 becomes −1, if: "chaos_bag['+1']", then: [{remove: {chaos_bag: +1}, add: {chaos_bag: -1}}]}
        "0": {label: 0 becomes −2, if: "chaos_bag['0']", then: [{remove: {chaos_bag: 0}, add: {chaos_bag: -2}}]}
        "-1": {label: −1 becomes −3, if: "chaos_bag['-1']", then: [{remove: {chaos_bag: -1}, add: {chaos_bag: -3}}]}
        "-2": {label: −2 becomes −4, if: "chaos_bag['-2']", then: [{remove: {chaos_bag: -2}, add: {chaos_bag: -4}}]}
        "-3": {label: −3 becomes −5, if: "chaos_bag['-3']", then: [{remove: {chaos_bag: -3}, add: {chaos_bag: -5}}]}
        "-4": {label: −4 becomes −6, if: "chaos_bag['-4']", then: [{remove: {chaos_bag: -4}, add: {chaos_bag: -6}}]}
        "-5": {label: −5 becomes −7, if: "chaos_bag['-5']", then: [{remove: {chaos_bag: -5}, add: {chaos_bag: -7}}]}
        "-6": {label: −6 becomes −8, if: "chaos_bag['-6']", then: [{remove: {chaos_bag: -6}, add: {chaos_bag: -8}}]}
    - go: rewards
  rewards:
    - use: victory_xp
    - {if: folly_way_in == 'skipped', found: "You skipped the stakeout, so you count two more tasks: {folly_score} in all."}
    - {if: folly_score > 4, add: {xp_earned: folly_score - 4}, why: Tasks beyond the fourth}
    - if: folly_score > 4
      ask: isamara_stayed
      kind: flag
      name: Isamara Ordoñez in play
      prompt: Isamara Ordoñez was in play when the game ended
      default: false
      then:
        - ask: isamara
          kind: characters
          name: Isamara Ordoñez
          prompt: Who adds Isamara Ordoñez (The Torch Singer) to their deck?
          detail: One investigator may. She does not count toward its size.
          max: 1
          default: []
          then: [add: {cards: isamara_ordonez}]
    - if: folly_score > 5
      ask: possibilities
      kind: characters
      name: Deck of Possibilities
      prompt: Who adds the Deck of Possibilities to their deck?
      detail: One investigator may. It does not count toward the deck’s size.
      max: 1
      default: []
      then:
        - add: {cards: deck_of_possibilities}
        - set:
            folly_possibilities:
              [jack_of_spades, jack_of_hearts, jack_of_diamonds, jack_of_clubs, queen_of_diamonds, queen_of_spades, king_of_clubs,
               king_of_hearts, ace_of_spades]
    - set: {folly_way_in: "", folly_remembered: [], folly_weary: false, folly_stash: [], folly_roles: [], folly_alarm: 1, xp_locked: false}
      why: The heist is over
      unsaid: true
    - end: You leave Monte Carlo behind.
