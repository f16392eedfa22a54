"""What the window expects of a page."""

from importlib import import_module

from PySide6.QtWidgets import QWidget

from drowned_city.ui.session import WindowSession

PAGES = ("overview", "guide", "log", "table", "history", "achievements", "rules")


class Page(QWidget):
    """Made when first shown. The window calls `refresh` then, and whenever it is in view after a change."""

    def __init__(self, session: WindowSession) -> None:
        super().__init__()
        self.session = session

    def refresh(self) -> None:
        raise NotImplementedError

    def reveal(self, target: str) -> None:
        """Shows the moment or the thing that another page led here for."""

    def set_full_screen(self, full: bool) -> None:
        """The window has hidden or shown its bars, or has brought this page forward."""


def make_page(name: str, session: WindowSession) -> Page:
    """A page's code is loaded only when it is wanted, which keeps start-up short."""
    page: Page = getattr(import_module(f"drowned_city.ui.pages.{name}.page"), f"{name.capitalize()}Page")(session)
    return page
