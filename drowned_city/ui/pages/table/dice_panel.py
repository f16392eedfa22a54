"""A guide's dice: what to roll, the chance, and the result."""

from functools import partial
from weakref import WeakKeyDictionary

from drowned_city.session.commands.dice import ChooseDice, RollDice
from drowned_city.table.history import TableHistory
from drowned_city.text import listed, tr
from drowned_city.ui.art.dice import DieView
from drowned_city.ui.kit.buttons import Chip
from drowned_city.ui.kit.layouts import STRETCH, FlowLayout, clear_layout, column, row
from drowned_city.ui.kit.painting import RIGHT
from drowned_city.ui.kit.panels import Card, Icon
from drowned_city.ui.kit.text import label
from drowned_city.ui.pages.table.counters import CounterControl, PartySwitch
from drowned_city.ui.pages.table.panel import Panel, TableLink
from drowned_city.ui.pages.table.parts import KeyButton, Readout, Remarks, announce, say
from drowned_city.views.table.counters import counter_views
from drowned_city.views.table.dice import RollView, dice_view

# A roll that writes in the campaign has the whole page built anew, and the new panel must still show it as thrown.
_turns_shown: WeakKeyDictionary[TableHistory, int] = WeakKeyDictionary()


class DicePanel(Panel):
    def __init__(self, link: TableLink) -> None:
        super().__init__(link, spacing=10)

    def build(self) -> None:
        link, game = self.link, self.link.table.game
        self._shown: object = None
        _turns_shown.setdefault(game.history, game.history.state.turns)
        self._dice = FlowLayout(spacing=10)
        self._next, self._chance, self._aim = Readout(20, RIGHT), Readout(60, RIGHT), Readout(14, RIGHT, display=False)
        self._verdict, self._rolled = Readout(32), Readout(14, display=False)
        self._chance.setAccessibleName(tr("Chance of success"))
        self._verdict.setAccessibleName(tr("Result"))
        self._follows = Remarks("", "body")
        self._roll = KeyButton(tr("Roll"), tr("Space"), self.roll, "primary")
        odds = column(self._next, self._chance, self._aim, STRETCH, spacing=0)
        top = row().add(column(STRETCH, self._dice, STRETCH, spacing=0), stretch=3).add(odds, stretch=2)
        result = row().add(column(self._verdict, self._rolled, spacing=0), stretch=1).add(self._roll)
        self._party = PartySwitch(link, tr("Who is rolling")) if len(game.party) > 1 else None
        self._chips = {dice_id: Chip(dice.label) for dice_id, dice in game.table.dice.items()}
        for dice_id, chip in self._chips.items():
            chip.on_click(partial(self._choose, dice_id))
        self._detail = label("", "muted")
        self._counters = [CounterControl(link, name) for name in game.table.counters]
        self.body.add(
            Card().add(column(top, result, self._follows, spacing=0)),
            self._party,
            FlowLayout(*self._chips.values(), spacing=6),
            self._detail,
            FlowLayout(*self._counters, spacing=12),
        )
        self.setFocusProxy(self._roll)

    def roll(self) -> None:
        dice = dice_view(self.link.table.game)
        if dice.chosen and not dice.fault:
            self.link.send(RollDice(dice=dice.chosen))

    def step_dice(self, by: int) -> None:
        dice = dice_view(self.link.table.game)
        if dice.chosen:
            offered = list(dice.offered)
            self._choose(offered[(offered.index(dice.chosen) + by) % len(offered)])

    def _choose(self, dice_id: str) -> None:
        self.link.send(ChooseDice(dice=dice_id))

    def show_state(self) -> None:
        game = self.link.table.game
        dice = dice_view(game)
        if self._party:
            self._party.show_state()
        for dice_id, chip in self._chips.items():
            chip.setVisible(dice_id in dice.offered and len(dice.offered) > 1)
            chip.setChecked(dice_id == dice.chosen)
        behind = [one for one in counter_views(game) if one.id in dice.counters]
        for counter in self._counters:
            counter.show_state(behind)
        self._roll.setEnabled(not dice.fault)
        self._next.show_text(dice.offered.get(dice.chosen or "", ""), "story_text")
        self._chance.show_text(dice.chance, "muted" if dice.fault else "accent")
        self._aim.show_text(dice.aim)
        say(self._detail, dice.fault or dice.detail)
        self._detail.setVisible(bool(self._detail.text()))
        self._show_roll(dice.latest, game.history.state.turns)

    def _show_roll(self, rolled: RollView | None, turns: int) -> None:
        if self._shown == (rolled, turns):
            return
        history = self.link.table.history
        thrown, _turns_shown[history] = turns > _turns_shown.get(history, turns), turns
        self._shown = rolled, turns
        clear_layout(self._dice)
        if rolled is None:
            self._dice.add(Icon("dice", "neutral", 84))
            self._verdict.show_text(tr("Ready"), "muted")
            self._rolled.show_text("")
            say(self._follows, "")
            return
        size = 88 if len(rolled.faces) <= 3 else 68 if len(rolled.faces) <= 8 else 38
        for face, look in rolled.faces:
            self._dice.add(die := DieView(rolled.sides, face, look, size))
            if thrown:
                die.tumble()
        self._verdict.show_text(
            rolled.verdict, "text" if rolled.passed is None else "good" if rolled.passed else "danger"
        )
        number = tr("Roll {number}").format(number=turns)
        self._rolled.show_text(f"{number} · {rolled.about} · {rolled.roll}", "muted")
        say(self._follows, "  ·  ".join(rolled.follows))
        if thrown:
            faces = listed(str(face) for face, _ in rolled.faces)
            words = tr("{roll}: rolled {faces}. {result}.").format(
                roll=rolled.about, faces=faces, result=rolled.verdict
            )
            announce(self, " ".join((words, *rolled.follows)))
