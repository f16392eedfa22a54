"""A list of effects at the table, where each builds on the one before."""

import pytest

from drowned_city.table.map.spots import map_of
from tests.support.look_ups import GUIDE, add_fair, at_the_fair
from tests.support.scripts import DAISY, ROLAND, save
from tests.table.conftest import Playing

TABLE = """
table:
  counters:
    noise: {label: Noise}
    fear: {label: Fear, of: character}
    luck: {label: Luck, of: character}
    wet: {label: Wet, of: character}
  layouts:
    pier:
      title: The Pier
      map: true
      levels: [Dry, Damp, Flooded]
      feeds: {wet: level}
      rows: [[{name: Pier, id: pier, kind: start, level: 2 if noise > 4 else 0}], [A, B]]
  agendas: {dusk: {title: Dusk, doom: 3}, night: {title: Night, doom: 3}}
  dice:
    tide: {label: Tide, sides: 6, bonus: luck, then: &effects [%s]}
  buttons:
    bell: {label: Bell, then: *effects}
"""


@pytest.fixture
def after(library, tmp_path):
    def after(effects, rolled=False):
        add_fair(tmp_path, GUIDE + TABLE % effects)
        table = Playing(save(library, at_the_fair()))
        if rolled:
            table.do("roll_dice", who=ROLAND, dice="tide", settings={"luck": 2})
        else:
            table.do("press_button", who=ROLAND, button="bell")
        return table

    return after


@pytest.mark.parametrize(
    ("effects", "noise", "rolands", "daisys"),
    [
        ("{who: true, add: {noise: 1}}", 2, 0, 0),
        ("{who: true, add: {fear: 1}}, {who: true, add: {fear: 2}}", 0, 3, 3),
        ("add: {fear: 1}, {who: true, add: {fear: 2}}", 0, 3, 2),
        ("add: {fear: 1}, {who: fear, add: {fear: 2}}, set: {noise: fear}", 3, 3, 0),
    ],
)
def test_effects_for_each_character_add_up(after, effects, noise, rolands, daisys):
    table = after(effects)
    assert table.counter("noise") == noise
    assert (table.counter("fear", ROLAND), table.counter("fear", DAISY)) == (rolands, daisys)


@pytest.mark.parametrize("effects", ["raises: 1, raises: 1", "set: {noise: 5}"])
def test_a_place_rises_with_each_effect_and_with_a_counter_that_it_reads(after, effects):
    table = after(effects)
    assert (map_of(table.game).spots["pier"].level, table.counter("wet", DAISY)) == (2, 2)


def standing(table):
    spots = map_of(table.game).spots
    counters = [table.counter(name, who) for name in ("noise", "fear", "wet") for who in (ROLAND, DAISY)]
    return counters, spots["pier"].level, spots["1/0"].column, table.game.stages().agendas.id


@pytest.mark.parametrize(
    "effects",
    [
        "add: {fear: 1}, {who: true, add: {fear: 2, noise: 1}}",
        "raises: 1",
        "set: {noise: 5}",
        "slide: {rows: [2], towards: left}",
        "agenda: night",
    ],
)
def test_taking_back_a_roll_takes_back_all_its_effects_and_keeps_its_settings(after, effects):
    table = after(effects, rolled=True)
    rolled = standing(table)
    table.do("take_back_roll", roll=1)
    assert standing(table) == ([0] * 6, 0, 0, "dusk") != rolled
    assert table.counter("luck", ROLAND) == 2
    table.do("undo_at_table")
    assert standing(table) == rolled
    table.do("correct_roll", roll=1)
    assert standing(table) == rolled


def test_what_a_later_roll_added_stands(after):
    table = after("{who: true, add: {fear: 1}}, raises: 1", rolled=True)
    table.do("roll_dice", who=DAISY, dice="tide")
    table.do("take_back_roll", roll=1)
    assert standing(table) == ([0, 0, 1, 1, 1, 1], 1, 0, "dusk")
