"""Asking for a deck, as to add an investigator by it."""

from PySide6.QtWidgets import QWidget

from drowned_city.arkham.decks.deck import Deck
from drowned_city.campaigns.decks.attaching import character_from
from drowned_city.engine.journal import Character
from drowned_city.text import tr
from drowned_city.ui.decks.source import DeckSource
from drowned_city.ui.decks.summary import DeckSummary
from drowned_city.ui.forms.dialog_draft import keep_draft
from drowned_city.ui.kit.dialogs import Dialog
from drowned_city.ui.kit.layouts import column


class DeckDialog(Dialog):
    """Asks for a deck, and shows what `describe` says of it."""

    def __init__(self, parent: QWidget | None, title: str, accept: str, expected: str | None = None) -> None:
        super().__init__(parent, title, width=820)
        self.deck: Deck | None = None
        self.source = DeckSource(expected)
        self.source.found.connect(self._found)
        self.findings = column()
        self.add(self.source, self.findings)
        self._leave = self.add_button(tr("Close"), on_click=self.reject)
        self.go_on = self.add_button(accept, "primary", self.accept)
        self.go_on.setEnabled(False)
        self.source.setFocus()

    def describe(self, deck: Deck) -> list[QWidget | None]:
        return [DeckSummary(deck)]

    def describe_none(self) -> list[QWidget | None]:
        """What is shown while no new deck has been read."""
        return []

    def _found(self, deck: Deck | None) -> None:
        self.deck = deck
        self.show_parts(self.describe(deck) if deck else self.describe_none())
        self.go_on.setEnabled(deck is not None)
        self._leave.setText(tr("Cancel") if deck else tr("Close"))
        if deck:
            self.go_on.setFocus()

    def show_parts(self, parts: list[QWidget | None]) -> None:
        self.findings.refill(*parts)
        for part in filter(None, parts):
            part.show()
        self.fit()


def character_from_deck(parent: QWidget) -> Character | None:
    dialog = DeckDialog(parent, tr("An investigator from a deck"), tr("Add this investigator"))
    keep_draft(dialog, "deck")
    return character_from(dialog.deck) if dialog.run() and dialog.deck else None
