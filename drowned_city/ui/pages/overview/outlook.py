"""The look ahead, which says nothing until it is asked for."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from drowned_city.look.palette import Tone
from drowned_city.text import tr, trc
from drowned_city.ui.kit.buttons import button
from drowned_city.ui.kit.layouts import Grow, Item, column, row
from drowned_city.ui.kit.page import ScrollPage
from drowned_city.ui.kit.panels import Banner, Card, Icon
from drowned_city.ui.kit.refill import Refillable
from drowned_city.ui.kit.text import label
from drowned_city.ui.session import WindowSession
from drowned_city.views.forecast import Outlook, outlooks


class OutlookPanel(QWidget):
    def __init__(self, session: WindowSession, page: ScrollPage) -> None:
        super().__init__()
        self._session, self._page, self._asked = session, page, False
        self._toggle, self._cards = button("", "quiet", self._flip, icon="lock"), Refillable()
        self.setLayout(column(self._toggle, self._cards))

    def _flip(self) -> None:
        self._asked = not self._asked
        self.refresh()
        if self._asked:
            self._page.reveal(self)

    def refresh(self) -> None:
        found = outlooks(self._session.state)
        self.setVisible(bool(found))
        self._toggle.setText(tr("Hide the spoiler") if self._asked else tr("Look ahead (this is a spoiler)"))
        self._cards.fill(*(_card(outlook) for outlook in found if self._asked))


def _card(outlook: Outlook) -> Card:
    if outlook.lost:
        verdict = Banner(tr("No. Something that it takes has been left behind."), "warning")
    elif outlook.ahead:
        verdict = Banner(tr("Yes, so long as you miss none of what is still to find."), "info")
    else:
        verdict = Banner(tr("Yes. You have all that it takes."), "good")
    lost = _listing(trc("things missed for good", "Lost"), outlook.lost, "close", "danger")
    return Card(outlook.title).add(verdict, lost, _listing(tr("Still to find"), outlook.ahead, "next", "accent"))


def _listing(title: str, things: Sequence[str], icon: str, tone: Tone) -> Item:
    lines = (row(Icon(icon, tone, 16), Grow(label(text))) for text in things)
    return column(label(title, "strong"), *lines, spacing=4) if things else None
