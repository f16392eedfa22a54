"""A quick look into the deck that is attached to an investigator, for whatever suggests things from it."""

from typing import Literal

from drowned_city.arkham.weaknesses import Weakness, known_weakness
from drowned_city.engine.journal import Character, Edit, Stored

DECK, DECK_CHANGE = "deck", "deck_change"


class CardLine(Stored):
    """`card` is a code or, for a card that is in no table of ours, its name. `name` is the English one."""

    card: str
    copies: int
    level: int | None = None
    name: str = ""


class DeckChange(Stored):
    """What an edit did to someone's cards. In `ticked`, the copies are boxes.

    It was `bought` in the app, `named` with no deck attached, or `returned` to a version that was already paid for.
    `credit` is XP that had been typed in as spent before, and that turned out to be for this.
    """

    how: Literal["attached", "bought", "named", "returned", "drawn"] = "attached"
    came_in: tuple[CardLine, ...] = ()
    went_out: tuple[CardLine, ...] = ()
    ticked: tuple[CardLine, ...] = ()
    exiled: tuple[CardLine, ...] = ()
    credit: int = 0


def change_in(edit: Edit, who: str) -> DeckChange | None:
    return DeckChange.if_sound(edit.attaches.get(who, {}).get(DECK_CHANGE))


def has_deck(character: Character) -> bool:
    return character.attachments.get(DECK) is not None


def undrawn_weaknesses(character: Character) -> int:
    """How many random basic weaknesses their deck still has to draw."""
    count = character.of_deck("placeholders")
    return count if isinstance(count, int) else 0


def deck_weaknesses(character: Character) -> list[str]:
    """For people to read: the English name of each copy of a basic weakness, a fan-made one too."""
    names = character.of_deck("weaknesses")
    return list(map(str, names)) if isinstance(names, list) else []


def printed_weaknesses(character: Character) -> list[Weakness]:
    """Each copy that their deck takes from the pile. A deck that lists no cards has only their names."""
    copies = character.slots
    codes = [code for code in character.attached_cards for _ in range(copies[code])]
    return [weakness for weakness in map(known_weakness, codes if copies else deck_weaknesses(character)) if weakness]


def taboo_list(character: Character) -> int | None:
    """The number of the Taboo List that their deck follows, as ArkhamDB counts them."""
    number = character.of_deck("taboo")
    return number if isinstance(number, int) else None


def deck_link(character: Character) -> str:
    """The page that their deck was fetched from, if it was."""
    return str(character.of_deck("link") or "")
