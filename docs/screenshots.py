"""Retakes the pictures in docs/images. Run `python docs/screenshots.py`; it needs no display."""

import os
import tempfile
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import TypeVar
from unittest.mock import patch

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit, QScrollArea, QSpinBox, QWidget

from drowned_city.campaigns.library import Library
from drowned_city.exchange.sample import open_sample
from drowned_city.exchange.script import play_script
from drowned_city.ui.kit.theme import apply_theme, colours
from drowned_city.ui.shell.main_window import MainWindow

Kind = TypeVar("Kind", bound=QWidget)

IMAGES = Path(__file__).parent / "images"
SCREEN = '{"screens": [{"name": "screen", "x": 0, "y": 0, "width": 1280, "height": 720, "logicalDpi": 96}]}'
OTHER_CAMPAIGN = {
    "difficulty": "hard",
    "investigators": [{"code": "01003", "player": "Player 1"}, {"code": "01005", "player": "Player 2"}],
    "chapters": {"one_last_job": {"resolution": "R1", "victory": 3}},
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


def scroll(page: QWidget, share: float) -> None:
    settle()
    bar = next(one for one in page.findChildren(QScrollArea) if one.isVisible()).verticalScrollBar()
    bar.setValue(round(bar.maximum() * share))


def take(window: MainWindow, name: str, dialog: QWidget | None = None) -> None:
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
    for seat, name in enumerate(("Marion Tavares", "George Barnaby"), 1):
        search = control(dialog, QLineEdit, "Search investigators")
        QTest.keyClicks(search, name)
        QTest.keyClick(search, Qt.Key.Key_Return)
        control(dialog, QLineEdit, f"Player of {name}").setText(f"Player {seat}")


def enter_victory(form: QWidget, points: int) -> None:
    field = control(form, QSpinBox, "ictory")
    field.selectAll()
    QTest.keyClicks(field, str(points))


def tour(app: QApplication, library: Library) -> None:
    apply_theme(app, "dark", reduce_motion=True)
    played = play_script(OTHER_CAMPAIGN)
    library.create("Thursday nights", played.guide, played.actions)
    sample = open_sample(library)
    window = MainWindow(library)
    window.resize(1280, 720)
    window.show()
    take(window, "library")
    take_dialog(window, "new-campaign", "New campaign", choose_party)

    window.open_campaign(sample.id)
    for page in ("overview", "log", "history"):
        window.show_page(page)
        take(window, page)
    take_dialog(window, "correction", "Change: Victory points", lambda dialog: enter_victory(dialog, 7))

    window.show_page("guide")
    press(window.workspace, ": The Grand Vault")
    guide = window.workspace
    scroll(guide, 0)
    take(window, "guide")
    window.show_page("table")
    press(window.workspace, "Draw")
    take(window, "table")
    window.show_page("guide")
    press(guide, "Resolution 1")
    enter_victory(guide, 4)
    scroll(guide, 1)
    take(window, "resolution-form")

    apply_theme(app, "light", reduce_motion=True)
    window.show_page("log")
    scroll(window.workspace, 0.655)
    take(window, "light")
    window.close()


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        screen = Path(scratch, "screen.json")
        screen.write_text(SCREEN)
        os.environ["DROWNED_CITY_DATA_DIR"] = str(Path(scratch, "data"))
        app = QApplication(["screenshots", "-platform", f"offscreen:configfile={screen}"])
        same_draws = patch("drowned_city.table.live.SystemRandom", lambda: Random(7))
        with Library.open() as library, same_draws:
            tour(app, library)


if __name__ == "__main__":
    main()
