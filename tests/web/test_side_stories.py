import pytest

from drowned_city.campaigns.actions import joining
from drowned_city.campaigns.roster import character_named
from drowned_city.campaigns.side_stories import entering_side_story
from drowned_city.errors import UserError
from drowned_city.session.commands.side_stories import EnterSideStory
from drowned_city.session.commands.spending import Spend
from drowned_city.views.table.heading import table_title
from tests.support.scripts import AGNES, ROLAND, WEST, held_back_in_innsmouth, save_before


def test_a_side_story_is_the_current_game_on_a_phone_and_the_tv(sample_packages, library, serve, client):
    table = serve(save_before(library, WEST, "the_apiary"))
    phone, session = client(table).sit(ROLAND), table.session
    table.call(lambda: session.do(entering_side_story(session.campaign.state, "the_night_ferry")))
    table.call(lambda: session.campaign.answer({"ferry_crossing.begin": True}))
    phone.until(lambda: "The gangway is down" in phone.words())
    assert "The Crossing" in phone.words() and "−6" in phone.words()
    assert table.call(lambda: table_title(session.table)) == "The Crossing"


def test_xp_that_is_held_back_pays_for_nothing_but_a_first_deck(library, serve, client):
    table = serve(held_back_in_innsmouth(library))
    phone, session = client(table).sit(ROLAND), table.session
    phone.until(lambda: "may not be spent yet" in phone.words())
    assert "Add XP spent" not in phone.words()
    for command in (
        Spend(who=ROLAND, amount=1),
        EnterSideStory(story="curse_of_the_rougarou"),
        EnterSideStory(title="Our own", cost=1),
    ):
        with pytest.raises(UserError, match="may not be spent yet"):
            table.call(lambda command=command: session.send(command))
    newcomer = character_named(session.campaign.guide, AGNES)
    table.call(lambda: session.do(joining(session.campaign.state, newcomer)))
    table.call(lambda: session.send(Spend(who=newcomer.id, amount=3, anyway=True)))
    table.call(lambda: session.campaign.answer({"puzzle_pieces.begin": True}))
    table.call(session.reach_the_end)
    phone.until(lambda: "Add XP spent" in phone.words())
