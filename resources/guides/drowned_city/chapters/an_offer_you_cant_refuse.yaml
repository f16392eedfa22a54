title: An Offer You Can’t Refuse
kind: Interlude I
page: 6
steps:
  - title: The idol
    page: 6
    story: >-
      It cost him dearly, Tillinghast says, and came to him by way of Egypt and Peking. The figure squats on his desk,
      hunched and almost human, with a cuttlefish mass where a face should be. It is plainly an evil thing. You find
      it very hard to look anywhere else.
  - if: anyone(shares(traits, ['Agency', 'Detective', 'Criminal']))
    title: "{names(shares(traits, ['Agency', 'Detective', 'Criminal']))}"
    page: 6
    story: >-
      You have heard enough tall tales to know when one has been polished. However this idol reached Tillinghast, you
      doubt that the law would approve. Where it really came from, you cannot yet tell.
  - page: 6
    story: >-
      The idol is older than mankind, he tells you, and a catastrophe is drawing near. Every legend of a sunken city
      remembers the same place, R’lyeh, and with the help of a sailor named Gustaf he has found it in the South
      Pacific. He wants an expedition to bring back proof and a record of all it sees. In return he offers wealth,
      an end to your debts, and help with the private trouble that brought each of you to his door.
  - ask: tasks
    from: task
    name: Tasks
    prompt: In player order, each of you chooses a different Task.
    detail: Any Task may be taken, whether it suits you or not. Its card, from the Tasks set, stays in your deck.
    per_character: true
    unique: true
    options:
      walk_in_faith:
        detail: A vision led you here. Marks progress when the group draws more Elder Signs than it has members.
        suits: faction in ['guardian', 'mystic'] or shares(traits, ['Believer', 'Blessed', 'Chosen', 'Hunter', 'Sorcerer'])
        then:
          - title: "{name}: Walk in Faith"
            page: 7–9
            story: >-
              You have believed all your life, so when you dreamed of a great eye and then met it in Tillinghast’s
              window, you knew that you were being led. Since that day you have done whatever he asked. Now, at last,
              you sense the purpose for which you were sent to him.
      toe_the_line:
        detail: You want your good name back. Marks progress when you take damage equal to your health.
        suits: faction == 'guardian' or shares(traits, ['Agency', 'Detective', 'Hunter', 'Police', 'Veteran'])
        then:
          - title: "{name}: Toe the Line"
            page: 7–9
            story: >-
              You had a bright career once, until one disgrace and one spiteful colleague closed every door in town.
              You run Tillinghast’s errands because nobody else will have you. But he has the ear of important people,
              and a word from him could give you back your post and your name.
      no_place_like_home:
        detail: He took you off the street. Marks progress when you reveal enough locations.
        suits: faction == 'survivor' or shares(traits, ['Drifter', 'Hunter', 'Wayfarer'])
        then:
          - title: "{name}: No Place Like Home"
            page: 7–9
            story: >-
              You were sleeping rough when Tillinghast found you a bed and hot meals at Ma’s Boarding House. His errands
              are dangerous, but you are grateful, and you trust him. With this fee you might finally have somewhere to
              call your own.
      good_money:
        detail: You want a clean slate. Marks progress when you bank 5 resources.
        suits: faction == 'rogue' or shares(traits, ['Civic', 'Criminal', 'Entrepreneur', 'Socialite'])
        then:
          - title: "{name}: Good Money"
            page: 7–9
            story: >-
              Your past does not bear looking into. Tillinghast bought up a debt of yours, and has been promising to
              wipe the slate ever since. This fee is enough to make you your own master, if you live to collect it.
      prove_your_worth:
        detail: They all think you useless. Marks progress when you seldom fail badly.
        suits: shares(traits, ['Agency', 'Performer', 'Silver Twilight', 'Socialite'])
        then:
          - title: "{name}: Prove Your Worth"
            page: 7–9
            story: >-
              Good for nothing, they call you, and even your uncle joins in. You have saved up every slight.
              Tillinghast says that he can lift you into the best society, and when you come home from this voyage
              they will all have to eat their words.
      do_no_harm:
        detail: Everyone leans on you. Marks progress when you heal others five times.
        suits: shares(traits, ['Assistant', 'Civic', 'Medic', 'Veteran', 'Warden'])
        then:
          - title: "{name}: Do No Harm"
            page: 7–9
            story: >-
              Whenever anything goes wrong, great or small, you are the one they send for. You handle Tillinghast’s
              hardest jobs just as steadily, and you may even enjoy them. This last fee would let you do something, for
              once, for yourself.
      dreams_of_destruction:
        detail: You have seen Arkham drown. Marks progress when you take horror equal to your sanity.
        suits: faction == 'mystic' or shares(traits, ['Artist', 'Clairvoyant', 'Cultist', 'Cursed', 'Dreamer', 'Performer', 'Sorcerer'])
        then:
          - title: "{name}: Dreams of Destruction"
            page: 7–9
            story: >-
              Every night for a year you have walked a wrecked town among the ghosts of the drowned, with something vast
              leaning over the rooftops. You came to Tillinghast’s bookshelves for an explanation and stayed for his
              schemes. After this voyage, he promises, you shall have your answer.
      plumb_the_depths:
        detail: You have to know. Marks progress when you take the last clue five times.
        suits: faction == 'seeker' or shares(traits, ['Agency', 'Clairvoyant', 'Detective', 'Miskatonic', 'Scholar', 'Reporter'])
        then:
          - title: "{name}: Plumb the Depths"
            page: 7–9
            story: >-
              You never could leave a question alone. One footnote led to another, and now your quiet life is full of
              gangsters and Randall Tillinghast. You regret it, and you know that you will ignore every warning anyway.
              The discoveries waiting out there would make your name.
    then:
      - set: {task: =answer, task_state: open}
      - add: {cards: =task}
  - title: The catch
    page: 9
    story: >-
      There must be a catch, and you tell him so. Tillinghast spreads his hands: the voyage will be very dangerous, and
      that is all. He would hardly ask people less capable than you, or pay them half so well.
  - ask: offer
    name: Tillinghast’s offer
    prompt: Do you take his offer?
    options:
      accept:
        label: Take the offer
        detail: Sail for R’lyeh.
        then:
          - title: The bargain struck
            page: 9
            story: >-
              Tillinghast is delighted. Andy holds out for a good supply of film, and Ruby for a better fee. Tomorrow
              you take the train to San Francisco, where the Cassandra is waiting with months of provisions to carry
              you south.
          - recap: You agreed to sail for R’lyeh, each for your own reasons.
          - next: expedition_to_rlyeh
      refuse:
        label: Refuse
        detail: Walk away from the whole affair.
        then:
          - title: The door closes
            page: 9
            story: >-
              You do not trust the man, and you say no. All the warmth goes out of him as he shows you the door, with
              a soft word about what will happen if you ever repeat what you have heard. You walk home through the
              cold, and no ship sails.
          - recap: You refused Tillinghast, and never sailed.
          - result: lose
          - end: The campaign is lost.
