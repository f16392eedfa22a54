"""The tables of The Path to Carcosa and Brethren of Ash, against their cards."""

import pytest

from drowned_city.session.forms import suggestions
from drowned_city.table.counters.marks import victory_points
from drowned_city.views.table.rounds import course_view
from tests.support.scripts import DAISY, ROLAND, save
from tests.table.conftest import Playing

CARCOSA, ASH = "the_path_to_carcosa", "brethren_of_ash"


@pytest.fixture
def start(library):
    def start(guide, chapter, answers=None, **log):
        script = {"guide": guide, "difficulty": "standard", "investigators": [ROLAND, DAISY], **log}
        script |= {} if chapter == "curtain_call" else {"start_at": chapter}
        return Playing(save(library, script | {"chapters": {chapter: answers or {}}}))

    return start


def agenda_of(table):
    view = course_view(table.live)
    return view.agenda.name, view.total


def test_each_defeat_of_the_emissary_turns_the_deck_back_with_three_doom_and_scores_until_it_returns(start):
    table = start(CARCOSA, "curtain_call", {"lead_investigator": ROLAND})
    for _ in range(2):
        table.do("advance", deck="agenda", sure=True)
        assert agenda_of(table) == ("Agenda 2: Encore", 0)
        assert victory_points(table.live.game) == 0
        table.do("set_tracked", what="doom", value=4)
        table.do("set_tracked", what="spare_doom", value=1)
        table.do("press_button", button="emissary")
        assert agenda_of(table) == ("Agenda 1: The Third Act", 3)
        assert victory_points(table.live.game) == 2


@pytest.mark.parametrize(("return_to", "cards"), [(False, 5), (True, 8)])
def test_the_party_lasts_while_there_are_sickening_reality_cards(start, return_to, cards):
    table = start(CARCOSA, "the_last_king", return_to=return_to)
    for _ in range(1 + cards):
        table.do("advance", deck="agenda", sure=True)
    assert suggestions(table.session) == {}
    table.do("advance", deck="agenda", sure=True)
    assert suggestions(table.session) == {"the_last_king.resolution": "R3"}


@pytest.mark.parametrize(("conviction", "due_at"), [(0, 4), (1, 8)])
def test_with_more_conviction_other_doom_holds_the_night_back_yet_counts_for_the_skull(start, conviction, due_at):
    table = start(CARCOSA, "a_phantom_of_truth", conviction=conviction)
    table.do("set_tracked", what="spare_doom", value=2)
    assert table.token("skull") == -2
    for doom in (due_at - 1, due_at):
        table.do("set_tracked", what="doom", value=doom)
        assert (course_view(table.live).due, table.token("skull")) == (doom == due_at, -5)


@pytest.mark.parametrize(("difficulty", "skull"), [("standard", -5), ("hard", -7)])
def test_an_agenda_keeps_its_doom_when_the_other_advances(start, difficulty, skull):
    table = start(CARCOSA, "black_stars_rise", {"weakness": {}}, difficulty=difficulty)
    table.do("set_counter", counter="doom_a", value=5)
    table.do("set_counter", counter="doom_c", value=2)
    assert table.token("skull") == skull
    table.do("set_counter", counter="deck_a", value=1)
    assert table.token("skull") == -2


@pytest.mark.parametrize(("chased", "doom"), [(2, 3), (3, 2), (5, 2), (6, 1), (8, 1), (9, 0), (14, 0)])
def test_chasing_the_stranger_buys_time_in_carcosa(start, chased, doom):
    assert agenda_of(start(CARCOSA, "dim_carcosa", chasing_the_stranger=chased))[1] == doom


def test_against_the_king_good_tokens_fail_someone_with_no_sanity_left(start):
    table = start(CARCOSA, "dim_carcosa")
    for _ in range(2):
        table.do("advance", deck="act")
    table.do("set_counter", counter="facing_the_king", who=ROLAND, value=1)
    for horror, failing, skull in ((4, set(), -2), (5, {"elder_sign", "+1", "0", "-1"}, -4)):
        table.do("set_counter", counter="horror", who=ROLAND, value=horror)
        meanings = table.live.checks.coming().meanings
        assert {token for token, one in meanings.items() if one.effect.fails} == {"auto_fail", *failing}
        assert table.token("skull") == skull


def test_the_skull_counts_those_whom_the_codex_has_dealt_with(start):
    table = start(ASH, "smoke_and_mirrors", {"codex": ["1", "2", "1", "phi"], "mercy": "killed"})
    assert (table.token("skull"), agenda_of(table)[1]) == (-2, 3)
    table.do("set_counter", counter="elites", value=1)
    assert table.token("skull") == -3


def test_the_last_agenda_in_the_sewers_is_the_act_too(start):
    table = start(ASH, "queen_of_ash")
    for _ in range(2):
        table.do("advance", deck="agenda", sure=True)
    table.do("end_round", round=1)
    assert (agenda_of(table), course_view(table.live).act) == (("Agenda 3: Brethren of Ash", 0), None)
