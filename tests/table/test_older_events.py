"""Tables as earlier releases stored them. Expected values are what those releases showed."""

from datetime import UTC, datetime
from pathlib import Path

from drowned_city.exchange.campaign_file import import_file
from drowned_city.session import Session
from drowned_city.session.commands.skill_checks import KeepToken
from drowned_city.storage.older.table_events import lift_table_events
from drowned_city.storage.records import TableEvent
from drowned_city.views.table.bag import bag_view
from drowned_city.views.table.counters import counter_views
from drowned_city.views.table.maps import map_view
from drowned_city.views.table.results import last_test, taken_views
from drowned_city.views.table.rounds import course_view
from drowned_city.views.table.step_names import step_name
from drowned_city.views.table.victory import victory_view
from tests.support.scripts import DAISY, ROLAND
from tests.support.table import started_at

SAMPLES = Path(__file__).parents[1] / "samples" / "tables-v2"
MARY = "07001"
SOURCE = {"+1": 1, "0": 2, "-1": 3, "-2": 2, "skull": 2}
# The first release had one hand, one difficulty for all, and its words in English.
EVENTS = [
    {"kind": "adjust", "label": "Add Bless ×2", "token": "bless", "by": 2},
    {"kind": "draw", "label": "Draw −2", "fresh": True, "tokens": ["-2"], "source": SOURCE, "about": "Roland: failed"},
    {"kind": "seal", "label": "Seal −2 on Stone", "token": "-2", "card": "Stone", "place": 0},
    {"kind": "set", "label": "Switch to Daisy Walker", "numbers": {}, "picks": {"who": DAISY}},
    {"kind": "set", "label": "Difficulty: 2", "numbers": {"difficulty": 2}, "picks": {"skill": "intellect"}},
    {"kind": "draw", "label": "Draw −1, 0", "fresh": True, "tokens": ["-1", "0"], "source": SOURCE, "role": "offered"},
]


def stored(library, campaign, game, events):
    for sequence, payload in enumerate(lift_table_events([{"version": 1} | one for one in events]), 1):
        library.store.append_table_event(campaign.id, TableEvent(game, sequence, datetime.now(UTC), payload))
    return Session.of(campaign)


def opened(library, name):
    table = Session.of(library.campaign(import_file(library, SAMPLES / f"{name}.json"))).table
    assert (table.history.unreadable, table.game.problems) == (0, set())
    return table


def test_a_test_that_the_first_release_left_half_drawn_goes_on(library):
    session = stored(library, started_at(library, "one_last_job", party=(ROLAND, DAISY, MARY)), "one_last_job", EVENTS)
    table = session.table
    assert step_name(table, table.history.next_undo) == "Draw −1, 0"
    # Sister Mary's two Bless were added by hand, and are not added again. Two tokens are out.
    assert bag_view(table).summary == "15 in the bag · 2 Bless · 1 sealed"
    latest, earlier = taken_views(table, 2)
    assert (latest.verdict, earlier.line) == ("Keep one", "−2 · Roland: failed")
    session.send(KeepToken(place=0))
    assert last_test(table).line == "Daisy Walker, Intellect 5 against 2: −1. Passed by 2."


def test_levels_and_marks_stored_by_position_are_still_read(library):
    numbers = {"level/vault/0/2": 2, "mark/vault/0/2": 1, "level/vault/1/0": 1}
    events = [{"kind": "set", "label": "Location: Full", "numbers": numbers}]
    view = map_view(stored(library, started_at(library, "the_grand_vault"), "the_grand_vault", events).table)
    assert (view.place("top").level, view.place("top").marks[0].on, view.place("stair").level) == (2, True, 0)


def test_a_finale_stored_by_the_second_release_opens_whole(library):
    table = opened(library, "finale")
    view, course = map_view(table), course_view(table)
    assert bag_view(table).summary == "23 in the bag · 2 Bless · 1 sealed"
    assert last_test(table).line == "Roland Banks, Willpower 5 against 3: −2. Passed by 0."
    assert (table.checks.coming(ROLAND).skill, table.checks.coming(ROLAND).value) == ("combat", 6)
    assert (course.round, course.total, course.act.title, victory_view(table).total) == (4, 3, "Banish Him!", 6)
    assert [one.words for one in counter_views(table)] == ["2", "Calm", "Beaten", "Enraged", "1"]
    where = {ROLAND: "rivertown", DAISY: "western_rooftops", "cthulhu": "southside"}
    assert {one.id: one.place for one in view.figures} == where
    ruined = [one.id for one in view.places if any(mark.on for mark in one.marks)]
    assert ruined == ["easttown", "rivertown", "st_marys_hospital", "southside"]
    while step := table.history.next_undo:
        assert step_name(table, step)
        table.history.undo()
    assert (last_test(table), victory_view(table).total) == (None, 0)


def test_rows_that_slid_in_the_second_release_stay_where_they_were(library):
    view = map_view(opened(library, "canyons"))
    top = sorted((one for one in view.places if one.row == 0), key=lambda one: one.x)
    assert [one.id for one in top] == ["floating_spire", "c1", "d1", "e1", "b1"]
