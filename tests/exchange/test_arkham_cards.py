"""Guided and manual campaigns from a backup. The figures are added up by hand from the campaign guide."""

import pytest

from drowned_city.arkham.decks.deck import attached_deck
from drowned_city.campaigns.actions import founding
from drowned_city.campaigns.roster import character_named
from drowned_city.catalogue.guides import load_guide
from drowned_city.errors import UserError
from drowned_city.exchange.arkham_cards.backup import read_backup
from drowned_city.exchange.arkham_cards.importing import review
from drowned_city.exchange.campaign_file import export_file, import_file
from drowned_city.guide.schema import OPENING
from tests.support.arkham_cards import AGNES, APIARY, DAISY, QUARTER, ROLAND, WALL, Imported, Phone, backup_of, manual


@pytest.fixture
def bring(library):
    return lambda phone, **options: Imported(library, phone, **options)


def test_it_can_be_corrected_played_on_and_exported(bring, library, tmp_path):
    got = bring(Phone().past_wall(path=1))
    assert (got["xp_earned"], got["waiting_on"], got.warnings) == ([5, 5], f"{APIARY}.begin", "")
    got.campaign.answer({"one_last_job.victory": 4})
    got.campaign.answer({f"{APIARY}.begin": True})
    export_file(library.store.record(got.campaign.id), tmp_path / "out.json")
    got.campaign = library.campaign(import_file(library, tmp_path / "out.json"))
    assert (got["xp_earned"], got["waiting_on"]) == ([6, 6], f"{APIARY}.resolution")


def test_it_stops_where_they_stopped(bring):
    phone = Phone().landed().seat(WALL).choose("$play_scenario", 0).add("text", "$record_rune_v", text="Fremder")
    got = bring(phone)
    assert (got["waiting_on"], list(got["glyphs"])) == (f"{WALL}.resolution", ["v"])
    got = bring(phone.resolve())
    assert (got["waiting_on"], got["xp_earned"], got.warnings) == (f"{WALL}.victory", [3, 3], "")
    got = bring(phone.pay(2))
    assert (got["waiting_on"], got["xp_earned"], got.warnings) == (f"{WALL}.next", [5, 5], "")
    assert bring(Phone())["waiting_on"] == f"{OPENING}.difficulty"


def test_a_position_counts_only_the_resolutions_of_the_route_and_the_last_answer_wins(bring):
    phone = Phone().landed(direction=1).seat("obsidian_canyons").resolve(0).choose("$choose_resolution", 1)
    assert bring(phone)["resolutions"][-1] == ["obsidian_canyons", "R2"]


@pytest.mark.parametrize(
    ("step", "change", "key", "answer"),
    [
        ("choose_direction", {"choice": 2}, "expedition_to_rlyeh.route", "east"),
        ("choose_direction", {"choice": -1}, "expedition_to_rlyeh.route", "east"),
        ("choose_direction", {"choice": "far"}, "expedition_to_rlyeh.route", "east"),
        ("earn_xp", {"step": "earn_some_xp"}, "one_last_job.victory", 3),
        ("earn_xp", {"count": 500}, "one_last_job.victory", 3),
    ],
)
def test_what_cannot_be_read_is_left_open_and_the_rest_is_kept(bring, step, change, key, answer):
    phone = Phone().landed(direction=1).seat("obsidian_canyons").resolve().decide("ask_obsidian_claw").pay(4)
    next(one for one in phone.inputs if one.get("step") == step).update(change)
    got = bring(phone)
    assert got["waiting_on"] == key
    assert change.get("step", step) in got.warnings
    got.campaign.answer({key: answer})
    assert (got["waiting_on"], got["xp_earned"]) == ("court_of_the_ancients.begin", [7, 7])


def test_hand_edits(bring):
    phone = Phone().landed().seat(WALL).pick("$record_trauma#1_effects_trauma", {DAISY: "mental"})
    phone.pick("$draw_weakness#2_effects_weakness", {ROLAND: "01097"}).choose("$play_scenario#2_campaign_log", 0)
    phone.add("text", "$campaign_log#4", text="Wet feet").resolve(status={ROLAND: "physical"})
    phone.add(
        "choice_list", f"$upgrade_decks_with_progress#{DAISY}", choices={"xp": [-1], "count": [2.0], "02115": [1]}
    )
    phone.pay(2, [DAISY]).choose("choose_west_path", 0)
    got = bring(phone.add("inter_scenario", investigatorData={ROLAND: {"physical": 3}}, campaignLogEntries=["Tea"]))
    assert (got["xp_earned"], got["physical"], got["mental"], got["progress"]) == ([5, 4], [3, 0], [0, 1], [0, 3])
    assert "Paranoia" in got["cards"][0]
    assert "the creature was defeated" in got["notes"]
    assert got["memo"] == "Wet feet\nTea"


def test_absence_death_and_replacement(bring):
    phone = Phone().landed().seat(WALL, [ROLAND]).resolve().pay(2).choose("choose_west_path", 1)
    assert bring(phone)["status"] == ["active", "absent"]
    phone.seat(APIARY, [ROLAND, DAISY]).resolve(2, {ROLAND: "mental"})
    phone.pick("transfer_andy_effects_investigator", {DAISY: "chosen_investigator"}).decide("ask_ancient_relic")
    got = bring(phone.decide("ask_grisly_mask").pay(1).seat("the_grand_vault", [DAISY, AGNES]))
    assert (got["status"], got["xp_earned"]) == (["killed", "active", "active"], [5, 4, 0])
    assert "Andy Van Nortwick" in got["cards"][1]
    assert list(got["glyphs"]) == ["s"]


def test_a_wiped_out_group_is_asked_nothing_more(bring):
    phone = Phone().past_wall(path=1).seat(APIARY).resolve(0, {ROLAND: "mental", DAISY: "eliminated"})
    got = bring(phone)
    assert (got["result"], got["waiting_on"], got.warnings) == ("lose", None, "")


@pytest.mark.parametrize(("healed", "left"), [("none", 1), ("mental", 1), ("physical", 0)])
def test_healing_is_as_they_chose(bring, healed, left):
    phone = Phone(party=[ROLAND]).landed(tasks=["no_place_like_home"]).seat(WALL).resolve(status={ROLAND: "physical"})
    phone.pay(2).choose("choose_west_path", 0).seat(QUARTER).choose("no_place_like_home_choice", 0)
    assert bring(phone.pick("no_place_like_home_trauma_effects_trauma", {ROLAND: healed}))["physical"] == [left]


def test_a_drawn_weakness_is_gained_unless_we_would_refuse_it(bring):
    phone = Phone().landed(direction=1).seat("obsidian_canyons").resolve(0).pay(1)
    amnesia, mob_enforcer = "01096", "01101"
    got = bring(phone.pick("earn_random_weakness_effects_weakness", {ROLAND: amnesia, DAISY: mob_enforcer}))
    assert ("Amnesia" in got["cards"][0], [len(owed) for owed in got["owed"]]) == (True, [0, 1])
    assert "still to draw: Daisy Walker" in got.warnings


def test_tokens_are_positions_in_a_list_that_follows_the_bag(bring):
    phone = Phone(party=[ROLAND]).landed(direction=1, tasks=["toe_the_line"])
    phone.seat("obsidian_canyons").resolve().decide("ask_obsidian_claw", False).pay(0)
    phone.seat("court_of_the_ancients").resolve().decide("ask_shard", False).pay(0)
    phone.seat("the_grand_vault").choose("toe_the_line_choice", 0).resolve().decide("ask_tidal_tablet", False).pay(0)
    phone.seat(APIARY).resolve().decide("ask_grisly_mask", False).pay(0).choose("choose_east_path", 1)
    phone.seat(WALL).resolve().pay(0).seat("sepulchre_of_the_sleeper").start("the_awakening").start("return_to_arkham")
    # The only +1 goes first, so position 0 is then a 0.
    bag = bring(phone.choose("ask_first_token", 0).choose("ask_second_token", 0))["chaos_bag"]
    assert [bag.get(token, 0) for token in ("+1", "0", "-1", "-2")] == [0, 1, 4, 3]


def side_story(phone, scenario, **details):
    phone.scenario = scenario
    phone.add("start_side_scenario", previousScenarioId=WALL, **details)
    return phone.pick("$choose_investigators", dict.fromkeys(phone.party, "chosen"))


def test_a_custom_side_story(bring):
    phone = side_story(Phone().past_wall(), "a-uuid", sideScenarioType="custom", name="Our night", xpCost=2)
    phone.pick("$end_of_scenario_status", {ROLAND: "mental", DAISY: "alive"}).add("count", "$earn_xp", count=4)
    got = bring(phone)
    assert (got["xp"], got["mental"], got.warnings) == ([7, 7], [1, 0], "")


def test_a_side_story_that_we_do_not_guide_keeps_what_every_game_records_and_the_review_says_so(bring):
    phone = side_story(Phone().past_wall(), "cafe_luna", sideScenarioType="official")
    got = bring(phone.choose("their_own_step", 1).resolve(status={DAISY: "physical"}).add("count", "earn_xp", count=2))
    assert (got["xp"], got["physical"]) == ([7, 7], [0, 1])
    assert "Cafe Luna is not guided here" in got.warnings
    assert "their_own_step" in got.warnings


def test_their_xp_is_kept_unless_declined_even_with_stale_totals(bring):
    phone = Phone().landed(1, ["prove_your_worth", "dreams_of_destruction"])
    phone.add("choice_list", f"$save_decks#{DAISY}", choices={"count": [3]})
    phone.cached("expedition_to_ryleh", {ROLAND: {"availableXp": 3}, DAISY: {"availableXp": 3}})
    phone.seat("obsidian_canyons").choose("dreams_of_destruction_choice", 0).choose("prove_your_worth_choice", 1)
    got = bring(phone.resolve().decide("ask_obsidian_claw", False).pay(4))
    assert got.differences == [("Daisy Walker", 3), ("Roland Banks", 1)]
    assert got["xp_earned"] == [3 + 4 + 1, 3 + 2 + 3 + 1 + 4]
    assert bring(phone, declined=[0, 1])["xp_earned"] == [3 + 4, 3 + 2 + 1 + 4]


def test_they_pay_nothing_to_someone_whom_trauma_has_killed(bring):
    phone = Phone().landed().add("inter_scenario", investigatorData={DAISY: {"physical": 4}})
    got = bring(phone.seat(WALL).resolve(status={DAISY: "physical"}).pay(2))
    assert (got["status"], got["xp_earned"], got.differences) == (["active", "killed"], [5, 3], [("Daisy Walker", -2)])


@pytest.mark.parametrize(
    ("after", "cached", "expected"),
    [(WALL, (6, 5), [6, 5]), (WALL, (3, 3), [5, 5]), ("one_last_job", (4, 3), [5, 5]), (QUARTER, (9, 9), [5, 5])],
    ids=["current", "an earlier moment", "an earlier chapter", "since undone"],
)
def test_only_current_totals_are_matched(bring, after, cached, expected):
    figures = {who: {"availableXp": xp} for who, xp in zip((ROLAND, DAISY), cached, strict=True)}
    assert bring(Phone().past_wall().cached(after, figures))["xp_earned"] == expected


@pytest.mark.parametrize(("following", "warns"), [(None, False), ("1", True), ("gone", True)])
def test_decks_xp_spent_and_achievements(bring, library, following, warns):
    phone = Phone(deckIds=[{"local": True, "uuid": "1"}], adjustedInvestigatorData={DAISY: {"spentXp": 4}}).past_wall()
    deck = {"investigator_code": ROLAND, "slots": {"01006": 1}, "meta": {"alternate_front": "90024"}}
    phone.decks = [
        deck | {"uuid": "1", "name": "Old", "spentXp": 1, "nextDeckId": {"uuid": "2"}},
        deck | {"uuid": "2", "name": "New", "xp": 4, "spentXp": 2, "nextDeckId": following and {"uuid": following}},
    ]
    phone.achievements = [{"id": name, "value": name != "cliff"} for name in ("coup", "powers_combined#mask", "cliff")]
    got = bring(phone)
    roland = got.campaign.state.log.members[ROLAND].character
    assert (got["xp_spent"], attached_deck(roland).name, roland.facts["code"]) == ([3, 4], "New", "90024")
    assert bool(got.warnings) == warns
    ticks = {tick.key.removeprefix("drowned_city.") for tick in library.store.achievement_ticks()}
    assert ticks == {"this_is_a_coup", "with_your_powers_combined.grisly_mask"}


@pytest.mark.parametrize(
    ("paid_out", "adjustment", "left", "said"),
    [(5, 4, 1, True), (5, -1, -4, True), (3, 2, -3, False), (3, 6, 1, True)],
    ids=["a refund", "a charge", "XP from the story", "both"],
)
def test_a_deck_keeps_the_balance_that_the_phone_shows(bring, paid_out, adjustment, left, said):
    phone = Phone(deckIds=[{"local": True, "uuid": "1"}]).past_wall()
    deck = {"investigator_code": ROLAND, "slots": {"01006": 1}}
    phone.decks = [
        deck | {"uuid": "1", "nextDeckId": {"uuid": "2"}},
        deck | {"uuid": "2", "xp": paid_out, "xp_adjustment": adjustment, "spentXp": 8},
    ]
    got = bring(phone)
    assert (got["xp"][0], "was adjusted by" in got.remarks) == (left, said)


def test_an_unchanged_campaign_keeps_the_mark_that_earlier_imports_stored(bring):
    """The digest is that of release 69ecc0e. With another, the same backup would come in again as a copy."""
    phone = Phone(deckIds=[{"local": True, "uuid": "1"}]).past_wall()
    phone.decks = [{"uuid": "1", "investigator_code": ROLAND, "slots": {"01006": 1, "01096": 1}, "spentXp": 2}]
    roland = bring(phone).campaign.state.log.members[ROLAND].character
    assert roland.attachments["arkham_cards"] == ["id of Thursdays", "a2a30371c622b24c"]


def test_a_campaign_imported_with_export_2_is_known_until_it_changes(library):
    """The digest is that of release 2580abc."""
    phone = (
        Phone(deckIds=[{"local": True, "uuid": "1"}]).past_wall().add("start_side_scenario", previousScenarioId=WALL)
    )
    phone.decks = [{"uuid": "1", "investigator_code": ROLAND, "slots": {"01006": 1, "01096": 1}, "spentXp": 2}]
    roland = character_named(load_guide("drowned_city"), ROLAND)
    marked = roland.model_copy(update={"attachments": {"arkham_cards": ["id of Thursdays", "78bd1727937b9111"]}})
    library.create("Ours", load_guide("drowned_city"), [founding(load_guide("drowned_city"), [marked])])
    assert review(library, read_backup(backup_of(phone))).candidates[0].earlier == ("Ours", True)
    phone.decks[0]["spentXp"] = 3
    assert review(library, read_backup(backup_of(phone))).candidates[0].earlier == ("Ours", False)


def test_exiled_cards_are_named(bring):
    phone = Phone().landed().seat(WALL).resolve()
    got = bring(phone.add("choice_list", f"$upgrade_decks_with_progress#{DAISY}", choices={"02115": [2]}).pay(2))
    assert "Daisy Walker exiled Flare." in got.remarks


def test_a_manual_campaign_continues_from_a_paper_log(bring):
    got = bring(manual())
    assert (got["waiting_on"], got["difficulty"]) == ("court_of_the_ancients.begin", "hard")
    assert (got["xp"], got["physical"], got["progress"]) == ([3, 7], [1, 0], [0, 2])
    assert (got["chaos_bag"], list(got["glyphs"])) == ({"0": 2, "skull": 3}, ["a"])
    assert got["notes"] == ["the expedition headed east", "Ruby won the bet"]
    assert "<b>Daisy</b> has Good Money" in got["memo"]
    assert "Tasks" in got.warnings
    assert bring(manual(scenarioResults=[]))["xp"] == [3, 7]


def test_a_manual_campaigns_bag_answers_the_paper_logs_tokens(bring):
    played = [{"scenario": "Essex", "scenarioCode": "return_to_essex_county_express"}]
    got = bring(manual(cycleCode="rtdwl", scenarioResults=played, chaosBag={"0": 2, "-4": 2, "tablet": 1}))
    assert (got["waiting_on"], got["chaos_bag"]) == ("blood_on_the_altar.begin", {"0": 2, "-4": 2, "tablet": 1})
    assert "Story cards" in got.warnings and "Tablet" not in got.warnings


def test_one_bad_campaign_does_not_keep_out_the_others(library):
    phones = Phone("Fan-made", ["zz001"]), Phone("Torn", deckIds="?"), Phone("Alice", cycleCode="zaw"), Phone()
    found = review(library, read_backup(backup_of(*phones)))
    assert ([one.name for one in found.candidates], found.others) == (["Thursdays"], ["Alice"])
    assert ["zz001" in found.refused[0][1], "damaged" in found.refused[1][1]] == [True, True]


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"version": 2}, "version 2"), ({"campaigns": 7}, "damaged"), ({"campaigns": [{}] * 201}, "too large")],
)
def test_a_backup_that_cannot_be_read_is_refused(change, cause):
    with pytest.raises(UserError, match=cause):
        read_backup(backup_of() | change)


def test_a_tarot_reading_goes_in_the_notes(library):
    cards = {"one_last_job": "the_fool", "the_western_wall": "the_high_priestess"}
    reading = {"cards": cards, "inverted": {"the_high_priestess": True}}
    for phone in (Phone(tarotReading=reading), manual(tarotReading=reading)):
        imported = Imported(library, phone)
        assert "One Last Job: The Fool • 0\nThe Western Wall: The High Priestess • II, reversed" in imported["memo"]
        assert "tarot reading" in imported.remarks
