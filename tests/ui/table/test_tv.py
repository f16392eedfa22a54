"""The TV window, the sound of a draw, and the screen kept awake."""

import gc
import weakref
from array import array
from contextlib import contextmanager
from types import SimpleNamespace

import miniaudio
import pytest
from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QScrollArea

from drowned_city.campaigns.actions import editing
from drowned_city.engine.journal import Adjustment
from drowned_city.session.commands.rounds import Advance
from drowned_city.session.commands.side_stories import EnterSideStory, RecordSideStory
from drowned_city.session.commands.skill_checks import Draw
from drowned_city.ui.game_night import awake, sound
from drowned_city.ui.tv.window import TvWindow
from drowned_city.views.story.passages import paragraphs_of
from drowned_city.views.table.rounds import course_view
from drowned_city.web.invitation import Invitation
from tests.support.clipping import look_at
from tests.support.in_play import in_play
from tests.support.menus import choose, menu_entry, press
from tests.support.player import click, named, settle, shows, texts, visible
from tests.support.scripts import WEST, save, save_before
from tests.support.table import campaign_at, other_game


def the_tv():
    settle()
    return next((one for one in QApplication.topLevelWidgets() if isinstance(one, TvWindow) and one.isVisible()), None)


def on_tv():
    the_tv().grab()
    return [line for one in visible(the_tv(), QLabel) for line in one.accessibleName().splitlines()]


@pytest.fixture
def seat(sit, library):
    return sit(campaign_at(library, "the_western_wall"))


def test_it_shows_the_draw_the_bag_the_map_and_doom(seat):
    click(seat.window, "TV")
    assert QApplication.activeWindow() is seat.window
    assert "Ready" in on_tv() and not any("Doom" in line for line in on_tv())
    seat.draw("-2")  # Roland's Willpower is 3
    assert {"The Western Wall", "Roland Banks · Willpower 3 against 3", "Failed by 2"} <= set(on_tv())
    assert named(the_tv(), "Drawn: −2")
    assert {"16 in the bag", "Skull: −1", "Elder Thing: −3", "Roland Banks: Times healed: 0/5"} <= set(on_tv())
    seat.press("b", "e")
    assert "17 in the bag · 1 Bless" in on_tv() and any(line.startswith("Round 2 · Doom") for line in on_tv())
    board = the_tv().game.map
    before = board.view.figures[0].place
    press(seat.window, "Shift+Down")
    assert board.isVisible() and board.view.figures[0].place != before
    seat.press("z")
    assert board.view.figures[0].place == before


def test_the_ending_shows_once_the_epilogue_has_been_read(library, open_window):
    window = open_window(save(library, WEST))
    press(window, "F11")
    window.menu["tv"].trigger()
    assert the_tv().story.isVisible() and not any("Victory" in line for line in on_tv())
    for _ in range(window.session.core.reading.place.count):
        press(window, "Space")
    assert all(any(words in line for line in on_tv()) for words in ("Victory", "Roland Banks", "The Apiary"))
    press(window, "Esc")
    assert the_tv().ending.isVisible()


def test_a_phones_draw_shows_whichever_page_is_open(seat):
    choose(seat.window, "View", "TV window")
    seat.window.show_page("log")
    assert not the_tv().game.isVisible() and "Roland Banks" in on_tv()
    seat.window.session.core.send(Draw(by=seat.window.session.state.log.playing[1].id, token="+1"))
    assert {"Daisy Walker · Willpower 3 against 3", "Passed by 1"} <= set(on_tv())


def test_a_game_leaves_it_once_its_resolution_is_named(sit, library):
    seat = sit(in_play(library, "the_western_wall"))
    click(seat.window, "TV")
    seat.draw("0")
    click(seat.window, "The game is over")
    assert the_tv().game.isVisible()
    click(seat.window.page, "Resolution 1")
    assert the_tv().rest.isVisible()
    choose(seat.window, "Edit", "Undo")
    assert the_tv().game.isVisible()


def test_a_side_story_brings_its_scene_and_no_title_is_said_twice(library, open_window):
    window = open_window(save_before(library, WEST, "the_apiary", "The Drowned City"))
    window.menu["tv"].trigger()
    assert sum("The Drowned City" in line for line in on_tv()) == 1
    window.session.send(EnterSideStory(story="curse_of_the_rougarou"))
    for step in ("Continue: Curse of the Rougarou", "Resolution 1", "Confirm"):
        assert the_tv().rest.view.scene == "bayou"
        click(window.page, step)
    window.session.core.reach_the_end()
    assert the_tv().rest.view.scene == "drowned_city"
    window.show_page("overview")
    assert sum("The Drowned City" in text for text in texts(window.page)) == 1


def test_it_follows_the_reading(seat):
    choose(seat.window, "View", "TV window")
    seat.window.show_page("guide")
    reading = seat.window.session.core.reading
    press(seat.window, "F11")
    first = the_tv().story.text.paragraphs
    assert the_tv().story.isVisible() and first == reading.view().paragraphs
    reading.turn(1)
    assert first != the_tv().story.text.paragraphs == reading.view().paragraphs
    press(seat.window, "Esc")
    assert not the_tv().story.isVisible()


def test_an_interlude_in_a_game_is_shown_until_the_next_draw(sit, library):
    seat = sit(campaign_at(library, "the_apiary"))
    click(seat.window, "TV")
    seat.draw("0")
    seat.tab("Victory && notes")
    [interlude] = [one.intro for one in seat.window.session.state.during_play if one.intro]
    click(seat.window, "Scenario interlude")
    assert the_tv().story.isVisible() and the_tv().story.text.paragraphs[0] == paragraphs_of(interlude)[0]
    seat.window.session.core.send(Draw(token="0"))
    assert the_tv().game.isVisible()


def test_an_act_and_an_agenda_of_one_name_are_named_once(sit, library):
    seat = sit(in_play(library, "the_doom_of_arkham_part_2", WEST))
    click(seat.window, "TV")
    for _ in range(2):
        seat.window.session.core.send(Advance(deck="act", sure=True))
    course = course_view(seat.window.session.core.table)
    assert course.act.title == course.agenda.title == "The Final Seal"
    assert "The Final Seal" in on_tv()


def test_the_invitation_is_up_only_while_sharing(seat):
    choose(seat.window, "View", "TV window")
    hosting = seat.window.companions().phones
    hosting.start(Invitation(), "127.0.0.1")
    assert the_tv().game.code.isVisible()
    seat.window.show_page("overview")
    assert the_tv().rest.code.isVisible() and hosting.url in on_tv()
    hosting.end()
    assert not the_tv().rest.code.isVisible() and not any("http" in line for line in on_tv())


def test_dice_and_the_plain_bag(sit, library):
    seat = sit(other_game(library, "runescape_kingdoms", None))
    choose(seat.window, "View", "TV window")
    seat.draw(9, 2)
    assert {"d10: 9, success", "d10: 2", "Success"} <= set(on_tv())
    seat.window.show_plain_bag()
    seat.draw("0")
    assert "Passed by 0" in on_tv() and "d10: 2" not in on_tv()


def test_full_screen_and_closing(seat):
    press(seat.window, "Ctrl+T")
    entry = menu_entry(seat.window, "View", "TV window")
    assert entry.isChecked() and not the_tv().isFullScreen()
    QTest.mouseDClick(the_tv(), Qt.MouseButton.LeftButton)
    assert the_tv().isFullScreen()
    press(seat.window, "Ctrl+Shift+T")
    assert not the_tv().isFullScreen()
    the_tv().close()
    assert not entry.isChecked()
    press(seat.window, "Ctrl+T")
    assert the_tv()
    seat.window.close()
    assert the_tv() is None


def test_it_lets_a_closed_campaign_go(open_window, library):
    window = open_window(campaign_at(library, "the_western_wall"), "table")
    press(window, "Ctrl+T")
    campaign = weakref.ref(window.session.campaign)
    press(window, "Ctrl+L")
    for _ in range(2):
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        gc.collect()
    assert campaign() is None and on_tv() == ["Drowned City"]


def test_the_screen_is_awake_only_during_a_game(open_window, library, monkeypatch, qtbot):
    holds = []

    @contextmanager
    def presenting(on_fail):
        holds.append(on_fail)
        yield
        holds.pop()

    monkeypatch.setattr(awake, "keep", SimpleNamespace(presenting=presenting))
    window = open_window(campaign_at(library, "the_western_wall"), "table")
    qtbot.waitUntil(lambda: holds == ["pass"])
    window.show_page("log")
    qtbot.waitUntil(lambda: not holds)
    window.session.core.send(Draw())
    qtbot.waitUntil(lambda: holds == ["pass"])
    window.close()
    qtbot.waitUntil(lambda: not holds)

    monkeypatch.setattr(awake, "IDLE_MS", 300)
    left_alone = awake.Awake(window)
    left_alone.hold()
    qtbot.waitUntil(lambda: holds == ["pass"])
    qtbot.waitUntil(lambda: not holds)


def test_the_sound_is_off_until_chosen_and_is_for_draws_alone(seat, open_window, monkeypatch):
    plays = []
    monkeypatch.setattr(sound.DrawSound, "play", lambda self: plays.append(1))
    seat.draw("0")
    assert not plays
    choose(seat.window, "View", "Sound for a draw")
    settle()
    seat.draw("0")
    seat.press("n", giving=["-1"])
    seat.press("z", "+", "p")
    click(seat.window, "Take back")
    assert len(plays) == 3  # once as a sample
    seat.window.close()
    assert menu_entry(open_window(), "View", "Sound for a draw").isChecked()


def test_the_sound_reaches_a_device(qtbot, qapp):
    wave = array("h", sound.samples())
    assert 8000 < max(map(abs, wave)) < 32767 and abs(wave[0]) + abs(wave[-1]) < 200
    player = sound.DrawSound(qapp)
    player.play()
    qtbot.waitUntil(lambda: not player._waiting)
    player.stop()


def test_no_sound_device_is_said_and_the_draw_stands(seat, monkeypatch):
    def refuse(**_):
        raise miniaudio.MiniaudioError("failed to init device")

    monkeypatch.setattr(miniaudio, "PlaybackDevice", refuse)
    choose(seat.window, "View", "Sound for a draw")
    seat.draw("0")
    assert shows(seat.window, "No sound device could be opened") and seat.result == "Passed by 0"


def test_the_ending_waits_until_the_epilogue_is_read(library, open_window):
    window = open_window(save_before(library, WEST, "epilogue"))
    choose(window, "View", "TV window")
    click(window.page, "Continue: ")
    assert window.session.state.finished and not the_tv().ending.isVisible() and "Won" not in on_tv()
    bar = visible(window.page, QScrollArea)[0].verticalScrollBar()
    bar.setValue(bar.maximum())
    QTest.qWait(600)
    assert the_tv().ending.isVisible()


def test_a_residents_notes_are_not_cut_short_late_in_a_campaign(library, open_window):
    start = {"guide": "the_feast_of_hemlock_vale", "difficulty": "easy", "investigators": ["01001"]}
    campaign = save(library, start | {"start_at": "the_final_evening"})
    notes = ["frustrations", "searching", "saw_something"]
    campaign.do(editing(campaign.state, [Adjustment(field="leah_entries", op="add", value=notes)]))
    choose(open_window(campaign), "View", "TV window")
    shown, cut = look_at(the_tv())
    assert any("saw something in the mine" in one for one in shown) and not cut


def test_a_home_made_side_story_is_the_game_on_the_tv_and_leaves_a_clear_table(sit, library):
    seat = sit(save_before(library, WEST, "the_apiary"))
    window = seat.window
    click(window, "TV")
    window.session.send(EnterSideStory(title="Our night"))
    click(window.rail.buttons["overview"])
    assert the_tv().rest.isVisible() and "Our night" in on_tv() and "Next: The Apiary" not in on_tv()
    assert not shows(window.page, "Gather these encounter sets")
    click(window.page, "Continue")
    assert window.session.state.upcoming == "the_apiary" and shows(window.page, "Our night")
    seat.press("b")
    click(window.rail.buttons["overview"])
    assert the_tv().game.isVisible() and "Our night" in on_tv() and any("1 Bless" in line for line in on_tv())
    assert named(window.page, "Back to the table")
    window.session.send(RecordSideStory(story=window.session.state.typed_stories[0], results=()))
    assert "Next: The Apiary" in on_tv()
    window.session.send(EnterSideStory(title="Another"))
    click(window.rail.buttons["table"])
    assert "Another" in on_tv() and not any("Bless" in line for line in on_tv())
    window.session.answer({"the_apiary.begin": True})  # They go on without its results.
    assert "The Apiary" in on_tv() and "Another" not in on_tv()
