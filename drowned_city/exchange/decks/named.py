"""Finding the investigator of a deck that gives names but no codes."""

from collections.abc import Iterable

from drowned_city.arkham.investigators import Investigator, find_investigator, original, originals_named
from drowned_city.arkham.spelling import name_key
from drowned_city.errors import UserError
from drowned_city.text import either, tr


class AmbiguousInvestigator(UserError):
    """Several cards have the deck's investigator's name. Ask the player, and read the deck again with the code."""

    def __init__(self, message: str, candidates: tuple[Investigator, ...]) -> None:
        super().__init__(message)
        self.candidates = candidates


def investigator_named(name: str, preferred: str | None, packs: Iterable[str] = ()) -> Investigator:
    """Among namesakes, the one the player prefers, else the only one whose box the deck has cards from."""
    namesakes = originals_named(name) or (find_investigator(name),)
    if preferred and original(card := find_investigator(preferred)) in namesakes:
        return card
    boxes = {name_key(pack) for pack in packs}
    # Signature cards come in the investigator's own box, so every deck lists it.
    likely = [card for card in namesakes if {name_key(card.product), name_key(card.cycle)} & boxes] or namesakes
    if len(likely) == 1:
        return likely[0]
    codes = either(tr("{code} for {name}").format(code=card.code, name=card.label) for card in namesakes)
    raise AmbiguousInvestigator(
        tr("The deck does not say which {name} it is for: {codes}.").format(name=namesakes[0].name, codes=codes),
        namesakes,
    )
