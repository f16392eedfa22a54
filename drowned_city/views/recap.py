"""The story so far, a sentence or two to each turn of it."""

from drowned_city.engine.log import LedgerLine
from drowned_city.engine.transcript import Playthrough
from drowned_city.guide.schema import OPENING, STATUS
from drowned_city.text import listed, tr


def recaps(state: Playthrough) -> list[str]:
    """Each chapter's own, then whom it cost. A fate that was put right since is left out."""
    fates, members = state.guide.characters.fates, state.log.members
    falls: dict[str, LedgerLine] = {line.who: line for line in state.ledger if line.field == STATUS and line.who}
    fallen: dict[int, list[str]] = {}
    for who, line in falls.items():
        if line.after in fates:
            name = tr("{name} ({fate})").format(name=members[who].name, fate=fates[line.after].label)
            fallen.setdefault(line.source.visit, []).append(name)
    turns: list[str] = []
    for number, visit in enumerate(state.visits):
        turns += visit.recaps
        if number in fallen:
            text = tr("You lost {names}.") if visit.chapter == OPENING else tr("In {chapter}, you lost {names}.")
            turns.append(text.format(chapter=visit.title, names=listed(fallen[number])))
    return turns
