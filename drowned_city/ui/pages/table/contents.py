"""What one game puts on the table: its panels, its tabs, its buttons and its keys."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from PySide6.QtWidgets import QWidget

from drowned_city.session.commands.steps import SwitchTo
from drowned_city.ui.pages.table.keys import Keys
from drowned_city.ui.pages.table.panel import Panel, TableLink
from drowned_city.ui.session import Session
from drowned_city.views.table.heading import seats

# Where a tab goes when there is room to spread them out:    main | map      | odds
#                                                            bag  | trackers | notes
Area = Literal["bag", "map", "trackers", "odds", "notes"]


@dataclass(frozen=True)
class Tab:
    """Its panel is made when it is first opened. Tabs that share an area go by `order`."""

    id: str
    title: str
    make: Callable[[], Panel]
    area: Area
    order: int


@dataclass
class Contents:
    """`session` is None for the plain bag. `buttons` go in the header, and `strips` across the page below it."""

    link: TableLink
    session: Session | None
    main_name: str = ""
    main: list[Panel] = field(default_factory=list)
    tabs: list[Tab] = field(default_factory=list)
    strips: list[Callable[[], Panel]] = field(default_factory=list)
    buttons: list[Callable[[], QWidget]] = field(default_factory=list)
    keys: list[Keys] = field(default_factory=list)


def switch_to(link: TableLink, place: int) -> None:
    """For the keys 1 to 9."""
    if place < len(party := seats(link.table)):
        link.send(SwitchTo(who=party[place].who))
