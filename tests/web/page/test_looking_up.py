from playwright.sync_api import expect

from drowned_city.campaigns.actions import founding
from drowned_city.campaigns.roster import character_named
from drowned_city.catalogue.guides import load_guide
from drowned_city.session.commands.steps import RedoAtTable, UndoAtTable
from tests.support.browsers import control, tap
from tests.support.look_ups import add_fair, at_the_fair
from tests.support.scripts import DAISY, save
from tests.support.table import carry_on


def test_an_entry_is_found_read_and_answered_on_a_phone(library, tmp_path, serve, phone, client):
    add_fair(tmp_path)
    table = serve(save(library, at_the_fair()))
    page, daisy = phone(table, "Roland Banks"), client(table).sit(DAISY)
    assert "Zora" not in daisy.words("game") and daisy.found("entries of codex", "z") == []
    tap(page, "Game")
    page.get_by_role("searchbox").fill("12")
    page.get_by_role("button", name="12 · The Ring Toss").tap()
    expect(page.locator("#main")).to_contain_text("The barker hands you a ring.")
    tap(page, "On the peg", "Confirm")
    expect(page.get_by_role("searchbox")).to_have_value("")
    assert "already been answered" in daisy.tap("answer", answers={"midway.codex#1": "theta"})

    def after(command):
        table.call(lambda: table.session.send(command))
        state = table.session.campaign.state
        return state.open[0].id, state.log.values["prizes"], state.moment.answers["codex"]

    steps = [after(one) for one in (UndoAtTable(), UndoAtTable(), RedoAtTable(), RedoAtTable())]
    assert steps == [
        ("toss", 0, {"12": 1}),
        ("resolution", 0, {}),
        ("toss", 0, {"12": 1}),
        ("resolution", 1, {"12": 1}),
    ]


def test_what_is_typed_outlasts_another_players_entry_and_its_undo(library, tmp_path, serve, phone, client):
    add_fair(tmp_path)
    table = serve(save(library, at_the_fair()))
    page, daisy = phone(table, "Roland Banks"), client(table).sit(DAISY)
    tap(page, "Game")
    field = page.get_by_role("searchbox")
    field.fill("zor")
    assert daisy.tap("answer", answers={"midway.codex#1": "theta"}) == ""
    expect(page.locator("#main")).to_contain_text("Gain 1 resource.")
    expect(field).to_have_value("zor")
    expect(field).to_be_focused()
    page.get_by_role("button", name="1 · Madame Zora").tap()
    expect(page.locator("#main")).to_contain_text("She shuts her eyes.")
    expect(field).to_have_value("")
    table.call(lambda: table.session.send(UndoAtTable()))
    expect(page.locator("#main")).to_contain_text("Gain 1 resource.")
    expect(field).to_have_value("")


def test_flashbacks_wait_behind_one_button(library, serve, phone):
    guide = load_guide("the_innsmouth_conspiracy")
    campaign = library.create("Innsmouth", guide, [founding(guide, [character_named(guide, DAISY)])])
    carry_on(campaign, lambda state: state.in_game)
    page = phone(serve(campaign), "Daisy Walker")
    tap(page, "Game")
    expect(control(page, "Advance the act")).to_be_in_viewport()
    expect(control(page, "Flashback II")).to_have_count(0)
    tap(page, "Flashbacks", "Flashback II")
    expect(page.locator("#main")).to_contain_text("The deck of a fishing boat")
    expect(page.locator("dialog[open]")).to_have_count(0)
