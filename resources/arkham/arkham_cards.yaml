# How the answers in a backup of the Arkham Cards app become ours. docs/arkham-cards.md explains each key.
# A step is named without its repeat number (#1, #2), and * stands for anything.
cycle: tdc
guide: drowned_city
newest_version: 2

party_steps: [choose_investigators, $choose_investigators]
deck_steps: [$upgrade_decks, $upgrade_decks_with_progress, $upgrade_decks_no_progress, $save_decks, save_decks]
deck_fields: {xp: xp_earned, physical: physical, mental: mental, count: progress}
trauma_steps: [$record_trauma_effects_trauma]
weakness_steps: [$draw_weakness_effects_weakness, draw_weakness_effects_weakness]
note_steps: [$campaign_log]
log_step: $play_scenario_campaign_log
menu_step: $play_scenario
lowest_menu_item: -5
side_story: {status_steps: [$end_of_scenario_status, "$r_*investigator_status"], xp_steps: [$earn_xp]}
ignored: [$lead_investigator, $change_lead_investigator, $ask_glyphs, $record_trauma, $draw_weakness, draw_weakness,
          "*_use_app", "*_traits"]

# In any chapter.
questions:
  resolution: {steps: [$choose_resolution], read: position, values: [no_resolution, R1, R2, R3], skips_absent: true}
  defeated:
    steps: ["$r_*investigator_status"]
    read: each
    names: {eliminated: no_trauma, alive: null, resigned: null}
  victory: {steps: [earn_xp, earn_xp_pilgrims, earn_xp_10, earn_xp_bonus, earn_xp_plus_5], read: value}
  task_progress: {steps: [$ask_completed_task], read: keys, optional: true}
  glyphs: {steps: ["$record_rune_?"], read: glyphs}
  weaknesses:
    steps: [earn_random_weakness_effects_weakness, actually_remove_good_money_effects_weakness]
    read: weaknesses
    optional: true

chapters:
  campaign:
    theirs: $campaign_setup
    questions:
      difficulty: {steps: [difficulty_choice], read: position, values: [easy, standard, hard, expert]}
  prologue: {theirs: tdc_prologue}
  one_last_job:
    log_entries: [alien_language]
    questions:
      alien_language: {steps: [ask_discovered_an_alien_language], read: value}
  an_offer_you_cant_refuse:
    questions:
      tasks: {steps: [choose_tasks], read: each}
      offer: {steps: [choice], read: position, values: [refuse, accept]}
  expedition_to_rlyeh:
    theirs: expedition_to_ryleh
    questions:
      route: {steps: [choose_direction], read: position, values: [west, east]}
      ally: {steps: [earn_andy_effects_investigator, earn_ruby_effects_investigator], read: key}
  the_western_wall:
    log_entries: [creature_defeated]
    questions:
      do_no_harm: {steps: [do_no_harm_choice], read: position, values: [help, leave]}
      next: {steps: [choose_west_path], read: position, values: [the_drowned_quarter, the_apiary], after_decks: true}
  the_drowned_quarter:
    log_entries: [creature_defeated]
    healing: heal
    questions:
      no_place_like_home: {steps: [no_place_like_home_choice], read: position, values: [trust, alone]}
      # We have no "none": whatever we heal in its place is put back by an edit.
      heal: {steps: [no_place_like_home_trauma_effects_trauma], read: one, names: {none: physical}}
  the_apiary:
    buttons: [lost_pilgrims, hive_mind, null]
    log_entries: [creature_defeated]
    glyph_steps: {ask_ancient_relic: s}
    questions:
      walk_in_faith: {steps: [walking_in_faith_choice], read: position, values: [doubt, resolve]}
      artifact: {steps: [ask_grisly_mask], read: value}
      ally: {steps: [transfer_andy_effects_investigator, transfer_ruby_effects_investigator], read: key}
      next: {steps: [choose_east_path], read: position, values: [the_drowned_quarter, the_western_wall], after_decks: true}
  the_grand_vault:
    buttons: [null, null]
    log_entries: [creature_defeated]
    questions:
      toe_the_line: {steps: [toe_the_line_choice], read: position, values: [old_job, high_road]}
      vault_core: {steps: [chamber_core_choice], read: position, values: [push, leave]}
      artifact: {steps: [ask_tidal_tablet], read: value}
      good_money: {steps: [good_money_choice], read: position, values: [safe, both_sides]}
  court_of_the_ancients:
    log_entries: [creature_defeated]
    questions:
      plumb_the_depths: {steps: [plumb_the_depths_choice], read: position, values: [look_away, seek]}
      artifact: {steps: [ask_shard], read: value}
  obsidian_canyons:
    log_entries: [creature_defeated]
    questions:
      dreams_of_destruction: {steps: [dreams_of_destruction_choice], read: position, values: [drown_out, let_in]}
      prove_your_worth: {steps: [prove_your_worth_choice], read: position, values: [ropes, trust]}
      helped: {steps: [ask_who_you_helped], read: key}
      artifact: {steps: [ask_obsidian_claw], read: value}
    rulings:
      - cause: whispers
        after: dreams_of_destruction
        who: task == 'dreams_of_destruction' and answer.dreams_of_destruction == 'drown_out'
        xp: progress
      - {cause: ropes, after: victory, who: "task == 'prove_your_worth' and answer.prove_your_worth == 'trust'", xp: "1"}
  sepulchre_of_the_sleeper:
    questions:
      confront: {steps: [choose_to_play_or_skip], read: position, values: ["false", "true"]}
  the_awakening: {}
  return_to_arkham:
    followed_by: [the_doom_of_arkham]
    questions:
      trauma: {steps: [actually_remove_no_place_like_home_effects_trauma], read: one}
      tokens:
        steps: [ask_first_token, ask_second_token]
        read: draws
        values: ["+1", "0", "-1", "-2", "-3", "-4", "-5", "-6"]
  the_doom_of_arkham_part_1:
    questions:
      ally: {steps: [earn_john_effects_investigator], read: key}
      artifacts:
        steps: [ask_controlled_artifacts]
        read: keys
        names: {obsidian_jar: obsidian_claw, fragment: shard_of_ychlecht, tablet: tidal_tablet, mask: grisly_mask,
                clay: horror_in_clay}
      flooded:
        steps: [ask_flooded_locations]
        read: keys
        names: {university: miskatonic_university, st_mary: st_marys_hospital}
      break: {steps: [ask_continue], read: position, values: ["false", "true"], after_decks: true}
    rulings:
      - cause: bonus_paid
        after: victory
        who: arg.version >= 2 and answer.resolution == 'no_resolution' and count(answer.artifacts) < 5
        xp: "1"
      - cause: bonus_unpaid
        after: victory
        who: arg.version < 2 and answer.resolution == 'R1' and count(answer.artifacts) < 5
        xp: "-1"
  the_doom_of_arkham_part_2:
    questions:
      plan: {steps: [choose_approach], read: position, values: [stand, ritual]}
  epilogue: {theirs: tdc_epilogue}

# Ids that differ from ours. A checklist's item is `achievement#item`.
achievements:
  cliff: cliff_diver
  coup: this_is_a_coup
  search: thorough_search
  tidal_flip: tidal_flip_minigame
  acolyte: no_acolyte_left_behind
  deep_end: in_the_deep_end
  sorry: sorry_didnt_see_you_there
  alien_dropout: alien_school_dropout
  alien_grad: alien_school_graduate
  stay_dead: why_wont_you_stay_dead
  powers_combined: with_your_powers_combined
  expertise: rlyeh_expertise
  shard: shard_of_ychlecht
  mask: grisly_mask
  tablet: tidal_tablet
  horror: horror_in_clay

# A manual campaign fills in the questions of "Continue from a paper log".
paper:
  numbers: {xp: xp_earned, physical: physical, mental: mental, progress: progress}
  sections: [notes, artifacts, glyphs]
  played: {quarter: the_drowned_quarter}
  route: route
  before: [one_last_job, an_offer_you_cant_refuse, expedition_to_rlyeh]
  routes:
    west: [the_western_wall, the_drowned_quarter, the_apiary, the_grand_vault, court_of_the_ancients, obsidian_canyons]
    east: [obsidian_canyons, court_of_the_ancients, the_grand_vault, the_apiary, the_drowned_quarter, the_western_wall]
  after: [sepulchre_of_the_sleeper, the_awakening, return_to_arkham, the_doom_of_arkham_part_1,
          the_doom_of_arkham_part_2]
