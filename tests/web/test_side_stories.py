import pytest

from drowned_city.campaigns.actions import joining
from drowned_city.campaigns.roster import character_named
from drowned_city.campaigns.side_stories import entering_side_story
from drowned_city.errors import UserError
from drowned_city.session.commands.own_lines import answers_so_far
from drowned_city.session.commands.side_stories import EnterSideStory, RecordSideStory
from drowned_city.session.commands.spending import Spend
from drowned_city.views.story.complaints import complaint_about
from drowned_city.views.table.heading import table_title
from tests.support.scripts import AGNES, DAISY, ROLAND, WEST, held_back_in_innsmouth, save, save_before, up_to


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
    table.call(session.reach_the_end)
    phone.until(lambda: "may not be spent yet" in phone.words("spending"))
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


def alone(library, story, party=(ROLAND, DAISY)):
    script = {"guide": story, "difficulty": "standard", "investigators": list(party), "chapters": {story: {}}}
    return save(library, script)


def at_the_question(table, *phones):
    table.call(lambda: table.session.reading.turn(99))
    for phone in phones:
        phone.until(lambda phone=phone: phone.parts["asked"])


def answer_to(table, key):
    return table.call(lambda: table.session.campaign.state.answered[key].answer)


def test_a_reward_for_one_is_claimed_by_one_phone_and_the_others_see_by_whom(library, serve, client):
    table = serve(alone(library, "war_of_the_outer_gods"))
    for answers in ({"war_of_the_outer_gods.resolution": "R1"}, None):
        table.call(lambda given=answers: table.session.campaign.answer(given or answers_so_far(table.session)))
    roland, daisy = client(table).sit(ROLAND), client(table).sit(DAISY)
    at_the_question(table, roland, daisy)
    hers, his = daisy.command_of("Daisy", "asked"), roland.command_of("Roland", "asked")
    assert roland.tap(**his, value=True) == ""
    assert daisy.tap(**hers, value=True) == "Taken by Roland Banks"
    assert "Taken by Roland Banks" in daisy.words("asked")
    assert (roland.tap(**his, value=False), daisy.tap(**hers, value=True)) == ("", "")
    assert table.call(lambda: answers_so_far(table.session))[hers["key"]] == [DAISY]


def test_each_packs_one_supply_or_none_on_their_own_phone(library, serve, client):
    campaign = alone(library, "relics_of_the_past", ("08007", ROLAND))
    while campaign.state.open[0].id != "packed":
        campaign.undo()
    table = serve(campaign)
    jack, roland = client(table).sit("08007"), client(table).sit(ROLAND)
    at_the_question(table, jack, roland)
    compass = jack.command_of("Compass", "asked")
    assert jack.tap(**jack.command_of("Chalk", "asked"), on=True) == ""
    assert jack.tap(**compass, on=True) == "Pick at most 1: supplies."
    assert roland.tap(**roland.command_of("Leave mine as it is", "asked")) == ""
    assert roland.tap(**roland.command_of("Confirm", "asked")) == ""
    assert answer_to(table, "relics_of_the_past.packed") == {"08007": ["chalk"]}


def test_a_player_with_nothing_to_say_can_leave_a_form_of_several_questions(library, serve, client):
    table = serve(alone(library, "the_blob"))
    table.call(lambda: table.session.campaign.answer({"the_blob.resolution": "R1"}))
    phones = client(table).sit(ROLAND), client(table).sit(DAISY)
    at_the_question(table, *phones)
    assert len(table.session.campaign.state.open) > 1
    for phone in phones:
        assert phone.tap(**phone.command_of("Leave mine as it is", "asked")) == ""
    assert phone.tap(**phone.command_of("Confirm", "asked")) == ""
    assert answer_to(table, "the_blob.defeated") == {}


def test_a_name_saved_on_a_phone_during_the_game_is_in_the_log(library, serve, client):
    table = serve(alone(library, "the_eternal_slumber"))
    phone = client(table).sit(ROLAND)
    [card] = phone.found("in play", "the_eternal_slumber.allies")
    assert phone.tap(**card["blocks"][-1]["command"], value="Leo De Luca") == ""
    assert table.call(lambda: list(table.session.campaign.state.log.values["abyss_taken"])) == ["Leo De Luca"]


def test_boxes_that_nobody_has_ticked_can_be_confirmed_on_a_phone(library, serve, client):
    table = serve(alone(library, "the_eternal_slumber"))
    phone = client(table).sit(ROLAND)
    confirm = phone.found("in play", "the_eternal_slumber.taken")[-1]
    assert confirm["command"]["answers"] == {"the_eternal_slumber.taken": []}


def test_a_phone_says_what_a_form_lacks_before_it_is_confirmed(library, serve, client):
    table = serve(alone(library, "the_blob"))
    table.call(lambda: table.session.campaign.answer({"the_blob.resolution": "no_resolution"}))
    roland, daisy = client(table).sit(ROLAND), client(table).sit(DAISY)
    at_the_question(table, roland, daisy)
    assert roland.tap("fill_in", key="the_blob.defeated", part=ROLAND, value="mental") == ""
    assert daisy.tap("fill_in", key="the_blob.defeated", part=DAISY, value=None) == ""
    assert "needs an answer for Daisy Walker" in daisy.words("asked") and "Everyone has" not in daisy.words("asked")


def test_the_last_page_says_that_a_side_story_has_lost_the_campaign(library, serve, client):
    script = up_to(WEST, "the_western_wall", side_stories=["the_blob"])
    script["chapters"]["the_blob"] = {"resolution": "R1"}
    table = serve(save(library, script))
    phone = client(table).sit(ROLAND)
    at_the_question(table, phone)
    assert "The campaign is lost." in phone.words("asked")


def test_a_campaign_s_own_ending_gives_its_result_once(library, serve, client):
    table = serve(save(library, WEST))
    phone = client(table).sit(ROLAND)
    table.call(lambda: table.session.reading.turn(99))
    phone.until(lambda: "You have won the campaign." in phone.words("story"))
    assert not phone.parts["asked"]


def test_a_home_made_side_story_is_the_current_game_on_a_phone_until_its_results_are_in(library, serve, client):
    table = serve(save_before(library, WEST, "the_apiary"))
    phone, session = client(table).sit(ROLAND), table.session
    table.call(lambda: session.send(EnterSideStory(title="R&D <b>")))
    at_the_question(table, phone)
    phone.until(lambda: "R&D <b>" in phone.words("head") and "You are playing R&D <b>." in phone.words("asked"))
    assert "The Apiary" not in phone.words("head") + phone.words("asked")
    [story] = table.call(lambda: session.campaign.state.typed_stories)
    table.call(lambda: session.send(RecordSideStory(story=story, results=())))
    phone.until(lambda: "Before The Apiary" in phone.words("head"))


def test_two_cannot_keep_one_guest_on_any_screen_though_an_import_may(library, serve, client):
    gala = {"ally": "lodge", "resolution": "R1", "victory": 0, "scoring": "total", "score": 9}
    table = serve(alone(library, "the_midwinter_gala"))
    campaign = table.session.campaign
    while campaign.state.open[0].id != "guest":
        table.call(lambda: campaign.answer({one.key: gala.get(one.id, one.default) for one in campaign.state.open}))
    roland, daisy = client(table).sit(ROLAND), client(table).sit(DAISY)
    at_the_question(table, roland, daisy)
    asked, key = campaign.state.open, "the_midwinter_gala.guest"
    assert roland.tap(kind="fill_in", key=key, part=ROLAND, value="nova_malone") == ""
    assert daisy.tap(kind="fill_in", key=key, part=DAISY, value="nova_malone") == "Taken by Roland Banks"
    both = {key: {ROLAND: "nova_malone", DAISY: "nova_malone"}}
    assert complaint_about(asked, both) == "No two may be alike: Guest kept."
    table.call(lambda: campaign.answer(both))
    assert answer_to(table, key) == both[key]
