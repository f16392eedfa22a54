"""A quick look into the deck that is attached to an investigator, for whatever suggests things from it."""

from drowned_city.engine.journal import Character

DECK = "deck"


def deck_codes(character: Character) -> dict[str, int]:
    """Copies by the code of each card's first printing. Empty with no deck, or one saved without its cards."""
    deck = character.attachments.get(DECK)
    slots = deck.get("slots") if isinstance(deck, dict) else None
    return {code: count for code, count in slots.items() if isinstance(count, int)} if isinstance(slots, dict) else {}
