"""The cards that the tester has in play, with the chance that they give."""

from PySide6.QtWidgets import QComboBox, QWidget

from drowned_city.arkham.drawing.attempt import Naming
from drowned_city.session.commands.cards import Declare, SwitchCard
from drowned_city.text import dotted, labelled, tr
from drowned_city.ui.kit.choices import CheckRow
from drowned_city.ui.kit.counters import Stepper
from drowned_city.ui.kit.dialogs import Dialog
from drowned_city.ui.kit.fields import DropDown
from drowned_city.ui.kit.layouts import STRETCH, CardGrid, column, row
from drowned_city.ui.kit.text import label
from drowned_city.ui.pages.table.link import TableLink
from drowned_city.ui.pages.table.panel import Follower, Panel
from drowned_city.ui.pages.table.parts import Readout
from drowned_city.views.table.cards import CardsView, CardView, cards_view
from drowned_city.views.table.next_draw import tester_view


class _Namings(Panel[CardsView]):
    """What the cards have declared before the draw."""

    def read(self) -> CardsView:
        return cards_view(self.link.table)

    def shape(self, view: CardsView) -> object:
        return view.namings

    def build(self, view: CardsView) -> None:
        self._boxes = {naming.key: self._box(naming) for naming in view.namings}
        named = (column(label(one.label, "small"), self._boxes[one.key], spacing=2) for one in view.namings)
        self.body.add(row(*named, STRETCH))

    def _box(self, naming: Naming) -> QComboBox:
        box = DropDown(naming.label, {"": tr("The best"), **naming.options}.items())
        box.activated.connect(lambda: self.link.send(Declare(key=naming.key, answer=box.currentData())))
        return box

    def show_view(self, view: CardsView) -> None:
        for key, box in self._boxes.items():
            box.setCurrentIndex(box.findData(view.named.get(key, "")))


class _CardTicks(Follower[CardView]):
    """Whether one card is in play, and how many of it."""

    def __init__(self, link: TableLink, who: str | None, card: CardView) -> None:
        super().__init__(link, spacing=0)
        self.view, self._who, self._box = card, who, CheckRow(card.title, role="strong")
        self._box.setAccessibleDescription(card.line)
        self._box.on_click(lambda: self._switch(card.usual * self._box.isChecked()))
        self._line = label(card.line, "small")
        under = column(self._line, margins=(36, 0, 0, 0), spacing=2)
        self.body.add(self._box, under)
        self._more: Stepper | CheckRow | None = None
        if card.counts:
            self._more = Stepper(card.usual, 1, card.most, labelled(card.title, card.counts), quiet=True)
            self._more.changed.connect(self._switch)
            under.add(row(self._more, label(card.counts, "small"), STRETCH))
        elif card.most > 1:
            self._more = CheckRow(tr("A second copy"))
            self._more.setAccessibleDescription(card.title)
            self._more.on_click(lambda: self._switch(1 if self.view.copies > 1 else 2))
            self.body.add(self._more)
        self.body.add(STRETCH)

    def _switch(self, copies: int) -> None:
        self.link.send(SwitchCard(who=self._who, card=self.view.id, copies=copies))

    def read(self) -> CardView:
        return next((one for one in cards_view(self.link.table).cards if one.id == self.view.id), self.view)

    def show_view(self, view: CardView) -> None:
        self._box.setChecked(bool(view.copies))
        self._box.setEnabled(not view.used_up and bool(view.copies or not view.clash))
        self._line.say(tr("Used in this game.") if view.used_up else view.clash or view.line)
        if self._more:
            self._more.setEnabled(bool(view.copies) and not view.clash)
        if isinstance(self._more, Stepper):
            self._more.set_value(view.copies or view.usual)
        elif self._more:
            self._more.setChecked(view.copies > 1)


class CardsDialog(Dialog):
    """Each tick is saved at once."""

    def __init__(self, parent: QWidget, link: TableLink) -> None:
        tester, view = tester_view(link.table), cards_view(link.table)
        title = tr("Cards in play for {name}").format(name=tester.name) if tester.name else tr("Cards in play")
        super().__init__(parent, title, width=1000)
        self._link = link
        self._chance, self._note = Readout(22, tr("Chance of success"), display=True), Readout(14, lines=2)
        self.add(*(label(line, "muted") for line in view.always))
        sections = {
            tr("In {name}’s deck").format(name=tester.name): [one for one in view.cards if one.own],
            tr("Abilities, and others’ cards that can help"): [
                one for one in view.cards if one.suggested and not one.own
            ],
            tr("Other cards"): [one for one in view.cards if not one.suggested],
        }
        for heading, cards in sections.items():
            if ticks := [_CardTicks(link, tester.who or None, one) for one in cards]:
                grid = CardGrid(*ticks, min_width=290, max_columns=3, spacing=8)
                self.add(label(heading, "overline") if len(cards) < len(view.cards) else None, grid)
        # The list scrolls, so what a tick does is shown under it.
        self.footer.insertLayout(0, column(self._chance, self._note, _Namings(link), spacing=0), 100)
        self.add_button(tr("Done"), "primary", self.accept)
        link.changed.connect(self._show_chance)
        self._show_chance()

    def _show_chance(self) -> None:
        tester, refusal = tester_view(self._link.table), self._link.refusal
        self._chance.show_text(dotted(labelled(tester.test, tester.chance), tester.without_cards), "accent")
        usual = tr(
            "The chance assumes your best choice. The draw follows the cards that you tick, until you untick them."
        )
        self._note.show_text(refusal or tester.note or usual, "warning" if refusal else "muted")
