title: The Midwinter Gala
kind: Side story
gather:
  - items: [The Midwinter Gala]
steps:
  - {if: standalone, use: starting_weaknesses}
  - title: The Lantern Club
    story: >-
      Kingsport has always kept the longest night of the year in its own way. The custom is older than the churches. The
      old families do not discuss it.

      Your invitation came in a parcel with no return address. Folded inside it was a note, promising a handsome reward
      if you would help the writer obtain something called the Jewel of Sarnath. You would be met at the party.

      Snow is falling when the taxi lets you off. The manor’s front is cracked and stained with salt, but every window
      is lit. Half the money between Arkham and New York is going up the steps. At the door an attendant with very
      bright eyes hands you a mask the color of bone. Everyone has the same one. The hall smells of cedar boughs and
      hothouse flowers, with a faint trace of spoiled meat.

      You wait by the drawing-room fire, trying not to look at the paintings. They show places that you have almost
      dreamed. It is a relief when a big voice calls the company into the ballroom.
  - title: The Jewel of Sarnath
    story: >-
      The voice belongs to a bearded man in a mask of alabaster. He stands beside a case of thick glass, in which a cut
      stone rests on velvet. Colors drift through it slowly, with no regard for the facets.

      “I am Declan Pearce,” he says, “nomarch of the Lantern Club. This is what you came to see. It was cut in a
      city that is no longer on any shore. They say it grants wishes.” He lets them laugh. “Well, we shall find out. You
      are the very best that New England has, so we intend to appeal to your charity. Whoever proves most deserving may
      hold it before the night is over.”

      He claps for the trays. As the crowd loosens you notice a very tall guest standing alone against the far
      wall. He is looking at you. His head tips slowly to the right, past the point where a neck should stop, and stays
      there. At last the mask turns to someone else.

      You go in search of whoever sent for you.
  - ask: ally
    name: contact
    prompt: Who is your contact?
    detail: Their faction becomes your ally, and sets your objective.
    options:
      foundation:
        label: The Foundation
        detail: Guardian. A stern woman in a tailored suit, who has placed herself where she can see both doors.
        then:
          - title: The Foundation
            story: >-
              “Valeriya Antonova,” the woman says, without unfolding her arms. The accent is Russian. “I am with the
              authorities.” You ask which ones. “The proper ones.”

              People have been disappearing, she tells you, here and overseas. Too many of them had dined with
              Declan Pearce. She takes a glass from a passing tray and empties it. “Also, near that stone, effects do
              not always wait for their causes. My office would like to have it. Whatever you expect tonight, expect
              more.”
      university:
        label: Miskatonic University
        detail: Seeker. Dean Caldwell Philips, who is studying a painting and tugging at his goatee.
        then:
          - title: Miskatonic University
            story: >-
              The painting shows a shaggy giant with too many forearms. Every hair has been done from life.

              “What imaginations these people have,” says Dean Philips. “You had my note? Good. The last record of that
              gem puts it in a monastery in Tibet, in the twelfth century. Eight hundred years of nothing, and here it
              is beside the punch.” He lowers his voice. “The university could learn a great deal from it. Not through
              glass, naturally.”
      syndicate:
        label: The Syndicate
        detail: Rogue. A sleek, dark-haired man with a cigar, who is counting the windows.
        then:
          - title: The Syndicate
            story: >-
              The man hands his empty glass to a banker’s wife and steers you into a vacant study.

              “Johnny Valone,” he says. “I asked around about you. In my line of work nobody’s ever heard of you.
              That’s just what I need. My boys would be spotted at the door. You can walk right up to this Jewel of
              Whatever-It-Is.” He taps his ash onto the carpet. “It’s the biggest thing we’ve touched all year. You’ll
              be looked after.”
      lodge:
        label: The Silver Twilight Lodge
        detail: Mystic. Carl Sanford, master of the Lodge, whose signet ring gives him away.
        then:
          - title: The Silver Twilight Lodge
            story: >-
              Carl Sanford dismisses two masked companions with one finger. He does not introduce himself.

              “Every dabbler in Arkham has heard of that stone,” he says. “Its history is long and rather bloody. It
              belongs in the Lodge’s collection. I also suspect that this evening has a purpose besides charity. Bring
              me the Jewel. You will be paid in money, and in knowledge that money cannot buy.”

              You ask what makes his claim better than anyone else’s.

              “We know enough to be afraid of it,” says Sanford. “Look around you. Can you say that of these people?”
      locals:
        label: Locals of Kingsport
        detail: Survivor. A big, black-bearded man in a sea coat, whom you have seen at The Rope and Anchor.
        then:
          - title: Locals of Kingsport
            story: >-
              “William Bain,” says the captain, nearly breaking your hand. “I’m not Kingsport born, but I’ve grown
              fond of the place.” You ask where he was born. He seems not to hear.

              He nods toward the tall guest by the wall. “That’s why I sent for you. In town they call him the Bloodless
              Man. Pearce makes the speeches, but whatever is done here tonight will be that one’s idea. So long as the
              club has the Jewel, it will bring this port nothing but ruin.” You agree to help him get it out of the
              house.
  - setup:
      - do:
          - Put Lobby and Lantern Chamber into play. Deal the three Ground-Floor Rooms in a row to the Lobby’s right, at random.
          - Set aside the three Second-Floor Rooms. Everyone starts at the Lobby.
      - diagram: manor
      - do:
          - Set aside the story card {gala_ally}, and remove that faction’s Rival card from the game.
          - Give any investigator {gala_leader}, asset side up. Deal that faction’s other three Guests to the Ground-Floor Rooms, one each, faceup.
      - if: answer.ally == 'foundation'
        do: &rival Pick another faction at random as your rival. Set aside its story card, Leader and Rival card, and remove its three Guests.
        roll: [Miskatonic University, The Syndicate, Silver Twilight Lodge, Locals of Kingsport]
      - {if: answer.ally == 'university', do: *rival, roll: [The Foundation, The Syndicate, Silver Twilight Lodge, Locals of Kingsport]}
      - {if: answer.ally == 'syndicate', do: *rival, roll: [The Foundation, Miskatonic University, Silver Twilight Lodge, Locals of Kingsport]}
      - {if: answer.ally == 'lodge', do: *rival, roll: [The Foundation, Miskatonic University, The Syndicate, Locals of Kingsport]}
      - {if: answer.ally == 'locals', do: *rival, roll: [The Foundation, Miskatonic University, The Syndicate, Silver Twilight Lodge]}
      - do:
          - Remove the story cards, Leaders and Rival cards of the last three factions. Shuffle their nine Guests into a Guest deck, beside the acts.
          - Deal one more Guest from that deck to each Ground-Floor Room, faceup.
          - The Bloodless Man (Silent Lurker) starts at Lantern Chamber, exhausted. Attach The Pale Lantern (Hypnotic Glow) to him.
          - Set aside Declan Pearce, Jewel of Sarnath, both Vicious Ambushes and every Monster enemy.
          - Shuffle the 23 cards that are left into the encounter deck.
      - use: ready_the_investigators
  - say: This scenario is scored, and the score earns XP. The Rules page lists what counts, and explains Guests and spellbound cards.
  - play:
      - ask: interlude
        look_up: listed
        name: interlude
        prompt: When act 1 advances
        options:
          jewel:
            label: The Fabled Jewel
            then:
              - title: The Fabled Jewel
                story: The glass case is empty. Your contact finds you in the crush at the foot of the stairs to tell you what must be done.
              - do: Put the story card {gala_ally} beside the act deck, Allied side up.
              - if: answer.ally == 'foundation'
                do:
                  - Put Declan Pearce at Lantern Chamber, exhausted.
                  - Attach Jewel of Sarnath to The Bloodless Man, or to Lantern Chamber if he is not in play. Ignore its Revelation.
              - if: answer.ally == 'university'
                do: Put Declan Pearce at the Second Floor location farthest to the right. Attach Jewel of Sarnath to him, ignoring its Revelation.
              - if: answer.ally == 'syndicate'
                do: Shuffle Jewel of Sarnath, Declan Pearce and the top encounter card. Deal one facedown under each Second Floor location, as a mystery.
              - if: answer.ally == 'lodge'
                then:
                  - do:
                      - Shuffle the discards into the encounter deck.
                      - Shuffle its top seven cards with Jewel of Sarnath and Declan Pearce, and put those nine on the bottom.
                  - if: players > 1
                    then: [do: "With exactly two investigators undefeated, discard 6 encounter cards from the top. With only one, discard 12."]
                    else: [do: Discard 12 encounter cards from the top.]
              - if: answer.ally == 'locals'
                do:
                  - Put Declan Pearce at Lantern Chamber. Attach Jewel of Sarnath to him with {players} damage and 1 doom on it, ignoring its Revelation.
                  - Put the top card of the Guest deck into play at the Lobby.
              - do: Go on to act 2a.
    resolutions:
      R1: {}
      no_resolution: {detail: Everyone was defeated.}
  - form:
      - {use: how_the_game_ended, with: {no_resigning: true}}
      - ask: scoring
        name: scoring
        prompt: How will you score the evening?
        default: by_task
        options: {by_task: {label: Task by task}, total: {label: We have our total}}
  - if: answer.scoring == 'total'
    then:
      - {ask: score, kind: number, name: score, prompt: Your score, max: 999, default: 0, then: [{set: {gala_score: answer}, unsaid: true}]}
    else:
      - heading: The score
      - form:
          - {ask: rooms, kind: number, name: rooms cleared, prompt: Revealed Manor locations with no clues, detail: 1 point each., max: 99, default: 0}
          - {ask: guests, kind: number, name: Guests controlled, prompt: Guest assets that you control, detail: 1 point each., max: 99, default: 0}
          - {ask: faction_points, kind: number, name: faction’s points, prompt: Points from your ally’s story card, detail: "{gala_faction_points}", max: 99, default: 0}
          - {ask: early, kind: flag, name: early finish, prompt: Agenda 1 or 2 is in play (5 points), default: false}
          - {ask: awake, kind: flag, name: nobody spellbound, prompt: No card is spellbound (4 points), default: false}
          - {ask: bloodless, kind: flag, name: The Bloodless Man, prompt: The Bloodless Man is in the victory display (4 points), default: false}
          - {ask: rival, kind: flag, name: the rival, prompt: The Rival story card is in the victory display (4 points), default: false}
          - {ask: lantern, kind: flag, name: The Pale Lantern, prompt: The Pale Lantern is in the victory display (3 points), default: false}
          - {ask: pearce, kind: flag, name: Declan Pearce, prompt: Declan Pearce is in the victory display (3 points), default: false}
          - if: not answer.defeated
            ask: unhurt
            kind: flag
            name: little damage
            prompt: The group has {2 * players} damage or less in all (3 points)
            default: false
          - if: not answer.defeated
            ask: unshaken
            kind: flag
            name: little horror
            prompt: The group has {2 * players} horror or less in all (3 points)
            default: false
      - set:
          gala_score: >-
            answer.rooms + answer.guests + answer.faction_points + 5 * answer.early
            + 4 * (answer.awake + answer.bloodless + answer.rival)
            + 3 * (answer.lantern + answer.pearce + (1 if answer.unhurt else 0) + (1 if answer.unshaken else 0))
            + 3 * (difficulty == 'hard') + 6 * (difficulty == 'expert')
        unsaid: true
  - use: on_to_the_resolution
sections:
  no_resolution:
    - title: No resolution
      story: >-
        The cold wakes you. You are lying on the lawn with snow drifted against your back. You have no idea how you
        got out. The motorcars are gone. The front door stands open on a house with no light in it and no sound. You
        find your mask beside you, but leave it there.
    - recap: The gala ended in slaughter, and the Jewel of Sarnath was lost.
    - go: the_ride_home
  R1:
    - title: Resolution 1
      story: It is hard to stop looking into the Jewel. When you manage it, you are out on the moonlit drive, where your contact is waiting.
    - if: answer.ally == 'foundation'
      title: Resolution 2
      story: >-
        Agent Antonova wipes something gray from her cheek. It is the first time that you have seen her smile.

        “A dull party, until they locked the doors,” she says. “I have telephoned my superiors. They want the stone in a
        vault, but I have other errands first, so you will keep it for me. I will come for it. In the meantime, write
        down anything unusual that happens to you. With dates.”

        You understand that the Foundation has found a way to study the Jewel at no risk to its own people.
    - if: answer.ally == 'university'
      title: Resolution 3
      story: >-
        Dean Philips needs some minutes to stop shaking. He forgets all that when you show him the Jewel, which he turns
        over and over against the moon until he has run out of words. At last he gives it back.

        “Not on the campus, I think,” the dean says. “We have only just rebuilt the dormitories. But do bring it by my
        office. Next week, say, in daylight.”
    - if: answer.ally == 'syndicate'
      title: Resolution 4
      story: >-
        Johnny Valone takes three matches to light his cigar.

        “You’ve got good hands,” he says. “Come see me if you ever want work. I had a buyer lined up for that rock, but
        I wouldn’t do that to him. I wouldn’t do it to a cop.” He looks back at the house. “Those big ones, with the
        arms. Were they some kind of ape? No. Don’t tell me.”

        He will not have the Jewel in his car. He tells you to keep it, pushes a roll of bills at you for saving his
        life and walks off down the hill.
    - if: answer.ally == 'lodge'
      title: Resolution 5
      story: >-
        Carl Sanford has not seen you yet. He is telling his men, in a low and steady voice, what will become of them if
        the Jewel is not found.

        You listen for a while from behind the hedge. You have seen what the stone did in the hands of one secret
        society. It slides easily into your pocket. You leave by the garden gate, telling yourself that it is safest
        with you, that you are the one person who would never use it. With luck Sanford will not find out.
    - if: answer.ally == 'locals'
      title: Resolution 6
      story: >-
        Captain Bain looks for a long time at the dark windows and the red tracks in the snow.

        “It could have been the whole town,” he says. “The story is that the Jewel gives you what you dream of, the good
        dreams and the other kind. I’d say the Lantern Club got theirs.” He folds your fingers back over the stone. “You
        might dream better.”

        Smoke turns slowly in the heart of it. When you raise your eyes the captain is gone. The snow where he stood
        is smooth.
    - ask: guest
      name: Guest kept
      prompt: Which Guest does each investigator keep?
      detail: >-
        Each may take a different one that the group controlled, but not a Leader. It ignores deckbuilding limits, and does
        not count toward the deck’s size.
      per_character: true
      unique: true
      on_credit: true  # Arkham Cards lets two keep the same Guest.
      blank: None
      options:
        archibald_hudson: {label: Archibald Hudson}
        arsene_renard: {label: Arsène Renard}
        claire_wilson: {label: Claire Wilson}
        delores_gadling: {label: Delores Gadling}
        dr_mya_badry: {label: Dr. Mya Badry}
        elizabeth_conrad: {label: Elizabeth Conrad}
        horacio_martinez: {label: Horacio Martinez}
        lucas_tetlow: {label: Lucas Tetlow}
        miranda_keeper: {label: Miranda Keeper}
        nova_malone: {label: Nova Malone}
        prudence_douglas: {label: Prudence Douglas}
        raymond_loggins: {label: Raymond Loggins}
        sarah_van_shaw: {label: Sarah Van Shaw}
        special_agent_callahan: {label: Special Agent Callahan}
        thomas_olney: {label: Thomas Olney}
      then: [add: {cards: =answer}]
    - if: not standalone
      then:
        - set: {gala_jewel: true}
        - say: For the rest of the campaign, you may shuffle the Jewel of Sarnath into each scenario’s encounter deck. Every setup will remind you.
    - recap: You left the Lantern Club’s gala with the Jewel of Sarnath.
    - go: the_ride_home
  the_ride_home:
    - title: Resolution 7
      story: >-
        You find a cab at the bottom of the hill. As it pulls away the back of your neck begins to crawl. You turn
        around. One upstairs window of the manor has a figure in it, very tall, with its head on one side.

        The road climbs out of Kingsport past the black gables and the cliffs, with fog coming in off the harbor. You
        have heard stories about this town all your life. You had always supposed that they grew in the telling.
    - use: victory_xp
    - found: Your score is {gala_score}.
    - {add: {xp_earned: "min(5, gala_score // 10)"}, why: The gala’s score}
    - end: It snows all the way back to Arkham.
