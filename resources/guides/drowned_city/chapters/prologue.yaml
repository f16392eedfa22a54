title: Prologue
page: 4
steps:
  - use: starting_weaknesses
  - title: Before all history
    story: >-
      Long before there were people to remember it, things came down from the stars and raised the city of R’lyeh.
      It lies under the sea now, and great Cthulhu lies entombed in it with all his brood. But his mind does not stay
      in the tomb. It moves through the sleep of the living, calling for those who will one day set him free.
  - title: Arkham, April 15
    page: 4
    story: >-
      Spring should have come weeks ago, yet the cold hangs on and the sky stays the colour of slate. Tempers have
      worn thin with it: small quarrels end in blood, and cries carry from shuttered houses after dark. At Miskatonic
      the lecture halls stand half empty. Everyone in town feels that something is wrong, and nobody can say what.
  - recap: A cold, uneasy spring settled over Arkham.
  - next: one_last_job
