"""Taking, swapping and losing a seat, watching without one, and going on after a death."""

from playwright.sync_api import expect

from drowned_city.campaigns.actions import editing
from drowned_city.engine.journal import Adjustment
from tests.support.browsers import control, tap
from tests.support.scripts import AGNES, DAISY, ROLAND, SKIDS, WENDY
from tests.support.table import carry_on, rice_is_rescued_and_roland_killed


def set_status(table, status, *whom):
    campaign = table.session.campaign
    changes = [Adjustment(op="set", field="status", who=who, value=status) for who in whom]
    table.call(lambda: campaign.do(editing(campaign.state, changes)))


def plays(page, name):
    expect(page.locator("#head .title")).to_have_text(name)


def test_two_in_each_other_s_seats_swap_at_a_full_table(table, phone, client):
    client(table).sit(SKIDS), client(table).sit(WENDY)
    first, second = phone(table, "Roland Banks"), phone(table, "Agnes Baker")
    tap(first, "Me", "Play someone else")
    expect(control(first, "Agnes Baker")).to_contain_text("free when that player leaves it")
    tap(first, "Leave my seat")
    tap(second, "Me", "Play someone else", "Roland Banks")
    tap(first, "Agnes Baker")
    plays(first, "Agnes Baker"), plays(second, "Roland Banks")


def test_a_phone_left_behind_by_a_closed_campaign_says_what_to_do(table, phone):
    page = phone(table, "Roland Banks")
    table.call(table.sharing.pause)
    expect(page.locator("#link")).to_contain_text("Trying again")
    expect(page.locator("#link")).to_contain_text("scan the new code", timeout=30_000)


def test_a_seat_outlasts_cleared_storage_with_one_tap(table, phone):
    page = phone(table, "Roland Banks")
    page.evaluate("localStorage.clear()")
    page.reload()
    tap(page, "Roland Banks")
    plays(page, "Roland Banks")


def test_a_phone_is_told_why_it_lost_its_seat_and_can_take_it_back(table, client):
    owner, other = client(table).sit(ROLAND), client(table).listen()
    owner.close()
    other.until(lambda: "that is away" in other.words("seats"))
    assert other.tap("sit", seat=ROLAND) == ""
    assert "took the seat of Roland Banks while this one was away" in owner.listen().words("seats")
    assert owner.tap("sit", seat=ROLAND) == ""
    other.until(lambda: "has come back for its seat" in other.words("seats"))
    assert other.tap("sit", seat=ROLAND) == "Another phone is playing Roland Banks."


def test_anyone_may_watch(table, phone, client):
    page, roland = phone(table), client(table).sit(ROLAND)
    assert roland.tap("draw") == ""
    for tab, words in (("Test", "Roland Banks"), ("Story", "Court"), ("Log", "Campaign notes"), ("Rules", "Flood")):
        tap(page, tab)
        expect(page.locator("#main")).to_contain_text(words)
        expect(page.locator("#dock")).to_be_empty()


def test_a_killed_player_is_told_and_chooses_a_replacement(table, phone):
    page = phone(table, "Roland Banks")
    set_status(table, "killed", ROLAND)
    expect(page.locator("#head")).to_contain_text("Killed")
    tap(page, "Me")
    expect(page.locator("#main")).to_contain_text("Roland Banks is out of the campaign: Killed.")
    tap(page, "Choose a replacement")
    page.get_by_role("searchbox").fill("mateo")
    page.locator("dialog[open] summary").first.tap()
    tap(page, "Join with the 5 XP that their card starts with")
    plays(page, "Father Mateo")
    assert table.session.campaign.state.log.playing[-1].values["xp_earned"] == 5
    expect(control(page, "Draw")).to_be_visible()


def test_only_someone_who_sits_out_can_come_back(table, client):
    roland, agnes, wendy = (client(table).sit(who) for who in (ROLAND, AGNES, WENDY))
    set_status(table, "absent", ROLAND), set_status(table, "killed", AGNES)
    roland.until(lambda: "Roland Banks is sitting out." in roland.words("way on"))
    assert "not playing in this game" in roland.tap("draw")
    assert "only in the window" in agnes.tap("come_back")
    assert "out of the game" in wendy.tap("step_in", name="Daisy Walker")
    assert roland.tap("come_back") == "" and roland.tap("draw") == ""


def test_nobody_steps_in_until_the_resolution_has_paid_its_xp(library, serve, client):
    table = serve(rice_is_rescued_and_roland_killed(library))
    roland, skids, campaign = client(table).sit(ROLAND), client(table).sit(SKIDS), table.session.campaign
    assert "once this resolution is over" in roland.tap("step_in", name="Agnes Baker")
    assert "once this resolution is over" in skids.tap("come_back")
    assert "Choose a replacement" not in roland.words("way on") and "returns" not in skids.words("way on")
    table.call(lambda: campaign.answer({"extracurricular_activity.rice": [DAISY]}))
    assert (roland.tap("step_in", name="Agnes Baker"), skids.tap("come_back")) == ("", "")
    assert {one.id: one.values["xp_earned"] for one in campaign.state.log.playing} == {DAISY: 5, SKIDS: 0, AGNES: 0}


def test_when_everyone_has_died_the_phones_read_the_ending(table, phone):
    page, campaign = phone(table, "Roland Banks"), table.session.campaign
    tap(page, "Story")
    set_status(table, "killed", ROLAND, SKIDS, AGNES, WENDY)
    table.call(lambda: carry_on(campaign, lambda state: state.finished))
    table.call(lambda: table.session.reading.turn(-1))
    tap(page, "Next")
    expect(control(page, "Next")).to_be_disabled()
    tap(page, "Me")
    expect(page.locator("#main")).to_contain_text("the campaign is lost")
