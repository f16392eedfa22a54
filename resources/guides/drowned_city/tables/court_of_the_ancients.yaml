counters:
  glyph_cards: {label: Glyph cards in the victory display, of: track, max: 10}
  stowaway_here: {label: A Stowaway is here, of: character, steps: [No, Yes]}
  flooded_here: {label: Flooded here, of: character, steps: [No, Yes]}
symbols:
  easy:
    skull: {value: -glyph_cards, rule: −1 for each Glyph card in the victory display.}
    cultist: {value: -4 if stowaway_here else -2, rule: "−2, or −4 with a Stowaway enemy here."}
    tablet: {value: -2, again: flooded_here, rule: "−2. If flooded, reveal another."}
    elder_thing: {value: -4, always: "If you are fighting or evading, take 1 damage or 1 horror."}
  hard:
    skull: {value: -glyph_cards - 1, rule: "−1, and −1 more for each Glyph card in the victory display."}
    cultist: {value: -5 if stowaway_here else -3, rule: "−3, or −5 with a Stowaway enemy here."}
    tablet: {value: -3, again: flooded_here, rule: "−3. If flooded, reveal another."}
    elder_thing: {value: -5, always: "If you are fighting or evading, take 1 damage and 1 horror."}
layouts:
  from_below:
    if: headed_west
    title: The tower
    row_labels: [Level 4, Level 3, Level 2, Level 1]
    caption: The lift slides up and down the middle, and connects to its left and right.
    rows:
      - [Twisting Catwalks, ., "?", .]
      - ["?", ., "?", .]
      - ["?", ., "?", .]
      - [West Antechamber, Great Lift, {name: East Antechamber, kind: start}, Ancient Altar]
  from_above:
    if: not headed_west
    title: The tower
    levels: [Dry, Partial, Full]
    row_labels: [Level 4, Level 3, Level 2, Level 1]
    row_levels: [0, 0, 1, 2]
    caption: The lift slides up and down the middle, and connects to its left and right.
    rows:
      - [{name: Twisting Catwalks, kind: start}, Great Lift, "?", .]
      - ["?", ., "?", .]
      - ["?", ., "?", .]
      - [West Antechamber, ., East Antechamber, Ancient Altar]
