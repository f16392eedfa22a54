"""The tables of Edge of the Earth, against their cards."""

import pytest

from drowned_city.session.forms import suggestions
from drowned_city.views.table.rounds import course_view
from tests.support.scripts import DAISY, ROLAND, save
from tests.table.conftest import Playing

PEAKS, FINALE = "to_the_forbidden_peaks", "the_heart_of_madness_part_2"


@pytest.fixture
def start(library):
    def start(chapter, answers=None, **log):
        script = {"guide": "edge_of_the_earth", "difficulty": "standard", "investigators": [ROLAND, DAISY]}
        given = {chapter: {"partners": {ROLAND: "cookie", DAISY: "sinha"}} | (answers or {})}
        return Playing(save(library, script | log | {"start_at": chapter, "chapters": given}))

    return start


def advance(table, *decks):
    for deck in decks:
        table.do("advance", deck=deck, sure=True)


@pytest.mark.parametrize(("notes", "resolution"), [([], "R2"), (["kensler_understands"], "R1")])
def test_the_last_pylon_leaves_three_copies_of_the_madness(start, notes, resolution):
    table = start(FINALE, notes=notes)
    advance(table, "agenda")
    for _ in range(4):
        table.do("end_round")
    assert (table.counter("madness"), course_view(table.live).threshold) == (5, 15)
    advance(table, "act")
    assert (table.counter("madness"), course_view(table.live).total) == (3, 3)
    advance(table, "act")
    assert suggestions(table.session) == {f"{FINALE}.resolution": resolution}


def test_running_out_of_copies_starts_the_escape_with_pylons_standing(start):
    table = start(FINALE)
    advance(table, "agenda")
    table.do("set_counter", counter="pylons", value=2)
    table.do("set_counter", counter="madness", value=15)
    advance(table, "agenda")
    assert (table.counter("madness"), course_view(table.live).act.name) == (9, "Act 4: The Final Mirage")
    advance(table, "act")
    assert suggestions(table.session) == {f"{FINALE}.resolution": "R3"}


def test_the_agenda_stays_until_the_nightmares_are_empty(start):
    table = start("ice_and_death_part_3", camp="crash")
    advance(table, *["agenda"] * 8)
    assert "Manifestations of Evil" in course_view(table.live).agenda.name
    advance(table, "agenda")
    assert course_view(table.live).agenda.name == "Agenda 8: Icy Depths"


def test_the_form_after_the_climb_starts_from_the_table(start):
    table = start(PEAKS, {"no_song": "frost"}, supplies=["dynamite", "small_radio"])
    table.do("claim", card="dynamite", count=1)
    table.do("change_record", records="team", record="cookie", field="cookie_horror", more=1)
    table.do("change_record", records="team", record="sinha", field="sinha_damage", more=3)
    assert table.game.state.log.values["cookie_fate"] == "defeated"
    table.do("answer", answers={f"{PEAKS}.resolution": "R1"})
    assert suggestions(table.session)[f"{PEAKS}.carried"] == ["dynamite"]
    [damage] = [one for one in table.session.campaign.state.open if one.id == "partner_damage"]
    assert damage.default == {DAISY: 3}
