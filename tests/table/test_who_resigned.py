"""Where an ending spares those who had resigned, the form starts with the ones whom the Table saw go."""

import pytest

from drowned_city.campaigns.actions import founding
from drowned_city.campaigns.roster import character_named
from drowned_city.catalogue.guides import load_guide
from drowned_city.engine.journal import StartAt
from drowned_city.session import Session
from drowned_city.session.commands.own_lines import answers_so_far
from drowned_city.session.commands.rounds import Leave
from tests.support.scripts import DAISY, ROLAND
from tests.support.table import carry_on


@pytest.mark.parametrize(
    ("guide_id", "late_start", "resolution", "question"),
    [
        ("fortune_and_folly", "", "R1", "resigned"),
        ("night_of_the_zealot", "", "R3", "resigned"),
        ("the_circle_undone", "at_deaths_doorstep", "R3", "resigned"),
        ("brethren_of_ash", "queen_of_ash", "R3", "escaped"),
    ],
)
def test_who_resigned_at_the_table_is_ticked_in_the_form(library, guide_id, late_start, resolution, question):
    guide, start = load_guide(guide_id), StartAt(chapter=late_start) if late_start else None
    party = [character_named(guide, one) for one in (ROLAND, DAISY)]
    campaign = library.create("Table", guide, [founding(guide, party, start=start)])
    carry_on(campaign, lambda state: state.open[0].id == "resolution")
    session, key = Session.of(campaign), f"{campaign.state.route[-1]}.{question}"
    session.send(Leave(who=DAISY, way="resigned"))
    campaign.answer({campaign.state.anchor: resolution})
    carry_on(campaign, lambda state: any(one.key == key for one in state.open))
    assert answers_so_far(session)[key] == [DAISY]
