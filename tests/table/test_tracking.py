"""Rounds, doom, acts, victory and exits, and the form that they fill. Expected values are the cards'."""

import json
from dataclasses import asdict

import pytest

from drowned_city.errors import NotAllowed
from drowned_city.session import Session
from drowned_city.session.commands.tracking import EndRound
from drowned_city.session.prefill import form_prefill
from drowned_city.views.table.tracking import course_view, exit_views, foe_view, victory_view
from drowned_city.views.table.whole import table_view
from tests.support.scripts import DAISY, ROLAND
from tests.support.table import started_at

WALL, APIARY, COURT, CANYONS = "the_western_wall", "the_apiary", "court_of_the_ancients", "obsidian_canyons"
PART_1, FINALE = "the_doom_of_arkham_part_1", "the_doom_of_arkham_part_2"


def ending(table, resolution):
    """The form's starting answers, by question."""
    table.do("answer", answers={table.game.state.open[0].key: resolution})
    return {key.split(".")[1]: answer for key, answer in form_prefill(table.session).items()}


def ways_out(table):
    return {one.way for one in exit_views(table.game)}


@pytest.mark.parametrize(
    ("chapter", "route", "thresholds", "way_out", "most_points"),
    [
        ("one_last_job", "west", [7, 7], "physical", 8 + 1),  # only one of the two hideouts is ever in play
        (WALL, "west", [13], "mental", 6),
        ("the_drowned_quarter", "west", [7, 7], "physical", 7),
        (APIARY, "west", [12, 6], "no_trauma", 7),
        (APIARY, "east", [12, 6], "no_trauma", 10),
        ("the_grand_vault", "west", [3, 5, 8], "physical", 8),
        (COURT, "west", [6, 8], "mental", 9),
        (COURT, "east", [6, 8], "mental", 8),
        (CANYONS, "west", [3] * 6, "physical", 10),
        (CANYONS, "east", [3] * 6, "physical", 8),
        ("sepulchre_of_the_sleeper", "west", [8, 100], "insane", 9),
        (PART_1, "west", [14], "resigned", 7),
    ],
)
def test_each_scenario_runs_out_of_time_as_printed(play, chapter, route, thresholds, way_out, most_points):
    table, met = play(chapter, route), []
    while not (view := course_view(table.game)).agenda.finished:
        assert ways_out(table) == {""}
        met.append(view.threshold)
        table.do("end_round")
        table.do("advance", deck="agenda")
    assert (met, ways_out(table)) == (thresholds, {way_out})
    assert sum(one.points * one.copies for one in victory_view(table.game, unmet=True).cards) == most_points
    with pytest.raises(NotAllowed, match="nothing left"):
        table.do("advance", deck="agenda")


def test_nothing_ahead_of_the_group_is_shown(play):
    table = play("one_last_job")

    def shown():
        return json.dumps([asdict(table_view(table.session.table)), asdict(victory_view(table.game))]).lower()

    assert not any(name in shown() for name in ("long night", "sheldon", "bannion", "hibb", "luna", "face the music"))
    with pytest.raises(NotAllowed, match="which card"):
        table.do("advance", deck="act")
    table.do("advance", deck="act", to="sheldon_gang")
    assert [name in shown() for name in ("sadie", "hibb", "naomi", "luna")] == [True, True, False, False]
    table.do("advance", deck="act")
    assert (course_view(table.game).act.number, course_view(table.game).act.title) == (3, "Face the Music")


def test_doom_on_other_cards_counts_and_is_cleared(play):
    table = play(APIARY)
    table.do("set_tracked", what="doom", value=7)
    table.do("set_tracked", what="spare_doom", value=4)
    assert (course_view(table.game).due, table.token("skull")) == (False, -2)
    table.do("end_round")
    assert (course_view(table.game).round, course_view(table.game).due) == (2, True)
    table.do("advance", deck="agenda")
    assert (course_view(table.game).total, table.token("skull")) == (0, 0)


def test_the_sepulchres_doom_is_its_disturbance(play):
    table = play("sepulchre_of_the_sleeper")
    for _ in range(3):
        table.do("end_round")
    table.do("advance", deck="agenda")
    assert (table.token("skull"), course_view(table.game).doom) == (-3, 0)


@pytest.mark.parametrize(("chapter", "doom"), [(WALL, 1), (PART_1, 2)])
def test_doom_from_setup_is_there_already(play, chapter, doom):
    view = course_view(play(chapter).game)
    assert (view.doom, view.in_use) == (doom, False)


def test_the_end_of_a_round_says_who_will_drown(play):
    table = play(WALL)
    for who in (ROLAND, DAISY):
        table.do("move_to", who=who, place="l4a")
    table.do("leave", who=ROLAND, way="mental")
    table.do("end_round")
    (news,) = course_view(table.game).news
    assert news.startswith("Daisy Walker is fully flooded: 5 direct damage")


def test_the_end_of_a_round_reminds_sister_mary(library):
    session = Session.of(started_at(library, "the_western_wall", party=(ROLAND, "07001")))
    session.send(EndRound())
    assert [line.split(" for ")[0] for line in course_view(session.table.game).news] == ["Sister Mary may add 1 Bless"]


def test_the_interlude_brings_the_second_act(play):
    table = play(APIARY, "east")
    table.do("answer", answers={f"{APIARY}.hive_mind": True})
    view = table_view(table.session.table, ROLAND)
    assert (view.course.act.title, view.map.id, view.standing.here.name) == ("The Hive Mind", "ring", "Acidic Coelom")


def test_a_glyph_card_records_its_glyph_and_sets_the_skull(play):
    table = play(COURT)
    table.do("claim", card="ruined_orrery", count=1)
    table.do("claim", card="vault_of_combat", count=1)
    assert ({"h", "i"} <= set(table.game.state.log.values["glyphs"]), table.token("skull")) == (True, -2)
    table.do("undo_at_table")
    assert ("i" in table.game.state.log.values["glyphs"], victory_view(table.game).total) == (False, 1)


def test_a_tracked_game_fills_the_form(play):
    table = play("the_grand_vault")
    table.do("claim", card="chamber_of_records", count=2)
    table.do("claim", card="vault_of_assets", count=1)
    table.do("set_tracked", what="other_points", value=2)
    table.do("claim", card="tidal_tablet", count=1)
    table.do("leave", by=DAISY, way="mental")
    table.do("leave", by=ROLAND, way="resigned")
    filled = ending(table, "R1")
    assert (filled["victory"], filled["defeated"], filled["artifact"]) == (5, {DAISY: "mental"}, True)


def test_time_running_out_spares_those_who_resigned(play):
    table = play(WALL)
    table.do("leave", who=ROLAND, way="resigned")
    table.do("advance", deck="agenda")
    assert ending(table, "no_resolution")["defeated"] == {DAISY: "mental"}


def test_the_storm_leaves_everyone_resigned_and_the_town_flooded(play):
    table = play(PART_1)
    for place, level in (("southside", 2), ("downtown", 1)):
        table.do("set_level", place=place, level=level)
    table.do("claim", card="horror_in_clay", count=1)
    table.do("advance", deck="agenda")
    filled = ending(table, "no_resolution")
    assert (filled["all_resigned"], filled["flooded"]) == (True, ["downtown", "southside"])
    assert (filled["artifacts"], "defeated" in filled) == (["horror_in_clay"], False)


def test_banishing_cthulhu(play):
    table, rages = play(FINALE), []
    while course_view(table.game).act.title == "Banish Him!":
        rages.append(table.counter("rage"))
        table.do("change_foe", part="fierce_visage", state=1, damage=rages[-1] - 1)
        assert victory_view(table.game).total == 0
        table.do("change_foe", part="fierce_visage", state=1, damage=rages[-1])
        assert (victory_view(table.game).total, "2 damage and 1 horror" in foe_view(table.game).detail) == (5, True)
        table.do("advance", deck="act")
    view, foe = course_view(table.game), foe_view(table.game)
    assert (rages, foe.health, {one.state for one in foe.parts}) == ([2, 3], 4, {1})
    assert (view.agenda.title, view.doom, view.threshold) == ("The Final Seal", 2, 10)
