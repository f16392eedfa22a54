"""Chooses what goes on the table for a game: its panels, its tabs and its keys."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from drowned_city.guide.steps import RESOLUTION
from drowned_city.table.bag import ChaosBag
from drowned_city.table.game import TableGame
from drowned_city.table.skill_test import SKILLS
from drowned_city.text import tr
from drowned_city.ui.pages.table.bag_panel import BagPanel
from drowned_city.ui.pages.table.board_panel import BoardPanel
from drowned_city.ui.pages.table.controls import Controls
from drowned_city.ui.pages.table.counters import CountersPanel
from drowned_city.ui.pages.table.dice_odds import DiceOddsPanel, RollsPanel
from drowned_city.ui.pages.table.dice_panel import DicePanel
from drowned_city.ui.pages.table.history_panel import DrawsPanel
from drowned_city.ui.pages.table.keys import Keys
from drowned_city.ui.pages.table.notes_panel import NotesPanel, has_notes
from drowned_city.ui.pages.table.odds_panel import OddsPanel
from drowned_city.ui.pages.table.panel import Panel, TableLink
from drowned_city.ui.pages.table.stage import Stage
from drowned_city.ui.pages.table.tally_panel import TallyPanel
from drowned_city.ui.pages.table.token_dialogs import SealDialog
from drowned_city.ui.pages.table.view import Contents
from drowned_city.ui.session import Session

Tabs = dict[str, Callable[[], Panel]]


class Arranger(QObject):
    """`session` is None for the plain bag."""

    def __init__(self, link: TableLink, game: TableGame | None = None, session: Session | None = None) -> None:
        super().__init__(link)
        self._link, self._game, self._session = link, game, session

    def for_bag(self, title: str, bag: ChaosBag) -> Contents:
        link, game, stage = self._link, self._game, Stage(self._link, bag)
        tabs: Tabs = {tr("Odds"): partial(OddsPanel, link, bag), tr("Bag"): partial(BagPanel, link, bag)}
        if game and game.table.dice:
            tabs[tr("Dice")] = partial(DicePanel, link, game)
        tabs |= self._chapter_tabs(tr("Scenario")) | {tr("History"): partial(DrawsPanel, link)}
        keys = self._bag_keys(bag, stage)
        return self._contents(title, tr("Test"), [stage, Controls(link, bag)], tabs, keys)

    def without_bag(self, title: str, game: TableGame) -> Contents | None:
        """None if the guide has nothing for the table here."""
        link, counters, tabs = self._link, game.table.counters, self._chapter_tabs(tr("Notes"))
        if not game.table.dice:
            scopes = [game.scope(member) for member in game.party]
            if any(game.holds(scope, counter.if_) for counter in counters.values() for scope in scopes):
                return self._contents(title, tr("Counters"), [CountersPanel(link, game, list(counters))], tabs, [])
            if not game.boards() and not any(game.tallies()):
                return None
            first = next(iter(tabs))
            return self._contents(title, first, [tabs.pop(first)()], tabs, [])
        rolled_with = {name for dice_id in game.table.dice for name in game.counters_behind(dice_id)}
        kept = [name for name, counter in counters.items() if counter.of != "situation" or name not in rolled_with]
        first_tabs: Tabs = {tr("Counters"): partial(CountersPanel, link, game, kept)} if kept else {}
        first_tabs[tr("Odds")] = partial(DiceOddsPanel, link, game)
        dice = DicePanel(link, game)
        steps = {
            "D": partial(dice.step_dice, 1),
            "Shift+D": partial(dice.step_dice, -1),
        }
        keys = [
            Keys(tr("Space"), tr("Roll"), {"Space": dice.roll}),
            Keys("D, Shift+D", tr("The next kind of roll, or the one before"), steps),
            Keys("1–9", tr("Who is rolling"), {str(n + 1): partial(self._choose, n) for n in range(9)}),
        ]
        tabs = first_tabs | tabs | {tr("History"): partial(RollsPanel, link)}
        return self._contents(title, tr("Dice"), [dice], tabs, keys)

    def _contents(self, title: str, main_name: str, main: list[Panel], tabs: Tabs, keys: list[Keys]) -> Contents:
        way_on = self._way_on()
        return Contents(title, main_name, main, tabs, [*keys, way_on] if way_on else keys, self._notice, way_on)

    def _way_on(self) -> Keys | None:
        """To whatever the guide asks next."""
        if self._session is None or not (asked := self._session.state.open):
            return None
        if asked[0].id != RESOLUTION:
            words = tr("Back to the guide")
        elif self._session.guide.table.bag:
            words = tr("The game is over")
        else:
            words = tr("Record what happened")
        # Before the game, the guide opens where the group had read to.
        target = asked[0].key if asked[0].id == RESOLUTION else ""
        return Keys("G", words, {"G": partial(self._session.go_to, "guide", target)})

    def _chapter_tabs(self, notes_name: str) -> Tabs:
        link, game = self._link, self._game
        tabs: Tabs = {}
        if game and game.boards():
            tabs[tr("Map")] = partial(BoardPanel, link, game)
        if game and any(game.tallies()):
            tabs[tr("Tasks")] = partial(TallyPanel, link, game)
        if game and self._session and has_notes(game):
            tabs[notes_name] = partial(NotesPanel, link, game, self._session)
        return tabs

    def _notice(self) -> str:
        return " ".join(sorted(self._game.problems)) if self._game else ""

    def _choose(self, place: int) -> None:
        if (game := self._game) and place < len(game.party):
            self._link.do(lambda: game.choose(game.party[place]))

    def _digit(self, bag: ChaosBag, place: int) -> None:
        state = bag.history.state.bag
        if not state.choosing:
            self._choose(place)
        elif place < len(state.hand):
            self._link.do(lambda: bag.keep(place))

    def _bag_keys(self, bag: ChaosBag, stage: Stage) -> list[Keys]:
        def line(shown: str, purpose: str, actions: dict[str, Callable[[], object]]) -> Keys:
            return Keys(shown, purpose, {key: partial(self._link.do, action) for key, action in actions.items()})

        def bonus(by: int) -> Callable[[], None]:
            return lambda: bag.test.set_bonus(bag.test.bonus + by)

        def difficulty(by: int) -> Callable[[], None]:
            return lambda: bag.test.set_difficulty(bag.test.difficulty + by)

        def skill(name: str) -> Callable[[], None]:
            return lambda: bag.test.choose_skill(name)

        def supply(key: str, token: str) -> dict[str, Callable[[], object]]:
            return {key: partial(bag.add, token, 1), f"Shift+{key}": partial(bag.add, token, -1)}

        digits = {str(n + 1): partial(self._digit, bag, n) for n in range(9)}
        harder = {"]": difficulty(1), "[": difficulty(-1), "D": difficulty(1), "Shift+D": difficulty(-1)}
        skills = line(
            "W, I, C, A",
            tr("Willpower, intellect, combat, agility"),
            {one[0].upper(): skill(one) for one in SKILLS},
        )
        return [
            line(tr("Space"), tr("Draw for a new test"), {"Space": bag.draw}),
            line("N", tr("Reveal another token"), {"N": bag.reveal_another}),
            line("S", tr("Draw two to keep one; again for one more"), {"S": bag.draw_several}),
            line("X", tr("Cancel the last token and redraw"), {"X": bag.cancel}),
            line("R", tr("Return the tokens"), {"R": bag.put_back}),
            Keys(
                "1–9",
                tr("Who is testing, or which of several to keep") if self._game else tr("Which of several to keep"),
                digits,
            ),
            *([skills] if self._game else []),
            line("+, −", tr("More or less skill"), {"+": bonus(1), "=": bonus(1), "-": bonus(-1)}),
            line("D, Shift+D", tr("More or less difficulty; also ] and ["), dict(harder)),
            line("B, Shift+B", tr("Add or remove a Bless"), supply("B", "bless")),
            line("U, Shift+U", tr("Add or remove a Curse"), supply("U", "curse")),
            Keys("L", tr("Seal a token"), {"L": lambda: SealDialog(stage, bag).carry_out(self._link)}),
        ]
