"""Chooses what goes on the table for a game: its panels, its tabs and its keys."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from drowned_city.arkham.skills import SKILLS
from drowned_city.guide.steps import RESOLUTION
from drowned_city.session.commands.bag import AddTokens
from drowned_city.session.commands.command import Command
from drowned_city.session.commands.skill_tests import (
    CancelToken,
    Draw,
    DrawSeveral,
    KeepToken,
    ReturnTokens,
    RevealAnother,
    SetUpTest,
)
from drowned_city.session.commands.steps import SwitchTo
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
from drowned_city.views.table.counters import counter_views
from drowned_city.views.table.heading import seats
from drowned_city.views.table.testers import tester_view
from drowned_city.views.table.tests import taken_view

Tabs = dict[str, Callable[[], Panel]]


class Arranger(QObject):
    """`session` is None for the plain bag."""

    def __init__(self, link: TableLink, session: Session | None = None) -> None:
        super().__init__(link)
        self._link, self._game, self._session = link, link.table.campaign_game, session

    def contents(self) -> Contents | None:
        """None if the guide has nothing for the table here."""
        return self.for_bag() if self._link.table.has_bag else self._without_bag()

    def for_bag(self) -> Contents:
        link, game, stage = self._link, self._game, Stage(self._link)
        tabs: Tabs = {tr("Odds"): partial(OddsPanel, link), tr("Bag"): partial(BagPanel, link)}
        if game and game.table.dice:
            tabs[tr("Dice")] = partial(DicePanel, link)
        tabs |= self._chapter_tabs(tr("Scenario")) | {tr("History"): partial(DrawsPanel, link)}
        keys = self._bag_keys(stage)
        return self._contents(tr("Test"), [stage, Controls(link)], tabs, keys)

    def _without_bag(self) -> Contents | None:
        game = self._link.table.game
        link, counters, tabs = self._link, game.table.counters, self._chapter_tabs(tr("Notes"))
        if not game.table.dice:
            if any(counter_views(game, member.id) for member in game.party):
                return self._contents(tr("Counters"), [CountersPanel(link, list(counters))], tabs, [])
            if not game.boards() and not any(game.tallies()):
                return None
            first = next(iter(tabs))
            return self._contents(first, [tabs.pop(first)()], tabs, [])
        rolled_with = {name for dice_id in game.table.dice for name in game.counters_behind(dice_id)}
        kept = [name for name, counter in counters.items() if counter.of != "situation" or name not in rolled_with]
        first_tabs: Tabs = {tr("Counters"): partial(CountersPanel, link, kept)} if kept else {}
        first_tabs[tr("Odds")] = partial(DiceOddsPanel, link)
        dice = DicePanel(link)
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
        return self._contents(tr("Dice"), [dice], tabs, keys)

    def _contents(self, main_name: str, main: list[Panel], tabs: Tabs, keys: list[Keys]) -> Contents:
        way_on = self._way_on()
        return Contents(main_name, main, tabs, [*keys, way_on] if way_on else keys, way_on)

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
            tabs[tr("Map")] = partial(BoardPanel, link)
        if game and any(game.tallies()):
            tabs[game.table.tallies_title or tr("Goals")] = partial(TallyPanel, link)
        if game and self._session and has_notes(game):
            tabs[notes_name] = partial(NotesPanel, link, self._session)
        return tabs

    def _choose(self, place: int) -> None:
        if place < len(party := seats(self._link.table)):
            self._link.send(SwitchTo(who=party[place].who))

    def _digit(self, place: int) -> None:
        table = self._link.table
        test = table.testing.open_test()
        if test is None or taken_view(table, test).outcome != "choosing":
            self._choose(place)
        elif place < len(test.hand):
            self._link.send(KeepToken(place=place))

    def _bag_keys(self, stage: Stage) -> list[Keys]:
        link = self._link

        def line(shown: str, purpose: str, commands: dict[str, Command]) -> Keys:
            return Keys(shown, purpose, {key: link.sender_of(command) for key, command in commands.items()})

        def bonus(by: int) -> Callable[[], None]:
            return lambda: link.send(SetUpTest(bonus=tester_view(link.table).bonus + by))

        def difficulty(by: int) -> Callable[[], None]:
            return lambda: link.send(SetUpTest(difficulty=tester_view(link.table).difficulty + by))

        def supply(key: str, token: str) -> dict[str, Command]:
            return {key: AddTokens(token=token), f"Shift+{key}": AddTokens(token=token, count=-1)}

        digits = {str(n + 1): partial(self._digit, n) for n in range(9)}
        harder = {"]": difficulty(1), "[": difficulty(-1), "D": difficulty(1), "Shift+D": difficulty(-1)}
        skills = line(
            "W, I, C, A",
            tr("Willpower, intellect, combat, agility"),
            {one[0].upper(): SetUpTest(skill=one) for one in SKILLS},
        )
        return [
            line(tr("Space"), tr("Draw for a new test"), {"Space": Draw()}),
            line("N", tr("Reveal another token"), {"N": RevealAnother()}),
            line("S", tr("Draw two to keep one; again for one more"), {"S": DrawSeveral()}),
            line("X", tr("Cancel the last token and redraw"), {"X": CancelToken()}),
            line("R", tr("Return the tokens"), {"R": ReturnTokens()}),
            Keys(
                "1–9",
                tr("Who is testing, or which of several to keep") if self._game else tr("Which of several to keep"),
                digits,
            ),
            *([skills] if self._game else []),
            Keys("+, −", tr("More or less skill"), {"+": bonus(1), "=": bonus(1), "-": bonus(-1)}),
            Keys("D, Shift+D", tr("More or less difficulty; also ] and ["), harder),
            line("B, Shift+B", tr("Add or remove a Bless"), supply("B", "bless")),
            line("U, Shift+U", tr("Add or remove a Curse"), supply("U", "curse")),
            Keys("L", tr("Seal a token"), {"L": lambda: SealDialog(stage, link).carry_out()}),
        ]
