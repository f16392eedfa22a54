"""A guide's dice: who rolls what, the chance, and the result with its own controls."""

from functools import partial

from PySide6.QtWidgets import QWidget

from drowned_city.session.commands.dice import ChooseDice, CorrectRoll, RollDice, TakeBackRoll
from drowned_city.text import dotted, listed, spaced, tr
from drowned_city.ui.kit.buttons import button
from drowned_city.ui.kit.layouts import STRETCH, FlowLayout, Grow, column, holder, row
from drowned_city.ui.kit.text import label, set_tooltip
from drowned_city.ui.pages.table.counters import CounterIds, counter_controls, switch
from drowned_city.ui.pages.table.link import TableLink
from drowned_city.ui.pages.table.panel import Panel
from drowned_city.ui.pages.table.parts import KeyButton, Readout
from drowned_city.ui.pages.table.picks import Seats
from drowned_city.ui.pages.table.result import ResultCard
from drowned_city.views.table.dice import DiceView, RollView, dice_view, last_roll_view


def roll(link: TableLink) -> None:
    if (dice := dice_view(link.table)).chosen and not dice.fault:
        link.send(RollDice(dice=dice.chosen))


class _RollSettings(Panel[CounterIds]):
    def read(self) -> CounterIds:
        return tuple(one.id for one in dice_view(self.link.table).counters if one.personal)

    def build(self, view: CounterIds) -> None:
        self.body.add(FlowLayout(*counter_controls(self.link, view), spacing=12))


class _ComingRoll(Panel[DiceView]):
    def read(self) -> DiceView:
        return dice_view(self.link.table)

    def shape(self, view: DiceView) -> object:
        return view.offered

    def build(self, view: DiceView) -> None:
        choices = view.offered if len(view.offered) > 1 else {}
        self._chips = {key: switch(name, partial(self._choose, key)) for key, name in choices.items()}
        self._detail, self._chance = label("", "muted"), Readout(26, tr("Chance of success"), display=True)
        self._aim = Readout(12)
        self._roll = KeyButton(tr("Roll"), tr("Space"), partial(roll, self.link), "primary")
        self.body.add(
            FlowLayout(*self._chips.values(), spacing=5) if choices else None,
            self._detail,
            _RollSettings(self.link),
            row(Grow(column(self._chance, self._aim, spacing=0)), self._roll),
        )
        self.setFocusProxy(self._roll)

    def _choose(self, dice: str, _on: bool) -> None:
        self.link.send(ChooseDice(dice=dice))

    def show_view(self, view: DiceView) -> None:
        for key, chip in self._chips.items():
            chip.setChecked(key == view.chosen)
        self._roll.setEnabled(not view.fault)
        self._chance.show_text(view.chance, "muted" if view.fault else "accent")
        self._aim.show_text(dotted(view.offered.get(view.chosen or ""), view.aim), "muted")
        self._detail.say(view.fault or view.detail)


class _RollCard(ResultCard[RollView]):
    def __init__(self, link: TableLink) -> None:
        super().__init__(link)
        self._turns = link.table.history.state.turns
        self._again = button(tr("Judge it again"), "quiet", partial(self._change, CorrectRoll))
        set_tooltip(self._again, tr("Keeps the dice as they fell, with the roller’s settings as they are now."))
        self.controls.setLayout(
            row(self._again, STRETCH, button(tr("Take back"), "quiet", partial(self._change, TakeBackRoll)))
        )

    def read(self) -> RollView | None:
        return last_roll_view(self.link.table)

    def _change(self, kind: type[CorrectRoll | TakeBackRoll]) -> None:
        if self.view:
            self.link.send(kind(roll=self.view.number))

    def show_view(self, view: RollView | None) -> None:
        before, self._turns = self._turns, self.link.table.history.state.turns
        self.tray.show_dice(view)
        self.show_words()
        self.controls.setEnabled(bool(view and view.can_take_back))
        self._again.setEnabled(bool(view and view.can_judge_again))
        if view and self._turns > before:
            faces = listed(str(face) for face, _ in view.faces)
            words = tr("{roll}: rolled {faces}. {result}.").format(roll=view.name, faces=faces, result=view.verdict)
            self.tray.tumble()
            self.light(spaced(words, *view.remarks))


def dice_column(link: TableLink) -> QWidget:
    coming = _ComingRoll(link)
    seats = Seats(link, tr("Who is rolling")) if len(link.table.game.party) > 1 else None
    layout = column(seats, coming, Grow(_RollCard(link)), spacing=8)
    layout.addStretch()
    result = holder(layout)
    result.setFocusProxy(coming)
    return result
