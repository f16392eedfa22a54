"""Sets up the test: who, which skill, how hard, their cards, and whatever this scenario's symbols depend on."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from drowned_city.arkham.drawing.cards import all_cards
from drowned_city.session.commands.cards import SwitchCard
from drowned_city.session.commands.skill_tests import SetTokenValue, SetUpTest
from drowned_city.table.skill_test import MAX_VALUE
from drowned_city.text import tr
from drowned_city.ui.kit.buttons import Chip, Segmented
from drowned_city.ui.kit.counters import Stepper
from drowned_city.ui.kit.layouts import FlowLayout, column
from drowned_city.ui.kit.text import label, set_tooltip
from drowned_city.ui.pages.table.bag.cards_dialog import CardsDialog
from drowned_city.ui.pages.table.bag.testers import TesterTiles
from drowned_city.ui.pages.table.counters import CounterControl
from drowned_city.ui.pages.table.panel import Panel, TableLink
from drowned_city.ui.pages.table.parts import KeyButton, captioned, say
from drowned_city.views.table.cards import cards_view
from drowned_city.views.table.counters import counter_views
from drowned_city.views.table.odds import SymbolView, symbol_views
from drowned_city.views.table.testers import TesterView, tester_view, tester_views


class _SymbolValue(QWidget):
    """The number that the players must give a symbol. It is hidden while there is none."""

    def __init__(self, link: TableLink, symbol: SymbolView) -> None:
        super().__init__()
        self._link, self._symbol = link, symbol
        self._caption, self._stepper = label("", "small"), Stepper(0, -MAX_VALUE, MAX_VALUE, symbol.asks)
        self._stepper.changed.connect(self._edited)
        self.setLayout(column(self._caption, self._stepper, spacing=2))

    def _edited(self, value: int) -> None:
        symbol = self._symbol
        self._link.send(
            SetTokenValue(token=symbol.token, for_all=not symbol.personal, modifier=value, again=symbol.again)
        )

    def show_symbol(self, symbol: SymbolView) -> None:
        self._symbol, stepper = symbol, self._stepper
        if symbol.asks and self._caption.text() != symbol.asks:
            self._caption.setText(symbol.asks)
            set_tooltip(stepper, symbol.detail)
            stepper.field.setAccessibleName(symbol.asks)
            stepper.minus.setAccessibleName(tr("Decrease {name}").format(name=symbol.asks))
            stepper.plus.setAccessibleName(tr("Increase {name}").format(name=symbol.asks))
        stepper.set_value(symbol.modifier)
        if self.isHidden() == bool(symbol.asks):
            self.setHidden(not symbol.asks)


class _Switch(QWidget):
    """A chip that lines up with the numbers beside it."""

    def __init__(self, switch: Callable[[bool], None]) -> None:
        super().__init__()
        self._chip = Chip("")
        self._chip.on_click(lambda: switch(self._chip.isChecked()))
        self.setLayout(column(self._chip, margins=(0, 19, 0, 0)))

    def show_switch(self, words: str, detail: str, *, on: bool) -> None:
        """It is hidden while it has no words."""
        if words and self._chip.caption != words:
            self._chip.setText(words)
            set_tooltip(self._chip, detail)
        self._chip.setChecked(on)
        if self.isHidden() == bool(words):
            self.setHidden(not words)


class Controls(Panel):
    def __init__(self, link: TableLink) -> None:
        super().__init__(link, spacing=8)

    def build(self) -> None:
        link, table = self.link, self.link.table
        testers, skills = tester_views(table), {one.skill: one.name for one in tester_view(table).skills}
        self._party = TesterTiles(link, testers) if len(testers) > 1 else None
        self._skills = Segmented(skills, name=tr("Skill to test")) if skills else None
        if self._skills:
            self._skills.changed.connect(lambda skill: link.send(SetUpTest(skill=skill)))
            for name, segment in self._skills.buttons.items():
                set_tooltip(segment, tr("Key: {key}").format(key=str(name)[0].upper()))
        cards = KeyButton(tr("Cards…"), "K", self.choose_cards, "quiet")
        cards.setAccessibleName(tr("Cards in play"))
        bonus = tr("Bonus") if skills else tr("Skill")
        self._bonus = Stepper(0, -MAX_VALUE, MAX_VALUE, bonus)
        self._bonus.changed.connect(lambda value: link.send(SetUpTest(bonus=value)))
        self._difficulty = Stepper(0, 0, MAX_VALUE, tr("Difficulty"))
        self._difficulty.changed.connect(lambda value: link.send(SetUpTest(difficulty=value)))
        self._counters = (
            [CounterControl(link, name) for name in table.game.table.counters] if table.campaign_game else []
        )
        self._values = {one.token: _SymbolValue(link, one) for one in symbol_views(table) if one.may_ask}
        self._sign, self._note = _Switch(self._switch_sign), label("", "muted")
        self._cards = {card.id: _Switch(partial(self._switch_card, card.id)) for card in all_cards()}
        numbers = FlowLayout(
            captioned(tr("{name}  (+ −)").format(name=bonus), self._bonus),
            captioned(tr("Difficulty  (D, Shift+D)"), self._difficulty),
            *self._counters,
            *self._values.values(),
            self._sign,
            *self._cards.values(),
            spacing=8,
        )
        choices = FlowLayout(self._skills, cards, spacing=6)
        self.body.add(self._party, *((choices, numbers) if skills else (numbers, choices)), self._note)

    def choose_cards(self) -> None:
        CardsDialog(self, self.link).run()

    def show_state(self) -> None:
        table = self.link.table
        tester = tester_view(table)
        if self._party:
            self._party.show_testers(tester_views(table), tester.who)
        if self._skills:
            self._show_skills(self._skills, tester)
        self._bonus.set_value(tester.bonus)
        self._difficulty.set_value(tester.difficulty)
        counters = counter_views(table.game) if self._counters else ()
        for counter in self._counters:
            counter.show_state(counters)
        for symbol in symbol_views(table):
            if symbol.token in self._values:
                self._values[symbol.token].show_symbol(symbol)
            if symbol.token == "elder_sign":
                self._sign.show_switch(symbol.switch, symbol.detail, on=symbol.automatic == "succeeds")
        self._show_cards()
        say(self._note, tester.about_cards)
        self._note.setVisible(bool(tester.about_cards))

    def _switch_card(self, card_id: str, on: bool) -> None:
        self.link.send(SwitchCard(card=card_id, copies=int(on)))

    def _switch_sign(self, on: bool) -> None:
        self.link.send(SetTokenValue(token="elder_sign", automatic="succeeds", restore=not on))

    def _show_cards(self) -> None:
        likely = {card.id: card for card in cards_view(self.link.table).cards if card.at_hand and not card.used_up}
        for card_id, switch in self._cards.items():
            if card := likely.get(card_id):
                words = f"{card.title} ×{card.copies}" if card.copies > 1 else card.title
                switch.show_switch(words, card.line, on=bool(card.copies))
            else:
                switch.show_switch("", "", on=False)

    def _show_skills(self, skills: Segmented, tester: TesterView) -> None:
        for skill in tester.skills:
            segment, caption = skills.buttons[skill.skill], f"{skill.name} {skill.printed}"
            if segment.caption != caption:
                segment.setText(caption)
        if skills.value() != tester.skill:
            skills.set_value(tester.skill)
