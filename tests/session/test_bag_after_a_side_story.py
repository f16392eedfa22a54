from drowned_city.views.next_time.todo import next_time
from tests.support.scripts import ROLAND, state_of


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
