"""Starts the window."""

from PySide6.QtWidgets import QApplication

from drowned_city.campaigns.library import Library
from drowned_city.ui.kit.theme import apply_theme
from drowned_city.ui.main_window import MainWindow


def run_app(*, demo: bool = False, smoke_test: bool = False) -> int:
    app = QApplication([])
    apply_theme(app)
    with Library.open() as library:
        window = MainWindow(library)
        window.show()
        app.processEvents()
        return 0 if smoke_test else app.exec()
