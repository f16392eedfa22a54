"""Each player answers what is theirs, ticks the setup with the window, and learns nothing before it is read."""

from playwright.sync_api import expect

from drowned_city.campaigns.actions import editing
from drowned_city.campaigns.roster import character_named
from drowned_city.campaigns.starting import CampaignPlan
from drowned_city.catalogue.guides import load_guide
from drowned_city.engine.journal import Adjustment
from drowned_city.session.forms import open_form
from drowned_city.session.ticks import is_ticked
from tests.support.browsers import control, double_tap, tap
from tests.support.scripts import AGNES, DAISY, ROLAND, SKIDS, WENDY
from tests.support.table import carry_on, other_game, started_at


def read_to_the_end(table):
    table.call(lambda: table.session.reading.turn(99))


def test_players_pick_their_tasks_on_their_phones(library, serve, phone, client):
    campaign = started_at(library, "one_last_job")
    carry_on(campaign, lambda state: state.open[0].id == "tasks")
    table, key = serve(campaign), campaign.state.open[0].key
    roland, daisy = phone(table, "Roland Banks"), client(table).sit(DAISY)
    read_to_the_end(table)
    assert daisy.tap("fill_in", key=key, part=DAISY, value="good_money") == ""
    assert daisy.tap("confirm_lines", key=key) == "Waiting for Roland Banks."
    roland.get_by_role("button", name="A question for you").tap()
    expect(control(roland, "Good Money")).to_contain_text("Taken by Daisy Walker")
    tap(roland, "Walk in Faith", "Confirm")
    expect(control(roland, "Walk in Faith")).to_have_count(0)
    assert table.session.campaign.state.answered[key].answer == {ROLAND: "walk_in_faith", DAISY: "good_money"}


def test_after_a_game_each_fills_in_their_own_line_and_is_told_where_the_rest_goes(table, phone, client):
    page, campaign = phone(table, "Roland Banks"), table.session.campaign
    tap(page, "Story")
    read_to_the_end(table)
    expect(page.locator("#main")).to_contain_text("says how it ended on the computer")
    table.call(lambda: carry_on(campaign, lambda state: state.open[0].id == "victory"))
    read_to_the_end(table)
    expect(page.locator("#main .banner")).to_contain_text("on the computer, under Guide: victory points")
    with page.expect_response("**/tap"):
        page.get_by_role("checkbox", name="Roland Banks").tap()
    key = "court_of_the_ancients.task_progress"
    assert table.call(lambda: open_form(table.session).values[key]) == [ROLAND]
    assert "only in the window" in client(table).sit(AGNES).tap("confirm_lines", key=key)
    page.get_by_text("Did a card do something more?").tap()
    tap(page, "Increase Extra mental trauma")
    expect(control(page, "Decrease Extra mental trauma")).to_be_enabled()


def test_several_things_are_picked_one_after_another(library, serve, client):
    campaign = other_game(library, "runescape_kingdoms", None)
    carry_on(campaign, lambda state: state.open[0].id == "starting_skills")
    table, question = serve(campaign), campaign.state.open[0]
    first, second = (client(table).sit(one.id) for one in question.subjects)
    skills = [one.id for one in question.next_draws("Player 1", [])][: question.count]
    assert "not on the table" in first.tap("pick_own", key=question.key, option="flying")
    for skill in skills:
        assert "Waiting for Player 1" in first.tap("confirm_lines", key=question.key)
        assert [one.tap("pick_own", key=question.key, option=skill) for one in (first, second)] == ["", ""]
    assert second.tap("confirm_lines", key=question.key) == ""
    assert table.session.campaign.state.answered[question.key].answer == {"Player 1": skills, "Player 2": skills}


def test_a_setup_is_a_checklist_shared_with_the_window(library, serve, phone):
    table = serve(started_at(library, "the_western_wall"))
    table.call(lambda: table.session.reading.turn(-99))
    page = phone(table, "Roland Banks")
    tap(page, "Story")
    double_tap(control(page, "Next"), 400)
    expect(page.locator("#dock")).to_contain_text("2 of")
    read_to_the_end(table)
    with page.expect_response("**/tap"):
        double_tap(page.get_by_role("checkbox").nth(2), 200)
    keys = table.call(lambda: [line.tick for line in table.session.reading.view().lines if line.tick])
    assert table.call(lambda: [key for key in keys if is_ticked(table.session, key)]) == [keys[2]]


def test_a_death_is_not_shown_before_it_is_read(table, client):
    campaign, phone = table.session.campaign, client(table).sit(ROLAND)
    worn = [Adjustment(op="set", field="physical", who=ROLAND, value=8)]
    table.call(lambda: campaign.do(editing(campaign.state, worn)))
    table.call(lambda: campaign.answer({campaign.state.open[0].key: "no_resolution"}))
    defeated = dict.fromkeys((ROLAND, SKIDS, AGNES, WENDY), "physical")
    answers = {one.key: defeated if one.id == "defeated" else one.default for one in campaign.state.open}
    table.call(lambda: campaign.answer(answers))
    assert campaign.state.log.members[ROLAND].status == "killed" and phone.tap("turn_page", back=True) == ""
    while table.call(lambda: table.session.reading.state_as_read().log.members[ROLAND].status) == "active":
        assert "Killed" not in phone.words() and phone.tap("turn_page") == ""
    assert "Roland Banks is out of the campaign: Killed." in phone.words("way on")


def test_a_player_is_told_what_they_have_still_to_answer_and_not_to_wait_for_themselves(library, serve, client):
    guide = load_guide("the_dream_eaters")
    plan = CampaignPlan(guide, [character_named(guide, WENDY)], half="a")
    campaign = library.create("Friday", guide, [plan.first_action({})])
    carry_on(campaign, lambda state: state.open[0].id == "dream")
    for answer in ("drifter", True):
        campaign.answer({campaign.state.open[0].key: answer})
    table = serve(campaign)
    read_to_the_end(table)
    assert "Still to answer: basic weakness and trauma." in client(table).sit(WENDY).words("asked")
