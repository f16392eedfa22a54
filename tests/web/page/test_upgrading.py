"""Spending XP on a phone, and putting it right."""

import pytest
from playwright.sync_api import expect

from drowned_city.campaigns.decks.changes import deck_of as attached
from drowned_city.exchange.decks.reading import read_deck
from drowned_city.session.commands.decks import AttachDeck
from tests.support.browsers import control, double_tap, tap
from tests.support.decks import OCTGN, ROLANDS, code_of, deck_of
from tests.support.scripts import DAISY, ROLAND, WEST, save_before
from tests.support.table import carry_on


@pytest.fixture
def table(library, serve):
    """Roland has 7 unspent XP."""
    table = serve(save_before(library, WEST, "the_drowned_quarter"))
    table.call(lambda: table.session.reading.turn(99))
    return table


def unspent(page, xp):
    expect(page.locator(".tile", has_text="Unspent XP")).to_have_text(f"Unspent XP{xp}")


def test_a_deck_is_upgraded_at_its_price_and_taken_back(table, phone):
    table.call(lambda: table.session.send(AttachDeck(who=ROLAND, deck=deck_of(ROLANDS))))
    page = phone(table, "Roland Banks")
    tap(page, "Me", "Upgrade my deck")
    double_tap(control(page, "Add Beat Cop (2)"), 300)
    expect(page.locator(".total")).to_contain_text("Costs 2 XP, and leaves 5")
    page.get_by_role("searchbox").fill("hunter's armor")
    tap(page, "Add Hunter's Armor", "Hunter's Armor", "Increase Durable", "Increase Durable", "Close")
    page.get_by_role("searchbox").fill("knife")
    tap(page, "Take out Knife")
    expect(page.locator(".total")).to_contain_text("Costs 4 XP, and leaves 330 of 30 cards")
    tap(page, "Confirm")
    unspent(page, 3)
    slots = table.call(lambda: attached(table.session.campaign.state, ROLAND).slots)
    assert [slots.get(code_of(one)) for one in ("Beat Cop 2", "Hunter's Armor", "Knife")] == [1, 1, 1]
    expect(page.get_by_role("checkbox", name="Unsleeve 1× Knife")).to_be_visible()
    page.get_by_role("button", name="Correct: ").tap()
    tap(page, "Take it back")
    unspent(page, 7)


def test_an_upgrade_in_hand_can_be_finished_after_the_others_have_started_the_game(table, phone, client):
    page = phone(table, "Roland Banks")
    tap(page, "Me", "Upgrade my deck")
    page.get_by_role("searchbox").fill("shotgun")
    tap(page, "Add Shotgun (4)")
    expect(page.locator(".total")).to_contain_text("Costs 4 XP")
    session = table.session
    table.call(lambda: (carry_on(session.campaign, lambda state: state.in_game), session.reading.turn(99)))
    daisy = client(table).sit(DAISY)
    assert daisy.tap("draw") == "" and "Upgrade my deck" not in daisy.words("spending")
    expect(page.locator("#head")).to_contain_text("Daisy Walker")
    tap(page, "Confirm")
    unspent(page, 3)
    expect(control(page, "Upgrade my deck")).to_have_count(0)


def test_the_sheet_stays_open_while_the_others_read_on(library, serve, phone):
    table = serve(save_before(library, WEST, "the_western_wall"))  # Roland has 3 XP.
    table.call(lambda: table.session.reading.turn(99))
    page = phone(table, "Roland Banks")
    tap(page, "Me", "Upgrade my deck")
    page.get_by_role("searchbox").fill("beat cop")
    table.call(lambda: carry_on(table.session.campaign, lambda state: not state.upcoming))
    expect(page.get_by_text("The story is still being read")).to_be_attached()
    tap(page, "Add Beat Cop (2)", "Confirm")
    unspent(page, 1)


def test_the_level_of_a_card_from_an_octgn_list_is_asked_before_it_is_paid_for(table, phone):
    listed = read_deck(OCTGN.replace("Andy Van Nortwick", "Beat Cop"))
    table.call(lambda: table.session.send(AttachDeck(who=ROLAND, deck=listed)))
    page = phone(table, "Roland Banks")
    tap(page, "Me", "Upgrade my deck", "Add Beat Cop (2)")
    expect(page.locator(".total")).to_contain_text("Say which level")
    tap(page, "Beat Cop, copy 1: level 0")
    expect(page.locator(".total")).not_to_contain_text("Say which level")
    tap(page, "Confirm")
    unspent(page, 5)


def test_with_no_deck_a_card_is_bought_by_name_or_a_number_is_typed(table, phone):
    page = phone(table, "Roland Banks")
    tap(page, "Me", "Upgrade my deck")
    page.get_by_role("searchbox").fill("shotgun")
    tap(page, "Add Shotgun (4)", "Confirm")
    unspent(page, 3)
    tap(page, "Add XP spent")
    expect(page.get_by_role("dialog")).to_contain_text("You have 3 to spend.")
    page.get_by_role("spinbutton").fill("33")
    page.get_by_role("textbox").fill("Charisma")
    double_tap(control(page, "Save"), 400)
    expect(page.get_by_role("dialog")).to_contain_text("has only 3 left")
    unspent(page, 3)
    tap(page, "Spend it anyway")
    unspent(page, "−30")
    tap(page, "Correct: Charisma")
    page.get_by_role("spinbutton").fill("3")
    page.get_by_role("spinbutton").press("Enter")
    unspent(page, 0)


def test_rules_finds_a_card(table, client):
    assert client(table).listen().found("rules", "shotgun")[0]["text"] == "Shotgun (4)"


def test_the_decks_list_stays_open_while_a_card_is_exiled(table, phone):
    table.call(lambda: table.session.send(AttachDeck(who=ROLAND, deck=deck_of(ROLANDS))))
    page = phone(table, "Roland Banks")
    tap(page, "Me", "Upgrade my deck")
    page.locator("summary", has_text="Assets").tap()
    tap(page, "Knife", "It was exiled")
    expect(page.locator(".total")).to_contain_text("29 of 30 cards")
    expect(control(page, "Add Knife")).to_be_visible()


def test_a_blank_on_an_upgrade_sheet_is_filled_from_its_options(table, client):
    table.call(lambda: table.session.send(AttachDeck(who=ROLAND, deck=deck_of(f"{ROLANDS}; Living Ink"))))
    phone = client(table).sit(ROLAND)
    for skill in ("Combat", "Agility"):
        phone.parts["card"] = phone.found("card", "slots 09079")
        assert phone.tap(**phone.command_of(skill, "card")) == ""
    assert phone.tap("confirm_upgrade", cost=0) == ""
    assert table.call(lambda: attached(table.session.campaign.state, ROLAND).sheets) == {"09079": {0: (0, "agility")}}
