"""The Scarlet Keys at the Table: doom that moves on with the agenda, and a hidden last act."""

from drowned_city.session.commands.answers import AnswerQuestions
from drowned_city.ui.tv.strips import GaugeStrip
from drowned_city.views.table.rounds import course_view
from drowned_city.views.tv import Gauge
from tests.support.clipping import look_at
from tests.support.player import click, settle, shows
from tests.support.scripts import ROLAND, save
from tests.ui.table.test_tv import on_tv, the_tv

SOLO = {"guide": "the_scarlet_keys", "difficulty": "standard", "investigators": [ROLAND]}


def agenda_of(seat):
    stage = course_view(seat.window.session.core.table)
    return stage.agenda.title, stage.doom


def test_doom_moves_on_with_the_first_two_agendas_in_london(sit, library):
    seat = sit(save(library, SOLO | {"chapters": {"riddles_and_rain": {"offer": "accept"}}}))
    seat.press("e")
    click(seat.window, "Advance the act")
    assert agenda_of(seat) == ("Figures in the Fog", 1)
    seat.press("e", "e", "e")
    click(seat.window, "Advance the agenda")
    assert agenda_of(seat) == ("The Connection", 4)
    seat.press(*"eeeee")
    click(seat.window, "Advance the agenda")
    assert agenda_of(seat) == ("Plots and Panic", 0)


def test_believing_the_thief_brings_the_hidden_agenda(sit, library):
    paper = SOLO | {"start_at": "embark", "bearer": {ROLAND: ["sable_glass"]}}
    game = {"bolivar": "crumbs", "interlude": ["cast_a_light"], "targets_on_her": "none", "believe": "believe"}
    chapters = {"embark": {"destination": "buenos_aires"}, "sanguine_shadows": game}
    seat = sit(save(library, paper | {"chapters": chapters}))
    assert agenda_of(seat) == ("Seeing Red", 1)
    assert shows(seat.window, "The Sable Glass") and shows(seat.window, "Bearer: Roland Banks")


def test_a_key_is_flipped_at_the_table_and_is_stable_again_after_the_game(sit, library):
    paper = SOLO | {"start_at": "embark", "bearer": {ROLAND: ["sable_glass"]}}
    seat = sit(save(library, paper | {"chapters": {"embark": {"destination": "marrakesh"}}}))
    seat.choose("Unstable", under="More for The Sable Glass")
    assert shows(seat.window.page, "Bearer: Roland Banks · Unstable")
    session = seat.window.session.core
    session.send(AnswerQuestions(answers={"dead_heat.resolution": "R2"}))
    session.send(AnswerQuestions(answers={one.key: one.default for one in session.campaign.state.open}))
    state = session.campaign.state
    assert state.upcoming == "embark" and not state.log.values["sable_glass_unstable"]


def test_each_reset_in_buenos_aires_leaves_one_doom_for_each_investigator(sit, library):
    chapters = {"embark": {"destination": "buenos_aires"}, "sanguine_shadows": {"bolivar": "crumbs"}}
    seat = sit(save(library, SOLO | {"start_at": "embark", "chapters": chapters}))
    for rounds, button in ((3, "The decks are reset"), (6, "Advance the agenda")):
        seat.press(*"e" * rounds)
        assert agenda_of(seat) == ("Where is She…?", 1 + rounds)
        click(seat.window, button)
        assert agenda_of(seat) == ("Where is She…?", 1)


def test_a_stolen_key_is_the_thiefs_on_the_tv(sit, library):
    paper = SOLO | {"start_at": "embark", "time": 19, "bearer": {ROLAND: ["sable_glass"]}}
    theft = {"destination": "marrakesh", "stolen": ["sable_glass"], "thief": ["red_gloved_man"]}
    seat = sit(save(library, paper | {"chapters": {"embark": theft}}))
    click(seat.window, "TV")
    assert any("The Red-Gloved Man" in line for line in on_tv())


def test_a_long_bearer_among_many_keys_is_not_cut_short_on_the_tv(sit, library):
    click(sit(save(library, SOLO | {"chapters": {"riddles_and_rain": {"offer": "accept"}}})).window, "TV")
    tv = the_tv()
    tv.findChild(GaugeStrip).show_view((Gauge("A Key", "The Beast in a Cowl of Crimson"),) * 7)
    settle()
    shown, cut = look_at(tv)
    assert "The Beast in a Cowl of Crimson" in shown and not cut
