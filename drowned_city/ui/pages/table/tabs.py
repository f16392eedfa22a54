"""The table's tabs: all in one place, or spread over several areas so that more is in view."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import get_args

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QTabWidget, QWidget

from drowned_city.text import tr
from drowned_city.ui.kit.page import ScrollPage, finish_layout
from drowned_city.ui.pages.table.contents import Area, Tab
from drowned_city.ui.pages.table.panel import Panel


@dataclass(frozen=True)
class Bookmark:
    """How far each open tab was scrolled, and which tab and which of its controls had the focus."""

    scrolled: dict[str, int]
    focus: tuple[str, int] | None


def _areas_for(tabs: Sequence[Tab]) -> list[Area]:
    """No area stays empty while another hides a tab. The bag moves to the middle if nothing else is there."""
    areas = [tab.area for tab in tabs]
    if "map" not in areas and "trackers" not in areas:
        areas = ["map" if area == "bag" else area for area in areas]
    spare: list[Area] = ["trackers", "bag"] if "bag" in areas else ["bag", "trackers"]
    for empty in spare:
        hidden = [place for place, area in enumerate(areas) if area in areas[:place]]
        if empty not in areas and hidden:
            areas[hidden[0]] = empty
    return areas


class Tabs:
    """`first` holds them all unless they are spread."""

    def __init__(self, tabs: Sequence[Tab]) -> None:
        self._tabs = tabs
        self._pages = {tab.id: ScrollPage(900, margin=12) for tab in tabs}
        self._panels: dict[str, Panel] = {}
        self._spread: bool | None = None
        self._moving = False
        self.areas: dict[Area, QTabWidget] = {name: QTabWidget() for name in get_args(Area)}
        self.first = self.areas["odds"]
        for area in self.areas.values():
            area.setAccessibleName(tr("More for this game"))
            area.tabBar().setAccessibleName(tr("More for this game"))
            area.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            area.currentChanged.connect(self.refresh)

    def arrange(self, *, spread: bool) -> None:
        if spread == self._spread:
            return
        self._spread, self._moving, in_front = spread, True, self.first.currentWidget()
        for area in self.areas.values():
            area.clear()
        for tab, name in zip(self._tabs, _areas_for(self._tabs), strict=True):
            (self.areas[name] if spread else self.first).addTab(self._pages[tab.id], tab.title)
        for area in self.areas.values():
            area.setVisible(bool(area.count()))
            if in_front and area.indexOf(in_front) >= 0:
                area.setCurrentWidget(in_front)
        self._moving = False
        self.refresh()

    def _open_ones(self) -> list[Tab]:
        in_front = [area.currentWidget() for area in self.areas.values()]
        return [tab for tab in self._tabs if self._pages[tab.id] in in_front]

    def refresh(self, _index: int = 0) -> None:
        """Only those in view."""
        for tab in () if self._moving else self._open_ones():
            if tab.id in self._panels:
                self._panels[tab.id].refresh()
            else:
                self._panels[tab.id] = panel = tab.make()
                panel.refresh()
                self._pages[tab.id].add(panel)

    def open(self, tab_id: str) -> None:
        for area in self.areas.values():
            if tab_id in self._pages and area.indexOf(self._pages[tab_id]) >= 0:
                area.setCurrentWidget(self._pages[tab_id])

    def step(self, by: int) -> None:
        for area in self.areas.values():
            if area.count():
                area.setCurrentIndex((area.currentIndex() + by) % area.count())

    def _controls(self, tab_id: str) -> list[QWidget]:
        return [one for one in self._pages[tab_id].findChildren(QWidget) if one.focusPolicy() & Qt.FocusPolicy.TabFocus]

    def bookmark(self, focused: QWidget | None) -> Bookmark:
        scrolled = {tab.id: self._pages[tab.id].verticalScrollBar().value() for tab in self._open_ones()}
        places = (
            (tab_id, at) for tab_id in scrolled for at, one in enumerate(self._controls(tab_id)) if one is focused
        )
        return Bookmark(scrolled, next(places, None))

    def return_to(self, mark: Bookmark) -> None:
        for tab_id in mark.scrolled:
            self.open(tab_id)
        finish_layout()
        for tab_id, scrolled in mark.scrolled.items():
            if (page := self._pages.get(tab_id)) and page.isVisible():
                page.verticalScrollBar().setValue(scrolled)
                if mark.focus and mark.focus[0] == tab_id and mark.focus[1] < len(controls := self._controls(tab_id)):
                    controls[mark.focus[1]].setFocus()
