"""Backups, damage, a full disk and unexpected errors, as the window meets them."""

import sys
from dataclasses import replace

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QListWidget

from drowned_city.campaigns.library import Library
from drowned_city.engine.journal import Adjustment
from drowned_city.session.commands.journal import EditLog
from drowned_city.storage.backup_files import list_backups
from drowned_city.storage.errors import DamagedDatabase
from drowned_city.ui.startup.app import open_library
from drowned_city.ui.startup.crashes import CrashHandler
from drowned_city.ui.startup.instance import Instance
from tests.support.menus import choose, press
from tests.support.player import click, in_dialog, named, shows, texts
from tests.support.scripts import WEST, save, save_before
from tests.support.stored import spoil_table


def reading(words, button):
    def act(dialog):
        assert shows(dialog, words), texts(dialog)
        click(dialog, button)

    return act


def restoring(dialog):
    assert shows(dialog, "Test campaign")
    # Armed before the click, for the message that follows this dialog.
    timer = QTimer(QApplication.instance(), interval=5)

    def dismiss():
        message = QApplication.activeModalWidget()
        if message and message.windowTitle() == "Ready to carry on":
            timer.stop()
            message.accept()

    timer.timeout.connect(dismiss)
    timer.start()
    click(dialog, "Restore this backup")


def test_restoring_one_or_all_destroys_nothing(open_window, library):
    first, second = save(library, WEST, "First"), save(library, WEST, "Second")
    library.store.back_up("start")
    steps = first.info.revision
    first.undo()
    second.undo()
    window = open_window(first, "overview")

    def restore(dialog):
        assert "At start-up" in named(dialog, "Backups", QListWidget).currentItem().text()
        assert shows(dialog, "Second") and shows(dialog, "Won")
        click(dialog, "Restore First")
        assert shows(dialog, "Added to your library: “First (restored)”")
        click(dialog, "Restore all")
        assert shows(dialog, "Added to your library: “Second (restored)”")
        click(dialog, "Back up now")
        click(dialog, "Close")

    with in_dialog(restore):
        choose(window, "File", "Backups")
    found = {info.name: info.revision - steps for info in library.campaigns()}
    assert found == {"First": 1, "Second": 1, "First (restored)": 0, "Second (restored)": 0}
    assert list_backups(library.store.folder)[0].reason == "manual"


def test_the_backups_dialog_with_none_and_with_an_unreadable_one(open_window, library):
    window = open_window()
    with in_dialog(reading("No backups yet", "Close")):
        choose(window, "File", "Backups")
    library.store.back_up("start").path.write_bytes(b"ruined")
    with in_dialog(reading("cannot be read", "Close")):
        choose(window, "File", "Backups")


def test_a_backup_follows_a_scenario(open_window, library, qtbot):
    campaign = save_before(library, WEST, "the_drowned_quarter")
    campaign.undo()
    window = open_window(campaign, "overview")
    press(window, "Ctrl+Shift+Z")
    qtbot.waitUntil(lambda: [one.reason for one in list_backups(library.store.folder)] == ["scenario"])


def test_a_failed_backup_is_only_a_notice(open_window, library, data_folder, qtbot):
    window = open_window(save(library, WEST), "overview")
    (data_folder / "backups").write_text("a file in the folder's place")
    window.upkeep.back_up_at_start()
    qtbot.waitUntil(lambda: shows(window, "A backup could not be made"))
    assert window.top_bar.saved.text() == "Saved"
    click(window, "Dismiss")
    assert not shows(window, "A backup could not be made")


def test_a_full_disk_is_explained_and_the_screen_goes_back(open_window, library, monkeypatch):
    campaign = save_before(library, WEST, "the_apiary")
    window = open_window(campaign, "log")
    before, refresh, refreshed = texts(window.page), window.page.refresh, []
    monkeypatch.setattr(window.page, "refresh", lambda: refreshed.append(refresh()))
    driver = library.store.driver
    driver.execute("PRAGMA max_page_count = 1")  # SQLite takes it as the present size.
    note = [Adjustment(op="set", field="memo", value="word " * 4000)]
    with in_dialog(reading("is full, so nothing was saved", "OK")):
        assert not window.session.send(EditLog(adjustments=note))
    assert refreshed and texts(window.page) == before and shows(window.top_bar, "Last step not saved")
    driver.execute("PRAGMA max_page_count = 100000")
    assert window.session.send(EditLog(adjustments=note))
    assert window.top_bar.saved.text() == "Saved"


@pytest.fixture
def cut_short(qapp, data_folder):
    with Library.open() as library:
        save(library, WEST)
        library.store.back_up("start")
    database = data_folder / "campaigns.sqlite"
    database.write_bytes(database.read_bytes()[:5000])
    return database


def test_damage_at_start_offers_the_backup_and_keeps_the_file(cut_short, data_folder):
    damaged = cut_short.read_bytes()
    with in_dialog(reading("Test campaign", "Quit")), pytest.raises(DamagedDatabase):
        open_library(Instance(data_folder))
    assert cut_short.read_bytes() == damaged
    with in_dialog(restoring), open_library(Instance(data_folder)) as library:
        assert [info.name for info in library.campaigns()] == ["Test campaign"]
    assert [path.read_bytes() for path in data_folder.glob("damaged/*/*")] == [damaged]


def test_with_no_backup_an_empty_start_must_be_chosen(cut_short, data_folder):
    list_backups(data_folder)[0].path.unlink()
    with in_dialog(reading("Start again", "Quit")), pytest.raises(DamagedDatabase):
        open_library(Instance(data_folder))


def test_damage_found_later_offers_the_backup(open_window, library, data_folder, qtbot):
    campaign = save(library, WEST)
    library.store.back_up("start")
    window = open_window()
    spoil_table(data_folder / "campaigns.sqlite", "journal")
    library.store.driver.execute("PRAGMA shrink_memory")
    damaged = library.store
    with in_dialog(restoring):
        window.open_campaign(campaign.id)
        qtbot.waitUntil(lambda: library.store is not damaged)
    window.open_campaign(campaign.id)
    assert window.session.state.log.result == "win" and list(data_folder.glob("damaged/*/campaigns.sqlite"))


def test_a_campaign_whose_guide_is_gone_shows_its_last_log(open_window, library):
    orphan = library.add(replace(library.store.record(save(library, WEST).id), name="Orphan", guide_id="gone"))
    window = open_window()
    with in_dialog(reading("Roland Banks", "Close")):
        window.open_campaign(orphan)
    assert window.session is None


@pytest.mark.qt_no_exception_capture
def test_an_exception_in_a_slot_is_logged_and_shown(open_window, library, data_folder, qtbot, monkeypatch):
    campaign = save(library, WEST)
    window = open_window(campaign, "overview")
    monkeypatch.setattr(sys, "excepthook", CrashHandler())
    window.session.drafts.finish = lambda: 1 / 0
    with in_dialog(reading("ZeroDivisionError", "Carry on")):
        press(window, "Ctrl+Z")
        qtbot.wait(100)
    del window.session.drafts.finish
    [log] = data_folder.glob("logs/*.log")
    assert "Traceback" in log.read_text("utf-8") and "undoing.py" in log.read_text("utf-8")
    assert library.store.info(campaign.id).revision == campaign.info.revision
