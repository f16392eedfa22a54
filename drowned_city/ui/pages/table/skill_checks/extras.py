"""What else the tester's odds depend on: the scenario's counters, values that only the players know, and cards."""

from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from drowned_city.session.commands.cards import SwitchCard
from drowned_city.session.commands.skill_checks import SetBoon, SetTokenValue
from drowned_city.table.skill_checks.coming import MAX_VALUE
from drowned_city.text import tr
from drowned_city.ui.kit.buttons import button
from drowned_city.ui.kit.layouts import FlowLayout
from drowned_city.ui.kit.text import set_tooltip
from drowned_city.ui.pages.table.counters import CounterIds, Dial, counter_controls, counter_ids, in_line, switch
from drowned_city.ui.pages.table.panel import Panel
from drowned_city.views.table.cards import CardView, cards_view
from drowned_city.views.table.reference import SymbolView, reference_view

_MOST_CARDS = 3  # The rest are in the dialog.


class Extras(NamedTuple):
    counters: CounterIds
    symbols: tuple[SymbolView, ...]
    cards: tuple[CardView, ...]
    more_on: int
    boon_ready: bool | None


class ExtrasPanel(Panel[Extras]):
    def read(self) -> Extras:
        table = self.link.table
        reference = reference_view(table)
        at_hand = [one for one in cards_view(table).cards if one.at_hand and not one.used_up]
        on = sum(bool(one.copies) for one in at_hand)
        first = sorted(at_hand, key=lambda one: not one.copies)[: _MOST_CARDS - (on > _MOST_CARDS)]
        return Extras(
            counter_ids(table, "test"),
            tuple(one for one in reference.symbols if one.asks or one.switch),
            tuple(one for one in at_hand if one in first),
            max(on - len(first), 0),
            reference.boon_ready,
        )

    def shape(self, view: Extras) -> object:
        symbols = [(one.token, one.asks, one.switch, one.personal) for one in view.symbols]
        return view.counters, symbols, [one.id for one in view.cards], view.more_on, view.boon_ready is None

    def build(self, view: Extras) -> None:
        link = self.link
        self._values = {
            one.token: Dial(one.asks, partial(self._give, one), least=-MAX_VALUE) for one in view.symbols if one.asks
        }
        self._signs = {
            one.token: switch(one.switch, partial(self._succeed, one), one.detail) for one in view.symbols if one.switch
        }
        self._cards = [switch(one.title, partial(self._switch, one), one.line) for one in view.cards]
        boon = None if view.boon_ready is None else tr("Boon of Athena")
        self._boon = switch(boon, lambda ready: link.send(SetBoon(ready=ready))) if boon else None
        switches: list[QWidget] = [*self._signs.values(), *self._cards, *filter(None, [self._boon])]
        if view.more_on:
            more = tr("and {count} more").format(count=view.more_on)
            switches.append(button(more, "link", link.acting("cards")))
        numbers = [*counter_controls(link, view.counters), *self._values.values()]
        if len(switches) > 1:
            self.body.add(FlowLayout(*numbers, spacing=6), FlowLayout(*switches, spacing=4))
        else:
            self.body.add(FlowLayout(*numbers, *map(in_line, switches), spacing=6))

    def _give(self, symbol: SymbolView, value: int) -> None:
        again = next(one.again for one in self.view.symbols if one.token == symbol.token)
        self.link.send(SetTokenValue(token=symbol.token, for_all=not symbol.personal, modifier=value, again=again))

    def _succeed(self, symbol: SymbolView, on: bool) -> None:
        self.link.send(SetTokenValue(token=symbol.token, automatic="succeeds", restore=not on))

    def _switch(self, card: CardView, on: bool) -> None:
        self.link.send(SwitchCard(card=card.id, copies=card.usual * on))

    def show_view(self, view: Extras) -> None:
        if self._boon:
            self._boon.setChecked(bool(view.boon_ready))
        for one in view.symbols:
            if dial := self._values.get(one.token):
                dial.show_value(one.modifier, "?" * one.unset)
                set_tooltip(dial, one.detail)
            if sign := self._signs.get(one.token):
                sign.setChecked(one.automatic == "succeeds")
        for chip, card in zip(self._cards, view.cards, strict=True):
            chip.setText(f"{card.title} ×{card.copies}" if card.copies > 1 else card.title)
            chip.setChecked(bool(card.copies))
            chip.setEnabled(bool(card.copies or not card.clash))
