"""The mapping language, on a small guide that a player has added. docs/authors/import.md has the same forms."""

import pytest

from drowned_city.catalogue.guides import checked_guide
from drowned_city.catalogue.own_guides import add_guide
from drowned_city.catalogue.packages import packages
from drowned_city.errors import UserError
from drowned_city.exchange.arkham_cards.mapping_checks import check_mapping
from tests.support.arkham_cards import AGNES, DAISY, ROLAND, Imported, Phone
from tests.support.purchases import GUIDE as MARKET

GUIDE = """
id: marsh
title: The Marsh
extends: arkham
first: camp
opening:
  - use: difficulty_and_variants
  - {ask: box, kind: flag, prompt: "With the box?", then: [record: boxed]}
routines:
  starting_bag: [add: {chaos_bag: [0, -1, skull]}]
notes: {boxed: boxed, lamp: lamp, bell: bell, warned: warned}
characters: {fields: {rope: {label: Rope}, wounds: {label: Wounds}}}
fields:
  heard: {label: Heard, kind: list}
  days: {label: Days}
  caught: {label: Caught, kind: checklist, items: {ghoul: Ghoul, priest: Priest}}
chapters:
  camp:
    title: Camp
    steps:
      - {ask: rope, kind: number, per_character: true, prompt: Rope, default: 0, then: [add: {rope: answer}]}
      - {ask: warned, kind: flag, prompt: Warned, default: false, then: [record: warned]}
      - go: talk
    sections:
      talk:
        - ask: talk
          prompt: Who?
          options:
            ann: {if: "'ann' not in heard"}
            bo: {if: "'bo' not in heard"}
            cy: {if: "'cy' not in heard"}
            enough: {then: [next: road]}
          then: [{if: answer != 'enough', add: {heard: =answer}}]
        - go: talk
  road:
    title: The Road
    steps:
      - add: {xp_earned: "2 if fallen(true) else 0"}
      - {ask: days, kind: number, prompt: Days, then: [add: {days: answer}]}
      - next: bog
  bog:
    title: The Bog
    standalone: []
    steps:
      - play:
          - {ask: lamp, kind: flag, prompt: Lamp, default: false, then: [record: lamp]}
          - ask: codex
            kind: choices
            prompt: Codex
            default: []
            options: {one: {}, two: {}, three: {then: [{ask: ring, kind: flag, prompt: Ring, then: [record: bell]}]}}
            then: [add: {heard: =answer}]
        resolutions: {R1: {offered: boxed}, R2: {}, no_resolution: {}}
      - form:
          - use: how_the_game_ended
          - {ask: caught, kind: choices, from: caught, prompt: Caught, default: [], then: [add: {caught: =answer}]}
          - {ask: fled, kind: characters, prompt: Fled, default: [], then: [add: {wounds: 1}]}
      - use: victory_xp
      - {if: answer.resolution == 'R2', next: bog}
      - {if: standalone, end: Over.}
      - next: home
  home:
    title: Home
    steps:
      - {ask: heir, kind: characters, prompt: Heir, default: [], then: [add: {cards: The Lamp}]}
      - end: Over.
"""
MAPPING = """
cycle: [zma, rtzma]
names: {"01116": priest}
chapters:
  campaign: {questions: {box: "=arg.cycle == 'rtzma'"}}
  camp:
    theirs: [intro, fireside]
    questions:
      rope: supplies=rope
      warned: =false
      talk: {conversation: [(ann), (bo), (cy), enough]}
  road: {theirs: [], questions: {days: "=1"}}
  bog:
    theirs: [bog, return_to_bog]
    questions:
      resolution: {$choose_resolution: [no_resolution, no_resolution, (R1), (R2)]}
      victory: [earn_xp, earn_act_xp]
      codex: {codex: [(one), (two), (three)]}
      ring: ring_bell
      caught: {victory_cards: {gh: ghoul}}
      fled: $status=resigned
    events:
      $play_scenario: [_, _]
      $play_scenario_campaign_log: [(lamp), (warned)]
      adjust_bag: [{if: "chaos_bag['skull']", remove: {chaos_bag: skull}}, add: {chaos_bag: frost}]
      bonus_xp: {add: {xp_earned: answer}}
  home: {theirs: bog, questions: {heir: heir_effects_investigator}}
"""
MARKET_MAPPING = """
cycle: [zmk]
chapters: {stalls: {questions: {gear: [shop, {loaves: {each: bread}}], supper: eaten}}}
"""


def write(folder, mapping):
    (folder / "import").mkdir(parents=True)
    (folder / "guide.yaml").write_text(GUIDE, "utf-8")
    (folder / "import" / "arkham_cards.yaml").write_text(mapping, "utf-8")
    return folder


@pytest.fixture
def bring(library, tmp_path):
    add_guide(write(tmp_path / "marsh", MAPPING))
    return lambda *phones: Imported(library, *phones)


def at_camp(**record):
    phone = Phone(**{"cycleCode": "zma", **record}).start("$campaign_setup")
    phone.pick("choose_investigators", dict.fromkeys(phone.party, "chosen")).choose("difficulty_choice", 1)
    return phone.start("intro").add("supplies", "supplies", supplies={ROLAND: {"rope": 2, "map": 1}}).start("fireside")


def in_the_bog(scenario="bog", **record):
    return at_camp(**record).choose("conversation", 3).seat(scenario)


@pytest.mark.parametrize("own", [one for one in packages() if one.import_mapping], ids=lambda one: one.id)
def test_our_mappings_name_only_what_their_guides_have(own):
    mapping = check_mapping(own.import_mapping, own.guide)
    assert mapping.cycle or own.guide.side_story


def test_a_question_in_a_loop_takes_one_answer_each_time_from_a_list_that_shrinks(bring):
    phone = at_camp().choose("conversation#undefined", 1).choose("conversation#1", 1)
    got = bring(phone)
    assert (got["heard"], got["rope"], got["waiting_on"], got.warnings) == (["bo", "cy"], [2, 0], "camp.talk#3", "")
    assert bring(phone.choose("conversation#2", 1))["waiting_on"] == "road.begin"


def test_a_cycle_code_is_a_choice_and_an_expression_answers_a_chapter_that_they_lack(bring):
    phone = in_the_bog("return_to_bog", cycleCode="rtzma")
    assert (bring(phone)["notes"], bring(phone)["days"]) == (["boxed"], 1)
    assert bring(phone)["waiting_on"] == "bog.resolution"


def test_supplies_and_numbers_are_copies_of_what_is_bought(bring, tmp_path):
    folder = write(tmp_path / "the_market", MARKET_MAPPING)
    (folder / "guide.yaml").write_text(MARKET, "utf-8")
    add_guide(folder)
    phone = Phone(cycleCode="zmk").start("$campaign_setup")
    phone.pick("choose_investigators", dict.fromkeys(phone.party, "chosen")).choose("difficulty_choice", 1)
    phone.start("stalls").add("supplies", "shop", supplies={ROLAND: {"rope": 1, "bread": 1}})
    phone.add("choice_list", "loaves", choices={ROLAND: [0], DAISY: [4]})
    got = bring(phone.add("choice_list", "eaten", choices={ROLAND: [0], DAISY: [3]}))
    assert (got["pack"], got.warnings) == ([{"bread": 1, "rope": 1}, {"bread": 1}], "")


def test_what_happens_during_play_is_taken_in_order(bring):
    phone = in_the_bog().choose("$play_scenario", 0).choose("codex#1", 1).choose("codex#2", 1).decide("ring_bell")
    phone.choose("$play_scenario#2_campaign_log", 0).choose("$play_scenario#3_campaign_log", 0)
    phone.choose("adjust_bag#4", 0).choose("adjust_bag#5", 0).choose("adjust_bag#6", 0)
    got = bring(phone.add("choice_list", "bonus_xp#7", choices={ROLAND: [0], DAISY: [2]}))
    assert (got["heard"], sorted(got["notes"]), got["xp"]) == (["two", "three"], ["bell", "lamp", "warned"], [0, 2])
    assert (got["chaos_bag"], got.warnings) == ({"0": 1, "-1": 1, "frost": 2}, "")


def test_a_replay_is_a_second_visit_and_two_of_our_chapters_may_share_a_scenario(bring):
    phone = in_the_bog().resolve(3, {DAISY: "resigned"}).add("count", "earn_xp", count=1)
    phone.seat("bog#1").resolve(1).pick("victory_cards", {"gh": "checked", "01116": "caught"})
    phone.add("count", "earn_xp", count=2).add("count", "earn_act_xp", count=3)
    phone.pick("choose_new_investigators", {AGNES: "chosen", ROLAND: "chosen"})
    got = bring(phone.pick("heir_effects_investigator", {AGNES: "chosen_investigator"}))
    assert (got["resolutions"], got["caught"]) == ([["bog", "R2"], ["bog", "no_resolution"]], ["ghoul", "priest"])
    assert (got["xp"], got["wounds"], got["cards"][2]) == ([6, 6, 0], [0, 1, 0], ["The Lamp"])
    assert (got["status"], got["waiting_on"], got.warnings) == (["active", "absent", "active"], None, "")


def test_newcomers_join_early_if_nobody_is_left_for_an_interlude_but_earn_nothing_there(bring):
    phone = at_camp().add("choice_list", f"$save_decks#{ROLAND}", choices={"killed": [1]})
    phone.add("choice_list", f"$save_decks#{DAISY}", choices={"insane": [1]}).choose("conversation", 3)
    got = bring(phone.seat("bog", [AGNES]))
    assert (got["status"], got["xp"], got["waiting_on"]) == (
        ["killed", "insane", "active"],
        [0, 0, 0],
        "bog.resolution",
    )
    assert got.differences == [("Agnes Baker", -2)]


def test_a_standalone_game(bring):
    phone = Phone(cycleCode="standalone", standaloneId={"campaignId": "zma", "scenarioId": "bog"}).seat("bog")
    phone.pick("$draw_standalone_weakness_effects_0_weakness", {DAISY: "01096"}).choose("choose_difficulty", 2)
    got = bring(phone.resolve(2).add("count", "earn_xp", count=4).decide("$upgrade_decks"))
    assert (got["difficulty"], got["xp"], got["cards"], got["waiting_on"]) == ("hard", [4, 4], [[], ["Amnesia"]], None)


def test_nothing_is_dropped_in_silence(bring):
    phone = in_the_bog().choose("$play_scenario", 2).decide("ring_bell").choose("an_older_step", 0).resolve(2)
    got = bring(phone.pick("victory_cards", {"01121b": "caught"}).add("count", "earn_xp", count=2))
    assert all(step in got.warnings for step in ("“$play_scenario”", "“ring_bell”", "“an_older_step”", "01121b"))
    assert got["xp"] == [2, 2]


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("(bo)", "(boo)", "line 11: there is no option “boo”; did you mean “bo”"),
        ("ring: ring", "rung: ring", "no question “rung”"),
        ("  home:", "  hme:", "no chapter “hme”"),
        ("(lamp)", "(lantern)", "no question “lantern”"),
        ("chaos_bag: frost", "chaos_bag: snow", "no option “snow”"),
        ("xp_earned: answer", "xp_earned: anser", "“anser” is not a note"),
        (', questions: {days: "=1"}', "", "nothing answers the question “days”"),
        ("events:", "event:", "chapters.bog.event"),
    ],
)
def test_a_mapping_may_name_only_what_the_guide_has(tmp_path, right, wrong, cause):
    folder = write(tmp_path / "marsh", MAPPING.replace(right, wrong))
    with pytest.raises(UserError, match=cause):
        check_mapping(folder / "import" / "arkham_cards.yaml", checked_guide(folder))


def test_only_an_arkham_guide_may_have_a_mapping(tmp_path):
    folder = write(tmp_path / "picnic", "cycle: [zpi]")
    guide = "{id: picnic, title: Picnic, first: lunch, chapters: {lunch: {title: Lunch, steps: [end: Over.]}}}"
    (folder / "guide.yaml").write_text(guide, "utf-8")
    with pytest.raises(UserError, match="extends: arkham"):
        check_mapping(folder / "import" / "arkham_cards.yaml", checked_guide(folder))


@pytest.mark.parametrize(("declined", "xp"), [((), 0), ([0], 2)])
def test_the_xp_of_a_drawn_weakness_is_a_difference_since_their_app_does_not_add_it(library, tmp_path, declined, xp):
    folder = write(tmp_path / "marsh", MAPPING.replace("warned: =false", "warned: =false\n      pact: pact"))
    draw = (
        "{ask: pact, kind: draw, from: basic_weaknesses, per_character: true, prompt: P, then: [add: {cards: =answer}]}"
    )
    (folder / "guide.yaml").write_text(GUIDE.replace("- go: talk", f"- {draw}\n      - go: talk", 1), "utf-8")
    add_guide(folder)
    offer, amnesia = "53013", "01096"
    phone = at_camp().pick("pact", {ROLAND: offer, DAISY: amnesia}).choose("conversation", 3)
    got = Imported(library, phone, declined=declined)
    assert (got.differences, got["xp"], got.warnings) == ([("Roland Banks", -2)], [xp, 0], "")
