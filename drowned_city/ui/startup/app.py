"""Starts the window. Whatever can wait until it has been painted does."""

import signal
import sys
from collections.abc import Sequence
from functools import partial
from types import TracebackType

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QApplication

from drowned_city import __version__
from drowned_city.campaigns.library import Library
from drowned_city.errors import UserError
from drowned_city.folders import data_folder
from drowned_city.storage.errors import DamagedDatabase
from drowned_city.text import forget_catalogues, tr
from drowned_city.ui.art.app_icon import app_icon
from drowned_city.ui.kit.dialogs import show_error
from drowned_city.ui.kit.widgets import application
from drowned_city.ui.session import attempt
from drowned_city.ui.shell.appearance import dress_app
from drowned_city.ui.shell.main_window import APP_NAME, MainWindow
from drowned_city.ui.shell.settings import Settings
from drowned_city.ui.shell.toast import toast
from drowned_city.ui.startup.crashes import CrashHandler
from drowned_city.ui.startup.instance import Instance
from drowned_city.ui.startup.loading import loading_is_over
from drowned_city.ui.startup.signals import SaveOnSignal
from drowned_city.ui.startup.translations import install_translations

# The one that is open. Nothing else keeps it alive.
_windows: list[MainWindow] = []


def run_app(*, demo: bool = False, smoke_test: bool = False) -> int:
    app = QApplication(["drowned-city", "-style", "fusion"])
    app.setApplicationName(APP_NAME)
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("drowned-city")
    faults = install_translations(app)
    dress_app(Settings())
    if smoke_test:
        return _paint_once(app, demo=demo)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Until there is a window, Ctrl+C has nothing to save.
    sys.excepthook = CrashHandler()
    instance = Instance(data_folder())
    try:
        if not instance.claim(demo=demo):
            return 0
        with open_library(instance) as library:
            window = _make_window(library, faults)
            for deferred in (loading_is_over, _show_icon, instance.listen, window.upkeep.back_up_at_start):
                window.first_painted.connect(deferred)
            instance.called.connect(_answer_call)
            try:
                _begin(window, demo=demo)
            except Exception as error:  # A page that cannot be shown must not keep the player from the library.
                sys.excepthook(type(error), error, error.__traceback__)
            window.show()
            return app.exec()
    except DamagedDatabase:
        raise  # The player has seen it, and chose to quit.
    except UserError as error:
        show_error(None, tr("Drowned City cannot start"), str(error))
        raise
    finally:
        instance.release()


def open_library(instance: Instance) -> Library:
    """A damaged database is replaced only if the player agrees."""
    try:
        return Library.open()
    except DamagedDatabase as damage:
        from drowned_city.ui.dialogs.recovery import RecoveryDialog, start_again

        instance.listen()
        if not RecoveryDialog(None, damage, tr("Quit")).run():
            raise
        start_again(None, damage)
        return Library.open()


def _make_window(library: Library, faults: Sequence[str] = ()) -> MainWindow:
    window = MainWindow(library)
    _windows[:] = [window]
    if not window.restoreGeometry(window.settings.geometry):
        window.resize(window.size().boundedTo(window.screen().availableSize() - QSize(0, 40)))  # the title bar
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowFullScreen)
    window.first_painted.connect(partial(_save_on_signals, window))
    if faults:
        window.first_painted.connect(partial(toast, window, "\n".join(faults), "warning"))
    window.language_changed.connect(partial(reopen_in_new_language, window), Qt.ConnectionType.QueuedConnection)
    return window


def reopen_in_new_language(old: MainWindow) -> MainWindow:
    """A widget takes its words when it is made, so a new window takes the place of the old one."""
    QApplication.setQuitOnLastWindowClosed(False)
    try:
        tv_place = tv.saveGeometry() if (tv := old.companions().tv) else None
        sharing = old.companions().phones.sharing
        if not old.close():
            return old
        old.workspace.empty()
        old.deleteLater()
        forget_catalogues()
        window = _make_window(old.library, install_translations(application()))
        window.resume()
        window.show()
        if tv_place:
            window.companions().open_tv(tv_place)
        if sharing:
            window.companions().phones.take_over(sharing)
        return window
    finally:
        QApplication.setQuitOnLastWindowClosed(True)


def _save_on_signals(window: MainWindow) -> None:
    SaveOnSignal(lambda: window.session.drafts.finish() if window.session else None, window)


def _show_icon() -> None:
    QApplication.setWindowIcon(app_icon())


def _begin(window: MainWindow, *, demo: bool) -> None:
    if demo:
        window.commands.open_sample()
    else:
        window.resume()


def _answer_call(demo: bool) -> None:
    [window] = _windows
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.raise_()
    window.activateWindow()
    if demo and not QApplication.activeModalWidget():
        attempt(window.commands.open_sample)


def _paint_once(app: QApplication, *, demo: bool) -> int:
    """Nobody is there to answer a dialog, so any error ends the run."""
    errors: list[BaseException] = []

    def give_up(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        errors.append(error)
        app.exit(1)

    sys.excepthook = give_up
    with Library.open() as library:
        window = _make_window(library)
        window.first_painted.connect(app.exit)
        _begin(window, demo=demo)
        window.show()
        if not errors:
            app.exec()
    if errors:
        raise errors[0]
    return 0
