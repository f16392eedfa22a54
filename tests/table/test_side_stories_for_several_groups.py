"""The side stories that were printed for several tables, as one group plays them. Expected values are the cards'."""

import pytest

from drowned_city.campaigns.saved.public_log import public_log
from drowned_city.session.forms import suggestions
from drowned_city.views.table.rounds import course_view
from drowned_city.views.table.victory import victory_view
from tests.support.scripts import DAISY, ROLAND, save
from tests.table.conftest import Playing

LABYRINTHS, MACHINATIONS, WAR = "the_labyrinths_of_lunacy", "machinations_through_time", "war_of_the_outer_gods"


@pytest.fixture
def alone(library):
    def alone(story, difficulty="standard", **answers):
        script = {"guide": story, "difficulty": difficulty, "investigators": [ROLAND, DAISY]}
        return Playing(save(library, script | {"chapters": {story: answers}}))

    return alone


@pytest.fixture
def hosted(library):
    """After The Gathering, which leaves each investigator 8 XP."""

    def hosted(story, **answers):
        script = {"guide": "night_of_the_zealot", "difficulty": "standard", "investigators": [ROLAND, DAISY]}
        chapters = {
            "the_gathering": {"lead_investigator": ROLAND, "resolution": "R1", "victory": 6, "lita": False},
            story: answers,
            "the_midnight_masks": {"side_stories": [story]},
        }
        return save(library, script | {"chapters": chapters}, library.unused_name("Host"))

    return hosted


def advance(table, *decks):
    for deck in decks:
        table.do("advance", deck=deck, sure=True)


def offered(table):
    return {key.split(".")[1]: answer for key, answer in suggestions(table.session).items()}


def ending(table, resolution):
    table.do("answer", answers={table.game.state.open[0].key: resolution})
    return offered(table)


@pytest.mark.parametrize("story", ["the_blob", "the_blob_else"])
def test_the_blobs_acts_go_around_and_its_heart_doubles_damage(alone, story):
    table, acts = alone(story), []
    for _ in range(2):
        advance(table, "act")
        table.do("set_counter", counter="heart_damage", value=11)
        for _ in range(2):
            acts.append(course_view(table.live).act.number)
            advance(table, "act")
    assert (acts, course_view(table.live).act.number) == ([2, 3, 2, 3], 1)
    assert (table.counter("blob_health"), offered(table)) == (45 - 2 * 22, {})
    table.do("set_counter", counter="blob_health", value=0)
    assert offered(table) == {"resolution": "R2"}


def test_reality_acid_turns_the_reference_card_over(alone):
    table = alone("the_blob")
    table.do("set_counter", counter="devoured", value=14)
    assert (table.token("skull"), table.token("elder_thing")) == (-2, -5)
    table.do("set_counter", counter="flipped", value=1)
    assert (table.token("skull"), table.token("elder_thing")) == (-4, -7)


@pytest.mark.parametrize("story", ["the_blob", "the_blob_else", WAR])
def test_it_can_lose_its_host(hosted, story):
    state = hosted(story, resolution="R5" if story == WAR else "R1").state
    assert (state.log.result, state.finished) == ("lose", True)


@pytest.mark.parametrize(
    ("answers", "daisy"),
    [
        ({"stakes": "dream", "resolution": "R1"}, ("active", 8 - 2)),
        ({"stakes": "real", "resolution": "R2", "victory": 3}, ("active", 8 - 2 + 3)),
        ({"stakes": "real", "resolution": "R1"}, ("killed", 8 - 2)),
    ],
)
def test_the_labyrinths_leave_a_host_its_bag_and_count_only_if_agreed(hosted, answers, daisy):
    log = public_log(state := hosted(LABYRINTHS, group="b", **answers).state)
    assert (log["investigators"]["01002"]["status"], log["investigators"]["01002"]["xp"]) == daisy
    assert (log["chaos_bag"]["tablet"], state.anchor.split(".")[0]) == (1, "the_midnight_masks")


@pytest.mark.parametrize(("difficulty", "doom", "skull"), [("easy", 1, -3), ("standard", 2, -3), ("expert", 4, -4)])
def test_machinations_starts_with_doom_and_counts_its_story_cards(alone, difficulty, doom, skull):
    table = alone(MACHINATIONS, difficulty, machination=["rivalry"], plot=["mob"])
    for card in ("past", "plot"):
        table.do("claim", card=card, count=1)
    assert (course_view(table.live).total, table.token("skull"), victory_view(table.live).total) == (doom, skull, 1)


def dooms(table):
    return [table.counter(f"{faction}_doom") for faction in ("green", "blue", "red")]


def test_a_round_gives_every_faction_doom_unless_a_ward_stops_it(alone):
    table = alone(WAR)
    table.do("set_counter", counter="green_wards", value=2)
    table.do("set_counter", counter="red_doom", value=1)
    for _ in range(6):
        table.do("end_round")
    assert (dooms(table), table.counter("green_wards")) == ([4, 6, 7], 0)
    due = []
    while (view := course_view(table.live)).due:
        due.append(view.agenda.title)
        advance(table, "agenda")
    assert (due, dooms(table)) == (["The Summoning of Silenus", "The Proliferation of the Swarm"], [4, 0, 1])
    bag = table.game.state.log.values["chaos_bag"]
    assert [bag.get(token, 0) for token in ("cultist", "tablet", "elder_thing")] == [0, 1, 1]
    assert ending(table, "no_resolution")["leader"] == "red"


@pytest.mark.parametrize(("faction", "won", "lost"), [("green", "R4", "R7"), ("blue", "R3", "R6"), ("red", "R2", "R5")])
@pytest.mark.parametrize("deck", ["act", "agenda"])
def test_the_faction_that_wins_the_war_brings_its_god(hosted, faction, won, lost, deck):
    table = Playing(hosted(WAR))
    bag = table.game.state.log.values["chaos_bag"]
    table.do("set_counter", counter=f"{faction}_doom", value=3 * 6 + 2)
    advance(table, "act", "agenda", "agenda", "agenda")
    table.do("end_round")
    view = course_view(table.live)
    assert (view.agenda.number, view.total, view.threshold, table.game.state.log.values["chaos_bag"]) == (4, 3, 9, bag)
    advance(table, deck)
    assert offered(table) == {"resolution": won if deck == "act" else lost}


@pytest.mark.parametrize(("resolution", "reminded"), [("R1", True), ("no_resolution", False)])
def test_the_jewel_won_at_the_gala_is_offered_at_the_hosts_next_setup(hosted, resolution, reminded):
    answers = {"ally": "lodge", "resolution": resolution, "scoring": "total", "score": 19}
    answers |= {"guest": {}} if reminded else {"defeated": {ROLAND: "mental", DAISY: "mental"}}
    state = hosted("the_midwinter_gala", **answers).state
    setup = " ".join(getattr(block, "text", "") for block in state.visits[-1].blocks)
    assert (state.visits[-1].chapter, "Jewel of Sarnath" in setup) == ("the_midnight_masks", reminded)
    assert [(one.values["xp_earned"], one.values["xp_spent"]) for one in state.log.playing] == [(8 + 1, 2)] * 2
