"""The upgrade screen: the deck, a search, and the price. What is planned is a draft until it is confirmed."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QBoxLayout, QComboBox, QWidget

from drowned_city.campaigns.decks.ledger import held_back
from drowned_city.campaigns.decks.moves import PlanMove
from drowned_city.session import Changed
from drowned_city.session.commands.decks import ConfirmUpgrade, PlanUpgrade, upgrade_of
from drowned_city.text import numeral, tr
from drowned_city.ui.decks.card_panel import card_parts
from drowned_city.ui.decks.card_rows import CardRows
from drowned_city.ui.decks.packs import choose_packs
from drowned_city.ui.decks.receipt import price_rows, spend, spent_rows
from drowned_city.ui.forms.entry_field import EntryField
from drowned_city.ui.kit.buttons import Chip, button
from drowned_city.ui.kit.choices import CheckRow
from drowned_city.ui.kit.counters import Stepper
from drowned_city.ui.kit.dialogs import Dialog
from drowned_city.ui.kit.fields import DropDown
from drowned_city.ui.kit.layouts import Grow, Item, column, holder, row
from drowned_city.ui.kit.page import ScrollPage, finish_layout
from drowned_city.ui.kit.panels import Divider
from drowned_city.ui.kit.tab_order import set_tab_order, tab_stops
from drowned_city.ui.kit.text import label, set_tooltip
from drowned_city.ui.kit.theme import px
from drowned_city.ui.session import WindowSession
from drowned_city.views.decks.spending import spending_view
from drowned_city.views.decks.upgrade import UpgradeView, upgrade_view
from drowned_city.views.decks.upgrade_cards import MOST_FOUND, CardRow, MoveOffer, card_choices, found_cards, offer_of


def upgrade_deck(parent: QWidget | None, session: WindowSession, who: str) -> None:
    """It hears the session itself, since the signals wait while a dialog is open and a phone may be spending too."""
    dialog = _UpgradeDialog(parent, session, who)
    session.core.listeners.append(dialog.heard)
    try:
        dialog.run()
    finally:
        with suppress(ValueError):  # A session that was closed has dropped its listeners.
            session.core.listeners.remove(dialog.heard)


class _UpgradeDialog(Dialog):
    def __init__(self, parent: QWidget | None, session: WindowSession, who: str) -> None:
        title = tr("Upgrades for {name}").format(name=session.state.log.members[who].name)
        super().__init__(parent, title)
        self._session, self._who = session, who
        self._card: CardRow | None = None
        self._deck, self._found = CardRows(tr("The deck")), CardRows(tr("Cards found"))
        self._query = EntryField(tr("Search the cards"), tr("Search by name, trait, class or level"), self._found)
        self._every = Chip(tr("Any card"))
        set_tooltip(self._every, tr("Also those that they may not take, or that are in no pack of ours"))
        self._size, self._hint, self._sum = label(role="strong"), label(role="small"), label(role="subheading")
        self._detail, self._receipt = (ScrollPage(2000, spacing=8, margin=4) for _ in range(2))
        self._taboo = DropDown(tr("Taboo List"))
        self._taboo.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self._correction = Stepper(0, -99, 99, tr("Correct the price"))
        packs = button(tr("Our packs…"), "quiet", partial(choose_packs, self, session))
        asking = row(Grow(self._query), self._every)
        self._search = column(asking, self._hint, Grow(self._found), Grow(self._detail), spacing=6)
        correcting = row(Grow(label(tr("Correct the price"), "small")), self._correction)
        held = column(self._size, self._deck, spacing=6)
        price = column(label(tr("The price"), "strong"), self._receipt, correcting, spacing=6)
        columns = row(Grow(held, 10), Grow(self._search, 13), Grow(price, 9), spacing=16)
        top = row(Grow(label(title, "heading")), self._taboo, packs)
        self._whole = column(top, Grow(columns), margins=(20, 12, 20, 10))
        self.page.hide()
        if isinstance(layout := self.layout(), QBoxLayout):
            layout.insertWidget(0, holder(self._whole), 1)
        self.footer.insertWidget(0, self._sum, 10)
        self._again = self.add_button(tr("Start again"), "quiet", partial(self._move, offer_of("", "clear")))
        self.add_button(tr("Close"), on_click=self.reject)
        self._confirm = self.add_button("", "primary", self._confirmed)
        self._confirm.setDefault(False)
        self._connect()
        self._refresh()
        self._searched()
        self._query.setFocus()

    def _connect(self) -> None:
        for rows in (self._deck, self._found):
            rows.picked.connect(self._pick)
            rows.moved.connect(self._move)
        self._query.textChanged.connect(self._searched)
        self._query.entered.connect(self._found.add_current)
        self._query.entered.connect(self._query.selectAll)
        self._every.clicked.connect(self._searched)
        self._taboo.activated.connect(lambda place: self._move(self._view.taboos[place]))
        self._correction.changed.connect(lambda xp: self._move(offer_of("", "correct", number=xp)))
        for keys, action in (
            ("Ctrl+Return", self._confirm.click),
            ("Ctrl+F", self._query.setFocus),
            ("Ctrl+D", self._deck.setFocus),
        ):
            QShortcut(QKeySequence(keys), self).activated.connect(action)

    def sizeHint(self) -> QSize:
        return QSize(px(1240), px(720)).boundedTo(self.screen().availableSize() - QSize(40, 70))

    def _move(self, offer: MoveOffer) -> None:
        self._session.send(PlanUpgrade(who=self._who, move=PlanMove(**offer.move)))
        self._show_card()  # It shows what was tried, even where the plan could not take it.

    def _confirmed(self) -> None:
        if spend(self, self._session, ConfirmUpgrade(who=self._who, cost=self._view.cost)):
            self.accept()

    def heard(self, change: Changed) -> None:
        if change & (Changed.CAMPAIGN | Changed.DRAFTS):
            self._refresh()

    def _refresh(self) -> None:
        if self._who not in self._session.state.log.members:
            self.reject()
            return
        self._upgrading = upgrade_of(self._session.core, self._who)
        self._view = view = upgrade_view(self._upgrading)
        self._size.setText(view.size or (tr("The deck") if view.has_deck else tr("No deck is attached")))
        self._deck.show_groups(view.groups)
        self._taboo.clear()
        self._taboo.addItems([one.label for one in view.taboos])
        self._taboo.setCurrentIndex(next((place for place, one in enumerate(view.taboos) if one.chosen), 1))
        self._correction.set_value(view.correction)
        words = tr("{balance} XP to spend, {left} left after this") if view.begun else tr("{balance} XP to spend")
        if held_back(self._session.state, self._who):
            words = tr("{amount} saved for later").format(amount=numeral(view.balance))
        self._sum.setText(words.format(balance=numeral(view.balance), left=numeral(view.left)))
        self._sum.set_role("danger" if view.left < 0 else "subheading")
        confirm = tr("Confirm anyway for {xp} XP") if view.problems else tr("Confirm for {xp} XP")
        self._confirm.setText(confirm.format(xp=numeral(view.cost)) if view.begun else tr("Confirm"))
        self._confirm.setEnabled(not view.refusal)
        self._again.setEnabled(view.begun)
        self._fill(self._receipt, self._receipt_parts(view))
        self._search_again()
        self._show_card()

    def _receipt_parts(self, view: UpgradeView) -> list[Item]:
        parts: list[Item] = [price_rows(view.lines), label(view.leaving, "muted") if view.leaving else None]
        if not view.begun:
            how = (
                tr("Add cards with +, and take others out with −. Pick a card to exile it or tick its boxes.")
                if view.has_deck
                else tr("Add the cards that you buy with +. A deck attached on the Log page also gets its discounts.")
            )
            parts.append(label(how, "muted"))
        if view.begun and view.refusal:
            parts.append(label(view.refusal, "warning"))
        for offer in (one for choice in view.choices for one in choice):
            parts.append(tick := CheckRow(offer.label, offer.chosen))
            tick.on_click(partial(self._choose, tick, offer))
        parts += [label(one, "warning") for one in view.problems]
        if (spending := spending_view(self._session.state, self._who)) and spending.rows:
            spent = spent_rows(self, self._session, self._who, spending.rows)
            parts += [Divider(), label(tr("Spent so far"), "overline"), spent]
        return parts

    def _choose(self, tick: CheckRow, offer: MoveOffer) -> None:
        tick.setChecked(True)
        self._move(offer)

    def _search_again(self) -> None:
        query = self._query.text().strip()
        found = found_cards(self._upgrading, query, every_card=self._every.isChecked())
        self._found.show_groups([("", found)])
        if query:
            hint = tr("Enter adds the card that is lit.") if found else tr("No card that they may take matches.")
        else:
            hint = tr("Upgrades of the cards in this deck") if found else tr("Type to find a card.")
        self._hint.setText(tr("There are more. Add a word to narrow it down.") if len(found) >= MOST_FOUND else hint)

    def _searched(self, *_: object) -> None:
        self._search_again()
        self._found.setCurrentRow(0)
        self._found.scrollToTop()
        self._found.announce()

    def _pick(self, card: CardRow) -> None:
        if not self._card or (card.code, card.part) != (self._card.code, self._card.part):
            self._card = card
            self._show_card()
            self._detail.verticalScrollBar().setValue(0)

    def _show_card(self) -> None:
        if self._card:
            card = card_choices(self._upgrading, self._card.code, self._card.part)
            self._search.setStretchFactor(self._found, 2 if card.sheet else 7)
            self._search.setStretchFactor(self._detail, 5)
            self._fill(self._detail, [Divider(), *card_parts(card, self._move)])

    def _fill(self, page: ScrollPage, parts: list[Item]) -> None:
        """The focus stays on the control of that name, or failing that goes back to the search."""
        focus, top = QApplication.focusWidget(), page.verticalScrollBar().value()
        name = focus.accessibleName() if focus and page.isAncestorOf(focus) else None
        page.clear()
        page.add(*parts)
        finish_layout()
        page.verticalScrollBar().setValue(top)
        set_tab_order(one for one in (*tab_stops(self._whole), *tab_stops(self.footer)) if one.window() is self)
        if name is not None:
            next((one for one in tab_stops(page.body) if one.accessibleName() == name), self._query).setFocus()
