title: The Disappearance
kind: Checkpoint I
steps:
  - title: The first night
    story: >-
      The cold will not let you sleep for long. Whenever you drift off, the noise of the wind turns into black shapes
      that burst up through the floor of the tent. Toward morning you have finally gone under when a shout brings you
      upright. The camp is in ruins, with flaps torn open and gear strewn over the snow. Someone has begun counting
      heads.
  - if: shelter >= count(team)
    then:
      - found: Your camp’s shelter is {shelter}, which is enough to keep everyone safe.
      - story: The count comes out right. You spend the day mending the tents and making ready for the next march.
      - recap: The camp held, so nobody was lost in the night.
      - say: Leave the game on the table for now.
      - next: the_attack
  - ask: safe
    kind: draw
    from: team
    where: item in team
    count: shelter
    name: safe in the night
    prompt: Your shelter keeps {shelter} of the team safe. Who are they?
    detail: Let the app draw, or shuffle the survivors’ cards and deal that many.
  # A correction’s preview passes over a draw that is still to be made.
  - {if: answer.safe or not shelter, of: "without(team, answer.safe)", set: {missing: true}}
  - story: >-
      The count comes out short. There is no sign of {those(team, missing[item])}. You find footprints at the edge of
      the camp, leading straight out into the waste.
  - ask: search
    name: the missing
    prompt: Will you go after them?
    options:
      abandon:
        label: They are on their own
        detail: Skip Part II. Everyone who is missing will die.
        then:
          - story: You spend the day mending the tents and making ready for the next march. By evening the wind has filled the footprints.
          - recap: You did not search for {those(team, missing[item])}.
          - use: give_up_the_missing
          - say: Leave the game on the table for now.
          - next: the_attack
      rescue:
        label: Go after them
        detail: Play Ice and Death, Part II.
        then:
          - story: You pull on your boots and go to look at the tracks.
          - recap: In the night, {those(team, missing[item])} walked out into the snow.
          - use: leave_the_shelf_out
          - next: ice_and_death_part_2
