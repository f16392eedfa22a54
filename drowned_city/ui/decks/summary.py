"""What was read from a deck."""

from math import ceil

from PySide6.QtWidgets import QWidget

from drowned_city.arkham.decks.deck import Deck
from drowned_city.arkham.decks.legality import verdict_on
from drowned_city.arkham.decks.pricing import xp_shown
from drowned_city.arkham.investigators import printed_name
from drowned_city.campaigns.card_words import card_words, weakness_words
from drowned_city.campaigns.decks.deck_words import deck_groups, story_words
from drowned_city.text import tr, trn
from drowned_city.ui.kit.buttons import button
from drowned_city.ui.kit.layouts import STRETCH, Grow, column, holder, row
from drowned_city.ui.kit.panels import Card, Divider, ReceiptPill
from drowned_city.ui.kit.text import label

_COLUMNS = 3
_SLACK = 3


class DeckSummary(Card):
    """`actions` are buttons. `xp` is the log's, in place of its own. With `folded`, its cards are a click away.

    `earned` is all the XP that they have had, where a log knows it.
    """

    def __init__(
        self, deck: Deck, *actions: QWidget, xp: int | None = None, earned: int | None = None, folded: bool = False
    ) -> None:
        card = deck.card_in_play
        xp = deck.unspent if xp is None and deck.counts_xp else xp
        left = tr("XP not recorded") if xp is None else tr("{xp} unspent XP").format(xp=xp)
        earned = xp_shown(deck) if earned is None else earned
        problems = verdict_on(deck, earned).problems if deck.lists_cards else ()
        count = trn("{count} card", "{count} cards", deck.cards).format(count=deck.cards)
        super().__init__(
            deck.name or printed_name(card.name), ReceiptPill(left, "accent"), ReceiptPill(count), stripe=card.faction
        )
        about = (
            tr("{name} (fan-made) · health {health} · sanity {sanity}")
            if deck.fan_made
            else tr("{name} · health {health} · sanity {sanity}")
        )
        weaknesses = tr("Basic weaknesses: {names}").format(names=weakness_words(deck.weaknesses, deck.placeholders))
        story_cards = tr("Story cards: {names}").format(names=story_words(deck))
        facts = column(
            label(about.format(name=card.label, health=card.health, sanity=card.sanity), "strong"),
            label(weaknesses),
            label(story_cards) if deck.story_cards else None,
            spacing=3,
        )
        no_cards = tr("No cards were saved with this deck. Attach it again to see them.")
        self._cards = holder(column(Divider(), _card_list(deck) if deck.lists_cards else label(no_cards, "muted")))
        self._unfold = button(tr("Show the cards"), "link", self._show_cards)
        beside = column(STRETCH, row(*actions), self._unfold)
        self.add(
            row(Grow(facts), beside),
            *(label(one, "warning") for one in (*deck.warnings, *problems)),
            self._cards,
        )
        (self._cards if folded else self._unfold).hide()

    def _show_cards(self) -> None:
        self._cards.show()
        self._unfold.hide()


def _card_list(deck: Deck) -> QWidget:
    """In columns of about one height. Only a type too long for a column is split."""
    groups = [(heading, [card_words(*one) for one in cards]) for heading, _, cards in deck_groups(deck)]
    height = max(8, ceil(sum(len(lines) + 1 for _, lines in groups) / _COLUMNS))
    columns, used = [column(spacing=3)], 0
    for heading, lines in groups:
        size = ceil(len(lines) / ceil(len(lines) / (height + _SLACK)))
        for start in range(0, len(lines), size):
            part = lines[start : start + size]
            if used and used + len(part) >= height + _SLACK and len(columns) < _COLUMNS:
                columns.append(column(spacing=3))
                used = 0
            if not start:
                columns[-1].add(column(label(heading, "overline"), margins=(0, 8 if used else 0, 0, 0)))
            columns[-1].add(label("\n".join(part)))
            used += len(part) + 1
    return holder(row(*(Grow(one.add(STRETCH)) for one in columns), spacing=18))
