"""Adding an investigator by their deck."""

from PySide6.QtWidgets import QWidget

from drowned_city.engine.journal import Character
from drowned_city.exchange.decks import Deck
from drowned_city.exchange.decks.comparing import character_from
from drowned_city.text import tr
from drowned_city.ui.decks.source import DeckSource
from drowned_city.ui.decks.summary import DeckSummary
from drowned_city.ui.kit.dialogs import Dialog
from drowned_city.ui.kit.layouts import clear_layout, column


class DeckDialog(Dialog):
    """Asks for a deck, and shows what `describe` says of it."""

    def __init__(self, parent: QWidget | None, title: str, accept: str, expected: str | None = None) -> None:
        super().__init__(parent, title, width=620)
        self.deck: Deck | None = None
        self.source = DeckSource(expected)
        self.source.found.connect(self._found)
        self.findings = column()
        self.add(self.source, self.findings)
        self.go_on = self.add_buttons(accept)
        self.go_on.setEnabled(False)
        self.source.setFocus()

    def describe(self, deck: Deck) -> list[QWidget]:
        return [DeckSummary(deck)]

    def _found(self, deck: Deck | None) -> None:
        self.deck = deck
        clear_layout(self.findings)
        parts = self.describe(deck) if deck else []
        self.findings.add(*parts)
        for part in parts:
            part.show()
        self.go_on.setEnabled(deck is not None)
        if deck:
            self.go_on.setFocus()
            self.page.reveal(parts[-1])
        self._grow()

    def _grow(self) -> None:
        """About its middle, so that the buttons stay on the screen."""
        place = self.geometry()
        if (more := self.sizeHint().height() - place.height()) > 0:
            place.adjust(0, -(more // 2), 0, more - more // 2)
            self.setGeometry(place)


def character_from_deck(parent: QWidget) -> Character | None:
    title = tr("An investigator from a deck")
    dialog = DeckDialog(parent, title, tr("Add this investigator"))
    return character_from(dialog.deck) if dialog.run() and dialog.deck else None
