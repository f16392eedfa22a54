"""The middle of the window: one of the open campaign's pages, or a view that needs no campaign."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication, QStackedWidget, QWidget

from drowned_city.campaigns.sheet.values import achievements_in_play
from drowned_city.session.commands.reading import ReachPage
from drowned_city.ui.pages.page import PAGES, Page, make_page
from drowned_city.ui.session import WindowSession


class Workspace(QStackedWidget):
    """`changed` follows any change of what is shown: the view, the campaign, or a view's own steps.

    `opened` comes before it when another campaign, or none, has taken the place of the last.
    """

    changed = Signal()
    opened = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.session: WindowSession | None = None
        self.view: QWidget | None = None
        self.name = ""
        self._pages: dict[str, Page] = {}

    @property
    def page(self) -> Page | None:
        return self.view if isinstance(self.view, Page) else None

    def offers(self, name: str) -> bool:
        """Whether the open campaign has anything to put on this page."""
        if self.session is None or name not in PAGES:
            return False
        if name == "achievements":
            return bool(achievements_in_play(self.session.state))
        return name != "rules" or bool(self.session.guide.rules)

    def open(self, session: WindowSession, page: str) -> None:
        self.empty()
        self.session = session
        self.opened.emit()
        session.changed.connect(self.refresh)
        session.page_wanted.connect(self.show_page)
        try:
            self.show_page(page if self.offers(page) else "overview")
        finally:  # Should that page fail, the rail must still lead to the others.
            self.changed.emit()

    def show_page(self, name: str, target: str = "") -> None:
        if self.session is None or not self.offers(name):
            return
        self.flush()
        if name not in self._pages:
            self._pages[name] = make_page(name, self.session)
            self._adopt(self._pages[name])
        page = self._pages[name]
        if name not in ("guide", "rules"):  # The others show how the chapter came out.
            self.session.send(ReachPage())
        page.refresh()
        self._bring_forward(name, page)
        if target:
            page.reveal(target)

    def show_alone(self, name: str, view: QWidget) -> None:
        """Closes the campaign."""
        self.empty()
        self.opened.emit()
        self._adopt(view)
        self._bring_forward(name, view)

    def empty(self) -> None:
        """Frees every view, and the campaign's listeners."""
        self.flush()
        if self.session:
            self.session.close()
            self.session.changed.disconnect(self.refresh)
            self.session.page_wanted.disconnect(self.show_page)
        self.session, self.view, self.name, self._pages = None, None, "", {}
        self.setFocus()  # or Qt would hand the focus to each doomed widget in turn
        shown = self.currentWidget()  # It goes last, or Qt would show each of the others in its place.
        for view in sorted(filter(None, map(self.widget, range(self.count()))), key=lambda one: one is shown):
            self.removeWidget(view)
            view.hide()
            view.deleteLater()

    def flush(self) -> None:
        if self.session:
            self.session.drafts.finish()

    def refresh(self) -> None:
        """Only what is in view. Any other page catches up when it is next shown."""
        if refresh := getattr(self.view, "refresh", None):
            refresh()
        self.changed.emit()

    def _adopt(self, view: QWidget) -> None:
        self.addWidget(view)
        if own_steps := getattr(view, "history_changed", None):
            own_steps.connect(self.changed)

    def _bring_forward(self, name: str, view: QWidget) -> None:
        last_used = view.focusWidget()
        if view is not self.view:
            self.setFocus()  # or the stack would pass the focus to whichever control comes first
        self.name, self.view = name, view
        self.setCurrentWidget(view)
        if not view.isAncestorOf(QApplication.focusWidget() or self):
            (last_used if last_used and last_used.isVisibleTo(view) and last_used.isEnabled() else view).setFocus()
        self.changed.emit()
