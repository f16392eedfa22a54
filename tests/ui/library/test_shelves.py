from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from drowned_city.campaigns import campaign as campaign_module
from drowned_city.campaigns.saved.library_card import proven_achievements
from drowned_city.campaigns.saved.public_log import public_log
from drowned_city.exchange.campaign_file import import_file
from drowned_city.exchange.sample import open_sample
from drowned_city.ui.library.cards import CampaignCard
from tests.support.front_door import ODD_NAMES, fill, one_after_another, press
from tests.support.menus import typing_path
from tests.support.player import click, in_dialog, named, settle, shows, texts, visible
from tests.support.scripts import EAST, WEST, save, save_before


def cards(view):
    return [card.caption for card in visible(view, CampaignCard)]


def from_menu(view, name, entry):
    click(view, f"More for {name}")
    menu = QApplication.activePopupWidget()
    action = next(action for action in menu.actions() if action.text() == entry)
    QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(action).center())
    settle()


def test_the_first_run_welcomes_and_says_what_this_is(view, qtbot):
    assert shows(view, "unofficial fan tool") and shows(view, "You need Arkham Horror")
    assert not shows(view, "Bin")
    with qtbot.waitSignal(view.plain_bag_wanted):
        click(view, "Plain chaos bag")
    with qtbot.waitSignal(view.import_wanted):
        click(view, "Import a campaign…")


def test_the_sample_is_half_played_and_is_made_once(open_window, library):
    click(window := open_window(), "Open the sample campaign")
    sample = window.session.campaign
    log = public_log(sample.state)
    party = log["investigators"].values()
    assert (log["waiting_on"], log["problems"], sample.state.dormant) == ("the_grand_vault.resolution", [], [])
    assert [(one["player"], one["status"]) for one in party] == [(f"Player {n}", "active") for n in (1, 2, 3)]
    assert all(0 < one["xp_spent"] <= one["xp_earned"] for one in party)
    assert any(one["physical"] for one in party) and log["glyphs"] and log["memo"]
    assert sample.info.card["proven"] == sample.info.card["reached"] == []
    library.rename(sample.id, "Mine now")
    click(window.show_library(), "Open the sample campaign")
    assert (window.session.campaign.id, window.rail.current()) == (sample.id, "table")
    library.delete(sample.id)
    assert open_sample(library).id != sample.id


def test_a_campaign_that_only_shares_the_samples_name_is_left_alone(library):
    own = save(library, WEST, "Sample campaign")
    assert open_sample(library).name == "Sample campaign (2)" != own.name


def test_the_sample_proves_no_achievement_even_when_won(library):
    won = save(library, WEST)
    assert proven_achievements(won.state)
    marked = open_sample(library).state.log.members["01001"].character
    won.state.log.members["01001"].character = marked
    assert proven_achievements(won.state) == []


def test_a_card_tells_where_the_group_stands_and_opens_it(view, library):
    saved = save_before(library, EAST, "the_apiary", "Thursdays")
    view.refresh()
    assert {"The Drowned City · Hard", "Next: The Apiary", "Wendy Adams", "Played today"} <= set(texts(view))
    click(view, "Thursdays")
    named(view, "Thursdays").setFocus()
    press(Qt.Key.Key_Return)
    assert view.chosen == [(saved.id, "overview")] * 2


@pytest.mark.parametrize("name", ODD_NAMES)
def test_a_new_name_shows_as_typed(view, library, name):
    save(library, WEST, "One"), save(library, WEST, "Two")
    view.refresh()

    def rename_to(text):
        def act(dialog):
            fill(dialog, "Name", text)
            click(dialog, "Rename")

        return in_dialog(act)

    with rename_to(name):
        from_menu(view, "One", "Rename…")
    assert cards(view) == ["Two", name]
    from_menu(view, name, "Move to the bin")
    assert shows(view, f"“{name}” is in the bin.")


def test_a_taken_name_is_refused_and_asked_for_again(view, library):
    save(library, WEST, "One"), save(library, WEST, "Two")
    view.refresh()

    def ask(dialog):
        fill(dialog, "Name", "two")
        click(dialog, "Rename")

    def read(message):
        assert shows(message, "already a campaign called")
        click(message, "OK")

    def give_up(dialog):
        assert named(dialog, "Name", QLineEdit).text() == "two"
        click(dialog, "Cancel")

    one_after_another(lambda: from_menu(view, "One", "Rename…"), ask, read, give_up)
    assert cards(view) == ["Two", "One"]


def test_duplicate_archive_bin_and_back(view, library):
    save(library, WEST, "One")
    view.refresh()
    from_menu(view, "One", "Duplicate")
    assert sorted(cards(view)) == ["One", "One (2)"]
    from_menu(view, "One (2)", "Archive")
    assert cards(view) == ["One"]
    click(view, "Archive (1)")
    from_menu(view, "One (2)", "Take out of the archive")
    assert sorted(cards(view)) == ["One", "One (2)"]
    from_menu(view, "One", "Move to the bin")
    click(view, "Bring it back")
    assert len(cards(view)) == 2 and not shows(view, "is in the bin")
    from_menu(view, "One", "Move to the bin")
    click(view, "Bin (1)")
    click(view, "Bring back One")
    assert {info.shelf for info in library.store.campaigns()} == {"active"}


def test_deleting_for_good_asks_first(view, library):
    library.delete(save(library, WEST, "One").id)
    view.refresh()
    click(view, "Bin (1)")
    click(view, "One")
    assert not view.chosen
    for answer, left in (("Cancel", 1), ("Delete for good", 0)):
        with in_dialog(lambda dialog, answer=answer: click(dialog, answer)):
            click(view, "Delete for good One")
        assert len(library.store.campaigns()) == left


def test_two_hundred_campaigns_are_paged_and_searched_without_a_replay(view, library, monkeypatch):
    record = library.store.record(save(library, WEST, "Kōhaku 🐙").id)
    with library.store.transaction():
        for number in range(199):
            library.store.add(replace(record, name=f"Group {number:03}", actions=record.actions[:1]))
    monkeypatch.setattr(campaign_module, "load_guide", None)
    view.refresh()
    assert len(view.findChildren(CampaignCard)) == 6 and shows(view, "1 to 6 of 200")
    first = cards(view)
    click(view, "Older")
    assert shows(view, "7 to 12 of 200") and not set(first) & set(cards(view))
    for search, found in (("KOHAKU", ["Kōhaku 🐙"]), ("🐙", ["Kōhaku 🐙"]), ("daisy 123", ["Group 123"]), ("zz", [])):
        fill(view, "Search campaigns", search)
        assert cards(view) == found
    assert shows(view, "Nothing matches")


def test_refreshing_keeps_the_focus_and_frees_old_cards(view, library):
    one = save(library, WEST, "One")
    save(library, WEST, "Two")
    view.refresh()
    settle()
    before = len(view.findChildren(QWidget))
    named(view, "Two").setFocus()
    for number in range(5):
        library.rename(one.id, f"One {number}")
        view.refresh()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert len(view.findChildren(QWidget)) == before
    stops = []
    for _ in range(5):
        stops.append(QApplication.focusWidget().accessibleName())
        press(Qt.Key.Key_Tab)
    assert stops == ["Two", "More for Two", "One 4", "More for One 4", "Standalone game"]


def test_a_campaign_is_exported_without_being_opened(view, library, tmp_path):
    saved = save(library, WEST, "One")
    view.refresh()
    with in_dialog(typing_path(tmp_path / "one.json")):
        from_menu(view, "One", "Export…")
    assert public_log(library.campaign(import_file(library, tmp_path / "one.json")).state) == public_log(saved.state)
