"""Someone's deck in a campaign: looking at it, sending it out, and attaching a newer one."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from drowned_city.arkham.attached_deck import deck_link
from drowned_city.arkham.decks.deck import Deck, attached_deck
from drowned_city.arkham.investigators import shown_name
from drowned_city.arkham.player_cards import card_name
from drowned_city.campaigns.decks.changes import deck_of, with_log_cards
from drowned_city.campaigns.decks.ledger import unspent
from drowned_city.campaigns.veterans import total_earned
from drowned_city.errors import UserError
from drowned_city.exchange.decks.exporting import deck_as_json, deck_as_text
from drowned_city.exchange.writing import file_name, write_file
from drowned_city.session.commands.decks import AttachDeck, DrawWeakness
from drowned_city.text import listed, tr
from drowned_city.ui.decks.deck_dialog import DeckDialog
from drowned_city.ui.decks.offer_form import OfferForm
from drowned_city.ui.decks.summary import DeckSummary
from drowned_city.ui.decks.upgrade import upgrade_deck
from drowned_city.ui.forms.dialog_draft import keep_draft
from drowned_city.ui.kit.buttons import button
from drowned_city.ui.kit.panels import Banner
from drowned_city.ui.kit.widgets import popup_menu
from drowned_city.ui.session import WindowSession, attempt


def attach_deck(parent: QWidget | None, session: WindowSession, who: str, *, refresh: bool = False) -> None:
    """Shows the deck that is attached, and takes a new one. With `refresh`, its link is fetched at once."""
    dialog = _AttachDialog(parent, session, who)
    if refresh:
        link = deck_link(session.state.log.members[who].character)
        QTimer.singleShot(0, dialog, lambda: dialog.source.fetch(link))
    dialog.run()


def draw_weakness(session: WindowSession, who: str) -> str:
    """For a placeholder in their deck. Returns what to tell the player, or nothing if it failed."""
    if not (session.send(DrawWeakness(who=who)) and (deck := deck_of(session.state, who))):
        return ""
    drawn = tr("{name} draws {card}. Put it in the deck.")
    return drawn.format(name=session.state.log.members[who].name, card=card_name(deck.card_at(deck.drawn[-1])))


class _AttachDialog(DeckDialog):
    def __init__(self, parent: QWidget | None, session: WindowSession, who: str) -> None:
        character = session.state.log.members[who].character
        title = tr("Deck of {name}").format(name=shown_name(character))
        expected = str(character.facts["original"]) if character.facts.get("original") else None
        super().__init__(parent, title, tr("Attach the deck"), expected)
        self._session, self._who = session, who
        try:
            attached = attached_deck(character)
        except UserError as error:
            attached = None
            self.findings.add(Banner(str(error), "warning"))
        if attached:
            self.footer.insertWidget(0, button(tr("Remove the deck"), "quiet", self._remove))
            if attached.link:
                self.footer.insertWidget(0, button(tr("Refresh"), on_click=partial(self.source.fetch, attached.link)))
            self.source.ask_for_newer(attached.version)
            self.findings.add(*self.describe_none())
        keep_draft(self, f"deck/{who}", session)

    def describe_none(self) -> list[QWidget | None]:
        """The attached deck, with the cards and the XP that the log has."""
        state, who = self._session.state, self._who
        if (deck := deck_of(state, who)) is None:
            return []
        self._export = button(tr("Export…"), on_click=self._offer_exports)
        actions = [button(tr("Upgrade…"), on_click=self._upgrade), *([self._export] if deck.lists_cards else [])]
        actions += [button(tr("Draw a weakness"), on_click=self._draw, icon="dice")] if deck.placeholders else []
        xp, earned = unspent(state, who), total_earned(state.log.members[who])
        return [self._added(deck), DeckSummary(with_log_cards(state, who, deck), *actions, xp=xp, earned=earned)]

    def _draw(self) -> None:
        if drawn := draw_weakness(self._session, self._who):
            self._tell(drawn)

    def _upgrade(self) -> None:
        upgrade_deck(self, self._session, self._who)
        self._tell("")

    def _tell(self, news: str) -> None:
        self.show_parts([Banner(news, "good") if news else None, *self.describe_none()])
        self.source.setFocus()

    def _offer_exports(self) -> None:
        state = self._session.state
        if (deck := deck_of(state, self._who)) is None:
            return
        whole, name, menu = with_log_cards(state, self._who, deck), deck.name or deck.card.name, popup_menu(self)
        as_json, as_text = deck_as_json(whole, unspent(state, self._who) or 0), deck_as_text(whole)
        menu.addAction(tr("Save as JSON, for arkham.build…"), lambda: self._save(file_name(name, ".json"), as_json))
        menu.addAction(tr("Save as text…"), lambda: self._save(file_name(name, ".txt"), as_text))
        menu.addAction(tr("Copy as text"), lambda: QApplication.clipboard().setText(as_text))
        menu.popup(self._export.mapToGlobal(self._export.rect().bottomLeft()))

    def _save(self, name: str, content: str) -> None:
        path = QFileDialog.getSaveFileName(self, tr("Save the deck"), str(Path.home() / name))[0]
        if path and attempt(lambda: write_file(Path(path), content)):
            self._tell(tr("Saved as {file}.").format(file=path))

    def describe(self, deck: Deck) -> list[QWidget | None]:
        self._form = OfferForm(self._session, self._who, deck)
        offer = self._form.offer
        self.go_on.setText(tr("Attach the deck") if offer.same_person else tr("Attach it anyway"))
        other = tr("This deck is for another investigator: {name}.").format(name=deck.card.label)
        summary = DeckSummary(offer.deck, earned=offer.earned, folded=offer.kind == "upgrade")
        return [None if offer.same_person else Banner(other, "warning"), self._added(offer.deck), self._form, summary]

    def _added(self, deck: Deck) -> Banner | None:
        added = with_log_cards(self._session.state, self._who, deck).part("slots") - deck.part("slots")
        text = tr("The log adds to this deck: {cards}.")
        return Banner(text.format(cards=listed(card_name(card) for card, _ in deck.listed(added)))) if added else None

    def accept(self) -> None:
        if self.deck and self._session.send(self._form.command()):
            super().accept()

    def _remove(self) -> None:
        if self._session.send(AttachDeck(who=self._who, deck=None)):
            super().accept()
