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
    wet: {label: Wet, of: character}
  layouts:
    pier:
      title: The Pier
      map: true
      levels: [Dry, Damp, Flooded]
      feeds: {wet: level}
      rows: [[{name: Pier, id: pier, kind: start, level: 2 if noise > 4 else 0}]]
  buttons:
    bell: {label: Bell, then: [%s]}
"""


@pytest.fixture
def after(library, tmp_path):
    def after(effects):
        add_fair(tmp_path, GUIDE + TABLE % effects)
        table = Playing(save(library, at_the_fair()))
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
