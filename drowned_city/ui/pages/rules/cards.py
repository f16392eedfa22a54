"""The cards that a search of the rules finds, and the offer to download their text."""

from collections.abc import Callable

from PySide6.QtWidgets import QApplication, QProgressBar

from drowned_city.engine.transcript import Playthrough
from drowned_city.errors import UserError
from drowned_city.exchange.decks import card_text
from drowned_city.exchange.decks.downloads import FetchCancelled
from drowned_city.text import tr
from drowned_city.ui.kit.buttons import button
from drowned_city.ui.kit.dialogs import Dialog, show_error
from drowned_city.ui.kit.layouts import Grow, row
from drowned_city.ui.kit.panels import Card
from drowned_city.ui.kit.refill import Refillable
from drowned_city.ui.kit.text import label
from drowned_city.views.decks.cards import CardLookup


class FoundCards(Refillable):
    def __init__(self, on_download: Callable[[], object]) -> None:
        super().__init__()
        self._on_download = on_download
        self._lookup: CardLookup | None = None

    def show_found(self, state: Playthrough, query: str) -> bool:
        """Says whether there are any."""
        if self._lookup is None or self._lookup.state is not state:
            self._lookup = CardLookup(state)
        faces = self._lookup.find(query)
        cards = [
            Card(one.title, stripe=one.faction).add(label(one.facts, "small"), *map(label, one.text)) for one in faces
        ]
        if has_text := bool(self._lookup.texts):
            about, action = tr("Card text from ArkhamDB."), tr("Download it again")
        else:
            about, action = tr("Card text comes from ArkhamDB, once, and then works offline."), tr("Download card text")
        offer = row(Grow(label(about, "small")), button(action, "link", self._download)) if query else None
        self.fill(None if has_text else offer, *cards, offer if has_text else None)
        return bool(faces)

    def _download(self) -> None:
        dialog, bar, amount = Dialog(self, tr("Downloading card text")), QProgressBar(textVisible=False), label()
        bar.setAccessibleName(tr("Downloading card text"))
        dialog.add(bar, amount)
        dialog.add_button(tr("Cancel"), on_click=dialog.reject)
        dialog.open()

        def carry_on(received: int, size: int) -> bool:
            bar.setRange(0, size)
            bar.setValue(received)
            amount.setText(tr("{amount:,} kB so far").format(amount=received // 1000))
            QApplication.processEvents()
            return dialog.isVisible()

        try:
            try:
                card_text.download_card_text(carry_on)
            finally:
                dialog.accept()
                dialog.deleteLater()
        except FetchCancelled:
            return
        except UserError as error:
            show_error(self, tr("The card text was not downloaded"), str(error))
        self._lookup = None
        self._on_download()
