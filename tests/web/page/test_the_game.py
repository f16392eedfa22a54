"""What a player does at the table needs no laptop, in any of the games."""

from playwright.sync_api import expect

from drowned_city.campaigns.side_stories import entering_side_story
from drowned_city.views.table.counters import counter_views
from drowned_city.views.table.rounds import course_view
from drowned_city.views.table.victory import victory_view
from tests.support.browsers import control, double_tap, spot, tap
from tests.support.scripts import DAISY, ROLAND, WEST, save_before
from tests.support.table import carry_on, other_game, started_at


def counter(table, name, who=None):
    return table.call(lambda: next(one.value for one in counter_views(table.session.table, who) if one.name == name))


def test_doom_the_round_and_a_victory_card(library, serve, phone, client):
    table = serve(started_at(library, "the_western_wall"))
    page, daisy = phone(table, "Roland Banks"), client(table).sit(DAISY)
    tap(page, "Game")
    double_tap(control(page, "End round 1"), 500)
    page.link.delay = 0.4
    tap(page, "Increase Doom")
    assert daisy.tap("set_tracked", what="doom", more=1) == ""
    expect(page.get_by_role("group", name="Doom", exact=True)).to_contain_text("3/13")
    page.link.delay = 0
    assert "Coral Star Spawn" not in daisy.words("game")
    tap(page, "Victory display", "Another card…")
    for typed, said in (("co", "Type at least 3 letters"), ("ghoul", "No other card of this game has that name")):
        page.get_by_role("searchbox").fill(typed)
        expect(page.locator("dialog[open]")).to_contain_text(said)
    page.get_by_role("searchbox").fill("coral")
    page.get_by_role("button", name="Coral Star Spawn").tap()
    expect(page.get_by_role("checkbox", name="Coral Star Spawn")).to_be_checked()
    tap(page, "Advance the act", "Advance")
    expect(page.locator("#main .banner")).to_contain_text("The game is over")
    course = table.call(lambda: course_view(table.session.table))
    assert (course.round, course.doom) == (2, 3) and table.call(lambda: victory_view(table.session.table).total) > 0


def test_cthulhu_s_board_and_marker(library, serve, client):
    table = serve(started_at(library, "the_doom_of_arkham_part_2"))
    phone = client(table).sit(ROLAND)
    assert phone.tap(**phone.command_of("Hoary Wings", "game"), value=1) == "" and counter(table, "Hoary Wings") == 1
    phone.parts["places"] = phone.found("places")
    move = phone.command_of("Move Cthulhu here", "places")
    assert phone.tap(**move) == ""
    assert ["Cthulhu" in one.get("detail", "") for one in phone.found("places") if one["key"] == move["place"]] == [
        True
    ]


def test_what_happens_in_play_is_ticked_on_a_phone(library, serve, phone):
    table = serve(started_at(library, "one_last_job"))
    page = phone(table, "Roland Banks")
    tap(page, "Game")
    with page.expect_response("**/tap"):
        page.locator(".card", has_text="During the game").get_by_role("checkbox").tap()
    assert table.session.campaign.state.answered["one_last_job.alien_language"].answer is True


def test_runescape_rolls_are_each_player_s_own_and_the_sheet_is_written_on(library, serve, phone, client):
    campaign = other_game(library, "runescape_kingdoms", None)
    carry_on(campaign, lambda state: state.open[0].id == "quests")
    table = serve(campaign)
    page, other = phone(table, "Player 1"), client(table).sit("Player 2")
    chance = page.locator(".figure").text_content()
    assert other.tap(**other.command_of("Difficulty", "setting"), more=3) == "" and chance not in other.words("setting")
    assert counter(table, "Difficulty", "Player 1") == 6
    table.rig(10, 10, 10, 10)
    spots = [spot(control(page, name)) for name in ("Magic", "Roll")]
    page.link.delay = 0.4
    for one in (*spots, spots[1]):
        page.touchscreen.tap(*one)
    expect(page.locator(".stage")).to_contain_text("Player 1: Magic")
    page.link.delay = 0

    def sheet():
        return table.call(lambda: dict(table.session.campaign.state.log.sheet("Player 1")))

    assert sheet()["magic_xp"] == 1
    tap(page, "Take it back")
    expect(page.locator(".stage")).to_contain_text("Nothing rolled yet")
    assert sheet()["magic_xp"] == 0
    tap(page, "Me", "Increase GP", "Add to: Inventory")
    page.get_by_role("textbox").fill("Rune scimitar")
    tap(page, "Add")
    expect(control(page, "Remove Rune scimitar")).to_be_visible()
    assert (
        sheet()["inventory"] == ("Rune scimitar",) and sheet()["gp"] == campaign.state.log.sheet("Player 1")["gp"] + 1
    )
    assert spot(control(page, "Increase Magic"))[1] == spot(control(page, "Increase Magic XP"))[1]


def test_legends_sheets_and_conan_s_counters(library, serve, client):
    campaign = other_game(library, "legends_untold", None)
    carry_on(campaign, lambda state: state.open[0].id == "first_across")
    table = serve(campaign)
    hero, time = client(table).sit("Player 1"), campaign.state.log.values["time"]
    assert hero.tap(**hero.command_of("Momentum", "sheet"), value="drained") == ""
    assert hero.tap(**hero.command_of("Time spent", "log"), value=1) == ""
    assert hero.tap(**hero.command_of("Momentum", "sheet"), value="asleep") != ""
    log = table.session.campaign.state.log
    assert (log.sheet("Player 1")["momentum"], log.values["time"]) == ("drained", time + 1)
    campaign = other_game(library, "conan_shadow_kingdom", None)
    carry_on(campaign, lambda state: state.open[0].id == "resolution")
    hero = client(table := serve(campaign)).sit("Player 1")
    assert hero.tap(**hero.command_of("End of turn", "game")) == "" and counter(table, "Turn") == 2


def test_an_arkham_campaign_s_own_log_is_not_a_phone_s_to_write(table, client):
    phone = client(table).sit(ROLAND)
    for field, shared in (("chaos_bag", True), ("xp_spent", False), ("status", False)):
        assert "not on the table" in phone.tap("write_on_sheet", field=field, shared=shared, op="set", value=0)
    assert phone.tap("write_on_sheet", field="mental", op="add", value=1) == ""


def test_a_side_story_is_the_current_game(sample_packages, library, serve, client):
    table = serve(save_before(library, WEST, "the_drowned_quarter"))
    phones, campaign = [client(table, "en").sit(ROLAND), client(table, "es").sit(DAISY)], table.session.campaign
    table.call(lambda: campaign.do(entering_side_story(campaign.state, "the_night_ferry")))
    table.call(lambda: carry_on(campaign, lambda state: state.open[0].id == "resolution"))
    game = table.call(lambda: table.session.revision.game)
    for phone in phones:
        phone.until(lambda phone=phone: phone.parts["revision"]["game"] == game)
        assert phone.tap("draw") == ""
        assert campaign.state.visits[-1].title in phone.words("head") and "Drowned Quarter" not in phone.words(
            "head", "story"
        )


def test_only_the_hero_who_is_called_can_roll(library, serve, client):
    campaign = other_game(library, "legends_untold", None)
    carry_on(campaign, lambda state: state.open[0].id == "readiness")
    table, scout = serve(campaign), next(one.id for one in campaign.state.log.playing if one.values["place"] == "scout")
    phones = {one.id: client(table).sit(one.id) for one in campaign.state.log.playing}
    called, other = phones.pop(scout), phones.popitem()[1]
    roll = called.command_of("Roll", "actions")
    assert f'"{roll["dice"]}"' not in other.words("setting") and "not on the table" in other.tap(**roll)
    assert called.tap(**roll) == ""


def test_a_player_takes_back_their_own_advance(library, serve, phone, client):
    table = serve(started_at(library, "the_western_wall"))
    page, daisy = phone(table, "Roland Banks"), client(table).sit(DAISY)
    tap(page, "Game", "Advance the act", "Advance")
    expect(page.locator("#main .banner")).to_contain_text("The game is over")
    assert daisy.tap("draw", token="0") == "" and "Take back my advance" not in daisy.words()
    tap(page, "Take back my advance")
    page.get_by_role("button", name="Go back to").tap()
    expect(page.locator("#main .banner")).to_have_count(0)
    assert not table.call(lambda: course_view(table.session.table)).act.finished and len(table.tests) == 1


def test_the_excelsiors_two_leads_are_named_on_a_phone(library, serve, phone):
    campaign = save_before(library, WEST, "the_apiary")
    campaign.do(entering_side_story(campaign.state, "murder_at_the_excelsior_hotel"))
    carry_on(campaign, lambda state: state.in_game)
    campaign.answer({campaign.state.during_play[0].key: "the_truth"})
    carry_on(campaign, lambda state: state.open[0].id == "clues")
    table, key = serve(campaign), campaign.state.open[0].key
    page = phone(table, "Roland Banks")
    tap(page, "Game")
    page.get_by_role("checkbox", name="Alien Device").tap()
    expect(control(page, "Confirm")).to_be_disabled()
    page.get_by_role("checkbox", name="Tome of Rituals").tap()
    tap(page, "Confirm")
    expect(page.locator("#main")).to_contain_text("The True Culprit (v. IV)")
    assert table.session.campaign.state.answered[key].answer == ["device", "tome"]


def test_an_interlude_is_opened_and_answered_on_a_phone(library, serve, client):
    table = serve(started_at(library, "the_grand_vault"))
    phone, key = client(table).sit(ROLAND), "the_grand_vault.vault_core"
    assert "not on the table" in phone.tap("open_interlude", key="the_grand_vault.resolution")
    assert phone.tap(**phone.command_of("Confirm", "game")) == ""
    table.call(lambda: table.session.reading.turn(99))
    phone.until(lambda: key in phone.words("asked"))
    assert phone.tap(**(answer := phone.command_of("Confirm", "asked"))) == ""
    assert table.session.campaign.state.answered[key].answer == answer["answers"][key]


def test_an_act_that_forks_asks_where_it_leads(library, serve, phone):
    page = phone(serve(started_at(library, "one_last_job")), "Roland Banks")
    tap(page, "Game", "Advance the act", "We have turned the card over", "It leads to The O’Bannion Gang")
    expect(page.locator("#main")).to_contain_text("Act 2: The O’Bannion Gang")


def test_a_real_bag_s_token_and_a_new_place_are_entered(library, serve, client):
    table = serve(started_at(library, "the_doom_of_arkham_part_1"))
    phone = client(table).sit(ROLAND)
    [skull] = [one for one in phone.found("real bag")[0]["blocks"] if one["name"] == "Skull"]
    assert phone.tap(**skull["command"]) == "" and "Failed by 1" in phone.words()
    [shop] = phone.found("additions")
    assert phone.tap(**shop["command"]) == "" and phone.found("additions") == []
    assert phone.found("places")[-1]["text"] == shop["text"] == "Tillinghast Esoterica"


def test_starting_skills_are_picked_one_by_one_and_the_dice_have_odds(library, serve, phone):
    campaign = other_game(library, "runescape_kingdoms", "vampyre_slayer", ["Knight"])
    table = serve(campaign)
    table.call(lambda: table.session.reading.turn(99))
    page = phone(table, "Knight")
    tap(page, "Odds")
    expect(page.locator("details", has_text="Odds")).to_contain_text("150.0%75.0%")  # 1 success of 2 even chances
    tap(page, "Story", "Choose", "Magic", "Start again", "Choose", "Melee", "Choose", "Cooking", "Confirm")
    expect(control(page, "Start again")).to_have_count(0)
    sheet = table.call(lambda: table.session.campaign.state.log.sheet("Knight"))
    assert [sheet[skill] for skill in ("magic", "melee", "cooking")] == [1, 2, 2]
