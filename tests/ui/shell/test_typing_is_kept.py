"""What is typed reaches the disk, stays when it cannot, and is one step."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit

from drowned_city.campaigns.library import Library
from tests.support.player import click, in_dialog, named, settle, shows, type_into
from tests.support.scripts import ROLAND, WEST, save_before
from tests.support.sheet import log_in, sheet_of


@pytest.fixture
def window(library, open_window):
    return open_window(save_before(library, WEST, "the_drowned_quarter"), "log")


def notes(window):
    return named(window.page, "Our notes", QPlainTextEdit)


def paste(field, text):
    field.setFocus()
    QApplication.clipboard().setText(text)
    field.paste()


def on_disk(window):
    with Library.open() as other:
        return [
            one["value"]
            for edit in other.store.drafts(window.session.campaign.id).values()
            for one in edit["adjustments"]
        ]


def answering(words, button):
    def act(dialog):
        assert shows(dialog, words)
        click(dialog, button)

    return act


def test_steady_typing_reaches_the_disk_and_ends_as_one_step(window, qtbot):
    steps, field = len(window.session.campaign.journal.actions), notes(window)
    field.setFocus()
    seen = set()

    def type_on():
        QTest.keyClicks(field, "x")
        seen.update(on_disk(window))
        return len(seen) == 2

    qtbot.waitUntil(type_on)
    assert len(window.session.campaign.journal.actions) == steps
    named(window.page, "Record a note").setFocus()
    assert len(window.session.campaign.journal.actions) == steps + 1
    assert log_in(window)["memo"] == field.toPlainText() and on_disk(window) == []


def test_drafts_left_by_a_kill_are_entered_once(window, qtbot, library, open_window):
    """Roland has 7 XP."""
    type_into(named(window.page, "XP spent by Roland Banks", QLineEdit), "3")
    qtbot.waitUntil(lambda: on_disk(window) == [3])
    copy = library.campaign(library.duplicate(window.session.campaign.id))
    left = library.store.drafts(copy.id)
    for _ in range(2):
        library.store.save_drafts(copy.id, left)  # The second time, as if killed between entering and clearing it.
        again = open_window(copy, "overview")
        assert sheet_of(again, ROLAND)["xp"] == 4 and on_disk(again) == []
        again.close()


def test_a_full_disk_keeps_the_text_warns_on_closing_and_retries(window, library, qtbot):
    driver, text = library.store.driver, "word " * 3900
    driver.execute("VACUUM")
    driver.execute("PRAGMA max_page_count = 1")  # SQLite takes it as the present size.
    try:
        paste(notes(window), text)
        qtbot.waitUntil(lambda: window.top_bar.saved.text() == "Not saved")
        window.show_page("overview")
        window.show_page("log")
        assert notes(window).toPlainText() == text and shows(window, "is full")
        for leave in (window.close, window.menu["library"].trigger):
            with in_dialog(answering("what you typed last is lost", "Cancel")):
                leave()
            assert window.isVisible() and window.session
    finally:
        driver.execute("PRAGMA max_page_count = 100000")
    qtbot.waitUntil(lambda: window.top_bar.saved.text() == "Saved")
    assert log_in(window)["memo"] == text


def test_a_note_that_is_too_long_is_kept_until_it_is_cut(window, open_window, qtbot):
    paste(notes(window), "a" * 20_005)
    qtbot.waitUntil(lambda: window.top_bar.saved.text() == "Not saved")
    assert shows(window, "Take out 5 characters")
    with in_dialog(answering("kept as a draft", "Leave for now")):
        window.close()
    campaign = window.session.campaign
    window.workspace.empty()
    again = open_window(campaign, "log")
    try:
        assert len(notes(again).toPlainText()) == 20_005 and again.top_bar.saved.text() == "Not saved"
    finally:
        for _ in range(5):
            notes(again).textCursor().deleteChar()
    again.show_page("overview")
    settle()
    assert again.top_bar.saved.text() == "Saved" and log_in(again)["memo"] == "a" * 20_000


def test_a_reason_being_typed_is_a_draft_too(window, qtbot, library):
    QTest.keyClicks(named(window.page, "Mental trauma, Roland Banks: 0"), "+")
    qtbot.waitUntil(lambda: shows(window.page, "Roland Banks: +1 mental trauma"))
    type_into(named(window.page, "Reason", QLineEdit), "A bad dream")
    qtbot.waitUntil(
        lambda: [one["reason"] for one in library.store.drafts(window.session.campaign.id).values()] == ["A bad dream"]
    )
    window.show_page("overview")
    assert (window.session.state.ledger[-1].source.why, sheet_of(window, ROLAND)["mental"]) == ("A bad dream", 1)
