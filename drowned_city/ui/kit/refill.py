"""Lets a page replace its widgets without the player losing their place."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from drowned_city.ui.kit.layouts import Item, column
from drowned_city.ui.kit.page import ScrollPage, finish_layout
from drowned_city.ui.kit.tab_order import set_tab_order, tab_stops
from drowned_city.ui.kit.text import reveal

_Content = TypeVar("_Content")


class Refillable(QWidget):
    """A part of a page that is filled afresh, and takes no room once it is filled with nothing."""

    def __init__(self, spacing: int = 12) -> None:
        super().__init__()
        self._body = column(spacing=spacing)
        self._content: object = object()
        self.setLayout(self._body)

    def fill(self, *items: Item) -> None:
        if self.isVisible():  # Filled out of sight, it is laid out once rather than once for each widget.
            self.hide()
        self._body.refill(*items)
        reveal(self, self._body.count() > 0)

    def fill_for(self, content: _Content, build: Callable[[_Content], Iterable[Item]]) -> None:
        """Only if the content is not what it was, so that nothing goes needlessly from under the player's hands."""
        if content != self._content:
            self._content = content
            self.fill(*build(content))

    def show_only(self, widgets: Sequence[QWidget]) -> None:
        """Of those it was filled with, in this order."""
        self.hide()
        for widget in self.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly):
            widget.setVisible(widget in widgets)
        for place, widget in enumerate(widgets):
            self._body.removeWidget(widget)
            self._body.insertWidget(place, widget)
        self.setVisible(bool(widgets))


def _identity(control: QWidget) -> str:
    return control.objectName() or control.accessibleName()


@contextmanager
def keep_scroll_and_focus(page: ScrollPage) -> Iterator[None]:
    """Keeps the scroll position, and gives the focus to the control of the same name. Tab follows reading order."""
    position = page.verticalScrollBar().value()
    focused: QWidget | None = page.window().focusWidget()  # The application's may be in a dialog.
    if focused is not None and not page.viewport().isAncestorOf(focused):
        focused = None
    yield
    controls = list(tab_stops(page.body))
    set_tab_order(controls)
    if focused is not None and not focused.hasFocus():
        heirs = (one for one in controls if one.isVisible() and _identity(one) == _identity(focused))
        next(heirs, page).setFocus()
    if page.isVisible():
        finish_layout()
        page.verticalScrollBar().setValue(position)
