"""The page being read is the group's, and no screen runs ahead of it."""

import pytest

from drowned_city.session.commands.answers import AnswerQuestions
from tests.support.scripts import DAISY, ROLAND, WEST, save, up_to


def place(served):
    return served.call(lambda: (served.session.reading.place.number, served.session.reading.place.count))


@pytest.fixture
def served(library, serve, client):
    """The Western Wall has just ended, with a choice of where to go still to make. Roland had 3 XP, and earns 14."""
    served = serve(save(library, up_to(WEST, "the_western_wall", do_no_harm="help")))
    served.roland = client(served).sit(ROLAND)
    served.call(lambda: served.session.send(AnswerQuestions(answers={"the_western_wall.resolution": "R1"})))
    form = served.call(lambda: {one.key: one.default for one in served.session.campaign.state.open})
    served.call(lambda: served.session.send(AnswerQuestions(answers=form | {"the_western_wall.victory": 14})))
    served.roland.until(lambda: "Resolution 1" in served.roland.words("story") and "read" in served.roland.words("log"))
    return served


def test_spending_xp_and_a_restart_turn_no_page(served, client):
    assert served.roland.tap("turn_page") == ""
    before = place(served)
    assert 1 < before[0] < before[1]
    assert client(served).sit(DAISY).tap("spend", amount=1) == ""
    assert place(served) == before
    served.stop()
    served.start()
    assert place(served) == before


def test_the_sheet_and_the_log_keep_pace_with_the_story(served):
    roland = served.roland
    assert roland.tap("spend", amount=1) == ""
    assert '"17"' not in roland.words("figures", "log") and '"2"' in roland.words("figures")
    assert "You have 2 to spend." in roland.words("spending") and "leaves 2" in str(roland.found("upgrade"))
    while (at := place(served))[0] < at[1]:
        assert roland.tap("turn_page") == ""
    assert roland.tap("turn_page", back=True) == ""
    assert '"16"' in roland.words("figures") and "still being read" not in roland.words()


def test_a_setup_lists_the_cards_of_its_sets_on_request(library, serve, client):
    table = serve(save(library, up_to(WEST, "the_apiary")))
    phone = client(table).sit(ROLAND)
    while "Gather these" not in phone.words("story"):
        assert phone.tap("turn_page") == ""
    assert "Which cards?" in phone.words("story")
    assert "Rotting Remains" not in phone.words() and "3 × Rotting Remains" in str(phone.found("encounter sets"))
