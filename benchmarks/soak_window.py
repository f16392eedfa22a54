"""Ends the real window with a signal while someone types in it without a pause, and counts what was kept."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from drowned_city.campaigns.library import Library
from drowned_city.exchange.sample import open_sample
from drowned_city.session import Session
from drowned_city.session.typed_edits import TypedEdits
from drowned_city.storage.store import Store

KEY_MS = 60
NOTES, XP = "Our notes", "XP spent by Roland Banks"
TYPED_XP = "3"
WORDS = "The quick brown fox jumps over the lazy dog. " * 40


class Ending(NamedTuple):
    """`lost_seconds` is how long before the signal the first lost key was typed, and 0 if none was."""

    typed: int
    lost: int
    lost_seconds: float


def _saved(folder: Path) -> tuple[str, int]:
    """The sample's notes, and what Roland has spent, as the next start finds them."""
    with Library(Store.open(folder)) as library:
        campaign = open_sample(library)
        TypedEdits(Session.of(campaign)).save()
        log = campaign.state.log
        return log.values["memo"], log.members["01001"].values["xp_spent"]


def end_while_typing(folder: Path, field: str, ending: signal.Signals, seconds: float) -> Ending:
    notes, spent = _saved(folder)
    environment = {**os.environ, "DROWNED_CITY_DATA_DIR": str(folder), "QT_QPA_PLATFORM": "offscreen"}
    command = [sys.executable, __file__, field]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as window:
        assert window.stdout
        try:
            first = window.stdout.readline()
            time.sleep(seconds)
            ended = time.time()
            window.send_signal(ending)
            status = window.wait(30)
        finally:
            window.kill()
        keys = [float(line) for line in (first, *window.stdout) if line.endswith(b"\n")]
    if not keys or status != -ending:
        raise SystemExit(f"FAILED: the window ended with {status} after {len(keys)} keys")
    notes_now, spent_now = _saved(folder)
    kept = len(notes_now) - len(notes) if field == NOTES else int(spent_now != spent)
    expected = (notes + WORDS[:kept], spent) if field == NOTES else (notes, spent + kept * int(TYPED_XP))
    if (notes_now, spent_now) != expected or not 0 <= kept <= len(keys) + 1:
        raise SystemExit("FAILED: what was saved is not what was typed")
    lost = max(0, len(keys) - kept)
    return Ending(len(keys), lost, max(0, ended - keys[kept]) if lost else 0)


def _type_until_ended(field: str) -> None:
    """Starts the app as a player does. Each key's time is printed once the field has taken it."""
    from PySide6.QtCore import Qt, QTimer
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

    from drowned_city.ui.shell.main_window import MainWindow
    from drowned_city.ui.startup import app

    make_window, keys = app._make_window, iter(WORDS if field == NOTES else TYPED_XP)

    def begin(window: MainWindow) -> None:
        window.show_page("log")
        target = next(
            one
            for one in window.findChildren(QWidget)
            if isinstance(one, QLineEdit | QPlainTextEdit) and one.accessibleName() == field
        )
        target.setFocus()
        QTest.keyClick(target, Qt.Key.Key_End, Qt.KeyboardModifier.ControlModifier)

        def type_one() -> None:
            if key := next(keys, ""):
                QTest.keyClicks(target, key)
                print(time.time(), flush=True)

        timer = QTimer(window, interval=KEY_MS)
        timer.timeout.connect(type_one)
        timer.start()

    def with_typist(library: Library, faults: Sequence[str] = ()) -> MainWindow:
        window = make_window(library, faults)
        window.first_painted.connect(lambda: QTimer.singleShot(0, lambda: begin(window)))
        return window

    app._make_window = with_typist
    app.run_app(demo=True)


if __name__ == "__main__":
    _type_until_ended(sys.argv[1])
