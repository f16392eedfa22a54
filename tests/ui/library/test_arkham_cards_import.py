"""Bringing campaigns over from Arkham Cards in the window."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from drowned_city.campaigns.saved.public_log import public_log
from tests.support.arkham_cards import DAISY, ROLAND, WALL, Phone, manual, saved
from tests.support.front_door import choose
from tests.support.player import click, in_dialog, named, shows


def test_the_empty_library_says_how(open_window):
    assert shows(open_window(), "Backup Campaign Data")


def test_the_review_decides_what_is_imported(open_window, library, tmp_path):
    ours = Phone().past_wall().cached(WALL, {ROLAND: {"availableXp": 6}, DAISY: {"availableXp": 7}})
    path, window = saved(tmp_path, ours, Phone("Spare"), Phone("Alice", cycleCode="zaw")), open_window()

    def review(dialog):
        assert shows(dialog, "“Alice”")
        assert library.campaigns() == []
        click(dialog, "Spare")
        click(dialog, "Daisy Walker: +2 XP")
        click(dialog, "Import 1 campaign")

    with in_dialog(review):
        window.commands.import_campaign(path)
    assert [info.name for info in library.campaigns()] == ["Thursdays"]
    assert [one["xp"] for one in public_log(window.session.state)["investigators"].values()] == [6, 5]

    def look_again(dialog):
        assert shows(dialog, "Already imported as “Thursdays”")
        assert not named(dialog, "Thursdays", QAbstractButton).isChecked()
        click(dialog, "Cancel")

    with in_dialog(look_again):
        window.commands.import_campaign(path)
    assert len(library.campaigns()) == 1


def test_a_manual_campaign_fills_in_the_paper_log(open_window, tmp_path):
    window = open_window()

    def fill_in(dialog):
        while dialog.isVisible():
            assert shows(dialog, "<b>Daisy</b> has Good Money")
            click(dialog, "Continue")

    def review(dialog):
        with in_dialog(fill_in):
            click(dialog, "Import 1 campaign")

    with in_dialog(review):
        window.commands.import_campaign(saved(tmp_path, manual()))
    log = public_log(window.session.state)
    assert (log["waiting_on"], log["investigators"][ROLAND]["xp"]) == ("court_of_the_ancients.begin", 3)


def test_the_window_answers_while_a_long_backup_is_read_and_can_stop_it(open_window, library, tmp_path):
    path, window = saved(tmp_path, *(Phone(f"Group {n}").past_wall() for n in range(12))), open_window()

    def stop(dialog):
        assert shows(dialog, "of 12…")
        click(dialog, "Cancel")

    with in_dialog(stop):
        window.commands.import_campaign(path)
    assert library.campaigns() == []


def test_a_paper_log_that_was_left_is_taken_up_on_its_page(open_window, tmp_path):
    window, path = open_window(), saved(tmp_path, manual())

    def leave(dialog):
        choose(dialog, "Next chapter to play", "The Apiary")
        click(dialog, "Expert")
        click(dialog, "Continue")
        QTest.keyClick(dialog, Qt.Key.Key_Escape)

    def finish(dialog):
        click(dialog, "Back")
        assert named(dialog, "Expert", QAbstractButton).isChecked()
        while dialog.isVisible():
            click(dialog, "Continue")

    def review(dialog):
        for act in (leave, finish):
            with in_dialog(act):
                click(dialog, "Import 1 campaign")

    with in_dialog(review):
        window.commands.import_campaign(path)
    log = public_log(window.session.state)
    assert (log["waiting_on"], log["difficulty"]) == ("the_apiary.begin", "expert")
