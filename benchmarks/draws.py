"""A draw, from the key to the saved and painted result: at a full table with the TV open, and with the plain bag."""

import os
from collections.abc import Callable
from statistics import median
from time import perf_counter

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from benchmarks.in_window import settle, window_at_resolution
from drowned_city.campaigns.library import Library
from drowned_city.ui.art.game_map.canvas import MapCanvas
from drowned_city.ui.shell.main_window import MainWindow

ROUNDS = 31
SCREEN = (1920, 1080)
_ANIMATION_MS = 350


def _draw(window: MainWindow, clock: Callable[[], float]) -> float:
    window.activateWindow()
    QTest.qWait(_ANIMATION_MS)
    settle()
    began = clock()
    QTest.keyClick(window.focusWidget() or window, Qt.Key.Key_Space)
    QApplication.processEvents()
    return clock() - began


def draw_times(library: Library, clock: Callable[[], float] = perf_counter) -> tuple[float, float]:
    """The full table's, then the plain bag's. They take turns, and every window is 1920×1080."""
    os.environ["WAKEPY_FAKE_SUCCESS"] = "yes"
    full, plain = window_at_resolution(library, "the_grand_vault"), MainWindow(library)
    full.show_page("table")
    full.menu["tv"].trigger()
    plain.show_plain_bag()
    if (tv := full.companions().tv) is None:
        raise SystemExit("The TV window did not open.")
    for shown in (full, plain, tv):
        shown.resize(*SCREEN)
        shown.show()
    settle()
    QTest.keyClick(full.focusWidget() or full, Qt.Key.Key_E)  # a round ends, so that doom is shown too
    times = [(_draw(full, clock), _draw(plain, clock)) for _ in range(ROUNDS)]
    cores = (window.companions().watch.core for window in (full, plain))
    if not all(core and core.table.history.state.turns >= ROUNDS for core in cores):
        raise SystemExit("Space drew no tokens.")
    if not all(any(one.isVisible() for one in window.findChildren(MapCanvas)) for window in (full, tv)):
        raise SystemExit("The map was not in view.")
    full.close()
    plain.close()
    return median(one for one, _ in times), median(one for _, one in times)
