"""Keeps the keyboard in its place, and Tab in reading order, on a page whose parts are rebuilt."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget


def _hidden(widget: QWidget) -> bool:
    """A widget just added is not in view yet either, but will be."""
    return widget.isHidden() and widget.testAttribute(Qt.WidgetAttribute.WA_WState_ExplicitShowHide)


def _stops(part: QWidget | QLayout | None) -> Iterator[QWidget]:
    if isinstance(part, QLayout):
        for place in range(part.count()):
            if item := part.itemAt(place):
                yield from _stops(item.widget() or item.layout())
    elif part is None or _hidden(part):
        return
    elif isinstance(part, QScrollArea):
        yield from _stops(part.widget())
    elif part.focusPolicy() & Qt.FocusPolicy.TabFocus:
        yield part
    elif part.layout():
        yield from _stops(part.layout())
    else:
        for child in part.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly):
            yield from _stops(child)


def _identity(widget: QWidget) -> str:
    return widget.objectName() or widget.accessibleName()


def order_tabs(page: QWidget) -> None:
    for before, after in pairwise(_stops(page)):
        QWidget.setTabOrder(before, after)


@contextmanager
def keeping_focus(page: QWidget) -> Iterator[None]:
    """If the focused control goes, its namesake takes over, or else the first one in the same part of the page."""
    focused = page.window().focusWidget()
    surroundings, part = [], focused
    while part is not None and page.isAncestorOf(part):
        surroundings.append(part)
        part = part.parentWidget()
    yield
    order_tabs(page)
    gone = [place for place, part in enumerate(surroundings) if _hidden(part)]
    if focused is None or not gone:
        return
    for part in (*surroundings[gone[-1] + 1 :], page):
        if stops := list(_stops(part)):
            heir = next((stop for stop in stops if _identity(stop) == _identity(focused)), stops[0])
            heir.setFocus()
            return
