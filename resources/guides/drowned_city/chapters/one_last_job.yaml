title: One Last Job
kind: Scenario
gather:
  - items: [One Last Job, Dreams, Chilling Cold, Locked Doors, The Midnight Masks, Rats, Striking Fear]
steps:
  - title: Introduction
    story: >-
      You owe Randall Tillinghast, and the antiques dealer swears that tonight’s errand is the last. A delivery from
      New Orleans has gone astray, and he wants it found. Ruby Standish, who knows every fence in town, has already
      come up dry in Southside and Rivertown. But young Andy Van Nortwick of the Advertiser has heard that the Sheldons
      and the O’Bannions are at war over liquor, and one side may have snatched the wrong crate.
  - each: original == '01005'
    then:
      - title: "{name}"
        story: >-
          Andy draws you aside and begs you to keep your head down around these people. When tonight’s money comes
          in, he promises, it will go towards finding your father.
  - story: >-
      Ruby’s eyes light up. Why not make a race of it, she says, with the whole fee to whoever brings in the goods?
      Before anyone can answer, she has melted into the dark.
  - setup:
      - do:
          - From The Midnight Masks take only the locations. Its acts, agendas and treacheries stay in the box.
          - Box St. Mary’s Hospital, Southside, Graveyard and Your House.
      - do: Use one of the two Downtown cards, picked at random, and box the other.
        roll: [Use Downtown (First Bank of Arkham), Use Downtown (Arkham Asylum)]
      - do: Lay out the other locations as below (printed on page 5). Everyone starts at Tillinghast Esoterica.
      - diagram: arkham
      - do: Start the act deck with one of the two copies of act 1a, Questioning the Gangs, picked at random. Box the other.
        roll: [Use the top copy, Use the bottom copy]
      - do:
          - Set aside every copy of acts 2 and 3.
          - Set aside Sadie Sheldon, Naomi O’Bannion and both Gang Enforcers.
      - use: encounter_deck
      - use: ready_the_investigators
  - play:
      - ask: alien_language
        kind: flag
        name: alien language
        prompt: We discovered an alien language
        detail: Tillinghast Esoterica tells you when to record this.
        default: false
        then: [record: alien_language]
      - use: glyphs
    resolutions:
      R1: {}
      no_resolution: {detail: Everyone resigned or was defeated.}
  - form: [use: game_over]
  - use: on_to_the_resolution
sections:
  R1:
    - title: Resolution 1
      story: >-
        You have won the race, and Ruby sourly offers to stand you a drink, as though no other stakes were ever
        mentioned. Back at the shop the crate is prised open on a jade idol that makes your head swim. Ruby is
        demanding her pay when Andy hurries in. Tillinghast turns the thing over, pronounces it genuine, and wonders
        aloud whether you would care to hear one more proposition.
    - record: ruby_lost
    - recap: You beat Ruby to Tillinghast’s lost shipment, a jade idol.
    - go: paid
  no_resolution:
    - title: No resolution
      story: >-
        You limp back to the shop, bruised and late, under the stare of the eye and pyramid in its window. Ruby and
        Andy are already inside, bent over a green statuette. Tillinghast pronounces it genuine. Then he looks you
        up and down, and wonders aloud whether you would care to hear one more proposition.
    - record: ruby_won
    - recap: Ruby beat you to Tillinghast’s lost shipment, a jade idol.
    - go: paid
  paid:
    - use: victory_xp
    - if: alien_language
      then:
        - found: You discovered an alien language, so you have your first glyph.
        - add: {glyphs: a}
    - next: an_offer_you_cant_refuse
table:
  counters:
    criminals: {label: Criminals in play, max: 20}
    criminal_here: {label: A Criminal is here, of: character, steps: [No, Yes]}
  symbols:
    easy:
      skull: {value: "-min(max(criminals, criminal_here), 4)", rule: "−1 for each Criminal enemy in play, to −4."}
      tablet: {value: -4 if criminal_here else -2, rule: "−2, or −4 with a Criminal enemy here."}
      elder_thing: {value: -3, on_fail: Discard the top 3 encounter cards. A Criminal among them engages you.}
    hard:
      skull: {value: "-max(criminals, criminal_here) - 1", rule: "−1, and −1 more for each Criminal enemy in play."}
      tablet: {value: -5 if criminal_here else -3, rule: "−3, or −5 with a Criminal enemy here."}
      elder_thing: {value: -4, on_fail: Discard the top 6 encounter cards. A Criminal among them engages and attacks you.}
  layouts:
    arkham:
      title: Arkham
      caption: The shop connects to Miskatonic University.
      rows:
        - [., Northside, Downtown, Easttown]
        - [{name: Tillinghast Esoterica, kind: start}, Miskatonic University, Rivertown, .]
