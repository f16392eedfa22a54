"""The look ahead, which says nothing until it is asked for."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from drowned_city.text import tr, trc
from drowned_city.ui.kit.buttons import button
from drowned_city.ui.kit.layouts import Item, column, row
from drowned_city.ui.kit.panels import Banner, Card, Icon
from drowned_city.ui.kit.refill import Refillable
from drowned_city.ui.kit.text import label
from drowned_city.ui.session import WindowSession
from drowned_city.views.forecast import Outlook, outlooks


class OutlookPanel(QWidget):
    opened = Signal()

    def __init__(self, session: WindowSession) -> None:
        super().__init__()
        self._session = session
        self._asked = False
        self._toggle, self._cards = button("", "quiet", icon="lock"), Refillable()
        self._toggle.clicked.connect(self._flip)
        self.setLayout(column(self._toggle, self._cards))

    def _flip(self) -> None:
        self._asked = not self._asked
        self.refresh()
        if self._asked:
            self.opened.emit()

    def refresh(self) -> None:
        found = outlooks(self._session.state)
        self.setVisible(bool(found))
        self._toggle.setText(tr("Hide the spoiler") if self._asked else tr("Look ahead (this is a spoiler)"))
        self._cards.fill(*(self._card(outlook) for outlook in found if self._asked))

    def _card(self, outlook: Outlook) -> Card:
        if outlook.lost:
            verdict = Banner(tr("No. Something that it takes has been left behind."), "warning")
        elif outlook.ahead:
            verdict = Banner(tr("Yes, so long as you miss none of what is still to find."), "info")
        else:
            verdict = Banner(tr("Yes. You have all that it takes."), "good")
        parts: list[Item] = [verdict]
        if outlook.lost:
            lost = (row(Icon("close", "danger", 16)).add(label(text), stretch=1) for text in outlook.lost)
            parts.append(column(label(trc("things missed for good", "Lost"), "strong"), *lost, spacing=4))
        if outlook.ahead:
            ahead = (row(Icon("next", "accent", 16)).add(label(text), stretch=1) for text in outlook.ahead)
            parts.append(column(label(tr("Still to find"), "strong"), *ahead, spacing=4))
        return Card(outlook.title).add(*parts)
