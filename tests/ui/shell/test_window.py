"""Menus, undo, pages, appearance and what is remembered."""

import gc
import time
import weakref

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from drowned_city import __version__
from drowned_city.campaigns.actions import founding
from drowned_city.engine.journal import Character
from drowned_city.ui.kit.theme import colours, motion_allowed, px
from drowned_city.ui.pages.page import PAGES
from drowned_city.ui.shell.main_window import MainWindow
from drowned_city.ui.shell.settings import Settings
from tests.support.menus import choose, menu_entry, press
from tests.support.packages import other_games
from tests.support.player import click, in_dialog, named, settle, shows, texts, type_into
from tests.support.scripts import WEST, save, save_before, up_to
from tests.support.sheet import number_shown


@pytest.fixture
def campaign(library):
    """Its last step is the 3 victory points of the first scenario."""
    made = save(library, up_to(WEST, "one_last_job"))
    made.answer({question.key: "R1" for question in made.state.open})
    while not any(question.id == "victory" for question in made.state.open):
        made.answer({question.key: question.default for question in made.state.open})
    made.answer({one.key: 3 if one.id == "victory" else one.default for one in made.state.open})
    return made


def xp(window):
    return window.session.state.log.members["01001"].values["xp_earned"]


def resumed(library, qtbot):
    window = MainWindow(library)
    qtbot.addWidget(window)
    window.resume()
    window.show()
    settle()
    return window


def test_undo_and_redo_are_named_in_the_menu_and_the_bar(open_window, campaign):
    window = open_window(campaign, "overview")
    step = campaign.name_of(campaign.journal.next_undo)
    assert menu_entry(window, "Edit", "Undo").text() == f"Undo: {step}"
    assert not menu_entry(window, "Edit", "Redo").isEnabled()
    assert xp(window) == 3 and shows(window.top_bar, "Saved")
    press(window, "Ctrl+Z")
    assert xp(window) == 0
    click(window.top_bar, f"Redo: {step}")
    assert xp(window) == 3
    click(window.top_bar, f"Undo: {step}")
    press(window, "Ctrl+Shift+Z")
    assert xp(window) == 3


def test_a_field_keeps_undo_only_once_something_is_typed_in_it(open_window, campaign):
    window = open_window(campaign, "rules")
    field = window.page.findChild(QLineEdit)
    field.setFocus()
    QTest.keyClicks(field, "flood")
    press(window, "Ctrl+Z")
    press(window, "Ctrl+Z")
    assert (field.text(), xp(window)) == ("", 3)
    field.setText("")
    press(window, "Ctrl+Z")
    assert xp(window) == 0


def test_what_is_typed_is_saved_before_an_undo(open_window, campaign):
    window = open_window(campaign, "overview")
    type_into(named(window.page, "XP spent by Roland Banks", QLineEdit), 2)
    window.menu["undo"].trigger()
    assert (xp(window), number_shown(window, "Roland Banks, Unspent XP")) == (3, "3")
    window.menu["redo"].trigger()
    assert number_shown(window, "Roland Banks, Unspent XP") == "1"


def test_on_the_table_undo_takes_back_the_draw_and_not_the_story(open_window, library):
    campaign = save(library, up_to(WEST, "the_western_wall", do_no_harm="help"))
    window = open_window(campaign, "table")
    steps = len(campaign.journal.actions)
    assert not menu_entry(window, "Edit", "Undo").isEnabled()
    press(window, "Space")
    drawn = window.page.undo_label()
    assert drawn and menu_entry(window, "Edit", "Undo").text() == f"Undo: {drawn}"
    press(window, "Ctrl+Z")
    assert menu_entry(window, "Edit", "Redo").text() == f"Redo: {drawn}"
    assert library.store.info(campaign.id).revision == steps


def test_each_page_has_its_key(open_window, campaign):
    window = open_window(campaign)
    for number, page in enumerate(PAGES, 1):
        press(window, f"Ctrl+{number}")
        assert (window.rail.current(), type(window.page).__name__) == (page, f"{page.capitalize()}Page")
    press(window, "Ctrl+L")
    assert window.session is None and shows(window, "Your campaigns")


def test_the_table_opens_with_the_focus_on_draw(open_window, campaign):
    window = open_window(campaign, "log")
    window.page.focusNextChild()
    press(window, "Ctrl+4")
    assert window.focusWidget().accessibleName().startswith("Draw")


def test_no_key_has_two_meanings(open_window):
    keys = [key.toString() for action in open_window().actions() for key in action.shortcuts()]
    assert len(keys) == len(set(keys)) > 20


def test_with_no_campaign_its_commands_and_pages_are_off(open_window):
    window = open_window()
    assert window.windowTitle() == "Drowned City"
    assert [page for page, entry in window.rail.buttons.items() if entry.isEnabled()] == ["library"]
    for path in (("File", "Rename"), ("File", "Export", "Whole"), ("File", "Print"), ("Go", "Log"), ("Edit", "Undo")):
        assert not menu_entry(window, *path).isEnabled()


def test_the_rail_follows_the_guide(open_window, library):
    guide = next(one for one in other_games() if not one.achievements)
    party = [Character(id=f"p{n}", name=f"Player {n}") for n in range(guide.characters.min)]
    window = open_window(library.create("Other", guide, [founding(guide, party)]), "achievements")
    assert guide.title in texts(window.rail) and "Achievements" not in texts(window.rail)
    press(window, "Ctrl+6")
    assert window.rail.current() == "overview"


def test_the_plain_bag_has_its_own_undo_and_a_way_back(open_window):
    window = open_window()
    click(window, "Plain chaos bag")
    window.activateWindow()
    press(window, "Space")
    assert menu_entry(window, "Edit", "Undo").text().startswith("Undo: ")
    click(window.rail, "Library")
    assert shows(window, "New campaign") and not menu_entry(window, "Edit", "Undo").isEnabled()


@pytest.mark.parametrize(("entry", "title"), [("New", "New campaign"), ("Add a guide", "guide")])
def test_what_the_library_offers_is_in_the_menu_too(open_window, campaign, entry, title):
    window = open_window(campaign)

    def leave(dialog):
        assert title in dialog.windowTitle()
        dialog.reject()

    with in_dialog(leave):
        choose(window, "File", entry)
    assert window.rail.current() == "library"


def test_only_the_page_in_view_is_refreshed(open_window, campaign, monkeypatch):
    window = open_window(campaign, "log")
    refreshed = []
    for page in ("log", "overview"):
        window.show_page(page)
        monkeypatch.setattr(window.page, "refresh", lambda page=page: refreshed.append(page))
    press(window, "Ctrl+Z")
    assert refreshed == ["overview"]


@pytest.mark.parametrize("page", PAGES)
def test_closing_a_campaign_frees_it(open_window, campaign, page):
    window = open_window(campaign, page)
    parts = [weakref.ref(part) for part in (window.page, window.session, window.session.campaign)]
    press(window, "Ctrl+L")
    for _ in range(2):
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        gc.collect()
    assert [part() for part in parts] == [None] * 3


def test_rename_duplicate_archive_and_delete(open_window, library, campaign):
    window = open_window(campaign, "log")
    name = "<b>R&D</b> [*] Kōhaku 🐙"

    def rename(dialog):
        named(dialog, "Name", QLineEdit).setText(name)
        click(dialog, "Rename")

    with in_dialog(rename):
        press(window, "F2")
    assert window.windowHandle().title() == f"{name} — Drowned City" and name in texts(window.top_bar)
    choose(window, "File", "Duplicate")
    assert window.session.campaign.name == f"{name} (2)" and window.rail.current() == "log"
    choose(window, "File", "Archive")
    assert window.session is None
    window.open_campaign(campaign.id)
    with in_dialog(lambda dialog: click(dialog, "Cancel")):
        choose(window, "File", "Delete")
    assert library.store.info(campaign.id).shelf == "active"
    with in_dialog(lambda dialog: click(dialog, "Move to the bin")):
        choose(window, "File", "Delete")
    assert {one.name: one.shelf for one in library.store.campaigns()} == {name: "bin", f"{name} (2)": "archived"}


def test_theme_zoom_and_motion_apply_at_once_and_are_kept(open_window):
    window = open_window()
    choose(window, "View", "Theme", "Light")
    assert colours().name == "light" and motion_allowed()
    choose(window, "View", "Reduce motion")
    for keys, times, size in (("Ctrl+=", 6, 200), ("Ctrl+0", 1, 100), ("Ctrl+-", 3, 80)):
        for _ in range(times):
            press(window, keys)
        assert px(100) == size
    window.close()
    assert not motion_allowed()
    assert (Settings().theme, Settings().zoom, Settings().reduce_motion) == ("light", 80, True)
    assert menu_entry(open_window(), "View", "Theme", "Light").isChecked()


def test_reading_mode_hides_the_bars_and_keeps_the_keys(open_window, campaign):
    window = open_window(campaign)
    bars = (window.rail, window.top_bar, window.menuBar())
    press(window, "F11")
    press(window, "Ctrl+3")
    assert window.isFullScreen() and window.rail.current() == "log" and not any(bar.isVisible() for bar in bars)
    press(window, "Esc")
    assert not window.isFullScreen() and all(bar.isVisible() for bar in bars)
    press(window, "F11")
    window.setWindowState(Qt.WindowState.WindowNoState)
    assert all(bar.isVisible() for bar in bars)


@pytest.mark.parametrize(("hours_away", "page"), [(0, "log"), (23, "log"), (24, "overview")])
def test_the_place_is_remembered_for_a_day(open_window, library, qtbot, campaign, monkeypatch, hours_away, page):
    open_window(campaign, "log").close()
    later = time.time() + hours_away * 3600
    monkeypatch.setattr(time, "time", lambda: later)
    window = resumed(library, qtbot)
    assert (window.session.campaign.id, window.rail.current()) == (campaign.id, page)


def test_resuming_on_the_overview_writes_no_settings(open_window, library, data_folder, qtbot, campaign):
    open_window(campaign, "overview").close()
    with (data_folder / "settings.ini").open("a") as file:
        file.write("; Qt drops a comment when it writes.\n")
    window = resumed(library, qtbot)
    window.settings.save()
    assert window.rail.current() == "overview"
    assert "; Qt drops" in (data_folder / "settings.ini").read_text()
    press(window, "Ctrl+2")
    window.settings.save()
    assert "; Qt drops" not in (data_folder / "settings.ini").read_text()


def test_a_campaign_in_the_bin_is_not_resumed(open_window, library, qtbot, campaign):
    open_window(campaign).close()
    library.delete(campaign.id)
    assert resumed(library, qtbot).rail.current() == "library"


@pytest.mark.parametrize(
    "garbage",
    [
        bytes(range(256)) * 8,
        b"[General]\nzoom=huge\ntheme=a,b\npage=../x\ncampaign=none\ngeometry=\xff\xfe\nlast_seen=@Variant(\\0\\0)\n",
        b"[General\nzoom=-5\ncampaign=a\\0b\npaper=@Invalid()\nlast_seen=" + b"9" * 5000,
    ],
    ids=["binary", "wrong-values", "broken"],
)
def test_garbage_in_the_settings_counts_as_nothing_set(open_window, library, data_folder, qtbot, garbage):
    (data_folder / "settings.ini").write_bytes(garbage)
    window = resumed(library, qtbot)
    assert (window.settings.theme, window.settings.zoom, window.rail.current()) == ("system", 100, "library")
    choose(window, "View", "Theme", "Dark")
    window.close()
    assert b"theme=dark" in (data_folder / "settings.ini").read_bytes()


@pytest.mark.parametrize(
    ("entry", "expected"),
    [
        ("About", [__version__, "MIT", "LGPL", "ArkhamDB", "PySide6", "Vollkorn", "unofficial", "need the game"]),
        ("Keyboard", ["Undo", "Ctrl+Z", "Ctrl+7", "F11", "Esc", "At the table", "Space", "Seal tokens"]),
    ],
)
def test_help(open_window, library, entry, expected):
    window = open_window(save_before(library, WEST, "the_apiary"))

    def read(dialog):
        assert [words for words in expected if not shows(dialog, words)] == []
        click(dialog, "Close")

    with in_dialog(read):
        choose(window, "Help", entry)
