"""Chooses what goes on the table for a game. Each module here adds its own part."""

from drowned_city.ui.pages.table.arranging import bag, boards, dice, guide, tracking
from drowned_city.ui.pages.table.contents import Contents
from drowned_city.ui.pages.table.panel import TableLink
from drowned_city.ui.session import Session


def contents_of(link: TableLink, session: Session | None) -> Contents:
    """It has no `main` if the guide has nothing for the table here."""
    contents = Contents(link, session)
    for part in (bag, dice, boards, tracking, guide):
        part.add_to(contents)
    contents.tabs.sort(key=lambda tab: tab.order)
    if not contents.main and contents.tabs and contents.tabs[0].id != "notes":
        first = contents.tabs.pop(0)
        contents.main_name, contents.main = first.title, [first.make()]
    return contents
