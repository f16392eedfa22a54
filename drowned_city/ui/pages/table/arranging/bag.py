"""Puts the chaos bag on the table, with its keys."""

from collections.abc import Callable
from functools import partial

from drowned_city.arkham.skills import SKILLS
from drowned_city.session.commands.bag import AddTokens
from drowned_city.session.commands.command import Command
from drowned_city.session.commands.skill_tests import (
    CancelToken,
    Draw,
    DrawSeveral,
    ReturnTokens,
    RevealAnother,
    SetUpTest,
)
from drowned_city.text import tr
from drowned_city.ui.pages.table.bag.bag_panel import BagPanel
from drowned_city.ui.pages.table.bag.controls import Controls
from drowned_city.ui.pages.table.bag.history_panel import DrawsPanel
from drowned_city.ui.pages.table.bag.odds_panel import OddsPanel
from drowned_city.ui.pages.table.bag.stage import Stage
from drowned_city.ui.pages.table.bag.token_dialogs import SealDialog
from drowned_city.ui.pages.table.contents import Contents, Tab, switch_to
from drowned_city.ui.pages.table.keys import Keys
from drowned_city.ui.pages.table.panel import TableLink
from drowned_city.views.table.testers import tester_view


def add_to(contents: Contents) -> None:
    link = contents.link
    if not link.table.has_bag:
        return
    stage, controls = Stage(link), Controls(link)
    contents.main_name, contents.main = tr("Test"), [stage, controls]
    contents.tabs += [
        Tab("odds", tr("Odds"), partial(OddsPanel, link), "odds", 10),
        Tab("bag", tr("Bag"), partial(BagPanel, link), "bag", 20),
        Tab("history", tr("History"), partial(DrawsPanel, link), "odds", 90),
    ]
    contents.keys += _bag_keys(link, stage, controls)


def _digit(link: TableLink, stage: Stage, place: int) -> None:
    if not stage.press_number(place):
        switch_to(link, place)


def _bag_keys(link: TableLink, stage: Stage, controls: Controls) -> list[Keys]:
    def line(shown: str, purpose: str, commands: dict[str, Command]) -> Keys:
        return Keys(shown, purpose, {key: link.sender_of(command) for key, command in commands.items()})

    def bonus(by: int) -> Callable[[], None]:
        return lambda: link.send(SetUpTest(bonus=tester_view(link.table).bonus + by))

    def difficulty(by: int) -> Callable[[], None]:
        return lambda: link.send(SetUpTest(difficulty=tester_view(link.table).difficulty + by))

    def supply(key: str, token: str) -> dict[str, Command]:
        return {key: AddTokens(token=token), f"Shift+{key}": AddTokens(token=token, count=-1)}

    digits = {str(n + 1): partial(_digit, link, stage, n) for n in range(9)}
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
            tr("Who is testing, or which of several to keep")
            if link.table.campaign_game
            else tr("Which of several to keep"),
            digits,
        ),
        *([skills] if link.table.campaign_game else []),
        Keys("+, −", tr("More or less skill"), {"+": bonus(1), "=": bonus(1), "-": bonus(-1)}),
        Keys("D, Shift+D", tr("More or less difficulty; also ] and ["), harder),
        line("B, Shift+B", tr("Add or remove a Bless"), supply("B", "bless")),
        line("U, Shift+U", tr("Add or remove a Curse"), supply("U", "curse")),
        Keys("K", tr("Cards in play"), {"K": controls.choose_cards}),
        Keys("Y", tr("Use the card offered, or take the best pick"), {"Y": lambda: stage.offers.take_the_first()}),
        Keys("L", tr("Seal tokens"), {"L": lambda: SealDialog(stage, link).carry_out()}),
    ]
