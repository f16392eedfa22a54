"""Retakes the pictures in docs/images. Run `python docs/screenshots.py`; it needs no display."""

import json
import os
import tempfile
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any, TypeVar
from unittest.mock import patch

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QColor, QImage, QKeySequence, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit, QScrollArea, QSpinBox, QWidget

from drowned_city.campaigns.actions import editing
from drowned_city.campaigns.campaign import Campaign
from drowned_city.campaigns.library import Library
from drowned_city.engine.journal import Adjustment
from drowned_city.exchange.decks.reading import read_deck
from drowned_city.exchange.script import play_script
from drowned_city.session import Session
from drowned_city.session.commands.decks import AttachDeck
from drowned_city.ui.kit.theme import apply_theme, colours
from drowned_city.ui.shell.main_window import MainWindow

Kind = TypeVar("Kind", bound=QWidget)

IMAGES = Path(__file__).parent / "images"
WIDTH, HEIGHT = 1366, 768
SCREEN = {"screens": [{"name": "screen", "x": 0, "y": 0, "width": WIDTH, "height": HEIGHT, "logicalDpi": 96}]}
ROLAND, DAISY, SKIDS, AGNES = "01001", "01002", "01003", "01004"
TASKS = {ROLAND: "do_no_harm", DAISY: "plumb_the_depths", SKIDS: "no_place_like_home", AGNES: "dreams_of_destruction"}
PAIRS = "01018 01020 01025 01030 01039 01086 01087 01088 01089 01090 01091 01092 01093 02036 02272"
DECK = {"investigator_code": ROLAND, "slots": dict.fromkeys(PAIRS.split(), 2) | {"01006": 1, "01007": 1, "01096": 1}}


def won(victory: int, glyphs: str = "", **answers: object) -> dict[str, object]:
    return {"resolution": "R1", "victory": victory, **({"glyphs": list(glyphs)} if glyphs else {}), **answers}


SO_FAR = {
    "one_last_job": won(4, alien_language=True, defeated={ROLAND: "mental"}),
    "an_offer_you_cant_refuse": {"tasks": TASKS, "offer": "accept"},
    "expedition_to_rlyeh": {"route": "west", "ally": DAISY},
    "the_western_wall": won(5, "vwz", do_no_harm="help", defeated={DAISY: "physical"}, next="the_drowned_quarter"),
    "the_drowned_quarter": won(3, "xy", no_place_like_home="trust", task_progress=[ROLAND, DAISY, SKIDS]),
    "the_apiary": won(5, "qrt", artifact=True, task_progress=[DAISY, AGNES]),
}
THE_REST = {
    "the_grand_vault": won(4, "l", vault_core="push", artifact=True),
    "court_of_the_ancients": won(3, "g", plumb_the_depths="look_away"),
    "obsidian_canyons": won(4, "b", dreams_of_destruction="drown_out"),
    "return_to_arkham": {"trauma": "mental"},
    "the_doom_of_arkham_part_1": won(3, ally=DAISY),
    "the_doom_of_arkham_part_2": won(5, plan="stand"),
}


def settle() -> None:
    QTest.qWait(80)
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def control(parent: QWidget, kind: type[Kind], name: str) -> Kind:
    """The one in view with this accessible name, or else the shortest name that holds these words."""
    settle()
    found = [one for one in parent.findChildren(kind) if one.isVisible() and name in one.accessibleName()]
    if not found:
        raise LookupError(f"No control is called “{name}”.")
    return min(found, key=lambda one: len(one.accessibleName()))


def press(parent: QWidget, name: str) -> None:
    QTest.mouseClick(control(parent, QAbstractButton, name), Qt.MouseButton.LeftButton)
    settle()


def scroll(page: QWidget, share: float, less: int = 0) -> None:
    settle()
    bar = next(one for one in page.findChildren(QScrollArea) if one.isVisible()).verticalScrollBar()
    bar.setValue(round(bar.maximum() * share) - less)


def take(window: QWidget, name: str, dialog: QWidget | None = None) -> None:
    settle()
    picture = window.grab().toImage().convertToFormat(QImage.Format.Format_RGB32)
    if dialog:
        place = dialog.rect()
        place.moveCenter(picture.rect().center())
        with QPainter(picture) as painter:
            painter.fillRect(picture.rect(), QColor(0, 0, 0, 140))
            painter.fillRect(place.adjusted(-1, -1, 1, 1), QColor(colours().outline))
            painter.drawPixmap(place, dialog.grab())
    picture.save(str(IMAGES / f"{name}.png"), quality=0)  # For PNG, the lowest quality is the hardest packing.


def take_dialog(window: MainWindow, name: str, opener: str, fill: Callable[[QWidget], None]) -> None:
    failures: list[Exception] = []

    def when_open() -> None:
        if (dialog := QApplication.activeModalWidget()) is None:
            return
        timer.stop()
        try:
            fill(dialog)
            take(window, name, dialog)
        except Exception as failure:  # Qt would only print it.
            failures.append(failure)
        dialog.close()

    timer = QTimer(interval=20)
    timer.timeout.connect(when_open)
    timer.start()
    press(window.workspace, opener)
    if failures:
        raise failures[0]
    window.activateWindow()


def choose_party(dialog: QWidget) -> None:
    for seat, name in enumerate(("Marion Tavares", "George Barnaby", "Lucius Galloway"), 1):
        search = control(dialog, QLineEdit, "Search investigators")
        QTest.keyClicks(search, name)
        QTest.keyClick(search, Qt.Key.Key_Return)
        control(dialog, QLineEdit, f"Player of {name}").setText(f"Player {seat}")


def plan_upgrade(dialog: QWidget) -> None:
    search = control(dialog, QLineEdit, "Search the cards")
    QTest.keyClicks(search, "beat cop 2")
    QTest.qWait(400)
    QTest.keyClick(search, Qt.Key.Key_Return)
    search.selectAll()
    QTest.keyClicks(search, "guardian weapon")
    QTest.qWait(400)


def enter_victory(form: QWidget, points: int) -> None:
    field = control(form, QSpinBox, "ictory")
    field.selectAll()
    QTest.keyClicks(field, str(points))


def campaign_of_four(library: Library, name: str, chapters: dict[str, Any]) -> Campaign:
    party = [{"code": code, "player": f"Player {seat}"} for seat, code in enumerate(TASKS, 1)]
    played = play_script({"difficulty": "standard", "investigators": party, "chapters": chapters})
    return library.create(name, played.guide, played.actions)


def spend_and_note(campaign: Campaign) -> None:
    spent = ((DAISY, 13), (SKIDS, 12), (AGNES, 10))
    edits = [Adjustment(op="add", field="xp_spent", who=who, value=xp) for who, xp in spent]
    memo = Adjustment(op="set", field="memo", value="Daisy wants more ways to heal before the vault.")
    campaign.do(editing(campaign.state, [*edits, memo]))


def keys(window: MainWindow, *names: str) -> None:
    for name in names:
        QTest.keySequence(QApplication.focusWidget() or window, QKeySequence(name))
        settle()


def game_night(window: MainWindow) -> None:
    window.show_page("table")
    settle()
    keys(window, "e", "e", "Shift+Right", "2", "Shift+Right", "Shift+Right", "4", "Shift+Right", "Shift+Right")
    keys(window, "Shift+Down", "m")
    press(window.workspace, "Draw")
    take(window, "table")
    window.menu["tv"].trigger()
    if tv := window.companions().tv:
        tv.resize(1280, 720)
        take(tv, "tv")
        tv.close()


def tour(app: QApplication, library: Library) -> None:
    apply_theme(app, "dark", reduce_motion=True)
    finished = campaign_of_four(library, "Last winter", SO_FAR | THE_REST)
    campaign = campaign_of_four(library, "Thursday nights", SO_FAR)
    Session.of(campaign).send(AttachDeck(who=ROLAND, deck=read_deck(json.dumps(DECK))))
    spend_and_note(campaign)
    window = MainWindow(library)
    window.resize(WIDTH, HEIGHT)
    window.show()
    take(window, "library")
    take_dialog(window, "new-campaign", "New campaign", choose_party)
    take_dialog(window, "campaigns", "Other campaigns", lambda dialog: None)

    window.open_campaign(campaign.id)
    window.show_page("overview")
    take(window, "overview")
    take_dialog(window, "upgrade", "Upgrades for Roland", plan_upgrade)
    for page in ("log", "history"):
        window.show_page(page)
        take(window, page)
    press(window.workspace, "The Apiary")
    take_dialog(window, "correction", "Change: Victory points", lambda dialog: enter_victory(dialog, 7))

    window.show_page("guide")
    guide = window.workspace
    scroll(guide, 0)
    take(window, "guide")
    press(guide, "Reading mode")
    press(window, "Dismiss")
    take(window, "reading")
    window.menu["leave_reading"].trigger()
    game_night(window)
    window.show_page("guide")
    press(guide, "Resolution 1")
    enter_victory(guide, 4)
    scroll(guide, 1, less=90)
    take(window, "resolution-form")

    apply_theme(app, "light", reduce_motion=True)
    window.show_page("log")
    take(window, "light")

    apply_theme(app, "dark", reduce_motion=True)
    window.open_campaign(finished.id, "overview")
    take_dialog(window, "ending", "How it ended", lambda dialog: None)
    window.close()


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        screen = Path(scratch, "screen.json")
        screen.write_text(json.dumps(SCREEN))
        os.environ["DROWNED_CITY_DATA_DIR"] = str(Path(scratch, "data"))
        os.environ |= {"WAKEPY_FAKE_SUCCESS": "yes", "DROWNED_CITY_AUDIO": "null"}
        app = QApplication(["screenshots", "-platform", f"offscreen:configfile={screen}"])
        same_draws = patch("drowned_city.table.live.SystemRandom", lambda: Random(7))
        with Library.open() as library, same_draws:
            tour(app, library)


if __name__ == "__main__":
    main()
