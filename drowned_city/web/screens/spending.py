"""What the player has left to spend, the ways to spend it, and putting a spending right."""

from drowned_city.engine.transcript import Playthrough
from drowned_city.session.commands.spending import MOST_SPENT, CorrectSpend, Spend
from drowned_city.text import tr
from drowned_city.views.decks.spending import SpendRow, spending_view
from drowned_city.web.screens.blocks import (
    Block,
    Maybe,
    banner,
    button,
    card,
    entry,
    fold,
    form,
    group,
    lines,
    menu,
    pair,
    search,
    sent,
    text,
)


def spending(state: Playthrough, seat: str, *, may_upgrade: bool) -> list[Maybe]:
    if (view := spending_view(state, seat)) is None or state.log.members[seat].status in state.guide.characters.fates:
        return []
    balance = None if view.left is None else text(tr("You have {left} to spend.").format(left=view.left), "strong")
    title = tr("Add {what}").format(what=view.label)
    typing = menu(title, title, balance, form(tr("Save"), sent(Spend), *_entries(view.label, least=1)))
    finding = search("upgrade", tr("Find a card to add"), "", always=True)
    style = "primary" if (view.left or 0) > 0 and not view.locked else ""
    upgrading = menu(tr("Upgrade my deck"), tr("Upgrade my deck"), finding, style=style)
    return [
        view.upgrades and may_upgrade and upgrading,
        banner(view.locked) if view.locked else typing,
        card(tr("Spent since the last game"), *(_row(one, view.label, balance) for one in view.rows if one.recent)),
        fold("spent", tr("Spent earlier"), *(_row(one, view.label, balance) for one in view.rows if not one.recent)),
    ]


def _entries(label: str, least: int, row: SpendRow | None = None) -> list[Block]:
    number = {"type": "number", "inputmode": "numeric", "min": least, "max": MOST_SPENT, "required": True}
    return [
        entry(label, "amount", value=row and row.amount, **number),
        entry(tr("On what? (optional)"), "note", value=row and row.note, maxlength=200),
    ]


def _row(row: SpendRow, label: str, balance: Maybe) -> Maybe:
    line, correct = lines(pair(row.what, str(row.amount))), sent(CorrectSpend, entry=row.entry)
    changes = [balance, form(tr("Save"), correct, *_entries(label, 0, row)), button(tr("Take it back"), correct)]
    name = tr("Correct: {what}").format(what=row.what)
    return group(
        "row", line, row.open and menu(tr("Correct…"), row.what, *changes, name=name, style="quiet"), key=row.entry
    )
