"""A group plays in Spanish, with Spanish cards."""

import pytest

from drowned_city.campaigns.saved.public_log import public_log
from drowned_city.campaigns.side_stories import entering_side_story
from drowned_city.languages import speak
from drowned_city.text import ENGLISH, speaking
from tests.support.guided import play_until
from tests.support.player import shows
from tests.support.scripts import EAST, WEST, log_of, save_before


@pytest.mark.parametrize(("script", "epilogue"), [(WEST, "Epílogo 3"), (EAST, "Epílogo 2")], ids=["west", "east"])
def test_a_whole_campaign_ends_in_the_log_that_english_gives(library, open_window, script, epilogue):
    in_english = log_of(script)
    assert speak("es") == []
    campaign = save_before(library, script, "prologue")
    window = open_window(campaign)
    play_until(window, script)
    assert shows(window.page, epilogue)
    assert shows(window.page, "Querida Ruby")
    with speaking(ENGLISH):
        assert public_log(library.campaign(campaign.id).state) == in_english


def test_the_history_names_a_side_story_in_the_language_of_today(library, open_window):
    campaign = save_before(library, WEST, "the_apiary")
    campaign.do(entering_side_story(campaign.state, "curse_of_the_rougarou"))
    speak("es")
    assert shows(open_window(campaign, "history").page, "Historia secundaria: La maldición del Rougarou")
