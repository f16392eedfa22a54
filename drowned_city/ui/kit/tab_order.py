"""Makes Tab follow reading order. Left alone, it follows the order in which widgets were made."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget

_DIRECT = Qt.FindChildOption.FindDirectChildrenOnly


def _is_stop(widget: QWidget) -> bool:
    return bool(widget.focusPolicy() & Qt.FocusPolicy.TabFocus)


def _contents(layout: QLayout) -> list[QWidget | QLayout]:
    # Never by itemAt(): PySide keeps its wrapper after Qt frees the item, and takes it for the next object there.
    parent = layout.parentWidget()
    widgets = parent.findChildren(QWidget, options=_DIRECT) if parent else []
    places: dict[int, QWidget | QLayout] = {layout.indexOf(widget): widget for widget in widgets}
    places |= {layout.indexOf(inner): inner for inner in layout.findChildren(QLayout, options=_DIRECT)}
    return [places[place] for place in sorted(places) if place >= 0]


def tab_stops(layout: QLayout | None) -> Iterator[QWidget]:
    """The controls in a layout, however deep, in reading order."""
    for part in _contents(layout) if layout else ():
        if isinstance(part, QLayout):
            yield from tab_stops(part)
        elif _is_stop(part):
            yield part
        elif isinstance(part, QScrollArea) and (content := part.widget()):
            yield from tab_stops(content.layout())
        elif part.layout() is not None:
            yield from tab_stops(part.layout())
        else:  # a drawing that places its own buttons
            yield from filter(_is_stop, part.findChildren(QWidget))


def set_tab_order(controls: Iterable[QWidget]) -> None:
    for first, second in pairwise(controls):
        QWidget.setTabOrder(first, second)
