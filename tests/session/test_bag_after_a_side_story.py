from drowned_city.campaigns.sheet.values import shown_fields
from drowned_city.session import Session
from drowned_city.session.commands.side_stories import EnterSideStory, RecordSideStory
from drowned_city.session.commands.skill_checks import Draw
from drowned_city.views.next_time.todo import next_time
from drowned_city.views.receipts import receipts
from drowned_city.views.story.reading import in_words
from tests.support.scripts import DAISY, ROLAND, WEST, save_before, state_of


def test_the_checklist_turns_the_bag_that_was_played_with_back_into_the_campaign_s():
    """The interlude adds two Cultists to the film's bag. The campaign's has one, a Tablet, and the same numbers."""
    chapters = {
        "the_gathering": {"resolution": "R2"},
        "the_midnight_masks": {"side_stories": ["film_fatale"]},
        "film_fatale": {"interlude": ["take_two"], "all_three": "two", "prop": "cape", "resolution": "R4"},
    }
    script = {"guide": "night_of_the_zealot", "difficulty": "standard", "investigators": [ROLAND], "chapters": chapters}
    lines = [one.text for one in next_time(state_of(script)).group.todos if "bag" in one.text]
    assert lines == ["Take out of the bag: Cultist.", "Put in the bag: Tablet."]


def test_a_bag_of_its_own_is_set_up_by_its_difference_from_the_campaign_s():
    """On Standard, the film's bag is the Zealot's without its Cultist and its Tablet."""
    chapters = {"the_gathering": {"resolution": "R2"}, "the_midnight_masks": {"side_stories": ["film_fatale"]}}
    script = {"guide": "night_of_the_zealot", "difficulty": "standard", "investigators": [ROLAND]}
    state = state_of(script | {"chapters": chapters | {"film_fatale": {}}})
    lines = [one.text for one in in_words(state, state.visits[-1].blocks) if "the bag:" in one.text]
    assert lines == ["Take out of the bag: Cultist and Tablet."]


def test_the_heist_leaves_its_boxes_off_the_sheets_and_blank():
    chapters = {
        "folly_stakeout": {"approach": "stakeout", "resolution": "R1"},
        "folly_plan": {"when": "after_a_break", "role": {ROLAND: "thief", DAISY: "face"}},
        "folly_heist": {"resolution": "no_resolution", "defeated": {ROLAND: "physical"}, "token": "0"},
    }
    script = {"guide": "fortune_and_folly", "difficulty": "standard", "investigators": [ROLAND, DAISY]}
    state = state_of(script | {"chapters": chapters})
    assert state.finished and not state.problems
    assert not {"folly_roles", "folly_alarm"} & {*shown_fields(state, ROLAND)}
    assert state.log.sheet(ROLAND)["folly_roles"] == ()
    assert not state.log.values["xp_locked"]
    assert "xp_locked" not in {one.field for one in receipts(state, state.ledger)}


def test_late_results_of_one_home_made_side_story_leave_the_table_of_the_next_alone(library):
    session = Session.of(save_before(library, WEST, "the_apiary"))
    for title in ("Venice", "Cairo"):
        session.send(EnterSideStory(title=title))
        assert not session.table.history.used
        session.send(Draw())
    drawn = session.table.history.state.latest
    session.send(RecordSideStory(story=session.campaign.state.typed_stories[0], results=()))
    assert session.table.history.state.latest == drawn
