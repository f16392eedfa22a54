"""The tables of The Innsmouth Conspiracy, against their cards."""

from fractions import Fraction

import pytest

from drowned_city.arkham.drawing.odds import attempt_odds
from drowned_city.session.forms import suggestions
from drowned_city.table.map.spots import map_of
from drowned_city.views.table.rounds import course_view
from tests.support.scripts import DAISY, ROLAND, save
from tests.table.conftest import Playing

MEMORIES = ["meeting", "devil", "together", "cult", "sargent", "lead", "intervention", "jailbreak"]


@pytest.fixture
def start(library):
    def start(chapter=None, **log):
        script = {"guide": "the_innsmouth_conspiracy", "difficulty": "standard", "investigators": [ROLAND, DAISY]}
        return Playing(save(library, script | log | ({"start_at": chapter} if chapter else {})))

    return start


def advance(table, *decks):
    for deck in decks:
        table.do("advance", deck=deck, sure=True)


def skulls(table):
    return [table.live.checks.coming(who).meanings["skull"].effect.modifier for who in (ROLAND, DAISY)]


def test_the_water_in_the_pit_rises_for_everyone(start):
    table = start()
    table.do("set_counter", by=DAISY, counter="flood", value=1)
    assert skulls(table) == [-1, -2]
    advance(table, "agenda")
    assert skulls(table) == [-2, -3]
    advance(table, "agenda")
    assert skulls(table) == [-3, -3]


def test_the_skull_worsens_to_the_west_and_the_coast_floods_first(start):
    table = start("in_too_deep")
    table.do("move_to", by=DAISY, place="grocery")
    assert skulls(table) == [0, -3]
    advance(table, "agenda")
    assert [one.level for one in map_of(table.game).spots.values()] == [0, 0, 0, 1, 2, 0, 0, 0, 1, 2, 0, 0, 0, 1, 2]
    advance(table, "agenda")
    assert [one.level for one in map_of(table.game).spots.values()] == [0, 1, 1, 2, 2, 0, 1, 1, 2, 2, 0, 1, 1, 2, 2]
    assert (table.counter("flood", ROLAND), table.counter("flood", DAISY)) == (2, 1)
    advance(table, "agenda", "agenda")
    table.session.campaign.answer({"in_too_deep.resolution": "no_resolution"})
    assert suggestions(table.session)["in_too_deep.consumed"]


@pytest.mark.parametrize("first", ["act", "agenda"])
@pytest.mark.parametrize("second", ["act", "agenda"])
def test_at_the_lighthouse_both_decks_advance_together_and_keep_the_doom(start, first, second):
    table = start("a_light_in_the_fog", notes=["after_sunrise", "tide_stronger"])
    for deck in (first, second):
        table.do("end_round")
        advance(table, deck)
    course = course_view(table.live)
    assert (course.total, course.threshold, course.act.name) == (4, 10, "Act 3: Worshippers of the Deep")


@pytest.mark.parametrize(("memories", "bless", "curse"), [(4, 5, 0), (5, 0, 2), (7, 0, 2), (8, 0, 5)])
def test_the_lair_adds_its_tokens_for_one_game(start, memories, bless, curse):
    table = start("the_lair_of_dagon", memories=MEMORIES[:memories])
    assert [table.live.bag.inside.get(token, 0) for token in ("bless", "curse")] == [bless, curse]
    assert not {"bless", "curse"} & table.game.state.log.values["chaos_bag"].keys()


def test_a_cultist_in_the_lair_fails_with_a_curse(start):
    table = start("the_lair_of_dagon", memories=MEMORIES[:5])
    # Of 22 tokens, 2 are Cultists and 2 Curses, which all draw again. None of k given ones comes out with
    # chance 18/(18 + k). The draw ends on the auto-fail one time in 18.
    both = 1 - 2 * Fraction(18, 20) + Fraction(18, 22)
    assert attempt_odds(table.live.checks.coming().attempt).chance(20, 1) == (1 - both) * Fraction(17, 18)
