"""Puts a guide's dice and counters on the table."""

from functools import partial

from drowned_city.text import tr
from drowned_city.ui.pages.table.buttons_panel import ButtonsPanel
from drowned_city.ui.pages.table.contents import Contents, Tab, switch_to
from drowned_city.ui.pages.table.counters import CountersPanel
from drowned_city.ui.pages.table.dice_odds import DiceOddsPanel, RollsPanel
from drowned_city.ui.pages.table.dice_panel import DicePanel
from drowned_city.ui.pages.table.keys import Keys
from drowned_city.views.table.counters import counter_views


def add_to(contents: Contents) -> None:
    link, game = contents.link, contents.link.table.campaign_game
    if game is None:
        return
    _add_dice_and_counters(contents)
    if game.table.buttons and link.table.has_bag:
        contents.strips.append(partial(ButtonsPanel, link))
    elif game.table.buttons:
        contents.main_name = contents.main_name or tr("Counters")
        contents.main.append(ButtonsPanel(link))


def _add_dice_and_counters(contents: Contents) -> None:
    link, game = contents.link, contents.link.table.game
    counters = game.table.counters
    if link.table.has_bag:
        if game.table.dice:
            contents.tabs.append(Tab("dice", tr("Dice"), partial(DicePanel, link), "trackers", 25))
        return
    if not game.table.dice:
        if any(counter_views(game, member.id) for member in game.party):
            contents.main_name, contents.main = tr("Counters"), [CountersPanel(link, list(counters))]
        return
    rolled_with = {name for dice_id in game.table.dice for name in game.counters_behind(dice_id)}
    kept = [name for name, counter in counters.items() if counter.of != "situation" or name not in rolled_with]
    in_use = {one.id for member in game.party for one in counter_views(game, member.id)}
    # One whose condition reads another counter may yet appear without the page being laid out again.
    if any(name in in_use or game.counters_in(counters[name].if_) for name in kept):
        contents.tabs.append(Tab("counters", tr("Counters"), partial(CountersPanel, link, kept), "odds", 5))
    dice = DicePanel(link)
    contents.main_name, contents.main = tr("Dice"), [dice]
    contents.tabs += [
        Tab("odds", tr("Odds"), partial(DiceOddsPanel, link), "map", 10),
        Tab("history", tr("History"), partial(RollsPanel, link), "odds", 90),
    ]
    steps = {"D": partial(dice.step_dice, 1), "Shift+D": partial(dice.step_dice, -1)}
    contents.keys += [
        Keys(tr("Space"), tr("Roll"), {"Space": dice.roll}),
        Keys("D, Shift+D", tr("The next kind of roll, or the one before"), steps),
        Keys("1–9", tr("Who is rolling"), {str(n + 1): partial(switch_to, link, n) for n in range(9)}),
    ]
