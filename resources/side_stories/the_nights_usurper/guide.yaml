includes: abyss
first: the_nights_usurper

characters:
  fields:
    cards:
      items:
        khopesh_of_the_abyss: Khopesh of the Abyss
        summoned_nightgaunt: Summoned Nightgaunt

notes:
  abyss_day_of_reckoning: the Day of Reckoning is coming
  abyss_saved: the Abyss was saved
  abyss_joined_xzharah: you joined forces with Xzharah

terms:
  abyss_after_cairo: "'the_eternal_slumber' in side_stories or answer.earlier == 'on_paper'"
