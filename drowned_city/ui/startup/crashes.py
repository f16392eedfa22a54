"""What happens to an exception that nothing caught. Qt itself would only print it."""

import math
import time
from types import TracebackType

from PySide6.QtCore import QTimer, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication

from drowned_city.crash_log import in_one_line, write_crash_log
from drowned_city.errors import UserError
from drowned_city.text import tr
from drowned_city.ui.kit.dialogs import Dialog
from drowned_city.ui.kit.panels import Banner
from drowned_city.ui.kit.text import label
from drowned_city.ui.session import report

_QUIET_S = 1


def _tell_of_crash(error: BaseException) -> None:
    log = write_crash_log(error)
    dialog = Dialog(QApplication.activeWindow(), tr("Something went wrong"), width=600)
    safe = tr("This is a fault in the app. Your campaign is safe: every step that you finished is saved.")
    dialog.add(label(safe), Banner(in_one_line(error), "danger"))
    if log:
        dialog.add(label(tr("For a bug report, the details are in {0}").format(log), "muted"))
        folder = QUrl.fromLocalFile(str(log.parent))
        dialog.add_button(tr("Show the folder"), "normal", lambda: QDesktopServices.openUrl(folder))
    dialog.add_button(tr("Carry on"), "primary", dialog.accept).setFocus()
    dialog.run()


class CrashHandler:
    """For sys.excepthook. A fault that recurs at every paint or tick must not bury the player in dialogs."""

    def __init__(self) -> None:
        self._quiet_until = 0.0

    def __call__(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        if time.monotonic() < self._quiet_until:
            return
        self._quiet_until = math.inf
        # The error may have come from the middle of painting, where no dialog can be run.
        QTimer.singleShot(0, lambda: self._tell(error))

    def _tell(self, error: BaseException) -> None:
        try:
            if isinstance(error, UserError):
                report(error)
            else:
                _tell_of_crash(error)
        finally:
            self._quiet_until = time.monotonic() + _QUIET_S
