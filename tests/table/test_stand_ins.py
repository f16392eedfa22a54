"""Stand-ins, other bodies, and agendas that treat doom in their own way."""

from fractions import Fraction

import pytest

from drowned_city.table.form_answers import suggested_answers
from drowned_city.views.table.heading import seat_views
from drowned_city.views.table.reference import reference_view
from drowned_city.views.table.rounds import course_view
from tests.support.scripts import save
from tests.table.conftest import Playing

JIM, MARY, PROLOGUE = "02004", "07001", "disappearance_at_the_twilight_estate"
OPENING = {"guide": "the_circle_undone", "difficulty": "standard", "investigators": [JIM, MARY]}
PARTS = {"parts": {JIM: "gavriella", MARY: "jerome"}}


@pytest.fixture
def prologue(library):
    return Playing(save(library, OPENING | {"chapters": {PROLOGUE: PARTS}}))


def test_a_stand_in_has_the_seat_with_their_own_skills_and_sign(prologue):
    assert [(one.who, one.name) for one in seat_views(prologue.live)] == [
        (JIM, "Gavriella Mizrah"),
        (MARY, "Jerome Davids"),
    ]
    assert [prologue.live.checks.coming(who).printed("combat") for who in (JIM, MARY)] == [4, 1]
    sign = next(one for one in reference_view(prologue.live, MARY).symbols if one.token == "elder_sign")
    assert (sign.worth, sign.detail) == ("+1", "+1. Discover a clue where you are.")


def test_the_investigators_own_abilities_do_not_count(prologue):
    """Jim would make both Skulls 0, and Mary would add two Blesses. At 2 up, 8 of the 13 tokens pass."""
    assert "bless" not in prologue.live.bag.in_play
    assert prologue.live.checks.coming(JIM).odds.chance(4, 2) == Fraction(8, 13)


def test_how_they_left_fills_a_form_that_names_them_and_then_the_investigators_are_back(prologue):
    assert list(seat_views(prologue.live)[0].ways) == ["watcher", "specters", "mist", "realm"]
    prologue.do("leave", by=JIM, way="mist")
    prologue.do("leave", by=MARY, way="watcher")
    prologue.do("answer", answers={f"{PROLOGUE}.resolution": "no_resolution"})
    assert [one.label for one in prologue.game.state.open[0].subjects] == ["Gavriella Mizrah", "Jerome Davids"]
    prologue.do("answer", answers=suggested_answers(prologue.game) | {f"{PROLOGUE}.clues": 3})
    log = prologue.game.state.log
    assert (log.values["gavriella_fate"], log.values["jerome_fate"]) == ("mist", "watcher")
    assert [one.name for one in seat_views(prologue.live)] == ["Jim Culver", "Sister Mary"]


def test_a_round_puts_no_doom_on_an_agenda_that_takes_breaches(library):
    game = Playing(save(library, OPENING | {"start_at": "in_the_clutches_of_chaos", "notes": ["anette_possessed"]}))
    game.do("end_round", round=1)
    assert (course_view(game.live).round, course_view(game.live).total) == (2, 0)


def forgotten_age(library, start, **more):
    opening = {"guide": "the_forgotten_age", "difficulty": "standard", "investigators": [JIM, MARY], "start_at": start}
    return Playing(save(library, opening | more))


def test_another_body_has_its_own_skills_and_sign_under_the_same_name(library):
    game = forgotten_age(library, "the_city_of_archives", chapters={"the_city_of_archives": {"captivity": "resist"}})
    assert [(one.name, one.faction) for one in seat_views(game.live)] == [
        ("Jim Culver", "mystic"),
        ("Sister Mary", "guardian"),
    ]
    assert [game.live.checks.coming(who).printed("willpower") for who in (JIM, MARY)] == [2, 2]
    sign = next(one for one in reference_view(game.live, JIM).symbols if one.token == "elder_sign")
    assert sign.worth == "+2" and "Draw 1 card." in sign.detail
    # With no Blesses, and Skulls at −3 for Jim too, an even test passes on +1, three 0s and the Elder Sign.
    assert game.live.checks.coming(JIM).odds.chance(2, 2) == Fraction(5, 14)


def test_only_those_who_stay_in_it_have_it_in_later_games(library):
    game = forgotten_age(
        library, "shattered_aeons", cards={JIM: ["body_of_a_yithian"]}, chapters={"shattered_aeons": {}}
    )
    assert [game.live.checks.coming(who).printed("willpower") for who in (JIM, MARY)] == [2, 4]


def test_an_agenda_may_leave_the_doom_on_other_cards(library):
    game = forgotten_age(library, "the_doom_of_eztli", chapters={"the_doom_of_eztli": {}})
    game.do("set_tracked", what="spare_doom", value=3)
    game.do("set_tracked", what="doom", value=5)
    game.do("advance", deck="agenda")
    assert (course_view(game.live).doom, course_view(game.live).total) == (0, 3)


def test_the_other_body_goes_along_on_a_side_story(library):
    detour = {"the_depths_of_yoth": {"side_stories": ["curse_of_the_rougarou"]}}
    game = forgotten_age(
        library, "the_depths_of_yoth", cards={JIM: ["body_of_a_yithian"]}, xp={JIM: 1, MARY: 1}, chapters=detour
    )
    assert game.game.state.moment.side_story == "curse_of_the_rougarou"
    assert [game.live.checks.coming(who).printed("willpower") for who in (JIM, MARY)] == [2, 4]
    assert next(one for one in reference_view(game.live, JIM).symbols if one.token == "elder_sign").worth == "+2"
