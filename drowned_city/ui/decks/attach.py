"""Attaching a deck to someone in a campaign."""

from PySide6.QtWidgets import QWidget

from drowned_city.campaigns.actions import NewAction
from drowned_city.errors import UserError
from drowned_city.exchange.decks import Deck
from drowned_city.exchange.decks.comparing import (
    Comparison,
    attached_deck,
    attaching,
    compare,
    detaching,
    fate_with_front,
)
from drowned_city.text import tr
from drowned_city.ui.decks.choosing import DeckDialog
from drowned_city.ui.decks.summary import DeckSummary
from drowned_city.ui.kit.buttons import button
from drowned_city.ui.kit.choices import CheckRow
from drowned_city.ui.kit.panels import Banner
from drowned_city.ui.kit.text import label
from drowned_city.ui.session import Session


def attach_deck(parent: QWidget | None, session: Session, who: str) -> None:
    """Shows the deck that is attached, and takes a new one. The log changes only where the player ticks."""
    _AttachDialog(parent, session, who).run()


class _AttachDialog(DeckDialog):
    def __init__(self, parent: QWidget | None, session: Session, who: str) -> None:
        character = session.state.log.members[who].character
        title = tr("Deck of {0}").format(character.name)
        expected = str(character.facts["code"]) if character.facts.get("original") else None
        super().__init__(parent, title, tr("Attach the deck"), expected)
        self._session, self._who = session, who
        self._record_xp: CheckRow | None = None
        self._take_front: CheckRow | None = None
        self._link = ""
        try:
            if deck := attached_deck(character):
                self._show_attached(deck)
        except UserError as error:
            self.findings.add(Banner(str(error), "warning"))

    def _show_attached(self, deck: Deck) -> None:
        """Its XP is as old as its last import, so that is not held against the log."""
        missing = self._missing(compare(self._session.state, self._who, deck))
        self.findings.add(label(tr("Attached now"), "overline"), DeckSummary(deck), *missing)
        self.footer.insertWidget(0, button(tr("Remove the deck"), "quiet", self._remove))
        if deck.link:
            self._link = deck.link
            self.footer.insertWidget(0, button(tr("Fetch it again"), on_click=self._fetch_again))

    def _fetch_again(self) -> None:
        self.source.fetch(self._link)

    def describe(self, deck: Deck) -> list[QWidget]:
        found = compare(self._session.state, self._who, deck)
        self._record_xp = self._take_front = None
        self.go_on.setText(tr("Attach the deck") if found.same_person else tr("Attach it anyway"))
        parts: list[QWidget] = [DeckSummary(deck)]
        if not found.same_person:
            other = tr("This deck is for another investigator: {0}.").format(deck.card.label)
            parts.append(Banner(other, "warning"))
        return [*parts, *self._missing(found), *self._front(found), *self._xp(found)]

    def _missing(self, found: Comparison) -> list[QWidget]:
        text = tr("In the log, but not in this deck: {0}.").format(", ".join(found.missing))
        return [Banner(text, "warning")] if found.missing else []

    def _front(self, found: Comparison) -> list[QWidget]:
        if (card := found.new_front) is None:
            return []
        text = tr("Play as {0}, with health {1} and sanity {2}").format(card.label, card.health, card.sanity)
        fate = fate_with_front(self._session.campaign, found)
        self._take_front = CheckRow(text, checked=not fate)
        warning = tr("With the trauma in the log, {0} would then be: {1}.").format(card.name, fate)
        return [self._take_front, *([label(warning, "warning")] if fate else [])]

    def _xp(self, found: Comparison) -> list[QWidget]:
        if found.deck.unspent is None:
            return []
        if not found.xp_gap:
            return [Banner(tr("The deck and the log agree on {0} unspent XP.").format(found.logged_xp), "good")]
        differs = tr("The deck has {0} unspent XP and the log has {1}. The log changes only if you record it.")
        offer = tr("Record {0} XP as gained") if found.xp_gap > 0 else tr("Record {0} XP as spent")
        self._record_xp = CheckRow(offer.format(abs(found.xp_gap)))
        return [Banner(differs.format(found.deck.unspent, found.logged_xp)), self._record_xp]

    def accept(self) -> None:
        if self.deck is None:
            return
        campaign = self._session.campaign
        action = attaching(
            campaign,
            compare(campaign.state, self._who, self.deck),
            record_xp=bool(self._record_xp and self._record_xp.isChecked()),
            take_front=bool(self._take_front and self._take_front.isChecked()),
        )
        self._finish(action)

    def _remove(self) -> None:
        self._finish(detaching(self._session.campaign, self._who))

    def _finish(self, action: NewAction | None) -> None:
        if action is None or self._session.do(lambda: action):
            super().accept()
