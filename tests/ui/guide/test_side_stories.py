"""A guided side story, from the picker to the way back, and alone."""

import pytest
from PySide6.QtWidgets import QPlainTextEdit

from drowned_city.campaigns.saved.public_log import public_log
from drowned_city.errors import NotAllowed
from drowned_city.languages import speak
from drowned_city.session.commands.forms import FillIn
from drowned_city.session.commands.side_stories import EnterSideStory
from drowned_city.ui.library.package_card import PackageCard
from tests.support.front_door import add_investigator, one_after_another
from tests.support.menus import choose
from tests.support.player import click, in_dialog, named, settle, shows, visible
from tests.support.scripts import DAISY, ROLAND, WEST, save, save_before
from tests.support.sheet import fill, pick

pytestmark = pytest.mark.usefixtures("sample_packages")


def set_out(window, title):
    def act(dialog):
        pick(dialog, "Side story", title)
        click(dialog, "Pay and set out")

    with in_dialog(act):
        click(window.page, "Play a side story")


def visit(window, page):
    click(window.rail.buttons[page])
    settle()
    return window.page


def test_the_picker_says_what_it_costs_and_needs(library, open_window):
    def act(dialog):
        pick(dialog, "Side story", "The Toll House")
        assert shows(dialog, "Daisy has a ledger to return") and shows(dialog, "Daisy Walker: +3 XP")
        assert shows(dialog, "Roland Banks: +1 XP") and not shows(dialog, "cannot afford")
        click(dialog, "Cancel")

    with in_dialog(act):
        click(open_window(save_before(library, WEST, "the_apiary")).page, "Play a side story")


def test_it_is_the_current_game_on_every_page_until_it_is_over(library, open_window):
    window = open_window(save_before(library, WEST, "the_apiary"))
    for page in ("overview", "log", "rules", "history", "table", "guide"):  # So that each is built before.
        visit(window, page)
    set_out(window, "The Night Ferry")
    assert not shows(window.page, "Play a side story")
    click(window.page, "Continue: The Crossing")
    assert shows(window.page, "The gangway is down") and shows(window.page, "Everyone starts on the Deck")
    for page in ("overview", "history", "table"):
        assert shows(visit(window, page), "The Crossing"), page
    assert shows(visit(window, "rules"), "Nobody sees past the rail")
    click(visit(window, "guide"), "Resolution 1")
    click(window.page, "Confirm")
    click(window.page, "Continue: The Landing")
    click(window.page, "Daisy Walker")
    assert shows(window.page, "Continue: The Apiary")
    log = visit(window, "log")
    assert all(shows(log, text) for text in ("ferryman was paid", "Brass Token", "Fares Collected", "The Night Ferry"))
    for _ in range(6):
        choose(window, "Edit", "Undo")
    assert not shows(window.page, "Fares Collected") and not shows(window.page, "The Night Ferry")
    for page in ("overview", "rules", "history", "table", "guide"):
        visit(window, page)
    assert shows(window.page, "Play a side story")


def test_typed_results_can_change_the_bag(library, open_window):
    window = open_window(save_before(library, WEST, "the_apiary"), "log")
    before = public_log(window.session.state)["chaos_bag"]

    def set_out(dialog):
        pick(dialog, "Side story", "One of our own")
        fill(dialog, {"Name of the side story": "Our night"})
        click(dialog, "Pay and set out")

    def record(dialog):
        click(dialog, "It changed the bag")
        fill(dialog, {"Skull": before["skull"] - 1, "−8": 1})
        click(dialog, "Record the results")

    with in_dialog(set_out):
        click(window.page, "Play a side story")
    with in_dialog(record):
        click(window.page, "Record the results")
    with in_dialog(lambda dialog: click(dialog, "Record the results")):  # Opened again, it changes nothing more.
        click(window.page, "Our night")
    assert public_log(window.session.state)["chaos_bag"] == before | {"skull": before["skull"] - 1, "-8": 1}


def test_notes_that_are_too_long_are_refused_and_not_cut(library, open_window):
    window = open_window(save_before(library, WEST, "the_apiary"), "log")
    window.session.send(EnterSideStory(title="Our night"))

    def record(dialog):
        [notes] = visible(dialog, QPlainTextEdit)
        notes.setPlainText("a " * 10_000 + "end")
        with in_dialog(lambda refusal: shows(refusal, "at most 20,000 characters") and click(refusal, "OK")):
            click(dialog, "Record the results")
        assert dialog.isVisible() and notes.toPlainText().endswith("end")
        dialog.reject()

    with in_dialog(record):
        click(window.page, "Record the results")


def test_one_is_picked_in_the_library_and_played_alone(library, open_window):
    window = open_window()

    def choose_it(shelves):
        assert visible(shelves, PackageCard)[0].caption == "The Drowned City"
        click(shelves, "Side stories")
        click(shelves, "The Toll House")

    def set_up(dialog):
        add_investigator(dialog, "roland")
        assert shows(dialog, "needs Daisy Walker") and not named(dialog, "Start the game").isEnabled()
        add_investigator(dialog, "daisy")
        click(dialog, "Start the game")

    one_after_another(lambda: click(window, "Other campaigns"), choose_it, set_up)
    assert (window.session.campaign.name, window.session.state.upcoming) == (
        "The Toll House, standalone",
        "the_toll_house",
    )


def test_a_package_with_no_translation_says_so(open_window):
    from drowned_city.text import tr
    from drowned_city.ui.library.guides import GuidesDialog

    speak("es")
    dialog = GuidesDialog(open_window())
    dialog.show()
    said = {card.caption: tr("English only") in card.accessibleDescription() for card in visible(dialog, PackageCard)}
    dialog.close()
    assert (said["La ciudad sumergida"], said["The Coast Road"]) == (False, True)


def test_the_keyboard_stays_on_the_page_that_a_dialog_has_changed(library, open_window):
    window = open_window(save_before(library, WEST, "the_apiary"))

    def act(dialog):
        dialog.activateWindow()
        pick(dialog, "Side story", "The Night Ferry")
        click(dialog, "Pay and set out")

    with in_dialog(act):
        click(window.page, "Play a side story")
    window.activateWindow()
    settle()
    assert window.page.isAncestorOf(window.focusWidget())


def test_two_cannot_keep_the_same_guest(library, open_window):
    gala = {"ally": "lodge", "resolution": "R1", "victory": 0, "scoring": "total", "score": 9}
    script = {"guide": "the_midwinter_gala", "difficulty": "standard", "investigators": [ROLAND, DAISY]}
    campaign = save(library, script | {"chapters": {"the_midwinter_gala": {}}})
    while campaign.state.open[0].id != "guest":
        campaign.answer({one.key: gala.get(one.id, one.default) for one in campaign.state.open})
    page = open_window(campaign, "guide").page
    pick(page, "Roland Banks: Guest kept", "Nova Malone")
    pick(page, "Daisy Walker: Guest kept", "Nova Malone")
    assert shows(page, "No two may be alike") and not named(page, "Confirm").isEnabled()
    pick(page, "Daisy Walker: Guest kept", "Claire Wilson")
    assert named(page, "Confirm").isEnabled()


def test_two_cannot_have_the_same_role_on_either_side_of_its_card(library, open_window):
    chapters = {"folly_stakeout": {"approach": "stakeout", "resolution": "R1"}, "folly_plan": {"when": "after_a_break"}}
    script = {"guide": "fortune_and_folly", "difficulty": "standard", "investigators": [ROLAND, DAISY]}
    window = open_window(save_before(library, script | {"chapters": chapters}, "folly_plan"), "guide")
    page = window.page
    for name in ("Continue: Checkpoint: The Plan", "Another day", "Confirm"):
        click(page, name)
    pick(page, "Roland Banks: Roles", "The Thief (Practiced)")
    with pytest.raises(NotAllowed, match="Taken by Roland Banks"):
        window.session.core.send(FillIn(by=DAISY, key="folly_plan.role", part=DAISY, value="thief"))
    for role, allowed in (("The Thief", False), ("The Thief (Practiced)", False), ("The Face (Practiced)", True)):
        pick(page, "Daisy Walker: Roles", role)
        assert named(page, "Confirm").isEnabled() is allowed
