import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox

from drowned_city.languages import chosen
from drowned_city.ui.startup.app import reopen_in_new_language
from drowned_city.ui.startup.translations import install_translations
from tests.support.menus import choose
from tests.support.player import click, in_dialog, named, settle
from tests.support.scripts import WEST, save_before


@pytest.fixture
def translations(qapp, data_folder, monkeypatch):
    folder = data_folder / "translations"
    folder.mkdir(parents=True)
    (folder / "de.po").write_text('msgid "&File"\nmsgstr "&Ablage"\n\nmsgid "&Edit"\nmsgstr "&Bearbeiten"\n')
    yield folder
    monkeypatch.setenv("DROWNED_CITY_LANGUAGE", "en")
    install_translations(qapp)


def menus(window):
    return [action.text() for action in window.menuBar().actions()[:3]]


def test_the_view_menu_changes_the_language_and_nothing_saved(translations, open_window, library, monkeypatch, qtbot):
    monkeypatch.delenv("DROWNED_CITY_LANGUAGE")
    campaign = save_before(library, WEST, "the_apiary")
    saved, window = library.store.record(campaign.id), open_window(campaign, "log")

    def pick(dialog):
        picker = named(dialog, "Language of the app", QComboBox)
        QTest.keyClick(picker, Qt.Key.Key_D)
        assert picker.currentText() == "Deutsch"
        click(dialog, "Change")

    with qtbot.waitSignal(window.language_changed), in_dialog(pick):
        choose(window, "View", "Language")
    monkeypatch.setattr(window, "deleteLater", lambda: None)  # The fixture frees it.
    qtbot.addWidget(again := reopen_in_new_language(window))
    settle()
    assert (chosen("language"), menus(again)) == ("de", ["&Ablage", "&Bearbeiten", "&View"])
    assert (again.workspace.name, again.session.campaign.guide_changes) == ("log", [])
    assert library.store.record(campaign.id) == saved


@pytest.mark.parametrize("full_screen", [False, True])
def test_the_tv_comes_back_as_it_was(translations, open_window, library, monkeypatch, qtbot, full_screen):
    window = open_window(save_before(library, WEST, "the_apiary"), "log")
    window.menu["tv"].trigger()
    tv = window.companions().tv
    tv.setGeometry(60, 70, 640, 400)
    if full_screen:
        QTest.mouseDClick(tv, Qt.MouseButton.LeftButton)
    settle()
    place = tv.geometry()
    monkeypatch.setattr(window, "deleteLater", lambda: None)  # The fixture frees it.
    qtbot.addWidget(again := reopen_in_new_language(window))
    settle()
    tv = again.companions().tv
    assert tv.isVisible() and again.menu["tv"].isChecked()
    assert (tv.geometry(), tv.isFullScreen()) == (place, full_screen)
