"""Sets up the test: who, which skill, how hard, and whatever this scenario's symbols depend on."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from drowned_city.arkham.tokens import TOKENS, numeric_value, token_name
from drowned_city.table.bag import ChaosBag
from drowned_city.table.skill_test import MAX_VALUE
from drowned_city.text import tr
from drowned_city.ui.kit.buttons import Segmented
from drowned_city.ui.kit.counters import Stepper
from drowned_city.ui.kit.layouts import FlowLayout
from drowned_city.ui.kit.text import set_tooltip
from drowned_city.ui.pages.table.counters import CounterControl, PartySwitch
from drowned_city.ui.pages.table.panel import Panel, TableLink
from drowned_city.ui.pages.table.parts import captioned, skill_names


class Controls(Panel):
    def __init__(self, link: TableLink, bag: ChaosBag) -> None:
        super().__init__(link, spacing=8)
        self._bag = bag

    def build(self) -> None:
        link, bag, game = self.link, self._bag, self._bag.game
        self._party = PartySwitch(link, game, tr("Who is testing")) if game and game.party else None
        self._skills = Segmented(skill_names(), name=tr("Skill to test")) if self._party else None
        if self._skills:
            self._skills.changed.connect(lambda name: link.do(lambda: bag.test.choose_skill(name)))
            for name, segment in self._skills.buttons.items():
                set_tooltip(segment, tr("Key: {key}").format(key=str(name)[0].upper()))
        bonus = tr("Bonus") if self._party else tr("Skill")
        self._bonus = Stepper(0, -MAX_VALUE, MAX_VALUE, bonus)
        self._bonus.changed.connect(lambda value: link.do(lambda: bag.test.set_bonus(value)))
        self._difficulty = Stepper(0, 0, MAX_VALUE, tr("Difficulty"))
        self._difficulty.changed.connect(lambda value: link.do(lambda: bag.test.set_difficulty(value)))
        self._counters = [CounterControl(link, game, name) for name in game.table.counters] if game else []
        symbols = [token for token in TOKENS if numeric_value(token) is None]
        self._values = {token: self._value_control(token) for token in symbols if self._may_be_open(token)}
        numbers = FlowLayout(
            captioned(tr("{name}  (+ −)").format(name=bonus), self._bonus),
            captioned(tr("Difficulty  (D, Shift+D)"), self._difficulty),
            *self._counters,
            *(field for field, _ in self._values.values()),
            spacing=12,
        )
        self.body.add(self._party, self._skills, numbers)

    def _may_be_open(self, token: str) -> bool:
        meaning = self._bag.test.meanings[token]
        return meaning.open or meaning.personal

    def _value_control(self, token: str) -> tuple[QWidget, Stepper]:
        name = tr("{token} value").format(token=token_name(token))
        stepper = Stepper(0, -MAX_VALUE, MAX_VALUE, name)
        stepper.changed.connect(lambda value: self._set_value(token, value))
        return captioned(name, stepper), stepper

    def _set_value(self, token: str, value: int) -> None:
        test = self._bag.test
        self.link.do(lambda: test.override(token, replace(test.effects[token], modifier=value)))

    def show_state(self) -> None:
        test, game = self._bag.test, self._bag.game
        if self._party and self._skills:
            self._party.show_state()
            for name, words in skill_names().items():
                segment, caption = self._skills.buttons[name], f"{words} {test.printed(name)}"
                if segment.caption != caption:
                    segment.setText(caption)
            if self._skills.value() != test.skill_name:
                self._skills.set_value(test.skill_name)
        self._bonus.set_value(test.bonus)
        self._difficulty.set_value(test.difficulty)
        if game:
            scope = game.scope(test.member)
            for counter in self._counters:
                counter.show_state(scope)
        in_play = self._bag.in_play
        for token, (field, stepper) in self._values.items():
            meaning = test.meanings[token]
            stepper.set_value(meaning.effect.modifier)
            automatic = meaning.effect.fails or meaning.effect.succeeds
            if field.isHidden() != (hidden := not meaning.open or automatic or token not in in_play):
                field.setHidden(hidden)
