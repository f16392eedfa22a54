"""What attaching a deck will cost and do, for the player to correct."""

from PySide6.QtWidgets import QWidget

from drowned_city.arkham.decks.deck import Deck
from drowned_city.arkham.decks.levels import OpenLevel
from drowned_city.arkham.player_cards import card_title
from drowned_city.campaigns.card_words import change_words
from drowned_city.campaigns.decks.attaching import fate_with_front
from drowned_city.campaigns.decks.deck_words import price_lines, unpriced_words
from drowned_city.campaigns.decks.offer import Offer
from drowned_city.guide.schema import Guide
from drowned_city.session.commands.decks import AttachDeck
from drowned_city.session.commands.spending import MOST_SPENT
from drowned_city.text import numeral, tr
from drowned_city.ui.decks.effects import EffectRows
from drowned_city.ui.decks.receipt import price_rows
from drowned_city.ui.kit.buttons import button
from drowned_city.ui.kit.choices import CheckRow
from drowned_city.ui.kit.counters import Stepper
from drowned_city.ui.kit.fields import DropDown
from drowned_city.ui.kit.layouts import Box, Grow, column, row
from drowned_city.ui.kit.panels import Card, Divider
from drowned_city.ui.kit.text import label
from drowned_city.ui.session import WindowSession


class OfferForm(QWidget):
    def __init__(self, session: WindowSession, who: str, deck: Deck) -> None:
        super().__init__()
        self._session, self._who, self._deck = session, who, deck
        self.offer = offer = Offer(session.state, who, deck)
        self._take_front: CheckRow | None = None
        self._levels: list[DropDown] = []
        body, self._pricing = column(), column()
        if card := offer.new_front:
            text = tr("Play as {name}, with health {health} and sanity {sanity}")
            fate = fate_with_front(session.state, who, offer)
            self._take_front = CheckRow(text.format(name=card.label, health=card.health, sanity=card.sanity), not fate)
            warning = tr("With the trauma in the log, {name} would then be: {fate}.").format(name=card.name, fate=fate)
            body.add(self._take_front, label(warning, "warning") if fate else None)
        if offer.levels:
            question = tr("The list before this one gave no levels. Which of these were upgraded since?")
            body.add(Card().add(label(question, "strong"), *map(self._ask_level, offer.levels)))
        self.setLayout(body.add(self._pricing))
        self._show_price(offer)

    def _ask_level(self, copy: OpenLevel) -> Box:
        *lower, now = copy.among
        upgraded = [(card.code, tr("Upgraded from level {level}").format(level=card.level)) for card in lower]
        combo = DropDown(card_title(now), [*upgraded, (now.code, tr("Already in the deck"))], copy.taken.code)
        combo.narrow_to(14)
        combo.currentIndexChanged.connect(self._price_again)
        self._levels.append(combo)
        return row(Grow(label(card_title(now))), Grow(combo))

    def _answers(self) -> tuple[str, ...]:
        return tuple(combo.currentData() for combo in self._levels)

    def _price_again(self) -> None:
        self._show_price(Offer(self._session.state, self._who, self._deck, self._answers()))

    def _show_price(self, offer: Offer) -> None:
        self._price = _PriceCard(self._session.guide, self._session.state.log.members[self._who].name, offer)
        self._pricing.refill(self._price)

    def command(self) -> AttachDeck:
        return AttachDeck(
            who=self._who,
            deck=self._deck,
            xp=self._price.xp.value(),
            ways=self._price.effects.ways,
            take_front=bool(self._take_front and self._take_front.isChecked()),
            levels=self._answers(),
        )


class _PriceCard(Card):
    def __init__(self, guide: Guide, name: str, offer: Offer) -> None:
        super().__init__()
        self._offer = offer
        self._in_deck = offer.deck.unspent if offer.deck.counts_xp and offer.kind != "returned" else None
        self.effects = EffectRows(guide, offer.effects, offer.untouched)
        self.xp = Stepper(offer.xp, -99, MOST_SPENT, tr("XP to record as spent"))
        self._outcome, self._match = label(), button(tr("Match the deck"), "link", self._match_the_deck)
        about = {
            "same": tr("It has the same cards as the attached deck."),
            "returned": tr("This is an earlier version, or one that was attached before, so it costs nothing."),
        }
        if words := about.get(offer.kind) or change_words(name, offer.change):
            self.add(label(words))
        credit = offer.change.credit if offer.kind == "upgrade" else 0
        adjusted = (tr("By the deck’s own account of its XP"), offer.adjustment)
        if lines := price_lines(offer.price, offer.deck, credit, adjusted):
            self.add(column(Divider(), price_rows(lines), Divider()))
        self.add(*(label(one, "warning") for one in offer.faults))
        if offer.unpriced:
            self.add(label(unpriced_words(offer.unpriced), "warning"))
            self.add(label(tr("Were any upgraded? Add their XP here, or attach the deck as JSON or text."), "warning"))
        caption = label(tr("XP to record as spent"), "strong")
        self.add(self.effects, row(caption, self.xp, Grow(self._outcome), self._match, spacing=12))
        self.xp.changed.connect(self._show_outcome)
        self.effects.changed.connect(self._show_outcome)
        self._show_outcome()

    @property
    def _left(self) -> int:
        gain = sum(one.xp for one in self._offer.effects if one.card.code in self.effects.ways)
        return self._offer.balance + gain - self.xp.value()

    @property
    def _gap(self) -> int:
        return 0 if self._in_deck is None else self._left - self._in_deck

    def _match_the_deck(self) -> None:
        self.xp.field.setValue(self.xp.value() + self._gap)

    def _show_outcome(self) -> None:
        text = (
            tr("The log will have {xp} unspent XP, where the deck has {deck}.")
            if self._gap
            else tr("The log will have {xp} unspent XP.")
        )
        self._outcome.setText(text.format(xp=numeral(self._left), deck=numeral(self._in_deck)))
        self._outcome.set_role("warning" if self._left < 0 else "muted")
        self._match.setVisible(bool(self._gap))
