"""The lines of a price, and of what was spent before."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtWidgets import QWidget

from drowned_city.campaigns.decks.deck_words import PriceLine
from drowned_city.errors import UserError
from drowned_city.session.commands.spending import MOST_SPENT, CorrectSpend, Overspent, SpendingCommand
from drowned_city.text import numeral, tr
from drowned_city.ui.kit.buttons import icon_button
from drowned_city.ui.kit.counters import Stepper
from drowned_city.ui.kit.dialogs import Dialog, confirm
from drowned_city.ui.kit.fields import line_edit
from drowned_city.ui.kit.layouts import STRETCH, Box, Grow, column, row
from drowned_city.ui.kit.text import label
from drowned_city.ui.session import WindowSession, report
from drowned_city.views.decks.spending import SpendRow


def price_rows(lines: Iterable[PriceLine]) -> Box:
    rows = column(spacing=5)
    for line in lines:
        what = column(label(line.what), label(line.why, "small") if line.why else None, spacing=0)
        xp = label(numeral(line.xp), "good" if line.xp < 0 else "strong")
        rows.add(row(Grow(what), column(xp, STRETCH)))
    return rows


def spent_rows(parent: QWidget, session: WindowSession, who: str, spendings: Iterable[SpendRow]) -> Box:
    rows = column(spacing=0)
    for one in spendings:
        words = tr("{xp} XP: {what}").format(xp=numeral(one.amount), what=one.what)
        name = tr("Correct or take back {spending}").format(spending=words)
        edit = icon_button("edit", name, partial(_correct, parent, session, who, one)) if one.open else None
        rows.add(row(Grow(label(words, "small")), edit))
    return rows


def spend(parent: QWidget, session: WindowSession, command: SpendingCommand) -> bool:
    """Asks before more is spent than they have."""
    try:
        session.core.send(command)
    except Overspent as warning:
        anyway = confirm(parent, tr("Not enough XP"), str(warning), tr("Spend it anyway"), danger=True)
        return anyway and session.send(command.model_copy(update={"anyway": True}))
    except UserError as error:
        report(error)
        return False
    return True


def _correct(parent: QWidget, session: WindowSession, who: str, spending: SpendRow) -> None:
    def send(amount: int | None) -> None:
        if spend(dialog, session, CorrectSpend(who=who, entry=spending.entry, amount=amount, note=note.text())):
            dialog.accept()

    dialog = Dialog(parent, tr("Correct what was spent"), width=480)
    amount = Stepper(max(spending.amount, 0), 0, MOST_SPENT, tr("XP spent"))
    note = line_edit(tr("On what?"), tr("On what?"), spending.note, most=200)
    dialog.add(label(spending.what, "muted"), row(amount, note))
    dialog.add_button(tr("Take it back"), "danger", lambda: send(None))
    dialog.add_buttons(tr("Save"), lambda: send(amount.value()))
    dialog.run()
