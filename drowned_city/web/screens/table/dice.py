"""A guide's dice: the player's next roll, and their last."""

from collections.abc import Sequence

from drowned_city.session.commands.dice import ChooseDice, CorrectRoll, RollDice, TakeBackRoll
from drowned_city.table.live import LiveTable
from drowned_city.text import tr
from drowned_city.views.table.dice import RollView, dice_odds_view, dice_view
from drowned_city.web.screens.blocks import (
    Maybe,
    block,
    button,
    captioned,
    card,
    fetched,
    fold,
    group,
    lines,
    options,
    pair,
    sent,
    text,
)
from drowned_city.web.screens.table import results
from drowned_city.web.screens.table.counters import counters

_MOST_ABOVE = 2  # of a roll's settings, so that its result is in view


def stage(roll: RollView | None, *, mine: bool) -> Maybe:
    if roll is None:
        return results.empty_stage("dice", tr("Nothing rolled yet"))
    dice = (
        block("die", text=str(face), name=str(face), style=look, key=f"{roll.number}/{place}")
        for place, (face, look) in enumerate(roll.faces)
    )
    again = button(tr("Judge it again"), sent(CorrectRoll, roll=roll.number) if roll.can_judge_again else None)
    back = button(tr("Take it back"), sent(TakeBackRoll, roll=roll.number))
    controls = mine and roll.can_take_back and group("columns", again, back, key=roll.number)
    return results.stage(roll, roll.name, roll.test, dice, controls)


def _settings(table: LiveTable, seat: str) -> list[Maybe]:
    return counters(dice_view(table, seat).counters)


def setting(table: LiveTable, seat: str) -> list[Maybe]:
    dice = dice_view(table, seat)
    return [
        bool(dice.offered) and options(tr("Dice"), dice.offered, dice.chosen, sent(ChooseDice), "dice", "close"),
        *_settings(table, seat)[:_MOST_ABOVE],
        group("row chance", captioned(dice.fault or dice.aim, dice.detail), text(dice.chance, "figure"), live=True),
    ]


def circumstances(table: LiveTable, seat: str) -> list[Maybe]:
    chances = None if dice_view(table, seat).fault else fold("odds", tr("Odds"), fetched("dice odds"))
    return [card("", *_settings(table, seat)[_MOST_ABOVE:]), chances]


def odds(table: LiveTable, seat: str) -> list[Maybe]:
    if (view := dice_odds_view(table, seat)) is None:
        return []
    bands = (pair(f"{one.label} ({one.scores})", one.chance) for one in view.bands)
    scores = (_cells(one.cells, "strong" if one.passes else "muted") for one in view.lines)
    return [*bands, lines(_cells(view.headings, "small"), *scores)]


def _cells(words: Sequence[str], style: str) -> Maybe:
    return group("columns", *(text(one, style) for one in words))


def actions(table: LiveTable, seat: str) -> list[Maybe]:
    dice = dice_view(table, seat)
    return [button(tr("Roll"), None if dice.fault else sent(RollDice, dice=dice.chosen), "primary", follows=True)]
