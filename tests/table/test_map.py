"""The map: who stands where, what lies there, and what that does to the odds. Expected values are the cards'."""

import pytest

from drowned_city.errors import NotAllowed
from drowned_city.views.table.maps import initials_of, map_view
from tests.support.scripts import DAISY, ROLAND

WALL, QUARTER, VAULT = "the_western_wall", "the_drowned_quarter", "the_grand_vault"
COURT, CANYONS, FINALE = "court_of_the_ancients", "obsidian_canyons", "the_doom_of_arkham_part_2"


def place(table, place_id):
    return map_view(table.live).place(place_id)


def could_be(table, place_id):
    return {one.command["card"] for one in place(table, place_id).could_be}


def picture(table):
    view = map_view(table.live)
    signs = {(one.row, one.x): {"down": "?", "empty": "o"}.get(one.side, one.name[0]) for one in view.places}
    return "/".join("".join(signs.get((y, x), ".") for x in range(view.columns)) for y in range(view.rows))


def test_setting_a_level_by_hand_brings_its_flood(play):
    table = play(WALL)
    table.do("set_counter", counter="level", value=4)
    assert (table.token("skull"), table.token("elder_thing")) == (-4, -5)
    assert (table.counter("level", DAISY), table.counter("flood", DAISY)) == (1, 0)
    assert place(table, "l4a").side == "down"


@pytest.mark.parametrize(("route", "floods"), [("west", [0, 1, 1, 2, 2]), ("east", [2, 2, 1, 1, 0])])
def test_each_level_of_the_wall_has_its_flood(play, route, floods):
    table, found = play(WALL, route), []
    for place_id in ("start", "l2", "l3b", "l4c", "l5a"):
        table.do("move_to", place=place_id)
        found.append((table.counter("level"), table.counter("flood")))
    assert found == list(enumerate(floods, 1))


def test_water_reaches_everyone_at_a_place_and_undo_takes_it_back(play):
    table = play(WALL)
    for who in (ROLAND, DAISY):
        table.do("move_to", by=who, place="l2")
    table.do("set_counter", counter="flood", value=2)
    assert (place(table, "l2").level_name, table.counter("flood", DAISY)) == ("Full", 2)
    table.do("set_counter", who=DAISY, counter="shelter", value=1)
    assert (table.counter("flood", ROLAND), table.counter("flood", DAISY)) == (2, 1)
    for _ in range(2):
        table.do("undo_at_table")
    assert (place(table, "l2").level, table.counter("flood", ROLAND)) == (1, 1)


def test_a_group_that_ignores_the_map_keeps_its_own_counters(play):
    table = play(QUARTER)
    table.do("set_counter", counter="flood", value=2)
    assert (table.counter("flood", ROLAND), table.counter("flood", DAISY), place(table, "core").level) == (2, 0, 0)


def test_a_phone_moves_only_its_own_investigator(play):
    table = play(WALL)
    with pytest.raises(NotAllowed, match="only its own"):
        table.do("move_to", by=ROLAND, who=DAISY, place="l2")
    table.do("move_to", by=DAISY, place="l3a")
    view = map_view(table.live)
    here = view.place_of(DAISY)
    assert (view.row_labels[here.row], sorted(here.leads_to)) == ("Level 3", ["l2", "l4a", "l4b", "l4c"])


def test_only_what_could_be_there_is_offered(play):
    table = play(WALL)
    assert "obsidian_foundations" in could_be(table, "l5a") - could_be(table, "l4a")
    assert "western_wall" not in could_be(table, "l5a")
    paths = {
        "l2": "slick_steps",
        "l3a": "slick_steps",
        "l3b": "deadly_pass",
        "l4a": "shallow_den",
        "l5a": "eroded_shelf",
    }
    for place_id, card in paths.items():
        table.do("name_place", place=place_id, card=card)
    assert could_be(table, "l4b") == {"sunken_stairway", "drowned_shanty", "shattered_ruins"}
    with pytest.raises(NotAllowed):
        table.do("name_place", place="l4b", card="eroded_shelf")
    table.do("name_place", place="l5b", card="drowned_shanty")
    assert could_be(table, "l5c") == {"obsidian_foundations"}


def test_the_undersea_vault_comes_one_row_from_the_stairway(play):
    table = play(WALL)
    assert map_view(table.live).additions == ()
    table.do("name_place", place="l3a", card="sunken_stairway")
    assert [one.words for one in map_view(table.live).additions] == [f"Undersea Vault (Level {n})" for n in (2, 4)]
    table.do("add_place", place="vault_4")
    table.do("move_to", place="vault_4")
    assert (table.counter("level"), map_view(table.live).additions) == (4, ())


def test_entering_the_sea_floor_reveals_and_floods_it(play):
    table = play(QUARTER)
    assert (table.token("skull"), table.token("elder_thing")) == (0, -5)
    table.do("move_to", place="north")
    assert (table.token("skull"), table.token("elder_thing")) == (-1, -3)
    table.do("move_to", who=DAISY, place="north")
    assert (table.counter("revealed"), place(table, "north").level) == (2, 1)


@pytest.mark.parametrize("place_id", ["stair", "platform", "core", "sealed_chamber"])
def test_what_cannot_flood_in_the_vault(play, place_id):
    table = play(VAULT)
    with pytest.raises(NotAllowed):
        table.do("set_level", place=place_id, level=1)
    table.do("advance", deck="act")
    assert [place(table, one).level for one in (place_id, "top", "bottom")] == [0, 1, 2]


def test_the_platform_trades_places_and_cells_keep_what_is_theirs(play):
    table = play(VAULT)
    assert set(place(table, "platform").leads_to) == {"stair", "core", "top_left", "bottom_left"}
    table.do("shift_place", place="platform", row=2, column=1)
    moved = place(table, "bottom_left")
    assert (moved.row, moved.level, moved.marks[0].on) == (1, 1, True)
    assert set(place(table, "platform").leads_to) == {"bottom_left", "bottom"}


def test_the_lift_connects_to_its_left_and_right(play):
    table = play(COURT, "east")
    assert set(place(table, "lift").leads_to) == {"catwalks", "east_4"}
    table.do("shift_place", place="lift", row=3, column=1)
    assert set(place(table, "lift").leads_to) == {"west_antechamber", "east_antechamber"}
    table.do("move_to", place="altar")
    assert table.counter("flooded_here") == 1


def test_the_winds_slide_past_a_central_location(play):
    table = play(CANYONS)
    table.do("move_to", place="a1")
    assert picture(table) == "So??/o?o?/Ro??"
    table.do("press_button", button="eastern_winds")
    assert picture(table) == "o???/o?o?/R???"
    assert (map_view(table.live).place_of(ROLAND).id, table.counter("sky")) == ("streets", 1)
    assert "2 direct damage" in map_view(table.live).news


def test_the_next_grid_comes_with_its_act(play):
    table = play(CANYONS)
    assert [one.command["board"] for one in map_view(table.live).layouts] == ["act_1"]
    assert "aerial_waterfall" not in could_be(table, "a1")
    table.do("advance", deck="act")
    assert picture(table) == "?o??o/C?o??/o???o"
    assert (table.counter("sky"), map_view(table.live).place_of(DAISY).name) == (1, "Central Spire")
    assert {"aerial_waterfall", "central_spire", "western_wall"} & could_be(table, "a1") == {"aerial_waterfall"}


def test_arkham_is_connected_as_printed(play):
    table = play(FINALE)
    assert set(place(table, "rivertown").leads_to) == {
        "easttown",
        "miskatonic_university",
        "southside",
        "eastern_rooftops",
    }
    table.do("set_level", place="northside", level=2)
    table.do("set_mark", place="northside", mark="mark")
    assert (place(table, "northside").level, place(table, "northside").highest, table.counter("ruined")) == (1, 1, 2)


def test_sigils_are_marked_once_their_agenda_has_come_and_cthulhu_is_in_one_place(play):
    table = play(FINALE)
    with pytest.raises(NotAllowed):
        table.do("set_mark", place="downtown", mark="sigil")
    for _ in range(2):
        table.do("advance", deck="act")
    for place_id in ("downtown", "easttown"):
        for mark in ("sigil", "cthulhu"):
            table.do("set_mark", place=place_id, mark=mark)
    assert (table.counter("sigils"), table.counter("ruined")) == (2, 1)
    assert [one.place for one in map_view(table.live).figures if one.roams] == ["easttown"]


def test_the_way_to_the_lost_campsite_is_one_way(play):
    table = play("the_apiary")
    for place_id in ("luminous_tunnels", "spawning_grounds", "lost_campsite"):
        table.do("add_place", place=place_id)
    assert "lost_campsite" in place(table, "entrance").leads_to
    assert place(table, "lost_campsite").leads_to == ("spawning_grounds",)


def test_no_two_markers_have_the_same_letters():
    assert initials_of(["Stella Clark", "“Skids” O’Toole", "Wendy"]) == ["SC", "SO", "W"]
    assert initials_of(["Roland Banks", "Rex Murphy", "Rita Bell"]) == ["Ro", "RM", "Ri"]
    assert initials_of(["Mark Harrigan", "Mandy Hall", "Minh Thi Phan"]) == ["M1", "M2", "MP"]
