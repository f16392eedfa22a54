"""The saved campaigns, a shelf and a page at a time, so that hundreds cost no more than a few."""

from collections import Counter
from math import ceil

from PySide6.QtWidgets import QApplication, QWidget

from drowned_city.storage.records import CampaignInfo
from drowned_city.text import tr
from drowned_city.ui.kit.buttons import Segmented, button
from drowned_city.ui.kit.fields import line_edit
from drowned_city.ui.kit.layouts import STRETCH, CardGrid, Grow, column, holder, row
from drowned_city.ui.kit.tab_order import set_tab_order
from drowned_city.ui.kit.text import label
from drowned_city.ui.library.cards import CampaignCard, CarryOut, matches

PAGE_SIZE = 6


class Shelves(QWidget):
    def __init__(self, carry_out: CarryOut) -> None:
        super().__init__()
        self._carry_out = carry_out
        self._infos: list[CampaignInfo] = []
        self._cards: list[CampaignCard] = []
        self._page = 0
        self._names = {
            "active": tr("Campaigns"),
            "standalone": tr("Standalone games"),
            "archived": tr("Archive"),
            "bin": tr("Bin"),
        }
        self._shelf = Segmented(self._names, "active", tr("Shelf"))
        self._search = line_edit(tr("Search campaigns"), tr("Search by name, player or chapter"))
        self._search.setClearButtonEnabled(True)
        self._tools = holder(CardGrid(holder(row(self._shelf, STRETCH)), self._search, min_width=490, max_columns=2))
        self._grid = CardGrid(min_width=300, max_columns=3)
        self._note = label(role="muted")
        self._newer = button(tr("Newer"), "quiet", lambda: self._show(self._page - 1), icon="back")
        self._older = button(tr("Older"), "quiet", lambda: self._show(self._page + 1), icon="next")
        self._place = label(role="muted", centred=True)
        self._pager = holder(row(self._newer, Grow(self._place), self._older))
        self.setLayout(column(self._tools, self._note, self._grid, self._pager, spacing=12))
        self._shelf.changed.connect(lambda: self._show(0))
        self._search.textChanged.connect(lambda: self._show(0))

    def set_campaigns(self, infos: list[CampaignInfo]) -> None:
        # The halves of one campaign stand side by side, where the later played would.
        places = {info.link or info.id: place for place, info in reversed(list(enumerate(infos)))}
        self._infos = sorted(infos, key=lambda info: (places[info.link or info.id], info.name))
        counts = Counter(str(info.shelf) for info in infos)
        for shelf, name in self._names.items():
            tab = self._shelf.buttons[shelf]
            tab.setText(f"{name} ({counts[shelf]})" if counts[shelf] else name)
            tab.setVisible(shelf == "active" or counts[shelf] > 0)
        if not counts[str(self._shelf.value())]:
            self._shelf.set_value("standalone" if counts["standalone"] and not counts["active"] else "active")
        self._search.setVisible(len(infos) > PAGE_SIZE or bool(self._search.text()))
        self._tools.setVisible(not self._search.isHidden() or counts["active"] < len(infos))
        self._show(self._page)

    def _show(self, page: int) -> None:
        search, shelf = self._search.text().strip(), self._shelf.value()
        matching = [info for info in self._infos if matches(info, search)] if search else self._infos
        found = [info for info in matching if info.shelf == shelf]
        pages = max(1, ceil(len(found) / PAGE_SIZE))
        self._page = min(max(page, 0), pages - 1)
        first = self._page * PAGE_SIZE
        shown = found[first : first + PAGE_SIZE]
        self._note.say(self._note_for(found, matching))
        if shown != [card.info for card in self._cards]:
            self._lay_out(shown)
        self._place.setText(tr("{0} to {1} of {2}").format(first + 1, first + len(shown), len(found)))
        self._pager.setVisible(pages > 1)
        focused = QApplication.focusWidget()
        self._newer.setEnabled(self._page > 0)
        self._older.setEnabled(self._page < pages - 1)
        if focused in (self._newer, self._older) and focused and not focused.isEnabled():
            (self._older if focused is self._newer else self._newer).setFocus()

    def _note_for(self, found: list[CampaignInfo], matching: list[CampaignInfo]) -> str:
        if found:
            in_bin = self._shelf.value() == "bin"
            return tr("What is in the bin stays there until you delete it for good.") if in_bin else ""
        if not self._search.text().strip():
            return tr("No campaign is under way.")
        elsewhere = [name for shelf, name in self._names.items() if any(info.shelf == shelf for info in matching)]
        if elsewhere:
            return tr("Nothing matches here. There are matches under: {0}.").format(", ".join(elsewhere))
        return tr("Nothing matches.")

    def _lay_out(self, shown: list[CampaignInfo]) -> None:
        focused, old = QApplication.focusWidget(), self._cards
        place = next((n for n, card in enumerate(old) if focused and card.isAncestorOf(focused)), None)
        self._cards = [CampaignCard(info, self._carry_out) for info in shown]
        self._grid.refill(*self._cards)
        for card in self._cards:
            card.show()
        set_tab_order([self._search, *(stop for card in self._cards for stop in card.stops), self._newer, self._older])
        if place is not None and self._cards:
            same = (card for card in self._cards if card.info.id == old[place].info.id)
            next(same, self._cards[min(place, len(self._cards) - 1)]).stops[0].setFocus()
