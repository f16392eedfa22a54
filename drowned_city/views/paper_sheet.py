"""The log sheet as it is printed: with its empty fields, what each character bought, and those who are out last."""

from collections import defaultdict

from drowned_city.campaigns.sheet.fields import lines_of, spending_field
from drowned_city.campaigns.sheet.log_sheet import LogSheet, SheetEntry, SheetPanel, SheetSection, log_sheet
from drowned_city.engine.journal import Edit
from drowned_city.engine.transcript import Playthrough
from drowned_city.guide.schema import ABSENT, ACTIVE
from drowned_city.text import numeral, tr

PURCHASES = "purchases"


def paper_sheet(name: str, state: Playthrough) -> LogSheet:
    sheet = log_sheet(name, state, blanks=True)
    if field := spending_field(state.guide):
        for panel in sheet.people:
            panel.sections.append(SheetSection(tr("Purchases"), _purchases(state, field, panel.who), kind=PURCHASES))
    return sheet._replace(people=sorted(sheet.people, key=is_out))


def is_out(panel: SheetPanel) -> bool:
    return panel.status not in (ACTIVE, ABSENT)


def overline(name: str, guide: str) -> str:
    """The guide's title, to go above the campaign's name, unless that says it already."""
    return "" if guide.casefold() in name.casefold() else guide


def _purchases(state: Playthrough, field: str, who: str | None) -> tuple[SheetEntry, ...]:
    """One entry for each chapter that they followed."""
    blocks = state.blocks()
    unexplained = {block.id for block in blocks if isinstance(block, Edit) and not (block.reason or block.cause)}
    bought: dict[int, list[str]] = defaultdict(list)
    for line in lines_of(state, field, who).values():
        words = tr("{cost} spent") if line.source.key in unexplained else tr("{cost} on {purchase}")
        amount = numeral(line.after - line.before)
        bought[line.source.visit].append(words.format(purchase=line.source.why, cost=amount))
    form = tr("{chapter}: {purchases}")
    return tuple(
        SheetEntry(form.format(chapter=state.visits[visit].title, purchases="; ".join(things)))
        for visit, things in bought.items()
    )
