title: Welcome to Hemlock Vale!
kind: Prologue
gather:
  - items: [The First Day, Day of Rest, Residents, The Vale]
steps:
  - use: starting_weaknesses
  - title: The survey
    story: >-
      It is June of 1926. A flower has reached Miskatonic University that belongs in no book. It was picked on Hemlock
      Isle, off the coast of Maine. Dr. Rosa Marquez has argued her way past three committees for the money to go and
      find where it grew. The grant came with one condition, set by Dr. Armitage: you were to go with her.

      The island is private land that has turned visitors away for years. This summer its people are advertising a
      festival as far south as Boston. You crossed the causeway at low tide and came to Akwan, a fishing village with no
      rooms to let. The fishermen would not look at the pictures of the flower. They sold you a map and advised you not
      to sleep outdoors.

      That is how you come to be riding in the back of a blue truck, with the professor and her English assistant,
      Bertie Musgrave. The driver, Theo Peters, says that there are beds in a place called Hemlock Vale.
  - title: Hemlock Isle
    story: >-
      “You’ll love it,” Theo calls through the window. “Everybody does. You’ve come for the Feast, I guess?”

      Bertie asks whether it is an old custom.

      “It’s the first one there’s ever been,” Theo says.

      The truck tops a hill, where the whole island lies open below you. Black pools run south through a marsh to the
      sea. Thick forest climbs the western slopes. In the north the hills are white, in June, with black rock standing
      out of them. A rainbow hangs over it all, though there is no cloud in the sky.

      You roll down through rich farmland into a village hung with ribbons and flowers. People in cloaks of white and
      gold crowd around the truck, their children in wooden animal masks. Every face that you can see is smiling. They
      part for a tall woman with hair the color of steel.

      “Willkommen,” the woman says. “I am Mother Rachel. These people are in my care. Tell me why you have come.”
  - ask: greeting
    name: your answer to Mother Rachel
    prompt: What do you tell her?
    options:
      survey:
        label: That you are a survey from Miskatonic University
        then:
          - story: >-
              You give her the names of the party and of the university that is paying for it. Dr. Marquez climbs down,
              puts her weight on her cane and offers her hand.
          - add: {chaos_bag: tablet}
      feast:
        label: That you have come for the Feast
        then:
          - story: >-
              Mother Rachel’s face warms. “Our roofs and our tables are yours,” she says. “The Feast is three days off.
              Until it comes, I ask only that you live as we do, with an open heart.”

              Dr. Marquez gives you a hard look. She explains that the party is a scientific survey, sent by Miskatonic
              University.
          - add: {chaos_bag: elder_thing}
  - title: The rules of the Vale
    story: >-
      For a moment the old woman’s face has no welcome in it at all. The smile is back before her people can notice.

      “Surveyors are welcome too, if they keep their place,” Mother Rachel says. “Harm no one here, and no one here will
      harm you. Stay inside the village after dark. Be careful in the wild, because nature is less kind on this island
      than you are used to.”

      Behind her a doe walks down the street between two children. The crowd closes in, hungry for ball scores and
      election news. When you get free, Dr. Marquez gives you an hour to meet these people and learn what is worth
      seeing.
  - setup:
      - use: time_marker
      - do: Lay out the locations of The Vale as below, Day side up. Only their icons connect them. Everyone starts at The Crossroads.
      - diagram: the_vale
      - do: Put the Residents encounter set aside.
      - use: ready_for_a_prelude
      - say: You will carry your hand, your resources, your clues and one asset into the first survey, so this is the time to stock up.
  - play:
      - ask: codex
        look_up: typed
        prompt: Codex
        options:
          "1":
            label: 1 · Mother Rachel
            then:
              - story: >-
                  You ask her who the Children of the Stars are. Colored light from the chapel window lies across her
                  hands.

                  “Why, all of us,” Mother Rachel says. “We were begotten by light. Every star has its place in the sky,
                  and so has every soul. It is the place of some to understand. It is the place of others to watch.”

                  Children file in and sit on the floor before the altar. She leaves you, to tell them a story.
              - do: You may play a Charm or Spell asset from your hand at no cost.
          "2":
            label: 2 · Leah Atwood
            then:
              - story: >-
                  The woman straightens up from her row, red in the face. She is Leah Atwood, Mother Rachel’s sister. She
                  feeds the Vale, so the whole Feast has fallen on her, down to the last dish that her sister has ordered.

                  “If it’s oddities you want, you needn’t go far,” Leah says. “I’m walking up to Pearl Ridge today.
                  There’s an orchard there that has turned to glass. I don’t know what your university would make of
                  that.”
              - do: You may play a Tool card from your hand at no cost.
              - add: {leah_relationship: 1}
          "3":
            label: 3 · Simeon Atwood
            then:
              - story: >-
                  Firecrackers burst at your feet. A white dog charges out of the smoke, followed by a stout, freckled boy
                  with red hair.

                  “Down, Digby!” the boy says. “Sorry, I took you for Theo. I’m Simeon. My ma’s the cook.” He kneels to
                  pick up every scrap of paper, since his Aunt Rachel gives five lashes for litter. As he works he
                  scratches at a hard red whorl on his neck.

                  You ask what there is to see. He tells you to keep out of the mines, which belong to his secret society.
              - do: Look through your deck’s top 9 cards, keep a Tactic or Trick card from among them, and shuffle.
              - add: {simeon_relationship: 1}
          "4":
            label: 4 · William Hemlock
            then:
              - story: >-
                  The gentleman has a worn copy of Walden under his arm. Before you can ask, he tells you that he is
                  William Hemlock, the last heir of the family that gave the island its name. There is a cousin, River,
                  who disputes it.

                  “You might look at our old house by the harbor,” William says, lowering his voice. “Something has got
                  into the walls. I would be more obliged to you for killing it than for studying it.”
              - do: Look through your deck’s top 9 cards, keep a Tome or Talent card from among them, and shuffle.
              - add: {william_relationship: 1}
          "5":
            label: 5 · River Hawthorne
            then:
              - story: >-
                  River Hawthorne is telling Bertie how they met John Barrymore in Rome. They want all the news of New York
                  society, of which he has none.

                  “Never mind the surname, I’m a Hemlock to the bone,” River tells you. “The fortune ought to be mine, if
                  dear William could be made to see it. You want sights? They say the crystals in North Point Mine are
                  worth the walk.”
              - do: Gain 3 resources.
              - add: {river_relationship: 1}
          "6":
            label: 6 · Gideon Mizrah
            then:
              - story: >-
                  The old sailor distrusts you until he hears the name of Arkham. Thirty years ago, he says, he saw a light
                  moving under the Miskatonic. That story leads to five more. You hear them all.

                  “Sights?” Gideon says at last. “Go five steps out of this village and something will bite ye.”
              - do: Draw 3 cards.
              - add: {gideon_relationship: 1}
          "7":
            label: 7 · Judith Park
            then:
              - story: >-
                  A small woman in a good hunting jacket looks you over through the smoke of a cigar. The rifle beside her
                  comes up to her chin.

                  “Judith Park,” she says. “They pay me to shoot whatever wanders in. The animals are tame enough by day.
                  At night they’re different. Lately some of them look different, too.” She pats the rifle, which she calls
                  Old Jomo.

                  You ask whether she is for hire. Dr. Marquez has already engaged her for Eastwick Bog today, she says. If
                  you come along, come armed.
              - do: You may play a Weapon card from your hand at no cost.
              - add: {judith_relationship: 1}
          "8":
            label: 8 · Theo Peters
            then:
              - story: >-
                  Theo holds a wet cloth to the carpenter’s forehead until her laughing stops. She has fainted. Her friends
                  carry her into a shed.

                  “It’s a kind of sunstroke,” Theo says. “You get happier and happier, and after that you fall down. I don’t
                  really know what it is.”

                  He brightens when you ask about wildlife. He and his sisters once saw a horseshoe crab on the Akwan shore
                  that would have filled the bed of his truck. He is going that way today on family business. You are welcome
                  to ride along.
              - do: You may move to any location at once.
              - add: {theo_relationship: 1}
          "9":
            label: 9 · Boarding House
            then:
              - story: >-
                  Garlands hang from every eave of the boarding house, which smells of meat pies and of beer. Ms. Olmstead
                  gives you a room. She knows where everyone in the Vale is at any hour, she says, should you ever need to.

                  You mention the beer. “The island makes its own laws,” Ms. Olmstead says. “It will go on making them,
                  unless a certain person gets their way.”

                  She means the guest on her porch, who is dark, handsome and dressed in this year’s fashion, with the cloak
                  of the Vale slung over one shoulder. Bertie is shyly showing them his photographs. They do not look up
                  from their embroidery.
              - do: [Draw 1 card or gain 1 resource., "Put River Hawthorne into play at the Boarding House, asset side up."]
          "10":
            label: 10 · The Crossroads
            then:
              - story: >-
                  Dozens of people are at work on a great tree in the middle of the village. Faces have been carved all up
                  its trunk, laughing, weeping and screaming.

                  “That’s the effigy,” a carpenter tells you. “It’s the likeness of a spirit from heaven. The same one that’s
                  inside all of us.” They will work through the night, because rain is coming tomorrow.

                  While you watch, a woman stumbles off the scaffold. Theo runs to her from his truck. She lies with her
                  hands pressed over her eyes, shrieking with laughter.
              - do: [Draw 1 card or gain 1 resource., "Put Theo Peters into play at The Crossroads, asset side up."]
          "11":
            label: 11 · Hemlock Chapel
            then:
              - story: >-
                  The boards of the chapel on the north hill have put out buds. Two women in cloaks lead you in and show you
                  a quilt that covers the back wall. The figure on it has many arms, many wings and a great many eyes.

                  “The chapel stood near empty for twenty years, before the revival,” one of the women says. “Mother calls
                  us the Children of the Stars. I suppose that’s one of the stars.”

                  Both fall silent. Mother Rachel is in the doorway.
              - do: [Draw 1 card or gain 1 resource., "Put Mother Rachel into play at Hemlock Chapel, asset side up."]
          "12":
            label: 12 · The Old Mill
            then:
              - story: >-
                  Dr. Marquez is in the weeds behind the mill, holding a single stem. It bears a violet, a trillium and a
                  lupine.

                  “There’s no graft,” the professor says. “I’ve looked. It grew this way, the same as the one that brought
                  us here. It can’t be done, which is why this island is going to make my name.”

                  You leave her to it. In the next field, a strongly built woman in overalls is hoeing.
              - do: [Draw 1 card or gain 1 resource., "Put Leah Atwood into play at The Old Mill, asset side up."]
          "13":
            label: 13 · The Atwood House
            then:
              - story: >-
                  The mansion looks grand until you are near enough to see the paint. An old woman sits coughing in a
                  wheelchair at the door, her brown skin dulled with gray. A man comes out to fetch her.

                  “Visitors, so soon!” the man says. “I’m Brother David, Mother Rachel’s husband. This is Sister Sylvia.
                  Come, Sylvia, it’s time.”

                  When the door has shut, something moves in the bushes beside the house.
              - do: [Draw 1 card or gain 1 resource., "Put Simeon Atwood into play at The Atwood House, asset side up."]
          "14":
            label: 14 · Tad’s General Store
            repeats: true
            then:
              - if: answer.codex['14'] == 1
                then:
                  - story: >-
                      The store is also the pharmacy. The balding man behind the counter has both arms bandaged to the
                      elbow.

                      “I’m Tad,” he says. “Mother Rachel is beside herself to have new faces here. So is my cash register.
                      There’s a discount for newcomers today. You must come to supper tonight, too. The whole village eats
                      together.”
                  - do: Put Judith Park into play at Tad’s General Store, asset side up.
              - do: For 1 resource, you may find any Item card in your deck and play it without paying its cost.
              - say: Each investigator may shop here once.
          "15":
            label: 15 · Vale Schoolhouse
            then:
              - story: >-
                  The school bell calls the masked children in. A red-haired girl with a rabbit’s face trips on the step, so
                  you set her on her feet. The teacher lets you look at the village library, which is two shelves of pulp
                  magazines and recipes. A dignified man with a gray beard is there ahead of you.

                  One of the children asks where Edie is.

                  “Mother Rachel says that Edie has found her place,” the teacher sings out. “We aren’t to worry about her.
                  What do we say?”

                  The class answers in one voice that Mother Rachel knows best.
              - do: [Draw 1 card or gain 1 resource., "Put William Hemlock into play at the Vale Schoolhouse, asset side up."]
          "16":
            label: 16 · The Commons
            then:
              - story: >-
                  Behind a pair of barn doors is the hall where the Vale eats, meets and dances. Children’s drawings cover
                  one wall. They are of birds and flowers, with too many legs and teeth.

                  “I’m Martha Jean,” says a young woman with bobbed hair. “There’s a dance tomorrow night. If you need to
                  reach the mainland, or send a present to somebody in the village, you come to me. Gideon! Take that pipe
                  outside!”

                  An old man in a long blue sea coat gets up from his corner and limps to the door.
              - do:
                  - Look through your deck’s top 9 cards, keep an Ally card from among them, and shuffle.
                  - Put Gideon Mizrah into play at The Commons, asset side up.
          act:
            label: The Brilliance, on the back of the act
            repeats: true
            then:
              - {ask: dazzled, kind: character, name: who saw the brilliance, prompt: "Who turned the card over?", then: [add: {xp_earned: 1}]}
    prompt: When the agenda advances, the hour is up.
    resolutions: {R1: {}}
  - title: Resolution 1
    story: >-
      At the Crossroads, Dr. Marquez spreads her map on the hood of the truck. She had not expected so much religion.
      Bertie cannot make out what these people believe, but he finds them friendly.

      “That’s one word for it,” the professor says. “We have three days before the tourists trample everything. Theo will
      drive us wherever we like. He’ll lend us the truck at night, too, so long as Mother Rachel doesn’t hear of it. I’m
      taking Judith Park to Eastwick Bog. Come with me or go where you please, but be back by sundown.”

      Bertie has heard that the Western Woods are very fine. He means to walk there, and would prefer to go alone.
  - add: {chaos_bag: auto_fail}
  - recap: You came to Hemlock Isle with Dr. Marquez’s survey, three days before the Feast, and met the people of the Vale.
  - use: morning_ends
