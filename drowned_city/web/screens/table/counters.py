"""A guide's counters and buttons, and the player's own tallies."""

from collections.abc import Iterable

from drowned_city.session.commands.counters import SetCounter, SetTally
from drowned_city.table.counters.tallies import MAX_TALLY, TallyProgress
from drowned_city.table.live import LiveTable
from drowned_city.text import spaced, tr
from drowned_city.views.table.counters import (
    CounterView,
    counters_with,
    guide_buttons,
    latest_press,
    side_by_side,
    tally_views,
)
from drowned_city.web.screens.blocks import (
    Maybe,
    buttons,
    card,
    group,
    lines,
    options,
    sent,
    stepper,
    text,
    tick,
)


def _counter(one: CounterView) -> Maybe:
    command = sent(SetCounter, counter=one.id)
    if one.switch:
        return tick(one.name, one.value, command, "value", (0, 1), detail=one.detail, key=one.id)
    if not one.steps:
        return stepper(
            one.name, one.value, (one.least, one.most), command, "more", detail=one.detail, key=one.id, relative=True
        )
    choosing = options(one.name, dict(enumerate(one.steps[: one.most + 1])), one.value, command, "value")
    return lines(text(one.name, "small"), choosing, text(one.detail, "small"), key=one.id)


def counters(views: Iterable[CounterView]) -> list[Maybe]:
    """Each comes with those that are beside it."""
    return [
        group("together", *map(_counter, each), key=each[0].beside or each[0].id) if each[1:] else _counter(each[0])
        for each in side_by_side(views)
    ]


def game_card(table: LiveTable, seat: str) -> Maybe:
    """The game's own counters and buttons, and what the last of those did."""
    kept, pressable = counters(counters_with(table, "game", seat)), buttons(guide_buttons(table, seat))
    return card("", *kept, *pressable, text(latest_press(table), "remark"))


def _tally(one: TallyProgress) -> Maybe:
    command = sent(SetTally, tally=one.id)
    return card(
        one.title,
        stepper(one.label, one.count, (0, MAX_TALLY), command, "more", relative=True, out_of=one.target),
        text(spaced(one.goal, one.note), "small"),
        one.met and text(tr("Met for this game"), "strong", "good"),
    )


def tallies(table: LiveTable, seat: str) -> list[Maybe]:
    return [_tally(one) for one in tally_views(table) if one.who == seat]
