"""Rounds, doom, acts, victory and exits, and the form that they fill. Expected values are the cards'."""

import pytest

from drowned_city.errors import NotAllowed
from drowned_city.session import Session
from drowned_city.session.commands.rounds import EndRound
from drowned_city.session.forms import suggestions
from drowned_city.views.table.heading import seat_views
from drowned_city.views.table.maps import map_view
from drowned_city.views.table.rounds import course_view, next_stages
from drowned_city.views.table.victory import unmet_cards, victory_view
from tests.support.scripts import DAISY, ROLAND
from tests.support.table import all_that_shows, started_at

WALL, APIARY, COURT, CANYONS = "the_western_wall", "the_apiary", "court_of_the_ancients", "obsidian_canyons"
PART_1, FINALE = "the_doom_of_arkham_part_1", "the_doom_of_arkham_part_2"


def ending(table, resolution):
    """The form's starting answers, by question."""
    table.do("answer", answers={table.game.state.open[0].key: resolution})
    return {key.split(".")[1]: answer for key, answer in suggestions(table.session).items()}


def ways_out(table):
    return {one.way for one in seat_views(table.live)}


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
    while not (view := course_view(table.live)).agenda.finished:
        assert ways_out(table) == {""}
        met.append(view.threshold)
        table.do("end_round")
        table.do("advance", deck="agenda", sure=True)
    assert (met, ways_out(table)) == (thresholds, {way_out})
    assert (
        sum(one.points * one.copies for one in (*victory_view(table.live).cards, *unmet_cards(table.live)))
        == most_points
    )
    with pytest.raises(NotAllowed, match="nothing left"):
        table.do("advance", deck="agenda")


def test_nothing_ahead_of_the_group_is_shown(play):
    table = play("one_last_job")

    def shown():
        return all_that_shows(table.live).lower()

    assert not any(name in shown() for name in ("long night", "sheldon", "bannion", "hibb", "luna", "face the music"))
    with pytest.raises(NotAllowed, match="which card"):
        table.do("advance", deck="act")
    table.do("advance", deck="act", to="sheldon_gang")
    assert [name in shown() for name in ("sadie", "hibb", "naomi", "luna")] == [True, True, False, False]
    table.do("advance", deck="act")
    assert (course_view(table.live).act.number, course_view(table.live).act.title) == (3, "Face the Music")


def test_doom_on_other_cards_counts_and_is_cleared(play):
    table = play(APIARY)
    table.do("set_tracked", what="doom", value=7)
    table.do("set_tracked", what="spare_doom", value=4)
    assert (course_view(table.live).due, table.token("skull")) == (False, -2)
    table.do("end_round")
    assert (course_view(table.live).round, course_view(table.live).due) == (2, True)
    table.do("advance", deck="agenda")
    assert (course_view(table.live).total, table.token("skull")) == (0, 0)


def test_the_sepulchres_doom_is_its_disturbance(play):
    table = play("sepulchre_of_the_sleeper")
    for _ in range(3):
        table.do("end_round")
    table.do("advance", deck="agenda", sure=True)
    assert (table.token("skull"), course_view(table.live).doom) == (-3, 0)


@pytest.mark.parametrize(("chapter", "doom"), [(WALL, 1), (PART_1, 2)])
def test_doom_from_setup_is_there_already(play, chapter, doom):
    view = course_view(play(chapter).live)
    assert (view.doom, view.in_use) == (doom, False)


def test_the_end_of_a_round_says_who_will_drown(play):
    table = play(WALL)
    for who in (ROLAND, DAISY):
        table.do("move_to", who=who, place="l4a")
    table.do("leave", who=ROLAND, way="mental")
    table.do("end_round")
    (news,) = course_view(table.live).news
    assert news.startswith("Fully flooded: Daisy Walker. Take 5 direct damage")


def test_the_end_of_a_round_reminds_sister_mary(library):
    session = Session.of(started_at(library, "the_western_wall", party=(ROLAND, "07001")))
    session.send(EndRound())
    assert [line.split(" for ")[0] for line in course_view(session.table).news] == ["Sister Mary may add 1 Bless"]


def test_the_interlude_brings_the_second_act(play):
    table = play(APIARY, "east")
    table.do("answer", answers={f"{APIARY}.hive_mind": True})
    assert (course_view(table.live).act.title, map_view(table.live).id) == ("The Hive Mind", "ring")
    assert map_view(table.live).place_of(ROLAND).name == "Acidic Coelom"


def test_a_glyph_card_records_its_glyph_and_sets_the_skull(play):
    table = play(COURT)
    table.do("claim", card="ruined_orrery", count=1)
    table.do("claim", card="vault_of_combat", count=1)
    assert ({"h", "i"} <= set(table.game.state.log.values["glyphs"]), table.token("skull")) == (True, -2)
    table.do("undo_at_table")
    assert ("i" in table.game.state.log.values["glyphs"], victory_view(table.live).total) == (False, 1)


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
    table.do("advance", deck="agenda", sure=True)
    assert ending(table, "no_resolution")["defeated"] == {DAISY: "mental"}


def test_the_storm_leaves_everyone_resigned_and_the_town_flooded(play):
    table = play(PART_1)
    for place, level in (("southside", 2), ("downtown", 1)):
        table.do("set_level", place=place, level=level)
    table.do("claim", card="horror_in_clay", count=1)
    table.do("advance", deck="agenda", sure=True)
    filled = ending(table, "no_resolution")
    assert (filled["all_resigned"], filled["flooded"]) == (True, ["downtown", "southside"])
    assert (filled["artifacts"], "defeated" in filled) == (["horror_in_clay"], False)


def test_banishing_cthulhu(play):
    table, rages = play(FINALE), []
    while course_view(table.live).act.title == "Banish Him!":
        rages.append(table.counter("rage"))
        table.do("set_counter", counter="foe_fierce_visage", value=1)
        table.do("set_counter", counter="foe_fierce_visage_damage", value=rages[-1] - 1)
        assert victory_view(table.live).total == 0
        table.do("set_counter", counter="foe_fierce_visage_damage", more=1)
        assert victory_view(table.live).total == 5
        assert "2 damage and 1 horror" in course_view(table.live).agenda.detail
        table.do("advance", deck="act")
    view, parts = course_view(table.live), ("hoary_wings", "fierce_visage", "wicked_claw")
    assert (rages, table.counter("rage"), {table.counter(f"foe_{one}") for one in parts}) == ([2, 3], 4, {1})
    assert (view.agenda.title, view.doom, view.threshold) == ("The Final Seal", 2, 10)


def test_a_misclick_ends_nothing_and_skips_no_doom(play):
    table = play(WALL)
    with pytest.raises(NotAllowed, match="13"):
        table.do("advance", deck="agenda")
    assert ways_out(table) == {""}


def test_two_phones_that_end_a_round_together_end_it_once_and_both_add_doom(play):
    table = play(WALL)
    for who in (ROLAND, DAISY):
        table.do("end_round", by=who, round=1)
        table.do("set_tracked", by=who, what="doom", more=1)
    assert (course_view(table.live).round, course_view(table.live).doom) == (2, 1 + 1 + 2)


def test_criminals_that_an_advance_brings_count_for_the_skull(play):
    table = play("one_last_job")
    table.do("advance", deck="agenda", sure=True)
    assert table.token("skull") == -1


@pytest.mark.parametrize(("deck", "resolution"), [("act", "R1"), ("agenda", "no_resolution")])
def test_the_card_that_ends_the_game_chooses_its_resolution(play, deck, resolution):
    table = play("one_last_job")
    table.do("advance", deck="act", to="sheldon_gang")
    assert suggestions(table.session) == {}
    for _ in range(2):
        table.do("advance", deck=deck, sure=True)
    assert suggestions(table.session) == {"one_last_job.resolution": resolution}


@pytest.mark.parametrize("chapter", ["one_last_job", WALL, APIARY, "the_grand_vault", COURT, CANYONS, PART_1])
def test_no_card_of_the_encounter_deck_is_listed_before_it_is_met(play, chapter):
    view = victory_view(play(chapter).live)
    in_play = {"northside", "miskatonic_university", "arkham_asylum", "ancient_altar"}
    assert (view.more, {one.id for one in view.cards} - in_play) == (True, set())


@pytest.mark.parametrize("chapter", ["one_last_job", PART_1, FINALE])
def test_a_location_that_the_setup_may_have_picked_is_listed_at_once(play, chapter):
    assert "arkham_asylum" in {one.id for one in victory_view(play(chapter).live).cards}


def test_a_card_is_found_by_its_name_and_stays_listed_once_claimed(play):
    table = play("one_last_job")
    assert (unmet_cards(table.live, "ga"), [one.id for one in unmet_cards(table.live, "enfo")]) == (
        (),
        ["gang_enforcer"],
    )
    table.do("claim", by=DAISY, card="gang_enforcer", count=1)
    assert [one.id for one in victory_view(table.live).cards if one.count] == ["gang_enforcer"]


def test_the_inescapables_defeats_add_up_in_the_log(play):
    table = play("the_grand_vault")
    for more in (1, 1, 1, -1):
        table.do("set_counter", counter="inescapable", more=more)
    assert table.game.state.log.values["inescapable_defeats"] == 2


def test_a_resolution_of_the_other_plan_is_not_offered(play):
    assert [one.id for one in play(FINALE).game.state.open[0].offered] == ["R2", "R3", "no_resolution"]


@pytest.mark.parametrize("deck", ["act", "agenda"])
@pytest.mark.parametrize("chapter", ["one_last_job", APIARY, CANYONS, PART_1, FINALE])
def test_an_advance_taken_back_leaves_the_table_and_the_log_as_they_were(play, chapter, deck):
    table = play(chapter)
    table.do("set_tracked", what="doom", value=2)

    def kept():
        return table.game.history.state.settings, table.game.state.log.values

    before, stage = kept(), getattr(course_view(table.live), deck)
    to = next_stages(table.live, stage)[0].command["to"] if stage.forks else None
    table.do("advance", by=ROLAND, deck=deck, sure=True, to=to)
    advanced = kept()
    with pytest.raises(NotAllowed):
        table.do("take_back_advance", by=DAISY, stage=stage.id)
    table.do("take_back_advance", by=ROLAND, stage=stage.id)
    assert kept() == before != advanced
    with pytest.raises(NotAllowed):
        table.do("take_back_advance", by=ROLAND, stage=stage.id)
    table.do("undo_at_table")
    assert kept() == advanced
    table.do("end_round")
    with pytest.raises(NotAllowed):
        table.do("take_back_advance", by=ROLAND, stage=stage.id)


@pytest.mark.parametrize(
    ("chapter", "west", "east"),
    [(one, ["R1"], ["R2"]) for one in (WALL, COURT, CANYONS, "the_grand_vault")] + [(APIARY, ["R1", "R2"], ["R3"])],
)
def test_a_resolution_of_the_other_route_is_not_offered(play, chapter, west, east):
    offered = [[one.id for one in play(chapter, way).game.state.open[0].offered] for way in ("west", "east")]
    assert offered == [[*west, "no_resolution"], [*east, "no_resolution"]]
