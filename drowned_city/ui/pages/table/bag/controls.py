"""Sets up the test: who, which skill, how hard, and whatever this scenario's symbols depend on."""

from collections.abc import Hashable
from functools import partial

from drowned_city.session.commands.skill_tests import SetTokenValue, SetUpTest
from drowned_city.table.skill_test import MAX_VALUE
from drowned_city.text import tr
from drowned_city.ui.kit.buttons import Segmented
from drowned_city.ui.kit.counters import Stepper
from drowned_city.ui.kit.layouts import FlowLayout
from drowned_city.ui.kit.text import set_tooltip
from drowned_city.ui.pages.table.counters import CounterControl, PartySwitch
from drowned_city.ui.pages.table.panel import Panel, TableLink
from drowned_city.ui.pages.table.parts import captioned
from drowned_city.views.table.counters import counter_views
from drowned_city.views.table.odds import symbol_views
from drowned_city.views.table.testers import tester_view


class Controls(Panel):
    def __init__(self, link: TableLink) -> None:
        super().__init__(link, spacing=8)

    def shape(self) -> Hashable:
        return tuple(one.token for one in symbol_views(self.link.table) if one.asks or one.token == "elder_sign")

    def build(self) -> None:
        link, game, tester = self.link, self.link.table.campaign_game, tester_view(self.link.table)
        self._party = PartySwitch(link, tr("Who is testing")) if tester.who else None
        skills = {one.skill: one.name for one in tester.skills}
        self._skills = Segmented(skills, name=tr("Skill to test")) if skills else None
        if self._skills:
            self._skills.changed.connect(lambda skill: link.send(SetUpTest(skill=skill)))
            for name, segment in self._skills.buttons.items():
                set_tooltip(segment, tr("Key: {key}").format(key=str(name)[0].upper()))
        bonus = tr("Bonus") if self._party else tr("Skill")
        self._bonus = Stepper(0, -MAX_VALUE, MAX_VALUE, bonus)
        self._bonus.changed.connect(lambda value: link.send(SetUpTest(bonus=value)))
        self._difficulty = Stepper(0, 0, MAX_VALUE, tr("Difficulty"))
        self._difficulty.changed.connect(lambda value: link.send(SetUpTest(difficulty=value)))
        self._counters = [CounterControl(link, name) for name in game.table.counters] if game else []
        self._values = {}
        for symbol in symbol_views(link.table):
            if symbol.asks or symbol.token == "elder_sign":
                name = tr("{token} value").format(token=symbol.name)
                stepper = Stepper(0, -MAX_VALUE, MAX_VALUE, name)
                stepper.changed.connect(partial(self._set_value, symbol.token))
                self._values[symbol.token] = captioned(name, stepper), stepper
        numbers = FlowLayout(
            captioned(tr("{name}  (+ −)").format(name=bonus), self._bonus),
            captioned(tr("Difficulty  (D, Shift+D)"), self._difficulty),
            *self._counters,
            *(field for field, _ in self._values.values()),
            spacing=12,
        )
        self.body.add(self._party, self._skills, numbers)

    def _set_value(self, token: str, value: int) -> None:
        symbol = next(one for one in symbol_views(self.link.table) if one.token == token)
        self.link.send(SetTokenValue(token=token, for_all=not symbol.personal, modifier=value, again=symbol.again))

    def show_state(self) -> None:
        table = self.link.table
        tester = tester_view(table)
        if self._party and self._skills:
            self._party.show_state()
            for skill in tester.skills:
                segment, caption = self._skills.buttons[skill.skill], f"{skill.name} {skill.printed}"
                if segment.caption != caption:
                    segment.setText(caption)
            if self._skills.value() != tester.skill:
                self._skills.set_value(tester.skill)
        self._bonus.set_value(tester.bonus)
        self._difficulty.set_value(tester.difficulty)
        counters = counter_views(table.game) if self._counters else ()
        for counter in self._counters:
            counter.show_state(counters)
        for symbol in symbol_views(table):
            if symbol.token in self._values:
                field, stepper = self._values[symbol.token]
                stepper.set_value(symbol.modifier)
                if field.isHidden() == bool(symbol.asks):
                    field.setHidden(not symbol.asks)
