import pytest
from PySide6.QtWidgets import QApplication

from drowned_city.ui.kit.page import ScrollPage
from drowned_city.ui.kit.theme import apply_theme


@pytest.fixture
def themed(qapp):
    apply_theme(qapp, "dark")
    yield qapp
    apply_theme(qapp, "dark")


@pytest.fixture
def show(themed, qtbot):
    """Shows widgets on an active page."""
    pages = []

    def show(*items, size=(800, 600)):
        page = ScrollPage()
        pages.append(page)
        qtbot.addWidget(page)
        page.add(*items)
        page.resize(*size)
        with qtbot.waitActive(page):
            page.show()
            page.activateWindow()
        QApplication.processEvents()
        return page

    return show
