title: The Eternal Slumber
kind: Side story
gather:
  - items: [The Eternal Slumber, Sands of Egypt, Brotherhood of the Beast, Abyssal Tribute]
steps:
  - {if: standalone, use: starting_weaknesses}
  - title: A letter from Cairo
    story: >-
      The envelope has been opened somewhere along the way and gummed shut again. It is from Jessie Burke, who has not written to you
      in years.

      “Forgive my silence,” Jessie writes. “There is no one in Cairo whom I dare to tell. Some weeks ago the head curator at the Museum
      of Egyptian Antiquities went to bed and did not wake. He is not dead. He simply lies there. I thought it a puzzle for the doctors,
      until it happened to another man, and then to a dozen. Now there are new ones every morning, in every quarter of the city.

      “Tonight it was John. The men from the hospital are carrying him down the stairs as I write.

      “I have been drinking coffee for two days. I am afraid to close my eyes, but I am more afraid of something else. I do not believe
      that this is a sickness. I think that someone is choosing them, and I cannot imagine what for. Please come.”
  - setup:
      - do: Put these six locations into play. Everyone starts in the Streets of Cairo.
      - diagram: cairo
      - do:
          - Set aside Neith, John & Jessie Burke, the Ancient Ankh and both Abyssal Revenants.
          - >-
            Set aside the seven single-sided locations: Nile River, Sands of Dashur, Dunes of the Sahara, Untouched Vault, Faceless Sphinx,
            Desert Oasis and Sandswept Ruins.
          - Shuffle the six double-sided Brotherhood enemies, without reading their backs, and put them under the reference card.
          - The strength of the abyss starts at {players}. Mark it with resources on the reference card.
      - use: encounter_deck
      - use: ready_the_investigators
  - play: [use: abyss_who_is_taken]
    resolutions:
      R1: {}
      R2: {}
      no_resolution: {detail: Everyone resigned or was defeated.}
  - form:
      - use: how_the_game_ended
      - if: answer.resolution == 'no_resolution'
        ask: swept
        kind: flag
        name: the last agenda
        prompt: The last agenda advanced
        detail: It defeats those who were still in the game, with no trauma. The abyss takes everyone whom you mark that way.
        default: false
      - ask: dreamers
        kind: number
        name: strength of the abyss
        prompt: Strength of the abyss when the game ended
        detail: It gained 1 for each investigator and ally that it took.
        max: 99
        then: [set: {abyss_dreamers: answer}]
      - ask: escaped
        kind: choices
        name: agents who escaped
        prompt: Which Brotherhood agents escaped?
        detail: Those in play or under the reference card when the game ended.
        from: abyss_escaped
        default: []
        then: [set: {abyss_escaped: =answer}]
  - use: on_to_the_resolution
sections:
  no_resolution:
    - title: No resolution
      story: >-
        The sun comes up over Cairo, but no call goes out from the minarets. The shutters stay closed in every street.

        Out in the western desert, the Brotherhood is giving thanks, for its prophecy has almost come true. Far down in the land of dreams,
        the one whom they call the Chosen closes his hand on a sword.
    - record: abyss_schemes_continue
    - recap: Cairo fell into a sleep without end, while the Brotherhood of the Beast went on with its work.
    - {if: standalone, result: lose}
    - go: home
  R1:
    - title: Resolution 1
      story: >-
        All down the long ward, people are stirring and asking for water. Jessie Burke has hold of her husband’s hand when his eyes open. He
        tries to get up, but after so many weeks his legs will not hold him. She catches him, laughing and crying at once, and tells him who
        it was that brought him back.

        John does not smile. He looks at you over her shoulder.

        “So it will have to be you,” John says. “It isn’t over. I saw him, down there where we were. They call him Xzharah. I have seen some
        things in my work, but never anything to match him.”
    - record: abyss_curse_lifted
    - use: abyss_gives_them_back
    - ask: burkes
      kind: characters
      name: John & Jessie Burke
      prompt: Who adds John & Jessie Burke to their deck?
      detail: One investigator may. They do not count toward its size.
      max: 1
      default: []
      then: [add: {cards: john_jessie_burke}]
    - recap: You destroyed Neith, and the sleepers of Cairo woke. John Burke warned you of one called Xzharah.
    - {if: standalone, result: win}
    - go: home
  R2:
    - title: Resolution 2
      story: >-
        Neith gets slowly to her feet. She has little power left, only what she still draws from a few of the sleepers.

        “They have been preparing their day of reckoning for centuries,” Neith says. “You cannot prevent it. I could not.”

        You ask why she says “they,” when she has done their work.

        “Did you suppose that I was asked? Xzharah broke my will, as he will break yours. It is the Abyss that he wants. Go west, if you are
        set on it. You will find him on the other side of the Gate.”

        Her shadow has been climbing the wall behind her. It leans over and swallows her. Something rings on the stones where she stood. It
        is her amulet.
    - record: abyss_aware_of_plans
    - ask: ankh
      kind: characters
      name: Ancient Ankh
      prompt: Who adds the Ancient Ankh to their deck?
      detail: One investigator may. It does not count toward the deck’s size.
      max: 1
      default: []
      options: {each: {offered: not abyss_takes_them}}
      then: [add: {cards: ancient_ankh}]
    - recap: You spared Neith, who told you that Xzharah waits beyond a Gate in the west. Some of the sleepers have not woken.
    - {if: standalone, result: win}
    - go: home
  home:
    - use: victory_xp
    - {if: answer.resolution != 'R1', use: abyss_keeps_them}
    - end: West of the city, the desert is waiting.
