"""A guide's dice: what to roll, the chance, and the result."""

from functools import partial

from drowned_city.errors import UserError
from drowned_city.table.dice import Roll, success_chance
from drowned_city.table.events import Rolled
from drowned_city.table.game import TableGame
from drowned_city.text import percent, tr
from drowned_city.ui.art.dice import DieView, State
from drowned_city.ui.kit.buttons import Chip
from drowned_city.ui.kit.layouts import STRETCH, FlowLayout, clear_layout, column, row
from drowned_city.ui.kit.painting import RIGHT
from drowned_city.ui.kit.panels import Card, Icon
from drowned_city.ui.kit.text import label
from drowned_city.ui.pages.table.counters import CounterControl, PartySwitch
from drowned_city.ui.pages.table.panel import Panel, TableLink
from drowned_city.ui.pages.table.parts import KeyButton, Readout, say


def roll_words(roll: Roll) -> str:
    words = [roll.notation]
    if roll.keep < roll.count:
        words.append(tr("best {keep}").format(keep=roll.keep))
    if roll.target is not None:
        aim = (tr("{target} or more") if roll.succeed == "at_least" else tr("{target} or less")).format(
            target=roll.target
        )
        each = tr("{aim} on any die")
        words.append(each.format(aim=aim) if roll.counts_hits and roll.count > 1 else aim)
    return ", ".join(words)


def result_words(rolled: Rolled) -> str:
    roll, score = rolled.roll, rolled.roll.score(rolled.faces)
    if roll.target is None:
        words = tr("Total {score}")
    elif roll.counts_hits and score > 1:
        words = tr("Success on {score} dice")
    elif roll.counts_hits:
        words = tr("Success") if score else tr("Failure")
    elif roll.passes(score):
        words = tr("Success with {score}")
    else:
        words = tr("Failure with {score}")
    return words.format(score=score)


def roll_fault(roll: Roll) -> str:
    try:
        roll.check()
    except UserError as error:
        return str(error)
    return ""


class DicePanel(Panel):
    def __init__(self, link: TableLink, game: TableGame) -> None:
        super().__init__(link, spacing=10)
        self._game = game

    def build(self) -> None:
        link, game = self.link, self._game
        self._shown: object = None
        self._turns = link.history.state.turns
        self._dice = FlowLayout(spacing=10)
        self._next, self._chance, self._aim = Readout(20, RIGHT), Readout(60, RIGHT), Readout(14, RIGHT, display=False)
        self._verdict, self._rolled = Readout(32), Readout(14, display=False)
        self._chance.setAccessibleName(tr("Chance of success"))
        self._verdict.setAccessibleName(tr("Result"))
        self._roll = KeyButton(tr("Roll"), tr("Space"), self.roll, "primary")
        odds = column(self._next, self._chance, self._aim, STRETCH, spacing=0)
        top = row().add(column(STRETCH, self._dice, STRETCH, spacing=0), stretch=3).add(odds, stretch=2)
        result = row().add(column(self._verdict, self._rolled, spacing=0), stretch=1).add(self._roll)
        self._party = PartySwitch(link, game, tr("Who is rolling")) if len(game.party) > 1 else None
        self._chips = {dice_id: Chip(dice.label) for dice_id, dice in game.table.dice.items()}
        for dice_id, chip in self._chips.items():
            chip.on_click(partial(self._choose, dice_id))
        self._detail = label("", "muted")
        self._counters = [CounterControl(link, game, name) for name in game.table.counters]
        self.body.add(
            Card().add(column(top, result, spacing=0)),
            self._party,
            FlowLayout(*self._chips.values(), spacing=6),
            self._detail,
            FlowLayout(*self._counters, spacing=12),
        )
        self.setFocusProxy(self._roll)

    def roll(self) -> None:
        if (dice_id := self._game.chosen_dice) and not roll_fault(self._game.roll_for(dice_id)):
            self.link.do(lambda: self._game.roll(dice_id))

    def step_dice(self, by: int) -> None:
        if chosen := self._game.chosen_dice:
            offered = list(self._game.dice())
            self._choose(offered[(offered.index(chosen) + by) % len(offered)])

    def _choose(self, dice_id: str) -> None:
        self.link.do(lambda: self._game.choose_dice(dice_id))

    def show_state(self) -> None:
        game = self._game
        offered, chosen, scope = game.dice(), game.chosen_dice, game.scope(game.active)
        if self._party:
            self._party.show_state()
        for dice_id, chip in self._chips.items():
            chip.setVisible(dice_id in offered and len(offered) > 1)
            chip.setChecked(dice_id == chosen)
        behind = game.counters_behind(chosen) if chosen else set()
        for counter in self._counters:
            counter.show_state(scope, wanted=counter.id in behind)
        roll = game.roll_for(chosen) if chosen else None
        fault = roll_fault(roll) if roll else tr("There is nothing to roll just now.")
        self._roll.setEnabled(not fault)
        self._next.show_text(offered[chosen].label if chosen else "", "story_text")
        if roll and not fault:
            self._chance.show_text(roll.notation if roll.target is None else percent(success_chance(roll)), "accent")
        else:
            self._chance.show_text("–", "muted")
        self._aim.show_text(roll_words(roll) if roll and roll_words(roll) != self._chance.text() else "")
        say(self._detail, fault or game.text(scope, offered[chosen or ""].detail))
        self._detail.setVisible(bool(self._detail.text()))
        self._show_roll()

    def _show_roll(self) -> None:
        state = self.link.history.state
        rolled = state.rolls[0] if state.rolls else None
        if self._shown == (rolled, state.turns):
            return
        thrown, self._turns = state.turns > self._turns, state.turns
        self._shown = rolled, state.turns
        clear_layout(self._dice)
        if rolled is None:
            self._dice.add(Icon("dice", "neutral", 84))
            self._verdict.show_text(tr("Ready"), "muted")
            self._rolled.show_text("")
            return
        roll, faces = rolled.roll, rolled.faces
        kept, size = roll.kept(faces), 88 if len(faces) <= 3 else 68 if len(faces) <= 8 else 38
        for place, face in enumerate(faces):
            look: State = "dropped" if place not in kept else "success" if roll.hits(face) else "kept"
            self._dice.add(die := DieView(roll.sides, face, look, size))
            if thrown:
                die.tumble()
        ink = "text" if roll.target is None else "good" if roll.passes(roll.score(faces)) else "danger"
        self._verdict.show_text(result_words(rolled), ink)
        number = tr("Roll {number}").format(number=state.turns)
        self._rolled.show_text(f"{number} · {rolled.about} · {roll_words(roll)}", "muted")
