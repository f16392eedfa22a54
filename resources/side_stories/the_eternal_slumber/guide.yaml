includes: abyss
first: the_eternal_slumber

characters:
  fields:
    cards:
      items:
        ancient_ankh: Ancient Ankh
        john_jessie_burke: John & Jessie Burke

notes:
  abyss_schemes_continue: the Brotherhood’s schemes continue unabated
  abyss_curse_lifted: the curse of slumber was lifted
  abyss_aware_of_plans: you are aware of Xzharah’s plans
