"""The parts of the table, each of which follows one view."""

from typing import Generic, TypeVar

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QApplication, QWidget

from drowned_city.ui.forms.entry_field import keep_typing
from drowned_city.ui.kit.layouts import Margins, clear_layout, column
from drowned_city.ui.kit.tab_order import tab_stops
from drowned_city.ui.pages.table.link import TableLink

View = TypeVar("View")
_NOTHING = object()


class Follower(QWidget, Generic[View]):
    """It does nothing while its view stays the same or it is out of sight."""

    view: View

    def __init__(self, link: TableLink, spacing: int = 8, margins: Margins = 0) -> None:
        super().__init__()
        self.link, self.body, self._shown = link, column(spacing=spacing, margins=margins), _NOTHING
        self.setLayout(self.body)
        link.changed.connect(self._follow)

    def read(self) -> View:
        raise NotImplementedError

    def show_view(self, view: View) -> None:
        """Puts the view into its widgets."""

    def reshape(self) -> None:
        """For one whose widgets depend on its view."""

    def refresh(self) -> None:
        self.view = self.read()
        if (shown := (self.view, self.link.refusals)) != self._shown:
            self._shown = shown
            self.reshape()
            self.show_view(self.view)

    def _follow(self) -> None:
        if self.isVisible():
            self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()


class Panel(Follower[View]):
    """Its `body` is built again whenever the `shape` of its view changes."""

    _built: object = _NOTHING

    def shape(self, view: View) -> object:
        return view

    def build(self, view: View) -> None:
        raise NotImplementedError

    def reshape(self) -> None:
        if (shape := self.shape(self.view)) == self._built:
            return
        self._built, focused = shape, QApplication.focusWidget()
        name = focused.accessibleName() if focused and self.isAncestorOf(focused) else None
        with keep_typing(self.body):
            if name is not None:
                self.link.act("home")  # or Qt would hand the focus to each doomed control in turn
            clear_layout(self.body)
            self.build(self.view)
        for part in self.findChildren(Follower):
            part.refresh()
        if twin := next((one for one in tab_stops(self.body) if one.accessibleName() == name), None):
            twin.setFocus()
