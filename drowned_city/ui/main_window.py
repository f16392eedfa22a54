"""The window: wires the rail, the pages and the menus together."""

from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget

from drowned_city.campaigns.library import Library
from drowned_city.ui.kit.layouts import holder, row
from drowned_city.ui.kit.rail import SideRail
from drowned_city.ui.pages.page import Page, make_page
from drowned_city.ui.session import Session


class MainWindow(QMainWindow):
    def __init__(self, library: Library) -> None:
        super().__init__()
        self.library = library
        self.session: Session | None = None
        self.page: Page | None = None
        self.rail, self._stack = SideRail(), QStackedWidget()
        self._pages: dict[str, Page] = {}
        self.setCentralWidget(holder(row(self.rail, spacing=0).add(self._stack, stretch=1)))
        self.rail.selected.connect(self.show_page)
        self.resize(1280, 720)

    def open_campaign(self, campaign_id: str, page: str = "overview") -> None:
        self.session = Session(self.library, self.library.campaign(campaign_id))
        self.session.changed.connect(lambda: self.page and self.page.refresh())
        self.session.page_wanted.connect(self.show_page)
        self._pages = {}
        self.show_page(page)

    def show_page(self, name: str, target: str = "") -> None:
        if self.session is None:
            return
        if self.page:
            self.page.flush()
        if name not in self._pages:
            self._pages[name] = make_page(name, self.session)
            self._stack.addWidget(self._pages[name])
        self.page = self._pages[name]
        self.page.refresh()
        self._stack.setCurrentWidget(self.page)
        self.rail.set_current(name)
        if target:
            self.page.reveal(target)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.page:
            self.page.flush()
