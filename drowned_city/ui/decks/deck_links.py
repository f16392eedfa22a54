"""What there is to do with someone's attached deck, as a short row for their part of a page."""

from PySide6.QtWidgets import QWidget

from drowned_city.arkham.attached_deck import deck_link, undrawn_weaknesses
from drowned_city.text import tr, trn
from drowned_city.ui.kit.buttons import button
from drowned_city.ui.kit.dialogs import show_message
from drowned_city.ui.kit.layouts import FlowLayout
from drowned_city.ui.session import Session


class DeckLinks(QWidget):
    """Build it anew when the character changes. It takes no room where there is nothing to do."""

    def __init__(self, session: Session, who: str) -> None:
        super().__init__()
        self._session, self._who = session, who
        character = session.state.log.members[who].character
        links = []
        if undrawn := undrawn_weaknesses(character):
            text = trn("Draw a weakness ({count} to draw)", "Draw a weakness ({count} to draw)", undrawn).format(
                count=undrawn
            )
            links.append(button(text, "link", self._draw))
            links[-1].setAccessibleName(tr("Draw a weakness for {name}").format(name=character.name))
        if deck_link(character):
            links.append(button(tr("Refresh the deck"), "link", self._refresh))
            links[-1].setAccessibleName(tr("Refresh the deck of {name}").format(name=character.name))
        self.setLayout(FlowLayout(*links, spacing=12))
        if not links:
            self.hide()

    def _draw(self) -> None:
        from drowned_city.ui.decks.attach import draw_weakness

        window = self.window()  # The page is rebuilt by the draw, and this row with it.
        if drawn := draw_weakness(self._session, self._who):
            show_message(window, tr("Random basic weakness"), drawn)

    def _refresh(self) -> None:
        from drowned_city.ui.decks.attach import refresh_deck

        refresh_deck(self.window(), self._session, self._who)
