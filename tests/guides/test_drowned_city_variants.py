"""Ultimatums and Boons, starts from a paper log, and Standalone Mode."""

import pytest

from drowned_city.campaigns.actions import bar_to_joining, standalone_chapters
from drowned_city.campaigns.saved.public_log import public_log
from drowned_city.catalogue.guides import load_guide
from tests.support.scripts import DAISY, ROLAND
from tests.support.transcripts import (
    APIARY,
    ARTIFACTS,
    AWAKENING,
    CANYONS,
    COURT,
    DOOM_1,
    DOOM_2,
    GLYPHS,
    QUARTER,
    RETURN,
    SANCTUM_OPEN,
    SEPULCHRE,
    VAULT,
    WALL,
    bag,
    checklist,
    from_paper,
    lines_with,
    played,
    said,
    sheet,
    standalone,
    symbols,
    titles,
)

GUIDE = load_guide("drowned_city")
WON = {"resolution": "R1"}


def begun(**variants):
    return played({"difficulty": "standard", "investigators": [ROLAND, DAISY], **variants})


def fell(kind="physical", **answers):
    return {**WON, "victory": 2, "defeated": {ROLAND: kind}, **answers}


def test_broken_promises_and_failure_change_the_starting_bag():
    tokens = bag(begun(ultimatums=["broken_promises", "failure"]))
    assert (tokens.get("elder_sign", 0), tokens["auto_fail"], sum(tokens.values())) == (0, 2, 16)


def test_failed_dreams_take_nothing_from_a_bag_with_no_elder_sign():
    state = from_paper(RETURN, tasks={ROLAND: "dreams_of_destruction"}, ultimatums=["broken_promises"])
    assert sum(bag(state).values()) == 17


def test_malevolence_turns_the_reference_card_and_the_rest_are_reminders():
    lines = checklist(begun(ultimatums=["malevolence", "dread"], boons=["thoth"]), "one_last_job")
    assert lines_with(lines, "Hard/Expert")
    assert lines_with(lines, "Ultimatum of Dread", "Boon of Thoth")


def test_disaster_owes_everyone_a_weakness_and_the_setup_says_so():
    assert len(lines_with(checklist(begun(ultimatums=["disaster"]), "one_last_job"), "random basic weakness")) == 2


def test_the_ancients_give_five_xp_once():
    assert sheet(begun(boons=["the_ancients"]))["xp_earned"] == 5
    assert sheet(from_paper(COURT, boons=["the_ancients"], xp={ROLAND: 2}))["xp_earned"] == 2


def test_induction_pays_no_xp():
    assert sheet(from_paper(QUARTER, {"resolution": "R2", "victory": 4}, ultimatums=["induction"]))["xp_earned"] == 0


def test_persephone_pays_the_defeated():
    state = from_paper(COURT, fell(), boons=["persephone"])
    assert [sheet(state, who)["xp_earned"] for who in (ROLAND, DAISY)] == [5, 2]


def test_osiris_leaves_trauma_but_is_no_defeat():
    state = from_paper(APIARY, {**WON, "osiris": {ROLAND: "mental"}}, boons=["osiris"])
    assert (sheet(state)["status"], sheet(state)["mental"]) == ("active", 1)


def test_the_spiral_costs_the_defeated_a_weakness():
    state = from_paper(COURT, fell(spiral_weaknesses={ROLAND: "Haunted"}), ultimatums=["the_spiral"])
    assert [sheet(state, who)["cards"] + sheet(state, who)["owed"] for who in (ROLAND, DAISY)] == [["Haunted"], []]


@pytest.mark.parametrize(
    ("kind", "status"), [("physical", "killed"), ("mental", "insane"), ("physical_by_card", "active")]
)
def test_finality(kind, status):
    assert sheet(from_paper(COURT, fell(kind), ultimatums=["finality"]))["status"] == status


@pytest.mark.parametrize("kind", ["physical", "mental"])
def test_finality_leaves_the_apiary_its_kill_and_andy_still_passes_on(kind):
    state = from_paper(APIARY, fell(kind, ally=DAISY), ally=[ROLAND], ultimatums=["finality"])
    assert (sheet(state)["status"], sheet(state, DAISY)["cards"]) == ("killed", ["Andy Van Nortwick"])
    assert "Investigator Defeat: Roland Banks" in titles(state, APIARY)


def test_those_whom_finality_took_read_no_defeat_passage_in_the_sepulchre():
    state = from_paper(SEPULCHRE, fell(confront=True), ultimatums=["finality"], **SANCTUM_OPEN)
    assert (sheet(state)["status"], state.log.result) == ("killed", "win")
    assert not lines_with(titles(state, SEPULCHRE), "Defeat")


@pytest.mark.parametrize(("ultimatums", "allowed"), [([], True), (["survival"], False)])
def test_survival_allows_no_replacement(ultimatums, allowed):
    assert bool(bar_to_joining(from_paper(APIARY, fell(), ultimatums=ultimatums))) != allowed


@pytest.mark.parametrize(
    ("ultimatum", "key", "card"), [("the_scream", "scream", "Leo De Luca"), ("spoilage", "spoiled", "Diving Suit")]
)
def test_a_card_lost_to_an_ultimatum_is_named_in_the_next_setup(ultimatum, key, card):
    state = from_paper(COURT, {**WON, key: card}, ultimatums=[ultimatum])
    assert [len(lines_with(checklist(state, chapter), card)) for chapter in (COURT, CANYONS)] == [0, 1]


def test_the_sleeper_toughens_cthulhu():
    state = from_paper(DOOM_2, {"plan": "stand"}, ultimatums=["the_sleeper"])
    assert lines_with(checklist(state, DOOM_2), "Enraged", "Rage times 2")


def copied(state, field):
    """A box as the paper log left it, before the first chapter changed anything."""
    lines = [line for line in state.ledger if line.field == field and line.source.visit == 0]
    return lines[-1].after if lines else {}


def copied_symbols(state):
    return "".join(str(copied(state, "chaos_bag").get(one, 0)) for one in ("cultist", "tablet", "elder_thing"))


# Cultists, tablets and elder things; places crossed off, the optional Quarter aside; glyphs and artifacts on offer.
@pytest.mark.parametrize(
    ("route", "start", "counts", "crossed", "glyphs", "artifacts"),
    [
        (None, "an_offer_you_cant_refuse", "011", 0, 1, 0),
        (None, "expedition_to_rlyeh", "011", 0, 1, 0),
        ("west", WALL, "101", 0, 1, 0),
        ("west", QUARTER, "101", 1, 4, 0),
        ("west", APIARY, "101", 1, 6, 1),
        ("west", VAULT, "201", 2, 11, 2),
        ("west", COURT, "202", 3, 16, 3),
        ("west", CANYONS, "302", 4, 21, 4),
        ("west", SEPULCHRE, "302", 5, 26, 5),
        ("west", AWAKENING, "302", 5, 26, 5),
        ("east", CANYONS, "011", 0, 1, 0),
        ("east", COURT, "011", 1, 6, 1),
        ("east", VAULT, "021", 2, 11, 2),
        ("east", APIARY, "022", 3, 16, 3),
        ("east", QUARTER, "032", 4, 21, 4),
        ("east", WALL, "032", 4, 23, 5),
        ("east", SEPULCHRE, "032", 5, 26, 5),
        ("east", AWAKENING, "032", 5, 26, 5),
        *[(route, start, "112", 5, 26, 5) for route in ("west", "east") for start in (RETURN, DOOM_1)],
        *[(route, DOOM_2, "112", 5, 26, 6) for route in ("west", "east")],
    ],
)
def test_a_paper_log_knows_what_lies_behind_it(route, start, counts, crossed, glyphs, artifacts):
    state = from_paper(start, route=route)
    offered = [state.question(f"campaign.{name}") for name in ("glyphs", "artifacts")]
    assert copied_symbols(state) == counts
    assert len(copied(state, "map")) == crossed
    assert [len(question.choices) if question else 0 for question in offered] == [glyphs, artifacts]


@pytest.mark.parametrize(
    ("start", "paper", "counts", "zeros"),
    [
        (SEPULCHRE, {"artifacts": ARTIFACTS[:1], "glyphs": GLYPHS[:10]}, "302", 2),
        (AWAKENING, {"artifacts": ARTIFACTS[:1], "glyphs": GLYPHS[:10]}, "302", 3),
        (RETURN, {"artifacts": ARTIFACTS[:1], "glyphs": GLYPHS[:9]}, "222", 2),
        (DOOM_1, SANCTUM_OPEN, "222", 2),
        (DOOM_2, {"crossed_out": ARTIFACTS[:1], "glyphs": GLYPHS[:10]}, "222", 3),
        (DOOM_2, {"artifacts": ["horror_in_clay"], "glyphs": GLYPHS[:10]}, "112", 2),
    ],
)
def test_a_paper_bag_follows_what_was_carried_out_of_rlyeh(start, paper, counts, zeros):
    state = from_paper(start, **paper)
    assert (copied_symbols(state), copied(state, "chaos_bag")["0"]) == (counts, zeros)


def test_artifacts_crossed_out_on_paper_stay_crossed_out():
    state = from_paper(DOOM_2, artifacts=["grisly_mask"], crossed_out=["barrier_node"])
    assert public_log(state)["artifacts"] == {"grisly_mask": "earned", "barrier_node": "crossed_out"}


def test_tasks_settled_on_paper_mark_the_bag_but_cost_no_trauma_again():
    state = from_paper(DOOM_1, tasks={ROLAND: "dreams_of_destruction", DAISY: "do_no_harm"}, completed=[ROLAND])
    assert (bag(state)["+1"], symbols(state)) == (2, (1, 2, 2))
    assert [sheet(state, DAISY)[box] for box in ("task_state", "mental", "cards")] == ["failed", 0, []]


@pytest.mark.parametrize(
    ("route", "start", "choice", "effect"),
    [("west", COURT, "safe", "3 more resources"), ("east", APIARY, "both_sides", "upkeep")],
)
def test_good_money_chosen_on_paper_reaches_the_next_setup(route, start, choice, effect):
    paper = {"tasks": {ROLAND: "good_money"}, "progress": {ROLAND: 3}, "good_money": {ROLAND: choice}}
    state = from_paper(start, route=route, **paper)
    assert lines_with(checklist(state, start), "Roland Banks", effect)
    assert sheet(state)["progress"] == 3


def test_the_scenarios_that_can_be_played_alone():
    assert standalone_chapters(GUIDE) == [WALL, QUARTER, APIARY, VAULT, COURT, CANYONS, SEPULCHRE, DOOM_1]


@pytest.mark.parametrize(
    ("chapter", "west", "east"),
    [
        (WALL, (1, 0, 1), (0, 3, 2)),
        (QUARTER, (1, 0, 1), (0, 3, 2)),
        (APIARY, (2, 0, 1), (0, 3, 2)),
        (VAULT, (2, 0, 2), (0, 2, 2)),
        (COURT, (3, 0, 2), (0, 2, 1)),
        (CANYONS, (3, 0, 2), (0, 1, 1)),
        (SEPULCHRE, (3, 0, 2), (0, 3, 2)),
    ],
)
def test_a_standalone_game_has_the_campaigns_symbols_and_says_they_are_an_approximation(chapter, west, east):
    for route, counts in (("west", west), ("east", east)):
        state = standalone(chapter, route=route)
        assert (symbols(state), state.open[0].key) == (counts, f"{chapter}.resolution")
        assert lines_with(said(state, "campaign", "say"), "approximation")
        assert not lines_with(checklist(state, chapter), "Inescapable", "from the game")
        assert len(public_log(state)["artifacts"]) == (5 if chapter == SEPULCHRE else 0)


def test_what_standalone_setups_assume():
    assert lines_with(checklist(standalone(VAULT, route="east"), VAULT), "the bottom left Vault Chamber ")
    assert len(public_log(standalone(SEPULCHRE, route="west"))["glyphs"]) == 26
    finale = standalone(DOOM_1, artifacts_brought=["tidal_tablet"], ally=ROLAND)
    assert lines_with(checklist(finale, DOOM_1), "Set aside", "artifacts: Tidal Tablet.")


@pytest.mark.parametrize("chapter", standalone_chapters(GUIDE))
def test_a_standalone_game_ends_with_its_resolution(chapter):
    state = standalone(chapter, route="west", artifacts_brought=ARTIFACTS, ally=ROLAND, **WON)
    assert (state.route, state.finished, said(state, chapter, "end")) == ([chapter], True, ["The scenario is over."])


@pytest.mark.parametrize("chapter", [APIARY, SEPULCHRE])
def test_a_standalone_loss_speaks_of_no_campaign(chapter):
    defeated = {ROLAND: "physical", DAISY: "physical"}
    state = standalone(chapter, route="west", resolution="no_resolution", defeated=defeated)
    assert said(state, chapter, "end")[0].endswith("The scenario is lost.")
