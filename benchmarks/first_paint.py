"""Starts the app, or a bare window to hold it against, and prints the peak memory at the first paint.

Run as `python -m benchmarks.first_paint app|bare` by start_up.py, which times it from outside.
"""

import os
import resource
import sys


def painted() -> None:
    print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, flush=True)
    os._exit(0)


def bare() -> None:
    from sqlmodel import create_engine  # noqa: I001 - before Qt, whose import hook slows what follows
    from PySide6.QtCore import QTimer
    from PySide6.QtGui import QPaintEvent
    from PySide6.QtWidgets import QApplication, QMainWindow

    class Window(QMainWindow):
        def paintEvent(self, event: QPaintEvent) -> None:
            QTimer.singleShot(0, painted)

    with create_engine(f"sqlite:///{os.environ['DROWNED_CITY_DATA_DIR']}/campaigns.sqlite").connect() as database:
        database.exec_driver_sql("PRAGMA user_version").all()
        application = QApplication([])
        window = Window()
        window.resize(1280, 720)
        window.show()
        application.exec()


def app() -> None:
    from drowned_city.__main__ import main
    from drowned_city.ui.startup import loading

    loading.loading_is_over = painted
    main([])


if __name__ == "__main__":
    {"app": app, "bare": bare}[sys.argv[1]]()
