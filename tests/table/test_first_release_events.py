"""A table as the first release stored it: one hand, one difficulty for all, and its words in English."""

from datetime import UTC, datetime

from drowned_city.session import Session
from drowned_city.session.commands.skill_tests import KeepToken
from drowned_city.storage.records import TableEvent
from drowned_city.views.table.whole import table_view
from tests.support.scripts import DAISY, ROLAND
from tests.support.table import started_at

MARY = "07001"
SOURCE = {"+1": 1, "0": 2, "-1": 3, "-2": 2, "skull": 2}
EVENTS = [
    {"kind": "adjust", "label": "Add Bless ×2", "token": "bless", "by": 2},
    {"kind": "draw", "label": "Draw −2", "fresh": True, "tokens": ["-2"], "source": SOURCE, "about": "Roland: failed"},
    {"kind": "seal", "label": "Seal −2 on Stone", "token": "-2", "card": "Stone", "place": 0},
    {"kind": "set", "label": "Switch to Daisy Walker", "numbers": {}, "picks": {"who": DAISY}},
    {"kind": "set", "label": "Difficulty: 2", "numbers": {"difficulty": 2}, "picks": {"skill": "intellect"}},
    {"kind": "draw", "label": "Draw −1, 0", "fresh": True, "tokens": ["-1", "0"], "source": SOURCE, "role": "offered"},
]


def test_they_show_and_a_test_left_half_drawn_goes_on(library):
    campaign = started_at(library, "one_last_job", party=(ROLAND, DAISY, MARY))
    for sequence, payload in enumerate(EVENTS, 1):
        event = TableEvent("one_last_job", sequence, datetime.now(UTC), {"version": 1} | payload)
        library.store.append_table_event(campaign.id, event)
    session = Session.of(campaign)
    view = table_view(session.table)
    # Sister Mary's two Bless were added by hand, and are not added again.
    assert (view.heading.undo, view.bag.summary) == ("Draw −1, 0", "17 in the bag · 2 Bless · 1 sealed")
    assert (view.tests[0].verdict, view.tests[1].line) == ("Keep one", "−2 · Roland: failed")
    session.send(KeepToken(place=0))
    assert table_view(session.table).tests[0].line == "Daisy Walker, Intellect 5 against 2: −1. Passed by 2."
