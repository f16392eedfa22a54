"""The chance at every margin, and the reference card with each symbol's value now."""

from collections.abc import Hashable
from functools import partial

from drowned_city.arkham.odds import FIXED_SYMBOLS
from drowned_city.arkham.tokens import TOKENS, numeric_value, token_name
from drowned_city.table.bag import ChaosBag
from drowned_city.table.skill_test import Meaning
from drowned_city.text import percent, tr
from drowned_city.ui.art.charts import ChanceChart
from drowned_city.ui.art.tokens import TokenView
from drowned_city.ui.kit.buttons import Chip, button, icon_button
from drowned_city.ui.kit.layouts import FlowLayout, column, row
from drowned_city.ui.kit.text import label
from drowned_city.ui.pages.table.panel import Panel, TableLink
from drowned_city.ui.pages.table.parts import effect_words, say
from drowned_city.ui.pages.table.token_dialogs import ValueDialog

_FLAT = 0.002  # the chart leaves out the long tails over which the chance changes by less
_LONGEST_FRACTION = 10**6


class OddsPanel(Panel):
    def __init__(self, link: TableLink, bag: ChaosBag) -> None:
        super().__init__(link, spacing=8)
        self._bag = bag

    def _listed(self) -> list[str]:
        meanings, in_play = self._bag.test.meanings, self._bag.in_play
        symbols = {token for token in TOKENS if numeric_value(token) is None and token not in FIXED_SYMBOLS}
        return [
            token
            for token, meaning in meanings.items()
            if meaning.overridden or (token in symbols and (token in in_play or not (meaning.open or meaning.personal)))
        ]

    def shape(self) -> Hashable:
        return tuple(self._listed())

    def build(self) -> None:
        link, bag = self.link, self._bag
        self._exact, self._chart, self._side = label("", "muted"), ChanceChart(), label("", "overline")
        self._chart.margin_clicked.connect(self._aim_for)
        self.body.add(label(tr("Chance by skill minus difficulty"), "overline"), self._chart, self._exact)
        self.body.add(self._side)
        self._rows = {}
        self._charted: object = None
        for token in self._listed():
            name, value, detail = token_name(token), label("", "strong"), label("", "muted")
            restore = icon_button("undo", tr("Restore the value of {token}").format(token=name))
            restore.on_click(partial(self._restore, token))
            change = icon_button("edit", tr("Change the value of {token}").format(token=name))
            change.on_click(partial(self._change, token))
            self._rows[token] = value, detail, restore, change
            words = column(value, detail, spacing=0)
            self.body.add(row(TokenView(token, 40), spacing=10).add(words, stretch=1).add(restore, change))
        self._other = button(tr("Change another token’s value…"), "link", lambda: self._change("0"))
        self._boon = Chip(tr("Boon of Athena is unused")) if bag.test.has_boon else None
        if self._boon:
            self._boon.on_click(lambda: link.do(lambda: bag.test.set_boon_ready(not bag.test.boon_ready)))
        self.body.add(FlowLayout(self._boon, self._other))

    def _change(self, token: str) -> None:
        ValueDialog(self, self._bag, token).carry_out(self.link)

    def _restore(self, token: str) -> None:
        self._rows[token][-1].setFocus()
        self.link.do(lambda: self._bag.test.override(token, None))

    def _aim_for(self, margin: int) -> None:
        test = self._bag.test
        self.link.do(lambda: test.set_bonus(test.bonus + margin - (test.skill - test.difficulty)))

    def show_state(self) -> None:
        test, game = self._bag.test, self._bag.game
        self._show_chart()
        sides = {"easy": tr("Reference card: Easy / Standard"), "hard": tr("Reference card: Hard / Expert")}
        say(
            self._side,
            sides.get(test.side, tr("Reference card")) if game and game.table.symbols else tr("Symbols"),
        )
        for token, (value, detail, restore, _) in self._rows.items():
            meaning = test.meanings[token]
            say(value, f"{token_name(token)}: {effect_words(meaning.effect)}")
            say(detail, self._detail(token, meaning))
            detail.setVisible(bool(detail.text()))
            restore.setVisible(meaning.overridden)
        if self._boon:
            self._boon.setChecked(test.boon_ready)

    def _detail(self, token: str, meaning: Meaning) -> str:
        member = self._bag.test.member
        whose = ""
        if token == "elder_sign" and member:
            words = tr("It varies for {name}, so set it yourself.") if meaning.open else tr("For {name}.")
            whose = words.format(name=member.name)
        unset = meaning.open and not meaning.overridden and token != "elder_sign"
        parts = (
            tr("Set by you.") if meaning.overridden else meaning.rule or whose,
            tr("Counts as 0 until you give it a value.") if unset else "",
            meaning.on_fail and tr("If you fail: {effect}").format(effect=meaning.on_fail),
            meaning.always and tr("Pass or fail: {effect}").format(effect=meaning.always),
        )
        return " ".join(filter(None, parts))

    def _show_chart(self) -> None:
        test = self._bag.test
        if (odds := test.odds) is None:
            self._chart.set_data({})
            self._charted = None
            say(self._exact, tr("There are no odds until the bag has a token in it."))
            return
        if self._charted != (charted := (odds, test.skill, test.difficulty)):
            self._charted, margin = charted, test.skill - test.difficulty
            every = {at: float(chance) for at, chance in odds.chart().items()}
            least, most = min(every.values()), max(every.values())
            first = max(at for at, chance in every.items() if chance <= least + _FLAT)
            last = min(at for at, chance in every.items() if chance >= most - _FLAT)
            shown = range(max(min(first, margin), first - 8), min(max(last, margin), last + 8) + 1)
            chances = {at: float(chance) for at, chance in odds.chart(shown).items()}
            self._chart.set_data(chances, margin if test.difficulty else None)
        chance = odds.chance(test.skill, test.difficulty)
        gain = tr("One more point adds {gain}.").format(gain=percent(odds.gain(test.skill, test.difficulty)))
        exact = tr("Exactly {part} in {whole}.").format(part=chance.numerator, whole=chance.denominator)
        zero = "" if test.difficulty else tr("At difficulty 0 only an automatic failure fails.")
        say(
            self._exact, " ".join(filter(None, (exact if chance.denominator < _LONGEST_FRACTION else "", zero or gain)))
        )
