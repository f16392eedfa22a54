"""The controls that change a sheet: the player's own, or with no `who` the campaign's."""

from collections import Counter
from typing import Any

from drowned_city.campaigns.actions import free_items
from drowned_city.campaigns.sheet.fields import items_ahead
from drowned_city.engine.fields import MARKED, counted, item_words, value_words
from drowned_city.engine.transcript import Playthrough
from drowned_city.guide.schema import LogField
from drowned_city.session.commands.own_sheet import WriteOnSheet, open_to_phones
from drowned_city.text import tr
from drowned_city.web.screens.blocks import (
    Maybe,
    card,
    entry,
    fold,
    form,
    group,
    lines,
    menu,
    options,
    removable,
    sent,
    stepper,
    text,
    tick,
)

_MOST_IN_A_ROW = 4


def controls(state: Playthrough, who: str | None) -> list[Maybe]:
    """A number with a goal comes beside the number that its id extends, as `melee_xp` does `melee`."""
    fields = open_to_phones(state, who)
    made = {name: _control(state, name, field, who) for name, field in fields.items()}
    for name, field in fields.items():
        stem = name.rpartition("_")[0]
        if field.goal and stem in fields and fields[stem].kind == "number":
            made[stem] = group("columns", made[stem], made.pop(name), key=stem)
    long = [made.pop(name) for name, field in fields.items() if field.kind in ("list", "checklist")]
    return [card("", *made.values()), *long]


def _control(state: Playthrough, name: str, field: LogField, who: str | None) -> Maybe:
    value: Any = state.log.sheet(who)[name]
    write = sent(WriteOnSheet, field=name, shared=who is None)
    setting, adding = {**write, "op": "set"}, {**write, "op": "add"}
    if field.kind == "number":
        return stepper(field.label, value, (field.min, field.max), adding, relative=True, out_of=field.goal)
    if field.kind == "flag":
        return tick(field.label, value, setting, "value")
    if field.kind == "choice":
        free = free_items(state, name, who) if who else field.items
        items = {one: item.label for one, item in field.items.items() if one in (value, *free)}
        if len(items) <= _MOST_IN_A_ROW:
            return lines(text(field.label, "small"), options(field.label, items, value, setting, "value"), key=name)
        choosing = options(field.label, items, value, setting, "value", "list")
        return fold(name, field.label, choosing, detail=value_words(field, value))
    if field.kind == "checklist":
        ahead, ops = items_ahead(state, name, who), ("remove", "add")
        ticks = (
            tick(item.label, value.get(one) == MARKED, {**write, "value": one}, "op", ops, detail=item.detail)
            for one, item in field.items.items()
            if one not in ahead
        )
        return card(field.label, *ticks)
    title = tr("Add to: {list}").format(list=field.label)
    typing = form(tr("Add"), adding, entry(field.label, "value", maxlength=200, required=True))
    rows = (
        removable(counted(item_words(field, one), copies), {**write, "op": "remove", "value": one})
        for one, copies in Counter(value).items()
    )
    return card(field.label, *rows, menu(tr("Add…"), title, typing, name=title))
