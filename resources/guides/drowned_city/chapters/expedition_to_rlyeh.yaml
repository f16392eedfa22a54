title: Expedition to R’lyeh
kind: Interlude II
page: 10
steps:
  - title: Arrival
    page: 10
    story: >-
      The sun is going down when R’lyeh climbs over the horizon, and the crew of the Cassandra fall silent at the rail.
      You pitch camp on a black beach, under a spire whose doors were not made for anything your size. Andy sits up
      late over a stone covered in glyphs. You have supplies for two weeks, and two opinions: he would follow the
      great wall along the coast, while Ruby would cross the rooftops to something that looks like a temple.
  - ask: route
    prompt: Whom do you follow?
    options:
      west:
        label: West, with Andy
        detail: Along the shore to the Western Wall.
        then:
          - title: Western Expedition
            page: 11
            story: >-
              Andy is glad of the company, for he is sure that he saw someone swimming far below the surface. As you
              shoulder your packs, a shape breaks the water and is gone, and you cannot shake the sense of being
              watched. Ruby will meet you back here in two weeks. Try not to get eaten, she calls.
          - record: headed_west
          - recap: You landed on R’lyeh and headed west with Andy.
      east:
        label: East, with Ruby
        detail: Inland, over the Obsidian Canyons.
        then:
          - title: Eastern Expedition
            page: 11
            story: >-
              Ruby is pleased, though she would sooner die than say so. A foul wind is rising, with a storm behind it.
              Andy agrees to meet you here in two weeks, and presses his glyph stone on you. He can make nothing of it,
              but the same writing covers the whole city.
          - record: headed_east
          - recap: You landed on R’lyeh and headed east with Ruby.
  - ask: ally
    kind: character
    name: expedition leader
    prompt: Who adds {guide_card} to their deck?
    detail: The card is in the Expedition set, and does not count towards deck size.
    then: [add: {cards: =guide_card}]
  - {if: headed_west, then: [use: western_tokens, next: the_western_wall], else: [next: obsidian_canyons]}
