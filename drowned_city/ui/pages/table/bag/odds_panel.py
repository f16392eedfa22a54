"""The chance at every margin, and the reference card with each symbol's value now."""

from collections.abc import Hashable
from functools import partial

from drowned_city.session.commands.skill_tests import SetBoon, SetTokenValue, SetUpTest
from drowned_city.text import tr
from drowned_city.ui.art.charts import ChanceChart
from drowned_city.ui.art.tokens import TokenView
from drowned_city.ui.kit.buttons import Chip, button, icon_button
from drowned_city.ui.kit.layouts import FlowLayout, column, row
from drowned_city.ui.kit.text import label
from drowned_city.ui.pages.table.bag.token_dialogs import ValueDialog
from drowned_city.ui.pages.table.panel import Panel, TableLink
from drowned_city.ui.pages.table.parts import say
from drowned_city.views.table.odds import odds_view
from drowned_city.views.table.testers import tester_view


class OddsPanel(Panel):
    def __init__(self, link: TableLink) -> None:
        super().__init__(link, spacing=8)

    def shape(self) -> Hashable:
        self._odds = odds_view(self.link.table)
        return tuple(one.token for one in self._odds.symbols if one.listed)

    def build(self) -> None:
        self._exact, self._chart, self._side = label("", "muted"), ChanceChart(), label("", "overline")
        self._chart.margin_clicked.connect(self._aim_for)
        self.body.add(label(tr("Chance by skill minus difficulty"), "overline"), self._chart, self._exact, self._side)
        self._rows = {}
        self._charted: object = None
        for symbol in (one for one in self._odds.symbols if one.listed):
            token, value, detail = symbol.token, label("", "strong"), label("", "muted")
            restore = icon_button("undo", tr("Restore the value of {token}").format(token=symbol.name))
            restore.on_click(partial(self._restore, token))
            change = icon_button("edit", tr("Change the value of {token}").format(token=symbol.name))
            change.on_click(partial(self._change, token))
            self._rows[token] = value, detail, restore, change
            words = column(value, detail, spacing=0)
            self.body.add(row(TokenView(token, 40), spacing=10).add(words, stretch=1).add(restore, change))
        other = button(tr("Change another token’s value…"), "link", lambda: self._change("0"))
        self._boon = None if self._odds.boon_ready is None else Chip(tr("Boon of Athena is unused"))
        if self._boon:
            self._boon.on_click(lambda: self.link.send(SetBoon(ready=not self._odds.boon_ready)))
        self.body.add(FlowLayout(self._boon, other))

    def _change(self, token: str) -> None:
        ValueDialog(self, self.link, token).carry_out()

    def _restore(self, token: str) -> None:
        self._rows[token][-1].setFocus()
        symbol = next(one for one in self._odds.symbols if one.token == token)
        self.link.send(SetTokenValue(token=token, for_all=not symbol.personal, restore=True))

    def _aim_for(self, margin: int) -> None:
        tester = tester_view(self.link.table)
        self.link.send(SetUpTest(bonus=tester.bonus + margin - (tester.value - tester.difficulty)))

    def show_state(self) -> None:
        odds = self._odds
        if self._charted != (odds.chart, odds.margin):
            self._charted = odds.chart, odds.margin
            self._chart.set_data(dict(odds.chart), odds.margin)
        say(self._exact, odds.exact)
        say(self._side, odds.side)
        for symbol in (one for one in odds.symbols if one.listed):
            value, detail, restore, _ = self._rows[symbol.token]
            say(value, symbol.words)
            say(detail, symbol.detail)
            detail.setVisible(bool(symbol.detail))
            restore.setVisible(symbol.overridden)
        if self._boon:
            self._boon.setChecked(bool(odds.boon_ready))
