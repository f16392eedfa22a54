"""The View menu: theme, zoom, motion and full-screen reading."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtWidgets import QMainWindow

from drowned_city.text import tr
from drowned_city.ui.kit.theme import apply_theme
from drowned_city.ui.kit.widgets import application
from drowned_city.ui.shell.actions import Actions
from drowned_city.ui.shell.settings import PAPERS, THEMES, ZOOMS, Settings
from drowned_city.ui.shell.toast import toast

_PAGE_WIDTH, _PAGE_HEIGHT = 1280, 720  # what a page of reading mode is laid out for


def dress_app(settings: Settings, enlarged: float = 1.0) -> None:
    apply_theme(application(), settings.theme, settings.zoom / 100 * enlarged, settings.reduce_motion)


class Appearance(QObject):
    """`reading_changed` tells the window to hide or show its bars."""

    reading_changed = Signal()

    def __init__(self, window: QMainWindow, actions: Actions, settings: Settings) -> None:
        super().__init__(window)
        self._window, self._actions, self._settings = window, actions, settings
        self.reading, self._enlarged = False, 1.0
        actions.handle(
            **{f"theme_{theme}": partial(self._choose, "theme", theme) for theme in THEMES},
            **{f"paper_{paper}": partial(settings.set, "paper", paper) for paper in PAPERS},
            reduce_motion=lambda: self._choose("reduce_motion", not settings.reduce_motion),
            zoom_in=lambda: self._zoom(next((zoom for zoom in ZOOMS if zoom > settings.zoom), ZOOMS[-1])),
            zoom_out=lambda: self._zoom(next((zoom for zoom in ZOOMS[::-1] if zoom < settings.zoom), ZOOMS[0])),
            zoom_reset=partial(self._zoom, 100),
            reading=lambda: self.set_reading(not self.reading),
            leave_reading=partial(self.set_reading, False),
        )
        actions[f"theme_{settings.theme}"].setChecked(True)
        actions[f"paper_{settings.paper}"].setChecked(True)
        actions["reduce_motion"].setChecked(settings.reduce_motion)

    def _choose(self, setting: str, value: object) -> None:
        self._settings.set(setting, value)
        dress_app(self._settings, self._enlarged)

    def _zoom(self, zoom: int) -> None:
        self._choose("zoom", zoom)
        toast(self._window, tr("Zoom {0}%").format(zoom), "info")

    def set_reading(self, reading: bool) -> None:
        if reading == self.reading:
            return
        self.reading = reading
        self._actions["reading"].setChecked(reading)
        self._actions["leave_reading"].setEnabled(reading)
        state, full = self._window.windowState(), Qt.WindowState.WindowFullScreen
        self._window.setWindowState(state | full if reading else state & ~full)
        self._fit_screen()
        self.reading_changed.emit()
        if reading:
            self._window.installEventFilter(self)
            notice = toast(self._window, tr("Press Esc to leave full screen."), "info")
            self.reading_changed.connect(notice.dismiss)
        else:
            self._window.removeEventFilter(self)

    def _fit_screen(self) -> None:
        """Reading mode is seen from across a table, so its setups and forms grow with the screen, as its story does."""
        screen = self._window.screen().size()
        room = min(screen.width() / _PAGE_WIDTH, screen.height() / _PAGE_HEIGHT)
        enlarged = room if self.reading and room >= 1.2 else 1.0  # A smaller gain is not worth restyling the app.
        if enlarged != self._enlarged:
            self._enlarged = enlarged
            dress_app(self._settings, enlarged)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The desktop may end full screen too, and the menus must then come back."""
        if event.type() == QEvent.Type.WindowStateChange and not self._window.isFullScreen():
            self.set_reading(False)
        return False
